//! Random rounds until one fails, then shrinking.

use std::collections::HashMap;
use std::ops::ControlFlow::{Break, Continue};
use std::time::{Duration, Instant};

use anyhow::{ensure, Result};
use judge_core::harness::{Event, Example, Search};
use judge_core::{cores, in_order, run, Data, Ending, Judge, Verdict};

use crate::round::Round;
use crate::watch::{on, Watch};
use crate::{terminated, File};

/// Shrinking stops after this many runs, this many that hit a limit and so were slow, or this much
/// generated input. Counts rather than a clock, so that a seed always gives the same result.
const MOST_RUNS: usize = 5000;
const MOST_SLOW_RUNS: usize = 20;
const MOST_BYTES: usize = 10_000_000;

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
        let play =
            |round| self.trial(self.watch.call("the generator", "", || self.round(round).input())?);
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

    fn round(&self, number: usize) -> Round {
        Round::new(self.file.generate, self.search.seed, number)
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
        let mut known = HashMap::from([(found.input.clone(), (verdict, found.clone()))]);
        let (mut smallest, mut slow_runs, mut bytes) = (found.clone(), 0, 0);
        for (input, fails) in self.round(round).candidates(self.watch.clone()) {
            let input = input?;
            bytes += input.len();
            if known.len() > MOST_RUNS || slow_runs > MOST_SLOW_RUNS || bytes > MOST_BYTES {
                break;
            }
            if !known.contains_key(&input) {
                let trial = self.trial(input.clone())?;
                slow_runs += usize::from(is_slow(trial.0));
                known.insert(input.clone(), trial);
            }
            let (got, example) = &known[&input];
            if *got == verdict {
                smallest.clone_from(example);
            }
            let _ = fails.send(*got == verdict);
        }
        Ok(smallest)
    }
}

fn is_slow(verdict: Verdict) -> bool {
    matches!(verdict, Verdict::TimeLimit | Verdict::MemoryLimit | Verdict::OutputLimit)
}
