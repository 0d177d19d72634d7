//! Random rounds until one fails, then shrinking.

use std::cell::{Cell, RefCell};
use std::collections::HashMap;
use std::ops::ControlFlow::{Break, Continue};
use std::panic::{catch_unwind, AssertUnwindSafe};
use std::time::{Duration, Instant};

use anyhow::{ensure, Result};
use chaos_theory::{Config, Env};
use fastrand::Rng;
use judge_core::harness::{Event, Example, Search};
use judge_core::{cores, in_order, run, Data, Ending, Judge, Verdict};

use crate::watch::{on, Watch};
use crate::{terminated, File, Random};

/// Shrinking stops after this many runs, or after this many that hit a limit and so were slow.
/// Counts rather than a clock, so that a seed always gives the same result.
const MOST_RUNS: usize = 5000;
const MOST_SLOW_RUNS: usize = 20;

/// The library's inputs are nearly all tiny. After this many of them, every other round is uniform.
const TINY_ROUNDS: usize = 50;

pub(crate) struct Searcher<'a> {
    pub(crate) file: &'a File,
    pub(crate) search: Search,
    pub(crate) judge: Judge,
    pub(crate) watch: Watch,
    pub(crate) tell: fn(&Event),
}

impl Searcher<'_> {
    /// Rounds run side by side, but the failure that counts is that of the earliest.
    pub(crate) fn run(&self) -> Result<Event> {
        let (started, mut told) = (Instant::now(), Instant::now());
        let play = |round| {
            let generate = || match self.uniform_seed(round) {
                Some(seed) => Random::plain(self.file.generate, seed),
                None => self
                    .chance(round)
                    .build()
                    .generate_with(Random::shrinking(self.file.generate, None)),
            };
            self.trial(self.watch.call("the generator", "", generate)?)
        };
        let end = in_order(cores(), self.search.rounds, play, |round, trial| match trial {
            Ok((Verdict::Accepted, _)) if started.elapsed() < self.search.time => {
                if told.elapsed() > Duration::from_millis(100) {
                    told = Instant::now();
                    (self.tell)(&Event::Progress(round + 1));
                }
                Continue(())
            }
            _ => Break((round, trial)),
        });
        let Some((round, trial)) = end else {
            return Ok(Event::Passed(self.search.rounds));
        };
        let (verdict, found) = trial?;
        if verdict == Verdict::Accepted {
            return Ok(Event::Passed(round + 1));
        }
        (self.tell)(&Event::Shrinking(round + 1));
        Ok(Event::Failed([self.shrink(round, verdict, &found)?, found]))
    }

    fn seed(&self, round: usize) -> u64 {
        Rng::with_seed(Rng::with_seed(self.search.seed).u64(..) ^ round as u64).u64(..)
    }

    fn uniform_seed(&self, round: usize) -> Option<u64> {
        (round >= TINY_ROUNDS && round % 2 == 1).then(|| self.seed(round))
    }

    fn chance(&self, round: usize) -> Config {
        Env::builder().with_rng_seed(self.seed(round) as u32)
    }

    fn trial(&self, input: String) -> Result<(Verdict, Example)> {
        let example = Example { answer: self.answer(&input)?, input };
        Ok((self.judge.judge(&self.search.program, &example.case(""))?.verdict, example))
    }

    fn answer(&self, input: &str) -> Result<String> {
        let Some(reference) = &self.search.against else {
            return self
                .watch
                .call("the reference", input, || terminated((self.file.brute_force)(input)));
        };
        let run = run(reference, &Data::Text(input.into()), &self.judge.limits.lenient())?;
        ensure!(
            run.ending == Ending::Exit(0),
            "the reference failed ({}){}\n{}",
            run.ending,
            on(input),
            run.stderr.trim()
        );
        Ok(String::from_utf8(run.stdout.to_vec())?)
    }

    /// The smallest input that the library finds to fail with the same verdict.
    fn shrink(&self, round: usize, verdict: Verdict, found: &Example) -> Result<Example> {
        let shrinking = RefCell::new(Shrinking {
            verdict,
            known: HashMap::from([(found.input.clone(), Some(found.clone()))]),
            slow_runs: 0,
            smallest: Ok(found.clone()),
        });
        // The first run records the round's choices, and the later ones replay them with changes.
        let seed = Cell::new(self.uniform_seed(round));
        let unhurried = Duration::from_secs(86_400);
        let library = self
            .chance(round)
            .with_check_iters(1)
            .with_check_time(unhurried)
            .with_reduce_time(unhurried)
            .with_log_depth(0);
        let _ = catch_unwind(AssertUnwindSafe(|| {
            library.build().check(|source| {
                // The label is the one of `generate_with`, so that the same seed draws the same input.
                let generate = || {
                    source.any_of("<generate>", Random::shrinking(self.file.generate, seed.take()))
                };
                let mut shrinking = shrinking.borrow_mut();
                // Failing with no choices made leaves the library nothing more to try.
                assert!(!shrinking.is_over(), "that is enough");
                let input = self.watch.call("the generator", "", generate);
                if let Some(news) =
                    input.and_then(|input| shrinking.failure(self, input)).transpose()
                {
                    shrinking.smallest = news;
                    panic!("this input fails");
                }
            })
        }));
        shrinking.into_inner().smallest
    }
}

/// The state of one shrinking.
struct Shrinking {
    verdict: Verdict,
    /// Each input that has been run, with its example if it got the verdict.
    known: HashMap<String, Option<Example>>,
    slow_runs: usize,
    /// The last failure. The library only goes on from one that is smaller, and ends by replaying it.
    smallest: Result<Example>,
}

impl Shrinking {
    fn is_over(&self) -> bool {
        self.smallest.is_err() || self.known.len() > MOST_RUNS || self.slow_runs > MOST_SLOW_RUNS
    }

    fn failure(&mut self, searcher: &Searcher, input: String) -> Result<Option<Example>> {
        if !self.known.contains_key(&input) {
            let (verdict, example) = searcher.trial(input.clone())?;
            let is_slow =
                matches!(verdict, Verdict::TimeLimit | Verdict::MemoryLimit | Verdict::OutputLimit);
            self.slow_runs += usize::from(is_slow);
            self.known.insert(input.clone(), Some(example).filter(|_| verdict == self.verdict));
        }
        Ok(self.known[&input].clone())
    }
}
