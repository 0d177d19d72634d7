//! Judging one problem at the end of an exam.

use anyhow::{ensure, Result};
use judge_core::build::Build;
use judge_core::cases::CaseId;
use judge_core::outcome::Verdict;
use judge_core::session::{Event, Logs, Plan, Session, Stop, Subject, Tally};
use judge_core::workspace::log::{self, Entry, UNWRITTEN};
use judge_core::workspace::Workspace;

use super::Work;
use crate::flags::ROUNDS;
use crate::report::Describer;
use crate::system::console;

pub(crate) struct Score {
    /// What the log calls its first failure, or `AC`.
    pub(crate) verdict: &'static str,
    /// The case that failed first, if it got as far as one.
    pub(crate) case: Option<CaseId>,
    /// Whether it passes the accuracy tests and the efficiency tests, if the problem scores them apart.
    pub(crate) parts: Option<[bool; 2]>,
}

impl Score {
    /// It is an error if a test that counts cannot be judged. Nothing is logged.
    pub(crate) fn of(workspace: &Workspace, session: &Session, work: &Work) -> Result<Self> {
        let mut score = Self::on(&[], workspace, session, work)?;
        if work.problem.settings()?.scores_efficiency {
            // The samples run first, then the worst cases, then the rounds. A failure stops the rest.
            let passes =
                |group| Self::on(&[group], workspace, session, work).map(|own| own.is_solved());
            score.parts = Some(match score.case {
                None => [score.is_solved(); 2],
                Some(CaseId::Random(_)) => [false, true],
                Some(CaseId::Worst(_)) => [passes("random")?, false],
                Some(_) => [false, passes("worst")?],
            });
        }
        Ok(score)
    }

    /// Runs these groups of cases, or else all. The cases that the user has added do not count.
    fn on(groups: &[&str], workspace: &Workspace, session: &Session, work: &Work) -> Result<Self> {
        let Work { problem, attempt, .. } = work;
        let solutions = problem.solutions_named(&attempt.name);
        let mut plan = Plan::new(solutions, Subject::Solution(Build::Release));
        (plan.logs, plan.stop, plan.cases.practice) = (Logs::Nothing, Stop::AtFailure, false);
        (plan.cases.worst, plan.cases.rounds) = (true, Some(ROUNDS));
        plan.cases.names = groups.iter().map(|&group| group.into()).collect();
        let (mut tally, mut case, mut errors) = (Tally::default(), None, String::new());
        session.check(&plan, &mut |event: Event| match event {
            Event::Building(line) => console::stderr(line),
            Event::Result(result) => {
                tally.add(result);
                match result.outcome.verdict() {
                    Verdict::Accepted => {}
                    Verdict::NotJudged => {
                        errors += &format!("\n{}", Describer::new(workspace).result(result))
                    }
                    _ => case.clone_from(&result.case),
                }
            }
            _ => {}
        })?;
        ensure!(errors.is_empty(), "{errors}");
        let verdict = if tally.is_unwritten() { UNWRITTEN } else { tally.verdict().code() };
        // Our problems all have hidden tests, so one is not solved by a program that cannot read them.
        ensure!(
            verdict != "AC" || tally.has_hidden_tests || problem.set().is_none(),
            "no hidden test could be run; `{} check {} --full` says why",
            workspace.tool(),
            problem.name
        );
        Ok(Self { verdict, case: case.filter(|_| verdict != UNWRITTEN), parts: None })
    }

    pub(crate) fn is_solved(&self) -> bool {
        self.verdict == "AC"
    }

    /// Adds it to the problem's progress, unless the last check of the same file has said it already.
    pub(crate) fn log(&self, work: &mut Work) -> Result<()> {
        let is_known = work.last_check() == Some((self.verdict, false))
            && work.solved_at().is_some() == self.is_solved();
        if !is_known {
            let (attempt, verdict) = (work.attempt.name.clone(), self.verdict.into());
            let event = log::Event::Check { attempt, verdict, full: true };
            work.problem.log(event.clone())?;
            // It counts as a check that was made when the file was saved.
            work.entries.push(Entry {
                time: work.saved,
                problem: String::new(),
                own: false,
                event,
            });
        }
        Ok(())
    }
}
