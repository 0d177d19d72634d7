//! A session's events as text: for a terminal, or as JSON.

mod diff;
mod excerpt;
mod hint;
mod json;
mod result;
mod terminal;

pub(crate) use json::Json;
pub(crate) use result::{counterexample, describe};
pub(crate) use terminal::{unused_file, Results, Terminal};
