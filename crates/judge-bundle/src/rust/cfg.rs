//! `cfg` conditions, as far as Cargo would have settled them. Those on the platform stay open, since
//! the judge's may not be ours.

use proc_macro2::{Delimiter, Group, TokenStream, TokenTree};
use quote::quote;
use syn::Attribute;

use super::tokens::{group, is_punct, is_word, list, mentions, minify};
use crate::graph::Crate;

/// The conditions that the compiler sets, but for those that start with `target_`.
const BUILT_IN: [&str; 5] = ["debug_assertions", "overflow_checks", "panic", "unix", "windows"];

#[derive(Clone, Copy)]
pub(super) struct Cfg<'a> {
    pub(super) unit: &'a Crate,
    /// Whether code for debug builds and for WebAssembly goes. The user's own stays in sight.
    pub(super) drops_debug_code: bool,
}

impl<'a> Cfg<'a> {
    pub(super) fn of_solution(unit: &'a Crate) -> Self {
        Self { unit, drops_debug_code: false }
    }

    pub(super) fn of_library(unit: &'a Crate) -> Self {
        Self { unit, drops_debug_code: true }
    }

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
                Some(self.unit.features.contains(value.to_string().trim_matches('"')))
            }
            ("test" | "doc" | "doctest" | "docsrs" | "miri", []) => Some(false),
            ("debug_assertions", []) if self.drops_debug_code => Some(false),
            ("target_family" | "target_arch", [_, value])
                if self.drops_debug_code && value.to_string().starts_with("\"wasm") =>
            {
                Some(false)
            }
            ("$" | "true" | "false", _) => None,
            _ if name.starts_with("target_") || BUILT_IN.contains(&name.as_str()) => None,
            _ if predicate.iter().any(|token| is_punct(Some(token), '$')) => None,
            _ if self.unit.script_cfgs().contains(&minify(predicate.iter().cloned().collect())) => {
                Some(true)
            }
            // The user's own code may test for a judge's flag, such as `ONLINE_JUDGE`.
            _ => self
                .unit
                .package
                .source
                .as_ref()
                .is_some_and(|source| !source.repr.starts_with("git+"))
                .then_some(false),
        }
    }

    /// Whether a predicate tests a feature, or something that a build script sets.
    pub(super) fn needs_cargo(&self, predicate: &[TokenTree]) -> bool {
        let is_set = |name: &String| {
            self.unit.script_cfgs().iter().any(|cfg| cfg.split('=').next() == Some(name))
        };
        mentions(predicate.iter().cloned().collect())
            .iter()
            .any(|name| name == "feature" || is_set(name))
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

/// The names in all that is under an open `#[cfg]`, which may be off here and on at the judge.
pub(super) fn conditional_names(code: TokenStream) -> Vec<String> {
    let (tokens, mut names) = (list(code), Vec::new());
    for (at, token) in tokens.iter().enumerate() {
        let TokenTree::Group(inner) = token else { continue };
        let inside = list(inner.stream());
        let condition = condition(&inside, 1).filter(|_| {
            is_word(inside.first(), "cfg") && is_punct(tokens.get(at.wrapping_sub(1)), '#')
        });
        match condition.map(|condition| mentions(condition.stream())) {
            Some(tested)
                if tested.iter().any(|name| {
                    !["all", "any", "not", "feature", "test"].contains(&name.as_str())
                }) =>
            {
                let rest = &tokens[at..];
                let is_end = |end: usize| {
                    is_punct(rest.get(end), ';')
                        || group(rest.get(end), Delimiter::Brace).is_some()
                            && !is_word(rest.get(end + 1), "else")
                };
                let len =
                    (0..rest.len()).find(|&end| is_end(end)).map_or(rest.len(), |end| end + 1);
                names.extend(mentions(rest[..len].iter().cloned().collect()));
            }
            _ => names.extend(conditional_names(inner.stream())),
        }
    }
    names
}
