//! Short names for contents.

use std::hash::Hasher;

/// A hash that is the same in every release.
pub(crate) fn hash(bytes: &[u8]) -> u64 {
    let mut hasher = fnv::FnvHasher::default();
    hasher.write(bytes);
    hasher.finish()
}

/// Eight characters that stand for a text, the same in every release.
pub fn digest(text: &str) -> String {
    format!("{:08x}", hash(text.as_bytes()) as u32)
}
