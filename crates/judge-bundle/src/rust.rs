//! One Rust file: the solution as it was written, then what it uses of its libraries.
//!
//! `solution` edits the user's text. `library` reads each crate into `item`s, of which `prune` keeps
//! those that a name reaches, and `trim` those that the compiler calls live.

mod cfg;
mod compiler;
mod edits;
mod fastout;
mod gates;
mod item;
mod library;
mod link;
mod modules;
mod notice;
mod paths;
mod prune;
mod render;
pub(crate) mod solution;
mod tokens;
mod trim;

use std::path::Path;

use anyhow::{bail, ensure, Result};
use judge_core::{Built, Cancel, Problem, Profile, Workspace};

use crate::graph::{self, Crate};
use crate::{Toolchain, MARK};
use compiler::Compiler;
use link::Linked;

/// A problem as one Rust file.
pub struct Bundle<'a> {
    /// The file's content.
    pub text: String,
    /// Whether the libraries had to be, or were asked to be, minified.
    pub is_minified: bool,
    /// The user's crates that are written in another edition than the judge's, each with its own.
    pub other_editions: Vec<(String, String)>,
    compiler: Compiler<'a>,
}

impl<'a> Bundle<'a> {
    /// Bundles a problem, working in `folder`. The size limit is the caller's to enforce.
    pub fn new(
        workspace: &'a Workspace,
        problem: &Problem,
        profile: &'a Profile,
        folder: &'a Path,
        minify: bool,
        cancel: &Cancel,
    ) -> Result<Self> {
        let crates = graph::resolve(workspace, problem, cancel)?;
        let Linked { solution, container, mut items, inlined } = link::link(&crates, profile)?;
        let compiler = Compiler::new(workspace, profile, &crates, folder);
        // judge-io is tested in every edition that a judge has.
        let other_editions = [0]
            .into_iter()
            .chain(inlined.iter().map(|&(index, _)| index))
            .map(|index| &crates[index])
            .filter(|unit| unit.package.source.is_none() && unit.package.name != "judge-io")
            .map(|unit| (unit.package.name.to_string(), unit.target.edition.to_string()))
            .filter(|(_, edition)| *edition != compiler.edition)
            .collect();
        if items.is_empty() {
            let text = format!("{solution}\n{MARK}\n");
            return Ok(Self { text, is_minified: false, other_editions, compiler });
        }
        let linter = Toolchain::choose(workspace, None, None, cancel)?;
        let kept =
            trim::trim(&solution, &container, &mut items, &|text| compiler.lint(&linter, text))?;
        for part in items.iter().zip(&kept).filter_map(|(part, &kept)| kept.then_some(part)) {
            if let Some(name) =
                paths::LOCAL_MACROS.iter().find(|name| part.mentions.contains(&format!("{name}!")))
            {
                bail!(
                    "{} uses `{name}!`, which reads from this machine and cannot be inlined",
                    crates[part.unit].package.name
                );
            }
        }
        let used: Vec<&Crate> = inlined
            .iter()
            .filter(|(_, root)| kept[*root])
            .map(|&(index, _)| &crates[index])
            .collect();
        let notices = notice::notices(&used);
        let assemble = |libraries: &str| {
            format!("{solution}\n{MARK}\n{notices}#[allow(unused_imports)]\nuse {container}::*;\n#[allow(warnings, unused, missing_docs)]\nmod {container} {{\n{libraries}}}\n")
        };
        let minified = render::render(&items, &kept, true).0;
        let fits = |text: &String| profile.source_limit.is_none_or(|limit| text.len() <= limit);
        let readable =
            if minify { None } else { Some(assemble(&readable(&minified)?)).filter(fits) };
        Ok(Self {
            is_minified: readable.is_none(),
            text: readable.unwrap_or_else(|| assemble(&minified)),
            other_editions,
            compiler,
        })
    }

    /// The edition that it is compiled in.
    pub fn edition(&self) -> &str {
        &self.compiler.edition
    }

    /// Compiles it as the judge would.
    pub fn compile(&self, toolchain: &Toolchain) -> Result<Built> {
        self.compiler.build(toolchain, &self.text)
    }
}

/// Formats code, indented with tabs: spaces would be a third of the file.
fn readable(code: &str) -> Result<String> {
    let formatted = prettyplease::unparse(&syn::parse_file(code)?);
    let tabbed = formatted.lines().map(|line| {
        let text = line.trim_start_matches(' ');
        format!("{}{text}\n", "\t".repeat((line.len() - text.len()) / 4))
    });
    let tabbed: String = tabbed.collect();
    // Strings were put on one line when they were read, so no line here starts inside one.
    ensure!(
        tokens::literals(&tabbed)? == tokens::literals(code)?,
        "formatting changed a literal; try --minify"
    );
    Ok(tabbed)
}
