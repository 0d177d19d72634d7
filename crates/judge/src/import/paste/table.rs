//! An example table: its header, and which of its columns are the arguments and the result.

use anyhow::{bail, ensure, Context, Result};
use judge_core::cases::table::{
    cells, is_doubtful_header, is_heading, is_quoted_header, is_result_name, result_column,
    unquoted,
};

use super::cell::is_json;
use super::column::{self, Column};
use super::grid::{records, Record};
use super::{check_argument_count, left_out, names, Example, Line, Notes, Paste};

/// What a column that only numbers the examples is called.
const LABELS: [&str; 12] = [
    "#",
    "no",
    "no.",
    "case",
    "example",
    "test",
    "예",
    "예제",
    "예시",
    "번호",
    "입출력예",
    "테스트케이스",
];
const EXPLANATIONS: [&str; 8] =
    ["explanation", "description", "note", "comment", "설명", "풀이", "비고", "해설"];

pub(in crate::import) fn has_header(lines: &[Line]) -> bool {
    let mut rows = lines.iter().map(|(_, text)| cells(text)).filter(|row| row.len() > 1);
    rows.any(|row| is_header(&row) && row.iter().any(|name| is_result_name(name)))
}

pub(super) fn read(lines: &[Line]) -> Result<Paste> {
    let mut paste = Paste::default();
    let notes = &mut paste.notes;
    let mut records = untransposed(records(lines, notes)?)?;
    ensure!(
        !records.is_empty(),
        "found no case: a table has tabs or bars between its cells, and examples have `Input:` and `Output:`, or headings such as `Sample Input 1`"
    );
    let is_quoted = is_quoted_header(&records.iter().map(|row| &row.cells[..]).collect::<Vec<_>>());
    let header = (is_quoted || is_header(&records[0].cells)).then(|| records.remove(0));
    let header = header.map(|Record { line, cells }| {
        let repeats: Vec<_> =
            records.extract_if(.., |row| row.cells == cells).map(|row| row.line).collect();
        notes.extend(left_out(&repeats, "the header again"));
        let rows: Vec<_> = records.iter().map(|row| &row.cells[..]).collect();
        if !is_quoted && is_doubtful_header(&cells, &rows) {
            notes.push(format!(
                "line {line} is read as the header; if it is a case, put its strings in quotes"
            ));
        }
        let cells = cells.into_iter().map(|name| unquoted(&name).unwrap_or(name)).collect();
        Record { line, cells }
    });
    let mut columns = columns(header.as_ref(), &records, notes)?;
    if is_quoted {
        notes.push("the header is in quotes, as a spreadsheet saves it, and is not a case".into());
        column::undo_quoting(&mut columns)?;
    }
    if let Some(header) = &header {
        let has_value = columns.iter().flat_map(|own| &own.cells).any(|cell| !is_heading(&cell.1));
        let has_result = columns.last().is_some_and(|last| is_result_name(&last.name));
        ensure!(
            has_value || has_result || records.is_empty(),
            "line {} may be a header or a case; add a header that ends in `result`",
            header.line
        );
    }
    let mut examples: Vec<_> =
        records.iter().map(|row| Example { line: row.line, cells: Vec::new() }).collect();
    for column in &columns {
        let cells = column.read(header.is_some(), notes)?;
        examples.iter_mut().zip(cells).for_each(|(example, cell)| example.cells.push(cell));
    }
    let written = columns[..columns.len() - 1].iter().map(|column| &*column.name);
    let names = header.map_or(Vec::new(), |_| names::identifiers(written));
    Ok(Paste { names, examples, ..paste })
}

fn is_header(cells: &[String]) -> bool {
    cells.iter().all(|cell| is_heading(cell) || is_among(&LABELS, cell))
}

fn is_among(names: &[&str], name: &str) -> bool {
    names.contains(&&*name.to_lowercase().replace(' ', ""))
}

/// The columns of the arguments, and last that of the result.
fn columns(header: Option<&Record>, rows: &[Record], notes: &mut Notes) -> Result<Vec<Column>> {
    let first = header.or(rows.first()).expect("there is a header or a row");
    let names = header.map_or(vec![String::new(); first.cells.len()], |row| row.cells.clone());
    let is_label = |(row, number): (&Record, usize)| {
        let word =
            row.cells[0].trim_end_matches(['.', ')', ':', '번']).strip_suffix(&number.to_string());
        word.map(|word| word.trim_end_matches(['#', ' '])).is_some_and(|word| match word {
            "" => is_among(&LABELS, &names[0]) || row.cells[0].starts_with('#'),
            _ => is_among(&LABELS, word),
        })
    };
    let has_labels = names.len() > 2 && rows.iter().zip(1..).all(is_label);
    let holds_prose =
        |at: usize| rows.iter().any(|row| !row.cells.get(at).is_some_and(|cell| is_json(cell)));
    // What follows the result may explain it, unless no argument has come yet.
    let result = names
        .iter()
        .rposition(|name| is_result_name(name))
        .filter(|&at| at > usize::from(has_labels));
    let is_kept = |&at: &usize| {
        let is_explanation = result.is_some_and(|result| at > result) && holds_prose(at)
            || is_among(&EXPLANATIONS, &names[at]) && (holds_prose(at) || !names[at].is_ascii());
        let is_dropped = at == 0 && has_labels || is_explanation;
        if is_dropped {
            let what = if is_explanation { "explanations" } else { "labels" };
            notes.push(format!("column {} is left out: it holds {what}", at + 1));
        }
        !is_dropped
    };
    let mut kept: Vec<_> = (0..names.len()).filter(is_kept).collect();
    let (line, width) = (first.line, names.len());
    let [_, .., last] = kept[..] else {
        bail!("line {line} needs a column for an argument and one for the result")
    };
    check_argument_count(kept.len() - 1)?;
    let header: Vec<_> = kept.iter().map(|&at| names[at].clone()).collect();
    kept[result_column(&header).with_context(|| format!("line {line}"))?..].rotate_left(1);
    check_widths(rows, last + 1, width)?;
    let column = |at: usize| Column {
        name: names[at].clone(),
        cells: rows.iter().map(|row| (row.line, row.cells[at].clone())).collect(),
    };
    Ok(kept.into_iter().map(column).collect())
}

/// A row may lack cells at its end, as long as it has the `needed` ones.
fn check_widths(rows: &[Record], needed: usize, width: usize) -> Result<()> {
    for Record { line, cells } in rows {
        let count = cells.len();
        let fits = (needed..=width).contains(&count);
        ensure!(fits, "line {line} has {count} cells, but the first row has {width}");
    }
    Ok(())
}

/// Some statements give each example a table of its own, with a row for each argument.
fn untransposed(records: Vec<Record>) -> Result<Vec<Record>> {
    let is_top = |row: &Record| {
        matches!(&row.cells[..], [name, value]
            if is_among(&["매개변수", "parameter"], name) && is_among(&["값", "value"], value))
    };
    if !records.first().is_some_and(is_top) {
        return Ok(records);
    }
    let mut turned = Vec::<Record>::new();
    for table in records.split(is_top).filter(|table| !table.is_empty()) {
        check_widths(table, 2, 2)?;
        let line = table[0].line;
        let [names, values] =
            [0, 1].map(|at| table.iter().map(|row| row.cells[at].clone()).collect::<Vec<_>>());
        match turned.first() {
            None => turned.push(Record { line, cells: names }),
            Some(header) => ensure!(
                names == header.cells,
                "line {line}: this example names other arguments than the first"
            ),
        }
        turned.push(Record { line, cells: values });
    }
    Ok(turned)
}
