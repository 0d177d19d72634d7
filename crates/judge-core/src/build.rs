//! Compiling problems with Cargo, and attempts in other languages with their own compilers.

mod freshness;
mod log;
mod program;

use std::collections::BTreeMap;
use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{bail, Context, Result};
use cargo_metadata::{Artifact, Target};

use crate::cancel::Cancel;
use crate::process::tool;
use crate::workspace::{Home, Problem, Scratch, Workspace};
pub(crate) use freshness::last_change;
use freshness::Stamps;
pub use log::Log;
pub(crate) use program::Source;

/// How often Cargo is run before we give up on sources that keep changing.
const MOST_ATTEMPTS: usize = 3;
/// The names of more binaries might not fit on a command line on Windows.
const LARGEST_GROUP: usize = 200;
/// The profile of the tool and of stress files.
const DEV: &[&str] = &["--profile=dev"];
/// Cargo builds these in that profile when it starts the tool or a test, so they have no stamps there.
const TOOL_CRATES: &[&str] = &["judge_core", "judge_io", "judge_stress"];

/// How a solution is compiled.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Build {
    /// Optimised, as an online judge compiles it.
    Release,
    /// Optimised, with overflow checks and debug assertions.
    Checked,
}

impl Build {
    /// Cargo's flags for it.
    pub fn flags(self) -> &'static [&'static str] {
        match self {
            Self::Release => &["--release"],
            // Defined here, so that it works in any workspace.
            Self::Checked => &[
                "--profile=checked",
                "--config=profile.checked.inherits='release'",
                "--config=profile.checked.overflow-checks=true",
                "--config=profile.checked.debug-assertions=true",
            ],
        }
    }
}

/// An executable, or the compiler's errors.
pub type Built = Result<PathBuf, String>;

/// One of a problem's binaries: a solution, a checker or an interactor.
pub type Binary<'a> = (&'a Problem, &'a Target);

/// What came of building a binary.
pub struct Compiled {
    /// The tool's own copy of the executable, or the compiler's errors.
    pub executable: Built,
    /// What the compiler says of its code.
    pub warnings: Vec<String>,
    /// The local files that went into it, or that have errors.
    pub sources: Vec<PathBuf>,
}

/// Builds problems from their sources as they are now. Its executables last as long as it does.
pub struct Builder<'a> {
    workspace: &'a Workspace,
    cancel: &'a Cancel,
    /// Each executable is copied here, since another build may want to replace Cargo's at any time.
    pub(crate) scratch: Scratch,
}

/// Takes each line of Cargo's progress.
pub type Progress<'a> = &'a mut dyn FnMut(&str);

impl<'a> Builder<'a> {
    pub fn new(workspace: &'a Workspace, cancel: &'a Cancel) -> Result<Self> {
        Ok(Self { workspace, cancel, scratch: workspace.scratch()? })
    }

    /// Compiles each binary as it would be compiled alone, in as few runs of Cargo as that allows.
    pub fn binaries(
        &self,
        binaries: &[Binary],
        build: Build,
        progress: Progress,
    ) -> Result<Vec<Compiled>> {
        let mut compiled = BTreeMap::new();
        for group in groups(binaries) {
            let members: Vec<_> = group.iter().map(|&at| binaries[at]).collect();
            let log = self.group(&members, build, progress)?;
            for (at, binary) in group.into_iter().zip(members) {
                compiled.insert(at, log.compiled(binary, self.workspace));
            }
        }
        Ok(compiled.into_values().collect())
    }

    /// Compiles binaries that one run of Cargo can build together, or a single one.
    pub fn group(&self, members: &[Binary], build: Build, progress: Progress) -> Result<Log> {
        if members[0].0.home != Home::Attempts {
            return self.run(self.workspace.cargo("build"), members, build.flags(), &[], progress);
        }
        // An attempt is outside its Cargo workspace, so errors and panics would give its full path.
        let last = ["--".into(), format!("--remap-path-prefix={}=", self.workspace.root.display())];
        self.run(self.workspace.cargo("rustc"), members, build.flags(), &last, progress)
    }

    /// Compiles each problem's stress file, as `cargo test` does.
    pub(crate) fn stress_files(&self, files: &[Binary], progress: Progress) -> Result<Vec<Built>> {
        let mut built = Vec::new();
        for files in files.chunk_by(|a, b| a.0.home == b.0.home) {
            let mut cargo = self.workspace.cargo("build");
            for (problem, _) in files {
                // Debug symbols would be two thirds of what a stress file adds to the target folder.
                for setting in ["debug=false", "incremental=false", "strip=true"] {
                    cargo.arg(format!("--config=profile.dev.package.'{}'.{setting}", problem.name));
                }
            }
            // With the tool's package in the build, judge-core gets the features that it has in the
            // tool, and is not compiled again.
            if self.workspace.has_member("judge-lite") && files[0].0.home == Home::Member {
                cargo.arg("--package=judge-lite");
            }
            let log = self.run(cargo, files, DEV, &[], progress)?;
            built.extend(files.iter().map(|&file| log.executable(file, self.workspace)));
        }
        Ok(built)
    }

    /// Runs a `cargo build` or `cargo rustc` for these targets. `profile` are the flags that choose the
    /// profile and the platform, and `last` go at the end. It fails if what Cargo made cannot be
    /// shown to come from the present sources.
    pub fn run(
        &self,
        mut cargo: Command,
        targets: &[Binary],
        profile: &[&str],
        last: &[String],
        progress: Progress,
    ) -> Result<Log> {
        // Cargo would refuse the whole build because of one missing file.
        let present: Vec<_> =
            targets.iter().filter(|&&own| missing_source(own).is_none()).collect();
        if present.is_empty() {
            return Ok(Log::default());
        }
        for (problem, target) in present {
            let kind = if target.is_bin() { "--bin" } else { "--test" };
            cargo.args(["--package", &problem.name, kind, &target.name]);
        }
        let (problem, _) = targets[0];
        let root = if let Home::Source(root) = &problem.home { root } else { &self.workspace.root };
        cargo.args(problem.cargo_flags());
        cargo.args(["--message-format=json", "--keep-going"]).args(profile).args(last);
        // The stamps read Cargo's lists of sources, so they must know where those paths start.
        cargo.env("CARGO_BUILD_DEP_INFO_BASEDIR", root);
        let _lock = self.workspace.lock(&format!("build{}", profile[0]), self.cancel)?;
        let mut stamps = Stamps::open(self.workspace, root)?;
        let trusted =
            if profile == DEV && *root == self.workspace.root { TOOL_CRATES } else { &[] };
        let mut stale_name = String::new();
        for _ in 0..MOST_ATTEMPTS {
            stamps.start_build();
            let mut log = Log::of(&mut cargo, self.cancel, progress)?;
            // Cargo builds a package's binaries with its tests, but we do not run those.
            log.artifacts.retain(|artifact| {
                artifact.executable.is_none()
                    || targets.iter().any(|(_, target)| artifact.target == **target)
            });
            let stale = stamps.stale(&log.artifacts, trusted)?;
            let Some(first) = stale.first() else {
                log.artifacts.iter_mut().try_for_each(|artifact| self.copy(artifact))?;
                return Ok(log);
            };
            stale_name.clone_from(&first.target.name);
            self.remove(&stale, profile, &problem.cargo_flags())?;
        }
        bail!("cannot tell that {stale_name} is built from its sources as they are now; do they change during the build?")
    }

    /// Makes Cargo build these artifacts again.
    fn remove(&self, stale: &[&Artifact], profile: &[&str], home: &[String]) -> Result<()> {
        // Cargo only shows a link to a program, and would make the link again from the old file.
        let (programs, libraries): (Vec<&Artifact>, Vec<_>) =
            stale.iter().partition(|own| own.target.is_bin() || own.target.is_custom_build());
        libraries.iter().flat_map(|own| &own.filenames).try_for_each(fs::remove_file)?;
        if !programs.is_empty() {
            let platform = programs.iter().find_map(|own| self.platform(own));
            let mut clean = self.workspace.cargo("clean");
            clean.args(profile).args(home).args(platform.map(|name| format!("--target={name}")));
            clean.args(programs.iter().map(|own| format!("--package={}", own.package_id)));
            tool::stdout(&mut clean, self.cancel)?;
        }
        Ok(())
    }

    /// The `PLATFORM` of a binary in `target/PLATFORM/PROFILE/`. `cargo clean` ignores `build.target`.
    fn platform<'b>(&self, artifact: &'b Artifact) -> Option<&'b str> {
        let folder = artifact.executable.as_ref()?.parent()?.parent()?;
        folder.file_name().filter(|_| folder.as_std_path() != self.workspace.target)
    }

    /// Copies an artifact's executable, and points the artifact at the copy.
    fn copy(&self, artifact: &mut Artifact) -> Result<()> {
        let Some(original) = &mut artifact.executable else { return Ok(()) };
        let folder = tempfile::tempdir_in(self.scratch.path())?.keep();
        let copy = folder.join(original.file_name().unwrap_or_default());
        copy_executable(original.as_ref(), &copy)
            .with_context(|| format!("cannot copy {original}"))?;
        *original = copy.try_into()?;
        Ok(())
    }
}

/// Copies a program, and waits until the copy can be run. A child that another thread starts meanwhile
/// holds the file open for writing until its `exec`, and Linux refuses to run such a file. That child
/// shares the lock too, so the second lock waits for it.
fn copy_executable(original: &Path, copy: &Path) -> io::Result<()> {
    let mut writer = File::create(copy)?;
    io::copy(&mut File::open(original)?, &mut writer)?;
    writer.set_permissions(original.metadata()?.permissions())?;
    // Cargo also goes on where the file system has no locks.
    if cfg!(unix) && writer.lock().is_ok() {
        drop(writer);
        File::open(copy)?.lock_shared()?;
    }
    Ok(())
}

/// Whether Cargo builds `other`, of the same package, in order to build `target`. A test needs all binaries.
fn needs(target: &Target, other: &Target) -> bool {
    let is_optional = other.is_test() || other.is_example() || other.is_bench();
    other == target || if other.is_bin() { target.is_test() } else { !is_optional }
}

/// A file that the binary needs and that the manifest names, but that is not there.
fn missing_source<'a>((problem, target): Binary<'a>) -> Option<&'a Path> {
    let needed = problem.package.targets.iter().filter(|other| needs(target, other));
    needed.map(|other| other.src_path.as_std_path()).find(|path| !path.is_file())
}

/// Splits binaries into groups of indices that one run of Cargo may build together.
fn groups(binaries: &[Binary]) -> Vec<Vec<usize>> {
    let mut groups: Vec<Vec<usize>> = Vec::new();
    for (at, &binary) in binaries.iter().enumerate() {
        let fits = |group: &&mut Vec<usize>| {
            group.len() < LARGEST_GROUP
                && are_built_alike(binary.0, binaries[group[0]].0)
                && !group.iter().any(|&other| names_collide(binary, binaries[other]))
        };
        match groups.iter_mut().find(fits) {
            Some(group) => group.push(at),
            None => groups.push(vec![at]),
        }
    }
    groups
}

/// Cargo merges the features of all that it builds, so a group must have the same ones.
fn are_built_alike(a: &Problem, b: &Problem) -> bool {
    a.home == b.home
        && a.home != Home::Attempts
        && a.package.dependencies == b.package.dependencies
        && a.package.features == b.package.features
}

/// Cargo builds a binary in each package that has one of that name, and gives them all the same file.
fn names_collide(a: Binary, b: Binary) -> bool {
    let has = |problem: &Problem, name: &str| problem.binaries().any(|own| own.name == name);
    a.0.name != b.0.name && (has(a.0, &b.1.name) || has(b.0, &a.1.name))
}

#[cfg(test)]
mod tests {
    #[test]
    #[cfg(target_os = "linux")]
    fn a_copy_can_be_run_while_other_threads_start_programs() {
        let folder = tempfile::tempdir().unwrap();
        let copy_and_run = |index: usize| {
            let copy = folder.path().join(index.to_string());
            super::copy_executable("/bin/sh".as_ref(), &copy).unwrap();
            let status = std::process::Command::new(&copy).args(["-c", ":"]).status();
            std::fs::remove_file(copy).unwrap();
            status.map(drop).map_err(|error| error.kind())
        };
        let failure = crate::parallel::in_order(8, 400, copy_and_run, |_, started| {
            started.map_or_else(std::ops::ControlFlow::Break, std::ops::ControlFlow::Continue)
        });
        assert_eq!(failure, None);
    }
}
