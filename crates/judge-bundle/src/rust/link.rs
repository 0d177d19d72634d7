//! Putting a solution and its libraries into one file: their names, and how they find each other.

pub(crate) mod offers;
mod paths;
mod relink;
pub(crate) mod roles;

use std::collections::{BTreeMap, BTreeSet};

use anyhow::Result;
use judge_core::sites::profile::Profile;
use proc_macro2::{TokenStream, TokenTree};

use crate::graph::{closure, Crate, SOLUTION};
use crate::rust::parts::keep_rules;
use crate::rust::parts::split::Splitter;
use crate::rust::parts::{Kind, Part, Scopes};
use crate::rust::read::proconio;
use crate::rust::read::solution::defined_macros;
use crate::rust::syntax::modules::ExternCrate;
use crate::rust::syntax::tokens::{lex, list, mentions};
use paths::{defines_or_imports, Paths};
use relink::Relinker;
use roles::{Role, Roles};

/// Macros of std. If the solution defines one of these names, the libraries below it must still
/// get the one from std.
const STD_MACROS: &str =
    "assert assert_eq assert_ne dbg debug_assert debug_assert_eq debug_assert_ne eprint eprintln \
    format matches panic print println todo unimplemented unreachable vec write writeln";

/// A solution and its libraries, ready to share a file.
pub(crate) struct Linked {
    pub(crate) solution: String,
    /// The name of the module that holds the libraries. It is the first part.
    pub(crate) container: String,
    pub(crate) parts: Vec<Part>,
    pub(crate) scopes: Scopes,
    /// The crates that are not inlined, by the name that the file has for them.
    pub(crate) externs: BTreeMap<String, usize>,
    /// The external crates that some `#[macro_use] extern crate` names.
    pub(crate) macro_use_crates: BTreeSet<String>,
    root_imports: Vec<String>,
}

impl Linked {
    pub(crate) fn kept_parts(&self, kept: &[bool]) -> Vec<&Part> {
        self.parts.iter().zip(kept).filter_map(|(part, &kept)| kept.then_some(part)).collect()
    }

    /// The lines between the solution and the libraries, with the macros of the `wanted` crates.
    pub(crate) fn imports(&self, wanted: &dyn Fn(&str) -> bool) -> String {
        let imports =
            self.root_imports.iter().map(|import| format!("#[allow(unused_imports)]\n{import}\n"));
        // Only the file's root can take the macros of an external crate.
        let crates = self.macro_use_crates.iter().filter(|name| wanted(name));
        imports
            .chain(crates.map(|name| format!("#[macro_use]\nextern crate {name} as _;\n")))
            .collect()
    }
}

pub(crate) fn link(
    crates: &[Crate],
    roles: &Roles,
    profile: &Profile,
    text: &str,
) -> Result<Linked> {
    let has_placeholders = roles.iter().any(|(&index, role)| {
        role.library().is_some() && crates[index].package.name == proconio::PACKAGE
    });
    let text = &if has_placeholders { proconio::expand_macros(text)? } else { text.into() };
    let mut linker = Linker::new(crates, roles, profile, lex(text)?);
    let mut parts = Vec::new();
    let container = linker.container.clone();
    let extern_crates = ExternCrate::among(&syn::parse_file(text)?.items);
    let (mut paths, aliases) = linker.paths(SOLUTION, &extern_crates, lex(text)?);
    if !paths.crates.is_empty() {
        paths.set_prelude(&container);
    }
    add_module(&mut parts, SOLUTION, None, &format!("mod {container}"), lex(&aliases)?)?;
    for (&index, library) in roles.iter().filter_map(|(index, role)| Some((index, role.library()?)))
    {
        let (mut paths, aliases) =
            linker.paths(index, &library.extern_crates, library.tokens.clone());
        let name = linker.names[&index].clone();
        if !aliases.is_empty() {
            let prelude = linker.unused_name(&format!("{name}_deps"));
            add_module(&mut parts, index, Some(0), &format!("pub mod {prelude}"), lex(&aliases)?)?;
            paths.set_prelude(&prelude);
        }
        let relinker = Relinker { paths: &paths, root: format!("crate::{container}::{name}") };
        add_module(
            &mut parts,
            index,
            Some(0),
            &format!("pub mod {name}"),
            relinker.relink(library.tokens.clone()),
        )?;
    }
    narrow_macro_imports(&mut parts);
    let scopes = (0..crates.len()).map(|index| closure(crates, index)).collect();
    keep_rules::assign(&mut parts, &scopes);
    drop_impls_for_obstacles(&mut parts, crates, roles);
    let solution = relink::solution(text, &crates[SOLUTION], &paths)?;
    let mut root_imports = paths.imports(&linker.root);
    root_imports.iter_mut().for_each(|import| *import = import.replacen("crate::", "", 1));
    let externs = roles.iter().filter(|(_, role)| role.library().is_none());
    let externs = externs.map(|(&index, _)| (linker.names[&index].clone(), index)).collect();
    Ok(Linked {
        solution,
        container,
        parts,
        scopes,
        externs,
        macro_use_crates: linker.macro_use_crates,
        root_imports,
    })
}

/// Drops each `impl` for a type of a crate that cannot be inlined, such as rand's
/// `From<getrandom::Error>`. Only a program that needs that crate anyway can use it.
fn drop_impls_for_obstacles(parts: &mut [Part], crates: &[Crate], roles: &Roles) {
    for Part { kind, unit, needs, .. } in parts {
        let Kind::Impl { paths, .. } = kind else { continue };
        let dependencies = paths
            .iter()
            .filter(|path| path.len() > 1)
            .filter_map(|path| crates[*unit].dependencies.get(&path[0]));
        if dependencies
            .filter_map(|index| roles.get(index))
            .any(|role| matches!(role, Role::Obstacle(_)))
        {
            needs.clear();
        }
    }
}

/// Turns each `pub use` of a library's macro into `pub(crate) use`. The macros lose their
/// `#[macro_export]` in the bundle, so rustc allows nothing wider.
fn narrow_macro_imports(parts: &mut [Part]) {
    let exported = parts
        .iter()
        .filter_map(|part| part.name.strip_suffix('!').filter(|name| name.ends_with("_macro")));
    let mut names: BTreeSet<_> = exported.map(String::from).collect();
    let mut count = 0;
    while std::mem::replace(&mut count, names.len()) != names.len() {
        for Part { kind, name, text, .. } in parts.iter_mut() {
            let Kind::Import(import) = kind else { continue };
            if names.contains(&import.original) {
                names.insert(name.clone());
                for text in [text, &mut import.stem] {
                    *text = text.replacen("pub use", "pub(crate)use", 1);
                }
            }
        }
    }
}

/// Adds the parts of the module `head { body }`.
fn add_module(
    parts: &mut Vec<Part>,
    unit: usize,
    parent: Option<usize>,
    head: &str,
    body: TokenStream,
) -> Result<()> {
    let head = lex(head)?;
    Splitter { parts, unit }.add(syn::parse2(quote::quote!(#head { #body }))?, parent);
    Ok(())
}

struct Linker<'a> {
    crates: &'a [Crate],
    roles: &'a Roles,
    profile: &'a Profile,
    /// The solution's tokens.
    root: Vec<TokenTree>,
    /// The names that a new module may not have.
    taken: BTreeSet<String>,
    container: String,
    /// Each crate's name as a module, or as an external crate.
    names: BTreeMap<usize, String>,
    macro_use_crates: BTreeSet<String>,
}

impl<'a> Linker<'a> {
    /// A library keeps the name that the solution knows it by. Any other name must be new to the solution.
    fn new(crates: &'a [Crate], roles: &'a Roles, profile: &'a Profile, root: TokenStream) -> Self {
        let (container, names, macro_use_crates) = Default::default();
        let direct = &crates[SOLUTION].dependencies;
        let offered = profile.crates.keys().map(|name| name.replace('-', "_"));
        let taken = mentions(root.clone())
            .into_iter()
            .chain(offered)
            .chain(direct.keys().cloned())
            .collect();
        let mut linker = Self {
            crates,
            roles,
            profile,
            root: list(root),
            taken,
            container,
            names,
            macro_use_crates,
        };
        linker.container = linker.unused_name("bundled");
        for (&index, role) in roles {
            let own = crates[index].name();
            let name = match (role, direct.iter().find(|(_, &other)| other == index)) {
                (Role::Offered, _) => own,
                (Role::Deferred | Role::Obstacle(_), _) => {
                    linker.unused_name(&format!("{own}_external"))
                }
                (_, Some((name, _))) => name.clone(),
                (_, None) => linker.unused_name(&own),
            };
            linker.names.insert(index, name);
        }
        linker
    }

    /// `name`, with underscores added until it is unused.
    fn unused_name(&mut self, name: &str) -> String {
        let mut names = (0..).map(|count| name.to_owned() + &"_".repeat(count));
        names.find(|name| self.taken.insert(name.clone())).expect("names never run out")
    }

    /// The path by which any code in the file finds a crate.
    fn path(&self, index: usize) -> Option<String> {
        let name = self.names.get(&index)?;
        let is_inlined = self.roles[&index].library().is_some();
        Some(if is_inlined {
            format!("crate::{}::{name}", self.container)
        } else {
            format!("::{name}")
        })
    }

    /// A library's path through the glob import in the file's root. It is shorter, but `pub use`
    /// cannot re-export it.
    fn short_path(&self, index: usize) -> Option<String> {
        let name = self.names.get(&index)?;
        if defines_or_imports(&self.root, name) {
            self.path(index)
        } else {
            Some(format!("crate::{name}"))
        }
    }

    /// How the paths in a crate's `code` change, and the imports that make up its prelude.
    fn paths(
        &mut self,
        index: usize,
        extern_crates: &[ExternCrate],
        code: TokenStream,
    ) -> (Paths, String) {
        let mut paths =
            Paths { macros: self.macros(index, extern_crates, code), ..Paths::default() };
        for (name, &other) in &self.crates[index].dependencies {
            paths.crates.extend(self.path(other).map(|path| (name.clone(), path)));
        }
        for ExternCrate { name, known_as, .. } in extern_crates {
            let path = match name.as_str() {
                "alloc" | "std" if index != SOLUTION => Some("::std".into()),
                "core" if index != SOLUTION => Some("::core".into()),
                "self" => self.path(index),
                _ => paths.crates.get(name).cloned(),
            };
            for name in [name, known_as] {
                let is_new = !["_", "std", "core", "self"].contains(&name.as_str());
                paths
                    .crates
                    .extend(path.clone().filter(|_| is_new).map(|path| (name.clone(), path)));
            }
        }
        paths.crates.retain(|name, path| *path != format!("::{name}"));
        // The solution's `extern crate alloc` puts that name in the prelude of the whole file.
        let is_external = |name: &&String| {
            self.profile.crates.keys().any(|offered| offered.replace('-', "_") == **name)
                || *name == "alloc" && defines_or_imports(&self.root, name)
        };
        paths.clashing = paths.crates.keys().filter(is_external).cloned().collect();

        // The solution's prelude is the container, where its libraries have their names already.
        let aliases = paths.crates.iter().filter(|(name, path)| {
            index != SOLUTION || **path != format!("crate::{}::{name}", self.container)
        });
        let aliases = aliases.map(|(name, path)| format!("pub use {path} as {name};")).collect();
        paths.crates.extend(self.short_path(index).map(|path| ("crate".into(), path)));
        (paths, aliases)
    }

    /// The macros that a crate calls by their bare names, with the paths of their crates.
    fn macros(
        &mut self,
        index: usize,
        extern_crates: &[ExternCrate],
        code: TokenStream,
    ) -> BTreeMap<String, String> {
        let mut macros = BTreeMap::new();
        if index != SOLUTION {
            let redefined = defined_macros(self.root.iter().cloned().collect());
            let of_std = redefined
                .into_iter()
                .filter(|name| STD_MACROS.split(' ').any(|known| known == name));
            macros.extend(of_std.map(|name| (name, "::std".into())));
        }
        let imported = extern_crates.iter().filter(|import| import.has_macro_use);
        for &other in
            imported.filter_map(|import| self.crates[index].dependencies.get(&import.name))
        {
            let Some(role) = self.roles.get(&other) else { continue };
            let is_verbatim = index == SOLUTION
                && self.crates[SOLUTION].dependencies.get(&self.names[&other]) == Some(&other);
            if role.library().is_none() && !is_verbatim {
                self.macro_use_crates.insert(self.names[&other].clone());
            }
            // A crate may re-export macros of its dependencies. Its own come last, so they win.
            for source in closure(self.crates, other)
                .into_iter()
                .filter(|&source| source != other)
                .chain([other])
            {
                macros.extend(self.exported(source).filter(|(name, _)| {
                    source == other
                        || role.library().is_some_and(|library| {
                            defines_or_imports(&list(library.tokens.clone()), name)
                        })
                }));
            }
        }
        let own = if macros.is_empty() { BTreeSet::new() } else { defined_macros(code) };
        macros.retain(|name, _| !own.contains(name));
        macros.extend(self.exported(index));
        macros
    }

    fn exported(&self, index: usize) -> impl Iterator<Item = (String, String)> + '_ {
        let names = self
            .roles
            .get(&index)
            .and_then(Role::library)
            .into_iter()
            .flat_map(|library| &library.exported);
        let path = self.short_path(index).unwrap_or_default();
        names.map(move |name| (name.clone(), path.clone()))
    }
}
