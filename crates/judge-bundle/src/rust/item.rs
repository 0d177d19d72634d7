//! The libraries as a flat list of parts that can be kept or dropped one by one.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::{Deref, DerefMut};

use proc_macro2::{TokenStream, TokenTree};
use quote::{quote, ToTokens};
use syn::{ImplItem, Item, TraitItem, UseTree};

use super::gates::{self, Need};
use super::modules::{attributes, has};
use super::tokens::{is_punct, list, mentions, minify};

/// An item, a method, one name of a `use` or one rule of a macro.
pub(super) struct Part {
    pub(super) kind: Kind,
    /// What it defines or imports. A macro's name ends in `!`.
    pub(super) name: String,
    /// Its code, or for a block the code before its `{`.
    pub(super) text: String,
    pub(super) mentions: Vec<String>,
    /// It is kept if any of these is met, and its parent is kept.
    pub(super) needs: Vec<Need>,
    /// Parents come before their children.
    pub(super) parent: Option<usize>,
    pub(super) unit: usize,
}

pub(super) enum Kind {
    Module,
    /// A struct, a union, or an enum with its variants.
    Type(Vec<String>),
    Trait,
    /// Any other item or method with a name.
    Named,
    /// The methods of a type's own `impl`.
    Methods,
    /// With the text before its last name, which neighbours can share.
    Import {
        stem: String,
        leaf: String,
        original: String,
        is_std: bool,
    },
    Macro(TokenStream),
    Rule,
    /// A call of a macro that makes items, with its arguments.
    Call(TokenStream),
    /// Anything that stays as long as it is needed, whatever the compiler says of it.
    Fixed,
}

#[derive(Default)]
pub(super) struct Items {
    parts: Vec<Part>,
    /// For each crate, itself and all that it depends on.
    pub(super) reach: BTreeMap<usize, BTreeSet<usize>>,
}

impl Deref for Items {
    type Target = [Part];

    fn deref(&self) -> &[Part] {
        &self.parts
    }
}

impl DerefMut for Items {
    fn deref_mut(&mut self) -> &mut [Part] {
        &mut self.parts
    }
}

impl Items {
    pub(super) fn add_crate(
        &mut self,
        name: &str,
        items: Vec<Item>,
        unit: usize,
        reach: BTreeSet<usize>,
    ) {
        self.reach.insert(unit, reach);
        let (name, text) = (name.to_owned(), format!("pub mod {name}"));
        self.parts.push(Part {
            kind: Kind::Module,
            name,
            text,
            mentions: Vec::new(),
            needs: vec![Need::Nothing],
            parent: None,
            unit,
        });
        let root = self.parts.len() - 1;
        items.into_iter().for_each(|item| self.add(item, root));
    }

    fn push(
        &mut self,
        parent: usize,
        kind: Kind,
        name: String,
        code: TokenStream,
        needs: Vec<Need>,
    ) -> usize {
        let (text, unit) = (minify(code.clone()), self.parts[parent].unit);
        self.parts.push(Part {
            kind,
            name,
            text,
            mentions: mentions(code),
            needs,
            parent: Some(parent),
            unit,
        });
        self.parts.len() - 1
    }

    fn named(&mut self, parent: usize, kind: Kind, name: &syn::Ident, code: &impl ToTokens) {
        self.push(
            parent,
            kind,
            name.to_string(),
            code.to_token_stream(),
            vec![Need::Mention(name.to_string())],
        );
    }

    fn fixed(&mut self, parent: usize, code: &impl ToTokens) {
        self.push(parent, Kind::Fixed, String::new(), code.to_token_stream(), vec![Need::Nothing]);
    }

    fn add(&mut self, item: Item, parent: usize) {
        // These act without being named.
        let acts = ["no_mangle", "export_name", "used", "global_allocator", "unsafe"];
        let is_root = acts.iter().any(|name| has(attributes(&item), name));
        let (kind, name) = match item {
            _ if is_root => return self.fixed(parent, &item),
            Item::Mod(module) => return self.add_module(module, parent),
            Item::Trait(item) => return self.add_trait(item, parent),
            Item::Impl(item) => return self.add_impl(item, parent),
            Item::Macro(item) => return self.add_macro(item, parent),
            Item::Use(item) => return self.add_import(&item, &item.tree, Vec::new(), parent),
            Item::Const(ref item) if item.ident != "_" => (Kind::Named, &item.ident),
            Item::Static(ref item) => (Kind::Named, &item.ident),
            Item::Fn(ref item) => (Kind::Named, &item.sig.ident),
            Item::Type(ref item) => (Kind::Named, &item.ident),
            Item::Struct(ref item) => (Kind::Type(Vec::new()), &item.ident),
            Item::Enum(ref item) => (
                Kind::Type(item.variants.iter().map(|variant| variant.ident.to_string()).collect()),
                &item.ident,
            ),
            Item::Union(ref item) => (Kind::Type(Vec::new()), &item.ident),
            _ => return self.fixed(parent, &item),
        };
        self.named(parent, kind, name, &item);
    }

    fn add_module(&mut self, mut module: syn::ItemMod, parent: usize) {
        let items = module.content.as_mut().map(|content| std::mem::take(&mut content.1));
        let at = self.push(
            parent,
            Kind::Module,
            module.ident.to_string(),
            head(&module),
            vec![Need::Nothing],
        );
        self.parts[at].mentions.retain(|name| module.ident != name);
        items.into_iter().flatten().for_each(|item| self.add(item, at));
    }

    /// A trait can come into scope through a glob, so a method's name is enough to keep it.
    fn add_trait(&mut self, mut definition: syn::ItemTrait, parent: usize) {
        let items = std::mem::take(&mut definition.items);
        let at = self.len();
        self.named(parent, Kind::Trait, &definition.ident, &head(&definition));
        for item in items {
            let name = match &item {
                TraitItem::Fn(method) => Some(&method.sig.ident),
                TraitItem::Const(constant) => Some(&constant.ident),
                _ => None,
            };
            self.parts[at].needs.extend(name.map(|name| Need::Mention(name.to_string())));
            match &item {
                TraitItem::Fn(method) if method.default.is_some() => {
                    self.named(at, Kind::Named, &method.sig.ident, method)
                }
                _ => self.fixed(at, &item),
            };
        }
    }

    fn add_impl(&mut self, mut block: syn::ItemImpl, parent: usize) {
        let needs = vec![Need::All(gates::of_header(&list(head(&block))))];
        if block.trait_.is_some() {
            self.push(parent, Kind::Fixed, String::new(), block.to_token_stream(), needs);
            return;
        }
        let items = std::mem::take(&mut block.items);
        let at = self.push(parent, Kind::Methods, String::new(), head(&block), needs);
        for item in items {
            match &item {
                ImplItem::Fn(method) => self.named(at, Kind::Named, &method.sig.ident, method),
                ImplItem::Const(constant) => self.named(at, Kind::Named, &constant.ident, constant),
                _ => self.fixed(at, &item),
            };
        }
    }

    fn add_macro(&mut self, item: syn::ItemMacro, parent: usize) {
        let (attributes, body) = (&item.attrs, item.mac.tokens.clone());
        let Some(ident) = &item.ident else {
            let name = item
                .mac
                .path
                .segments
                .last()
                .map(|last| format!("{}!", last.ident))
                .unwrap_or_default();
            self.push(parent, Kind::Call(body), name, item.to_token_stream(), Vec::new());
            return;
        };
        let name = format!("{ident}!");
        let head = quote!(#(#attributes)* macro_rules! #ident);
        let at = self.push(
            parent,
            Kind::Macro(body.clone()),
            name.clone(),
            head,
            vec![Need::Mention(name)],
        );
        self.parts[at].mentions.retain(|name| ident != name);
        for rule in
            list(body).split(|token| is_punct(Some(token), ';')).filter(|rule| !rule.is_empty())
        {
            // The compiler never calls such a rule unused, yet no program that builds has used it.
            let only_fails = matches!(rule.last(), Some(TokenTree::Group(body)) if minify(body.stream()).starts_with("compile_error!"));
            if !only_fails {
                self.push(at, Kind::Rule, String::new(), quote!(#(#rule)*;), vec![Need::Nothing]);
            }
        }
    }

    fn add_import(
        &mut self,
        item: &syn::ItemUse,
        tree: &UseTree,
        mut path: Vec<syn::Ident>,
        parent: usize,
    ) {
        let (original, rename) = match tree {
            UseTree::Path(next) => {
                path.push(next.ident.clone());
                return self.add_import(item, &next.tree, path, parent);
            }
            UseTree::Group(group) => {
                return group
                    .items
                    .iter()
                    .for_each(|tree| self.add_import(item, tree, path.clone(), parent))
            }
            UseTree::Name(leaf) => (leaf.ident.to_string(), None),
            UseTree::Rename(leaf) => (leaf.ident.to_string(), Some(leaf.rename.to_string())),
            UseTree::Glob(_) => ("*".into(), None),
        };
        let original = if original == "self" {
            path.pop().map_or(original, |last| last.to_string())
        } else {
            original
        };
        let syn::ItemUse { attrs, vis, leading_colon, .. } = item;
        let is_std = path.first().is_some_and(|root| root == "std" || root == "core");
        let code = quote!(#(#attrs)* #vis use #leading_colon #(#path::)*);
        let stem = minify(code.clone()) + if path.is_empty() { " " } else { "" };
        let leaf =
            rename.as_ref().map_or(original.clone(), |rename| format!("{original} as {rename}"));
        let (name, text) = (rename.unwrap_or(original.clone()), format!("{stem}{leaf};"));
        let named = [original.clone(), format!("{original}!")];
        let at = self.push(
            parent,
            Kind::Import { stem, leaf, original, is_std },
            name,
            code,
            Vec::new(),
        );
        self.parts[at].text = text;
        self.parts[at].mentions.extend(named);
        self.parts[at].mentions.retain(|name| !is_std || name == "cfg");
    }
}

/// A block's code without its braces.
fn head(block: &impl ToTokens) -> TokenStream {
    let mut tokens = list(block.to_token_stream());
    tokens.pop();
    tokens.into_iter().collect()
}
