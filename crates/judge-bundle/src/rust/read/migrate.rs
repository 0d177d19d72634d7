//! Moving code to a later edition with the fixes of the compiler's own migration lints, which keep
//! its meaning.

use std::fs;
use std::ops::Range;
use std::path::{Path, PathBuf};

use anyhow::{bail, Result};
use cargo_metadata::diagnostic::{Applicability, Diagnostic};
use judge_core::digest::digest;
use judge_core::workspace::Workspace;
use proc_macro2::Delimiter;

use crate::graph::Crate;
use crate::rust::rustc::{code, first_error, Rustc};
use crate::rust::syntax::edits::Edits;
use crate::rust::syntax::tokens::{group, is_punct, is_word, lex, minify, walk};

/// Lints whose fixes are not needed. `clean` rewrites the paths of edition 2015, in macros too.
const SKIPPED: [&str; 2] = ["absolute_paths_not_starting_with_crate", "unsafe_op_in_unsafe_fn"];

/// The lints for code that compiles in editions 2021 and 2024, and behaves differently.
pub(crate) const CHANGES_IN_2024: [&str; 2] = ["if_let_rescope", "tail_expr_drop_order"];

/// Replacements, each in a file.
#[derive(Default)]
pub(crate) struct Fixes(Vec<(PathBuf, Range<usize>, String)>);

/// The flags that turn on the migration lints from one edition to another.
pub(crate) fn lint_flags(from: &str, to: &str) -> Vec<String> {
    let editions =
        ["2018", "2021", "2024"].into_iter().filter(|&edition| from < edition && edition <= to);
    editions.map(|edition| format!("--force-warn=rust_{edition}_compatibility")).collect()
}

/// The head of an `if let` that borrows a `RefCell` and has an `else`. The lint misses most of those.
pub(crate) fn borrowing_if_let(code: &str) -> Option<String> {
    let mut found = None;
    walk(lex(code).ok()?, &mut |tokens, at| {
        let is_body = |&end: &usize| {
            group(tokens.get(end), Delimiter::Brace).is_some()
                && !is_punct(tokens.get(end + 1), '=')
        };
        let is_if_let = is_word(tokens.get(at), "if") && is_word(tokens.get(at + 1), "let");
        let Some(end) = is_if_let.then(|| (at..tokens.len()).find(is_body)).flatten() else {
            return;
        };
        let head = minify(tokens[at..end].iter().cloned().collect());
        if is_word(tokens.get(end + 1), "else") && head.contains("borrow") {
            found.get_or_insert(head);
        }
    });
    found
}

impl Fixes {
    /// The fixes for a library. They take as long as a check of it, so they are cached.
    pub(crate) fn for_library(
        unit: &Crate,
        edition: &str,
        rustc: &Rustc,
        workspace: &Workspace,
    ) -> Result<Self> {
        let mut flags = lint_flags(unit.edition(), edition);
        if flags.is_empty() {
            return Ok(Self::default());
        }
        // These fixes are valid in every edition. With them, itertools also compiles if the user
        // picks edition 2024 on a judge that offers two.
        flags.push("--force-warn=rust_2024_incompatible_pat".into());
        let built = unit.artifact.metadata()?.modified()?;
        let key = format!("{:?}", (unit.source(), &unit.artifact, built, &flags));
        let cache = workspace.own_folder("migrations")?.join(format!(
            "{}-{edition}-{}",
            unit.name(),
            digest(&key)
        ));
        if let Some(fixes) =
            fs::read(&cache).ok().and_then(|json| serde_json::from_slice(&json).ok())
        {
            return Ok(Self(fixes));
        }
        let diagnostics =
            rustc.run(rustc.check_as(unit, &unit.source()).arg("-Awarnings").args(flags))?;
        if let Some(error) = first_error(&diagnostics) {
            bail!("it cannot be moved to edition {edition}: {}", error.message);
        }
        let fixes = Self::of(&diagnostics, |_| true);
        fs::write(cache, serde_json::to_vec(&fixes.0)?)?;
        Ok(fixes)
    }

    /// The machine-applicable fixes, for the lints that are `wanted`.
    pub(crate) fn of(diagnostics: &[Diagnostic], wanted: impl Fn(&str) -> bool) -> Self {
        let mut fixes = Vec::new();
        for lint in
            diagnostics.iter().filter(|lint| wanted(code(lint)) && !SKIPPED.contains(&code(lint)))
        {
            // A lint may offer several fixes to choose from. The first keeps the meaning.
            let mut helps = lint.children.iter().map(|help| &help.spans);
            let spans =
                helps.find(|spans| spans.iter().any(|span| span.suggested_replacement.is_some()));
            for span in spans.into_iter().flatten() {
                if let (Some(text), Some(Applicability::MachineApplicable)) =
                    (&span.suggested_replacement, &span.suggestion_applicability)
                {
                    let file = Path::new(&span.file_name).canonicalize().unwrap_or_default();
                    let fix =
                        (file, span.byte_start as usize..span.byte_end as usize, text.clone());
                    if !fixes.contains(&fix) {
                        fixes.push(fix);
                    }
                }
            }
        }
        Self(fixes)
    }

    /// Applies the fixes for `file` to its `text`.
    pub(crate) fn apply(&self, file: &Path, text: &str) -> String {
        let (mut edits, file) = (Edits::new(text), file.canonicalize().unwrap_or_default());
        for (_, range, new) in self.0.iter().filter(|fix| fix.0 == file) {
            // Only what changes is replaced, so that another fix can lie in the rest.
            let old = text.get(range.clone()).unwrap_or_default();
            let kept = if new.ends_with(old) { old.len() } else { 0 };
            edits.replace(range.start..range.end - kept, new[..new.len() - kept].into());
        }
        edits.apply()
    }
}
