//! `cfg` conditions, as far as Cargo would have settled them. Those on the platform stay open, since
//! the judge's may not be ours.

use std::collections::BTreeSet;

use proc_macro2::{Delimiter, Group, TokenStream, TokenTree};
use quote::quote;
use syn::Attribute;

use super::tokens::{group, is_punct, is_word, list};

pub(super) struct Cfg<'a> {
    pub(super) features: &'a BTreeSet<String>,
    /// The user's own debugging code stays in sight; a library's goes.
    pub(super) is_library: bool,
}

impl Cfg<'_> {
    /// A predicate's truth, if that is the same on every judge.
    pub(super) fn truth(&self, predicate: &[TokenTree]) -> Option<bool> {
        let name = predicate.first()?.to_string();
        match (name.as_str(), &predicate[1..]) {
            ("all" | "any" | "not", [TokenTree::Group(inner)]) => {
                let inner = list(inner.stream());
                let parts: Vec<_> = split(&inner).map(|part| self.truth(part)).collect();
                let deciding = name == "any";
                let truth = match parts.contains(&Some(deciding)) {
                    true => Some(deciding),
                    false => (!parts.contains(&None)).then_some(!deciding),
                };
                truth.map(|truth| truth != (name == "not"))
            }
            ("feature", [_, TokenTree::Literal(value)]) => {
                Some(self.features.contains(value.to_string().trim_matches('"')))
            }
            ("test" | "doc" | "doctest" | "docsrs" | "miri", []) => Some(false),
            ("debug_assertions", []) if self.is_library => Some(false),
            ("target_family" | "target_arch", [_, value])
                if self.is_library && value.to_string().starts_with("\"wasm") =>
            {
                Some(false)
            }
            _ => None,
        }
    }

    /// Whether these attributes switch off what they are on.
    pub(super) fn excludes(&self, attributes: &[Attribute]) -> bool {
        attributes.iter().any(|attribute| match &attribute.meta {
            syn::Meta::List(meta) if meta.path.is_ident("cfg") => {
                self.truth(&list(meta.tokens.clone())) == Some(false)
            }
            meta => meta.path().is_ident("test"),
        })
    }

    /// A predicate that means the same with no Cargo around.
    pub(super) fn settle(&self, predicate: &[TokenTree]) -> TokenStream {
        match (self.truth(predicate), predicate) {
            (Some(true), _) => quote!(all()),
            (Some(false), _) => quote!(any()),
            (None, [name, TokenTree::Group(inner)]) if !is_punct(Some(name), '$') => {
                let inner = list(inner.stream());
                let parts = split(&inner).map(|part| self.settle(part));
                quote!(#name(#(#parts),*))
            }
            _ => predicate.iter().cloned().collect(),
        }
    }
}

/// If the token at `at` is the brackets of `cfg`, `cfg!` or `cfg_attr`, gives them. They may stand
/// anywhere, since a condition can be a macro's argument.
pub(super) fn condition(tokens: &[TokenTree], at: usize) -> Option<&Group> {
    let name = at.checked_sub(1 + usize::from(is_punct(tokens.get(at.checked_sub(1)?), '!')))?;
    let before = tokens.get(name.wrapping_sub(1));
    let is_condition = is_word(tokens.get(name), "cfg") || is_word(tokens.get(name), "cfg_attr");
    group(tokens.get(at), Delimiter::Parenthesis)
        .filter(|_| is_condition && !is_punct(before, '.') && !is_word(before, "fn"))
}

/// The parts between commas.
pub(super) fn split(tokens: &[TokenTree]) -> impl Iterator<Item = &[TokenTree]> {
    tokens.split(|token| is_punct(Some(token), ',')).filter(|part| !part.is_empty())
}
