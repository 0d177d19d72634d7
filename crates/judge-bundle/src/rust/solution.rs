//! The user's code, edited as text so that its comments and layout stay.

use anyhow::{Context, Result};
use proc_macro2::{TokenStream, TokenTree};
use syn::spanned::Spanned;
use syn::Item;

use super::cfg::{self, Cfg};
use super::edits::Edits;
use super::fastout;
use super::modules::{attributes, has, Place};
use super::paths::{Paths, LOCAL_MACROS};
use super::tokens::{is_call, is_colons, is_word, lex, list, minify, walk};
use crate::graph::Crate;

/// The problem's modules in one text, less its tests.
pub(crate) fn gather(problem: &Crate) -> Result<String> {
    gather_file(
        &Place::root(problem.source()),
        &Cfg { features: &problem.features, is_library: false },
    )
}

fn gather_file(place: &Place, cfg: &Cfg) -> Result<String> {
    let text = place.read()?;
    let file = syn::parse_file(&text)
        .map_err(|error| place.error(error.span(), format!("this is not valid Rust: {error}")))?;
    if cfg.excludes(&file.attrs) {
        return Ok(String::new());
    }
    let mut edits = Edits::new(&text);
    gather_items(&file.items, place, cfg, &mut edits)?;
    Ok(edits.apply().trim_end().to_owned() + "\n")
}

fn gather_items(items: &[Item], place: &Place, cfg: &Cfg, edits: &mut Edits) -> Result<()> {
    for item in items {
        match item {
            _ if cfg.excludes(attributes(item)) => edits.remove(item.span()),
            Item::Mod(module) => match &module.content {
                Some((_, items)) => gather_items(items, &place.child(module)?, cfg, edits)?,
                None => {
                    module
                        .attrs
                        .iter()
                        .filter(|given| given.path().is_ident("path"))
                        .for_each(|path| edits.remove(path.span()));
                    let text = gather_file(&place.child(module)?, cfg)?;
                    edits.replace(module.semi.span().byte_range(), format!(" {{\n{text}}}"));
                }
            },
            Item::Impl(block) => {
                let excluded = |item: &&syn::ImplItem| matches!(item, syn::ImplItem::Fn(method) if cfg.excludes(&method.attrs));
                block.items.iter().filter(excluded).for_each(|method| edits.remove(method.span()));
            }
            _ => {}
        }
    }
    Ok(())
}

/// The first thing in gathered code that cannot be inlined, and why.
pub(super) fn obstacle(text: &str, has_derive: bool) -> Result<Option<String>> {
    let mut found = None;
    walk(lex(text)?, &mut |tokens, at| {
        let TokenTree::Ident(ident) = &tokens[at] else { return };
        let why = if is_call(tokens, at) && LOCAL_MACROS.iter().any(|name| ident == name) {
            format!("`{ident}!` reads from this machine, which a judge cannot; write the value into the source")
        } else if ident == "derive_readable" && !has_derive {
            "`derive_readable` is a procedural macro, which cannot be inlined; read a tuple instead"
                .into()
        } else {
            return;
        };
        let line = text.lines().nth(ident.span().start().line - 1).unwrap_or_default();
        found.get_or_insert(format!("{why}\n  {}", line.trim()));
    });
    Ok(found)
}

/// Makes gathered code find its libraries among the modules of its own file.
pub(super) fn relink(
    text: &str,
    problem: &Crate,
    paths: &Paths,
    spell_out_fastout: bool,
) -> Result<String> {
    let file = syn::parse_file(text).context("cannot read the solution")?;
    let cfg = Cfg { features: &problem.features, is_library: false };
    let mut linker = Linker { paths, cfg, spell_out_fastout, edits: Edits::new(text) };
    linker.items(&file.items, true);
    linker.tokens(lex(text)?, false, false);
    Ok(linker.edits.apply())
}

struct Linker<'a> {
    paths: &'a Paths,
    cfg: Cfg<'a>,
    spell_out_fastout: bool,
    edits: Edits<'a>,
}

impl Linker<'_> {
    fn items(&mut self, items: &[Item], is_root: bool) {
        for item in items {
            match item {
                Item::ExternCrate(import) => {
                    match (self.paths.crates.get(&import.ident.to_string()), &import.rename) {
                        (None, _) => {}
                        (Some(_), None) if is_root => self.edits.remove(item.span()),
                        (Some(path), rename) => {
                            let name = rename.as_ref().map_or(&import.ident, |rename| &rename.1);
                            self.edits.replace(
                                item.span().byte_range(),
                                format!("#[allow(unused_imports)]\nuse {path} as {name};"),
                            );
                        }
                    }
                }
                Item::Mod(syn::ItemMod { content: Some((_, items)), .. }) => {
                    self.items(items, false)
                }
                Item::Fn(function) => self.function(&function.attrs, &function.block),
                Item::Impl(block) => {
                    for item in &block.items {
                        if let syn::ImplItem::Fn(method) = item {
                            self.function(&method.attrs, &method.block);
                        }
                    }
                }
                _ => {}
            }
        }
    }

    fn function(&mut self, attributes: &[syn::Attribute], body: &syn::Block) {
        if let Some(attribute) =
            attributes.iter().find(|attribute| self.spell_out_fastout && fastout::is_it(attribute))
        {
            self.edits.remove(attribute.span());
            let start = body.brace_token.span.open().byte_range().end;
            self.edits.replace(start..start, fastout::PRELUDE.into());
        }
    }

    /// At the root a library's name works as it is. In a `nested` module or a macro it does not.
    fn tokens(&mut self, stream: TokenStream, nested: bool, continued: bool) {
        let tokens = list(stream);
        for (at, token) in tokens.iter().enumerate() {
            if let Some(condition) = cfg::condition(&tokens, at) {
                let inside = list(condition.stream());
                let predicate = cfg::split(&inside).next().unwrap_or_default();
                if predicate.iter().any(|token| token.to_string().contains("feature")) {
                    let range = predicate[0].span().byte_range().start
                        ..predicate[predicate.len() - 1].span().byte_range().end;
                    self.edits.replace(range, minify(self.cfg.settle(predicate)));
                }
            } else if let TokenTree::Group(group) = token {
                let back = |count: usize| tokens.get(at.checked_sub(count)?);
                let opens = is_word(back(2), "mod") || is_word(back(3), "macro_rules");
                self.tokens(
                    group.stream(),
                    nested || opens,
                    continued || at >= 2 && is_colons(&tokens, at - 2),
                );
            } else if let Some(rewrite) = self.paths.rewrite(&tokens, at, continued) {
                let is_as_it_is =
                    !nested && !rewrite.is_absolute && rewrite.text == format!("crate::{token}");
                if !is_as_it_is {
                    let first = &tokens[if rewrite.is_absolute { at - 2 } else { at }];
                    self.edits.replace(
                        first.span().byte_range().start..token.span().byte_range().end,
                        rewrite.text,
                    );
                }
            }
        }
    }
}

/// The crates that gathered code brings in with `extern crate`: name, new name, `#[macro_use]`.
pub(super) fn extern_crates(items: &[Item]) -> impl Iterator<Item = (String, String, bool)> + '_ {
    items.iter().filter_map(|item| {
        let Item::ExternCrate(import) = item else { return None };
        let known_as = import.rename.as_ref().map_or(&import.ident, |rename| &rename.1);
        Some((import.ident.to_string(), known_as.to_string(), has(&import.attrs, "macro_use")))
    })
}
