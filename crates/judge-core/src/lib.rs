//! The judge itself. Data flows one way: problem → cases → run → compare → verdict.
//!
//! Samples, stress rounds and bundle checks all get their verdicts from [`Judge::judge`].

#![warn(missing_docs)]

#[cfg(not(any(target_os = "linux", target_os = "macos")))]
compile_error!("the judge runs on Linux and macOS; on Windows, use WSL");

mod build;
mod cases;
mod checker;
mod compare;
mod data;
pub mod harness;
mod parallel;
mod program;
mod run;
mod settings;
pub mod table;
mod url;
mod verdict;
mod workspace;

pub use build::{Build, Built, HeadStart};
pub use cases::{has_extension, Case, Cases, Expected};
pub use compare::{Comparison, Mismatch};
pub use data::{Bytes, Data};
pub use parallel::{cores, in_order};
pub use program::Program;
pub use run::{run, stop_all, Ending, Limits, Run};
pub use settings::{Io, Settings};
pub use url::{is_on_site, slug, Address};
pub use verdict::{Judge, Judgement, Verdict};
pub use workspace::{Problem, Workspace};
