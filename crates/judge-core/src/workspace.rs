//! The problems of a workspace, and the one way to find one.

use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{anyhow, bail, Context, Result};
use cargo_metadata::{MetadataCommand, Package};

use crate::{slug, Address, Settings};

/// A Cargo workspace of problems.
pub struct Workspace {
    /// The folder of its `Cargo.toml`.
    pub root: PathBuf,
    /// Where Cargo builds.
    pub target: PathBuf,
    /// Its problems, in natural order.
    pub problems: Vec<Problem>,
    /// The names of its packages that are not problems.
    pub other_members: Vec<String>,
    /// Its `[workspace.metadata.judge]`.
    pub metadata: serde_json::Value,
}

/// A binary crate that is under `crates/problems` or has `[package.metadata.judge]`.
#[derive(Clone, Debug)]
pub struct Problem {
    /// The package's name.
    pub name: String,
    /// The folder of its `Cargo.toml`.
    pub folder: PathBuf,
    /// The folder of its cases.
    pub samples: PathBuf,
    /// Whether it has a `tests/stress.rs`.
    pub has_stress_file: bool,
    /// The name of its binary target.
    pub binary: String,
    written: serde_json::Value,
}

impl Workspace {
    /// Reads the workspace that `folder` is in.
    pub fn load(folder: &Path) -> Result<Self> {
        let folder = std::path::absolute(folder)?;
        let manifest =
            folder.ancestors().map(|above| above.join("Cargo.toml")).find(|path| path.is_file());
        let manifest = manifest.with_context(|| {
            format!(
                "{} is not in a Cargo workspace; go into one, or give --workspace",
                folder.display()
            )
        })?;
        let metadata =
            MetadataCommand::new().manifest_path(manifest).no_deps().exec().map_err(|error| {
                match error {
                    cargo_metadata::Error::CargoMetadata { stderr } => {
                        anyhow!("cargo cannot read the workspace:\n{}", stderr.trim_end())
                    }
                    other => anyhow!(other),
                }
            })?;
        let root = metadata.workspace_root.into_std_path_buf();
        let mut problems: Vec<_> =
            metadata.packages.iter().filter_map(|package| Problem::of(package, &root)).collect();
        problems.sort_by(|a, b| natord::compare(&a.name, &b.name));
        let names = metadata.packages.iter().map(|package| package.name.to_string());
        let other_members =
            names.filter(|name| problems.iter().all(|problem| problem.name != *name)).collect();
        let (target, metadata) =
            (metadata.target_directory.into(), metadata.workspace_metadata["judge"].clone());
        Ok(Self { root, target, problems, other_members, metadata })
    }

    /// The problem with this name or this number on its judge, or whose folder or samples are at this path.
    pub fn find(&self, name: &str) -> Result<&Problem> {
        let named = self.problems.iter().find(|problem| problem.name == name);
        if let Some(problem) =
            named.or_else(|| self.at(Path::new(name)).filter(|_| name.contains(['/', '.'])))
        {
            return Ok(problem);
        }
        let bare = |text: &str| slug(text).replace('-', "");
        let is_numbered = |problem: &&Problem| {
            let number = problem.address().map_or_else(
                || problem.name.strip_prefix('p').unwrap_or_default().into(),
                |address| address.number,
            );
            name.contains(|c: char| c.is_ascii_digit())
                && name.is_ascii()
                && bare(&number) == bare(name)
        };
        match self.problems.iter().filter(is_numbered).collect::<Vec<_>>()[..] {
            [] => {}
            [problem] => return Ok(problem),
            ref several => bail!(
                "`{name}` could be {}; give the name",
                several.iter().map(|problem| &*problem.name).collect::<Vec<_>>().join(" or ")
            ),
        }
        let likeness = |problem: &Problem| {
            let part = name.len() > 2 && problem.name.contains(name);
            strsim::jaro_winkler(&name.to_lowercase(), &problem.name) + f64::from(u8::from(part))
        };
        match self.problems.iter().max_by(|a, b| likeness(a).total_cmp(&likeness(b))) {
            Some(near) if likeness(near) > 0.7 => {
                bail!("no problem is named `{name}`; did you mean `{}`?", near.name)
            }
            _ => bail!(
                "no problem is named `{name}`; the problems are the crates in crates/problems"
            ),
        }
    }

    /// The problem with this name or, with none, the one that the user is in.
    pub fn find_or_current(&self, name: Option<&str>) -> Result<&Problem> {
        name.map_or_else(
            || self.at(".".as_ref()).context("name a problem, or go into its folder"),
            |name| self.find(name),
        )
    }

    /// The problem whose folder or samples hold `path`.
    pub fn at(&self, path: &Path) -> Option<&Problem> {
        let path = path.canonicalize().ok()?;
        let path = self.root.join(path.strip_prefix(self.root.canonicalize().ok()?).ok()?);
        self.problems
            .iter()
            .find(|problem| path.starts_with(&problem.folder) || path.starts_with(&problem.samples))
    }

    /// The folder for the cases of a problem with this name.
    pub fn samples(&self, name: &str) -> PathBuf {
        samples(&self.root, name)
    }

    /// Cargo, about to run `subcommand` on this workspace.
    pub fn cargo(&self, subcommand: &str) -> Command {
        let mut cargo = cargo(&self.root, subcommand);
        cargo.env("CARGO_TARGET_DIR", &self.target);
        cargo
    }

    /// What a user types to run the tool here: the alias, or its name where it is installed.
    pub fn tool(&self) -> &'static str {
        let has_alias = self.other_members.iter().any(|name| name == "judge");
        if has_alias || std::env::var_os("CARGO").is_some() {
            "cargo judge"
        } else {
            "judge"
        }
    }

    /// A folder under the target folder that goes when it is dropped.
    pub fn scratch(&self) -> Result<tempfile::TempDir> {
        let parent = self.target.join("tmp");
        std::fs::create_dir_all(&parent)
            .with_context(|| format!("cannot create {}", parent.display()))?;
        Ok(tempfile::tempdir_in(parent)?)
    }

    /// A path as it is shown to the user: from the root, if it is below it.
    pub fn shown(&self, path: &Path) -> String {
        path.strip_prefix(&self.root).unwrap_or(path).display().to_string()
    }
}

pub(crate) fn cargo(root: &Path, subcommand: &str) -> Command {
    let mut cargo = Command::new(std::env::var_os("CARGO").unwrap_or("cargo".into()));
    cargo.arg(subcommand).current_dir(root);
    cargo
}

fn samples(root: &Path, name: &str) -> PathBuf {
    root.join("samples").join(name)
}

impl Problem {
    fn of(package: &Package, root: &Path) -> Option<Self> {
        let name = package.name.to_string();
        let folder: PathBuf = package.manifest_path.parent()?.into();
        let written = package.metadata["judge"].clone();
        let binaries = package.targets.iter().filter(|target| target.is_bin());
        let main = package.default_run.as_ref().unwrap_or(&name);
        let binary = binaries.min_by_key(|target| target.name != *main)?.name.clone();
        let has_stress_file =
            package.targets.iter().any(|target| target.is_test() && target.name == "stress");
        let samples = samples(root, &name);
        (folder.starts_with(root.join("crates/problems")) || !written.is_null()).then_some(Self {
            name,
            folder,
            samples,
            has_stress_file,
            binary,
            written,
        })
    }

    /// Its title, if its manifest gives one.
    pub fn title(&self) -> Option<&str> {
        self.written["title"].as_str()
    }

    /// Its url, if its manifest gives one.
    pub fn url(&self) -> Option<&str> {
        self.written["url"].as_str()
    }

    /// What its url says, if its manifest gives one.
    pub fn address(&self) -> Option<Address> {
        Address::parse(self.url()?)
    }

    /// Its `[package.metadata.judge]`. A mistake there is this problem's error and no other's.
    pub fn settings(&self) -> Result<Settings> {
        Settings::parse(&self.written)
            .with_context(|| format!("in [package.metadata.judge] of {}", self.name))
    }
}
