//! LeetCode's examples: `Input: nums = [2,7], target = 9`, then `Output: [0,1]`. Programmers' older
//! statements have the same labels in Korean.

use anyhow::{bail, ensure, Context, Result};
use itertools::Itertools;
use judge_core::cases::table::is_blank;
use judge_core::json::Json;

use super::cell::{self, split_outside};
use super::conform::conform;
use super::{check_argument_count, fit, has_header, left_out, names, shown, stub};
use super::{Cell, Example, Line, Paste, Stub};
use crate::import::function::{class, Interface};
use crate::import::is_empty;
use crate::import::label::{Kind, Label, Style};

/// An argument, with its name or an empty one.
type Named = (String, Cell);

pub(super) fn are_in(lines: &[Line]) -> bool {
    let has = |label| lines.iter().any(|(_, text)| after(label, text).is_some());
    has(Kind::Input) && has(Kind::Output) && (is_from_leetcode(lines) || !has_header(lines))
        || lines.iter().any(|(_, text)| text.trim_start().starts_with("impl Solution"))
}

fn is_from_leetcode(lines: &[Line]) -> bool {
    lines.iter().any(|(_, text)| after(Kind::Input, text).is_some() && !is_korean(text))
}

fn is_korean(line: &str) -> bool {
    line.split([':', '：']).next().is_some_and(|label| label.contains("입력"))
}

pub(super) fn read(lines: &[Line]) -> Result<Paste> {
    let is_input = |text: &str| after(Kind::Input, text).is_some();
    let code = stub::find(lines, is_input).unwrap_or_default();
    let mut paste = Paste::default();
    if !code.is_empty() {
        paste.stub = Some(Stub::read(&lines[code.clone()])?);
    }
    paste.is_from_leetcode = paste.stub.is_some() || is_from_leetcode(lines);
    let prose = [&lines[..code.start], &lines[code.end..]].concat();
    let mut skipped = Vec::new();
    for block in prose.chunk_by(|_, next| !is_input(next.1)) {
        let used = if is_input(block[0].1) {
            paste.add_example(block).with_context(|| format!("line {}", block[0].0))?
        } else {
            0
        };
        if let Some((line, _)) =
            block[used..].iter().find(|(_, text)| after(Kind::Output, text).is_some())
        {
            bail!("line {line}: this `Output:` has no `Input:` above it");
        }
        skipped.extend(block[used..].iter().filter(|line| !is_empty(line.1)).map(|line| line.0));
    }
    ensure!(
        !paste.examples.is_empty() || !prose.iter().any(|(_, text)| is_input(text)),
        "every output is prose, so there is nothing to compare; write a value after one `Output:`"
    );
    paste.notes.extend(left_out(&skipped, "not an input or an output"));
    Ok(paste)
}

/// What follows a label of this kind on its line. In Korean, one with no colon is the heading of a
/// section.
fn after(kind: Kind, line: &str) -> Option<&str> {
    let label = Label::of(line).filter(|label| label.kind == kind && label.style == Style::Bare)?;
    (line.contains([':', '：']) || !line.contains('력')).then_some(label.value)
}

impl Paste {
    /// Reads a block that starts with an input, and tells how many of its lines were used.
    fn add_example(&mut self, block: &[Line]) -> Result<usize> {
        let output = block.iter().position(|(_, text)| after(Kind::Output, text).is_some());
        let (input, output) = block.split_at(output.context("this `Input:` has no `Output:`")?);
        let text = text_after(Kind::Output, output);
        let (text, len) = first_value(&text)?;
        let Some(result) = self.result(text)? else {
            let line = output[0].0;
            self.notes.push(format!("the example on line {line} is left out: its output is prose"));
            return Ok(input.len() + len);
        };
        let arguments = self.arguments(&text_after(Kind::Input, input))?;
        check_argument_count(arguments.len())?;
        if self.examples.is_empty() {
            self.name_arguments(&arguments);
        }
        self.check_count(&arguments)?;
        let (given, mut cells): (Vec<_>, Vec<_>) = arguments.into_iter().unzip();
        // The site sometimes prints the arguments in another order.
        fit::reorder(&mut cells, &fit::positions(&self.names, &given, &mut self.notes)?);
        cells.push(result);
        if let Some(Stub { interface: Interface::Function(function), .. }) = &self.stub {
            conform(&mut cells, function, self.kept.as_deref(), &mut self.notes)?;
        }
        self.examples.push(Example { line: block[0].0, cells });
        Ok(input.len() + len)
    }

    /// Takes the names from the stub, or else from the `first` example.
    fn name_arguments(&mut self, first: &[Named]) {
        let mut interface = self.stub.as_mut().map(|stub| &mut stub.interface);
        if let (Some(Interface::Function(signature)), Some(kept)) = (&mut interface, &self.kept) {
            signature.keeps_items = signature.counted_list() == Some(kept);
        }
        self.names = match interface {
            Some(interface) => interface.argument_names(),
            None if is_class(first) => class::COLUMNS.map(String::from).into(),
            None => names::identifiers(first.iter().map(|(name, _)| &**name)),
        };
    }

    fn check_count(&self, arguments: &[Named]) -> Result<()> {
        let (count, own) = (arguments.len(), self.names.len());
        match self.stub.as_ref().map(|stub| &stub.interface) {
            Some(Interface::Class(_)) => ensure!(
                is_class(arguments),
                "the stub is a class, but the example is not a list of calls with a list of their arguments; the site tests this class with code of its own, so it cannot be judged"
            ),
            Some(_) if count > own => bail!(
                "it has {count} arguments, but the stub has {own}; a problem with a hidden argument, which only the site's own code reads, cannot be judged"
            ),
            _ => ensure!(count == own, "it has {count} arguments, but the function has {own}"),
        }
        Ok(())
    }

    fn arguments(&mut self, text: &str) -> Result<Vec<Named>> {
        let (mut arguments, mut name) = (Vec::new(), "");
        // A name may stand on the line above its value.
        for part in split_outside(text, |c| c == ',' || c == '\n') {
            let value = match split_outside(part, |c| c == '=')[..] {
                [given, value] => {
                    name = trimmed(given);
                    value
                }
                _ => part,
            };
            if !trimmed(value).is_empty() {
                let follows_name =
                    arguments.last().is_some_and(|(name, _): &Named| !name.is_empty());
                ensure!(
                    !name.is_empty() || !follows_name,
                    "{} has no name; is it part of the value before it?",
                    shown(value)
                );
                arguments.push((std::mem::take(&mut name).to_owned(), self.value(value)?));
            }
        }
        Ok(arguments)
    }

    /// An output, or `None` if it is prose. `2, nums = [2,2,_,_]` is read as `[2,[2,2]]`.
    fn result(&mut self, text: &str) -> Result<Option<Cell>> {
        let parts = split_outside(text, |c| c == ',');
        let named = parts.get(1).map(|next| split_outside(next, |c| c == '='));
        let Some(&[name, list]) = named.as_deref() else {
            let value = self.value(text);
            return if value.is_err() && is_prose(text) { Ok(None) } else { value.map(Some) };
        };
        let (name, count) = (trimmed(name), self.value(parts[0])?);
        let list = trimmed(list).trim_end_matches(|c| is_blank(c) || "],_".contains(c));
        let items = self.value(&format!("{list}]"))?.value;
        let len = items.as_array().map(|items| items.len().to_string());
        ensure!(
            len == Some(count.text) && parts.len() == 2,
            "its output is not a count and then that many items"
        );
        self.kept = Some(name.into());
        Ok(Some(Json::Array(vec![count.value, items]).into()))
    }

    fn value(&mut self, text: &str) -> Result<Cell> {
        let cell = cell::read(trimmed(text), !self.is_from_leetcode, &mut self.notes)?;
        Ok(if text.contains('\n') { cell.value.into() } else { cell })
    }
}

fn text_after(kind: Kind, lines: &[Line]) -> String {
    let texts = lines.iter().map(|(_, text)| after(kind, text).unwrap_or(text));
    texts.map(|text| if text.starts_with("```") { "" } else { text }).join("\n")
}

/// The first value of a text, and the number of lines up to its end.
fn first_value(text: &str) -> Result<(&str, usize)> {
    let lines = split_outside(text, |c| c == '\n');
    let start =
        lines.iter().position(|line| !trimmed(line).is_empty()).context("its output is empty")?;
    Ok((lines[start], start + 1 + lines[start].matches('\n').count()))
}

/// Whether a text that is no value is several words, such as `1 or 2`, and not a damaged value.
fn is_prose(text: &str) -> bool {
    let words = split_outside(trimmed(text), is_blank);
    words.len() > 1 && words.iter().any(|word| word.starts_with(char::is_alphabetic))
}

fn trimmed(text: &str) -> &str {
    text.trim_matches(|c| is_blank(c) || c == '`')
}

/// A design problem's input is two lists: the names of the class and its methods, and their arguments.
fn is_class(arguments: &[Named]) -> bool {
    let [(name, methods), (_, calls)] = arguments else { return false };
    let (Some(methods), Some(calls)) = (methods.value.as_array(), calls.value.as_array()) else {
        return false;
    };
    let is_constructor =
        matches!(methods.first(), Some(Json::String(name)) if name.starts_with(char::is_uppercase));
    name.is_empty() && is_constructor && methods.len() == calls.len()
}
