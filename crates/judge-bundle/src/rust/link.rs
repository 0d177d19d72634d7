//! Which crates are inlined, under which names, and what stands in the way.

use std::collections::{BTreeMap, BTreeSet};

use anyhow::{bail, ensure, Result};
use proc_macro2::{TokenStream, TokenTree};

use super::gates;
use super::item::Items;
use super::library::Library;
use super::paths::Paths;
use super::solution;
use super::tokens::{is_punct, is_word, lex, mentions, walk};
use crate::graph::Crate;
use judge_core::Profile;

/// A solution and its libraries, ready to share a file.
pub(super) struct Linked {
    pub(super) solution: String,
    /// The module that holds the libraries.
    pub(super) container: String,
    pub(super) items: Items,
    /// Each inlined crate's index, with that of its root among the items.
    pub(super) inlined: Vec<(usize, usize)>,
}

pub(super) fn link(crates: &[Crate], profile: &Profile) -> Result<Linked> {
    let is_offered = |index: usize| {
        crates[index].package.source.is_some()
            && profile.crates.contains_key(crates[index].package.name.as_str())
    };
    let has_derive = profile
        .crates
        .get("proconio")
        .is_some_and(|offer| offer.features.iter().any(|feature| feature == "derive"));
    refuse_if_not_plain(&crates[0])?;
    let text = solution::gather(&crates[0])?;
    if let Some(obstacle) = solution::obstacle(&text, has_derive)? {
        bail!(obstacle);
    }
    let root = lex(&text)?;
    let mut taken: BTreeSet<String> = mentions(root.clone()).into_iter().collect();

    // Only the dependencies that a crate's code names are followed.
    let mut libraries = BTreeMap::new();
    let mut waiting = named_dependencies(&crates[0], root.clone())?;
    while let Some(index) = waiting.pop() {
        if !is_offered(index) && !libraries.contains_key(&index) {
            refuse_if_not_plain(&crates[index])?;
            let library = Library::read(&crates[index])?;
            waiting.extend(named_dependencies(&crates[index], library.tokens.clone())?);
            libraries.insert(index, library);
        }
    }

    // A crate keeps the name that the solution knows it by. Any other must be new to the solution.
    let mut fresh = |name: &str| {
        (0..)
            .map(|count| name.to_owned() + &"_".repeat(count))
            .find(|name| taken.insert(name.clone()))
            .expect("names never run out")
    };
    let container = fresh("bundled");
    let mut names = BTreeMap::new();
    for &index in libraries.keys() {
        let direct = crates[0].dependencies.iter().find(|(_, &other)| other == index);
        let spare = fresh(&crates[index].target.name.replace('-', "_"));
        names.insert(index, direct.map_or(spare, |(name, _)| name.clone()));
    }
    let paths_of = |index: usize, root: &[syn::Item], code: TokenStream| {
        let mut paths = Paths::default();
        let mut known: BTreeMap<&str, usize> = crates[index]
            .dependencies
            .iter()
            .map(|(name, &other)| (name.as_str(), other))
            .collect();
        known.extend([("crate", index), ("self", index)]);
        let path = |other: usize| match names.get(&other) {
            Some(name) => Some(format!("crate::{name}")),
            None => {
                Some(format!("::{}", crates[other].target.name)).filter(|_| other > 0 && index > 0)
            }
        };
        paths.crates.extend(
            known
                .iter()
                .filter(|(&name, _)| name != "self")
                .filter_map(|(&name, &other)| Some((name.into(), path(other)?))),
        );
        let mut lenders = vec![index];
        for (name, known_as, lends_macros) in solution::extern_crates(root) {
            match known.get(name.as_str()) {
                Some(&other) => {
                    paths.crates.extend(path(other).map(|path| (known_as, path)));
                    lenders.extend(lends_macros.then_some(other));
                }
                None if name == "alloc" && index > 0 => {
                    drop(paths.crates.insert(known_as, "std".into()))
                }
                None => {}
            }
        }
        let own = declared(code, "macro_rules");
        for (other, library) in
            lenders.iter().rev().filter_map(|other| Some((*other, libraries.get(other)?)))
        {
            let macros =
                library.exported.iter().filter(|&name| other == index || !own.contains(name));
            paths.macros.extend(macros.filter_map(|name| Some((name.clone(), path(other)?))));
        }
        paths
    };

    let (mut items, mut inlined, mut lent) = (Items::default(), Vec::new(), BTreeSet::new());
    for (&index, library) in &libraries {
        // Only the file's root can take the macros of a crate that the judge offers.
        let lenders = solution::extern_crates(&library.extern_crates).filter(|import| import.2);
        let offered = lenders.filter_map(|import| {
            crates[index].dependencies.get(&import.0).filter(|&&other| is_offered(other))
        });
        lent.extend(offered.map(|&other| {
            format!("#[macro_use]\nextern crate {} as _;\n", crates[other].target.name)
        }));
        inlined.push((index, items.len()));
        let paths = paths_of(index, &library.extern_crates, library.tokens.clone());
        items.add_crate(&names[&index], library.relink(&paths)?, index, reach(crates, index));
    }
    gates::settle(&mut items);
    let paths = paths_of(0, &syn::parse2::<syn::File>(root.clone())?.items, root);
    Ok(Linked {
        solution: solution::relink(&text, &crates[0], &paths, !has_derive)?
            + &String::from_iter(lent),
        container,
        items,
        inlined,
    })
}

fn refuse_if_not_plain(unit: &Crate) -> Result<()> {
    let name = &unit.package.name;
    ensure!(!unit.target.is_proc_macro(), "{name} is a procedural macro, which cannot be inlined");
    ensure!(
        !unit.package.targets.iter().any(|target| target.is_custom_build()),
        "{name} has a build script, which cannot be inlined"
    );
    ensure!(
        unit.target.edition.as_str() != "2015",
        "{name} is in edition 2015, whose paths cannot be inlined; set `edition` in its Cargo.toml"
    );
    Ok(())
}

fn named_dependencies(unit: &Crate, code: TokenStream) -> Result<Vec<usize>> {
    let (names, modules) = (mentions(code.clone()), declared(code, "mod"));
    let named = unit.dependencies.iter().filter(|(name, _)| names.contains(name));
    if let Some((name, _)) = named.clone().find(|(name, _)| modules.contains(*name)) {
        bail!("{} has both a module and a dependency named `{name}`, which one file cannot tell apart; rename the module", unit.package.name);
    }
    Ok(named.map(|(_, &index)| index).collect())
}

/// The names that follow a keyword such as `mod`.
fn declared(code: TokenStream, keyword: &str) -> BTreeSet<String> {
    let mut names = BTreeSet::new();
    walk(code, &mut |tokens, at| {
        if is_word(tokens.get(at), keyword) {
            let name = tokens[at + 1..].iter().find(|token| !is_punct(Some(token), '!'));
            names.extend(name.map(TokenTree::to_string));
        }
    });
    names
}

/// A crate and all that it depends on.
fn reach(crates: &[Crate], index: usize) -> BTreeSet<usize> {
    crates[index]
        .dependencies
        .values()
        .flat_map(|&other| reach(crates, other))
        .chain([index])
        .collect()
}
