//! From a program and a case to an outcome.

mod interaction;
mod javascript;
mod notation;
mod setup;

use std::path::PathBuf;

use anyhow::{bail, ensure, Result};
use serde::{Deserialize, Serialize};

use crate::cases::{Case, CaseId, Data, Expected};
use crate::execute::{Files, Limits, Listener, Runner, Termination};
use crate::outcome::{Attempt, Outcome};
use crate::process::CommandLine;
use crate::validate::{Difference, Evidence, Hint, Rules, Validator};
use crate::workspace::Io;
pub(crate) use notation::are_files_in_json;
pub use notation::is_in_json;
pub(crate) use setup::Helpers;

/// One program, and the rules of its problem.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Judge {
    pub limits: Limits,
    /// Whether the program reads a function's arguments as JSON. If not, it gets judge format.
    pub takes_rows: bool,
    /// Cargo's build of the solution, if the program is its JavaScript bundle.
    pub(crate) native: Option<CommandLine>,
    /// The same solution with overflow checks, for the cases that have no expected output.
    pub(crate) checked: Option<CommandLine>,
    program: CommandLine,
    origin: Origin,
    io: Io<Validator>,
    text: Rules,
    json: Rules,
    checker: Option<Validator>,
    checks_rows: bool,
}

/// Where a program comes from.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum Origin {
    /// It is a solution of the problem.
    Solution,
    /// It is made from a solution, and takes the same flags.
    Bundle {
        /// Whether its judge runs it as a program, rather than calling a function in it.
        is_whole_program: bool,
    },
    /// It is any other program, or an attempt in another language.
    Other,
}

impl Judge {
    pub fn judge(&self, case: &Case, runner: Runner) -> Outcome {
        let outcome = match (&self.io, &self.native) {
            (Io::Interactive(Some(interactor)), _) => {
                self.interact((&self.program, interactor), case, None, runner)
            }
            (_, Some(native)) if !case.expected.is_row() => self.judge_beside(native, case, runner),
            _ => self.run_and_validate(case, runner),
        };
        outcome.unwrap_or_else(Outcome::NotJudged)
    }

    /// Runs the program on the tool's own outputs. With no case, it reads the tool's stdin. Only an
    /// interactor gives a verdict, and `listener` is given its dialogue.
    pub(crate) fn attach(
        &self,
        case: Option<Case>,
        arguments: &[String],
        listener: Listener,
        runner: Runner,
    ) -> Result<Outcome> {
        let is_row = case.as_ref().is_some_and(|case| case.expected.is_row());
        let program = arguments.iter().fold(self.program_for(is_row), CommandLine::arg);
        let piped =
            |input| Case { id: CaseId::File("stdin".into()), input, expected: Expected::Missing };
        let files = match &self.io {
            Io::Interactive(Some(interactor)) => {
                let case = case.map_or_else(|| runner.read_stdin().map(piped), Ok)?;
                return self.interact((&program, interactor), &case, Some(listener), runner);
            }
            Io::Files(files) => files,
            _ => &Files::default(),
        };
        let input = case.as_ref().map(|case| &case.input);
        let run = runner.attach(&program, files, input, &self.limits)?;
        let case = case.unwrap_or(piped(Data::Text(Vec::new())));
        Ok(Outcome::Unanswered(Box::new(Attempt { case, limits: self.limits, run })))
    }

    /// The output of a trusted program, which is run as the judged one is. `is_row` asks for JSON.
    pub fn answer(
        &self,
        reference: &CommandLine,
        input: &Data,
        is_row: bool,
        runner: Runner,
    ) -> Result<Vec<u8>> {
        let wanted = self.wanted_forms(is_row, None);
        let run = self.run(reference, input, wanted, &self.limits.lenient(), runner)?;
        ensure!(
            run.termination == Termination::Exit(0),
            "{}",
            format!("{}\n{}", run.termination, run.stderr.trim()).trim_end()
        );
        if let Some(name) = run.missing_file {
            bail!("it wrote no {name}");
        }
        Ok(run.stdout)
    }

    /// Whether an interactor judges the cases, so that they need no expected output.
    pub fn is_interactive(&self) -> bool {
        matches!(self.io, Io::Interactive(Some(_)))
    }

    /// Whether a checker judges this kind of case.
    pub fn has_checker(&self, is_row: bool) -> bool {
        self.checker.is_some() && (self.checks_rows || !is_row)
    }

    /// The user's own files that run as the program, the checker or the interactor.
    pub(crate) fn scripts(&self) -> impl Iterator<Item = PathBuf> + '_ {
        let interactor =
            if let Io::Interactive(interactor) = &self.io { interactor } else { &None };
        let helpers = self.checker.iter().chain(interactor).map(|helper| &helper.command);
        helpers.chain([&self.program]).flat_map(CommandLine::files)
    }

    pub(crate) fn program(&self) -> &CommandLine {
        &self.program
    }

    pub(crate) fn with_program(&self, program: CommandLine) -> Self {
        Self { program, native: None, checked: None, ..self.clone() }
    }

    fn run_and_validate(&self, case: &Case, runner: Runner) -> Result<Outcome> {
        let (answer, is_row) = (case.expected.bytes()?, case.expected.is_row());
        let wanted = self.wanted_forms(is_row, answer.as_deref());
        let run = self.run(&self.program_for(is_row), &case.input, wanted, &self.limits, runner)?;
        let attempt = |run| Box::new(Attempt { case: case.clone(), limits: self.limits, run });
        if matches!(case.expected, Expected::Missing) {
            return Ok(Outcome::Unanswered(attempt(run)));
        }
        if run.termination != Termination::Exit(0) {
            return Ok(Outcome::Failed(attempt(run)));
        }
        if let (Expected::Anything { .. }, Some(checked)) = (&case.expected, &self.checked) {
            // With nothing to compare the output with, only a panic can show that it has wrapped.
            let judge =
                Self { limits: self.limits.lenient(), ..self.with_program(checked.clone()) };
            let outcome = judge.run_and_validate(case, runner)?;
            if outcome.panic().is_some() {
                return Ok(outcome);
            }
        }
        let evidence = match (&run.missing_file, answer, &self.checker) {
            (Some(name), ..) => Some(Evidence::NoFile(name.clone())),
            (_, None, _) => None,
            (_, Some(answer), Some(checker)) if self.has_checker(is_row) => {
                let check = if is_row { Validator::check_row } else { Validator::check };
                check(checker, [&case.input.bytes()?, &run.stdout, &answer], &self.limits, runner)?
            }
            (_, Some(answer), _) => {
                let rules = self.rules_for(is_row, &answer, &run);
                self.compare(rules, answer, &run.stdout)
            }
        };
        Ok(match evidence {
            Some(evidence) => Outcome::Wrong(attempt(run), evidence),
            None => Outcome::Accepted(attempt(run)),
        })
    }

    fn compare(&self, rules: Rules, expected: Vec<u8>, actual: &[u8]) -> Option<Evidence> {
        let at = rules.mismatch(&expected, actual)?;
        let hint = if self.checker.is_some() {
            Some(Hint::CheckerNotAsked)
        } else {
            rules.hint(&expected, actual)
        };
        Some(Evidence::Difference(Difference { expected, at, comparison: rules.comparison, hint }))
    }
}
