//! One module a command: arguments in, a plan out. No command imports another.

pub(crate) mod add;
pub(crate) mod bundle;
pub(crate) mod check;
pub(crate) mod exam;
pub(crate) mod init;
pub(crate) mod list;
pub(crate) mod listen;
pub(crate) mod new;
pub(crate) mod practice;
pub(crate) mod rename;
pub(crate) mod run;
pub(crate) mod show;
pub(crate) mod stress;
pub(crate) mod watch;
