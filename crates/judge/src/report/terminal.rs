//! The reporter of most commands: one line for each case, notes, and a counter while it runs.

use std::io::{self, IsTerminal};
use std::time::Duration;

use indicatif::{ProgressBar, ProgressStyle};
use judge_core::harness::Progress;
use judge_core::session::{Event, Reporter};
use judge_core::workspace::Workspace;

use super::unwritten::{Entry, Unwritten};
use super::{json, next_step, notice, standings, total, Describer};
use crate::system::console::{self, DIM, END_OF_INPUT};

/// Which results are shown, and where.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Results {
    /// Every result and the total, on stdout.
    All,
    /// Only the failures, on stderr. The command needs stdout for something else.
    Failures,
    /// Every result as JSON on stdout, and those that did not pass as text on stderr.
    Json,
}

pub(crate) struct Terminal<'a> {
    workspace: &'a Workspace,
    results: Results,
    pub(crate) describer: Describer,
    /// Whether it ends with a comparison of the solutions.
    pub(crate) shows_standings: bool,
    unwritten: Unwritten,
    /// The progress counter, drawn on stderr if that is a terminal.
    counter: ProgressBar,
}

impl<'a> Terminal<'a> {
    pub(crate) fn new(workspace: &'a Workspace, results: Results) -> Self {
        Self {
            workspace,
            results,
            describer: Describer::new(workspace),
            shows_standings: false,
            unwritten: Unwritten::default(),
            counter: ProgressBar::hidden(),
        }
    }

    /// Prints without disturbing the counter.
    fn print(&self, line: impl std::fmt::Display) -> io::Result<()> {
        self.counter.suspend(|| console::stdout(line))
    }

    fn show(&self, (has_passed, text): Entry) -> io::Result<()> {
        if self.results == Results::All {
            return self.print(text);
        }
        if !has_passed {
            self.counter.suspend(|| console::stderr(text));
        }
        Ok(())
    }
}

/// A count and the elapsed time, drawn on stderr if that is a terminal. Dropping it clears it.
pub(super) fn counter(total: Option<usize>, unit: &'static str) -> ProgressBar {
    let total = total.map_or(String::new(), |total| format!("/{total}"));
    let style = ProgressStyle::with_template(&format!("{{pos}}{total} {{msg}}, {{elapsed}}"));
    let style = style.expect("the template is valid");
    let counter = ProgressBar::no_length().with_style(style).with_message(unit);
    if !counter.is_hidden() {
        counter.enable_steady_tick(Duration::from_millis(200));
    }
    counter
}

impl Reporter for Terminal<'_> {
    fn report(&mut self, event: Event) -> io::Result<()> {
        let shows_all = self.results == Results::All;
        match event {
            Event::Building(line) => console::stderr(line),
            Event::Notice(said) => self
                .counter
                .suspend(|| notice::lines(self.workspace, said).iter().for_each(console::stderr)),
            Event::Attached(None) if io::stdin().is_terminal() => {
                console::stderr(format!("{DIM}Type the input; {END_OF_INPUT} ends it.{DIM:#}"))
            }
            Event::Passed(attempt, passed) if shows_all => {
                self.print(next_step(self.workspace.tool(), attempt, passed))?
            }
            Event::Attached(_) | Event::Passed(..) | Event::Sources(_) => {}
            Event::Planned(total) => self.counter = counter(Some(total), "cases"),
            Event::Result(result) => {
                self.counter.inc(1);
                if self.results == Results::Json {
                    self.print(json::line(self.describer, result))?;
                }
                if let Some(entry) = self.unwritten.entry(result, self.describer) {
                    self.show(entry)?;
                }
            }
            Event::Finished(summary, tallies) => {
                self.counter.finish_and_clear();
                if shows_all {
                    self.print(total(summary))?;
                }
                if self.shows_standings {
                    self.show((false, standings::table(tallies)))?;
                }
            }
            Event::Searching(solution, seed) => {
                if shows_all {
                    self.print(format!("Stressing {solution} with seed {seed}"))?;
                }
                self.counter = counter(None, "rounds");
            }
            Event::Progress(Progress::Rounds(rounds)) => self.counter.set_position(rounds as u64),
            Event::Progress(Progress::Shrinking(round)) => {
                self.counter.set_message("rounds, shrinking");
                if shows_all {
                    self.print(format!("Round {round} failed; shrinking"))?;
                }
            }
        }
        Ok(())
    }
}
