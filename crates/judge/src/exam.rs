//! A mock exam: a start in the practice log, and what the log says of its problems since then.

mod format;
mod score;

use std::fs;
use std::time::UNIX_EPOCH;

use anyhow::{Context, Result};
use judge_core::workspace::log::{Entry, Event};
use judge_core::workspace::{Attempt, Problem, Workspace};

use crate::practice::Effort;
pub(crate) use format::Format;
pub(crate) use score::Score;

/// The exam that is running. Its times are Unix times, in seconds.
pub(crate) struct Exam<'a> {
    pub(crate) name: &'a str,
    pub(crate) problems: &'a [String],
    start: u64,
    pub(crate) end: u64,
    since: &'a [Entry],
}

/// The user's work on one problem of the exam.
pub(crate) struct Work<'a> {
    pub(crate) problem: &'a Problem,
    /// Of the attempts that were started in the exam, the last one that is no longer a starter.
    pub(crate) attempt: &'a Attempt,
    /// When its file was last saved.
    saved: u64,
    /// The problem's entries since the exam's start.
    entries: Vec<Entry>,
}

impl<'a> Exam<'a> {
    pub(crate) fn running(workspace: &'a Workspace) -> Option<Self> {
        let (Entry { time, event, .. }, since) = workspace.exam()?;
        let Event::ExamStart { exam, minutes, problems } = event else { return None };
        let end = time.saturating_add(minutes.saturating_mul(60));
        Some(Self { name: exam, problems, start: *time, end, since })
    }

    pub(crate) fn work(&self, workspace: &'a Workspace, name: &str) -> Result<Work<'a>> {
        let problem = workspace.find_one_to_solve(Some(name))?;
        let entries: Vec<_> =
            self.since.iter().filter(|own| own.problem == name).cloned().collect();
        let is_fresh = |own: &&Attempt| {
            let starts_it = |entry: &Entry| matches!(&entry.event, Event::Start { attempt, .. } if *attempt == own.name);
            entries.iter().any(starts_it)
        };
        let is_written =
            |own: &&Attempt| !fs::read(&own.path).is_ok_and(|code| problem.is_starter(&code));
        let attempt = problem.attempts.iter().filter(is_fresh).max_by_key(is_written);
        let attempt = attempt.with_context(|| {
            let tool = workspace.tool();
            format!("the exam's file for {name} is gone; put it back, or start another with `{tool} practice {name}`")
        })?;
        let saved = attempt.path.metadata()?.modified()?.duration_since(UNIX_EPOCH);
        Ok(Work { problem, attempt, saved: saved.unwrap_or_default().as_secs(), entries })
    }

    /// The minute in which a right attempt was solved: that of the check that showed it before the
    /// end, or else that of its last save. The first is minute 1.
    pub(crate) fn minute(&self, work: &Work) -> u64 {
        let time = work.solved_at().filter(|&time| time <= self.end).unwrap_or(work.saved);
        time.saturating_sub(self.start) / 60 + 1
    }

    pub(crate) fn is_late(&self, work: &Work) -> bool {
        work.saved > self.end
    }
}

impl Work<'_> {
    /// The time and the verdict of each check of the attempt, and whether it was full. The last is first.
    fn checks(&self) -> impl Iterator<Item = (u64, &str, bool)> {
        self.entries.iter().rev().filter_map(|entry| match &entry.event {
            Event::Check { attempt, verdict, full } if *attempt == self.attempt.name => {
                Some((entry.time, verdict.as_str(), *full))
            }
            _ => None,
        })
    }

    /// When it first passed the hidden tests, with no failure after that.
    pub(crate) fn solved_at(&self) -> Option<u64> {
        let passed = self.checks().take_while(|&(_, verdict, _)| verdict == "AC");
        passed.filter(|&(.., is_full)| is_full).map(|(time, ..)| time).last()
    }

    /// The verdict of its last check, and whether the file was saved after that.
    pub(crate) fn last_check(&self) -> Option<(&str, bool)> {
        self.checks().next().map(|(time, verdict, _)| (verdict, self.saved > time))
    }

    pub(crate) fn tries(&self) -> u64 {
        Effort::of(&self.entries).tries
    }
}

#[cfg(test)]
mod tests;
