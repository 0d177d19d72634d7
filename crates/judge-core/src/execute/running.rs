//! One running program: what it prints, what it uses, and stopping it at a limit.

use std::time::{Duration, Instant};

use anyhow::{Context, Result};

use super::stderr::Stderr;
use super::{Limits, Reply, Run, Runner, Termination};
use crate::process::{Activity, CommandLine, Resources, Status, Stream, Streams, Usage};

/// A longer gap between two samples means that the tool itself was suspended or preempted.
const LONGEST_TICK: Duration = Duration::from_millis(50);

/// The time until the next sample: 10 ms on average. It varies, since a fixed one falls into step with
/// a program that wakes on a timer, and then always finds that program awake.
fn next_tick() -> Duration {
    Duration::from_micros(fastrand::u64(5_000..15_000))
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

impl Runner<'_> {
    /// Runs a program until it ends or goes over a limit.
    pub(super) fn supervise(
        self,
        program: &CommandLine,
        streams: Streams,
        limits: &Limits,
        external: &dyn Fn(Activity) -> ExternalState,
    ) -> Result<Run> {
        let cannot_run = || format!("cannot run `{program}`");
        // On a busy machine the system counts more CPU time than we do, so its limit is well past ours.
        let cpu_seconds = 2 * limits.time.as_secs() + 2;
        let resources = Resources { stack: limits.memory, cpu_seconds };
        let mut process =
            self.spawner.start(program, streams, resources).with_context(cannot_run)?;
        let (mut stdout, mut stderr) = (Vec::new(), Stderr::keeping(limits.stderr));
        let (mut usage, mut known) = (Usage::default(), ExternalState::default());
        // Time spent waiting for a core is not the program's, so only sleep adds to its CPU time.
        let (mut asleep, mut is_too_slow) = (Duration::ZERO, false);
        let (mut last_sample, mut tick) = (Instant::now(), next_tick());
        let exit = loop {
            self.cancel.check()?;
            if last_sample.elapsed() >= tick {
                // The sample comes first, so that any cause of its sleep is known by the time we ask.
                let sample = process.sample();
                known = external(sample.activity);
                usage = usage.max(sample.usage);
                if sample.activity != Activity::Running && !known.is_kept_waiting {
                    asleep += last_sample.elapsed().min(LONGEST_TICK);
                }
                is_too_slow = usage.time + asleep > limits.wall_clock();
                (last_sample, tick) = (Instant::now(), next_tick());
            }
            let written = stdout.len() as u64 + known.written;
            let mut sink = |stream, bytes: &[u8]| match stream {
                Stream::Stdout => stdout.extend_from_slice(bytes),
                Stream::Stderr => stderr.push(bytes),
            };
            if is_too_slow || known.must_stop || exceeded(limits, usage, written).is_some() {
                break process.stop(&mut sink).with_context(cannot_run)?;
            }
            if let Some(exit) = process.wait(tick, &mut sink).with_context(cannot_run)? {
                break exit;
            }
        };
        let usage = usage.max(exit.usage);
        let written = stdout.len() as u64 + external(Activity::Running).written;
        let stderr = program.with_users_path(&stderr.into_text());
        let has_failed = !matches!(exit.status, Status::Code(0));
        let termination = match (exceeded(limits, usage, written), exit.status) {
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
        Ok(Run {
            termination,
            usage,
            stdout,
            stderr,
            reply: Reply::Plain,
            debug_prints: Vec::new(),
            missing_file: None,
            dialogue: None,
        })
    }
}

/// The limit that a program is over, if any, when it has `written` this many bytes of output.
fn exceeded(limits: &Limits, usage: Usage, written: u64) -> Option<Termination> {
    if written > limits.output {
        Some(Termination::OverOutput)
    } else if usage.memory > limits.memory {
        Some(Termination::OverMemory)
    } else {
        (usage.time > limits.time).then_some(Termination::OverTime)
    }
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
