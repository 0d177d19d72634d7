//! A problem's task as the user reads it: its README, its official examples and its url.

use std::path::Path;

use anyhow::Result;
use judge_core::cases::{table, Case, Cases, Data};
use judge_core::workspace::{Io, Problem};

use crate::import::statement::starts_example;
use crate::system::console::one_line;

/// Of a longer input or output, only the size is printed.
const LONGEST_EXAMPLE: usize = 4000;

/// The flags that choose the task's language.
#[derive(clap::Args)]
pub(crate) struct Language {
    /// Print the task in Korean [default: the language of your locale]
    #[arg(long, conflicts_with = "english")]
    korean: bool,
    /// Print the task in English
    #[arg(long)]
    english: bool,
}

impl Language {
    pub(crate) fn is_korean(&self) -> bool {
        let is_korean = |locale: String| locale.split('-').next() == Some("ko");
        self.korean || !self.english && sys_locale::get_locale().is_some_and(is_korean)
    }
}

/// The task in this language, or else in the one that it has.
pub(crate) fn text(problem: &Problem, is_korean: bool) -> Result<String> {
    let mut files = ["README.md", "README.ko.md"].map(|name| problem.folder.join(name));
    files.rotate_left(is_korean.into());
    let mut parts = vec![match files.iter().find(|file| file.is_file()) {
        Some(file) => read(file)?,
        None => format!("# {}", one_line(problem.title().unwrap_or(&problem.name))),
    }];
    let [heading, input, output] =
        if is_korean { ["예제", "입력", "출력"] } else { ["Example", "Input", "Output"] };
    // A pasted statement has its examples already.
    let has_examples = problem.set().is_none() && parts[0].lines().any(starts_example);
    let examples = if has_examples { Vec::new() } else { examples(problem)? };
    for (example, number) in examples.into_iter().zip(1..) {
        parts.push(format!("## {heading} {number}"));
        for (title, text) in [input, output].into_iter().zip(example) {
            let lines: String = text.lines().map(|line| format!("\n    {line}")).collect();
            parts.push(format!("{title}:{lines}"));
        }
    }
    parts.extend(problem.url().map(one_line));
    Ok(parts.join("\n\n"))
}

/// The official examples, each an input and an output: the rows of a function's table, or else the
/// numbered samples. A sample with a name would tell a trap.
fn examples(problem: &Problem) -> Result<Vec<[String; 2]>> {
    let table = table::read(&table::path(&problem.samples)?)?;
    if !table.rows.is_empty() {
        let name = |at: usize| table.header.get(at).map(|name| format!("{name} = "));
        let example = |row: &table::Row| {
            let line = |(at, value)| format!("{}{value}\n", name(at).unwrap_or_default());
            let arguments: String = row.arguments.iter().enumerate().map(line).collect();
            [&arguments, &row.result].map(|text| shortened(text.as_bytes()))
        };
        return Ok(table.rows.iter().map(example).collect());
    }
    // An interactor's input is its secret.
    if matches!(problem.settings()?.io, Io::Interactive(_)) {
        return Ok(Vec::new());
    }
    let is_numbered = |case: &&Case| {
        let name = case.id.to_string();
        name.trim_start_matches("sample").trim_start_matches(['-', '/']).parse::<u32>().is_ok()
    };
    let example = |case: &Case| {
        Ok([case.input.bytes()?, case.expected.bytes()?.unwrap_or_default()]
            .map(|text| shortened(&text)))
    };
    Cases::files(&problem.samples)?.runnable.iter().filter(is_numbered).map(example).collect()
}

fn shortened(text: &[u8]) -> String {
    if text.len() > LONGEST_EXAMPLE {
        return format!("({} bytes)", text.len());
    }
    printable(text)
}

/// A file's text, safe to print.
pub(super) fn read(path: &Path) -> Result<String> {
    Ok(printable(&Data::File(path.into()).bytes()?))
}

/// The text without the control characters that could command a terminal.
fn printable(bytes: &[u8]) -> String {
    let text = String::from_utf8_lossy(bytes);
    text.trim_end().replace(|c: char| c.is_control() && !matches!(c, '\n' | '\t'), "")
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::tests::Scratch;

    #[test]
    fn a_task_has_its_language_and_only_its_official_examples() {
        let scratch = Scratch::with_problem();
        let task = |is_korean| text(&scratch.workspace().problems[0], is_korean).unwrap();
        assert_eq!(task(false), "# p");

        scratch.write("crates/problems/p/README.md", "\u{feff}# Sum\r\n\r\nAdd\x07.\r\n");
        scratch.write("samples/p/1.in", "2\n3 4\n").write("samples/p/1.out", "7\n");
        scratch.write("samples/p/overflow.in", "9").write("samples/p/overflow.out", "9");
        assert_eq!(
            task(false),
            "# Sum\n\nAdd.\n\n## Example 1\n\nInput:\n    2\n    3 4\n\nOutput:\n    7"
        );
        assert!(task(true).starts_with("# Sum\n"));

        scratch.write("crates/problems/p/README.ko.md", "# 합");
        scratch.write("samples/p/table.tsv", "a\tb\tresult\n[1, 2]\t\"x\"\t3\n");
        assert_eq!(
            task(true),
            "# 합\n\n## 예제 1\n\n입력:\n    a = [1, 2]\n    b = \"x\"\n\n출력:\n    3"
        );
    }
}
