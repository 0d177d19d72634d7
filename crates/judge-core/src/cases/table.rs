//! A statement's example table, as it comes when pasted: a row a case, a JSON value a cell, the
//! result last. Cells are separated by tabs, or by the bars of a Markdown table.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{bail, ensure, Context, Result};
use serde_json::Value;

use super::{decode, folder};

/// The table's name in a samples folder.
pub(super) const FILE: &str = "table.tsv";

/// One example. Each cell is the text of a JSON value.
#[derive(Clone, Debug, PartialEq)]
pub struct Row {
    /// The arguments of `solution(…)`.
    pub arguments: Vec<String>,
    /// What it returns.
    pub result: String,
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
pub fn read(path: &Path) -> Result<Vec<Row>> {
    if path.symlink_metadata().is_err() {
        return Ok(Vec::new());
    }
    let rows = fs::read(path).map_err(Into::into).and_then(|bytes| parse(&decode(bytes)));
    rows.with_context(|| path.display().to_string())
}

/// The text of a table or a paste, with `\n` at the end of each line.
pub fn text(bytes: &[u8]) -> Result<String> {
    if bytes.contains(&0) {
        bail!("the table has NUL bytes, as UTF-16 does; save it as UTF-8");
    }
    let text = str::from_utf8(bytes)
        .ok()
        .context("the table is not UTF-8 (CP949 or EUC-KR?); save it as UTF-8")?;
    Ok(text.replace("\r\n", "\n").replace('\r', "\n"))
}

/// Reads a table. Blank rows and a header are skipped; anything else must be a whole row.
pub fn parse(bytes: &[u8]) -> Result<Vec<Row>> {
    let text = text(bytes)?;
    let lines = text.split('\n').zip(1..).filter(|(line, _)| !is_rule(line));
    let (written, numbers): (Vec<_>, Vec<usize>) =
        lines.map(|(line, at)| (cells(line), at)).unzip();
    let written = Vec::from_iter(written.iter().map(Vec::as_slice));
    ensure!(
        !is_quoted_throughout(&written),
        "every cell is in quotes, as a spreadsheet can save it; save it without, or add a plain header if these are strings"
    );
    let (mut rows, mut width) = (Vec::new(), None);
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
            continue;
        }
        let values = cells.iter().map(|cell| json(cell)).collect::<Result<Vec<_>>>();
        let mut arguments = values.with_context(|| format!("line {number}"))?;
        let result = arguments.pop().expect("a row has two cells");
        rows.push(Row { arguments, result });
    }
    Ok(rows)
}

/// Whether a line holds no cell: it is blank, a Markdown table's rule or a code fence.
pub fn is_rule(line: &str) -> bool {
    line.starts_with("```")
        || cells(line).iter().all(|cell| cell.chars().all(|c| matches!(c, '-' | ':')))
}

/// Whether a heading names the result.
pub fn is_result_name(heading: &str) -> bool {
    let names = ["result", "return", "answer", "output", "expected", "결과", "출력", "반환"];
    let mut words = heading.split(['(', ')', '*']).map(|word| word.trim().to_lowercase());
    words.any(|word| names.contains(&word.trim_end_matches([' ', '값'])))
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

/// A spreadsheet wraps a cell that has quotes in another pair, and doubles them.
pub fn unquoted(cell: &str) -> Option<String> {
    let inside = cell.strip_prefix('"')?.strip_suffix('"')?;
    Some(cells(&inside.replace("\"\"", "\"")).join("|"))
}

/// Splits a line, and turns unusual blanks outside strings into spaces.
pub fn cells(line: &str) -> Vec<String> {
    let bars = !line.contains('\t');
    let mut cells = vec![String::new()];
    let (mut in_string, mut escaped) = (false, false);
    for c in line.chars() {
        if c == '\t' || c == '|' && bars && !in_string {
            cells.push(String::new());
            in_string = false;
            continue;
        }
        in_string ^= c == '"' && !escaped;
        escaped = c == '\\' && !escaped;
        cells.last_mut().expect("there is a cell").push(if is_blank(c) && !in_string {
            ' '
        } else {
            c
        });
    }
    let cells = cells.iter().map(|cell| cell.trim_matches([' ', '`']).to_owned());
    let mut cells: Vec<_> = cells.skip_while(String::is_empty).collect();
    while cells.pop_if(|cell| cell.is_empty()).is_some() {}
    cells
}

/// White space, and the invisible marks that come with text pasted from a page.
pub fn is_blank(c: char) -> bool {
    c.is_whitespace() || matches!(c, '\u{200b}' | '\u{200e}' | '\u{200f}' | '\u{2060}' | '\u{feff}')
}

/// Whether a cell is a name, and no value.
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
            "```tsv\n[1, 2]\t\"[\"\"a|\\\"\"\"\",\u{a0}\"\"b\"\"]\"\ttrue\n```",
            "| n | words | result |\n|:--|---|--:|\n| `[1, 2]` | [\"a|\\\"\", \"b\"] | true |\n",
        ] {
            assert_eq!(parse(table.as_bytes()).unwrap(), std::slice::from_ref(&row), "{table}");
        }
    }

    #[test]
    fn a_header_in_quotes_is_no_row() {
        for (table, count) in [
            ("\"s\"\t\"result\"\n\"ab\"\t\"ba\"", 1),
            ("\"n\"\t\"word\"\n1\t\"one\"", 1),
            ("\"xy\"\t\"yx\"\n\"ab\"\tnull", 2),
        ] {
            assert_eq!(parse(table.as_bytes()).unwrap().len(), count, "{table}");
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
            (b"1 2", "line 1 has one cell"),
            ("“a”\t1".as_bytes(), "curly quote"),
            (b"\xff\xfe1\0", "UTF-16"),
            (b"\"\xb0\xa1\"\t1", "CP949"),
        ] {
            let message = format!("{:#}", parse(table).unwrap_err());
            assert!(message.contains(error), "{message}");
        }
    }
}
