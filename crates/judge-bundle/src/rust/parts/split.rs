//! Cutting items into parts.

use proc_macro2::{TokenStream, TokenTree};
use quote::{quote, ToTokens};
use syn::ext::IdentExt;
use syn::{ImplItem, Item, TraitItem, UseTree};

use super::rule::{pieces, Piece};
use super::{Import, Kind, Need, Part, Path};
use crate::rust::syntax::cfg::conditional_names;
use crate::rust::syntax::modules::{attributes, has_attribute};
use crate::rust::syntax::tokens::{is_colons, is_punct, is_word, list, mentions, minify};

/// An item with one of these attributes has an effect even if nothing names it.
const ROOT_ATTRIBUTES: [&str; 5] =
    ["no_mangle", "export_name", "used", "global_allocator", "unsafe"];

/// Adds parts to a list, as parts of one crate.
pub(crate) struct Splitter<'a> {
    pub(crate) parts: &'a mut Vec<Part>,
    pub(crate) unit: usize,
}

impl Splitter<'_> {
    /// Adds an item with all that is in it.
    pub(crate) fn add(&mut self, item: Item, parent: Option<usize>) {
        match item {
            Item::Mod(module) => self.add_module(module, parent),
            Item::Trait(item) => self.add_trait(item, parent),
            Item::Impl(item) => self.add_impl(item, parent),
            Item::Macro(item) => self.add_macro(item, parent),
            Item::Use(item) => self.add_imports(&item, parent),
            item => {
                let (kind, name) = describe(&item);
                self.push(parent, kind, name, item.to_token_stream());
            }
        }
    }

    /// Adds an item that a macro's call writes. It has no text, and its call stays if it is needed.
    pub(crate) fn add_generated(&mut self, item: &Item, call: usize) {
        let (kind, name) = describe(item);
        let at = self.push(Some(call), kind, name, TokenStream::new());
        if let Item::Impl(syn::ItemImpl { trait_: Some(_), items, .. }) = item {
            for item in items {
                if let ImplItem::Fn(method) = item {
                    let name = name_of(&method.sig.ident);
                    self.push(Some(at), Kind::Implementation, name, TokenStream::new());
                }
            }
        }
    }

    fn push(
        &mut self,
        parent: Option<usize>,
        kind: Kind,
        name: String,
        code: TokenStream,
    ) -> usize {
        let (text, mentions) = (minify(code.clone()), mentions(code.clone()));
        let conditional =
            if text.contains("#[cfg(") { conditional_names(code) } else { Vec::new() };
        let (unit, needs) = (self.unit, Vec::new());
        self.parts.push(Part { kind, name, text, mentions, conditional, needs, parent, unit });
        self.parts.len() - 1
    }

    fn add_module(&mut self, mut module: syn::ItemMod, parent: Option<usize>) {
        let items = module.content.as_mut().map(|content| std::mem::take(&mut content.1));
        let name = name_of(&module.ident);
        let at = self.push(parent, Kind::Module, name.clone(), head(&module));
        self.parts[at].mentions.retain(|mention| *mention != name);
        items.into_iter().flatten().for_each(|item| self.add(item, Some(at)));
    }

    fn add_trait(&mut self, mut definition: syn::ItemTrait, parent: Option<usize>) {
        let (kind, name) = (trait_kind(&definition), name_of(&definition.ident));
        let items = std::mem::take(&mut definition.items);
        let at = self.push(parent, kind, name, head(&definition));
        for item in items {
            let (kind, name) = match &item {
                TraitItem::Fn(method) => (Kind::Named, name_of(&method.sig.ident)),
                _ => (Kind::Fixed, String::new()),
            };
            self.push(Some(at), kind, name, item.to_token_stream());
        }
    }

    fn add_impl(&mut self, mut block: syn::ItemImpl, parent: Option<usize>) {
        let items = std::mem::take(&mut block.items);
        let at = self.push(parent, impl_kind(&block), String::new(), head(&block));
        for item in items {
            let (kind, name) = match (&item, block.trait_.is_some()) {
                (ImplItem::Fn(method), true) => (Kind::Implementation, name_of(&method.sig.ident)),
                (ImplItem::Fn(method), false) => (Kind::Named, name_of(&method.sig.ident)),
                (ImplItem::Const(constant), false) => (Kind::Named, name_of(&constant.ident)),
                _ => (Kind::Fixed, String::new()),
            };
            self.push(Some(at), kind, name, item.to_token_stream());
        }
    }

    fn add_macro(&mut self, item: syn::ItemMacro, parent: Option<usize>) {
        // Drop `#[macro_export]`, since rustc never reports such a macro as unused. A `use` exports it.
        let attributes =
            item.attrs.iter().filter(|attribute| !attribute.path().is_ident("macro_export"));
        let body = item.mac.tokens.clone();
        let Some(ident) = &item.ident else {
            self.push(parent, Kind::Call(body), macro_name(&item.mac), item.to_token_stream());
            return;
        };
        let head = quote!(#(#attributes)* macro_rules! #ident);
        let at = self.push(parent, Kind::Macro(body.clone()), name_of(ident) + "!", head);
        self.parts[at].mentions.retain(|name| ident != name);
        for rule in
            list(body).split(|token| is_punct(Some(token), ';')).filter(|rule| !rule.is_empty())
        {
            // Drop a rule that is only `compile_error!`. rustc never reports it as unused, but a
            // program that builds cannot have used it. A macro must keep one rule.
            let only_fails = matches!(rule.last(), Some(TokenTree::Group(body)) if is_word(list(body.stream()).first(), "compile_error"));
            let is_first_rule = self.parts.len() == at + 1;
            if !only_fails || is_first_rule {
                self.add_rule(rule, at);
            }
        }
    }

    /// The rule's first piece is the part, and the others are its children.
    fn add_rule(&mut self, rule: &[TokenTree], parent: usize) {
        let first = self.parts.len();
        for Piece { text, code, method } in pieces(rule) {
            let (parent, kind) = match (self.parts.len() == first, &method) {
                (true, _) => (parent, Kind::Rule),
                (false, Some(_)) => (first, Kind::Implementation),
                (false, None) => (first, Kind::Fixed),
            };
            let at = self.push(Some(parent), kind, method.unwrap_or_default(), code);
            self.parts[at].text = text;
        }
    }

    fn add_imports(&mut self, item: &syn::ItemUse, parent: Option<usize>) {
        let syn::ItemUse { attrs, vis, leading_colon, .. } = item;
        for Leaf { path, original, rename, is_self } in leaves(&item.tree) {
            let is_std = path.first().is_some_and(|root| root == "std" || root == "core");
            let code = quote!(#(#attrs)* #vis use #leading_colon #(#path::)*);
            let stem = minify(code.clone()) + if path.is_empty() { " " } else { "" };
            // `a::{self}` imports only the module, where `a` would import a function or macro too.
            let leaf = match (&rename, is_self) {
                (Some(rename), true) => format!("{original}::{{self as {rename}}}"),
                (None, true) => format!("{original}::{{self}}"),
                (Some(rename), false) => format!("{original} as {rename}"),
                (None, false) => original.clone(),
            };
            let text = format!("{stem}{leaf};");
            let unraw = |name: &str| name.trim_start_matches("r#").to_owned();
            let (name, original) = (unraw(rename.as_ref().unwrap_or(&original)), unraw(&original));
            let named = [original.clone(), format!("{original}!")];
            let import = Kind::Import(Import { stem, leaf, original, is_std });
            let at = self.push(parent, import, name, code);
            let part = &mut self.parts[at];
            part.text = text;
            part.mentions.extend(named);
            if is_std {
                part.mentions.clear();
            }
        }
    }
}

/// An item's kind and its name.
fn describe(item: &Item) -> (Kind, String) {
    let is_root = ROOT_ATTRIBUTES.iter().any(|name| has_attribute(attributes(item), name));
    match item {
        _ if is_root => (Kind::Fixed, String::new()),
        Item::Trait(item) => (trait_kind(item), name_of(&item.ident)),
        Item::Impl(block) => (impl_kind(block), String::new()),
        Item::Macro(syn::ItemMacro { ident: Some(ident), mac, .. }) => {
            (Kind::Macro(mac.tokens.clone()), name_of(ident) + "!")
        }
        Item::Const(item) if item.ident != "_" => (Kind::Named, name_of(&item.ident)),
        Item::Static(item) => (Kind::Named, name_of(&item.ident)),
        Item::Fn(item) => (Kind::Named, name_of(&item.sig.ident)),
        Item::Type(item) => (Kind::Named, name_of(&item.ident)),
        Item::Struct(item) => (Kind::Type(Vec::new()), name_of(&item.ident)),
        Item::Union(item) => (Kind::Type(Vec::new()), name_of(&item.ident)),
        Item::Enum(item) => {
            let variants = item.variants.iter().map(|variant| name_of(&variant.ident));
            (Kind::Type(variants.collect()), name_of(&item.ident))
        }
        _ => (Kind::Fixed, String::new()),
    }
}

fn name_of(ident: &syn::Ident) -> String {
    ident.unraw().to_string()
}

/// A trait can come into scope through a glob, so a member's name is enough to keep it.
fn trait_kind(definition: &syn::ItemTrait) -> Kind {
    let members = definition.items.iter().filter_map(|item| match item {
        TraitItem::Fn(method) => Some(Need::Mention(name_of(&method.sig.ident))),
        TraitItem::Const(constant) => Some(Need::Mention(name_of(&constant.ident))),
        TraitItem::Macro(_) => Some(Need::Nothing),
        _ => None,
    });
    Kind::Trait(members.collect())
}

/// An `impl` with the paths of its type, its trait and its bounds.
fn impl_kind(block: &syn::ItemImpl) -> Kind {
    let trait_path = block.trait_.as_ref().map(|(path, _)| path);
    let mut paths = Vec::new();
    let self_type = &block.self_ty;
    collect_paths(&list(quote!(#trait_path, #self_type)), &mut paths);
    let parameters = block.generics.type_params().map(|parameter| &parameter.ident);
    let parameters: Vec<_> =
        parameters.chain(block.generics.const_params().map(|parameter| &parameter.ident)).collect();
    paths.retain(|path| !parameters.iter().any(|parameter| **parameter == path[0]));
    let names =
        |path: &syn::Path| path.segments.iter().map(|segment| segment.ident.to_string()).collect();
    let bounds = block.generics.type_params().flat_map(|parameter| &parameter.bounds);
    let bounds = bounds.filter_map(|bound| match bound {
        syn::TypeParamBound::Trait(bound) => Some(names(&bound.path)),
        _ => None,
    });
    Kind::Impl { paths, of_trait: trait_path.map(names), bounds: bounds.collect() }
}

fn collect_paths(tokens: &[TokenTree], found: &mut Vec<Path>) {
    let mut path = Path::new();
    for (at, token) in tokens.iter().enumerate() {
        match token {
            TokenTree::Group(inner) => collect_paths(&list(inner.stream()), found),
            TokenTree::Ident(name) => {
                path.push(name.to_string());
                if !is_colons(tokens, at + 1) || is_punct(tokens.get(at + 3), '<') {
                    found.push(std::mem::take(&mut path));
                }
            }
            _ => {}
        }
    }
}

/// The last name in a macro's path, with its `!`.
pub(crate) fn macro_name(call: &syn::Macro) -> String {
    call.path.segments.last().map(|last| format!("{}!", last.ident.unraw())).unwrap_or_default()
}

/// One name that a `use` imports.
struct Leaf {
    path: Vec<syn::Ident>,
    /// Its last name, or `*`.
    original: String,
    rename: Option<String>,
    /// Whether it is written as `original::{self}`.
    is_self: bool,
}

fn leaves(tree: &UseTree) -> Vec<Leaf> {
    fn collect(tree: &UseTree, mut path: Vec<syn::Ident>, found: &mut Vec<Leaf>) {
        let (mut original, rename) = match tree {
            UseTree::Path(next) => {
                path.push(next.ident.clone());
                return collect(&next.tree, path, found);
            }
            UseTree::Group(group) => {
                return group.items.iter().for_each(|tree| collect(tree, path.clone(), found))
            }
            UseTree::Name(leaf) => (leaf.ident.to_string(), None),
            UseTree::Rename(leaf) => (leaf.ident.to_string(), Some(leaf.rename.to_string())),
            UseTree::Glob(_) => ("*".into(), None),
        };
        let module = if original == "self" { path.pop() } else { None };
        original = module.as_ref().map_or(original, syn::Ident::to_string);
        found.push(Leaf { path, original, rename, is_self: module.is_some() });
    }
    let mut found = Vec::new();
    collect(tree, Vec::new(), &mut found);
    found
}

/// A block's code without its braces.
fn head(block: &impl ToTokens) -> TokenStream {
    let mut tokens = list(block.to_token_stream());
    tokens.pop();
    tokens.into_iter().collect()
}
