//! A library's files as one stream of tokens, with nothing in it that only Cargo or a reader needs.

use anyhow::{ensure, Context, Result};
use proc_macro2::{Delimiter, Group, Ident, TokenStream, TokenTree};
use quote::{quote, ToTokens};
use syn::Item;

use super::cfg::{self, Cfg};
use super::fastout;
use super::modules::{attributes, has, Place};
use super::paths::Paths;
use super::tokens::{group, is_colons, is_punct, is_word, lex, list};
use crate::graph::Crate;

/// Attributes that change nothing about the program.
const IDLE: [&str; 11] = [
    "doc",
    "allow",
    "warn",
    "deny",
    "forbid",
    "expect",
    "must_use",
    "deprecated",
    "rustfmt",
    "clippy",
    "no_std",
];

pub(super) struct Library {
    pub(super) tokens: TokenStream,
    /// Its `#[macro_export]` macros.
    pub(super) exported: Vec<String>,
    /// The `extern crate` items of its root, which are not among the tokens.
    pub(super) extern_crates: Vec<Item>,
}

impl Library {
    pub(super) fn read(unit: &Crate) -> Result<Self> {
        // proconio's `derive` is a procedural macro, of which we spell out `#[fastout]`.
        let is_proconio = unit.package.name == "proconio";
        let mut features = unit.features.clone();
        features.retain(|feature| !is_proconio || feature != "derive");
        let mut reader = Reader {
            cfg: Cfg { features: &features, is_library: true },
            exported: Vec::new(),
            path: Vec::new(),
        };
        let place = Place::root(unit.source());
        let items = reader.file(&place)?;
        let (extern_crates, items) =
            items.into_iter().partition(|item| matches!(item, Item::ExternCrate(_)));
        let mut tokens = reader.items(items, &place)?;
        // A macro is defined under a name of its own and imported under the old one. Importing it
        // as it is would clash with a function of that name, such as `chain`.
        for (path, name) in &reader.exported {
            let defined = defined_as(name);
            tokens.extend(quote!(pub(crate) use self #(::#path)* ::#defined as #name;));
        }
        if is_proconio {
            tokens.extend(lex(fastout::STAND_IN)?);
        }
        let exported = reader.exported.iter().map(|(_, name)| name.to_string()).collect();
        // A crate that is named only to lend its macros is still named.
        let lenders = extern_crates.iter().filter_map(|item: &Item| match item {
            Item::ExternCrate(import)
                if unit.dependencies.contains_key(&import.ident.to_string()) =>
            {
                Some(&import.ident)
            }
            _ => None,
        });
        tokens.extend(quote!(#(use #lenders as _;)*));
        Ok(Self { tokens, exported, extern_crates })
    }

    /// Its items, with every path starting from the file's root.
    pub(super) fn relink(&self, paths: &Paths) -> Result<Vec<Item>> {
        Ok(syn::parse2::<syn::File>(relink(self.tokens.clone(), paths, false))?.items)
    }
}

fn defined_as(name: &Ident) -> Ident {
    quote::format_ident!("{}_macro", name)
}

struct Reader<'a> {
    cfg: Cfg<'a>,
    /// Each exported macro's module and name.
    exported: Vec<(Vec<Ident>, Ident)>,
    path: Vec<Ident>,
}

impl Reader<'_> {
    fn file(&self, place: &Place) -> Result<Vec<Item>> {
        let tokens = lex(&place.read()?).with_context(|| place.file.display().to_string())?;
        let file: syn::File =
            syn::parse2(self.clean(tokens)).map_err(|error| place.error(error.span(), &error))?;
        if self.cfg.excludes(&file.attrs) {
            return Ok(Vec::new());
        }
        ensure!(
            !has(&file.attrs, "cfg"),
            "{} has a platform condition on the whole file; put it on the `mod` line",
            place.file.display()
        );
        Ok(file.items.into_iter().filter(|item| !self.cfg.excludes(attributes(item))).collect())
    }

    fn items(&mut self, items: Vec<Item>, place: &Place) -> Result<TokenStream> {
        let mut tokens = TokenStream::new();
        for item in items {
            match item {
                _ if self.cfg.excludes(attributes(&item)) => {}
                Item::Mod(mut module) => {
                    let place = place.child(&module)?;
                    let items = module
                        .content
                        .take()
                        .map_or_else(|| self.file(&place), |(_, items)| Ok(items))?;
                    self.path.push(module.ident.clone());
                    let inside = self.items(items, &place)?;
                    let name = self.path.pop();
                    let kept = module
                        .attrs
                        .iter()
                        .filter(|attribute| !attribute.path().is_ident("path"))
                        .map(|attribute| &attribute.meta);
                    // Public, so that a macro inside can be imported at the crate's root.
                    tokens.extend(quote!(#(#[#kept])* pub mod #name { #inside }));
                }
                Item::Macro(mut definition) if has(&definition.attrs, "macro_export") => {
                    definition.attrs.retain(|attribute| !attribute.path().is_ident("macro_export"));
                    let name = definition.ident.take().context("an exported macro has no name")?;
                    let defined = defined_as(&name);
                    definition.ident = Some(defined.clone());
                    let conditions = &definition.attrs;
                    tokens.extend(quote!(#definition #(#conditions)* pub(crate) use #defined;));
                    if !self.exported.contains(&(self.path.clone(), name.clone())) {
                        self.exported.push((self.path.clone(), name));
                    }
                }
                Item::Impl(mut block) => {
                    block.items.retain(|item| !matches!(item, syn::ImplItem::Fn(method) if self.cfg.excludes(&method.attrs)));
                    block.to_tokens(&mut tokens);
                }
                Item::Trait(mut definition) => {
                    definition.items.retain(|item| !matches!(item, syn::TraitItem::Fn(method) if self.cfg.excludes(&method.attrs)));
                    definition.to_tokens(&mut tokens);
                }
                other => other.to_tokens(&mut tokens),
            }
        }
        Ok(tokens)
    }

    /// Settles conditions and drops idle attributes, in macros too.
    fn clean(&self, stream: TokenStream) -> TokenStream {
        let tokens = list(stream);
        let (mut cleaned, mut at) = (TokenStream::new(), 0);
        while let Some(token) = tokens.get(at) {
            let bang = usize::from(is_punct(tokens.get(at + 1), '!'));
            if let Some(attribute) = group(tokens.get(at + 1 + bang), Delimiter::Bracket)
                .filter(|_| is_punct(Some(token), '#'))
            {
                let opener = &tokens[at..=at + bang];
                let kept = self.attribute(&list(attribute.stream()));
                cleaned.extend(kept.iter().map(|inside| quote!(#(#opener)* [#inside])));
                at += 1 + bang;
            } else if let Some(condition) = cfg::condition(&tokens, at) {
                let inside = list(condition.stream());
                let (predicate, rest) =
                    inside.split_at(cfg::split(&inside).next().map_or(0, <[_]>::len));
                let predicate = self.cfg.settle(predicate);
                cleaned.extend(quote!((#predicate #(#rest)*)));
            } else {
                cleaned.extend([match token {
                    // Its path would have to be rewritten through an import, which it cannot be.
                    TokenTree::Group(scope)
                        if is_word(scope.stream().into_iter().next().as_ref(), "in")
                            && at > 0
                            && is_word(tokens.get(at - 1), "pub") =>
                    {
                        Group::new(Delimiter::Parenthesis, quote!(crate)).into()
                    }
                    TokenTree::Group(inner) => {
                        Group::new(inner.delimiter(), self.clean(inner.stream())).into()
                    }
                    // A keyword from edition 2024 on.
                    TokenTree::Ident(word) if word == "gen" => {
                        Ident::new_raw("gen", word.span()).into()
                    }
                    other => other.clone(),
                }]);
            }
            at += 1;
        }
        cleaned
    }

    /// What stays of the inside of an attribute.
    fn attribute(&self, inside: &[TokenTree]) -> Vec<TokenStream> {
        let is_pattern = inside.iter().any(|token| is_punct(Some(token), '$'));
        if !is_pattern && IDLE.iter().any(|name| is_word(inside.first(), name)) {
            return Vec::new();
        }
        if let Some(condition) = cfg::condition(inside, 1) {
            let arguments = list(condition.stream());
            let mut parts = cfg::split(&arguments);
            match (
                is_word(inside.first(), "cfg"),
                parts.next().and_then(|predicate| self.cfg.truth(predicate)),
            ) {
                (true, Some(true)) | (false, Some(false)) => return Vec::new(),
                (false, Some(true)) => {
                    return parts.flat_map(|part| self.attribute(part)).collect()
                }
                _ => {}
            }
        }
        vec![self.clean(inside.iter().cloned().collect())]
    }
}

fn relink(stream: TokenStream, paths: &Paths, continued: bool) -> TokenStream {
    let tokens = list(stream);
    let mut relinked = Vec::new();
    for (at, token) in tokens.iter().enumerate() {
        if let TokenTree::Group(inner) = token {
            let continued = continued || at >= 2 && is_colons(&tokens, at - 2);
            relinked.push(
                Group::new(inner.delimiter(), relink(inner.stream(), paths, continued)).into(),
            );
        } else if let Some(rewrite) = paths.rewrite(&tokens, at, continued) {
            relinked.truncate(relinked.len() - 2 * usize::from(rewrite.is_absolute));
            relinked.extend(lex(&rewrite.text).expect("a path is valid Rust"));
        } else {
            relinked.push(token.clone());
        }
    }
    relinked.into_iter().collect()
}
