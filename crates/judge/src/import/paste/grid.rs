//! Which lines of a paste are the table, and their cells as text.

use anyhow::{bail, Result};
use judge_core::cases::table::{cells, doubtful_separators, is_separator};

use super::cell::{is_values, outside_strings};
use super::{left_out, Line, Notes};

/// The cells of one row, which starts on `line`.
pub(super) struct Record {
    pub(super) line: usize,
    pub(super) cells: Vec<String>,
}

/// The rows of the table. Text around it is skipped, and a line that may be a damaged row is refused.
pub(super) fn records(lines: &[Line], notes: &mut Notes) -> Result<Vec<Record>> {
    let joined = join_lists(example_section(lines));
    let doubtful = doubtful_separators(joined.iter().map(|(line, text)| (*line, &**text)));
    let why = "a table's separator (if it is a case, put its strings in quotes)";
    notes.extend(left_out(&doubtful, why));
    let is_markdown =
        |line: &str| line.trim_start().starts_with('|') || line.contains('|') && is_separator(line);
    let has_marked_rows =
        joined.iter().any(|(_, line)| is_markdown(line) || line.trim().contains('\t'));
    let (mut records, mut prose) = (Vec::<Record>::new(), Vec::new());
    for paragraph in joined.split(|(_, line)| line.trim_matches(' ').is_empty()) {
        let has_bars = !has_marked_rows || paragraph.iter().any(|(_, line)| is_markdown(line));
        // Prose between two rows is taken for a row that has lost its tabs.
        let (mut follows_row, mut interruption) = (false, None);
        for (line, text) in paragraph.iter().filter(|(_, text)| !is_separator(text)) {
            let (line, cells) = (*line, cells(text));
            let is_as_wide = records.last().is_some_and(|last| last.cells.len() == cells.len());
            let is_row = cells.len() > 1 && (text.contains('\t') || has_bars || is_as_wide);
            let lacks_tabs = if is_row {
                interruption
            } else {
                (cells.len() == 1 && (is_values(&cells[0]) || is_markdown(text))).then_some(line)
            };
            if let Some(line) = lacks_tabs {
                bail!("line {line} has one cell; put a tab between the arguments and the result");
            }
            if is_row {
                follows_row = true;
                records.push(Record { line, cells });
            } else {
                interruption = interruption.or(follows_row.then_some(line));
                prose.push(line);
            }
        }
    }
    notes.extend(left_out(&prose, "not part of the table"));
    Ok(records)
}

/// A whole statement of Programmers has other tables too. The examples have a heading of their own.
fn example_section<'a, 'b>(lines: &'a [Line<'b>]) -> &'a [Line<'b>] {
    let after_heading = |line: &Line<'b>| {
        let rest = line.1.trim_matches([' ', '#', '*', '[', ']']).strip_prefix("입출력 예")?;
        (!line.1.contains(['\t', '|'])).then(|| rest.trim_start_matches(['제', '시']))
    };
    let start = lines.iter().position(|line| after_heading(line) == Some("")).unwrap_or(0);
    let is_explanation = |line| after_heading(line).is_some_and(|rest| rest.contains("설명"));
    let len = lines[start..].iter().skip(1).position(is_explanation);
    &lines[start..len.map_or(lines.len(), |len| start + len + 1)]
}

/// Puts a list that is printed over several lines on one.
fn join_lists(lines: &[Line]) -> Vec<(usize, String)> {
    let (mut joined, mut depth) = (Vec::<(usize, String)>::new(), 0);
    let mut wants_item = false;
    for &(line, text) in lines {
        let goes_on = wants_item || text.trim_start().starts_with([',', ']']);
        if let Some(last) = text.trim_end().chars().last() {
            wants_item = matches!(last, ',' | '[');
        }
        match joined.last_mut() {
            Some((_, before)) if depth > 0 && goes_on => before.push_str(text.trim_start()),
            _ => {
                joined.push((line, text.into()));
                depth = 0;
            }
        }
        for (_, c) in outside_strings(text.trim()) {
            depth = if c == '\t' { 0 } else { depth + i32::from(c == '[') - i32::from(c == ']') };
        }
    }
    joined
}
