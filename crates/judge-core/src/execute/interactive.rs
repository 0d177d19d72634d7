//! A solution and an interactor that talk to each other. The tool relays and records each line.

use std::fs::File;
use std::io::{self, PipeReader, PipeWriter, Write};
use std::sync::{Mutex, MutexGuard};
use std::thread;
use std::time::{Duration, Instant};

use anyhow::Result;

use super::running::ExternalState;
use super::{Dialogue, Limits, Listener, Run, Runner, Speaker, Termination};
use crate::process::{
    duplicate, is_reader_behind, pipe, read_pipe, Activity, CommandLine, Streams,
};

/// An interactor waits for more input once it is seen reading in this many samples in a row.
const READING_SAMPLES: u32 = 2;
/// The number of samples where the system does not say why a process sleeps: about a second.
const ASLEEP_SAMPLES: u32 = 100;

/// The programs and the limits of one dialogue.
pub(crate) struct Interaction<'a> {
    pub(crate) solution: &'a CommandLine,
    pub(crate) interactor: &'a CommandLine,
    /// The solution's limits. The interactor gets lenient ones.
    pub(crate) limits: Limits,
    /// Whether this exit of the interactor means AC.
    pub(crate) accepts: &'a (dyn Fn(&Run) -> bool + Sync),
    /// With a listener, the solution writes to the tool's stderr.
    pub(crate) listener: Option<Listener<'a>>,
}

/// How a dialogue went.
pub(crate) struct Exchange {
    /// The solution's run, which includes the dialogue.
    pub(crate) solution: Run,
    /// `None` if it was stopped with a solution that went over a limit.
    pub(crate) interactor: Result<Option<Run>>,
    /// Whether the interactor was shown the end of the solution's output before it ended.
    pub(crate) has_seen_the_end: bool,
}

/// What the threads of one dialogue share. The arrays are indexed by [`Speaker`].
struct State {
    dialogue: Dialogue,
    written: [u64; 2],
    /// Whether that side's relay holds bytes that it has not passed on yet.
    is_relaying: [bool; 2],
    has_ended: [bool; 2],
    has_closed_output: [bool; 2],
    /// Whether the solution was sent anything since it was last sampled.
    has_answered: bool,
    /// When the interactor last wrote.
    silent_since: Instant,
    interactor: Activity,
    /// In how many samples in a row the interactor has slept, with nothing on its way to it.
    idle_samples: u32,
    must_stop: bool,
}

const SOLUTION: usize = Speaker::Solution as usize;
const INTERACTOR: usize = Speaker::Interactor as usize;

impl State {
    /// Whether the interactor has dealt with all that the solution wrote, and waits for more.
    fn is_interactor_idle(&self) -> bool {
        let is_reading = self.interactor == Activity::Reading;
        self.idle_samples >= if is_reading { READING_SAMPLES } else { ASLEEP_SAMPLES }
    }
}

struct Shared(Mutex<State>);

impl Shared {
    fn lock(&self) -> MutexGuard<'_, State> {
        self.0.lock().unwrap()
    }

    /// Notes the solution's end. After a failure, the interactor first gets to judge the lines that it
    /// has been sent, so that the verdict does not depend on which process is faster. Returns whether
    /// the interactor is still there to see the end of the output.
    fn end_solution(&self, termination: Option<Termination>) -> bool {
        let mut state = self.lock();
        (state.has_ended[SOLUTION], state.idle_samples) = (true, 0);
        let has_failed = termination.is_some_and(|own| own != Termination::Exit(0));
        while has_failed && !state.has_ended[INTERACTOR] && !state.is_interactor_idle() {
            drop(state);
            thread::sleep(Duration::from_millis(1));
            state = self.lock();
        }
        state.must_stop |=
            !matches!(termination, Some(Termination::Exit(_) | Termination::Signal(_)));
        !state.has_ended[INTERACTOR]
    }

    /// Notes the interactor's end. Returns false if it had been told to stop.
    fn end_interactor(&self, has_accepted: bool) -> bool {
        let mut state = self.lock();
        let was_stopped = state.must_stop;
        state.has_ended[INTERACTOR] = true;
        state.must_stop |= !has_accepted;
        !was_stopped
    }
}

impl Interaction<'_> {
    pub(crate) fn run(&self, runner: Runner) -> Result<Exchange> {
        let shared = Shared(Mutex::new(State {
            dialogue: Dialogue::keeping(self.limits.stderr),
            written: [0; 2],
            is_relaying: [false; 2],
            has_ended: [false; 2],
            has_closed_output: [false; 2],
            has_answered: false,
            silent_since: Instant::now(),
            interactor: Activity::Running,
            idle_samples: 0,
            must_stop: false,
        }));
        let [to_solution, from_solution, to_interactor, from_interactor] =
            [pipe()?, pipe()?, pipe()?, pipe()?];
        let (solution, interactor, has_seen_the_end) = thread::scope(|scope| {
            let shared = &shared;
            let outputs = [&from_solution.0, &from_interactor.0];
            scope.spawn(move || {
                self.relay(Speaker::Solution, outputs[SOLUTION], to_interactor.1, shared)
            });
            scope.spawn(move || {
                self.relay(Speaker::Interactor, outputs[INTERACTOR], to_solution.1, shared)
            });
            let interactor = scope.spawn(move || {
                let run = self.run_interactor(
                    runner,
                    (to_interactor.0, from_interactor.1),
                    outputs,
                    shared,
                );
                let is_own_end = shared.end_interactor(run.as_ref().is_ok_and(self.accepts));
                run.map(|run| is_own_end.then_some(run))
            });
            // We hold the solution's output open too, so we decide when the interactor sees its end.
            let solution =
                self.run_solution(runner, (to_solution.0, &from_solution.1), outputs, shared);
            let has_seen_the_end =
                shared.end_solution(solution.as_ref().ok().map(|run| run.termination));
            drop(from_solution.1);
            let interactor =
                interactor.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic));
            (solution, interactor, has_seen_the_end)
        });
        let mut solution = solution?;
        let State { mut dialogue, .. } = shared.0.into_inner().unwrap();
        dialogue.is_deadlocked &= solution.termination == Termination::OverWallClock;
        solution.dialogue = Some(dialogue);
        Ok(Exchange { solution, interactor, has_seen_the_end })
    }

    /// `outputs` are the pipes that the relays read.
    fn run_solution(
        &self,
        runner: Runner,
        (stdin, stdout): (PipeReader, &PipeWriter),
        outputs: [&PipeReader; 2],
        shared: &Shared,
    ) -> Result<Run> {
        let stderr = self.listener.map(|_| duplicate(io::stderr())).transpose()?;
        let external = |activity| {
            let is_unread = outputs.into_iter().any(is_reader_behind);
            let mut state = shared.lock();
            // A relay may be late, and an interactor may pause before it answers. Both get as long as
            // the interactor's own time limit.
            let is_in_transit = is_unread || state.is_relaying.contains(&true);
            let may_be_pausing = state.interactor == Activity::Pausing
                || state.interactor == Activity::Asleep && state.dialogue.awaits_interactor();
            let is_late = (is_in_transit || may_be_pausing)
                && state.silent_since.elapsed() < self.limits.lenient().time;
            let can_wait = !state.has_closed_output[INTERACTOR] && activity != Activity::Pausing;
            let is_busy = state.interactor == Activity::Running && !state.has_ended[INTERACTOR];
            let has_answered = std::mem::take(&mut state.has_answered);
            if activity != Activity::Running {
                state.dialogue.is_deadlocked = can_wait;
            }
            ExternalState {
                written: state.written[SOLUTION],
                is_kept_waiting: can_wait && (has_answered || is_late || is_busy),
                must_stop: state.must_stop,
            }
        };
        let streams = streams(stdin, duplicate(stdout)?, stderr)?;
        runner.supervise(self.solution, streams, &self.limits, &external)
    }

    fn run_interactor(
        &self,
        runner: Runner,
        (stdin, stdout): (PipeReader, PipeWriter),
        outputs: [&PipeReader; 2],
        shared: &Shared,
    ) -> Result<Run> {
        let external = |activity| {
            let is_unread = is_reader_behind(outputs[SOLUTION]);
            let mut state = shared.lock();
            let is_idle = matches!(activity, Activity::Reading | Activity::Asleep)
                && !is_unread
                && !state.is_relaying[SOLUTION];
            state.idle_samples = if is_idle { state.idle_samples + 1 } else { 0 };
            state.interactor = activity;
            ExternalState {
                written: state.written[INTERACTOR],
                is_kept_waiting: !state.has_ended[SOLUTION],
                must_stop: state.must_stop,
            }
        };
        let streams = streams(stdin, duplicate(stdout)?, None)?;
        runner.supervise(self.interactor, streams, &self.limits.lenient(), &external)
    }

    /// Passes on what one side writes. Once the other has ended it is only read, so that nobody is
    /// killed by a broken pipe.
    fn relay(&self, speaker: Speaker, from: &PipeReader, mut to: PipeWriter, shared: &Shared) {
        let (mut buffer, side) = (vec![0; 64 << 10], speaker as usize);
        let mut next_poll = Instant::now();
        loop {
            if cfg!(unix) && Instant::now() >= next_poll {
                next_poll = poll_briefly(from);
            }
            let bytes = read_pipe(from, &mut buffer);
            let mut state = shared.lock();
            if bytes.is_empty() {
                return state.has_closed_output[side] = true;
            }
            state.written[side] += bytes.len() as u64;
            state.is_relaying[side] = true;
            state.dialogue.push(speaker, bytes);
            drop(state);
            if let Some(listener) = self.listener {
                listener(speaker, bytes);
            }
            let _ = to.write_all(bytes);
            let mut state = shared.lock();
            state.is_relaying[side] = false;
            match speaker {
                Speaker::Solution => state.idle_samples = 0,
                Speaker::Interactor => {
                    (state.has_answered, state.silent_since) = (true, Instant::now())
                }
            }
        }
    }
}

/// Waits about 100 µs for bytes without sleeping, since the next line comes sooner than a thread can
/// wake up. Returns when to do so again: if we were preempted, the machine is too busy for it.
fn poll_briefly(pipe: &PipeReader) -> Instant {
    let start = Instant::now();
    for _ in (0..100).take_while(|_| !is_reader_behind(pipe)) {
        thread::yield_now();
        if start.elapsed() > Duration::from_millis(1) {
            return start + 10 * start.elapsed();
        }
    }
    start
}

fn streams(stdin: PipeReader, stdout: File, stderr: Option<File>) -> io::Result<Streams> {
    Ok(Streams { stdin: duplicate(stdin)?, stdout: Some(stdout), stderr })
}
