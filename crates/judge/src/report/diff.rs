//! A unified diff of one screen at most, from the first difference on.

use judge_core::Mismatch;
use similar::{capture_diff_slices, group_diff_ops, Algorithm, DiffTag};

use super::excerpt::{around, lines};
use super::{DIM, GREEN, RED};

/// How many lines of each side are aligned. Aligning whole outputs could take minutes.
const WINDOW: usize = 100;
const CONTEXT: usize = 2;
/// The most lines that are shown of one change, and of the whole diff.
const MOST: (usize, usize) = (5, 14);

/// One output, from just before the first difference.
struct Side<'a> {
    /// The line and the byte within it where the difference is, from 0.
    line: usize,
    column: usize,
    context: Vec<&'a [u8]>,
    lines: Vec<&'a [u8]>,
}

impl<'a> Side<'a> {
    fn new(output: &'a [u8], at: usize, exact: bool) -> Self {
        let trim = |line: &'a [u8]| if exact { line } else { line.trim_ascii_end() };
        let start = output[..at].iter().rposition(|&byte| byte == b'\n').map_or(0, |end| end + 1);
        let (before, after) = output.split_at(start);
        let mut context: Vec<_> = lines(before).rev().take(CONTEXT).map(trim).collect();
        context.reverse();
        let line = before
            .chunks(4096)
            .map(|chunk| chunk.iter().filter(|&&byte| byte == b'\n').count())
            .sum();
        Self {
            line,
            column: at - start,
            context,
            lines: lines(trim(after)).take(WINDOW).map(trim).collect(),
        }
    }
}

/// With `exact`, what stands at the ends of lines counts and is shown.
pub(super) fn unified(expected: &[u8], actual: &[u8], at: Mismatch, exact: bool) -> String {
    let (old, new) = (Side::new(expected, at.expected, exact), Side::new(actual, at.actual, exact));
    let changes = capture_diff_slices(Algorithm::Myers, &old.lines, &new.lines);
    let hunk = group_diff_ops(changes, CONTEXT).into_iter().next().unwrap_or_default();

    let mut body: Vec<_> = old.context.iter().map(|line| (' ', shown(line, 0, exact))).collect();
    for (tag, removed, added) in hunk.iter().map(|change| change.as_tag_tuple()) {
        let parts = match tag {
            DiffTag::Equal => vec![(' ', &old, removed)],
            _ => vec![('-', &old, removed), ('+', &new, added)],
        };
        for (sign, side, range) in parts {
            let line =
                |index| shown(side.lines[index], if index == 0 { side.column } else { 0 }, exact);
            body.extend(range.clone().take(MOST.0).map(|index| (sign, line(index))));
            body.extend((range.len() > MOST.0).then(|| ('…', String::new())));
        }
    }
    if body.len() > MOST.1 {
        body.splice(MOST.1.., [('…', String::new())]);
    }

    let range = |side: &Side, sign| {
        let count = body.iter().filter(|line| line.0 == ' ' || line.0 == sign).count();
        format!("{sign}{},{count}", (side.line + 1).saturating_sub(old.context.len()))
    };
    let mut text = format!("\n  {RED}--- expected{RED:#}\n  {GREEN}+++ actual{GREEN:#}");
    let place = format!("first difference at line {}, byte {}", new.line + 1, new.column + 1);
    text += &format!("\n  {DIM}@@ {} {} @@ {place}{DIM:#}", range(&old, '-'), range(&new, '+'));
    for (sign, line) in &body {
        let style = match sign {
            '-' => RED,
            '+' => GREEN,
            _ => DIM,
        };
        text += &format!("\n  {style}{sign}{line}{style:#}");
    }
    text
}

fn shown(line: &[u8], column: usize, exact: bool) -> String {
    let text = around(line.strip_suffix(b"\n").unwrap_or(line), column);
    // A space is a dot wherever it could be missed: at either end, or beside another.
    let inner = text.trim_matches(' ');
    let dots = |count| "·".repeat(count);
    let lead = text.len() - text.trim_start_matches(' ').len();
    let text = dots(lead)
        + &inner.replace("  ", "··").replace("· ", "··")
        + &dots(text.len() - lead - inner.len());
    match (exact && !line.ends_with(b"\n"), text.is_empty()) {
        (true, _) => text + " (no line break)",
        (_, true) => "(blank line)".into(),
        _ => text,
    }
}
