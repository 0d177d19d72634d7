//! From a program and a case to an outcome.

use anyhow::{bail, Context, Result};
use serde::{Deserialize, Serialize};

use crate::cases::table;
use crate::validate::checker::Checker;
use crate::validate::{is_json, is_json_sequence, Rules};
use crate::{
    Attempt, Build, Case, CommandLine, Comparison, Difference, Evidence, Expected, Hint, Io,
    Limits, Outcome, Problem, Run, Runner, Termination,
};

/// One program, and the rules of its problem.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Judge {
    /// What a run may use.
    pub limits: Limits,
    program: CommandLine,
    origin: Origin,
    text: Rules,
    json: Rules,
    checker: Option<CommandLine>,
    checks_rows: bool,
    /// Whether the problem is stated as `solution(…)`, so that a file may be in statement notation.
    is_function: bool,
    has_table: bool,
}

/// Where a program comes from.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Origin {
    /// It is the problem's solution.
    Solution(Build),
    /// It is made from the solution, and takes the same flags.
    Bundle,
    /// It is any other program.
    Other,
}

/// How a case is run and its output validated.
struct Method<'a> {
    answer: Option<Vec<u8>>,
    checker: Option<&'a CommandLine>,
    is_json: bool,
    needs_json_flag: bool,
}

impl Judge {
    /// The rules in a problem's manifest.
    pub fn new(problem: &Problem, program: CommandLine, origin: Origin) -> Result<Self> {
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
            origin,
            text: Rules { comparison: settings.comparison, is_json: false, any_order: None },
            json: Rules {
                comparison: settings.json_comparison,
                is_json: true,
                any_order: settings.any_order,
            },
            checker: checker.transpose().context("in `checker`")?,
            checks_rows: settings.checks_rows,
            is_function: has_table || problem.uses_judge_io(),
            has_table,
        })
    }

    /// Runs the program on a case.
    pub fn judge(&self, case: &Case, runner: Runner) -> Outcome {
        self.try_judge(case, runner).unwrap_or_else(Outcome::NotJudged)
    }

    /// Runs the program on the tool's own outputs. With no case, it reads the tool's stdin.
    pub(crate) fn attach(
        &self,
        case: Option<&Case>,
        arguments: &[String],
        runner: Runner,
    ) -> Result<Run> {
        let mut program = arguments.iter().fold(self.program.clone(), CommandLine::arg);
        if case
            .map(|case| self.method(case))
            .transpose()?
            .is_some_and(|method| method.needs_json_flag)
        {
            program = program.arg("--json");
        }
        runner.attach(&program, case.map(|case| &case.input), &self.limits)
    }

    /// Whether the ordinary build might fare otherwise than this quick one did: it reached its part
    /// of a limit, or crashed in a way that larger stack frames can cause.
    pub(crate) fn doubts(&self, outcome: &Outcome) -> bool {
        let has_ended = |attempt: &Attempt| matches!(attempt.run.termination, Termination::Exit(_));
        self.is_quick() && !outcome.attempt().is_none_or(has_ended)
    }

    /// The same rules for the ordinary build of the solution.
    pub(crate) fn for_release(&self, program: CommandLine) -> Self {
        Self { program, origin: Origin::Solution(Build::Release), ..self.clone() }
    }

    fn is_quick(&self) -> bool {
        self.origin == Origin::Solution(Build::Quick)
    }

    fn try_judge(&self, case: &Case, runner: Runner) -> Result<Outcome> {
        let Method { answer, checker, is_json, needs_json_flag } = self.method(case)?;
        let program =
            if needs_json_flag { &self.program.clone().arg("--json") } else { &self.program };
        let limits = if self.is_quick() { self.limits.for_quick_build() } else { self.limits };
        let run = match is_json {
            true => runner.call(program, &case.input, &limits)?,
            false => runner.run(program, &case.input, &limits)?,
        };
        let attempt = |run| Box::new(Attempt { case: case.clone(), limits, run });
        if matches!(case.expected, Expected::Missing) {
            return Ok(Outcome::Unanswered(attempt(run)));
        }
        if run.termination != Termination::Exit(0) {
            return Ok(Outcome::Failed(attempt(run)));
        }
        let evidence = match (answer, checker) {
            (None, _) => None,
            (Some(answer), Some(command)) => {
                let checker = Checker { command, limits: self.limits.lenient(), runner };
                checker.check([&case.input.bytes()?, &run.stdout, &answer])?
            }
            (Some(answer), None) => self.compare(answer, &run.stdout, is_json),
        };
        Ok(match evidence {
            Some(evidence) => Outcome::Wrong(attempt(run), evidence),
            None => Outcome::Accepted(attempt(run)),
        })
    }

    fn method(&self, case: &Case) -> Result<Method<'_>> {
        let mut method =
            Method { answer: None, checker: None, is_json: false, needs_json_flag: false };
        let takes_json_flag = self.origin != Origin::Other;
        match &case.expected {
            Expected::Anything | Expected::Missing => {}
            Expected::Json(value) => {
                method.answer = Some(value.clone().into());
                method.checker = self.checker.as_ref().filter(|_| self.checks_rows);
                (method.is_json, method.needs_json_flag) = (true, takes_json_flag);
            }
            Expected::Output(answer) => {
                let answer = answer.bytes()?;
                method.checker = self.checker.as_ref();
                let may_be_json =
                    self.checker.is_none() && self.text.comparison != Comparison::Exact;
                if self.is_function && may_be_json && is_json(&answer) {
                    let input = case.input.bytes()?;
                    // Bare numbers look the same in both notations. Then the answer tells which.
                    let is_marked = b"[\",".iter().any(|mark| input.contains(mark));
                    let is_list = self.has_table && takes_json_flag && answer.starts_with(b"[");
                    method.is_json = (is_marked || is_list) && is_json_sequence(&input);
                    method.needs_json_flag = method.is_json && !is_marked;
                }
                method.answer = Some(answer);
            }
        }
        Ok(method)
    }

    fn compare(&self, expected: Vec<u8>, actual: &[u8], is_json: bool) -> Option<Evidence> {
        let rules = if is_json { self.json } else { self.text };
        let at = rules.mismatch(&expected, actual)?;
        let mut difference = Difference { expected, at, comparison: rules.comparison, hint: None };
        let may_wrap = matches!(self.origin, Origin::Solution(Build::Release | Build::Quick));
        difference.hint = match self.checker {
            Some(_) => Some(Hint::CheckerNotAsked),
            None => {
                rules.hint(&difference, actual).filter(|&hint| hint != Hint::Overflow || may_wrap)
            }
        };
        Some(Evidence::Difference(difference))
    }
}
