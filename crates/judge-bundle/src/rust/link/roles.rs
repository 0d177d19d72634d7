//! The role of each crate that the solution may need: offered by the judge, inlined, or an obstacle.
//!
//! Crates are inlined from the top down. A library is trimmed beside its real dependencies, and only
//! those that it still needs are read next.

use std::collections::{BTreeMap, BTreeSet};

use anyhow::{bail, ensure, Result};
use judge_core::cancel::Cancelled;
use judge_core::sites::profile::{Language, Profile};
use judge_core::workspace::Workspace;

use super::offers::offer;
use crate::graph::{closure, Crate, SOLUTION};
use crate::rust::read::library::Library;
use crate::rust::read::migrate::Fixes;
use crate::rust::read::proconio;
use crate::rust::read::solution::names_crate;
use crate::rust::rustc::Rustc;
use crate::rust::syntax::tokens::{lex, mentions};

/// Crates that are mostly bindings to one system or another.
const SYSTEM_CRATES: [&str; 6] =
    ["getrandom", "libc", "linux-raw-sys", "rustix", "winapi", "windows-sys"];

pub(crate) enum Role {
    /// The judge has it.
    Offered,
    Inlined(Library),
    /// It stays an external crate until trimming shows that the program needs it.
    Deferred,
    /// It cannot be inlined. That only matters if the program needs it. The text is the
    /// reason, such as "is a procedural macro".
    Obstacle(String),
}

/// Each crate's role, by its index.
pub(crate) type Roles = BTreeMap<usize, Role>;

impl Role {
    pub(crate) fn library(&self) -> Option<&Library> {
        match self {
            Self::Inlined(library) => Some(library),
            _ => None,
        }
    }
}

pub(crate) struct RoleAssigner<'a> {
    pub(crate) workspace: &'a Workspace,
    pub(crate) profile: &'a Profile,
    pub(crate) rustc: &'a Rustc<'a>,
    pub(crate) edition: &'a str,
}

impl RoleAssigner<'_> {
    /// The roles of the crates that the solution's text names.
    pub(crate) fn start(&self, solution: &str) -> Result<Roles> {
        let (code, mut roles, mut needed) = (lex(solution)?, Roles::new(), Vec::new());
        let dependencies = self.rustc.crates[SOLUTION].dependencies.iter();
        for (_, &index) in dependencies.filter(|(name, _)| names_crate(code.clone(), name)) {
            let role = self.first_role(index)?;
            needed.extend(matches!(role, Role::Deferred).then_some(index));
            roles.insert(index, role);
        }
        self.inline(&mut roles, &needed)?;
        Ok(roles)
    }

    /// Inlines the `needed` crates. A crate is deferred while an external crate depends on it,
    /// or there would be two copies of its types.
    pub(crate) fn inline(&self, roles: &mut Roles, needed: &[usize]) -> Result<()> {
        let crates = self.rustc.crates;
        let below = needed.iter().flat_map(|&index| closure(crates, index));
        let external = below.filter(|index| {
            !needed.contains(index) && !matches!(roles.get(index), Some(Role::Inlined(_)))
        });
        let waiting: BTreeSet<_> = external.flat_map(|index| closure(crates, index)).collect();
        for &index in needed.iter().filter(|index| !waiting.contains(index)) {
            let role = self.read(index)?;
            let names =
                role.library().map(|library| mentions(library.tokens.clone())).unwrap_or_default();
            for (_, &other) in
                crates[index].dependencies.iter().filter(|(name, _)| names.contains(name))
            {
                let first = self.first_role(other)?;
                roles.entry(other).or_insert(first);
            }
            roles.insert(index, role);
        }
        Ok(())
    }

    /// The role of a crate that has not been read.
    fn first_role(&self, index: usize) -> Result<Role> {
        let unit = &self.rustc.crates[index];
        // LeetCode reads the arguments and prints the answer itself, so judge-io is not inlined.
        let is_supplied = unit.is_judge_io() && self.profile.language == Language::LeetCode;
        if is_supplied || offer(self.rustc.crates, index, self.profile).is_some() {
            return Ok(Role::Offered);
        }
        if unit.package.name == proconio::PACKAGE {
            return Ok(Role::Inlined(Library::of_text(proconio::PLACEHOLDERS)?));
        }
        Ok(check_inlinable(unit)
            .map_or_else(|obstacle| Role::Obstacle(obstacle.to_string()), |()| Role::Deferred))
    }

    fn read(&self, index: usize) -> Result<Role> {
        let unit = &self.rustc.crates[index];
        let fixes = Fixes::for_library(unit, self.edition, self.rustc, self.workspace);
        match fixes.and_then(|fixes| Library::read(unit, &fixes)) {
            Ok(library) => Ok(Role::Inlined(library)),
            Err(error) if error.is::<Cancelled>() => Err(error),
            Err(error) => Ok(Role::Obstacle(format!("cannot be inlined ({error:#})"))),
        }
    }
}

/// Fails if the crate can never be inlined. The error is a reason for [`Role::Obstacle`].
pub(crate) fn check_inlinable(unit: &Crate) -> Result<()> {
    ensure!(!unit.target.is_proc_macro(), "is a procedural macro");
    ensure!(!SYSTEM_CRATES.contains(&unit.package.name.as_str()), "needs the operating system");
    match &unit.script {
        Some(script) if !script.linked_libs.is_empty() => bail!("links to a native library"),
        Some(script) if !script.env.is_empty() => bail!("has a build script that sets variables"),
        _ => Ok(()),
    }
}
