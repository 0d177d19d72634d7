//! What comes of a case.

use std::fmt;

use serde::{Deserialize, Serialize};

use crate::cases::{Case, CaseId};
use crate::execute::{Limits, Run, Termination, PANIC_MARK};
use crate::process::Usage;
use crate::unwritten::TODO_MESSAGE;
use crate::validate::Evidence;
use crate::workspace::Solution;

/// The outcome of one case, or of a whole problem that got no further.
pub struct CaseResult {
    pub problem: String,
    /// The solution's name, unless it is the main one.
    pub solution: Option<String>,
    /// The case, unless the outcome is the whole problem's.
    pub case: Option<CaseId>,
    pub outcome: Outcome,
    /// Who gave the expected output, unless it is a saved one.
    pub reference: Option<Reference>,
}

/// The source of an expected output that is not saved.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Reference {
    BruteForce,
    MainSolution,
    Against,
    /// Cargo's build of the solution that a bundle was made from.
    CargoBuild,
}

impl fmt::Display for Reference {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(match self {
            Self::BruteForce => "the brute force in tests/stress.rs",
            Self::MainSolution => "the main solution",
            Self::Against => "the program given with --against",
            Self::CargoBuild => "Cargo's build of the solution",
        })
    }
}

impl CaseResult {
    pub fn new(solution: Solution, case: Option<CaseId>, outcome: Outcome) -> Self {
        let problem = solution.problem.name.clone();
        Self {
            problem,
            solution: solution.name().map(String::from),
            case,
            outcome,
            reference: None,
        }
    }

    /// Whether it is that of a worst case or of the random rounds.
    pub fn is_hidden(&self) -> bool {
        matches!(self.case, Some(CaseId::Worst(_) | CaseId::Random(_)))
    }

    /// Leaves only the verdict of a hidden test, if the problem is in an exam.
    pub(crate) fn for_exam(mut self, Solution { problem, .. }: Solution) -> Self {
        let Self { outcome, .. } = &self;
        if let Some(usage) = outcome.usage().filter(|_| problem.is_in_exam && self.is_hidden()) {
            let todo = outcome.todo().map(String::from);
            self.outcome = Outcome::Concealed(outcome.verdict(), usage, todo);
        }
        self
    }
}

/// A verdict with its evidence.
pub enum Outcome {
    Accepted(Box<Attempt>),
    /// The program ended well, but its output is wrong.
    Wrong(Box<Attempt>, Evidence),
    /// The program crashed, or went over a limit.
    Failed(Box<Attempt>),
    /// The program ran, but the case has no expected output.
    Unanswered(Box<Attempt>),
    /// The interactor is at fault, so there is no verdict on this run.
    BrokenInteractor(Box<Attempt>, anyhow::Error),
    CompileError(String),
    /// The file at this path is still the starter, in another language than Rust. It is not run.
    Unwritten(String),
    /// All that an exam shows of a hidden test: also the place of a `todo!()` that it reached.
    Concealed(Verdict, Usage, Option<String>),
    /// The set-up is at fault, so there is no verdict on the program.
    NotJudged(anyhow::Error),
}

/// A run of a case.
pub struct Attempt {
    pub case: Case,
    pub limits: Limits,
    pub run: Run,
}

/// An outcome without its evidence.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Verdict {
    Accepted,
    WrongAnswer,
    TimeLimit,
    MemoryLimit,
    OutputLimit,
    RuntimeError,
    CompileError,
    NotJudged,
}

impl Verdict {
    /// Such as `AC` or `TLE`.
    pub fn code(self) -> &'static str {
        match self {
            Self::Accepted => "AC",
            Self::WrongAnswer => "WA",
            Self::TimeLimit => "TLE",
            Self::MemoryLimit => "MLE",
            Self::OutputLimit => "OLE",
            Self::RuntimeError => "RE",
            Self::CompileError => "CE",
            Self::NotJudged => "ERROR",
        }
    }
}

impl Outcome {
    pub fn verdict(&self) -> Verdict {
        match self {
            Self::Accepted(_) => Verdict::Accepted,
            Self::Wrong(..) | Self::Unwritten(_) => Verdict::WrongAnswer,
            Self::Failed(attempt) => match attempt.run.termination {
                Termination::Exit(_) | Termination::Signal(_) => Verdict::RuntimeError,
                Termination::OverTime | Termination::OverWallClock => Verdict::TimeLimit,
                Termination::OverMemory | Termination::AllocationFailed => Verdict::MemoryLimit,
                Termination::OverOutput => Verdict::OutputLimit,
            },
            Self::CompileError(_) => Verdict::CompileError,
            Self::Concealed(verdict, ..) => *verdict,
            Self::Unanswered(_) | Self::BrokenInteractor(..) | Self::NotJudged(_) => {
                Verdict::NotJudged
            }
        }
    }

    pub fn attempt(&self) -> Option<&Attempt> {
        match self {
            Self::Accepted(attempt)
            | Self::Wrong(attempt, _)
            | Self::Failed(attempt)
            | Self::BrokenInteractor(attempt, _)
            | Self::Unanswered(attempt) => Some(attempt),
            _ => None,
        }
    }

    /// Where the program panicked, and all that it said after that.
    pub fn panic(&self) -> Option<(&str, &str)> {
        let Self::Failed(attempt) = self else { return None };
        attempt.run.stderr.split_once(PANIC_MARK)?.1.split_once(":\n")
    }

    /// Where the code is still to be written: the `todo!()` that it panicked at, or a starter's file.
    pub fn todo(&self) -> Option<&str> {
        if let Self::Unwritten(place) | Self::Concealed(.., Some(place)) = self {
            return Some(place);
        }
        let (place, message) = self.panic()?;
        message.starts_with(TODO_MESSAGE).then_some(place)
    }

    pub fn usage(&self) -> Option<Usage> {
        match self {
            Self::Concealed(_, usage, _) => Some(*usage),
            _ => self.attempt().map(|attempt| attempt.run.usage),
        }
    }
}
