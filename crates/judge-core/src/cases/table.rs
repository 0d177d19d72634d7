//! A statement's example table, as it comes when pasted: a row a case, a JSON value a cell, the
//! result last or under the heading `result`. Cells are separated by tabs, or by the bars of a Markdown table.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{anyhow, bail, ensure, Context, Result};
pub use judge_io::is_blank;
use serde_json::Value;

use super::{decode, folder, NOT_UTF8};

/// The table's name in a samples folder.
pub(super) const FILE: &str = "table.tsv";

/// Headings that mean the result wherever they stand.
const RESULT_NAMES: [&str; 4] = ["result", "return", "결과", "반환"];

/// One example. Each cell is the text of a JSON value.
#[derive(Clone, Debug, PartialEq)]
pub struct Row {
    /// The arguments of `solution(…)`.
    pub arguments: Vec<String>,
    /// What it returns.
    pub result: String,
}

#[derive(Debug, Default)]
pub struct Table {
    /// The names of its columns, with the result's last. It is empty if there is no header.
    pub header: Vec<String>,
    pub rows: Vec<Row>,
    /// The numbers of the lines that are skipped as a header or a separator, but may be meant as cases.
    pub doubtful_lines: Vec<usize>,
    /// How many arguments the file has to the right of the result.
    after_result: usize,
}

/// Where a folder's table is, in any letter case, or else where it would be.
pub fn path(folder: &Path) -> Result<PathBuf> {
    let mut tables = folder::entries(folder)?;
    tables.retain(|path| path.file_name().is_some_and(|name| name.eq_ignore_ascii_case(FILE)));
    match &tables[..] {
        [one, other, ..] => {
            bail!("{} and {} are both tables; make them one", one.display(), other.display())
        }
        _ => Ok(tables.pop().unwrap_or(folder.join(FILE))),
    }
}

/// Reads a table's file. One that does not exist has no rows.
pub fn read(path: &Path) -> Result<Table> {
    if path.symlink_metadata().is_err() {
        return Ok(Table::default());
    }
    let table = fs::read(path).map_err(Into::into).and_then(|bytes| parse(&decode(bytes)));
    table.with_context(|| path.display().to_string())
}

/// The text of a table or a paste, with `\n` at the end of each line.
pub fn text(bytes: &[u8]) -> Result<String> {
    let text = str::from_utf8(bytes).map_err(|_| anyhow!("the text {NOT_UTF8}"))?;
    Ok(text.replace("\r\n", "\n").replace('\r', "\n"))
}

/// Reads a table. Every line that is not blank, a separator or the header must be a whole row.
pub fn parse(bytes: &[u8]) -> Result<Table> {
    let text = text(bytes)?;
    let lines = text.split('\n').zip(1..).filter(|(line, _)| !is_separator(line));
    let (written, numbers): (Vec<_>, Vec<usize>) =
        lines.map(|(line, at)| (cells(line), at)).unzip();
    let written: Vec<_> = written.iter().map(Vec::as_slice).collect();
    ensure!(
        !is_quoted_throughout(&written),
        "every cell is in quotes, as a spreadsheet can save it; save it without, or add a plain header if these are strings"
    );
    let doubtful_lines = doubtful_separators((1..).zip(text.split('\n')));
    let (mut table, mut width) = (Table { doubtful_lines, ..Table::default() }, None);
    for (cells, number) in written.iter().zip(numbers) {
        let is_first = width.is_none();
        let width = *width.get_or_insert(cells.len());
        ensure!(
            cells.len() > 1,
            "line {number} has one cell; put a tab between the arguments and the result"
        );
        ensure!(
            cells.len() == width,
            "line {number} has {} cells, but the first row has {width}",
            cells.len()
        );
        if is_first && (cells.iter().all(|cell| is_heading(cell)) || is_quoted_header(&written)) {
            table.header =
                cells.iter().map(|cell| unquoted(cell).unwrap_or(cell.clone())).collect();
            let result = result_column(&table.header).with_context(|| format!("line {number}"))?;
            table.header[result..].rotate_left(1);
            table.after_result = width - 1 - result;
            if is_doubtful_header(cells, &written[1..]) {
                table.doubtful_lines.insert(0, number);
            }
            continue;
        }
        let values = cells.iter().map(|cell| json(cell)).collect::<Result<Vec<_>>>();
        let mut arguments = values.with_context(|| format!("line {number}"))?;
        let result = arguments.remove(width - 1 - table.after_result);
        table.rows.push(Row { arguments, result });
    }
    Ok(table)
}

/// A table's text with more rows. An empty table gets the arguments' `names` as its header, if there
/// are any.
pub fn append(mut text: Vec<u8>, names: &[String], rows: &[Row]) -> Result<Vec<u8>> {
    let old = parse(&text)?;
    let count = old.rows.len() + rows.len();
    if text.is_empty() && !names.is_empty() {
        text = format!("{}\tresult\n", names.join("\t")).into();
    }
    text.extend(text.last().is_some_and(|&last| last != b'\n').then_some(b'\n'));
    for row in rows {
        let mut cells = row.arguments.clone();
        cells.insert(cells.len().saturating_sub(old.after_result), row.result.clone());
        text.extend((cells.join("\t") + "\n").bytes());
    }
    let parsed = parse(&text);
    if parsed.as_ref().is_ok_and(|table| table.rows.len() == count) {
        return Ok(text);
    }
    // With no header above them, rows of strings can look like a spreadsheet's quoting.
    let header = "argument\t".repeat(rows.first().map_or(0, |row| row.arguments.len()));
    let text = [header.as_bytes(), b"result\n", &text].concat();
    parse(&text).map(|_| text).map_err(|error| parsed.err().unwrap_or(error))
}

/// Whether a line holds no cell: it is blank, a Markdown table's separator or a code fence.
pub fn is_separator(line: &str) -> bool {
    let cells = cells(line);
    line.starts_with("```") && cells.len() < 2
        || cells.iter().all(|cell| cell.chars().all(|c| matches!(c, '-' | ':')))
}

/// The numbers of the separator lines that may be rows of unquoted strings, such as `-` and `--`.
/// A certain separator has bars, and stands under a header or looks like `|---|---|`.
pub fn doubtful_separators<'a>(lines: impl Iterator<Item = (usize, &'a str)>) -> Vec<usize> {
    let rows = lines.map(|(number, line)| (number, line, cells(line)));
    let (mut doubtful, mut is_under_names) = (Vec::new(), false);
    for (at, (number, line, cells)) in rows.filter(|(_, _, cells)| cells.len() > 1).enumerate() {
        let is_drawn = line.contains("---") && (is_under_names || !line.trim().contains(' '));
        let is_sure = !line.contains('\t') && (at == 1 || is_drawn);
        if !is_sure && is_separator(line) {
            doubtful.push(number);
        }
        is_under_names = cells.iter().all(|cell| is_heading(cell));
    }
    doubtful
}

/// Whether a line that is read as the header may really be the first case. There are two signs of a
/// header: it names the result, and some cell below it is not a string. A line of valid JSON needs both,
/// and any other line needs one. A cell such as Python's `None` always makes it doubtful.
pub fn is_doubtful_header(header: &[String], rows: &[&[String]]) -> bool {
    let is_foreign = |cell: &String| {
        ["none", "null", "nil", "nan", "inf", "infinity"].contains(&&*cell.to_lowercase())
    };
    let is_string = |cell: &String| cell.starts_with('"') || cell == "null" || is_heading(cell);
    let signs = [
        header.iter().any(|cell| is_result_name(cell.trim_matches('"'))),
        !rows.iter().copied().flatten().all(is_string),
    ];
    let is_valid = header.iter().all(|cell| json(cell).is_ok());
    header.iter().any(is_foreign) || signs == [false; 2] || is_valid && signs != [true; 2]
}

/// Whether a heading may name the result.
pub fn is_result_name(heading: &str) -> bool {
    is_named(heading, &RESULT_NAMES)
        || is_named(heading, &["answer", "output", "expected", "출력", "정답", "기댓"])
}

fn is_named(heading: &str, names: &[&str]) -> bool {
    let mut words = heading.split(['(', ')', '*']).map(|word| word.trim().to_lowercase());
    words.any(|word| names.contains(&word.trim_end_matches([' ', '값'])))
}

/// The index of the result in a header. It is the last column, unless only another is named so.
pub fn result_column(header: &[String]) -> Result<usize> {
    let last = header.len() - 1;
    let sure = header.iter().rposition(|name| is_named(name, &RESULT_NAMES));
    match (header.iter().rposition(|name| is_result_name(name)), sure) {
        (Some(at), None) if at < last => bail!(
            "`{}` may be the result or an argument; name the result's column `result`",
            header[at]
        ),
        (Some(at), Some(sure)) if at < last => Ok(sure),
        _ => Ok(last),
    }
}

/// Whether the first row is a header that a spreadsheet has put in quotes. It is one if it names the
/// result, or stands above a column of other values than strings.
pub fn is_quoted_header(rows: &[&[String]]) -> bool {
    let [first, rest @ ..] = rows else { return false };
    let names = first.iter().map(|cell| unquoted(cell).filter(|name| is_heading(name)));
    let Some(names) = names.collect::<Option<Vec<_>>>() else { return false };
    let has_no_string = |at: usize| {
        let is_other = |cell: &String| !cell.starts_with('"') && cell != "null";
        !rest.is_empty() && rest.iter().all(|row| row.get(at).is_some_and(is_other))
    };
    !rest.is_empty() && names.last().is_some_and(|last| is_result_name(last))
        || (0..names.len()).any(has_no_string)
        || is_quoted_throughout(rows)
}

/// Whether the cells would also read as a header and values, each in one more pair of quotes.
fn is_quoted_throughout(rows: &[&[String]]) -> bool {
    let all = |row: &[String], test: fn(&str) -> bool| {
        row.iter().all(|cell| unquoted(cell).is_some_and(|inside| test(&inside)))
    };
    let [first, rest @ ..] = rows else { return false };
    !rest.is_empty()
        && all(first, is_heading)
        && rest.iter().all(|row| all(row, |cell| json(cell).is_ok()))
}

/// Undoes a spreadsheet's quoting, which puts quotes around a cell and doubles those inside it.
pub fn unquoted(cell: &str) -> Option<String> {
    let inside = cell.strip_prefix('"')?.strip_suffix('"')?;
    Some(cells(&inside.replace("\"\"", "\"")).join("|"))
}

/// Splits a line, and turns unusual blanks outside strings into spaces.
pub fn cells(line: &str) -> Vec<String> {
    let bars = !line.contains('\t');
    let mut cells = vec![String::new()];
    for (_, c, is_string) in characters(line) {
        let cell = cells.last_mut().expect("there is a cell");
        match c {
            _ if is_string => cell.push(c),
            '\t' => cells.push(String::new()),
            '|' if bars => cells.push(String::new()),
            _ => cell.push(if is_blank(c) { ' ' } else { c }),
        }
    }
    let cells = cells.iter().map(|cell| cell.trim_matches([' ', '`']).to_owned());
    let mut cells: Vec<_> = cells.skip_while(String::is_empty).collect();
    while cells.pop_if(|cell| cell.is_empty()).is_some() {}
    cells
}

/// Each character with its offset, and whether it is part of a string in double quotes.
pub fn characters(text: &str) -> impl Iterator<Item = (usize, char, bool)> + '_ {
    let (mut is_string, mut is_escaped) = (false, false);
    text.char_indices().map(move |(at, c)| {
        let is_quote = c == '"' && !is_escaped;
        is_string = (is_string != is_quote) && !matches!(c, '\t' | '\n');
        is_escaped = c == '\\' && !is_escaped;
        (at, c, is_string || is_quote)
    })
}

/// Whether a cell is a name rather than a value.
pub fn is_heading(cell: &str) -> bool {
    cell.starts_with(|c: char| c.is_alphabetic() || c == '_' || c == '*') && json(cell).is_err()
}

/// A cell as the text of a JSON value.
pub fn json(cell: &str) -> Result<String> {
    let Err(error) = serde_json::from_str::<Value>(cell) else {
        return Ok(cell.into());
    };
    // A spreadsheet also writes TRUE.
    let unwrapped = unquoted(cell);
    let undone = unwrapped.clone().unwrap_or_else(|| cell.to_lowercase());
    if serde_json::from_str::<Value>(&undone)
        .is_ok_and(|value| unwrapped.is_some() || value.is_boolean())
    {
        return Ok(undone);
    }
    let shown: String = cell.chars().take(60).collect();
    ensure!(
        !cell.contains(['“', '”', '‘', '’']),
        "`{shown}` has a curly quote; type \" in its place"
    );
    Err(error).with_context(|| format!("`{shown}` is not a JSON value"))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn pasted_and_saved_forms_give_the_same_row() {
        let row = Row {
            arguments: vec!["[1, 2]".into(), r#"["a|\"", "b"]"#.into()],
            result: "true".into(),
        };
        for table in [
            "[1, 2]\t[\"a|\\\"\", \"b\"]\ttrue",
            "\u{feff}n\t단어\tresult\r\n\r\n [1,\u{a0}2]\t[\"a|\\\"\", \"b\"]\ttrue\u{200b}\t\r\t\t\r",
            "[1, 2]\t\"[\"\"a|\\\"\"\"\", \"\"b\"\"]\"\tTRUE\n",
            "Result\tn\tanswer key\ntrue\t[1, 2]\t[\"a|\\\"\", \"b\"]",
            "n\t반환 값\twords\n[1, 2]\ttrue\t[\"a|\\\"\", \"b\"]",
            "```tsv\n[1, 2]\t\"[\"\"a|\\\"\"\"\",\u{a0}\"\"b\"\"]\"\ttrue\n```",
            "| n | words | result |\n|:--|---|--:|\n| `[1, 2]` | [\"a|\\\"\", \"b\"] | true |\n",
        ] {
            assert_eq!(parse(table.as_bytes()).unwrap().rows, std::slice::from_ref(&row), "{table}");
        }
    }

    #[test]
    fn a_header_in_quotes_is_no_row() {
        for (table, count) in [
            ("\"s\"\t\"result\"\n\"ab\"\t\"ba\"", 1),
            ("\"n\"\t\"word\"\n1\t\"one\"", 1),
            ("\"xy\"\t\"yx\"\n\"ab\"\tnull", 2),
        ] {
            assert_eq!(parse(table.as_bytes()).unwrap().rows.len(), count, "{table}");
        }
    }

    #[test]
    fn a_skipped_line_that_may_be_a_case_is_pointed_out() {
        for (table, lines) in [
            ("\"tluser\"\t\"result\"\n\"ab\"\t\"ba\"", &[1][..]),
            ("ab\tba\n\"cd\"\t\"dc\"", &[1]),
            ("\nab\tba", &[2]),
            ("None\tNone\n1\t2", &[1]),
            ("s\tresult\n-\t--\n\"a\"\t\"b\"\n:\t-", &[2, 4]),
            ("| s | result |\n| - | - |\n| - | - |\n| \"a\" | 1 |\n| --- | --- |", &[3, 5]),
            ("s\tresult\n\"a\"\t\"b\"\n\n---\n", &[]),
            ("n\tword\n1\t\"one\"", &[]),
            ("\"n\"\t\"result\"\n1\t\"one\"", &[]),
            ("|---|---|\n| s | result |\n| --- | :-: |\n| 1 | 2 |\n|---|---|", &[]),
            ("| 1 | 2 |\n| --- | --- |\n| 3 | 4 |", &[]),
        ] {
            assert_eq!(parse(table.as_bytes()).unwrap().doubtful_lines, lines, "{table}");
        }
        assert_eq!(parse(b"```1```\t2").unwrap().rows.len(), 1);
    }

    #[test]
    fn rows_that_are_appended_read_back() {
        let strings = "\"one\"\t\"eno\"\n\"12\"\t\"21\"\n";
        for (old, names, new, whole) in [
            ("", &["n".to_owned()][..], "1\t2\n", "n\tresult\n1\t2\n".to_owned()),
            ("s\tresult\r\n1\t2", &["n".into()], "3\t4\n", "s\tresult\r\n1\t2\n3\t4\n".into()),
            ("result\tn\n2\t1\n", &[], "3\t4\n", "result\tn\n2\t1\n4\t3\n".into()),
            ("", &[], strings, format!("argument\tresult\n{strings}")),
        ] {
            let rows = parse(format!("s\tresult\n{new}").as_bytes()).unwrap().rows;
            assert_eq!(append(old.into(), names, &rows).unwrap(), whole.as_bytes());
        }
    }

    #[test]
    fn a_row_that_is_not_whole_is_never_dropped() {
        for (table, error) in [
            (&b"[1,\t2\n3\t4"[..], "line 1: `[1,` is not a JSON value"),
            (b"abc\t2\n3\t4", "line 1: `abc` is not a JSON value"),
            (b"1\t2\nn\tresult", "line 2: `n` is not a JSON value"),
            (b"a\tb\tresult\n1\t2\t", "line 2 has 2 cells, but the first row has 3"),
            (b"1\t\t3", "line 1: `` is not a JSON value"),
            (b"\"n\"\t\"result\"\n\"[1]\"\t\"2\"", "every cell is in quotes"),
            (b"\"n\"\t\"result\"\n\"[\"\"a\"\"]\"\t\"2\"", "every cell is in quotes"),
            (b"expected\tn\n1\t2", "line 1: `expected` may be the result or an argument"),
            (b"1 2", "line 1 has one cell"),
            ("“a”\t1".as_bytes(), "curly quote"),
            (b"\xff\xfe1\0", "not UTF-8"),
            (b"\"\xb0\xa1\"\t1", "not UTF-8"),
        ] {
            let message = format!("{:#}", parse(table).unwrap_err());
            assert!(message.contains(error), "{message}");
        }
    }
}
