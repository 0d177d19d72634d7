//! The user's files, terminal, desktop and signals.

pub(crate) mod atomic;
pub(crate) mod console;
pub(crate) mod desktop;
pub(crate) mod interrupt;
