//! From a program and a case to an outcome.

use anyhow::{bail, Context, Result};
use serde::{Deserialize, Serialize};

use crate::cases::table;
use crate::validate::checker::Checker;
use crate::validate::{is_json, is_json_sequence};
use crate::{
    execute, Attempt, Cancel, Case, CommandLine, Comparison, Difference, Evidence, Expected, Io,
    Limits, Outcome, Problem, Spawner, Termination,
};

/// One program, and the rules of its problem.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Judge {
    /// What a run may use.
    pub limits: Limits,
    program: CommandLine,
    comparison: Comparison,
    checker: Option<CommandLine>,
    /// Whether the problem is stated as `solution(…)`, so that a file may be in statement notation.
    is_function: bool,
    /// Whether the program is known to answer `--json` with one JSON value.
    takes_json_flag: bool,
}

/// How a case is run and its output validated.
struct Method<'a> {
    answer: Option<Vec<u8>>,
    checker: Option<&'a CommandLine>,
    is_json: bool,
    needs_json_flag: bool,
}

impl Judge {
    /// The rules in a problem's manifest. `is_own` says that the program is the problem's solution,
    /// and not some other program.
    pub fn new(problem: &Problem, program: CommandLine, is_own: bool) -> Result<Self> {
        let settings = problem.settings()?;
        match settings.io {
            Io::Standard => {}
            Io::Interactive => bail!("{} is interactive, which cannot be judged yet", problem.name),
            Io::Files => {
                bail!("{} reads or writes named files, which cannot be judged yet", problem.name)
            }
        }
        let checker =
            settings.checker.map(|command| CommandLine::parse_callable(&command, &problem.folder));
        let has_table = table::path(&problem.samples).is_ok_and(|path| path.exists());
        Ok(Self {
            limits: settings.limits,
            program,
            comparison: settings.comparison,
            checker: checker.transpose().context("in `checker`")?,
            is_function: has_table || problem.uses_judge_io(),
            takes_json_flag: has_table && is_own,
        })
    }

    /// Runs the program on a case.
    pub fn judge(&self, case: &Case, spawner: &Spawner, cancel: &Cancel) -> Outcome {
        self.try_judge(case, spawner, cancel).unwrap_or_else(Outcome::NotJudged)
    }

    fn try_judge(&self, case: &Case, spawner: &Spawner, cancel: &Cancel) -> Result<Outcome> {
        let Method { answer, checker, is_json, needs_json_flag } = self.method(case)?;
        let program =
            if needs_json_flag { &self.program.clone().arg("--json") } else { &self.program };
        let run = execute(spawner, program, &case.input, &self.limits, cancel)?;
        let attempt = |run| Box::new(Attempt { case: case.clone(), limits: self.limits, run });
        if run.termination != Termination::Exit(0) {
            return Ok(Outcome::Failed(attempt(run)));
        }
        let evidence = match (answer, checker) {
            (None, _) => None,
            (Some(answer), Some(command)) => {
                let checker = Checker { command, limits: self.limits.lenient(), spawner, cancel };
                checker.check([&case.input.bytes()?, &run.stdout, &answer])?
            }
            (Some(answer), None) => self.compare(answer, &run.stdout, is_json),
        };
        Ok(match evidence {
            Some(evidence) => Outcome::Wrong(attempt(run), evidence),
            None => Outcome::Accepted(run.usage),
        })
    }

    fn method(&self, case: &Case) -> Result<Method<'_>> {
        let mut method =
            Method { answer: None, checker: None, is_json: false, needs_json_flag: false };
        match &case.expected {
            Expected::Anything => {}
            Expected::Json(value) => {
                method.answer = Some(value.clone().into());
                (method.is_json, method.needs_json_flag) = (true, true);
            }
            Expected::Output(answer) => {
                let answer = answer.bytes()?;
                method.checker = self.checker.as_ref();
                let may_be_json = self.checker.is_none() && self.comparison != Comparison::Exact;
                if self.is_function && may_be_json && is_json(&answer) {
                    let input = case.input.bytes()?;
                    // Bare numbers look the same in both notations. Then the answer tells which.
                    let is_marked = b"[\",".iter().any(|mark| input.contains(mark));
                    let is_list = self.takes_json_flag && answer.starts_with(b"[");
                    method.is_json = (is_marked || is_list) && is_json_sequence(&input);
                    method.needs_json_flag = method.is_json && !is_marked;
                }
                method.answer = Some(answer);
            }
        }
        Ok(method)
    }

    fn compare(&self, expected: Vec<u8>, actual: &[u8], is_json: bool) -> Option<Evidence> {
        let (at, comparison) = match (is_json, self.comparison) {
            (false, comparison) => (comparison.mismatch(&expected, actual)?, comparison),
            // The white space around a JSON value never counts.
            (true, Comparison::Exact) => {
                (Comparison::Lines.json_mismatch(&expected, actual)?, Comparison::Lines)
            }
            (true, comparison) => (comparison.json_mismatch(&expected, actual)?, comparison),
        };
        Some(Evidence::Difference(Difference { expected, at, comparison }))
    }
}
