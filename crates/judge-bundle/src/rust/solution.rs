//! The user's code. It is edited as text, so that its comments and layout stay.

use std::collections::BTreeSet;
use std::fs;

use anyhow::{bail, Context, Result};
use proc_macro2::{TokenStream, TokenTree};
use syn::spanned::Spanned;
use syn::visit::Visit;

use super::cfg::{self, Cfg};
use super::edits::Edits;
use super::gather::gather;
use super::migrate::{lint_flags, Fixes};
use super::paths::{is_module_body, Paths};
use super::rustc::{code, Rustc};
use super::tokens::{is_call, is_colons, is_word, lex, list, mentions, minify, walk};
use crate::graph::Crate;

/// Macros whose result depends on files or variables that no judge has.
pub(super) const LOCAL_MACROS: [&str; 4] = ["include", "include_str", "include_bytes", "env"];

/// The solution in the bundle's edition, before it is linked.
pub(super) struct Solution {
    pub(super) text: String,
    /// The same, less the imports that it does not use.
    pub(super) lean: String,
}

impl Solution {
    /// `flags` are those of the judge's compiler.
    pub(super) fn read(
        problem: &Crate,
        edition: &str,
        flags: &[String],
        rustc: &Rustc,
    ) -> Result<Self> {
        let text = gather(problem)?;
        if let Some((name, line)) = first_call(&text, &LOCAL_MACROS)? {
            bail!("`{name}!` reads from this machine, which a judge cannot; write the value into the source\n  {line}");
        }
        let file = rustc.folder.join("solution.rs");
        fs::write(&file, &text)?;
        let mut check = rustc.check_as(problem, &file);
        check
            .args(flags.iter().filter(|flag| *flag != "-O"))
            .args(["-Awarnings", "--force-warn=unused_imports"]);
        let diagnostics = rustc.run(check.args(lint_flags(problem.edition(), edition)))?;
        // The second of these would touch every macro, for a change that only concerns `_` and `const`.
        let is_migration = |lint: &str| {
            !["unused_imports", "edition_2024_expr_fragment_specifier"].contains(&lint)
        };
        let has_static_mut = edition > problem.edition()
            && diagnostics.iter().any(|lint| code(lint) == "static_mut_refs");
        let top = if has_static_mut { "#![allow(static_mut_refs)]\n" } else { "" };
        let fixed = |fixes: Fixes| format!("{top}{}", fixes.apply(&file, &text));
        Ok(Self {
            text: fixed(Fixes::of(&diagnostics, is_migration)),
            lean: fixed(Fixes::of(&diagnostics, |lint| {
                is_migration(lint) || lint == "unused_imports"
            })),
        })
    }
}

/// The first call of one of these macros that the text does not define itself, and its line.
pub(super) fn first_call(text: &str, macros: &[&str]) -> Result<Option<(String, String)>> {
    let (mut found, own) = (None, defined_macros(lex(text)?));
    walk(lex(text)?, &mut |tokens, at| {
        let name = if is_call(tokens, at) { tokens[at].to_string() } else { return };
        if macros.contains(&name.as_str()) && !own.contains(&name) {
            let line = text.lines().nth(tokens[at].span().start().line - 1).unwrap_or_default();
            found.get_or_insert((name, line.trim().to_owned()));
        }
    });
    Ok(found)
}

/// The names of the `macro_rules!` in some code.
pub(super) fn defined_macros(code: TokenStream) -> BTreeSet<String> {
    let mut names = BTreeSet::new();
    walk(code, &mut |tokens, at| {
        if is_word(tokens.get(at), "macro_rules") {
            names.extend(tokens.get(at + 2).map(TokenTree::to_string));
        }
    });
    names
}

/// Whether some code uses a name as a crate's, and not only as a variable's.
pub(super) fn names_crate(code: TokenStream, name: &str) -> bool {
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

/// Makes the solution find its libraries among the modules of its own file.
pub(super) fn relink(text: &str, problem: &Crate, paths: &Paths) -> Result<String> {
    let mut linker =
        Linker { text, paths, cfg: Cfg::of_solution(problem), edits: Edits::new(text) };
    linker.visit_file(&syn::parse_file(text).context("cannot read the solution")?);
    linker.tokens(lex(text)?);
    Ok(linker.edits.apply())
}

struct Linker<'a> {
    text: &'a str,
    paths: &'a Paths,
    cfg: Cfg<'a>,
    edits: Edits<'a>,
}

impl Visit<'_> for Linker<'_> {
    fn visit_item_extern_crate(&mut self, import: &syn::ItemExternCrate) {
        let Some(path) = self.paths.crates.get(&import.ident.to_string()) else { return };
        let name = import.rename.as_ref().map_or(&import.ident, |rename| &rename.1);
        let visibility = self.text.get(import.vis.span().byte_range()).unwrap_or_default();
        let text = format!("{visibility} use {path} as {name};");
        self.edits.replace(
            import.span().byte_range(),
            format!("#[allow(unused_imports)]\n{}", text.trim_start()),
        );
    }
}

impl Linker<'_> {
    fn tokens(&mut self, stream: TokenStream) {
        let tokens = list(stream);
        for (at, token) in tokens.iter().enumerate() {
            if let Some(condition) = cfg::condition(&tokens, at) {
                let inside = list(condition.stream());
                let predicate = cfg::split(&inside).next().unwrap_or_default();
                if self.cfg.needs_cargo(predicate) {
                    let range = predicate[0].span().byte_range().start
                        ..predicate[predicate.len() - 1].span().byte_range().end;
                    self.edits.replace(range, minify(self.cfg.settle(predicate)));
                }
            } else if let TokenTree::Group(group) = token {
                self.tokens(group.stream());
                // A macro that it calls may name a crate too.
                let may_name_crate =
                    |name: &String| name.ends_with('!') || self.paths.crates.contains_key(name);
                if is_module_body(&tokens, at)
                    && mentions(group.stream()).iter().any(may_name_crate)
                {
                    let imports = self.paths.imports(&list(group.stream()));
                    let lines =
                        imports.iter().map(|import| format!("#[allow(unused_imports)] {import}\n"));
                    self.edits.insert(group.span_close().byte_range().start, lines.collect());
                }
            } else if let Some(rewrite) = self.paths.rewrite(&tokens, at) {
                let first = &tokens[if rewrite.is_absolute { at - 2 } else { at }];
                self.edits.replace(
                    first.span().byte_range().start..token.span().byte_range().end,
                    rewrite.text,
                );
            }
        }
    }
}
