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
//! `cargo judge check --full` runs a short one and the worst cases.

#![warn(missing_docs)]

#[doc(hidden)]
pub mod class;
#[doc(hidden)]
pub mod function;
mod judge_format;
mod random;
mod round;
mod search;
mod watchdog;

use std::fs;
use std::io::{stderr, Write};
use std::path::Path;

use anyhow::{anyhow, bail, Context, Result};
use judge_core::build::Build;
use judge_core::cancel::Cancel;
use judge_core::harness::{Message, Reply, Request, SkipReason, StressOptions};
use judge_core::judge::Judge;
use judge_core::outcome::{CaseResult, Outcome};
use judge_core::process;
use judge_core::session::{Event, Plan, Session, Subject};
use judge_core::unwritten::Author;
use judge_core::workspace::Workspace;

pub use class::Call;
pub use random::Random;
use search::Searcher;
use watchdog::{Unwritten, Watchdog};

/// Makes the file a test. It takes the generator, the brute force and a list of worst cases.
///
/// The generator and each worst case are a `fn(&mut Random) -> String` that gives an input. The
/// brute force is a `fn(&str) -> String` from an input to its answer. It can be left out if the
/// problem has an interactor, or a checker that needs no answer.
#[macro_export]
macro_rules! stress {
    (@file $generate:expr, $brute_force:expr $(, [$($worst:ident),*])?) => {
        #[test]
        fn stress() {
            $crate::File {
                folder: env!("CARGO_MANIFEST_DIR"),
                kind: $crate::Kind::Text,
                generate: $generate,
                brute_force: $brute_force,
                worst_cases: &[$($((stringify!($worst), $worst)),*)?],
            }
            .run()
        }
    };
    ($generate:expr $(, [$($worst:ident),* $(,)?])? $(,)?) => {
        $crate::stress!(@file $generate, None $(, [$($worst),*])?);
    };
    ($generate:expr, $brute_force:expr $(, [$($worst:ident),* $(,)?])? $(,)?) => {
        $crate::stress!(@file $generate, Some($brute_force) $(, [$($worst),*])?);
    };
}

/// As [`stress!`], for a solution that judge-io calls by its types.
///
/// The brute force has the solution's signature, with owned arguments. The generator and each worst
/// case give those arguments: a tuple, or the only one. A failure becomes a row of the table.
///
/// A program that reads judge format gets the arguments as `judge_io::call` reads them. For another
/// format, end with `input = judge_format`, a function from the same arguments to a `String`.
#[macro_export]
macro_rules! stress_function {
    (@input $brute_force:expr) => {
        |row| $crate::function::input_by_type($brute_force, row)
    };
    (@input $brute_force:expr, $input:expr) => {
        |row| $crate::function::input_by($input, row)
    };
    (
        $generate:expr, $brute_force:expr
        $(, [$($worst:ident),* $(,)?])? $(, input = $input:expr)? $(,)?
    ) => {
        #[test]
        fn stress() {
            $crate::File {
                folder: env!("CARGO_MANIFEST_DIR"),
                kind: $crate::Kind::Function {
                    input: $crate::stress_function!(@input $brute_force $(, $input)?),
                    answer: |row| $crate::function::answer_as_text($brute_force, row),
                },
                generate: |random| $crate::function::row($brute_force, $generate(random)),
                brute_force: Some(|arguments| $crate::function::answer($brute_force, arguments)),
                worst_cases: &[$($(
                    (stringify!($worst), |random| $crate::function::row($brute_force, $worst(random)))
                ),*)?],
            }
            .run()
        }
    };
}

/// A [`Call`] for [`stress_class!`], written as in Rust: `call!(put(key, 7))`.
#[macro_export]
macro_rules! call {
    ($method:ident($($argument:expr),* $(,)?)) => {
        $crate::Call {
            method: stringify!($method),
            arguments: vec![$($crate::class::value(&$argument)),*],
        }
    };
}

/// As [`stress!`], for a design problem.
///
/// In place of a brute force it takes a simple class with owned arguments, listed as for
/// `judge_io::class!`. The generator and each worst case give a `Vec` of [`Call`]s, the constructor's
/// first. A failure becomes a row of the table.
#[macro_export]
macro_rules! stress_class {
    (@answer $class:ty { $new:ident $settings:tt $(, $method:ident $arguments:tt)* $(,)? }) => {
        |row: &str| {
            let mut calls = $crate::class::calls(row);
            let mut given = calls.next().expect("a row has a constructor").1;
            #[allow(unused_mut)]
            let mut object = $crate::stress_class!(@call given [<$class>::] $new $settings);
            let mut results = vec![$crate::class::value(())];
            for (name, arguments) in calls {
                given = arguments;
                $(if name == $crate::class::statement_name(stringify!($method)) {
                    let result = $crate::stress_class!(@call given [object.] $method $arguments);
                    results.push($crate::class::value(result));
                    continue;
                })*
                panic!("`stress_class!` lists no method for the call `{name}`");
            }
            $crate::class::answer(&results)
        }
    };
    (@call $given:ident [$($owner:tt)*] $method:ident($($argument:ident),* $(,)?)) => {{
        $(#[allow(non_snake_case)] let $argument =
            $crate::class::argument(stringify!($method), &mut $given);)*
        assert!($given.next().is_none(), "`call!({}(…))` has too many arguments", stringify!($method));
        $($owner)* $method($($argument),*)
    }};
    ($generate:expr, $class:ty { $new:ident $($rest:tt)* } $(, [$($worst:ident),* $(,)?])? $(,)?) => {
        #[test]
        fn stress() {
            fn row(calls: &[$crate::Call]) -> String {
                $crate::class::row(stringify!($class), stringify!($new), calls)
            }
            $crate::File {
                folder: env!("CARGO_MANIFEST_DIR"),
                kind: $crate::Kind::Class,
                generate: |random| row(&$generate(random)),
                brute_force: Some($crate::stress_class!(@answer $class { $new $($rest)* })),
                worst_cases: &[$($((stringify!($worst), |random| row(&$worst(random)))),*)?],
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
    pub kind: Kind,
    pub generate: Generator,
    pub brute_force: Option<fn(&str) -> String>,
    pub worst_cases: &'static [(&'static str, Generator)],
}

/// What a stress file's inputs are.
#[doc(hidden)]
pub enum Kind {
    /// Judge format.
    Text,
    /// A function's arguments as a row, with the ways from a row to an input and an answer in judge format.
    Function { input: fn(&str) -> Option<String>, answer: fn(&str) -> Option<String> },
    /// The calls of a design problem as a row. They have no judge format.
    Class,
}

impl File {
    pub fn run(&self) {
        process::serve_if_launcher();
        match Request::receive() {
            Some(request) => {
                let reply = request.and_then(|request| self.answer(request, Message::send));
                Message::Done(reply.map_err(|error| format!("{error:#}"))).send();
            }
            None => self.test().unwrap_or_else(|error| panic!("{error:#}")),
        }
    }

    /// A short search, for plain `cargo test`.
    fn test(&self) -> Result<()> {
        let workspace = Workspace::load(self.folder.as_ref())?;
        let problem = workspace.at(self.folder.as_ref()).context("this crate is not a problem")?;
        // Cargo's own build of the binary may be stale, or another problem's of the same name. This
        // is the build that `check` judges, so it is usually there already.
        let cancel = Cancel::default();
        let session = Session::new(&workspace, &cancel)?;
        let plan = Plan::new(vec![problem.solution()], Subject::Solution(Build::Release));
        let mut show_progress = |event: Event| {
            if let Event::Building(line) = event {
                eprintln!("{line}");
            }
        };
        let judge = match session.stress_judge(&plan, &mut show_progress)? {
            Ok(judge) => judge,
            Err(CaseResult { outcome: Outcome::CompileError(errors), .. }) => bail!(errors),
            Err(_) => bail!("the solution cannot be run"),
        };
        let options = StressOptions::seeded(300);
        // The watchdog ends the process, so what it has to say must get past the test's capture.
        let print_error = |message| {
            if let Message::Done(Err(error)) = message {
                let _ = writeln!(stderr(), "{error}");
            }
        };
        match self.answer(Request::Search(Box::new(judge), Box::new(options)), print_error)? {
            Reply::Passed { .. } | Reply::WorstCases { .. } => Ok(()),
            Reply::Skipped(reason) => bail!("tests/stress.rs {reason}"),
            Reply::Failed { .. } if problem.stress_author() == Author::Example => {
                bail!("tests/stress.rs {}", SkipReason::Example)
            }
            Reply::Failed { smallest, .. } => Err(anyhow!(
                "the solution fails on\n{}{}`cargo judge stress {} --seed 0` shows more",
                smallest.input,
                smallest.answer.map_or(String::new(), |answer| format!(
                    "where the brute force gives\n{answer}"
                )),
                problem.name,
            )),
        }
    }

    fn answer(&self, request: Request, send: fn(Message)) -> Result<Reply> {
        let reply = match request {
            Request::Search(judge, options) => Searcher::new(self, *judge, *options, send).run(),
            Request::WorstCases(judge, folder) => self.write_worst_cases(&judge, &folder, send),
        };
        reply.or_else(|error| error.downcast().map(Reply::Skipped))
    }

    /// A worst case that is still a `todo!()` is left out.
    fn write_worst_cases(&self, judge: &Judge, folder: &Path, send: fn(Message)) -> Result<Reply> {
        let watchdog = Watchdog::start(judge.limits.lenient().time, send);
        for (name, generate) in self.worst_cases {
            let input = || self.input_for(judge, &Random::uniform(*generate, 0));
            match watchdog.call(&format!("the worst case `{name}`"), "", input) {
                Err(error) if error.is::<Unwritten>() => {}
                input => fs::write(folder.join(name.replace('_', "-") + ".in"), input??)?,
            }
        }
        Ok(Reply::WorstCases { are_rows: self.gives_rows(judge) })
    }

    fn gives_rows(&self, judge: &Judge) -> bool {
        judge.takes_rows && !matches!(self.kind, Kind::Text)
    }

    /// A generated input in the notation that a judge's program reads.
    fn input_for(&self, judge: &Judge, generated: &str) -> Result<String, SkipReason> {
        match self.kind {
            Kind::Text => Some(generated.into()),
            _ if judge.takes_rows => Some(generated.into()),
            Kind::Function { input, .. } if judge.judges_text_as_rows() => {
                input(generated).map(terminated)
            }
            Kind::Function { .. } | Kind::Class => None,
        }
        .ok_or(SkipReason::NoJudgeFormat)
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
