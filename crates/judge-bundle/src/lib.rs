//! A problem as one file for an online judge: Rust with its libraries inlined, or JavaScript
//! around WebAssembly. Judging the result is the caller's part.

#![warn(missing_docs)]

mod graph;
pub mod javascript;
pub mod rust;
mod toolchain;

pub use graph::Graph;
pub use toolchain::Toolchain;

/// A line of every bundle, by which a file is known to be safe to replace.
pub const MARK: &str =
    "// Made by `cargo judge bundle`. Change the problem's source, not this file.";
