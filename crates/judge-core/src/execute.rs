//! Running a program on a case, under limits: on its standard streams, in files, or in a dialogue.

mod attached;
mod dialogue;
mod files;
mod interactive;
mod limits;
mod reply;
mod running;
mod stderr;

use std::fmt;
use std::path::Path;

use anyhow::Result;

use crate::cancel::Cancel;
use crate::cases::Data;
use crate::process::{signal_name, CommandLine, Spawner, Streams, Usage};
pub use dialogue::{Dialogue, Listener, Speaker};
pub(crate) use files::ensure_room;
pub use files::Files;
use files::Folder;
pub(crate) use interactive::{Exchange, Interaction};
pub use limits::{Limits, Overrides};
pub use reply::{Form, Reply};
use running::ExternalState;
pub use stderr::PANIC_MARK;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Termination {
    /// By itself and within the limits, with this exit code.
    Exit(i32),
    /// By this signal, or by this exception on Windows.
    Signal(i32),
    OverTime,
    /// Over the wall-clock cap, but not over the CPU time.
    OverWallClock,
    OverMemory,
    /// Unable to get memory that it asked for.
    AllocationFailed,
    OverOutput,
}

impl fmt::Display for Termination {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(match *self {
            Self::Exit(code) => return write!(formatter, "exit code {code}"),
            Self::Signal(signal) => return write!(formatter, "killed by {}", signal_name(signal)),
            Self::OverTime => "over the time limit",
            Self::OverWallClock => "over the wall-clock cap: it sleeps or waits",
            Self::OverMemory => "over the memory limit",
            Self::AllocationFailed => "an allocation failed, under a memory limit",
            Self::OverOutput => "over the output limit",
        })
    }
}

pub struct Run {
    pub termination: Termination,
    pub usage: Usage,
    /// Its output, up to a little past the output limit.
    pub stdout: Vec<u8>,
    /// The start and the end of its stderr, and the first panic in it.
    pub stderr: String,
    /// Whether that output is a function's answer, and in which form.
    pub reply: Reply,
    /// What it printed beside a function's answer or an output file. It is not in `stdout`.
    pub debug_prints: Vec<u8>,
    /// The name of the output file, if it did not write that.
    pub missing_file: Option<String>,
    /// What it and its interactor wrote to each other.
    pub dialogue: Option<Dialogue>,
}

/// Runs programs, until it is cancelled.
#[derive(Clone, Copy)]
pub struct Runner<'a> {
    pub spawner: &'a Spawner,
    /// Stops the programs when it is set.
    pub cancel: &'a Cancel,
    /// The folder for the programs' temporary folders.
    pub scratch: &'a Path,
}

impl Runner<'_> {
    /// Runs a program on an input. An error means that it could not be run, not that it failed.
    pub(crate) fn run(
        self,
        program: &CommandLine,
        files: &Files,
        input: &Data,
        limits: &Limits,
    ) -> Result<Run> {
        let folder = Folder::new(files, self.scratch)?;
        let streams = Streams { stdin: folder.provide(input)?, stdout: None, stderr: None };
        let external = |_| ExternalState { written: folder.written(), ..ExternalState::default() };
        let mut run = self.supervise(&folder.command(program), streams, limits, &external)?;
        folder.collect(&mut run, limits)?;
        Ok(run)
    }
}
