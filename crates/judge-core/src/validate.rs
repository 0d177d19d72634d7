//! Whether an output is right: by a comparison, or by a checker.

pub(crate) mod checker;
mod compare;

pub use checker::BrokenChecker;
pub use compare::json::canonical_json;
pub(crate) use compare::json::{is_json, is_json_sequence};
pub use compare::{Comparison, Mismatch};

/// Why an output is wrong.
pub enum Evidence {
    /// It differs from the expected output.
    Difference(Difference),
    /// A checker did not accept it.
    Checker {
        /// What the checker printed.
        message: String,
        /// The score, if the checker gave one in place of a verdict.
        score: Option<String>,
    },
}

/// Where an output first differs from the expected one.
pub struct Difference {
    /// The expected output.
    pub expected: Vec<u8>,
    /// The place in each.
    pub at: Mismatch,
    /// What counts as a difference.
    pub comparison: Comparison,
}
