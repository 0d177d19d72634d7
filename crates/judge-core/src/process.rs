//! Starting, measuring and stopping processes. Nothing here knows a limit's meaning or a verdict.
//!
//! A system provides [`Spawner`], `Process`, a few calls on pipes, `terminate`,
//! [`signal_name`] and the syntax of a command. The rest is portable.

#[cfg(any(windows, test))]
mod cmd;
mod command_line;
#[cfg(unix)]
mod shell;
pub mod tool;
#[cfg(unix)]
mod unix;
#[cfg(windows)]
mod windows;

use std::fs::File;
use std::time::Duration;

use judge_io::protocol;
use serde::{Deserialize, Serialize};

pub use command_line::CommandLine;
use system::terminate;
pub(crate) use system::{duplicate, is_reader_behind, pipe, read_pipe};
pub use system::{serve_if_launcher, signal_name, Spawner};
#[cfg(windows)]
use {cmd as syntax, windows as system};
#[cfg(unix)]
use {shell as syntax, unix as system};

/// No program inherits these from the tool. Printing a backtrace takes tens of megabytes.
const HIDDEN_VARIABLES: [&str; 3] = ["RUST_BACKTRACE", "RUST_LIB_BACKTRACE", protocol::CALL];

/// What a program, with all that it started, has used.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub struct Usage {
    /// CPU time.
    pub time: Duration,
    /// Resident memory, in bytes.
    pub memory: u64,
}

impl Usage {
    pub fn max(self, other: Self) -> Self {
        Self { time: self.time.max(other.time), memory: self.memory.max(other.memory) }
    }
}

/// A running program at one moment.
pub(crate) struct Sample {
    pub(crate) usage: Usage,
    pub(crate) activity: Activity,
}

/// What a program is doing. Only Linux tells why a program sleeps.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[cfg_attr(not(target_os = "linux"), allow(dead_code))]
pub(crate) enum Activity {
    /// All its threads sleep, and we cannot tell why.
    Asleep,
    /// All its threads sleep, one of them on a timer.
    Pausing,
    /// All its threads sleep, one of them in a read of stdin.
    Reading,
    /// A thread runs or waits for a core. This is also a program that has not started yet or has ended.
    Running,
}

/// A program's standard streams. An output that is not given is read by the tool.
pub(crate) struct Streams {
    pub(crate) stdin: File,
    pub(crate) stdout: Option<File>,
    pub(crate) stderr: Option<File>,
}

/// What the system sets aside for a program.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub(crate) struct Resources {
    /// The size of its stack, in bytes.
    pub(crate) stack: u64,
    /// The CPU time after which the system ends it, in case nobody else does.
    pub(crate) cpu_seconds: u64,
}

/// The system's account of a program that has ended.
#[derive(Serialize, Deserialize)]
pub(crate) struct Exit {
    pub(crate) status: Status,
    pub(crate) usage: Usage,
}

#[derive(Serialize, Deserialize)]
pub(crate) enum Status {
    Code(i32),
    /// A signal, or an exception on Windows.
    Signal(i32),
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Stream {
    Stdout,
    Stderr,
}

/// Takes what a process prints.
pub(crate) type Sink<'a> = &'a mut dyn FnMut(Stream, &[u8]);
