//! Code that the user has yet to write: a `todo!()`, a starter, or a stress file as `new` left it.

use std::fs;
use std::path::Path;

use crate::digest::{digest, hash};

/// How the message of a `todo!()` starts.
pub const TODO_MESSAGE: &str = "not yet implemented";

/// The first line of a stress file whose generator was guessed from the samples.
pub const DRAFT_LINE: &str =
    "// A draft from the samples. `check --full` skips it until you write `solve` or delete this line.";

/// The hashes of the stress files that `new` writes for its own example problems.
const EXAMPLES: [u64; 3] = [0x2bd1_00eb_cd8b_bc59, 0xb650_0bd1_2566_8894, 0xd0fa_bebc_0ee7_24db];

/// Whether a source file has a line that is only `todo!()`, as each starter does.
pub fn is_unwritten(source: impl AsRef<Path>) -> bool {
    fs::read_to_string(source).is_ok_and(|text| text.lines().any(|line| line.trim() == "todo!()"))
}

/// What the log keeps of a starter, which has no `todo!()` outside Rust. White space does not count,
/// since an editor may change that when it saves.
pub fn starter_digest(code: &[u8]) -> String {
    digest(&String::from_utf8_lossy(code).split_whitespace().collect::<String>())
}

/// Who wrote a stress file, which says how far it can be trusted.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Author {
    User,
    /// `new` guessed its generator. It is used once the user has written its brute force.
    Draft,
    /// It is one of `new`'s examples, unchanged. Its answers are those of another problem.
    Example,
}

impl Author {
    pub fn of(text: &str) -> Self {
        if EXAMPLES.contains(&hash(text.replace('\r', "").trim_end().as_bytes())) {
            Self::Example
        } else if text.lines().next() == Some(DRAFT_LINE) {
            Self::Draft
        } else {
            Self::User
        }
    }
}
