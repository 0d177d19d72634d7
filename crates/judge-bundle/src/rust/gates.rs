//! What a part needs in order to be kept. Most need a mention of their name; an `impl` has none, and
//! needs the types and the trait in its header.

use std::collections::{BTreeSet, HashMap, HashSet};

use proc_macro2::{Delimiter, TokenStream, TokenTree};

use super::item::{Items, Kind, Part};
use super::tokens::{group, is_call, is_colons, is_punct, is_word, list, mentions, words};

#[derive(Clone)]
pub(super) enum Need {
    Nothing,
    /// Some kept code has this name in it.
    Mention(String),
    /// Each of these is defined by a kept part, in this crate or one that it depends on.
    All(Vec<String>),
}

/// The paths in an `impl` header, each as `first::last`, less its type parameters and its bounds.
pub(super) fn of_header(header: &[TokenTree]) -> Vec<String> {
    let start = header.iter().position(|token| is_word(Some(token), "impl")).map_or(0, |at| at + 1);
    let end = header.iter().position(|token| is_word(Some(token), "where")).unwrap_or(header.len());
    let header = &header[start..end];
    let (mut depth, mut parameters, mut at) = (0, Vec::new(), 0);
    while at < header.len() && (depth > 0 || at == 0 && is_punct(header.first(), '<')) {
        if depth == 1 && (is_punct(header.get(at - 1), '<') || is_punct(header.get(at - 1), ',')) {
            parameters.push(header[at].to_string());
        }
        depth += i32::from(is_punct(header.get(at), '<'));
        depth -= i32::from(is_punct(header.get(at), '>') && !is_punct(header.get(at - 1), '-'));
        at += 1;
    }
    let mut found = Vec::new();
    paths(&header[at..], &mut found);
    found.retain(|path| {
        !parameters.iter().any(|parameter| path.starts_with(&format!("{parameter}::")))
    });
    found
}

fn paths(tokens: &[TokenTree], found: &mut Vec<String>) {
    let mut first = None;
    for (at, token) in tokens.iter().enumerate() {
        match token {
            TokenTree::Group(inner) => paths(&list(inner.stream()), found),
            TokenTree::Ident(name) if is_colons(tokens, at + 1) => drop(first.get_or_insert(name)),
            TokenTree::Ident(name) => {
                found.push(format!("{}::{name}", first.take().unwrap_or(name)))
            }
            _ => {}
        }
    }
}

/// Fills in the needs of imports and macro calls, and cuts those of `impl`s down to our own types.
pub(super) fn settle(items: &mut Items) {
    let index = Index::of(items);
    let needs: Vec<_> = items.iter().map(|part| index.needs(part)).collect();
    let macros: BTreeSet<_> = items
        .iter()
        .filter(|part| part.is_exported_macro())
        .map(|part| part.name.clone())
        .collect();
    for (part, needs) in items.iter_mut().zip(needs) {
        part.needs = needs;
        // A macro can be passed on within this file, but no further.
        if let Kind::Import { stem, original, .. } = &mut part.kind {
            if macros.contains(original) {
                for text in [stem, &mut part.text] {
                    *text = text.replacen("pub use", "pub(crate)use", 1);
                }
            }
        }
    }
}

/// The parts by their names.
struct Index<'a> {
    items: &'a Items,
    named: HashMap<&'a str, Vec<&'a Part>>,
    variants: HashSet<&'a str>,
}

impl<'a> Index<'a> {
    fn of(items: &'a Items) -> Self {
        let mut index = Self { items, named: HashMap::new(), variants: HashSet::new() };
        for part in items.iter() {
            index.named.entry(&part.name).or_default().push(part);
            index.variants.extend(part.variants().iter().map(String::as_str));
        }
        index
    }

    /// The parts with this name that `from` may refer to.
    fn find(&self, name: &str, from: &Part) -> impl Iterator<Item = &'a Part> + '_ {
        let reach = &self.items.reach[&from.unit];
        self.named
            .get(name)
            .into_iter()
            .flatten()
            .copied()
            .filter(|part| reach.contains(&part.unit))
    }

    fn needs(&self, part: &Part) -> Vec<Need> {
        let needs = match &part.kind {
            Kind::Import { is_std: true, .. } => return vec![Need::Nothing],
            Kind::Import { stem, original, .. } => return self.of_import(part, stem, original),
            Kind::Call(arguments) => {
                let needs = self.find(&part.name, part).find_map(|other| match &other.kind {
                    Kind::Macro(rules) => of_call(&part.name, rules, arguments),
                    _ => None,
                });
                needs.unwrap_or(vec![Need::Nothing])
            }
            _ => part.needs.clone(),
        };
        let narrow = |need| match need {
            Need::All(paths) => {
                Need::All(paths.iter().filter_map(|path| self.our_type(path, part)).collect())
            }
            other => other,
        };
        let mut needs: Vec<_> = needs.into_iter().map(narrow).collect();
        // Where a macro makes types, an `impl` that names none of ours is for those.
        if needs.iter().any(|need| matches!(need, Need::Mention(_))) {
            needs.retain(|need| !matches!(need, Need::All(names) if names.is_empty()));
        }
        needs
    }

    /// The type or trait that a path names, if it is a library's and not a namesake in std.
    fn our_type(&self, path: &str, from: &Part) -> Option<String> {
        let (first, last) = path.split_once("::")?;
        let is_std_import = |part: &Part| {
            part.parent == from.parent && matches!(part.kind, Kind::Import { is_std: true, .. })
        };
        let is_std = first == "std" || first == "core" || self.find(first, from).any(is_std_import);
        (!is_std
            && self.find(last, from).any(|part| matches!(part.kind, Kind::Type(_) | Kind::Trait)))
        .then(|| last.into())
    }

    fn of_import(&self, import: &Part, stem: &str, original: &str) -> Vec<Need> {
        let both = |name: &str| [name.to_owned(), format!("{name}!")];
        let names = both(original);
        let targets: Vec<_> = names
            .iter()
            .flat_map(|name| self.find(name, import))
            .filter(|part| part.is_definition(self.items))
            .collect();
        let is_module = targets.iter().any(|target| matches!(target.kind, Kind::Module));
        let variants: Vec<_> = self
            .find(words(stem).last().unwrap_or_default(), import)
            .flat_map(Part::variants)
            .collect();
        if original == "*" && !variants.is_empty() {
            variants.into_iter().cloned().map(Need::Mention).collect()
        } else if self.variants.contains(original) && import.name != "_" {
            vec![Need::Mention(import.name.clone())]
        } else if targets.is_empty() {
            // It may be a trait, which is used without being named. The compiler will say.
            vec![Need::Nothing]
        } else if import.name == original && !is_module || import.name == "_" {
            names.map(|name| Need::All(vec![name])).into()
        } else {
            both(&import.name).map(Need::Mention).into()
        }
    }
}

impl Part {
    fn variants(&self) -> &[String] {
        match &self.kind {
            Kind::Type(variants) => variants,
            _ => &[],
        }
    }

    fn is_exported_macro(&self) -> bool {
        matches!(&self.kind, Kind::Import { original, .. } if *original == format!("{}_macro", self.name))
    }

    /// Whether an import can refer to it.
    pub(super) fn is_definition(&self, items: &[Part]) -> bool {
        let in_module = self.parent.is_none_or(|parent| matches!(items[parent].kind, Kind::Module));
        match &self.kind {
            Kind::Import { original, .. } => *original != self.name,
            Kind::Call(_) => false,
            _ => in_module,
        }
    }
}

/// What a call of a macro needs, from the items that its rules write. `None` if we cannot tell.
fn of_call(name: &str, rules: &TokenStream, arguments: &TokenStream) -> Option<Vec<Need>> {
    let arguments = mentions(arguments.clone());
    let mut needs = Vec::new();
    for rule in list(rules.clone()).split(|token| is_punct(Some(token), ';')) {
        if let Some(TokenTree::Group(body)) = rule.last() {
            written(name, &list(body.stream()), &arguments, &mut needs)?;
        }
    }
    (!needs.is_empty()).then_some(needs)
}

fn written(
    name: &str,
    body: &[TokenTree],
    arguments: &[String],
    needs: &mut Vec<Need>,
) -> Option<()> {
    let mut at = 0;
    while let Some(token) = body.get(at) {
        let rest = &body[at..];
        let item = rest.iter().position(|token| {
            group(Some(token), Delimiter::Brace).is_some() || is_punct(Some(token), ';')
        });
        let item = &rest[..item.map_or(rest.len(), |end| end + 1)];
        match token.to_string().as_str() {
            "impl" => needs.push(Need::All(of_header(&item[..item.len() - 1]))),
            "struct" | "enum" | "union" if is_punct(item.get(1), '$') => {
                needs.extend(
                    arguments
                        .iter()
                        .filter(|name| name.starts_with(char::is_uppercase))
                        .cloned()
                        .map(Need::Mention),
                );
            }
            // A repetition, `$( … )*`.
            "$" => {
                written(
                    name,
                    &list(group(body.get(at + 1), Delimiter::Parenthesis)?.stream()),
                    arguments,
                    needs,
                )?;
                at += 3;
                continue;
            }
            "#" => {
                at += 2;
                continue;
            }
            "pub" | "unsafe" => {
                at += 1 + usize::from(group(body.get(at + 1), Delimiter::Parenthesis).is_some());
                continue;
            }
            word if is_call(body, at) && format!("{word}!") == name => {}
            _ => return None,
        }
        at += item.len();
    }
    Some(())
}
