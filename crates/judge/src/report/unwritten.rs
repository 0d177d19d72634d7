//! One line for a solution that is still `todo!()`, in place of a panic for each case.

use judge_core::outcome::{CaseResult, Verdict};

use super::result::subject;
use super::Describer;

/// A result as text, and whether it is AC.
pub(super) type Entry = (bool, String);

/// The solution of the last result, and whether all its results so far were a `todo!()`.
#[derive(Default)]
pub(super) struct Unwritten {
    subject: String,
    is_blank: bool,
}

impl Unwritten {
    /// What to show of the next result. If a solution's first runs end at a `todo!()`, one line stands for them.
    pub(super) fn entry(&mut self, result: &CaseResult, describer: Describer) -> Option<Entry> {
        let is_first = self.subject != subject(result);
        let is_todo = result.outcome.todo().is_some() && !describer.is_verbose;
        *self = Self { subject: subject(result), is_blank: is_todo && (is_first || self.is_blank) };
        if self.is_blank {
            return is_first.then(|| (false, describer.unwritten(result)));
        }
        Some((result.outcome.verdict() == Verdict::Accepted, describer.result(result)))
    }
}
