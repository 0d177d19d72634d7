//! What a session is asked to do.

use std::path::Path;

use anyhow::Result;

use crate::build::Build;
use crate::cases::Cases;
use crate::execute::Overrides;
use crate::outcome::Reference;
use crate::parallel::cores;
use crate::process::CommandLine;
use crate::sites::profile::Language;
use crate::workspace::Solution;

/// Which programs run on which cases.
pub struct Plan<'a> {
    /// The solutions, in the order in which they are reported.
    pub solutions: Vec<Solution<'a>>,
    pub subject: Subject,
    pub cases: Selection,
    pub answers: Answers,
    /// Limits that replace the problems' own.
    pub limits: Overrides,
    /// Whether stderr is kept whole, up to the output limit.
    pub keeps_stderr: bool,
    pub logs: Logs,
    pub jobs: usize,
    pub stop: Stop,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Logs {
    All,
    /// One that does not say the same as the last entry.
    Changes,
    /// None, since the caller logs them.
    Nothing,
}

/// When a check leaves out its remaining cases. Unless that is never, a slow input is not shrunk either.
#[derive(Clone, Copy, PartialEq)]
pub enum Stop {
    Never,
    /// A solution's check ends at its first TLE.
    AtTimeLimit,
    /// The whole check ends at its first failure.
    AtFailure,
}

#[derive(Clone)]
pub enum Subject {
    /// Each solution itself.
    Solution(Build),
    /// A program made from the solution for a judge of this language. It takes the same flags.
    Bundle(CommandLine, Language),
    /// A JavaScript bundle, which is slower than Rust and answers only in JSON.
    JavaScript {
        /// Calls it on a row. With `--text`, it gives it the input as it is.
        runner: CommandLine,
        /// Cargo's build of the solution.
        native: CommandLine,
    },
    /// Any other program.
    Other(CommandLine),
}

#[derive(Clone, Copy, PartialEq)]
pub enum Answers {
    /// Each case has its saved output.
    Saved,
    /// An input that has no saved one gets the output of Cargo's build of the solution.
    SavedOrSolution,
    /// Each case gets the output of Cargo's build of the solution.
    Solution,
}

pub struct Selection {
    pub files: bool,
    pub rows: bool,
    /// Whether the files and rows that were saved for attempts run too.
    pub practice: bool,
    /// Whether the worst cases run. Other programs must match the main solution's output on them.
    pub worst: bool,
    /// How many random rounds run. Together they give one result.
    pub rounds: Option<usize>,
    /// If this is not empty, only the cases with these names run.
    pub names: Vec<String>,
}

/// All the saved cases.
impl Default for Selection {
    fn default() -> Self {
        Self {
            files: true,
            rows: true,
            practice: true,
            worst: false,
            rounds: None,
            names: Vec::new(),
        }
    }
}

impl Selection {
    /// A solution's files and rows, as far as they are selected. Names are not looked at.
    pub(super) fn saved(&self, solution: Solution) -> Result<Cases> {
        let mut cases = self.saved_in(&solution.problem.samples)?;
        if self.practice && solution.case_folder() != solution.problem.samples {
            cases.append_practice(self.saved_in(solution.case_folder())?);
        }
        Ok(cases)
    }

    pub(super) fn saved_in(&self, folder: &Path) -> Result<Cases> {
        let mut cases = if self.files { Cases::files(folder)? } else { Cases::default() };
        if self.rows {
            cases.append(Cases::rows(folder));
        }
        Ok(cases)
    }
}

impl<'a> Plan<'a> {
    /// All the saved cases that the subject can answer, with one job for each core.
    pub fn new(solutions: Vec<Solution<'a>>, subject: Subject) -> Self {
        let rows = !matches!(subject, Subject::Other(_));
        let cases = Selection { rows, ..Selection::default() };
        Self {
            solutions,
            subject,
            cases,
            answers: Answers::Saved,
            limits: Overrides::default(),
            keeps_stderr: false,
            logs: Logs::All,
            jobs: cores(),
            stop: Stop::Never,
        }
    }

    /// The source of expected outputs that are not saved. The main solution has no such source.
    pub(super) fn reference(&self, solution: Solution) -> Option<Reference> {
        match self.subject {
            Subject::Solution(_) if solution.name().is_none() => None,
            Subject::Solution(_) | Subject::Other(_) => Some(Reference::MainSolution),
            Subject::Bundle(..) | Subject::JavaScript { .. } => Some(Reference::CargoBuild),
        }
    }
}
