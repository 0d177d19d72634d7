//! Which checks of an attempt go into the practice log, and which one solves a problem.

use anyhow::Result;

use super::{Event, Logs, Passed, Plan, Reporter, Session, Tally};
use crate::outcome::Verdict;
use crate::workspace::log::{self, UNWRITTEN};
use crate::workspace::Solution;

impl Session<'_> {
    /// Logs the verdict on an attempt, and reports how far it is if it has passed.
    pub(super) fn log_check(
        &self,
        plan: &Plan,
        solution: Solution,
        tally: &Tally,
        reporter: &mut dyn Reporter,
    ) -> Result<()> {
        let (problem, Some(attempt)) = (solution.problem, solution.attempt()) else {
            return Ok(());
        };
        let verdict = match tally.verdict() {
            _ if tally.is_unwritten() => UNWRITTEN,
            Verdict::NotJudged => return Ok(()),
            Verdict::Accepted if !tally.is_complete => return Ok(()),
            verdict => verdict.code(),
        };
        // Our problems all have hidden tests, so one is not solved by a program that cannot read them.
        let full = plan.cases.worst && (tally.has_hidden_tests || problem.set().is_none());
        let event =
            log::Event::Check { attempt: attempt.name.clone(), verdict: verdict.into(), full };
        // Only `watch` leaves repeats out. It keeps its workspace for long, so the log is read again.
        let is_repeat = plan.logs == Logs::Changes && {
            let history =
                log::read(&self.workspace.practice())?.problems.remove(&problem.log_key());
            history.unwrap_or_default().last().is_some_and(|last| last.event == event)
        };
        if !is_repeat {
            problem.log(event)?;
        }
        if tally.verdict() == Verdict::Accepted && plan.solutions.len() == 1 {
            let passed = match (full, plan.cases.worst) {
                (true, _) => Passed::HiddenTests,
                (false, true) => Passed::AllThatRan,
                (false, false) => Passed::Samples,
            };
            reporter.report(Event::Passed(solution, passed))?;
        }
        Ok(())
    }
}
