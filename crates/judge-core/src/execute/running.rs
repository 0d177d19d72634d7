//! One running program: what it prints, what it uses, and stopping it at a limit.

use std::time::{Duration, Instant};

use anyhow::{Context, Result};

use super::stderr::Stderr;
use super::{Limits, Reply, Run, Runner, Termination};
use crate::cancel::Cancel;
use crate::process::{
    Activity, CommandLine, Exit, Process, Resources, Sample, Status, Stream, Streams, Usage,
};

/// A longer gap between two samples means that the tool itself was suspended or preempted.
const LONGEST_TICK: Duration = Duration::from_millis(50);

/// The time until the next sample: 10 ms on average. It varies, since a fixed one falls into step with
/// a program that wakes on a timer, and then always finds that program awake.
fn next_tick() -> Duration {
    Duration::from_micros(fastrand::u64(5_000..15_000))
}

/// Dropping it ends the program.
pub(super) struct Running<'a> {
    process: Process<'a>,
    cancel: &'a Cancel,
    program: &'a CommandLine,
    limits: Limits,
    output: Output,
    usage: Usage,
    /// Time spent asleep or blocked. Time spent waiting for a core is not the program's.
    asleep: Duration,
    last_sample: Instant,
}

/// What the caller knows of a running program. It is asked at each sample.
#[derive(Default)]
pub(super) struct ExternalState {
    /// How many bytes of output it has written to a file or to another program.
    pub(super) written: u64,
    /// Whether it waits for someone else, so that its sleep does not count.
    pub(super) is_kept_waiting: bool,
    /// Whether the rest of its run no longer matters.
    pub(super) must_stop: bool,
}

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

impl<'a> Running<'a> {
    pub(super) fn start(
        Runner { spawner, cancel, .. }: Runner<'a>,
        program: &'a CommandLine,
        streams: Streams,
        limits: &Limits,
    ) -> Result<Self> {
        // On a busy machine the system counts more CPU time than we do, so its limit is well past ours.
        let cpu_seconds = 2 * limits.time.as_secs() + 2;
        let resources = Resources { stack: limits.memory, cpu_seconds };
        Ok(Self {
            process: spawner
                .start(program, streams, resources)
                .with_context(|| cannot_run(program))?,
            cancel,
            program,
            limits: *limits,
            output: Output { stdout: Vec::new(), stderr: Stderr::keeping(limits.stderr) },
            usage: Usage::default(),
            asleep: Duration::ZERO,
            last_sample: Instant::now(),
        })
    }

    /// Waits until the program ends or goes over a limit.
    pub(super) fn finish(mut self, external: &dyn Fn(Activity) -> ExternalState) -> Result<Run> {
        let (mut known, mut is_too_slow) = (ExternalState::default(), false);
        let mut tick = next_tick();
        let exit = loop {
            self.cancel.check()?;
            if self.last_sample.elapsed() >= tick {
                // The sample comes first, so that any cause of its sleep is known by the time we ask.
                let sample = self.process.sample();
                known = external(sample.activity);
                is_too_slow = self.count(sample, known.is_kept_waiting);
                tick = next_tick();
            }
            let is_over = is_too_slow || known.must_stop || self.exceeded(known.written).is_some();
            let mut sink = |stream, bytes: &[u8]| self.output.push(stream, bytes);
            let exit = if is_over {
                self.process.stop(&mut sink).map(Some)
            } else {
                self.process.wait(tick, &mut sink)
            };
            if let Some(exit) = exit.with_context(|| cannot_run(self.program))? {
                break exit;
            }
        };
        Ok(self.into_run(exit, external(Activity::Running).written, is_too_slow))
    }

    /// Adds a sample to the totals, and tells whether the program is over the wall-clock cap.
    fn count(&mut self, sample: Sample, is_kept_waiting: bool) -> bool {
        self.usage = self.usage.max(sample.usage);
        if sample.activity != Activity::Running && !is_kept_waiting {
            self.asleep += self.last_sample.elapsed().min(LONGEST_TICK);
        }
        self.last_sample = Instant::now();
        self.usage.time + self.asleep > self.limits.wall_clock()
    }

    fn exceeded(&self, written_elsewhere: u64) -> Option<Termination> {
        if self.output.stdout.len() as u64 + written_elsewhere > self.limits.output {
            Some(Termination::OverOutput)
        } else if self.usage.memory > self.limits.memory {
            Some(Termination::OverMemory)
        } else {
            (self.usage.time > self.limits.time).then_some(Termination::OverTime)
        }
    }

    fn into_run(mut self, exit: Exit, written_elsewhere: u64, is_too_slow: bool) -> Run {
        self.usage = self.usage.max(exit.usage);
        let exceeded = self.exceeded(written_elsewhere);
        let stderr = self.program.with_users_path(&self.output.stderr.into_text());
        let has_failed = !matches!(exit.status, Status::Code(0));
        let termination = match (exceeded, exit.status) {
            (None | Some(Termination::OverTime), _)
                if has_failed && stderr.lines().any(reports_failed_allocation) =>
            {
                Termination::AllocationFailed
            }
            (Some(limit), _) => limit,
            _ if is_too_slow => Termination::OverWallClock,
            (_, Status::Code(code)) => Termination::Exit(code),
            (_, Status::Signal(signal)) => Termination::Signal(signal),
        };
        let (usage, stdout) = (self.usage, self.output.stdout);
        Run {
            termination,
            usage,
            stdout,
            stderr,
            reply: Reply::Plain,
            debug_prints: Vec::new(),
            missing_file: None,
            dialogue: None,
        }
    }
}

fn cannot_run(program: &CommandLine) -> String {
    format!("cannot run `{program}`")
}

/// Memory that the system refuses never becomes resident. The only sign of it is the error that
/// the Rust, C++, Python, Java or Node runtime prints.
fn reports_failed_allocation(line: &str) -> bool {
    let signs = [
        ("memory allocation of ", " bytes failed"),
        ("terminate called after throwing", "std::bad_alloc"),
        ("libc++abi: terminating", "std::bad_alloc"),
        ("MemoryError", ""),
        ("Exception in thread", "java.lang.OutOfMemoryError"),
        ("FATAL ERROR: ", "JavaScript heap out of memory"),
    ];
    signs.iter().any(|(start, words)| line.starts_with(start) && line.contains(words))
}
