//! Making a library's tokens work as a module of the bundle.

use proc_macro2::{Delimiter, Group, TokenStream, TokenTree};

use super::paths::{is_module_body, Paths};
use super::tokens::{group, is_punct, is_word, lex, list};

pub(super) struct Relinker<'a> {
    pub(super) paths: &'a Paths,
    /// The library's module, by a path with no import in it.
    pub(super) root: String,
}

/// Where some tokens are.
#[derive(Clone, Copy)]
enum Place {
    /// This many modules below the library's root.
    Depth(usize),
    /// In a macro, so at any depth.
    Macro,
    /// In an exported macro, where `pub(crate)` means the crate of its caller.
    ExportedMacro,
}

impl Relinker<'_> {
    pub(super) fn relink(&self, library: TokenStream) -> TokenStream {
        self.module(library, Place::Depth(0))
    }

    fn module(&self, stream: TokenStream, place: Place) -> TokenStream {
        let imports = self.paths.imports(&list(stream.clone())).concat();
        self.tokens(stream, place).into_iter().chain(code(&imports)).collect()
    }

    fn tokens(&self, stream: TokenStream, place: Place) -> TokenStream {
        let tokens = list(stream);
        let mut relinked = Vec::with_capacity(tokens.len());
        for (at, token) in tokens.iter().enumerate() {
            let back = |count| tokens.get(at.wrapping_sub(count));
            if let TokenTree::Group(inner) = token {
                let restriction =
                    is_word(back(1), "pub").then(|| self.restriction(inner, place)).flatten();
                let is_definition = is_word(back(3), "macro_rules");
                let is_exported = group(back(4), Delimiter::Bracket)
                    .is_some_and(|last| last.stream().to_string() == "macro_export");
                let place = match place {
                    _ if is_definition && is_exported => Place::ExportedMacro,
                    Place::Depth(_) if is_definition || is_punct(back(1), '!') => Place::Macro,
                    Place::Depth(depth) => {
                        Place::Depth(depth + usize::from(is_module_body(&tokens, at)))
                    }
                    other => other,
                };
                let inside = restriction.unwrap_or_else(|| match is_module_body(&tokens, at) {
                    true => self.module(inner.stream(), place),
                    false => self.tokens(inner.stream(), place),
                });
                relinked.push(Group::new(inner.delimiter(), inside).into());
            } else if let Some(rewrite) = self.paths.rewrite(&tokens, at) {
                relinked.truncate(relinked.len() - 2 * usize::from(rewrite.is_absolute));
                relinked.extend(code(&rewrite.text));
            } else {
                relinked.push(token.clone());
            }
        }
        relinked.into_iter().collect()
    }

    /// What `pub(crate)` or `pub(in crate::…)` has in its brackets, so that it ends at the library.
    fn restriction(&self, brackets: &Group, place: Place) -> Option<TokenStream> {
        let inside = list(brackets.stream());
        let below = match &inside[..] {
            [word] if is_word(Some(word), "crate") => &[],
            [keyword, word, below @ ..]
                if is_word(Some(keyword), "in") && is_word(Some(word), "crate") =>
            {
                below
            }
            _ => return None,
        };
        Some(match (place, below) {
            (Place::ExportedMacro, _) => brackets.stream(),
            (Place::Depth(0), []) => code("self"),
            (Place::Depth(1), []) => code("super"),
            _ => code(&format!("in {}", self.root))
                .into_iter()
                .chain(below.iter().cloned())
                .collect(),
        })
    }
}

fn code(text: &str) -> TokenStream {
    lex(text).expect("this is our own code")
}
