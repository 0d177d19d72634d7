//! A session's events as text: for a terminal, or as JSON.

mod diff;
mod excerpt;
mod hint;
mod json;
mod notice;
mod result;
mod screen;
mod terminal;

pub(crate) use json::Json;
pub(crate) use notice::unused_file;
use result::total;
pub(crate) use result::{ending, Describer};
pub(crate) use screen::Screen;
pub(crate) use terminal::{Results, Terminal};
