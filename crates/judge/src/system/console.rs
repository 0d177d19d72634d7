//! Lines on stdout and stderr, in colour where that is wanted.

use std::fmt::Display;
use std::io::{self, IsTerminal, Read, Write};

use anstyle::{AnsiColor, Style};
use unicode_width::UnicodeWidthStr;

pub(crate) const GREEN: Style = AnsiColor::Green.on_default();
pub(crate) const RED: Style = AnsiColor::Red.on_default();
pub(crate) const YELLOW: Style = AnsiColor::Yellow.on_default();
pub(crate) const DIM: Style = Style::new().dimmed();

/// A terminal on Linux drops the rest of a line after this many bytes.
const LONGEST_TYPED: usize = 4095;

/// What a user presses to end the input.
pub(crate) const END_OF_INPUT: &str =
    if cfg!(windows) { "Ctrl-Z and Enter on an empty line" } else { "Ctrl-D on an empty line" };

pub(crate) fn stdout(line: impl Display) -> io::Result<()> {
    anstream::stdout().write_all(format!("{line}\n").as_bytes())
}

pub(crate) fn stderr(line: impl Display) {
    let _ = anstream::stderr().write_all(format!("{line}\n").as_bytes());
}

pub(crate) fn note(message: impl Display) {
    stderr(note_text(message));
}

pub(crate) fn note_text(message: impl Display) -> String {
    format!("{YELLOW}note:{YELLOW:#} {message}")
}

pub(crate) fn error(error: &anyhow::Error) {
    stderr(error_text(error));
}

pub(crate) fn error_text(error: &anyhow::Error) -> String {
    format!("{RED}error:{RED:#} {error:#}")
}

/// All of stdin. At a terminal, the user is asked for `what` first.
pub(crate) fn ask(what: &str) -> anyhow::Result<Vec<u8>> {
    let (mut text, is_typed) = (Vec::new(), io::stdin().is_terminal());
    if is_typed {
        stderr(format!("Paste {what}, then press {END_OF_INPUT}:"));
    }
    io::stdin().read_to_end(&mut text)?;
    let is_cut =
        is_typed && text.split(|&byte| byte == b'\n').any(|line| line.len() == LONGEST_TYPED);
    anyhow::ensure!(
        !is_cut,
        "the terminal has cut a line at {LONGEST_TYPED} bytes; give the text as a file"
    );
    Ok(judge_core::cases::decode(text))
}

/// Text that is safe in a comment and on a terminal: no line break, escape or change of direction.
pub(crate) fn one_line(text: &str) -> String {
    let parts = text.split(|c: char| {
        c.is_control() || matches!(c, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
    });
    parts.flat_map(str::split_whitespace).collect::<Vec<_>>().join(" ")
}

/// One line for each row. A column that is empty in all of them takes no room.
pub(crate) fn aligned(rows: &[Vec<String>]) -> Vec<String> {
    let width = |at: usize| rows.iter().map(|row| row[at].width()).max().unwrap_or(0);
    let widths: Vec<_> = (0..rows.first().map_or(0, Vec::len)).map(width).collect();
    let line = |row: &Vec<String>| {
        let cells = row.iter().zip(&widths).filter(|(_, &width)| width > 0);
        let padded =
            cells.map(|(cell, width)| cell.clone() + &" ".repeat(width - cell.width() + 2));
        padded.collect::<String>().trim_end().to_owned()
    };
    rows.iter().map(line).collect()
}
