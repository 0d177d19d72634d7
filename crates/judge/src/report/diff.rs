//! A unified diff of the first change, with a few lines around it.

use itertools::Itertools;
use judge_core::validate::{Comparison, Difference};

use super::excerpt::{around, lines};
use crate::system::console::{DIM, GREEN, RED};

const CONTEXT: usize = 2;
/// The most lines of a change that are shown for each side.
const MOST: usize = 5;

/// A place in an output.
#[derive(Clone, Copy)]
pub(super) struct Position<'a> {
    /// The line, and the byte within it, from 0.
    pub(super) line: usize,
    pub(super) column: usize,
    /// The whole output, and its part from that line on.
    output: &'a [u8],
    pub(super) rest: &'a [u8],
}

impl<'a> Position<'a> {
    /// The place of a difference in the expected output, and in the actual one.
    pub(super) fn pair(difference: &'a Difference, actual: &'a [u8]) -> [Self; 2] {
        let Difference { expected, at, comparison, .. } = difference;
        let exact = *comparison == Comparison::Exact;
        let (old, new) =
            (Self::of(expected, at.expected, exact), Self::of(actual, at.actual, exact));
        [old.beside(new), new.beside(old)]
    }

    /// Unless it is compared exactly, an output ends where its text does, before any blank lines.
    fn of(output: &'a [u8], at: usize, exact: bool) -> Self {
        let output = if exact { output } else { output.trim_ascii_end() };
        let at = at.min(output.len());
        let start = memchr::memrchr(b'\n', &output[..at]).map_or(0, |end| end + 1);
        let (before, rest) = output.split_at(start);
        Self { line: memchr::memchr_iter(b'\n', before).count(), column: at - start, output, rest }
    }

    /// If this output has ended and the other goes on with a new line, this one lacks that line.
    fn beside(self, other: Self) -> Self {
        if self.column == self.rest.len() && self.column > 0 && other.column == 0 {
            return Self { line: self.line + 1, column: 0, rest: &[], ..self };
        }
        self
    }
}

/// Lines that the comparison accepts are not marked. Under `exact`, the ends of lines are shown.
pub(super) fn unified<'a>(difference: &'a Difference, actual: &'a [u8]) -> String {
    let comparison = difference.comparison;
    let exact = comparison == Comparison::Exact;
    let [old, new] = Position::pair(difference, actual);
    let trim = |line: &'a [u8]| if exact { line } else { line.trim_ascii_end() };
    let [wanted, given] =
        [old, new].map(|side| lines(side.rest).take(MOST + CONTEXT).map(trim).collect_vec());
    let agree = |want: &[u8], got: &[u8]| comparison.mismatch(want, got).is_none();
    // The change ends at the nearest two lines that agree. The first two are known to differ.
    let ends = (0..wanted.len()).cartesian_product(0..given.len()).skip(1);
    let (removed, added) = ends
        .sorted_by_key(|&(want, got)| (want.max(got), want.abs_diff(got)))
        .find(|&(want, got)| agree(wanted[want], given[got]))
        .unwrap_or((wanted.len(), given.len()));

    let above = lines(&old.output[..old.output.len() - old.rest.len()]).rev().take(CONTEXT);
    let mut body: Vec<_> = above.map(|line| (' ', shown(trim(line), 0, exact))).collect();
    body.reverse();
    let context = body.len();
    for (sign, change, side) in [('-', &wanted[..removed], old), ('+', &given[..added], new)] {
        let columns = [side.column].into_iter().chain([0; MOST - 1]);
        body.extend(change.iter().zip(columns).map(|(line, at)| (sign, shown(line, at, exact))));
        body.extend((change.len() > MOST).then(|| ('…', String::new())));
    }
    let below = wanted[removed..].iter().zip(&given[added..]).take(CONTEXT);
    let below = below.take_while(|(want, got)| agree(want, got));
    body.extend(below.map(|(line, _)| (' ', shown(line, 0, exact))));

    let range = |side: &Position, sign| {
        let count = body.iter().filter(|line| line.0 == ' ' || line.0 == sign).count();
        format!("{sign}{},{count}", (side.line + 1).saturating_sub(context))
    };
    let mut text = format!("\n  {RED}--- expected{RED:#}\n  {GREEN}+++ actual{GREEN:#}");
    let place = format!("first difference at line {}, byte {}", new.line + 1, new.column + 1);
    text += &format!("\n  {DIM}@@ {} {} @@ {place}{DIM:#}", range(&old, '-'), range(&new, '+'));
    // With a space after the diff's own sign, an expected -1 does not read `--1`.
    let gap = if body.iter().any(|(_, line)| line.starts_with(['-', '+'])) { " " } else { "" };
    for (sign, line) in &body {
        let style = match sign {
            '-' => RED,
            '+' => GREEN,
            _ => DIM,
        };
        text += &format!("\n  {style}{sign}{gap}{line}{style:#}");
    }
    text
}

fn shown(line: &[u8], column: usize, exact: bool) -> String {
    let text = around(line.strip_suffix(b"\n").unwrap_or(line), column);
    // Spaces are dots in a line where one could be missed: at either end, or beside another.
    let is_plain = text.trim_matches(' ') == text && !text.contains("  ");
    let text = if is_plain { text } else { text.replace(' ', "·") };
    match (exact && !line.ends_with(b"\n"), text.is_empty()) {
        (true, _) => text + " (no line break)",
        (_, true) => "(blank line)".into(),
        _ => text,
    }
}
