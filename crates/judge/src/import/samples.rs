//! A stdin problem's examples as a site prints them: each input and output below its heading.

use anyhow::{bail, ensure, Result};
use judge_core::cases::table::is_blank;
use judge_core::cases::Case;

use super::label::{kind, Kind, Label, Style, COPY_BUTTONS};
use super::paste::{has_header, is_values};
use super::prose::{is_prose, Below, Known};
use super::{case, ellipsis, is_empty, shown};

const ASK_FOR_FENCES: &str =
    "delete what is not part of the example, or put the example between two lines of ```";

/// The lines below a heading.
#[derive(Default)]
struct Block<'a> {
    /// The number of its first line.
    start: usize,
    lines: &'a [&'a str],
    /// Whether Markdown's code fences say exactly what it holds.
    is_fenced: bool,
}

struct Example<'a> {
    input: Block<'a>,
    output: Option<Block<'a>>,
}

/// Adds the examples in a paste. Gives `false` if it has no such headings or is a function's.
pub(super) fn read(text: &str, cases: &mut Vec<Case>, notes: &mut Vec<String>) -> Result<bool> {
    let spaced = text.replace('\u{a0}', " ");
    let mut lines: Vec<_> = spaced.split('\n').collect();
    let mut headings = headings(&lines);
    let Some(&(last, label)) = headings.last() else { return Ok(false) };
    let is_bare = headings.iter().all(|(_, label)| label.style <= Style::Button);
    // A statement's sections on the input and the output stand above the heading `Examples`.
    let title = lines[..last].iter().position(|line| kind(line) == Some(Kind::Examples));
    headings.retain(|(at, _)| !is_bare || Some(*at) > title);
    let is_korean = is_bare && lines[last].contains("출력");
    if is_korean {
        remove_side_notes(&mut lines);
    }
    let mut examples = examples(&lines, &headings, is_bare)?;
    if is_bare {
        let is_function = lines.iter().any(|line| line.starts_with("impl ") && line.contains('{'))
            || has_header(&(1..).zip(lines.iter().copied()).collect::<Vec<_>>())
            || label.style == Style::Bare
                && examples.iter().all(|own| own.is_call(title.is_some()));
        if is_function || examples.iter().all(|example| example.output.is_none()) {
            return Ok(false);
        }
        if title.is_none() && label.style == Style::Bare && examples[0].is_prose() {
            let line = examples.remove(0).input.start;
            ensure!(
                examples.first().is_some_and(|next| !next.is_prose()),
                "line {line} may describe the input or be an example; put a line `Examples` above the first example"
            );
            notes.push(format!("line {line} describes the input, and is not an example"));
        }
    }
    let count = examples.len();
    for (example, number) in examples.iter_mut().zip(1..) {
        example.trim(number == count, lines[last].is_ascii())?;
    }
    let outputs = examples.iter().filter_map(|example| example.output.as_ref());
    let first_lines: Vec<_> = outputs.filter_map(|output| output.lines.first().copied()).collect();
    let inputs = examples.iter().flat_map(|example| example.input.lines.iter().copied());
    let known = Known::new(inputs, &first_lines);
    let below = match is_bare {
        true if label.style == Style::Button => Below::Nothing,
        true => Below::Unknown,
        false if lines[last].is_ascii() => Below::English,
        false => Below::Asian,
    };
    for (mut example, number) in examples.into_iter().zip(1..) {
        match &mut example.output {
            Some(output) => notes.extend(output.remove_explanation(&known, below)?),
            None => notes.push(format!("input {number} has no output below it")),
        }
        if let Some(line) = example.ellipsis() {
            notes.push(format!("example {number} is left out: the `...` on line {line} shortens it; download its files and `add` them, or if it is whole, put it between two lines of ```"));
            continue;
        }
        let output = example.output.map(|own| own.bytes());
        cases.push(case(&number.to_string(), example.input.bytes(), output));
    }
    if spaced != text {
        notes.push("no-break spaces are read as spaces".into());
    }
    Ok(true)
}

/// The headings of inputs and outputs, each with the index of its line. Only those of the surest
/// style count, since any other is a section of the statement or a line of an example.
fn headings<'a>(lines: &[&'a str]) -> Vec<(usize, Label<'a>)> {
    let labels = lines.iter().enumerate().filter_map(|(at, line)| Some((at, Label::of(line)?)));
    let mut all: Vec<_> = labels.filter(|(_, label)| label.value.is_empty()).collect();
    let surest = [Kind::Input, Kind::Output].map(|kind| {
        let styles =
            all.iter().filter(|(_, label)| label.kind == kind).map(|(_, label)| label.style);
        (kind, styles.max())
    });
    // A copy button is on a heading's line or below it, as the selection falls.
    let first_button =
        all.iter().find(|(_, label)| label.style == Style::Button).map(|(at, _)| *at);
    all.retain(|&(at, Label { kind, style, .. })| {
        surest.contains(&(kind, Some(style)))
            || surest.contains(&(kind, Some(Style::Button))) && Some(at) > first_button
    });
    all
}

/// SW Expert Academy has comments in a column beside an example, and its file's name below it.
fn remove_side_notes(lines: &mut [&str]) {
    for line in lines {
        let comment =
            line.find("//").filter(|&at| !line[at..].is_ascii() || line[at..].contains(" = "));
        let is_file = line.trim_end().ends_with("put.txt") || line.trim() == "다운로드";
        if let Some(end) = comment
            .or(is_file.then_some(0))
            .or(line.rfind('\t').filter(|&at| line[at..].trim().is_empty()))
        {
            *line = line[..end].trim_end();
        }
    }
}

fn examples<'a>(
    lines: &'a [&'a str],
    headings: &[(usize, Label)],
    is_bare: bool,
) -> Result<Vec<Example<'a>>> {
    let ends = headings.iter().skip(1).map(|(next, _)| *next).chain([lines.len()]);
    let mut examples = Vec::<Example>::new();
    for (&(at, label), end) in headings.iter().zip(ends) {
        let block = Block { start: at + 2, lines: &lines[at + 1..end], is_fenced: false };
        match (label.kind, examples.last_mut()) {
            (Kind::Input, _) => examples.push(Example { input: block, output: None }),
            (_, Some(Example { output: output @ None, .. })) => *output = Some(block),
            // It is a function's `Output:` whose input has its value on the same line.
            (_, None) if is_bare || label.style == Style::Bare => {}
            _ => bail!("line {}: this output has no input above it", at + 1),
        }
    }
    Ok(examples)
}

impl Example<'_> {
    fn blocks(&self) -> impl Iterator<Item = &Block<'_>> {
        [&self.input].into_iter().chain(&self.output)
    }

    fn is_prose(&self) -> bool {
        self.blocks().all(|block| block.lines.iter().any(|line| is_prose(line)))
    }

    /// Whether it has named arguments or a class's calls. With no title such as Codeforces' `Examples`
    /// above it, lists and strings in JSON are arguments too.
    fn is_call(&self, has_title: bool) -> bool {
        let input = self.input.text().join(" ");
        let name = input.split_once(" =").map_or("", |(name, _)| name);
        let output = self.output.as_ref().and_then(|output| output.text().first().copied());
        let is_named = name.starts_with(char::is_alphabetic) && !name.contains(' ');
        let is_json = input.starts_with(['[', '"']) && is_values(&input);
        let has_result = output.is_none_or(|text| text.starts_with(['[', '"']) || is_values(text));
        is_named && (has_result || !has_title)
            || is_json && has_result && (!has_title || input.contains(['"', ',']))
    }

    /// Leaves out what the page has above and below the two blocks.
    fn trim(&mut self, is_last: bool, is_english: bool) -> Result<()> {
        // A button or a gap is the page's only if both blocks have it.
        let margin =
            self.blocks().filter(|block| !block.text().is_empty()).map(Block::margin).min();
        self.input.trim(margin.unwrap_or(0), |_| false)?;
        let input = self.input.lines;
        let is_end = |line: &str| {
            let is_heading = Label::of(line).is_some_and(|label| match label.kind {
                Kind::Explanation => true,
                Kind::Examples | Kind::Actual => label.value.is_empty(),
                kind => kind == Kind::End && is_last && label.value.is_empty(),
            });
            // An output may hold the word `Note`. A heading has a capital, and is in the page's language.
            let is_foreign = !is_english && line.trim().chars().all(|c| c.is_ascii_alphabetic());
            is_heading
                && !line.starts_with(char::is_lowercase)
                && !is_foreign
                && !input.contains(&line)
        };
        self.output.iter_mut().try_for_each(|output| output.trim(margin.unwrap_or(0), is_end))
    }

    /// The number of a line that stands for lines that the site does not print.
    fn ellipsis(&self) -> Option<usize> {
        let open: Vec<_> = self.blocks().filter(|block| !block.is_fenced).collect();
        let (block, at) =
            ellipsis::find(&open.iter().map(|block| block.lines).collect::<Vec<_>>())?;
        Some(open[block].start + at)
    }
}

impl<'a> Block<'a> {
    /// The lines that are neither blank nor a fence, without their indentation.
    fn text(&self) -> Vec<&'a str> {
        let lines = self.lines.iter().map(|line| line.trim_matches(is_blank));
        lines.filter(|line| !line.is_empty() && !line.starts_with("```")).collect()
    }

    /// The number of blank lines and copy buttons at its start.
    fn margin(&self) -> usize {
        let is_button = |line: &str| COPY_BUTTONS.contains(&&*line.trim().to_lowercase());
        self.lines.iter().take_while(|line| is_empty(line) || is_button(line)).count()
    }

    /// Takes off `margin` lines, and all from the first later line that `is_end`.
    fn trim(&mut self, margin: usize, is_end: impl Fn(&str) -> bool) -> Result<()> {
        let is_fence = |line: &&str| line.trim_start().starts_with("```");
        self.is_fenced = self.lines.get(self.margin()).is_some_and(is_fence);
        let skipped = if self.is_fenced { self.margin() + 1 } else { margin.min(self.lines.len()) };
        (self.start, self.lines) = (self.start + skipped, &self.lines[skipped..]);
        if self.is_fenced {
            self.lines = self.lines.split(is_fence).next().unwrap_or_default();
            return Ok(());
        }
        let end = self.lines.iter().skip(1).position(|line| is_end(line));
        self.truncate(end.map_or(self.lines.len(), |at| at + 1));
        ensure!(
            self.lines.first().is_none_or(|line| !is_empty(line)),
            "line {} is blank, and may be part of the example; {ASK_FOR_FENCES}",
            self.start
        );
        Ok(())
    }

    /// Keeps the first `len` lines, without blank lines at their end.
    fn truncate(&mut self, len: usize) {
        let last = self.lines[..len].iter().rposition(|line| !is_empty(line));
        self.lines = &self.lines[..last.map_or(0, |last| last + 1)];
    }

    /// Gives a note if there was an explanation or a page's footer.
    fn remove_explanation(&mut self, known: &Known, below: Below) -> Result<Option<String>> {
        let quoted = |at: usize| format!("line {}, {},", self.start + at, shown(self.lines[at]));
        let len = match known.output_len(self.lines, below) {
            _ if self.is_fenced => return Ok(None),
            Ok(len) => len,
            Err(at) => bail!("{} may be output or an explanation; {ASK_FOR_FENCES}", quoted(at)),
        };
        let note = (len < self.lines.len())
            .then(|| format!("the text from {} is not taken as output", quoted(len)));
        self.truncate(len);
        Ok(note)
    }

    fn bytes(&self) -> Vec<u8> {
        self.lines.iter().flat_map(|line| [line, "\n"]).collect::<String>().into()
    }
}
