//! The crates that a problem is built from, as Cargo resolves them.

use std::collections::{BTreeMap, BTreeSet};
use std::path::PathBuf;

use anyhow::{Context, Result};
use cargo_metadata::{DependencyKind, MetadataCommand, Package, Target};
use judge_core::process::tool::stdout;
use judge_core::{Cancel, Problem, Workspace};

/// One compilation unit.
pub(crate) struct Crate {
    pub(crate) package: Package,
    pub(crate) target: Target,
    pub(crate) features: BTreeSet<String>,
    /// Its dependencies' indices, by the names that its code knows them by.
    pub(crate) dependencies: BTreeMap<String, usize>,
}

impl Crate {
    pub(crate) fn source(&self) -> PathBuf {
        self.target.src_path.clone().into()
    }
}

/// The problem's binary, then every library in its build.
pub(crate) fn resolve(
    workspace: &Workspace,
    problem: &Problem,
    cancel: &Cancel,
) -> Result<Vec<Crate>> {
    // `cargo metadata` merges the features of the whole workspace; `cargo tree` has this build's.
    let tree = stdout(
        workspace.cargo("tree").args(["--package", &problem.name]).args([
            "--edges=normal",
            "--prefix=none",
            "--no-dedupe",
            "--format={f}|{p}",
        ]),
        cancel,
    )?;
    let features = |package: &Package| {
        let wanted = format!("{} v{} ", package.name, package.version);
        let line = tree
            .lines()
            .filter_map(|line| line.split_once('|'))
            .find(|line| format!("{} ", line.1).starts_with(&wanted));
        line.map(|(features, _)| {
            features.split_terminator(',').map(String::from).collect::<BTreeSet<_>>()
        })
    };
    let metadata = MetadataCommand::parse(stdout(
        workspace.cargo("metadata").arg("--format-version=1"),
        cancel,
    )?)?;
    let nodes = metadata.resolve.context("cargo resolved no dependencies")?.nodes;

    let mut crates = Vec::new();
    for package in &metadata.packages {
        let Some(features) = features(package) else { continue };
        let is_problem =
            package.manifest_path.parent().is_some_and(|folder| folder == problem.folder);
        for target in &package.targets {
            let unit = || Crate {
                package: package.clone(),
                target: target.clone(),
                features: features.clone(),
                dependencies: BTreeMap::new(),
            };
            if is_problem && target.is_bin() && target.name == problem.binary()? {
                crates.insert(0, unit());
            } else if target.is_lib() || target.is_rlib() || target.is_proc_macro() {
                crates.push(unit());
            }
        }
    }
    for index in 0..crates.len() {
        let library =
            |id| crates.iter().skip(1).position(|other| other.package.id == id).map(|at| at + 1);
        let id = crates[index].package.id.clone();
        let node = nodes.iter().find(|node| node.id == id).context("cargo left out a package")?;
        let normal = node
            .deps
            .iter()
            .filter(|edge| edge.dep_kinds.iter().any(|kind| kind.kind == DependencyKind::Normal));
        let own = library(id)
            .filter(|_| index == 0)
            .map(|at| (crates[at].target.name.replace('-', "_"), at));
        crates[index].dependencies = normal
            .filter_map(|edge| Some((edge.name.clone(), library(edge.pkg.clone())?)))
            .chain(own)
            .collect();
    }
    Ok(crates)
}
