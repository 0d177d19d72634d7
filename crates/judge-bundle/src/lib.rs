//! A problem as one file for an online judge: Rust with its libraries inlined, or JavaScript
//! around WebAssembly. The caller judges the result.

mod graph;
pub mod javascript;
mod notice;
pub mod rust;
#[cfg(test)]
mod tests;
mod toolchain;

pub use graph::Graph;
pub use toolchain::Toolchain;

/// The line that follows the solution in every bundle. The caller puts a checksum in place of the zeros.
pub const MARK: &str =
    "// Made by `cargo judge bundle` (00000000). Edit the source, not this file.";
