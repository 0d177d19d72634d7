//! What the user reads: a line a case and a total, as text or as JSON.

mod diff;
mod entry;
pub(crate) mod excerpt;

use std::fmt::Display;
use std::io::{self, Write};

use anstyle::{AnsiColor, Style};
use indicatif::{ProgressBar, ProgressStyle};

use crate::Status;
pub(crate) use entry::Entry;

const GREEN: Style = AnsiColor::Green.on_default();
const RED: Style = AnsiColor::Red.on_default();
const YELLOW: Style = AnsiColor::Yellow.on_default();
const DIM: Style = Style::new().dimmed();

pub(crate) struct Report {
    json: bool,
    /// How many entries there were of each status.
    counts: [usize; 3],
    progress: ProgressBar,
}

impl Report {
    pub(crate) fn new(total: usize, json: bool) -> Self {
        Self { json, counts: [0; 3], progress: progress(Some(total), "cases") }
    }

    pub(crate) fn add(&mut self, entry: &Entry) -> io::Result<()> {
        self.counts[entry.status as usize] += 1;
        self.progress.inc(1);
        self.progress.suspend(|| {
            if !self.json {
                return say(entry);
            }
            if entry.status != Status::Passed {
                tell(entry);
            }
            writeln!(io::stdout(), "{}", entry.json())
        })
    }

    pub(crate) fn finish(self) -> io::Result<Status> {
        self.progress.finish_and_clear();
        let [passed, failed, broken] = self.counts;
        let (status, style, rest) = match (failed, broken) {
            (0, 0) => (Status::Passed, GREEN, String::new()),
            (_, 0) => (Status::Failed, RED, String::new()),
            _ => (Status::Broken, YELLOW, format!(", {broken} not judged")),
        };
        if !self.json {
            say(format!("{style}{passed} passed, {failed} failed{rest}{style:#}"))?;
        }
        Ok(status)
    }
}

/// A counter on stderr, if that is a terminal.
pub(crate) fn progress(total: Option<usize>, unit: &str) -> ProgressBar {
    let total = total.map(|total| format!("/{total}")).unwrap_or_default();
    let style = ProgressStyle::with_template(&format!("{{pos}}{total} {{msg}}, {{elapsed}}"))
        .expect("the template is valid");
    let bar = ProgressBar::no_length().with_style(style).with_message(unit.to_owned());
    if !bar.is_hidden() {
        bar.enable_steady_tick(std::time::Duration::from_millis(200));
    }
    bar
}

/// Prints a line, in colour where that is wanted.
pub(crate) fn say(line: impl Display) -> io::Result<()> {
    anstream::stdout().write_all(format!("{line}\n").as_bytes())
}

/// Prints a line on stderr.
pub(crate) fn tell(line: impl Display) {
    let _ = writeln!(anstream::stderr(), "{line}");
}

pub(crate) fn note(message: impl Display) {
    tell(format!("{YELLOW}note:{YELLOW:#} {message}"));
}

pub(crate) fn error(error: &anyhow::Error) {
    tell(format!("{RED}error:{RED:#} {error:#}"));
}
