//! One Rust file: the solution as it was written, then what it uses of its libraries.
//!
//! `read` loads each crate, `link` puts them into one file as a list of parts, `trim` drops the
//! unused parts, and `emit` writes the rest. `compile` then builds the file as the judge would.

mod compile;
mod emit;
mod link;
mod parts;
pub(crate) mod read;
pub(crate) mod rustc;
pub(crate) mod syntax;
mod trim;

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

use anyhow::{bail, Result};
use cargo_metadata::diagnostic::Diagnostic;
use judge_core::cancel::{Cancel, Cancelled};
use judge_core::sites::profile::{Language, Profile};
use judge_core::workspace::Workspace;

use crate::graph::{Crate, Graph, SOLUTION};
use crate::{notice, Toolchain, MARK};
use emit::leetcode::{self, Split};
use emit::refusal;
use link::roles::{self, Role, RoleAssigner, Roles};
use link::Linked;
use parts::render;
use read::migrate::{borrowing_if_let, CHANGES_IN_2024};
use read::solution::{Solution, LOCAL_MACROS};
use rustc::Rustc;
use syntax::{cfg::conditional_names, tokens};
use trim::{Failure, Records, Trimmed};

/// A problem as one Rust file.
pub struct Bundle<'a> {
    pub text: String,
    /// Whether the libraries are minified, on request or to fit the size limit.
    pub is_minified: bool,
    request: Request<'a>,
    edition: &'a str,
    /// The latest edition that any code in the file was written in.
    written_in: &'a str,
    /// The judge's crates that the file uses, by the names that it has for them.
    offered: BTreeMap<String, usize>,
    /// Our version of the code that LeetCode puts before the file. It uses judge-io.
    site: String,
}

/// The problem and the judge that a bundle is made for.
#[derive(Clone, Copy)]
pub struct Request<'a> {
    pub workspace: &'a Workspace,
    pub graph: &'a Graph,
    pub profile: &'a Profile,
    pub folder: &'a Path,
    /// Whether to minify the libraries even where they would fit.
    pub minify: bool,
}

impl<'a> Bundle<'a> {
    /// Bundles a problem. The caller enforces the size limit.
    pub fn new(request: Request<'a>, cancel: &Cancel) -> Result<Self> {
        let Request { workspace, graph: Graph(crates), profile, folder, .. } = request;
        if let Err(reason) = roles::check_inlinable(&crates[SOLUTION]) {
            bail!("{} {reason}, which one file cannot have", crates[SOLUTION].package.name);
        }
        let rustc =
            Rustc { toolchain: Toolchain::choose(workspace, None, None, cancel)?, crates, folder };
        let bundle_in = |edition| Bundler { request, rustc: &rustc, edition }.bundle();
        let own = profile.edition(crates[SOLUTION].edition());
        let latest = profile.edition(crates.iter().map(Crate::edition).max().unwrap_or(own));
        // If the file needs a library of a later edition, all of it moves to that edition. Such a
        // library may not even compile in an earlier one.
        match bundle_in(own) {
            Ok(bundle) if profile.edition(bundle.written_in) > own => {
                bundle_in(profile.edition(bundle.written_in))
            }
            Err(error) if latest > own && !error.is::<Cancelled>() => {
                bundle_in(latest).or(Err(error))
            }
            bundle => bundle,
        }
    }

    /// Makes it compile only if LeetCode can call it. `stub` is the code that the site's editor starts with.
    pub fn require_stub(&mut self, stub: &str) -> Result<()> {
        self.site += &leetcode::calls_of(stub)?;
        Ok(())
    }

    pub fn edition(&self) -> &str {
        self.edition
    }
}

/// Makes a bundle in one edition.
struct Bundler<'a, 'b> {
    request: Request<'a>,
    rustc: &'b Rustc<'a>,
    edition: &'a str,
}

impl<'a> Bundler<'a, '_> {
    /// Leaves out the solution's unused imports, so that no crate is inlined for them.
    fn bundle(&self) -> Result<Bundle<'a>> {
        let Self { request, rustc, edition } = *self;
        let solution =
            Solution::read(&rustc.crates[SOLUTION], edition, &request.profile.flags, rustc)?;
        // An import that is unused here may be used under another `cfg`, so it stays if it can.
        let (whole, trimmed) = (&solution.text, &solution.without_unused_imports);
        if whole != trimmed && !conditional_names(tokens::lex(whole)?).is_empty() {
            match self.bundle_text(whole) {
                Ok(bundle) if request.profile.allows(&bundle.text) => return Ok(bundle),
                _ => {}
            }
        }
        self.bundle_text(trimmed)
    }

    /// Inlines one crate after another, until the trimmed file needs no more.
    fn bundle_text(&self, text: &str) -> Result<Bundle<'a>> {
        let Self { request: Request { workspace, profile, .. }, rustc, edition } = *self;
        let assigner = RoleAssigner { workspace, profile, rustc, edition };
        let (mut roles, mut records) = (assigner.start(text)?, Records::new());
        loop {
            let linked = link::link(rustc.crates, &roles, profile, text)?;
            let trimmed = match linked.parts.len() {
                1 => Ok(Trimmed { kept: vec![false], ..Trimmed::default() }),
                _ => trim::trim(&linked, &records, &|text| self.lint(&linked, text, &[]))?,
            };
            match trimmed {
                Ok(trimmed) => {
                    let needed = self.needed_crates(&linked, &trimmed.kept, &roles)?;
                    self.refuse_obstacles(&linked, &trimmed.kept, &roles, &needed)?;
                    // Stop once it is too large, since more crates only add to it.
                    let libraries = render::render(&linked.parts, &trimmed.kept, true).0;
                    if needed.is_empty() || !profile.allows(&libraries) {
                        self.refuse_changed_meaning(&linked, &trimmed.kept)?;
                        return self.finish(&linked, &trimmed, &roles);
                    }
                    assigner.inline(&mut roles, &needed)?;
                    records = trimmed.records;
                }
                Err(Failure { unit: SOLUTION, error }) => {
                    let error = rustc::rendered(&error);
                    bail!("the solution does not compile as one file in edition {edition}\n{error}")
                }
                // Try again without this library, since the program may not need it.
                Err(Failure { unit, error: Diagnostic { message, .. } }) => {
                    let reason =
                        format!("does not compile as a module in edition {edition} ({message})");
                    roles.insert(unit, Role::Obstacle(reason));
                }
            }
        }
    }

    /// Checks `text` against Cargo's builds of the crates that are not inlined. Unused code in the
    /// solution is allowed, so the library code that it calls is kept.
    fn lint(&self, linked: &Linked, text: &str, flags: &[String]) -> Result<Vec<Diagnostic>> {
        let file = self.rustc.folder.join("main.rs");
        fs::write(&file, text)?;
        let mut check = self.rustc.check(&file, self.edition, linked.externs.clone());
        self.rustc.run(check.args(&self.request.profile.flags).arg("-Aunused").args(flags))
    }

    /// The external crates that the judge does not have, and that are still used after trimming.
    fn needed_crates(&self, linked: &Linked, kept: &[bool], roles: &Roles) -> Result<Vec<usize>> {
        let in_solution = tokens::mentions(tokens::lex(&linked.solution)?);
        let (parts, mut needed) = (linked.kept_parts(kept), Vec::new());
        for (name, &index) in
            linked.externs.iter().filter(|(_, index)| !matches!(roles[index], Role::Offered))
        {
            let is_named =
                in_solution.contains(name) || parts.iter().any(|part| part.mentions.contains(name));
            if is_named
                || linked.macro_use_crates.contains(name)
                    && self.needs_macros(linked, kept, name)?
            {
                needed.push(index);
            }
        }
        Ok(needed)
    }

    /// Fails if the program needs a crate that cannot be inlined, or a file of this machine.
    fn refuse_obstacles(
        &self,
        linked: &Linked,
        kept: &[bool],
        roles: &Roles,
        needed: &[usize],
    ) -> Result<()> {
        let (crates, parts) = (self.rustc.crates, linked.kept_parts(kept));
        let refuse = |chain: &[usize], reason: &str| {
            bail!(refusal::obstacle(crates, chain, reason, self.request.profile))
        };
        for (name, &index) in linked.externs.iter().filter(|(_, index)| needed.contains(index)) {
            let Role::Obstacle(reason) = &roles[&index] else { continue };
            // A library that uses it is named, even if the solution depends on it too.
            let user =
                parts.iter().find(|part| part.unit != SOLUTION && part.mentions.contains(name));
            let mut chain = refusal::chain(crates, user.map_or(index, |part| part.unit), &parts);
            chain.extend(user.map(|_| index));
            return refuse(&chain, reason);
        }
        for part in &parts {
            let is_called = |name: &&str| part.mentions.contains(&format!("{name}!"));
            if let Some(name) = LOCAL_MACROS.into_iter().find(is_called) {
                let chain = refusal::chain(crates, part.unit, &parts);
                return refuse(&chain, &format!("uses `{name}!` to read from this machine"));
            }
        }
        Ok(())
    }

    /// Fails if code of edition 2024 would behave differently in an earlier one. rustc has no fixes
    /// for going back, but its lints for the other direction find the same places.
    fn refuse_changed_meaning(&self, linked: &Linked, kept: &[bool]) -> Result<()> {
        let (crates, edition) = (self.rustc.crates, self.edition);
        if edition >= "2024" || crates.iter().all(|unit| unit.edition() < "2024") {
            return Ok(());
        }
        let round = trim::round(linked, kept.into(), &|_| true);
        let lints = self.lint(
            linked,
            &round.text,
            &CHANGES_IN_2024.map(|lint| format!("--force-warn={lint}")),
        )?;
        let linted =
            lints.iter().filter(|lint| CHANGES_IN_2024.contains(&rustc::code(lint))).map(|lint| {
                (
                    round.source_of(lint).map_or(SOLUTION, |at| linked.parts[at].unit),
                    rustc::rendered(lint),
                )
            });
        let parts = linked.kept_parts(kept).into_iter().map(|part| (part.unit, &part.text));
        let borrowing = parts
            .chain([(SOLUTION, &linked.solution)])
            .filter_map(|(unit, text)| Some((unit, borrowing_if_let(text)?)));
        let Some((unit, code)) =
            linted.chain(borrowing).find(|(unit, _)| crates[*unit].edition() >= "2024")
        else {
            return Ok(());
        };
        let name = &crates[unit].package.name;
        bail!("{name} is in edition 2024, and this code may behave differently in the judge's {edition}; set `edition = \"{edition}\"` in its Cargo.toml, and test it again\n{code}")
    }

    /// Whether the file fails to compile without the macros of the external crate with this name.
    fn needs_macros(&self, linked: &Linked, kept: &[bool], name: &str) -> Result<bool> {
        let round = trim::round(linked, kept.into(), &|other| other != name);
        Ok(rustc::first_error(&self.lint(linked, &round.text, &[])?).is_some())
    }

    /// Puts the file together from the parts that were kept.
    fn finish(&self, linked: &Linked, trimmed: &Trimmed, roles: &Roles) -> Result<Bundle<'a>> {
        let Request { profile, minify, .. } = self.request;
        let (crates, Linked { solution, container, parts, .. }, kept) =
            (self.rustc.crates, linked, &trimmed.kept);
        let Split { editor: solution, site } = if profile.language == Language::LeetCode {
            leetcode::split(solution)?
        } else {
            Split { editor: solution.clone(), site: String::new() }
        };
        let kept_parts = linked.kept_parts(kept);
        let mut inlined: BTreeSet<_> = kept_parts.iter().map(|part| part.unit).collect();
        inlined.retain(|unit| matches!(roles.get(unit), Some(Role::Inlined(_))));
        let inlined: Vec<_> = inlined.into_iter().map(|unit| &crates[unit]).collect();
        let notices = notice::notices(&inlined);
        let allowed: String = trimmed.denied.iter().map(|lint| format!(", {lint}")).collect();
        let imports = linked.imports(&|name| matches!(roles[&linked.externs[name]], Role::Offered));
        let assemble = |libraries: &str| {
            if parts.len() == 1 {
                return format!("{solution}\n{MARK}\n");
            }
            format!(
                "{solution}\n{MARK}\n{notices}{imports}\
                 #[allow(warnings, unused, missing_docs{allowed})]\nmod {container} {{\n{libraries}}}\n"
            )
        };
        let minified = render::render(parts, kept, true).0;
        let readable = (!minify).then(|| render::readable(&minified)).transpose()?;
        let readable = readable.map(|code| assemble(&code)).filter(|text| profile.allows(text));
        let (is_minified, text) =
            (readable.is_none(), readable.unwrap_or_else(|| assemble(&minified)));

        let units = inlined.iter().copied().chain([&crates[SOLUTION]]);
        let written_in = units.map(Crate::edition).fold("", Ord::max);
        let mut offered = linked.externs.clone();
        offered.retain(|_, index| matches!(roles[index], Role::Offered));
        let (request, edition) = (self.request, self.edition);
        Ok(Bundle { request, edition, written_in, offered, site, is_minified, text })
    }
}
