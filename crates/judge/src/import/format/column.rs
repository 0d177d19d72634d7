//! The types of the values that a format reads.

use std::collections::BTreeSet;
use std::ptr;

use super::{is_constant, Format, Item, Line, Size, Test, Values};

/// What a variable, a list or one column of some rows holds.
#[derive(Clone, PartialEq)]
pub(crate) enum Column {
    Integer {
        is_signed: bool,
    },
    Float,
    Text {
        /// The variable that is always its length.
        length: Option<usize>,
        /// The characters that the samples have.
        alphabet: String,
    },
}

/// A value, with the variables of its test.
type Cell<'a> = (&'a str, &'a Values);

/// The columns of each item.
pub(super) fn all(format: &Format, tests: &[Test]) -> Vec<Vec<Column>> {
    let mut variables = 0;
    let columns = |(at, item): (usize, &Item)| {
        let is_alone = item.line == Line::Columns(1);
        let columns = cells(*item, at, tests);
        let known = if is_alone { variables } else { 0 };
        variables += if item.is_variables() { columns.len() } else { 0 };
        columns.iter().map(|cells| column(cells, known)).collect::<Vec<_>>()
    };
    format.items.iter().enumerate().map(columns).collect()
}

/// The extra cost of a matching format, for each sign that it matches by chance.
pub(super) fn penalty(format: &Format, tests: &[Test], samples: usize) -> usize {
    let is_fixed = format.items.iter().all(|item| item.variables().next().is_none());
    let is_unclear = if format.has_tests {
        // A single test does not prove a loop, and one-line tests are matched as rows instead.
        tests.len() == samples || format.items.len() == 1
    } else {
        // One sample cannot show that the number of lines is always the same.
        is_fixed && samples == 1 && tests[0].lines.len() > 2
    };
    let mut penalty = if is_unclear { 100 } else { 0 };
    for (at, item) in format.items.iter().enumerate() {
        // A size such as `n - 1` is far-fetched if the tests never show it change.
        if let Some(Size::Variable { index, times, plus }) = item.rows {
            penalty += 3 * usize::from((times, plus) != (1, 0) && is_constant(index, tests));
        }
        for cells in cells(*item, at, tests) {
            // A column seldom has both numbers and words. In rows of several columns, those are queries.
            let numbers = cells.iter().take(200).filter(|(token, _)| is_number(token)).count();
            if numbers > 0 && numbers < cells.len().min(200) {
                let are_queries = item.rows.is_some() && matches!(item.line, Line::Columns(2..));
                penalty += if are_queries { 12 } else { 3 };
            }
            // A size that is never above 1 proves nothing.
            if item.variables().next().is_some() && cells.len() <= tests.len() {
                penalty += 3;
            }
            // The rows of a map are equally long.
            let differ =
                |pair: &[Cell]| ptr::eq(pair[0].1, pair[1].1) && pair[0].0.len() != pair[1].0.len();
            let is_words = numbers == 0 && item.line == Line::Columns(1);
            penalty += usize::from(is_words && cells.windows(2).any(differ));
        }
    }
    penalty
}

/// The values in each column of the item at this index.
fn cells<'a>(item: Item, at: usize, tests: &'a [Test]) -> Vec<Vec<Cell<'a>>> {
    let width = if let Line::Columns(width) = item.line { width } else { 1 };
    let mut columns = vec![Vec::new(); width];
    for test in tests {
        for line in &test.lines[test.starts[at]..test.starts[at + 1]] {
            for (index, token) in line.iter().enumerate() {
                columns[index % width].push((*token, &test.values));
            }
        }
    }
    columns
}

fn is_number(token: &str) -> bool {
    token.ends_with(|c: char| c.is_ascii_digit())
        && !token.contains(char::is_alphabetic)
        && token.parse::<f64>().is_ok()
}

/// One of the first `variables` may be the length of its values.
fn column(cells: &[Cell], variables: usize) -> Column {
    let tokens = || cells.iter().map(|(token, _)| *token);
    let is_length = |index: &usize| {
        cells.iter().all(|(token, values)| values[*index] == Some(token.chars().count()))
    };
    // Of a grid's two sizes, the width is the later one.
    let length = (0..variables).rev().find(is_length).filter(|_| !cells.is_empty());
    let longest = tokens().map(str::len).max().unwrap_or(0);
    let is_bits = || tokens().all(|token| token.bytes().all(|byte| b"01".contains(&byte)));
    let is_padded = |token: &str| token.len() > 1 && token.starts_with('0');
    // Digits are a string if a number would lose a zero, or if they are as long as a variable says.
    let is_digits = tokens().any(is_padded)
        || length.is_some() && longest > 2
        || is_bits() && tokens().any(|token| token.len() > 3 && token[1..].contains('1'));
    if tokens().all(|token| token.parse::<i64>().is_ok()) && !is_digits {
        Column::Integer { is_signed: tokens().any(|token| token.starts_with('-')) }
    } else if tokens().all(is_number) && tokens().any(|token| token.contains('.')) {
        Column::Float
    } else {
        let alphabet: BTreeSet<_> = tokens().flat_map(str::chars).collect();
        Column::Text { length, alphabet: alphabet.into_iter().collect() }
    }
}
