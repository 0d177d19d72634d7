//! One value as a site prints it, which is nearly JSON.

use std::sync::LazyLock;

use anyhow::{ensure, Result};
use judge_core::cases::table::{self, characters, is_blank};
use judge_core::json::Json;
use regex_lite::Regex;

use super::{shown, Cell, Notes};
use crate::pattern::pattern;

pub(super) fn is_json(text: &str) -> bool {
    table::json(text).is_ok()
}

/// Whether a cell can only be a string that has no quotes. `010` is one, and `.5` is a mistake.
pub(super) fn is_word(text: &str) -> bool {
    let is_number = text.replace('−', "-").parse::<f64>().is_ok_and(f64::is_finite)
        || is_grouped(text)
        || text.chars().all(|c| c.is_numeric() || is_blank(c));
    let is_marked = text.is_empty() || text.starts_with(['[', '{', '"', '\'', '“', '‘']);
    !is_json(text) && !is_marked && (!is_number || text.bytes().all(|byte| byte.is_ascii_digit()))
}

/// Reads one value. If `may_be_bare`, a word with no quotes in a list is read as a string.
pub(super) fn read(text: &str, may_be_bare: bool, notes: &mut Notes) -> Result<Cell> {
    let mut clean = String::new();
    for (_, c, is_string) in characters(text) {
        match (c, is_string) {
            ('\u{a0}', true) => {
                notes.push("no-break spaces inside strings are read as spaces".into());
                clean.push(' ');
            }
            ('−', false) => clean.push('-'),
            _ => clean.push(if is_blank(c) && !is_string { ' ' } else { c }),
        }
    }
    let clean = clean.trim();
    ensure!(!clean.is_empty(), "a cell is empty");
    let has_groups = |list: &str| {
        let items = || list.split(", ").map(str::trim);
        items().any(is_grouped) && items().all(|item| is_grouped(item) || !item.contains(','))
    };
    let is_list = clean.starts_with('[') && !clean.contains('"');
    ensure!(
        !is_list || !clean.split(['[', ']']).any(|list| list.contains(", ") && has_groups(list)),
        "{} may have thousands separators; remove them, or put a space after every comma",
        shown(clean)
    );
    let text = match table::json(clean) {
        Ok(json) => json,
        Err(_) if is_grouped(clean) => {
            notes.push("thousands separators are dropped: 1,000 is read as 1000".into());
            clean.replace(',', "")
        }
        Err(error) => {
            let repaired = with_quotes(clean, may_be_bare);
            repaired.parse::<Json>().or(Err(error))?;
            notes.push("words with no double quotes are read as strings".into());
            repaired
        }
    };
    Ok(Cell { value: text.parse()?, text })
}

/// Whether a text is one number with thousands separators.
fn is_grouped(text: &str) -> bool {
    static GROUPED: LazyLock<Regex> =
        LazyLock::new(|| pattern(r"^-?[1-9]\d{0,2}(,\d{3})+(\.\d+)?$"));
    GROUPED.is_match(text)
}

/// Turns words, and strings in single quotes, into JSON strings.
fn with_quotes(text: &str, may_be_bare: bool) -> String {
    let has_words = may_be_bare && text.starts_with('[') && !text.contains(['"', '\'']);
    let token = |token: &str| {
        let (word, mark) = token.split_at(token.trim_end_matches([',', '[', ']']).len());
        let word = word.trim();
        let quoted = word.strip_prefix('\'').and_then(|rest| rest.strip_suffix('\''));
        // `...` stands for items that the statement does not print.
        let is_item = has_words && is_word(word) && word.contains(char::is_alphabetic);
        match quoted.or(is_item.then_some(word)) {
            Some(string) => format!("{}{mark}", Json::String(string.into())),
            None => token.into(),
        }
    };
    text.split_inclusive([',', '[', ']']).map(token).collect()
}

/// The characters that are not part of a string, each with its offset.
pub(super) fn outside_strings(text: &str) -> impl Iterator<Item = (usize, char)> + '_ {
    characters(text).filter_map(|(at, c, is_string)| (!is_string).then_some((at, c)))
}

/// A text cut at each `separator` that is in no string and no list.
pub(super) fn split_outside(text: &str, separator: impl Fn(char) -> bool) -> Vec<&str> {
    let (mut parts, mut start, mut depth) = (Vec::new(), 0, 0);
    for (at, c) in outside_strings(text) {
        depth += i32::from("[{".contains(c)) - i32::from("]}".contains(c));
        if depth == 0 && separator(c) {
            parts.push(&text[start..at]);
            start = at + c.len_utf8();
        }
    }
    parts.push(&text[start..]);
    parts
}

/// Whether a line has only values. Then it is a row that has lost its tabs, and not prose.
pub(in crate::import) fn is_values(text: &str) -> bool {
    let parts = split_outside(text, |c| c == ' ' || c == ',');
    let mut parts = parts.into_iter().filter(|part| !part.is_empty()).peekable();
    parts.peek().is_some() && parts.all(is_json)
}
