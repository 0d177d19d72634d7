//! The judge itself. Data flows one way: problem → cases → execute → validate → outcome.
//!
//! A [`Session`] takes a [`Plan`] along that path, and sends typed events to a [`Reporter`].

#![warn(missing_docs)]

#[cfg(not(any(target_os = "linux", target_os = "macos", windows)))]
compile_error!("the judge runs on Linux, macOS and Windows");

mod cancel;
pub mod cases;
mod digest;
mod execute;
pub mod harness;
mod json;
mod judge;
mod outcome;
mod parallel;
pub mod process;
mod session;
mod validate;
mod workspace;

pub use cancel::{Cancel, Cancelled};
pub use cases::{Case, CaseId, Cases, Data, Expected};
pub use digest::digest;
pub use execute::{
    Dialogue, Files, Limits, Listener, Overrides, Run, Runner, Speaker, Termination, PANIC_MARK,
};
pub use json::Json;
pub use judge::{Judge, Origin};
pub use outcome::{Attempt, CaseResult, Outcome, Verdict};
pub use parallel::{cores, in_order};
pub use process::{CommandLine, Spawner, Usage};
pub use session::{
    Answers, Counterexample, Event, Notice, Plan, Reporter, Selection, Session, Source,
    StressOptions, StressResult, Subject, Summary,
};
pub use validate::{
    canonical_json, AnyOrder, Broken, Comparison, Difference, Evidence, Helper, Hint, Mismatch,
    Protocol,
};
pub use workspace::{
    is_on_site, slug, with_slashes, Address, Build, Builder, Built, Helpers, Io, Language, Log,
    Offer, Problem, Profile, Programs, Settings, Warning, Workspace,
};
