//! The tool and the problems, used as a user would: real processes, in scratch workspaces.

mod bundle;
mod bundle_traps;
mod cases;
mod comparison;
mod javascript;
mod problems;
mod script;
mod stress;
mod support;
mod verdicts;
