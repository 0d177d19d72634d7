//! The harness behind a problem's `tests/stress.rs`.
//!
//! ```no_run
//! use itertools::Itertools;
//! use judge_stress::Random;
//!
//! fn generate(random: &mut Random) -> String {
//!     let numbers = random.list(1..=5, |random| random.int(-9..=9));
//!     format!("{}\n{}", numbers.len(), numbers.iter().join(" "))
//! }
//!
//! fn brute_force(input: &str) -> String {
//!     let numbers = input.split_whitespace().skip(1).map(|token| token.parse::<i64>().unwrap());
//!     numbers.sum::<i64>().to_string()
//! }
//!
//! fn longest(_: &mut Random) -> String {
//!     format!("100000\n{}", "9 ".repeat(100_000))
//! }
//!
//! judge_stress::stress!(generate, brute_force, [longest]);
//! ```
//!
//! `cargo test` runs a short search with a fixed seed. `cargo judge stress` runs a long one, and
//! `cargo judge check --full` runs the worst cases.

#![warn(missing_docs)]

mod random;
mod round;
mod search;
mod watch;

use std::fs;
use std::path::Path;
use std::time::Duration;

use anyhow::{Context, Result};
use judge_core::harness::{Event, Request, Search};
use judge_core::{Judge, Program, Workspace};

pub use random::Random;
use search::Searcher;
use watch::Watch;

/// Makes the file a test. It takes the generator, the brute force and a list of worst cases.
///
/// The generator and each worst case are a `fn(&mut Random) -> String` that gives an input. The
/// brute force is a `fn(&str) -> String` from an input to its answer.
#[macro_export]
macro_rules! stress {
    ($generate:expr, $brute_force:expr $(, [$($worst:ident),* $(,)?])? $(,)?) => {
        #[test]
        fn stress() {
            $crate::File {
                folder: env!("CARGO_MANIFEST_DIR"),
                binary: env!(concat!("CARGO_BIN_EXE_", env!("CARGO_PKG_NAME"))),
                generate: $generate,
                brute_force: $brute_force,
                worst_cases: &[$($((stringify!($worst), $worst)),*)?],
            }
            .run()
        }
    };
}

type Generator = fn(&mut Random) -> String;

/// What `stress!` gathers.
#[doc(hidden)]
pub struct File {
    pub folder: &'static str,
    pub binary: &'static str,
    pub generate: Generator,
    pub brute_force: fn(&str) -> String,
    pub worst_cases: &'static [(&'static str, Generator)],
}

impl File {
    pub fn run(&self) {
        let Some(request) = Request::receive() else {
            return self.test();
        };
        let outcome = request.and_then(|request| self.answer(request, Event::emit));
        outcome.unwrap_or_else(|error| Event::Broken(format!("{error:#}"))).emit();
    }

    fn test(&self) {
        let search = Search {
            program: Program::new(self.binary),
            against: None,
            seed: 0,
            rounds: 300,
            time: Duration::MAX,
        };
        let tell = |event: &Event| {
            if let Event::Broken(message) = event {
                let _ = std::io::Write::write_all(&mut std::io::stderr(), message.as_bytes());
            }
        };
        match self.answer(Request::Search(search), tell) {
            Ok(Event::Failed([smallest, _])) => panic!(
                "the solution fails on\n{}where the brute force gives\n{}`cargo judge stress {} --seed 0` shows more",
                smallest.input,
                smallest.answer,
                Path::new(self.binary).file_name().unwrap_or_default().display(),
            ),
            Ok(_) => {}
            Err(error) => panic!("{error:#}"),
        }
    }

    fn answer(&self, request: Request, tell: fn(&Event)) -> Result<Event> {
        let workspace = Workspace::load(self.folder.as_ref())?;
        let judge =
            Judge::of(workspace.at(self.folder.as_ref()).context("this crate is not a problem")?)?;
        let watch = Watch::start(judge.limits.lenient().time, tell);
        let folder = match request {
            Request::Search(search) => {
                return Searcher { file: self, search, judge, watch, tell }.run()
            }
            Request::WorstCases(folder) => folder,
        };
        for (name, generate) in self.worst_cases {
            let input = watch
                .call(&format!("the worst case `{name}`"), "", || Random::plain(*generate, 0))?;
            fs::write(folder.join(name.replace('_', "-") + ".in"), input)?;
        }
        Ok(Event::Passed(0))
    }
}

/// Text with a last line break, as judges' files have.
fn terminated(text: String) -> String {
    if text.is_empty() || text.ends_with('\n') {
        text
    } else {
        text + "\n"
    }
}
