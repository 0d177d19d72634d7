//! A workspace's problems and their settings. Only this module knows the folders.

mod collection;
mod lookup;
mod practice;
mod problem;
mod scratch;
mod settings;
mod solution;

use std::fs::{self, File, TryLockError};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::OnceLock;
use std::time::Duration;

use anyhow::{anyhow, Context, Result};
use cargo_metadata::{DependencyKind, Metadata, MetadataCommand, Package};

use crate::cancel::Cancel;
use crate::languages::Languages;
use crate::paths::with_slashes;
use crate::sites::profile::Profiles;
pub use lookup::LookupError;
pub use practice::{log, Attempt};
use practice::{Packages, Practice, PRACTICE};
pub use problem::{Home, Problem};
pub use scratch::Scratch;
pub use settings::{Io, Settings};
pub use solution::{is_solution_file, Solution};

const PROBLEMS: &str = "crates/problems";
const SAMPLES: &str = "samples";

pub struct Workspace {
    /// The folder of its `Cargo.toml`.
    pub root: PathBuf,
    pub target: PathBuf,
    /// Its problems, in natural order.
    pub problems: Vec<Problem>,
    /// Its packages that are not problems.
    pub other_packages: Vec<Package>,
    /// The table `[workspace.metadata.judge]`.
    pub metadata: serde_json::Value,
    shared: Practice,
    /// Where our problems are, if this workspace is from `init`.
    source: Option<PathBuf>,
    collection: OnceLock<Box<Workspace>>,
}

impl Workspace {
    pub fn load(folder: &Path) -> Result<Self> {
        // Cargo reports real paths, so links are resolved here too.
        let folder = dunce::canonicalize(folder)
            .with_context(|| format!("cannot open {}", folder.display()))?;
        let manifest =
            folder.ancestors().map(|above| above.join("Cargo.toml")).find(|path| path.is_file());
        let manifest = manifest.with_context(|| {
            format!(
                "{} is not in a Cargo workspace; go into one, or give --workspace",
                folder.display()
            )
        })?;
        Self::read(&manifest)
    }

    fn read(manifest: &Path) -> Result<Self> {
        let metadata = read_metadata(manifest)?;
        let root = metadata.workspace_root.into_std_path_buf();
        let is_problem = |package: &Package| Problem::is_one(package, &root.join(PROBLEMS));
        let (problems, other_packages): (Vec<_>, _) =
            metadata.packages.into_iter().partition(is_problem);
        let problem = |package| Problem::new(package, Home::Member, &root.join(SAMPLES));
        let mut problems: Vec<_> = problems.into_iter().map(problem).collect();
        problems.sort_by(|a, b| natord::compare(&a.name, &b.name));

        let shared = Practice {
            log: log::read(&root.join(PRACTICE))?,
            languages: Languages::load(&metadata.workspace_metadata["judge"])?,
            packages: Packages::new(&root, &problems).into(),
        };
        for problem in &mut problems {
            problem.find_attempts(&root.join(PRACTICE), &shared);
        }
        let has = |name| other_packages.iter().any(|package| *package.name == name);
        Ok(Self {
            source: (has("judge-lite") && !has("judge")).then(collection::source).flatten(),
            collection: OnceLock::new(),
            target: metadata.target_directory.into(),
            metadata: metadata.workspace_metadata["judge"].clone(),
            root,
            problems,
            other_packages,
            shared,
        })
    }

    /// The judges' profiles, with the workspace's changes to them.
    pub fn profiles(&self) -> Result<Profiles> {
        Profiles::load(&self.metadata, &self.root)
    }

    /// The problem whose folder or samples hold `path`.
    pub fn at(&self, path: &Path) -> Option<&Problem> {
        let path = dunce::canonicalize(path).ok()?;
        let path = self.root.join(path.strip_prefix(dunce::canonicalize(&self.root).ok()?).ok()?);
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

    /// The folder of the user's attempts and their log.
    pub fn practice(&self) -> PathBuf {
        self.root.join(PRACTICE)
    }

    /// `crates/problems` and `samples`.
    pub fn problem_folders(&self) -> [PathBuf; 2] {
        [PROBLEMS, SAMPLES].map(|folder| self.root.join(folder))
    }

    /// The folders of the libraries that a problem has by path, and those that the workspace's own have.
    pub fn libraries(&self, problem: &Problem) -> Vec<PathBuf> {
        let (mut folders, mut waiting) = (Vec::new(), problem.package.dependencies.clone());
        while let Some(dependency) = waiting.pop() {
            let is_used = dependency.kind != DependencyKind::Development;
            let Some(folder) =
                dependency.path.filter(|folder| is_used && !folders.contains(folder))
            else {
                continue;
            };
            let manifest = folder.join("Cargo.toml");
            let member = self.other_packages.iter().find(|own| own.manifest_path == manifest);
            waiting.extend(member.into_iter().flat_map(|member| member.dependencies.clone()));
            folders.push(folder);
        }
        folders.into_iter().map(Into::into).collect()
    }

    /// Cargo, about to run `subcommand` on this workspace.
    pub fn cargo(&self, subcommand: &str) -> Command {
        let mut cargo = Command::new(std::env::var_os("CARGO").unwrap_or("cargo".into()));
        cargo.arg(subcommand).current_dir(&self.root).env("CARGO_TARGET_DIR", &self.target);
        // Prefer dependency versions that this Rust can build, as `resolver = "3"` does.
        cargo.env("CARGO_RESOLVER_INCOMPATIBLE_RUST_VERSIONS", "fallback");
        cargo
    }

    /// What a user types to run the tool here: the alias, or its name where it is installed.
    pub fn tool(&self) -> &'static str {
        if self.has_member("judge-lite") || std::env::var_os("CARGO").is_some() {
            "cargo judge"
        } else {
            "judge"
        }
    }

    pub(crate) fn has_member(&self, name: &str) -> bool {
        self.other_packages.iter().any(|package| *package.name == name)
    }

    /// Waits until no other command holds the lock with this name, and holds it until the file is
    /// dropped.
    pub fn lock(&self, name: &str, cancel: &Cancel) -> Result<File> {
        let path = self.own_folder("locks")?.join(name);
        let file = File::options()
            .write(true)
            .create(true)
            .truncate(false)
            .open(&path)
            .with_context(|| format!("cannot create {}", path.display()))?;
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
        with_slashes(path.strip_prefix(&self.root).unwrap_or(path))
    }
}

/// The packages of the Cargo workspace that a manifest is in.
fn read_metadata(manifest: &Path) -> Result<Metadata> {
    MetadataCommand::new().manifest_path(manifest).no_deps().exec().map_err(|error| match error {
        cargo_metadata::Error::CargoMetadata { stderr } => {
            anyhow!("cargo cannot read the workspace:\n{}", stderr.trim_end())
        }
        other => anyhow!(other),
    })
}
