//! The reporter of `watch`. It shows a check only when it has finished, so a cancelled one shows no
//! verdict. At a terminal, each check replaces the last and fits on the screen.

use std::io::{self, IsTerminal};
use std::path::PathBuf;

use indicatif::ProgressBar;
use judge_core::session::{Event, Reporter};
use judge_core::workspace::Workspace;

use super::terminal::counter;
use super::unwritten::{Entry, Unwritten};
use super::{json, next_step, notice, total, Describer};
use crate::system::console::{self, DIM};

/// At most this many verdicts are listed at a terminal. Failures come first.
const MOST_VERDICTS: usize = 8;
/// How Cargo starts the lines that only say how far it is.
const PROGRESS: [&str; 7] =
    ["Adding", "Blocking", "Compiling", "Downloaded", "Downloading", "Locking", "Updating"];

pub(crate) struct Screen<'a> {
    workspace: &'a Workspace,
    is_json: bool,
    is_terminal: bool,
    title: String,
    counter: ProgressBar,
    check: Check,
    /// The files that the check depends on.
    pub(crate) sources: Vec<PathBuf>,
}

/// What a check has reported so far.
#[derive(Default)]
struct Check {
    entries: Vec<Entry>,
    unwritten: Unwritten,
    objects: Vec<String>,
    total: Option<String>,
    notes: Vec<String>,
}

impl<'a> Screen<'a> {
    pub(crate) fn new(workspace: &'a Workspace, subject: &str, is_json: bool) -> Self {
        let title = format!("{DIM}Watching {subject}; Ctrl-C stops{DIM:#}");
        let is_terminal = !is_json && io::stdout().is_terminal();
        if is_terminal {
            // If the terminal has been closed, `show` reports it.
            let _ = draw(&title);
        }
        let (counter, check) = (ProgressBar::hidden(), Check::default());
        Self { workspace, is_json, is_terminal, title, counter, check, sources: Vec::new() }
    }

    /// Shows the check, or the `error` that stopped it.
    pub(crate) fn show(self, error: Option<&anyhow::Error>) -> io::Result<()> {
        self.counter.finish_and_clear();
        let Check { mut entries, objects, total, notes, .. } = self.check;
        let ending = total.into_iter().chain(error.map(console::error_text));
        let failure =
            entries.iter().find(|(has_passed, _)| !has_passed).map(|(_, text)| text.clone());
        if self.is_json {
            objects.iter().try_for_each(console::stdout)?;
            notes.into_iter().chain(failure).chain(ending).for_each(console::stderr);
            return Ok(());
        }
        if self.is_terminal && entries.len() > MOST_VERDICTS {
            entries.sort_by_key(|(has_passed, _)| *has_passed);
            entries.splice(MOST_VERDICTS - 1.., [(true, "…".into())]);
        }
        let mut lines = vec![self.title];
        lines.extend(entries.iter().filter_map(|(_, text)| text.lines().next()).map(String::from));
        lines.extend(ending);
        // A failure of one line is shown already.
        lines.extend(failure.filter(|text| text.contains('\n')).map(|text| format!("\n{text}")));
        lines.extend(notes);
        if self.is_terminal {
            draw(&lines.join("\n"))
        } else {
            console::stdout(lines.join("\n") + "\n")
        }
    }
}

impl Reporter for Screen<'_> {
    fn report(&mut self, event: Event) -> io::Result<()> {
        match event {
            Event::Building(line)
                if PROGRESS.iter().any(|word| line.trim_start().starts_with(word)) =>
            {
                console::stderr(line)
            }
            Event::Building(line) => self.check.notes.push(line.into()),
            Event::Notice(said) => self.check.notes.extend(notice::lines(self.workspace, said)),
            Event::Planned(total) => {
                if self.is_terminal {
                    draw(&self.title)?;
                }
                self.counter = counter(Some(total), "cases");
            }
            Event::Result(result) => {
                let describer = Describer::new(self.workspace);
                self.counter.inc(1);
                self.check.entries.extend(self.check.unwritten.entry(result, describer));
                self.check.objects.extend(self.is_json.then(|| json::line(describer, result)));
            }
            Event::Sources(files) => self.sources.extend_from_slice(files),
            Event::Finished(summary, _) => self.check.total = Some(total(summary)),
            Event::Passed(attempt, passed) if !self.is_json => {
                self.check.notes.push(next_step(self.workspace.tool(), attempt, passed))
            }
            _ => {}
        }
        Ok(())
    }
}

/// Replaces the screen with as much of a text as it holds.
fn draw(text: &str) -> io::Result<()> {
    let (height, width) = terminal::Term::stdout().size();
    let mut room = usize::from(height).saturating_sub(2);
    let fits = |line: &&str| {
        let rows = terminal::measure_text_width(line).div_ceil(width.into()).max(1);
        room.checked_sub(rows).map(|left| room = left).is_some()
    };
    let mut lines: Vec<_> = text.lines().take_while(fits).collect();
    lines.extend((lines.len() < text.lines().count()).then_some("…"));
    terminal::Term::stdout().clear_screen()?;
    console::stdout(lines.join("\n"))
}
