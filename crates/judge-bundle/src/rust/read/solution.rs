//! The user's code. It is edited as text, so that its comments and layout stay.

use std::collections::BTreeSet;
use std::fs;

use anyhow::{bail, Result};
use proc_macro2::{TokenStream, TokenTree};

use super::gather::gather;
use super::migrate::{lint_flags, Fixes};
use crate::graph::Crate;
use crate::rust::rustc::{code, Rustc};
use crate::rust::syntax::tokens::{is_call, is_colons, is_word, lex, walk};

/// Macros whose result depends on files or variables that no judge has.
pub(crate) const LOCAL_MACROS: [&str; 4] = ["include", "include_str", "include_bytes", "env"];

/// The solution in the bundle's edition, before it is linked.
pub(crate) struct Solution {
    pub(crate) text: String,
    pub(crate) without_unused_imports: String,
}

impl Solution {
    /// `flags` are those of the judge's compiler.
    pub(crate) fn read(
        problem: &Crate,
        edition: &str,
        flags: &[String],
        rustc: &Rustc,
    ) -> Result<Self> {
        let text = gather(problem)?;
        if let Some((name, line)) = first_local_macro(&text)? {
            bail!("`{name}!` reads from this machine, which a judge cannot; write the value into the source\n  {line}");
        }
        let file = rustc.folder.join("solution.rs");
        fs::write(&file, &text)?;
        let mut check = rustc.check_as(problem, &file);
        check
            .args(flags.iter().filter(|flag| *flag != "-O"))
            .args(["-Awarnings", "--force-warn=unused_imports"]);
        let diagnostics = rustc.run(check.args(lint_flags(problem.edition(), edition)))?;
        // The fragment lint is skipped: it would edit every macro, and only matters for the
        // arguments `_` and `const { … }`.
        let is_migration = |lint: &str| {
            !["unused_imports", "edition_2024_expr_fragment_specifier"].contains(&lint)
        };
        let has_static_mut = edition > problem.edition()
            && diagnostics.iter().any(|lint| code(lint) == "static_mut_refs");
        let top = if has_static_mut { "#![allow(static_mut_refs)]\n" } else { "" };
        let fixed = |fixes: Fixes| format!("{top}{}", fixes.apply(&file, &text));
        Ok(Self {
            text: fixed(Fixes::of(&diagnostics, is_migration)),
            without_unused_imports: fixed(Fixes::of(&diagnostics, |lint| {
                is_migration(lint) || lint == "unused_imports"
            })),
        })
    }
}

/// The first call of one of the [`LOCAL_MACROS`] that the text does not define itself, and its line.
fn first_local_macro(text: &str) -> Result<Option<(String, String)>> {
    let (mut found, own) = (None, defined_macros(lex(text)?));
    walk(lex(text)?, &mut |tokens, at| {
        let name = if is_call(tokens, at) { tokens[at].to_string() } else { return };
        if LOCAL_MACROS.contains(&name.as_str()) && !own.contains(&name) {
            let line = text.lines().nth(tokens[at].span().start().line - 1).unwrap_or_default();
            found.get_or_insert((name, line.trim().to_owned()));
        }
    });
    Ok(found)
}

/// The names of the `macro_rules!` in some code.
pub(crate) fn defined_macros(code: TokenStream) -> BTreeSet<String> {
    let mut names = BTreeSet::new();
    walk(code, &mut |tokens, at| {
        if is_word(tokens.get(at), "macro_rules") {
            names.extend(tokens.get(at + 2).map(TokenTree::to_string));
        }
    });
    names
}

/// Whether some code uses a name as a crate's, and not only as a variable's.
pub(crate) fn names_crate(code: TokenStream, name: &str) -> bool {
    let mut is_named = false;
    walk(code, &mut |tokens, at| {
        let before = tokens.get(at.wrapping_sub(1));
        is_named |= is_word(tokens.get(at), name)
            && (is_colons(tokens, at + 1)
                || is_word(before, "use")
                || is_word(before, "crate")
                || is_word(tokens.get(at + 1), "as"));
    });
    is_named
}
