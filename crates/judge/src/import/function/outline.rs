//! The functions and calls in Rust source, each known by the last two names of its path.
//!
//! syn parses the heads of items. Bodies are only searched as tokens, so a body that the user is
//! still writing hides nothing, as long as its brackets match.

use anyhow::{anyhow, ensure, Context, Result};
use itertools::Itertools;
use proc_macro2::TokenTree::{self, Group, Ident, Punct};
use proc_macro2::{Delimiter, TokenStream};
use syn::parse::Parse;

use super::signature::Signature;
use super::types::name_and_argument;
use crate::naming::is_keyword;
use crate::pattern::pattern;

/// Parsing recurses, so deeper nesting could overflow the stack.
const DEEPEST: usize = 100;

#[derive(Default)]
pub(crate) struct Outline {
    pub(crate) functions: Vec<Function>,
    pub(crate) calls: Vec<CallSite>,
}

pub(crate) struct Function {
    /// The type, the module or the function that it is in. It is empty at the top of a crate.
    pub(crate) parent: String,
    pub(crate) name: String,
    pub(crate) is_public: bool,
    /// From `fn` up to the body.
    head: String,
}

/// `name(arguments)`, or such a call of a macro.
pub(crate) struct CallSite {
    pub(crate) caller: String,
    pub(crate) name: String,
    pub(crate) arguments: Vec<TokenTree>,
}

impl Function {
    pub(crate) fn signature(&self) -> Result<Signature> {
        signature(&self.head)
    }
}

/// Reads the head of a function, or of a class's method.
pub(super) fn signature(head: &str) -> Result<Signature> {
    Signature::of(
        &parse(head).context("the function's signature is not valid Rust, or is too long")?,
    )
}

impl Outline {
    pub(crate) fn read(source: &str) -> Result<Self> {
        let tokens: TokenStream = source.parse().map_err(|_| {
            anyhow!("a bracket or a quote is not closed, or a character is not Rust")
        })?;
        let mut outline = Self::default();
        outline.walk(tokens, "", 0)?;
        // Aliases are spelled out in both orders, since one may use an earlier or a later one.
        let aliases = pattern(r"(?m)^type (\w+) = (.+);").captures_iter(source).collect_vec();
        for alias in aliases.iter().chain(aliases.iter().rev()) {
            let name = pattern(&format!(r"\b{}\b", &alias[1]));
            for function in outline.functions.iter_mut().filter(|own| own.head.len() < 1000) {
                function.head = name.replace_all(&function.head, &alias[2]).into();
            }
        }
        Ok(outline)
    }

    /// The function with this name in `parent`, or else the only one with this name.
    pub(crate) fn find(&self, parent: &str, name: &str) -> Option<&Function> {
        let named = self.functions.iter().filter(|own| own.name == name);
        named.clone().find(|own| own.parent == parent).or(named.exactly_one().ok())
    }

    /// The functions in the `impl`s of a type.
    pub(crate) fn functions_of<'a>(&'a self, owner: &'a str) -> impl Iterator<Item = &'a Function> {
        self.functions.iter().filter(move |own| own.parent == owner)
    }

    fn walk(&mut self, tokens: TokenStream, parent: &str, depth: usize) -> Result<()> {
        ensure!(depth < DEEPEST, "it is nested over {DEEPEST} deep");
        let tokens: Vec<_> = tokens.into_iter().collect();
        let mut at = 0;
        while at < tokens.len() {
            let (before, rest) = tokens.split_at(at);
            match rest {
                [Group(group), ..] => self.walk(group.stream(), parent, depth + 1)?,
                [Ident(word), ..] if ["fn", "impl", "mod"].iter().any(|own| word == own) => {
                    let head = rest.split(ends_head).next().unwrap_or(rest);
                    let name = self.add_item(before, head, parent).unwrap_or_default();
                    at += head.len();
                    if let Some(Group(body)) = tokens.get(at) {
                        self.walk(body.stream(), &name, depth + 1)?;
                    }
                }
                [Ident(name), Group(list), ..] | [Ident(name), Punct(_), Group(list), ..] if !matches!(rest.get(1), Some(Punct(mark)) if mark.as_char() != '!') =>
                {
                    let (name, arguments) = (name.to_string(), list.stream().into_iter().collect());
                    self.calls.push(CallSite { caller: parent.into(), name, arguments });
                }
                _ => {}
            }
            at += 1;
        }
        Ok(())
    }

    /// Adds the item with this `head`, and gives the name of the parent of what its body holds.
    fn add_item(
        &mut self,
        before: &[TokenTree],
        head: &[TokenTree],
        parent: &str,
    ) -> Option<String> {
        let (name, text) = (head.get(1)?.to_string(), text(head));
        if head[0].to_string() == "impl" {
            let item: syn::ItemImpl = parse(&format!("{text} {{}}"))?;
            return Some(name_and_argument(&item.self_ty)?.0);
        }
        if head[0].to_string() == "fn" {
            let is_public = matches!(before, [.., Ident(word)] if word == "pub");
            let (parent, name) = (parent.into(), name.clone());
            self.functions.push(Function { parent, name, is_public, head: text });
        }
        Some(name)
    }
}

fn ends_head(token: &TokenTree) -> bool {
    is_punct(token, ';') || matches!(token, Group(body) if body.delimiter() == Delimiter::Brace)
}

fn parse<T: Parse>(text: &str) -> Option<T> {
    // syn may go one level deeper at each keyword and at most marks, but not at a name.
    let marks = text.matches(|c: char| c.is_ascii_punctuation() && !",:_>)]}".contains(c)).count();
    let keywords = text.split(|c: char| !c.is_alphanumeric()).filter(|word| is_keyword(word));
    let depth = marks + keywords.count() + text.matches("::").count();
    (depth <= DEEPEST).then(|| syn::parse_str(text).ok())?
}

pub(super) fn text(tokens: &[TokenTree]) -> String {
    tokens.iter().cloned().collect::<TokenStream>().to_string()
}

pub(crate) fn is_punct(token: &TokenTree, mark: char) -> bool {
    matches!(token, Punct(own) if own.as_char() == mark)
}
