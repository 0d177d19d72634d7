//! Cargo's build of the solution, as the source of expected outputs for another program.

use anyhow::{anyhow, ensure, Result};

use super::{Answers, Event, Notice, Reporter};
use crate::{
    execute, Built, Cancel, Case, Cases, CommandLine, Data, Expected, Limits, Spawner, Termination,
};

pub(super) struct Reference<'a> {
    pub(super) solution: &'a Built,
    pub(super) limits: Limits,
    pub(super) spawner: &'a Spawner,
    pub(super) cancel: &'a Cancel,
}

impl Reference<'_> {
    /// Gives the solution's output to each case that has no expected one, or that should not keep its own.
    pub(super) fn answer_all(
        &self,
        cases: &mut Cases,
        answers: Answers,
        reporter: &mut dyn Reporter,
    ) -> Result<()> {
        for mut case in std::mem::take(&mut cases.runnable) {
            let is_answered =
                answers != Answers::Solution && !matches!(case.expected, Expected::Anything);
            match if is_answered { Ok(()) } else { self.answer(&mut case) } {
                Ok(()) => cases.runnable.push(case),
                Err(error) => cases.broken.push((case.id, error)),
            }
        }
        // An input with no expected file may be a draft, so the solution need not pass it.
        for mut case in std::mem::take(&mut cases.unanswered) {
            match self.answer(&mut case) {
                Ok(()) => cases.runnable.push(case),
                Err(error) => reporter.report(Event::Notice(Notice::NotCompared(&error)))?,
            }
        }
        Ok(())
    }

    fn answer(&self, case: &mut Case) -> Result<()> {
        let path = self
            .solution
            .as_ref()
            .map_err(|errors| anyhow!("our solution does not build\n{errors}"))?;
        let is_row = matches!(case.expected, Expected::Json(_));
        let program =
            if is_row { CommandLine::new(path).arg("--json") } else { CommandLine::new(path) };
        let run =
            execute(self.spawner, &program, &case.input, &self.limits.lenient(), self.cancel)?;
        let termination = run.termination;
        ensure!(
            termination == Termination::Exit(0),
            "our solution fails on {} ({termination})",
            case.id
        );
        case.expected = match is_row {
            true => Expected::Json(String::from_utf8(run.stdout)?),
            false => Expected::Output(Data::Text(run.stdout)),
        };
        Ok(())
    }
}
