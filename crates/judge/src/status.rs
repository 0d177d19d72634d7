//! Exit codes.

use judge_core::Summary;

/// How a command went, as its exit code.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Status {
    Passed = 0,
    Failed = 1,
    Broken = 2,
}

impl From<Summary> for Status {
    fn from(summary: Summary) -> Self {
        match (summary.failed, summary.not_judged) {
            (0, 0) => Self::Passed,
            (_, 0) => Self::Failed,
            _ => Self::Broken,
        }
    }
}
