//! The one runner: a program under limits, with nothing left of it afterwards.

mod capture;
mod family;
mod process;

use std::os::unix::process::ExitStatusExt;
use std::time::{Duration, Instant};
use std::{fmt, thread};

use anyhow::{ensure, Context, Result};

use crate::{Bytes, Data, Program};
use capture::Capture;
pub use process::stop_all;
use process::Process;

/// How often a running program's time and memory are looked at.
const TICK: Duration = Duration::from_millis(10);
const MB: u64 = 1 << 20;

/// What one run may use.
#[derive(Clone, Copy, Debug)]
pub struct Limits {
    /// CPU time, of the program and all that it starts.
    pub time: Duration,
    /// Resident memory in bytes. The stack may be as large.
    pub memory: u64,
    /// Bytes on stdout.
    pub output: u64,
    /// How many runs share a core. The wall-clock cap grows with it.
    pub crowding: u32,
}

impl Default for Limits {
    fn default() -> Self {
        Self { time: Duration::from_secs(2), memory: 512 * MB, output: 64 * MB, crowding: 1 }
    }
}

impl Limits {
    /// These limits, with those that are given in their place: seconds, MB and MB.
    pub fn with(
        mut self,
        time: Option<f64>,
        memory: Option<u64>,
        output: Option<u64>,
    ) -> Result<Self> {
        if let Some(seconds) = time {
            ensure!(
                (0.001..=600.0).contains(&seconds),
                "time-limit is in seconds, from 0.001 to 600, not {seconds}"
            );
            self.time = Duration::from_secs_f64(seconds);
        }
        for (name, given, limit) in
            [("memory-limit", memory, &mut self.memory), ("output-limit", output, &mut self.output)]
        {
            if let Some(size) = given {
                ensure!(
                    (1..=65_536).contains(&size),
                    "{name} is in MB, from 1 to 65536, not {size}"
                );
                *limit = size * MB;
            }
        }
        Ok(self)
    }

    /// Limits for a program that is trusted rather than judged, such as a checker or a reference.
    pub fn lenient(self) -> Self {
        Self {
            time: self.time.max(Duration::from_secs(2)) * 5,
            memory: self.memory.max(2048 * MB),
            ..self
        }
    }

    /// How long a program may sleep or wait.
    fn wall(&self) -> Duration {
        (2 * self.time + Duration::from_secs(1)) * self.crowding
    }
}

/// How a run ended.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Ending {
    /// By itself and within the limits, with this exit code.
    Exit(i32),
    /// By this signal.
    Signal(i32),
    /// Over the CPU time.
    OutOfTime,
    /// Over the wall-clock cap, but not over the CPU time.
    Idle,
    /// Over the memory limit.
    OutOfMemory,
    /// Unable to get memory that it asked for.
    RefusedMemory,
    /// Over the output limit.
    OutOfOutput,
}

impl fmt::Display for Ending {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        match *self {
            Self::Exit(code) => write!(formatter, "exit code {code}"),
            Self::Signal(signal) => match signal_hook::low_level::signal_name(signal) {
                Some(name) => write!(formatter, "killed by {name}"),
                None => write!(formatter, "killed by signal {signal}"),
            },
            Self::OutOfTime => formatter.write_str("over the time limit"),
            Self::Idle => formatter.write_str("over the wall-clock cap: it sleeps or waits"),
            Self::OutOfMemory => formatter.write_str("over the memory limit"),
            Self::RefusedMemory => {
                formatter.write_str("an allocation failed, under a memory limit")
            }
            Self::OutOfOutput => formatter.write_str("over the output limit"),
        }
    }
}

/// What a program did.
pub struct Run {
    /// How it ended.
    pub ending: Ending,
    /// Its CPU time.
    pub time: Duration,
    /// Its peak resident memory, in bytes.
    pub memory: u64,
    /// What it printed, up to the output limit.
    pub stdout: Bytes,
    /// The start and the end of its stderr.
    pub stderr: String,
}

/// CPU time and resident bytes.
#[derive(Clone, Copy, Default)]
struct Usage {
    time: Duration,
    memory: u64,
}

impl Usage {
    fn max(self, other: Self) -> Self {
        Self { time: self.time.max(other.time), memory: self.memory.max(other.memory) }
    }
}

/// Runs a program on an input. An error means that it could not be run, not that it failed.
pub fn run(program: &Program, input: &Data, limits: &Limits) -> Result<Run> {
    let (process, pipes) = Process::start(program.command(), input.open()?, limits)
        .with_context(|| format!("cannot run `{program}`"))?;
    let mut capture = Capture::new(pipes, limits.output);
    let started = Instant::now();
    let (mut used, mut next_look, mut nap) = (Usage::default(), TICK, Duration::ZERO);
    let idle = loop {
        if capture.is_open() {
            capture.read(TICK)?;
        } else {
            // Closed pipes nearly always mean an exit that is microseconds away.
            thread::sleep(nap);
            nap = (2 * nap + Duration::from_micros(10)).min(TICK);
        }
        if process.has_ended()? || capture.overflowed() {
            break false;
        }
        if started.elapsed() >= next_look {
            next_look = started.elapsed() + TICK;
            used = used.max(family::usage(process.id()));
            let over = used.time > limits.time || used.memory > limits.memory;
            if over || started.elapsed() > limits.wall() {
                break !over;
            }
        }
    };
    let inherited = process.inherited;
    let (status, mut counted) = process.finish()?;
    // A caller with a large heap can hide the program's peak behind its own. Then only the looks count.
    if inherited > limits.memory.min(8 * MB) && counted.memory < inherited + MB {
        counted.memory = 0;
    }
    let Usage { time, memory } = used.max(counted);
    let (stdout, stderr) = capture.finish()?;
    let ending = if stdout.len() as u64 > limits.output {
        Ending::OutOfOutput
    } else if memory > limits.memory {
        Ending::OutOfMemory
    } else if !status.success() && stderr.lines().any(tells_of_refused_memory) {
        Ending::RefusedMemory
    } else if time > limits.time {
        Ending::OutOfTime
    } else if idle {
        Ending::Idle
    } else {
        status.signal().map_or(Ending::Exit(status.code().unwrap_or(-1)), Ending::Signal)
    };
    Ok(Run { ending, time, memory, stdout, stderr })
}

/// A request that the system refuses outright never becomes resident, so only the last words of
/// the Rust, C++, Python or Java runtime tell of it.
fn tells_of_refused_memory(line: &str) -> bool {
    let signs = [
        ("memory allocation of ", " bytes failed"),
        ("terminate called after throwing", "std::bad_alloc"),
        ("libc++abi: terminating", "std::bad_alloc"),
        ("MemoryError", ""),
        ("Exception in thread", "java.lang.OutOfMemoryError"),
    ];
    signs.iter().any(|(start, words)| line.starts_with(start) && line.contains(words))
}
