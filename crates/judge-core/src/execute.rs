//! How a program meets a case: the input on stdin, the output from stdout, under limits.

mod limits;
mod stderr;

use std::fmt;
use std::time::{Duration, Instant};

use anyhow::{Context, Result};

use crate::process::{signal_name, Resources, Status, Stream};
use crate::{Cancel, CommandLine, Data, Spawner, Usage};
pub use limits::{Limits, Overrides};
use stderr::Stderr;
pub use stderr::PANIC_MARK;

/// How often a running program is sampled.
const TICK: Duration = Duration::from_millis(10);
/// A longer gap between two samples means that the judge itself was stopped or had no core.
const LONGEST_TICK: Duration = Duration::from_millis(50);

/// With this variable set, judge-io answers in JSON, on a line that starts with the mark.
const ROW_VARIABLE: &str = "JUDGE_ROW";
const ANSWER_MARK: u8 = 0x1e;

/// How a run ended.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Termination {
    /// By itself and within the limits, with this exit code.
    Exit(i32),
    /// By this signal.
    Signal(i32),
    /// Over the CPU time.
    OverTime,
    /// Over the wall-clock cap, but not over the CPU time.
    OverWallClock,
    /// Over the memory limit.
    OverMemory,
    /// Unable to get memory that it asked for.
    AllocationFailed,
    /// Over the output limit.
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

/// What a program did.
pub struct Run {
    /// How it ended.
    pub termination: Termination,
    /// Its CPU time and peak memory.
    pub usage: Usage,
    /// What it printed, up to a little past the output limit.
    pub stdout: Vec<u8>,
    /// The start and the end of its stderr, and the first panic in it.
    pub stderr: String,
    /// What a function printed beside its answer. It is not in `stdout`.
    pub debug_prints: Vec<u8>,
}

/// Runs programs, until it is cancelled.
#[derive(Clone, Copy)]
pub struct Runner<'a> {
    /// Starts them.
    pub spawner: &'a Spawner,
    /// Stops them.
    pub cancel: &'a Cancel,
}

impl Runner<'_> {
    /// Runs a program on an input. An error means that it could not be run, not that it failed.
    pub fn run(self, program: &CommandLine, input: &Data, limits: &Limits) -> Result<Run> {
        execute(self.spawner, program, input, limits, self.cancel)
    }

    /// As [`run`](Self::run), for a function's answer in JSON. If the program uses judge-io, its
    /// answer is told apart from all else that it prints.
    pub fn call(self, program: &CommandLine, input: &Data, limits: &Limits) -> Result<Run> {
        let mut run = self.run(&program.clone().env(ROW_VARIABLE, "1"), input, limits)?;
        match memchr::memrchr(ANSWER_MARK, &run.stdout) {
            Some(mark) => {
                let line = memchr::memchr(b'\n', &run.stdout[mark..]);
                let end = line.map_or(run.stdout.len(), |line| mark + line + 1);
                let answer = run.stdout.drain(mark..end).skip(1).collect();
                run.debug_prints = std::mem::replace(&mut run.stdout, answer);
            }
            None if run.termination != Termination::Exit(0) => {
                run.debug_prints = std::mem::take(&mut run.stdout);
            }
            None => {}
        }
        Ok(run)
    }
}

fn execute(
    spawner: &Spawner,
    program: &CommandLine,
    input: &Data,
    limits: &Limits,
    cancel: &Cancel,
) -> Result<Run> {
    let cannot_run = || format!("cannot run `{program}`");
    let resources = Resources { stack: limits.memory, cpu_seconds: limits.time.as_secs() + 2 };
    let mut process = spawner.start(program, input.open()?, resources).with_context(cannot_run)?;
    let (mut output, mut meter) = (Output::default(), Meter::start());
    let exit = loop {
        cancel.check()?;
        if meter.last_sample.elapsed() >= TICK {
            meter.add(process.sample());
        }
        let is_over = exceeded(limits, meter.usage, &output).is_some() || meter.is_too_slow(limits);
        let mut sink = |stream, bytes: &[u8]| output.push(stream, bytes);
        if is_over {
            break process.stop(&mut sink).with_context(cannot_run)?;
        }
        if let Some(exit) = process.wait(TICK, &mut sink).with_context(cannot_run)? {
            break exit;
        }
    };
    let usage = meter.usage.max(exit.usage);
    let exceeded = exceeded(limits, usage, &output);
    let stderr = output.stderr.into_text();
    let has_failed = !matches!(exit.status, Status::Code(0));
    let termination = match (exceeded, exit.status) {
        (None | Some(Termination::OverTime), _)
            if has_failed && stderr.lines().any(reports_failed_allocation) =>
        {
            Termination::AllocationFailed
        }
        (Some(limit), _) => limit,
        _ if meter.is_too_slow(limits) => Termination::OverWallClock,
        (_, Status::Code(code)) => Termination::Exit(code),
        (_, Status::Signal(signal)) => Termination::Signal(signal),
    };
    Ok(Run { termination, usage, stdout: output.stdout, stderr, debug_prints: Vec::new() })
}

#[derive(Default)]
struct Output {
    stdout: Vec<u8>,
    stderr: Stderr,
}

impl Output {
    fn push(&mut self, stream: Stream, bytes: &[u8]) {
        match stream {
            Stream::Stdout => self.stdout.extend_from_slice(bytes),
            Stream::Stderr => self.stderr.push(bytes),
        }
    }
}

/// What the samples of a running program add up to.
struct Meter {
    usage: Usage,
    /// Time spent asleep or blocked. Time spent waiting for a core is not the program's.
    asleep: Duration,
    last_sample: Instant,
}

impl Meter {
    fn start() -> Self {
        Self { usage: Usage::default(), asleep: Duration::ZERO, last_sample: Instant::now() }
    }

    fn add(&mut self, sample: crate::process::Sample) {
        self.usage = self.usage.max(sample.usage);
        if !sample.is_runnable {
            self.asleep += self.last_sample.elapsed().min(LONGEST_TICK);
        }
        self.last_sample = Instant::now();
    }

    fn is_too_slow(&self, limits: &Limits) -> bool {
        self.usage.time + self.asleep > limits.wall_clock()
    }
}

fn exceeded(limits: &Limits, usage: Usage, output: &Output) -> Option<Termination> {
    if output.stdout.len() as u64 > limits.output {
        Some(Termination::OverOutput)
    } else if usage.memory > limits.memory {
        Some(Termination::OverMemory)
    } else {
        (usage.time > limits.time).then_some(Termination::OverTime)
    }
}

/// Memory that the system refuses never becomes resident. The only sign of it is the error that
/// the Rust, C++, Python or Java runtime prints.
fn reports_failed_allocation(line: &str) -> bool {
    let signs = [
        ("memory allocation of ", " bytes failed"),
        ("terminate called after throwing", "std::bad_alloc"),
        ("libc++abi: terminating", "std::bad_alloc"),
        ("MemoryError", ""),
        ("Exception in thread", "java.lang.OutOfMemoryError"),
    ];
    signs.iter().any(|(start, words)| line.starts_with(start) && line.contains(words))
}
