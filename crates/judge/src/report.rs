//! A session's events as text: for a terminal, or as JSON.

mod dialogue;
mod diff;
pub(crate) mod excerpt;
mod hint;
mod json;
mod notice;
mod one_call;
mod one_test;
mod result;
mod screen;
mod standings;
mod terminal;
mod unwritten;

pub(crate) use dialogue::print_live;
pub(crate) use result::Describer;
use result::{next_step, total};
pub(crate) use screen::Screen;
pub(crate) use terminal::{Results, Terminal};

#[cfg(test)]
mod tests;
