//! The code that LeetCode's editor starts with: `impl Solution`, or a class to design.

use std::ops::Range;

use anyhow::{bail, Context, Result};
use itertools::Itertools;
use judge_core::cases::table::is_blank;

use super::Line;
use crate::import::function::class::Class;
use crate::import::function::outline::Outline;
use crate::import::function::Interface;
use crate::naming::KEYWORDS;
use crate::pattern::pattern;

pub(crate) struct Stub {
    /// As it was pasted, with `todo!()` in an empty body.
    pub(crate) code: String,
    pub(crate) interface: Interface,
}

/// Whether a line opens the editor's code in Rust.
fn starts_code(line: &str) -> bool {
    let line = line.trim_matches(is_blank);
    line.ends_with(['{', '}', ';'])
        && ["impl ", "struct ", "pub struct "].iter().any(|word| line.starts_with(word))
}

/// The indices of the lines that hold the code, with the comments and imports above it. The code
/// ends before the next line for which `is_label` is true.
pub(super) fn find(lines: &[Line], is_label: impl Fn(&str) -> bool) -> Option<Range<usize>> {
    let first = lines.iter().position(|(_, text)| starts_code(text))?;
    let is_preamble = |(_, text): &&Line| {
        let text = text.trim_matches(is_blank);
        text.is_empty() || text.starts_with("//") || text.starts_with("use ") && text.ends_with(';')
    };
    let start = first - lines[..first].iter().rev().take_while(is_preamble).count();
    let rest = lines[first..].iter().take_while(|(_, text)| !is_label(text)).count();
    let closes = |(_, text): &Line| text.trim_matches(is_blank).ends_with('}');
    let len = lines[first..first + rest].iter().rposition(closes).map_or(rest, |last| last + 1);
    Some(start..first + len)
}

impl Stub {
    pub(super) fn read(lines: &[Line]) -> Result<Self> {
        let start = lines.iter().find(|(_, text)| starts_code(text)).map_or(0, |(line, _)| *line);
        Self::parse(lines).with_context(|| format!("line {start}"))
    }

    fn parse(lines: &[Line]) -> Result<Self> {
        let code = lines.iter().map(|(_, text)| *text).join("\n");
        // Web pages add invisible characters that Rust rejects.
        let code =
            code.replace('\u{a0}', " ").replace(|c: char| is_blank(c) && !c.is_whitespace(), "");
        let code =
            without_keywords(code[..code.rfind('}').map_or(code.len(), |last| last + 1)].trim());
        let outline = Outline::read(&code).context("the stub is cut short or damaged")?;

        let public = outline.functions_of("Solution").find(|own| own.is_public);
        let is_class = outline.functions_of("Solution").any(|own| own.name == "new");
        let interface = match (public, outline.functions.iter().rfind(|own| own.name == "new")) {
            (Some(first), _) if !is_class => Interface::Function(first.signature()?.checked()?),
            (_, Some(new)) if !new.parent.is_empty() => {
                let methods = outline.functions_of(&new.parent).sorted_by_key(|own| own.name != "new");
                Interface::Class(Class::of(&new.parent, &methods.collect_vec())?)
            }
            _ => bail!("the stub has no `pub fn` in `impl Solution`, and no class with `fn new`; a function that calls the site's API cannot be judged"),
        };
        let empty_body = pattern(r"(?m)^([^/\n]*\bfn\s[^{;]*\{)\s*\}");
        let code = empty_body.replace_all(&code, "$1\n        todo!()\n    }");
        Ok(Self { code: format!("{code}\n"), interface })
    }
}

/// The site names some methods and parameters with a keyword of Rust, such as `move` or `box`.
fn without_keywords(code: &str) -> String {
    // A method may take `self`, and `gen` is a plain name before the edition of 2024.
    let words =
        KEYWORDS.split_whitespace().filter(|word| !["self", "gen"].contains(word)).join("|");
    let code = pattern(&format!(r"fn ({words})\(")).replace_all(code, "fn r#$1(");
    let parameter = pattern(&format!(r"([(,]\s*(?:mut )?(?:{words}))( *:[^:])"));
    parameter.replace_all(&code, "${1}_$2").into()
}
