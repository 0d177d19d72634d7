//! The libraries as a flat list of parts that can be kept or dropped one by one.

mod expand;
pub(crate) mod keep_rules;
pub(crate) mod render;
pub(crate) mod round;
mod rule;
pub(crate) mod split;

use std::collections::BTreeSet;

use proc_macro2::TokenStream;

/// An item, a method, one name of a `use` or one rule of a macro. Parents come before their children.
pub(crate) struct Part {
    pub(crate) kind: Kind,
    /// What it defines or imports. A macro's name ends in `!`.
    pub(crate) name: String,
    /// Its code, or for a block the code before its `{`. An item that a macro writes has none.
    pub(crate) text: String,
    pub(crate) mentions: Vec<String>,
    /// The names in it that are under an open `cfg`.
    pub(crate) conditional: Vec<String>,
    /// It is kept if any of these is met, and its parent is kept.
    pub(crate) needs: Vec<Need>,
    pub(crate) parent: Option<usize>,
    /// The index of its crate.
    pub(crate) unit: usize,
}

pub(crate) enum Kind {
    Module,
    /// A struct, a union, or an enum with its variants.
    Type(Vec<String>),
    /// A trait, with what shows that one of its members is used.
    Trait(Vec<Need>),
    /// Any other item or method that has a name.
    Named,
    /// An `impl` block, with the paths in its header.
    Impl {
        paths: Vec<Path>,
        of_trait: Option<Path>,
        /// The traits that bound its type parameters.
        bounds: Vec<Path>,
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
pub(crate) type Path = Vec<String>;

pub(crate) struct Import {
    /// The text before its last name, such as `use a::b::`. Adjacent imports can share it.
    pub(crate) stem: String,
    /// The rest, such as `c as d`.
    pub(crate) leaf: String,
    /// The name of what it imports, or `*`.
    pub(crate) original: String,
    pub(crate) is_std: bool,
}

#[derive(Clone)]
pub(crate) enum Need {
    /// It is always met.
    Nothing,
    /// Some kept code has this name in it.
    Mention(String),
    /// Each of these lists has at least one kept part.
    All(Vec<Vec<usize>>),
}

/// For each crate, itself and all that it depends on. Its code can only refer to parts of those crates.
pub(crate) type Scopes = Vec<BTreeSet<usize>>;

impl Part {
    pub(crate) fn import(&self) -> Option<&Import> {
        match &self.kind {
            Kind::Import(import) => Some(import),
            _ => None,
        }
    }

    pub(crate) fn is_call(&self) -> bool {
        matches!(self.kind, Kind::Call(_))
    }
}

/// A part's parent, and so on up to the module that holds all libraries.
pub(crate) fn ancestors(parts: &[Part], at: usize) -> impl Iterator<Item = usize> + '_ {
    std::iter::successors(parts[at].parent, |&at| parts[at].parent)
}

/// Whether a part is a later piece of a macro's rule.
pub(crate) fn is_piece_of_rule(parts: &[Part], part: &Part) -> bool {
    part.parent.is_some_and(|parent| matches!(parts[parent].kind, Kind::Rule))
}

/// The module that a part is in.
pub(crate) fn module_of(parts: &[Part], at: usize) -> Option<usize> {
    ancestors(parts, at).find(|&at| matches!(parts[at].kind, Kind::Module))
}
