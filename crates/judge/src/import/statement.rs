//! What a pasted statement says apart from its examples.

use judge_core::cases::table::is_blank;
use judge_core::execute::{Limits, Overrides};
use judge_core::sites::address::split_number;
use toml_edit::{value, Table};
use unicode_normalization::UnicodeNormalization;

use super::label::{kind, Kind, Label, Style};
use super::prose::is_prose;
use crate::pattern::pattern;

const TIME: &str = "(?:cpu )?time limit|시간 ?제한|제한 ?시간|시간 ?:.*?합쳐서.*?경우|実行時間制限|时间限制|ограничение по времени";
const MEMORY: &str =
    "memory limit|메모리 ?제한|메모리 ?:.*?합쳐서|メモリ制限|内存限制|ограничение по памяти";
const SECONDS: [(&str, f64); 2] =
    [("ms|msec|milliseconds?", 0.001), ("s|secs?|seconds?|초|秒|секунд", 1.0)];
const MEGABYTES: [(&str, f64); 3] = [
    ("ki?b|kilobytes", 1.0 / 1024.0),
    ("mi?b|megabytes|мегабайт", 1.0),
    ("gi?b|gigabytes?", 1024.0),
];

#[derive(Default)]
pub(crate) struct Statement {
    /// The paste, if it has more than examples.
    pub(crate) readme: Option<String>,
    /// The number and the title in a first line such as `23. Merge k Sorted Lists`.
    pub(crate) heading: Option<(String, String)>,
    /// Its limits, as settings.
    pub(crate) limits: Table,
}

impl Statement {
    pub(super) fn read(text: &str) -> Self {
        let lines =
            || text.lines().map(|line| line.trim_matches(is_blank)).filter(|line| !line.is_empty());
        // A row of a table may start with a number too.
        let is_text =
            |line: &&str| !line.contains(['\t', '|']) && !line.starts_with(['/', '[', '"']);
        let first = lines().next().filter(is_text).map(|line| line.trim_matches(['#', '*', ' ']));
        let heading =
            first.and_then(split_number).filter(|(_, title)| title.contains(char::is_alphabetic));
        // A statement has sections named `Input` too, so a surer heading marks its first example.
        let example = lines()
            .position(starts_example)
            .or_else(|| lines().position(|line| kind(line) == Some(Kind::Input)));
        let above = lines()
            .take(example.unwrap_or(usize::MAX))
            .take_while(|line| !line.starts_with("impl "));
        let has_task = above.filter(is_text).any(|line| kind(line).is_none() && is_prose(line));
        let start: String = text.replace('\u{a0}', " ").nfc().take(30_000).collect();
        Self {
            readme: has_task.then(|| format!("{}\n", text.trim_end())),
            heading: heading.map(|(number, title)| (number.into(), title.into())),
            limits: limits(amount(&start, TIME, &SECONDS), amount(&start, MEMORY, &MEGABYTES)),
        }
    }
}

/// Whether a line is a heading that only examples have.
pub(crate) fn starts_example(line: &str) -> bool {
    Label::of(line).is_some_and(|label| {
        label.kind == Kind::Examples || label.kind == Kind::Input && label.style > Style::Bare
    })
}

/// The settings for these limits. One that is out of range is left at its default.
pub(crate) fn limits(seconds: Option<f64>, megabytes: Option<f64>) -> Table {
    let is_valid =
        |time, memory| Limits::default().with(Overrides { time, memory, output: None }).is_ok();
    let time = seconds.filter(|&time| is_valid(Some(time), None));
    let memory =
        megabytes.map(|size| size.ceil() as u64).filter(|&size| is_valid(None, Some(size)));
    let time = time.map(|time| ("time-limit", value(time)));
    time.into_iter().chain(memory.map(|size| ("memory-limit", value(size as i64)))).collect()
}

/// The first number with one of the `units` after a `label`, which starts a line or a cell, or follows
/// another limit. In Baekjoon's table, the rest of the header stands between the two.
fn amount(text: &str, label: &str, units: &[(&str, f64)]) -> Option<f64> {
    let names: Vec<_> = units.iter().map(|(names, _)| format!("({names})")).collect();
    let limit = format!(
        r"(?im)(?:^|[/|\t,;(]|\d ?[^\s\d]{{1,9}} )[ *#·•-]*(?:{label})(?: per test| на тест)?[ *]*(?:[:：|\t\n](?s:.{{0,120}}?))??(\d[\d,]*(?:\.\d+)?) *(?:{})(?:[^a-z]|$)",
        names.join("|")
    );
    let found = pattern(&limit).captures(text)?;
    let unit = (0..units.len()).find(|unit| found.get(unit + 2).is_some())?;
    let amount = found[1].replace(',', "").parse::<f64>().ok()? * units[unit].1;
    Some((amount * 1000.0).round() / 1000.0)
}
