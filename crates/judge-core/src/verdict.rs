//! From a program and a case to a verdict.

use anyhow::{bail, Result};

use crate::{
    checker, run, Bytes, Case, Comparison, Ending, Expected, Io, Limits, Mismatch, Problem,
    Program, Run,
};

/// What a judge says of one run.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Verdict {
    /// AC.
    Accepted,
    /// WA.
    WrongAnswer,
    /// TLE.
    TimeLimit,
    /// MLE.
    MemoryLimit,
    /// OLE.
    OutputLimit,
    /// RE.
    RuntimeError,
}

impl Verdict {
    /// Its usual letters.
    pub fn code(self) -> &'static str {
        match self {
            Self::Accepted => "AC",
            Self::WrongAnswer => "WA",
            Self::TimeLimit => "TLE",
            Self::MemoryLimit => "MLE",
            Self::OutputLimit => "OLE",
            Self::RuntimeError => "RE",
        }
    }
}

/// A verdict with its evidence.
pub struct Judgement {
    /// The verdict.
    pub verdict: Verdict,
    /// What the program did.
    pub run: Run,
    /// The expected output and where the actual one leaves it, if a comparison found it wrong.
    pub difference: Option<(Bytes, Mismatch)>,
    /// What a checker said, if it found the output wrong.
    pub objection: Option<String>,
}

/// One problem's rules.
#[derive(Clone, Debug)]
pub struct Judge {
    /// What a run may use.
    pub limits: Limits,
    /// How outputs are compared, unless there is a checker.
    pub comparison: Comparison,
    checker: Option<Program>,
}

impl Judge {
    /// The rules in a problem's manifest.
    pub fn of(problem: &Problem) -> Result<Self> {
        let settings = problem.settings()?;
        match settings.io {
            Io::Standard => {}
            Io::Interactive => bail!("{} is interactive, which cannot be judged yet", problem.name),
            Io::Files => {
                bail!("{} reads or writes named files, which cannot be judged yet", problem.name)
            }
        }
        let checker = settings
            .checker
            .map(|command| Program::parse(&command, &problem.folder))
            .transpose()?;
        Ok(Self { limits: settings.limits, comparison: settings.comparison, checker })
    }

    /// Runs a program on a case. An error is the set-up's fault, and no verdict on the program.
    pub fn judge(&self, program: &Program, case: &Case) -> Result<Judgement> {
        let program = if case.is_row() { &program.clone().arg("--json") } else { program };
        let run = run(program, &case.input, &self.limits)?;
        let verdict = match run.ending {
            Ending::Exit(0) => Verdict::Accepted,
            Ending::Exit(_) | Ending::Signal(_) => Verdict::RuntimeError,
            Ending::OutOfTime | Ending::Idle => Verdict::TimeLimit,
            Ending::OutOfMemory | Ending::RefusedMemory => Verdict::MemoryLimit,
            Ending::OutOfOutput => Verdict::OutputLimit,
        };
        let (mut difference, mut objection) = (None, None);
        match (verdict, &case.expected, &self.checker) {
            (Verdict::Accepted, Expected::Json(value), _) => {
                let mismatch = self.comparison.json_mismatch(value.as_bytes(), &run.stdout);
                difference = mismatch.map(|at| (Bytes::of_vec(value.clone().into()), at));
            }
            (Verdict::Accepted, Expected::Output(answer), None) => {
                let answer = answer.bytes()?;
                difference = self.comparison.mismatch(&answer, &run.stdout).map(|at| (answer, at));
            }
            (Verdict::Accepted, Expected::Output(answer), Some(checker)) => {
                objection = checker::objection(
                    checker,
                    &self.limits,
                    [&case.input.bytes()?, &run.stdout, &answer.bytes()?],
                )?;
            }
            _ => {}
        }
        let verdict = if difference.is_some() || objection.is_some() {
            Verdict::WrongAnswer
        } else {
            verdict
        };
        Ok(Judgement { verdict, run, difference, objection })
    }
}
