//! What one check has shown of one solution.

use crate::outcome::{CaseResult, Verdict};
use crate::process::Usage;

/// A solution's results, counted. The record, the practice log and the comparison of solutions read it.
#[derive(Default)]
pub struct Tally {
    pub(super) passed: usize,
    pub(super) todo: usize,
    pub(super) failed: usize,
    /// Failures that only `--full` finds.
    pub(super) failed_full: usize,
    pub(super) not_judged: usize,
    pub(super) not_run: usize,
    pub(super) first_failure: Option<Verdict>,
    /// Whether a worst case or the random rounds have run.
    pub has_hidden_tests: bool,
    /// Whether all its saved cases have been run.
    pub(super) is_complete: bool,
    /// Its slowest time and its peak memory.
    pub most: Option<Usage>,
}

impl Tally {
    pub fn add(&mut self, result @ CaseResult { outcome, .. }: &CaseResult) {
        let (verdict, is_hidden) = (outcome.verdict(), result.is_hidden());
        *match verdict {
            Verdict::Accepted => &mut self.passed,
            Verdict::NotJudged => &mut self.not_judged,
            _ if is_hidden && self.todo == 0 => &mut self.failed_full,
            _ if outcome.todo().is_some() => &mut self.todo,
            _ => &mut self.failed,
        } += 1;
        if !matches!(verdict, Verdict::Accepted | Verdict::NotJudged) {
            self.first_failure.get_or_insert(verdict);
        }
        self.has_hidden_tests |= is_hidden;
        if let Some(used) = outcome.usage() {
            self.most = Some(self.most.unwrap_or_default().max(used));
        }
    }

    /// Its first failure. With none, it is AC only if every case was judged.
    pub fn verdict(&self) -> Verdict {
        let has_passed = self.passed > 0 && self.not_judged == 0;
        self.first_failure.unwrap_or(if has_passed {
            Verdict::Accepted
        } else {
            Verdict::NotJudged
        })
    }

    /// Whether it has had no result.
    pub fn is_empty(&self) -> bool {
        self.passed + self.not_judged == 0 && self.first_failure.is_none()
    }

    /// Whether it is a starter, or every run has ended at a `todo!()`.
    pub fn is_unwritten(&self) -> bool {
        self.todo > 0 && self.passed + self.failed + self.failed_full == 0
    }
}
