//! Random rounds until one fails, then shrinking.

use std::cell::RefCell;
use std::collections::HashMap;
use std::ops::ControlFlow::{Break, Continue};
use std::panic::{catch_unwind, AssertUnwindSafe};
use std::time::{Duration, Instant};

use anyhow::{ensure, Result};
use chaos_theory::{Config, Env};
use judge_core::harness::{Event, Example, Search};
use judge_core::{cores, in_order, run, Data, Ending, Judge, Verdict};

use crate::watch::{on, Watch};
use crate::{terminated, File, Random};

/// Shrinking stops after this many runs, or after this many that hit a limit and so were slow.
/// Counts rather than a clock, so that a seed always gives the same result.
const MOST_RUNS: usize = 5000;
const MOST_SLOW_RUNS: usize = 20;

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
            let generate =
                || self.chance(round).build().generate_with(Random::shrinking(self.file.generate));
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

    fn chance(&self, round: usize) -> Config {
        let base = fastrand::Rng::with_seed(self.search.seed).u64(..);
        Env::builder().with_rng_seed(fastrand::Rng::with_seed(base ^ round as u64).u32(..))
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
        let known = RefCell::new(HashMap::from([(found.input.clone(), (verdict, found.clone()))]));
        let fails = |input: String| -> Result<Option<Example>> {
            let mut known = known.borrow_mut();
            if !known.contains_key(&input) {
                let slow = known.values().filter(|(verdict, _)| {
                    matches!(
                        verdict,
                        Verdict::TimeLimit | Verdict::MemoryLimit | Verdict::OutputLimit
                    )
                });
                if known.len() > MOST_RUNS || slow.count() > MOST_SLOW_RUNS {
                    return Ok(None);
                }
                known.insert(input.clone(), self.trial(input.clone())?);
            }
            Ok(Some(&known[&input]).filter(|trial| trial.0 == verdict).map(|trial| trial.1.clone()))
        };
        // The library ends by replaying the smallest failure, so the last one that we see is it.
        let last = RefCell::new(Ok(found.clone()));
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
                let generate =
                    || source.any_of("<generate>", Random::shrinking(self.file.generate));
                if last.borrow().is_ok() {
                    if let Some(news) =
                        self.watch.call("the generator", "", generate).and_then(fails).transpose()
                    {
                        last.replace(news).ok();
                        panic!("this input fails");
                    }
                }
            })
        }));
        last.into_inner()
    }
}
