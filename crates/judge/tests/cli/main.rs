//! The tool and the problems, used as a user would: real processes, in scratch workspaces.

mod adding;
mod building;
mod bundle;
mod bundle_refusals;
mod bundle_verification;
mod bundle_wasm;
mod cases;
mod checkers;
mod comparison;
mod compatibility;
mod drafts;
mod file_io;
mod functions;
mod index;
mod interactive;
mod javascript;
mod languages;
mod listen;
mod listing;
mod names;
mod our_bundles;
mod practice;
mod problems;
mod programs;
mod readme;
mod references;
mod running;
mod script;
mod stopping;
mod stress;
mod support;
mod templates;
mod verdicts;
mod watch;
#[cfg(windows)]
mod windows;
