//! Whether an output is right: by a comparison, or by a checker.

mod compare;
mod hint;
mod order;
mod validator;

use serde::{Deserialize, Serialize};

pub use compare::{Comparison, Mismatch};
pub use hint::Hint;
pub use order::AnyOrder;
pub(crate) use validator::Validator;
pub use validator::{Broken, Helper, Protocol};

/// How one kind of output is compared with the expected one.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(crate) struct Rules {
    pub(crate) comparison: Comparison,
    /// Whether both are one JSON value. Only then can the order of lists be free.
    pub(crate) is_json: bool,
    pub(crate) any_order: Option<AnyOrder>,
    /// Whether the value is a list of results that are compared one by one.
    pub(crate) has_parts: bool,
}

impl Rules {
    pub(crate) fn mismatch(self, expected: &[u8], actual: &[u8]) -> Option<Mismatch> {
        if self.is_json {
            self.json_mismatch(expected, actual)
        } else {
            self.comparison.mismatch(expected, actual)
        }
    }
}

/// Why an output is wrong.
pub enum Evidence {
    Difference(Difference),
    /// The program did not write its output file, which has this name.
    NoFile(String),
    /// A checker or an interactor did not accept it.
    Rejection {
        /// Whether it was the checker or the interactor.
        by: Helper,
        message: String,
        /// The score, if it gave one in place of a verdict.
        score: Option<String>,
    },
}

/// Where an output first differs from the expected one.
pub struct Difference {
    pub expected: Vec<u8>,
    /// The offset of the difference in each output.
    pub at: Mismatch,
    pub comparison: Comparison,
    pub hint: Option<Hint>,
}
