//! The libraries as a flat list of parts that can be kept or dropped one by one.

use std::collections::BTreeSet;

use proc_macro2::TokenStream;

/// An item, a method, one name of a `use` or one rule of a macro. Parents come before their children.
pub(super) struct Part {
    pub(super) kind: Kind,
    /// What it defines or imports. A macro's name ends in `!`.
    pub(super) name: String,
    /// Its code, or for a block the code before its `{`. An item that a macro writes has none.
    pub(super) text: String,
    pub(super) mentions: Vec<String>,
    /// The names in it that are under an open `cfg`.
    pub(super) conditional: Vec<String>,
    /// It is kept if any of these is met, and its parent is kept.
    pub(super) needs: Vec<Need>,
    pub(super) parent: Option<usize>,
    /// The index of its crate.
    pub(super) unit: usize,
}

pub(super) enum Kind {
    Module,
    /// A struct, a union, or an enum with its variants.
    Type(Vec<String>),
    Trait,
    /// Any other item or method with a name.
    Named,
    /// An `impl` block, with the paths in its header.
    Impl {
        paths: Vec<Path>,
        of_trait: Option<Path>,
    },
    /// A method of a trait's `impl`.
    Implementation,
    Import(Import),
    /// A `macro_rules!`, with its rules.
    Macro(TokenStream),
    Rule,
    /// A call of a macro that writes items, with its arguments. Those items are its children.
    Call(TokenStream),
    /// Anything that stays as long as its parent does.
    Fixed,
}

/// The segments of a path, without generic arguments.
pub(super) type Path = Vec<String>;

pub(super) struct Import {
    /// The text before its last name, which neighbours can share.
    pub(super) stem: String,
    /// The text from there on.
    pub(super) leaf: String,
    /// The name of what it imports, or `*`.
    pub(super) original: String,
    pub(super) is_std: bool,
}

#[derive(Clone)]
pub(super) enum Need {
    Nothing,
    /// Some kept code has this name in it.
    Mention(String),
    /// Of each of these lists of parts, at least one is kept.
    All(Vec<Vec<usize>>),
}

/// For each crate, itself and all that it depends on. Its code can only mean parts of those.
pub(super) type Scopes = Vec<BTreeSet<usize>>;

impl Part {
    pub(super) fn import(&self) -> Option<&Import> {
        match &self.kind {
            Kind::Import(import) => Some(import),
            _ => None,
        }
    }

    pub(super) fn is_call(&self) -> bool {
        matches!(self.kind, Kind::Call(_))
    }
}

/// A part's parent, and so on up to the module that holds all libraries.
pub(super) fn ancestors(parts: &[Part], at: usize) -> impl Iterator<Item = usize> + '_ {
    std::iter::successors(parts[at].parent, |&at| parts[at].parent)
}

/// The module that a part is in.
pub(super) fn module_of(parts: &[Part], at: usize) -> Option<usize> {
    ancestors(parts, at).find(|&at| matches!(parts[at].kind, Kind::Module))
}
