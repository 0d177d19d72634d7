//! Which parts the compiler's diagnostics are about.

use std::ops::Range;

use cargo_metadata::diagnostic::{Diagnostic, DiagnosticSpan};

use super::{Kind, Part};
use crate::rust::rustc::{code, primary_span};

/// The text that one round of trimming gave to the compiler.
pub(crate) struct Round<'a> {
    pub(crate) parts: &'a [Part],
    pub(crate) kept: Vec<bool>,
    pub(crate) text: String,
    /// Where the libraries start in the text.
    pub(crate) start: usize,
    pub(crate) ranges: Vec<(Range<usize>, usize)>,
}

impl Round<'_> {
    /// The part that a span is in, and where in that part's text it starts.
    fn locate(&self, span: &DiagnosticSpan) -> Option<(usize, usize)> {
        if !span.file_name.ends_with("main.rs") {
            return None;
        }
        let start = (span.byte_start as usize).checked_sub(self.start)?;
        let (range, at) =
            self.ranges.get(self.ranges.partition_point(|(range, _)| range.end <= start))?;
        Some((*at, start.checked_sub(range.start)?))
    }

    /// The part that a diagnostic is about. For code from a macro, that is the one with the call.
    pub(crate) fn source_of(&self, diagnostic: &Diagnostic) -> Option<usize> {
        Some(self.locate(call_site(primary_span(diagnostic)?))?.0)
    }

    /// The parts that a lint reports as unused.
    pub(crate) fn unused<'b>(&'b self, lint: &'b Diagnostic) -> impl Iterator<Item = usize> + 'b {
        lint.spans.iter().filter(|span| span.is_primary).filter_map(move |span| {
            let (at, offset) = self.locate(call_site(span))?;
            let part = &self.parts[at];
            let name = self
                .text
                .get(span.byte_start as usize..span.byte_end as usize)?
                .trim_start_matches("r#");
            // Not a field, a variant, or an item inside a function.
            let is_whole = name == part.name && !part.text.get(..offset)?.contains('{');
            match (code(lint), &part.kind) {
                ("unused_imports", Kind::Import(_)) | ("unused_macros", Kind::Macro(_)) => Some(at),
                ("unused_macro_rules", Kind::Rule) if offset == 0 => Some(at),
                ("dead_code", Kind::Named | Kind::Type(_) | Kind::Trait(_)) if is_whole => Some(at),
                ("dead_code", Kind::Call(_)) => {
                    self.parts.iter().position(|item| item.parent == Some(at) && item.name == name)
                }
                _ => None,
            }
        })
    }
}

fn call_site(span: &DiagnosticSpan) -> &DiagnosticSpan {
    span.expansion.as_ref().map_or(span, |expansion| call_site(&expansion.span))
}
