//! What practice adds to judging: a problem's task, its editorial, and the user's progress.

pub(crate) mod attempt;
pub(crate) mod editorial;
mod progress;
pub(crate) mod task;

pub(crate) use progress::{Effort, Progress};
