//! The user's files, clock, terminal, desktop and signals.

pub(crate) mod atomic;
pub(crate) mod clock;
pub(crate) mod console;
pub(crate) mod desktop;
pub(crate) mod interrupt;
