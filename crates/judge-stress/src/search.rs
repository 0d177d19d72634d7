//! Random rounds until one fails, then shrinking.

use std::collections::{HashMap, HashSet};
use std::ops::ControlFlow::{Break, Continue};
use std::path::PathBuf;
use std::sync::Mutex;
use std::time::{Duration, Instant};

use anyhow::{anyhow, Context, Result};
use judge_core::cancel::Cancel;
use judge_core::cases::Data;
use judge_core::execute::Runner;
use judge_core::harness::{self, Example, Message, Progress, Reply, SkipReason, StressOptions};
use judge_core::judge::Judge;
use judge_core::outcome::{Outcome, Reference, Verdict};
use judge_core::parallel::in_order;
use judge_core::process::{CommandLine, Spawner};
use judge_core::validate::Broken;

use crate::round::Round;
use crate::watchdog::{on, Unwritten, Watchdog};
use crate::{terminated, File, Kind};

/// Shrinking stops after this many runs, this many that hit a limit and so were slow, or this much
/// generated input. Counts rather than a clock, so that a seed always gives the same result.
const MOST_RUNS: usize = 5000;
const MOST_SLOW_RUNS: usize = 20;
const MOST_BYTES: usize = 10_000_000;

/// The inputs of this many rounds are kept, so that a repeat is not run again.
const MOST_REMEMBERED: usize = 1000;

/// An input, and how the program did on it.
#[derive(Clone)]
struct Trial {
    /// The input as the generator gave it.
    generated: String,
    example: Example,
    verdict: Verdict,
    time: Duration,
}

pub(crate) struct Searcher<'a> {
    file: &'a File,
    judge: Judge,
    options: StressOptions,
    send: fn(Message),
    spawner: Spawner,
    /// The tool points `TMPDIR` at a folder that it removes.
    scratch: PathBuf,
    watchdog: Watchdog,
}

impl<'a> Searcher<'a> {
    pub(crate) fn new(
        file: &'a File,
        judge: Judge,
        options: StressOptions,
        send: fn(Message),
    ) -> Self {
        let watchdog = Watchdog::start(judge.limits.lenient().time, send);
        let spawner = Spawner::new(harness::ARGUMENTS);
        Self { file, judge, options, send, spawner, scratch: std::env::temp_dir(), watchdog }
    }

    /// Rounds run in parallel, but the failure that counts is that of the earliest.
    pub(crate) fn run(&self) -> Result<Reply> {
        let (started, mut reported) = (Instant::now(), Instant::now());
        let (stop, passed) = (Cancel::default(), Mutex::new(HashSet::new()));
        // A round gives no trial if its input has passed before.
        let play = |round| -> Result<Option<Trial>> {
            let input = match self.watchdog.call("the generator", "", || self.round(round).input())
            {
                Err(error) if error.is::<Unwritten>() => return Err(SkipReason::Generator.into()),
                input => input?,
            };
            if round > 0 && passed.lock().unwrap().contains(&input) {
                return Ok(None);
            }
            let trial = self.trial(&input, &stop)?;
            if trial.verdict == Verdict::Accepted && round < MOST_REMEMBERED {
                passed.lock().unwrap().insert(input);
            }
            Ok(Some(trial))
        };
        let (mut rounds, mut slowest) = (0, None::<Trial>);
        let failure =
            in_order(self.options.jobs, self.options.rounds, play, |round, trial| match trial {
                Ok(trial)
                    if trial.as_ref().is_none_or(|trial| trial.verdict == Verdict::Accepted) =>
                {
                    rounds = round + 1;
                    slowest =
                        slowest.take().into_iter().chain(trial).max_by_key(|trial| trial.time);
                    if reported.elapsed() > Duration::from_millis(100) {
                        reported = Instant::now();
                        (self.send)(Message::Progress(Progress::Rounds(rounds)));
                    }
                    if started.elapsed() < self.options.time {
                        Continue(())
                    } else {
                        Break(None)
                    }
                }
                _ => {
                    stop.cancel();
                    Break(trial.transpose())
                }
            });
        match failure.flatten().transpose()? {
            None => {
                Ok(Reply::Passed { rounds, slowest: slowest.context("no round was run")?.example })
            }
            Some(Trial { verdict: verdict @ Verdict::NotJudged, example, .. }) => {
                Ok(Reply::Failed { smallest: example.clone(), first: example, verdict })
            }
            Some(found) => {
                (self.send)(Message::Progress(Progress::Shrinking(rounds + 1)));
                let smallest = self.shrink(rounds, &found)?;
                Ok(Reply::Failed { smallest, first: found.example, verdict: found.verdict })
            }
        }
    }

    fn round(&self, number: usize) -> Round {
        Round::new(self.file.generate, self.options.seed, number)
    }

    fn trial(&self, generated: &str, cancel: &Cancel) -> Result<Trial> {
        let runner = Runner { spawner: &self.spawner, cancel, scratch: &self.scratch };
        let convert = || self.file.input_for(&self.judge, generated);
        let input = self.watchdog.call("the input's judge format", generated, convert)??;
        let (answer, reference) = self.answer(generated, &input, runner)?;
        let example =
            Example { input, answer, reference, is_row: self.file.gives_rows(&self.judge) };
        match self.judge.judge(&example.case(), runner) {
            // An input that breaks the checker is worth keeping.
            Outcome::NotJudged(error) if !error.is::<Broken>() => Err(error),
            outcome => Ok(Trial {
                generated: generated.into(),
                example,
                verdict: outcome.verdict(),
                time: outcome.usage().unwrap_or_default().time,
            }),
        }
    }

    /// The answer of `--against`, of the brute force, or of the main solution in its place. `input` is
    /// the `generated` one in the program's notation.
    fn answer(
        &self,
        generated: &str,
        input: &str,
        runner: Runner,
    ) -> Result<(Option<String>, Option<Reference>)> {
        let is_row = self.file.gives_rows(&self.judge);
        let run = |program: &CommandLine, reference: Reference| {
            let output = self.judge.answer(program, &Data::Text(input.into()), is_row, runner);
            let output =
                output.map_err(|error| anyhow!("the reference failed: {error:#}{}", on(input)));
            Ok((Some(String::from_utf8(output?)?), Some(reference)))
        };
        if let (Some(program), false) = (&self.options.against, self.judge.is_interactive()) {
            let is_ours = program.is_ours;
            return run(program, if is_ours { Reference::CargoBuild } else { Reference::Against });
        }
        if let Some(brute_force) = self.file.brute_force {
            let solve = || match self.file.kind {
                Kind::Function { answer, .. } if !is_row => answer(generated),
                _ => Some(terminated(brute_force(generated))),
            };
            match self.watchdog.call("the reference", input, solve) {
                Err(error) if error.is::<Unwritten>() => {}
                answer => {
                    let answer = answer?.ok_or(SkipReason::NoJudgeFormat)?;
                    return Ok((Some(answer), Some(Reference::BruteForce)));
                }
            }
        }
        match &self.options.fallback_reference {
            _ if self.judge.is_interactive() => Ok((None, None)),
            // A checker may need no answer, but a brute force that is yet to be written says that it does.
            _ if self.judge.has_checker(is_row) && self.file.brute_force.is_none() => {
                Ok((Some(String::new()), None))
            }
            Some(Ok(main)) => run(main, Reference::MainSolution),
            Some(Err(why)) => Err(anyhow!("{why}")),
            None => Err(SkipReason::BruteForce.into()),
        }
    }

    /// The smallest input that the library finds to fail with the same verdict.
    fn shrink(&self, round: usize, found: &Trial) -> Result<Example> {
        let mut known = HashMap::from([(found.generated.clone(), found.clone())]);
        let (mut smallest, mut slow_runs, mut bytes) = (found.example.clone(), 0, 0);
        let may_be_slow = self.options.shrinks_slow_inputs;
        if is_slow(found.verdict) && !may_be_slow {
            return Ok(smallest);
        }
        let most_slow_runs = if may_be_slow { MOST_SLOW_RUNS } else { 0 };
        for (input, fails) in self.round(round).candidates(self.watchdog.clone()) {
            let input = input?;
            bytes += input.len();
            if known.len() > MOST_RUNS || slow_runs > most_slow_runs || bytes > MOST_BYTES {
                break;
            }
            if !known.contains_key(&input) {
                let trial = self.trial(&input, &Cancel::default())?;
                slow_runs += usize::from(is_slow(trial.verdict));
                known.insert(input.clone(), trial);
            }
            let Trial { verdict, example, .. } = &known[&input];
            if *verdict == found.verdict {
                smallest.clone_from(example);
            }
            let _ = fails.send(*verdict == found.verdict);
        }
        Ok(smallest)
    }
}

fn is_slow(verdict: Verdict) -> bool {
    matches!(
        verdict,
        Verdict::TimeLimit | Verdict::MemoryLimit | Verdict::OutputLimit | Verdict::NotJudged
    )
}
