//! A workspace's problems, their settings, and building them. Only this module knows the folders.

mod address;
mod build;
mod freshness;
mod problem;
mod profile;
mod settings;

use std::fs::{self, File, TryLockError};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Duration;

use anyhow::{anyhow, bail, ensure, Context, Result};
use cargo_metadata::MetadataCommand;

use crate::Cancel;
pub use address::{is_on_site, slug, Address};
pub use build::{Build, Builder, Built, Log};
pub use problem::Problem;
pub use profile::{Language, Offer, Profile};
pub use settings::{Io, Settings};

const PROBLEMS: &str = "crates/problems";
const SAMPLES: &str = "samples";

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

impl Workspace {
    /// Reads the workspace that `folder` is in.
    pub fn load(folder: &Path) -> Result<Self> {
        // Cargo reports real paths, so links are resolved here too.
        let folder =
            folder.canonicalize().with_context(|| format!("cannot open {}", folder.display()))?;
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
        let mut problems: Vec<_> = metadata
            .packages
            .iter()
            .filter_map(|package| Problem::of(package, &root.join(PROBLEMS), &root.join(SAMPLES)))
            .collect();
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
        let similarity = |problem: &Problem| {
            let part = name.len() > 2 && problem.name.contains(name);
            strsim::jaro_winkler(&name.to_lowercase(), &problem.name) + f64::from(u8::from(part))
        };
        match self.problems.iter().max_by(|a, b| similarity(a).total_cmp(&similarity(b))) {
            Some(near) if similarity(near) > 0.7 => {
                bail!("no problem is named `{name}`; did you mean `{}`?", near.name)
            }
            _ => bail!(
                "no problem is named `{name}`; the problems are the crates in crates/problems"
            ),
        }
    }

    /// The named problems, or else the one that the user is in, or else all.
    pub fn find_or_all(&self, names: &[String]) -> Result<Vec<&Problem>> {
        let mut problems: Vec<&Problem> = Vec::new();
        for name in names {
            let problem = self.find(name)?;
            if problems.iter().all(|known| known.name != problem.name) {
                problems.push(problem);
            }
        }
        if names.is_empty() {
            let here = self.at(".".as_ref());
            problems = here.map_or_else(|| self.problems.iter().collect(), |here| vec![here]);
        }
        ensure!(
            !problems.is_empty(),
            "there are no problems in {}",
            self.root.join(PROBLEMS).display()
        );
        Ok(problems)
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

    /// The folder for the crate of a new problem with this name.
    pub fn folder(&self, name: &str) -> PathBuf {
        self.root.join(PROBLEMS).join(name)
    }

    /// The folder for the cases of a problem with this name.
    pub fn samples(&self, name: &str) -> PathBuf {
        self.root.join(SAMPLES).join(name)
    }

    /// Cargo, about to run `subcommand` on this workspace.
    pub fn cargo(&self, subcommand: &str) -> Command {
        let mut cargo = Command::new(std::env::var_os("CARGO").unwrap_or("cargo".into()));
        cargo.arg(subcommand).current_dir(&self.root).env("CARGO_TARGET_DIR", &self.target);
        cargo
    }

    /// What a user types to run the tool here: the alias, or its name where it is installed.
    pub fn tool(&self) -> &'static str {
        if self.has_member("judge") || std::env::var_os("CARGO").is_some() {
            "cargo judge"
        } else {
            "judge"
        }
    }

    fn has_member(&self, name: &str) -> bool {
        self.other_members.iter().any(|member| member == name)
    }

    /// A temporary folder under the target folder.
    pub fn scratch(&self) -> Result<tempfile::TempDir> {
        Ok(tempfile::tempdir_in(self.own_folder("tmp")?)?)
    }

    /// Waits until no other command holds the lock with this name, and holds it until the file is
    /// dropped.
    pub fn lock(&self, name: &str, cancel: &Cancel) -> Result<File> {
        let path = self.own_folder("locks")?.join(name);
        let file =
            File::create(&path).with_context(|| format!("cannot create {}", path.display()))?;
        loop {
            cancel.check()?;
            match file.try_lock() {
                Err(TryLockError::WouldBlock) => std::thread::sleep(Duration::from_millis(10)),
                // Cargo also goes on where the file system has no locks.
                _ => return Ok(file),
            }
        }
    }

    /// A folder of the tool's under the target folder.
    pub fn own_folder(&self, name: &str) -> Result<PathBuf> {
        let folder = self.target.join("judge").join(name);
        fs::create_dir_all(&folder)
            .with_context(|| format!("cannot create {}", folder.display()))?;
        Ok(folder)
    }

    /// A path as it is shown to the user: from the root, if it is below it.
    pub fn shown(&self, path: &Path) -> String {
        path.strip_prefix(&self.root).unwrap_or(path).display().to_string()
    }
}
