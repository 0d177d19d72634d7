//! The judge itself. Data flows one way: problem → cases → execute → validate → outcome.
//!
//! A [`session`] takes a plan along that path, and sends typed events to a reporter.

#[cfg(not(any(target_os = "linux", target_os = "macos", windows)))]
compile_error!("the judge runs on Linux, macOS and Windows");

pub mod build;
pub mod cancel;
pub mod cases;
pub mod digest;
pub mod execute;
pub mod harness;
pub mod json;
pub mod judge;
pub mod languages;
pub mod outcome;
pub mod parallel;
pub mod paths;
pub mod process;
pub mod session;
pub mod sites;
pub mod unwritten;
pub mod validate;
pub mod workspace;
