//! The reporter for people: a line a case, notes, and a counter while it runs.

use std::io;
use std::time::{Duration, Instant};

use indicatif::{ProgressBar, ProgressStyle};
use judge_core::cases::Unused;
use judge_core::{Event, Notice, Reporter, Summary, Verdict, Workspace};

use super::describe;
use crate::console::{self, GREEN, RED, YELLOW};
use crate::Status;

/// Which results are shown, and where.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Results {
    /// Every result and the total, on stdout.
    All,
    /// Only those that did not pass, on stderr. The command needs stdout for something else.
    Failures,
}

pub(crate) struct Terminal<'a> {
    workspace: &'a Workspace,
    results: Results,
    /// It is drawn on stderr, if that is a terminal.
    counter: ProgressBar,
    last_note: Instant,
}

impl<'a> Terminal<'a> {
    pub(crate) fn new(workspace: &'a Workspace, results: Results) -> Self {
        Self { workspace, results, counter: ProgressBar::hidden(), last_note: Instant::now() }
    }

    /// Prints without disturbing the counter.
    pub(super) fn print(&self, line: impl std::fmt::Display) -> io::Result<()> {
        self.counter.suspend(|| console::stdout(line))
    }

    fn start_counter(&mut self, total: &str, unit: &'static str) {
        let style = ProgressStyle::with_template(&format!("{{pos}}{total} {{msg}}, {{elapsed}}"));
        let counter = ProgressBar::no_length().with_style(style.expect("the template is valid"));
        self.counter = counter.with_message(unit);
        self.last_note = Instant::now();
        if !self.counter.is_hidden() {
            self.counter.enable_steady_tick(Duration::from_millis(200));
        }
    }

    fn notice(&self, notice: Notice) -> String {
        match notice {
            Notice::UnusedFile(path, why) => unused_file(&self.workspace.shown(path), why),
            Notice::NotCompared(error) => format!("{error:#}, so that input is left out"),
            Notice::NoWorstCases(problem) if problem.has_stress_file() => {
                format!("no worst cases: tests/stress.rs of {} names none", problem.name)
            }
            Notice::NoWorstCases(problem) => format!(
                "no worst cases: {0} has no tests/stress.rs; `{1} new {0} --stress` adds one to fill in",
                problem.name,
                self.workspace.tool()
            ),
        }
    }
}

impl Reporter for Terminal<'_> {
    fn report(&mut self, event: Event) -> io::Result<()> {
        let shows_all = self.results == Results::All;
        match event {
            Event::Building(line) => console::stderr(line),
            Event::Notice(notice) => console::note(self.notice(notice)),
            Event::Planned(total) => self.start_counter(&format!("/{total}"), "cases"),
            Event::Result(result) => {
                self.counter.inc(1);
                if shows_all {
                    self.print(describe(result))?;
                } else if result.outcome.verdict() != Verdict::Accepted {
                    self.counter.suspend(|| console::stderr(describe(result)));
                }
            }
            Event::Finished(summary) => {
                self.counter.finish_and_clear();
                if shows_all {
                    self.print(total(summary))?;
                }
            }
            Event::Searching(problem, seed) => {
                if shows_all {
                    self.print(format!("Stressing {} with seed {seed}", problem.name))?;
                }
                self.start_counter("", "rounds");
            }
            Event::Rounds(rounds) => {
                self.counter.set_position(rounds as u64);
                if self.counter.is_hidden() && self.last_note.elapsed().as_secs() >= 5 {
                    self.last_note = Instant::now();
                    console::note(format!("{rounds} rounds so far"));
                }
            }
            Event::Shrinking(round) => {
                self.counter.set_message("rounds, shrinking");
                if shows_all {
                    self.print(format!("Round {round} failed; shrinking"))?;
                }
            }
        }
        Ok(())
    }
}

impl Drop for Terminal<'_> {
    fn drop(&mut self) {
        self.counter.finish_and_clear();
    }
}

fn total(summary: Summary) -> String {
    let Summary { passed, failed, not_judged } = summary;
    let style = [GREEN, RED, YELLOW][Status::from(summary) as usize];
    let rest = if not_judged > 0 { format!(", {not_judged} not judged") } else { String::new() };
    format!("{style}{passed} passed, {failed} failed{rest}{style:#}")
}

/// Why a file that looks like a case is none.
pub(crate) fn unused_file(path: &str, why: Unused) -> String {
    let why = match why {
        Unused::NoInput => "has no input, so it is not used",
        Unused::NoOutput => "has no expected output, so it is not used",
        Unused::Archive => "is an archive; unpack it first",
        Unused::OtherTable => "is not used: only the folder's own table.tsv is read",
        Unused::UnknownLayout => {
            "is not used: its name does not say whether it is an input or an output"
        }
    };
    format!("{path} {why}")
}
