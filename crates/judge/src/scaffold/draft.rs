//! A stdin problem's first code, written from the format of its samples.

mod stress;

use std::collections::HashSet;

use anyhow::Result;
use itertools::Itertools;
use judge_core::cases::Case;
use judge_core::execute::Files;

use crate::import::format::{self, has_answer_per_test, Column, Guess, Item, Line, Size};

const UNSURE: &str =
    "the samples do not show how all of the input is read, so `input!` has at most its first line; \
                      the rest may be queries, or lines up to an end mark or the end of the input";
/// The search looks at the smallest cases, up to this many bytes in all.
const MOST_BYTES: usize = 128 << 10;

#[derive(Clone, Default)]
pub(crate) struct Draft {
    has_tests: bool,
    is_whole: bool,
    /// The names that each item of the format gives.
    items: Vec<(Item, Vec<Binding>)>,
    /// The names of the format's variables.
    variables: Vec<String>,
    /// The type of one test's answer.
    answer: &'static str,
    /// What stands before each answer, such as `#{case} `.
    label: &'static str,
}

/// A name in an `input!`.
#[derive(Clone)]
struct Binding {
    name: String,
    columns: Vec<Column>,
    is_count: bool,
}

impl Draft {
    /// There is none if there are no cases.
    pub(crate) fn of_cases(cases: &[Case]) -> Result<Option<Self>> {
        let text = |bytes: Vec<u8>| String::from_utf8_lossy(&bytes).into_owned();
        let sample = |case: &Case| {
            Ok((text(case.input.bytes()?), text(case.expected.bytes()?.unwrap_or_default())))
        };
        let samples = cases.iter().map(sample).collect::<Result<Vec<_>>>()?;
        Ok(Self::of(samples.iter().map(|(input, output)| (&**input, &**output)).collect()))
    }

    /// `samples` are inputs with their outputs.
    pub(crate) fn of(mut samples: Vec<(&str, &str)>) -> Option<Self> {
        let (total, mut bytes) = (samples.len(), 0);
        samples.sort_by_key(|(input, _)| input.len());
        samples.dedup_by_key(|(input, _)| *input);
        samples.retain(|(input, _)| {
            bytes += input.len();
            bytes <= MOST_BYTES
        });
        let are_tests = samples.len() <= 2
            && samples.iter().all(|(input, output)| has_answer_per_test(input, output));
        let guess =
            format::guess(&samples.iter().map(|(input, _)| *input).collect::<Vec<_>>(), are_tests);
        let mut draft = Self::named(guess);
        let labels =
            [("#1 ", "#{case} "), ("Case #1: ", "Case #{case}: "), ("Case 1: ", "Case {case}: ")];
        let is_used = |first| samples.iter().all(|(_, output)| output.starts_with(first));
        let found = labels.into_iter().find(|(first, _)| draft.has_tests && is_used(*first));
        draft.label = found.unwrap_or_default().1;
        let answers = samples.iter().flat_map(|(input, output)| {
            let is_each = draft.has_tests && has_answer_per_test(input, output);
            if is_each {
                output.trim_end().lines().collect()
            } else {
                vec![*output]
            }
        });
        draft.answer = answer_type(answers, draft.label);
        (total > 0).then_some(draft)
    }

    /// Gives everything the name that a contestant would.
    fn named(Guess { format, columns, is_whole }: Guess) -> Self {
        let lengths = columns.iter().flatten().filter_map(|column| match column {
            Column::Text { length, .. } => *length,
            _ => None,
        });
        let counts: Vec<_> =
            format.items.iter().flat_map(|item| item.variables()).chain(lengths).collect();
        let is_plain = counts.is_empty() && is_whole;
        let mut taken: HashSet<_> = format.has_tests.then(|| "t".into()).into_iter().collect();
        let mut name = |wanted: &str| {
            let first = wanted.split(' ').next().unwrap_or(wanted);
            let numbered = (2..).map(|number| format!("{first}{number}"));
            let mut names = wanted.split(' ').map(String::from).chain(numbered);
            names.find(|name| taken.insert(name.clone())).expect("some number is free")
        };
        let mut draft = Self { has_tests: format.has_tests, is_whole, ..Self::default() };
        for (item, columns) in format.items.into_iter().zip(columns) {
            let mut bindings = Vec::new();
            if item.is_variables() {
                for column in columns {
                    let index = draft.variables.len();
                    // The first number is a count even if nothing is that long, as with a graph's nodes.
                    let is_count = column == Column::Integer { is_signed: false }
                        && !is_plain
                        && (index == 0 || !is_whole)
                        || counts.contains(&index);
                    let name = name(match column {
                        _ if is_count => "n m q l r",
                        Column::Text { .. } => "s t u",
                        Column::Integer { .. } if is_plain => "a b c d e f g h",
                        _ => "k x y z",
                    });
                    draft.variables.push(name.clone());
                    bindings.push(Binding { name, columns: vec![column], is_count });
                }
            } else {
                let name = name(match (item.rows, item.line, &columns[..]) {
                    (Some(_), Line::List(_), _) => "grid",
                    (.., [column]) if is_chars(item, column) => "grid",
                    (.., [Column::Text { .. }]) => "words",
                    (.., [_]) => "a b c d",
                    (.., [_, _]) => "pairs",
                    _ => "rows",
                });
                bindings.push(Binding { name, columns, is_count: false });
            }
            draft.items.push((item, bindings));
        }
        draft
    }

    /// What the user is told if the block is incomplete.
    pub(crate) fn note(&self) -> Option<String> {
        (!self.is_whole).then(|| UNSURE.into())
    }

    /// The reading, as a command prints it.
    pub(crate) fn shown(&self) -> String {
        indent(&self.block(), "  ")
    }

    /// The reading alone, for a template.
    pub(super) fn block(&self) -> String {
        self.reading("", "// Solve one test here.", false)
    }

    /// A whole program, which uses the standard streams where `files` names none.
    pub(super) fn main(&self, files: &Files) -> String {
        let mut body = String::new();
        if let Some(file) = &files.input {
            body += &format!("let text = std::fs::read_to_string({file:?}).unwrap();\n");
            body += "let mut source = OnceSource::from(&*text);\n";
        }
        body += &self.solving(files.input.is_some(), files.output.is_some());
        if let Some(file) = &files.output {
            body += &format!("\nstd::fs::write({file:?}, output).unwrap();");
        }
        let imports = self.imports(files.input.is_some());
        format!("{imports}\nfn main() {{\n{}\n}}\n\n{}", indent(&body, "    "), self.solve())
    }

    fn imports(&self, has_source: bool) -> String {
        let chars = if self.block().contains("Chars") { ", marker::Chars" } else { "" };
        let source = if has_source { ", source::once::OnceSource" } else { "" };
        format!("use proconio::{{input{chars}{source}}};\n").replace("{input}", "input")
    }

    /// The statements that read each test and solve it. They may read a `source`, and fill an `output`.
    fn solving(&self, has_source: bool, has_output: bool) -> String {
        let names: Vec<_> = self.bindings().map(|(_, binding)| &*binding.name).collect();
        let (label, call) = (self.label, format!("solve({})", names.join(", ")));
        let from = if has_source { "from &mut source," } else { "" };
        if has_output {
            let answer = format!("output += &format!(\"{label}{{}}\\n\", {call});");
            format!("let mut output = String::new();\n{}", self.reading(from, &answer, true))
        } else {
            self.reading(from, &format!("println!(\"{label}{{}}\", {call});"), true)
        }
    }

    /// The `input!`s, with `each` after that of one test. With no loop, it is there only if `is_code`.
    fn reading(&self, from: &str, each: &str, is_code: bool) -> String {
        let line = |(item, bindings): &(Item, Vec<Binding>)| {
            let typed = |binding: &Binding| {
                format!("{}: {},", binding.name, self.type_of(*item, binding, true))
            };
            bindings.iter().map(typed).join(" ")
        };
        let block = |lines: Vec<String>| {
            let text = format!("{from}\n{}", lines.join("\n"));
            match lines.len() {
                0 => "input! {}".into(),
                1 => format!("input! {{ {} }}", text.replace('\n', " ").trim_matches([' ', ','])),
                _ => format!("input! {{\n{}\n}}", indent(text.trim(), "    ")),
            }
        };
        let mut test = block(self.items.iter().map(line).collect());
        if !self.is_whole {
            test += "\n// Read the rest of the input here.";
        }
        if is_code || self.has_tests {
            test = format!("{test}\n{each}");
        }
        if !self.has_tests {
            return test;
        }
        let range = if self.label.is_empty() || !is_code { "_ in 0..t" } else { "case in 1..=t" };
        format!("{}\nfor {range} {{\n{}\n}}", block(vec!["t: usize".into()]), indent(&test, "    "))
    }

    fn solve(&self) -> String {
        let typed = |(item, binding): (Item, &Binding)| {
            format!("{}: {}", binding.name, self.type_of(item, binding, false))
        };
        let parameters = self.bindings().map(typed).join(", ");
        format!("fn solve({parameters}) -> {} {{\n    todo!()\n}}\n", self.answer)
    }

    fn bindings(&self) -> impl Iterator<Item = (Item, &Binding)> {
        self.items.iter().flat_map(|(item, own)| own.iter().map(|binding| (*item, binding)))
    }

    /// A binding's type as `input!` writes it, or else as Rust does.
    fn type_of(&self, item: Item, binding: &Binding, is_input: bool) -> String {
        let list = |of: String, size: Size| match is_input {
            true => format!("[{of}; {}]", self.size(size)),
            false => format!("Vec<{of}>"),
        };
        let name = |column: &Column| match column {
            _ if binding.is_count => "usize",
            Column::Integer { .. } => "i64",
            Column::Float => "f64",
            Column::Text { .. } if !is_chars(item, column) => "String",
            Column::Text { .. } if is_input => "Chars",
            Column::Text { .. } => "Vec<char>",
        };
        let types = binding.columns.iter().map(name).join(", ");
        let line = match item.line {
            Line::List(size) => list(types, size),
            Line::Columns(_) if binding.columns.len() > 1 => format!("({types})"),
            Line::Columns(_) => types,
        };
        item.rows.map_or(line.clone(), |rows| list(line, rows))
    }

    fn size(&self, size: Size) -> String {
        match size {
            Size::Fixed(size) => size.to_string(),
            Size::Variable { index, times: 1, plus: 0 } => self.variables[index].clone(),
            Size::Variable { index, plus: -1, .. } => format!("{} - 1", self.variables[index]),
            Size::Variable { index, plus: 1, .. } => format!("{} + 1", self.variables[index]),
            Size::Variable { index, times, .. } => format!("{times} * {}", self.variables[index]),
        }
    }
}

/// `i64` or `String`: the type that holds these answers, each of which stands after a `label`.
fn answer_type<'a>(answers: impl Iterator<Item = &'a str>, label: &str) -> &'static str {
    let mut values =
        answers.filter_map(|answer| answer.splitn(label.split(' ').count(), ' ').last());
    if values.all(|value| value.trim().parse::<i64>().is_ok()) {
        "i64"
    } else {
        "String"
    }
}

/// Whether its characters matter one by one: it has a given length, or is a map such as `#.#`.
fn is_chars(item: Item, column: &Column) -> bool {
    matches!(column, Column::Text { length, alphabet }
        if item.line == Line::Columns(1) && (length.is_some() || item.rows.is_some() && alphabet.contains(['#', '.', '*'])))
}

fn indent(text: &str, by: &str) -> String {
    text.lines().map(|line| format!("{by}{line}")).join("\n")
}

#[cfg(test)]
mod tests;
