//! Compiling problems with Cargo.

use std::io::{self, BufRead, BufReader, Write};
use std::path::{self, Path, PathBuf};
use std::process::{Child, Command, Stdio};
use std::{env, fs, thread};

use anyhow::{ensure, Context, Result};
use cargo_metadata::diagnostic::DiagnosticLevel;
use cargo_metadata::{Artifact, CompilerMessage, Message};

use crate::workspace::cargo;
use crate::{Problem, Workspace};

const JSON: &str = "--message-format=json";

/// How a solution is compiled.
#[derive(Clone, Copy, Debug)]
pub enum Build {
    /// As a judge would.
    Release,
    /// Optimised, with overflow checks and debug assertions.
    Checked,
}

/// An executable, or what the compiler said instead.
pub type Built = Result<PathBuf, String>;

impl Build {
    fn flags(self) -> &'static [&'static str] {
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

/// A build that runs while the workspace is being read, since Cargo goes through every manifest for
/// each of the two.
pub struct HeadStart {
    root: PathBuf,
    names: Vec<String>,
    build: Build,
    /// What it says waits in its pipes until the build is known to be wanted.
    cargo: Child,
}

impl HeadStart {
    /// Starts one if these look like the names of problems in the workspace that `folder` is in.
    pub fn new(folder: &Path, names: &[String], build: Build) -> Option<Self> {
        let folder = folder.canonicalize().ok().filter(|_| !names.is_empty())?;
        let has = |root: &Path, name: &String| {
            let manifest =
                fs::read_to_string(root.join("crates/problems").join(name).join("Cargo.toml"));
            manifest.is_ok_and(|text| text.contains(&format!("name = \"{name}\"")))
        };
        let root = folder.ancestors().find(|root| names.iter().all(|name| has(root, name)))?;
        let mut cargo = cargo(root, "build");
        // A relative one starts from where the user is.
        if let Some(target) = env::var_os("CARGO_TARGET_DIR") {
            cargo.env("CARGO_TARGET_DIR", path::absolute(target).ok()?);
        }
        let cargo = start(for_packages(cargo, names, build.flags())).ok()?;
        Some(Self { root: root.into(), names: names.into(), build, cargo })
    }

    /// What [`Workspace::build`] gives. It builds anew if the names turned out to mean something else.
    pub fn finish(self, workspace: &Workspace, problems: &[&Problem]) -> Result<Vec<Built>> {
        let names = problems.iter().map(|problem| &problem.name);
        if self.root != workspace.root || !names.eq(&self.names) {
            let _ = self.cargo.wait_with_output();
            return workspace.build(problems, self.build);
        }
        Ok(Log::of(self.cargo)?.all_built(workspace, problems, |problem| &problem.binary))
    }
}

fn start(mut cargo: Command) -> Result<Child> {
    cargo.stdin(Stdio::null()).stdout(Stdio::piped()).stderr(Stdio::piped());
    cargo.spawn().context("cannot run cargo")
}

fn for_packages(mut cargo: Command, names: &[String], flags: &[&str]) -> Command {
    cargo.args([JSON, "--keep-going"]).args(flags);
    cargo.args(names.iter().flat_map(|name| ["--package", name]));
    cargo
}

impl Workspace {
    /// Compiles the problems in one go. One that fails does not stop the others.
    pub fn build(&self, problems: &[&Problem], build: Build) -> Result<Vec<Built>> {
        self.build_targets(problems, build.flags(), |problem| &problem.binary)
    }

    /// Compiles each problem's `tests/stress.rs`, as `cargo test` does.
    pub fn build_stress_files(&self, problems: &[&Problem]) -> Result<Vec<Built>> {
        self.build_targets(problems, &["--test=stress"], |_| "stress")
    }

    /// Runs a `cargo rustc` for a problem's binary, with `flags` for the compiler.
    pub fn build_with(
        &self,
        problem: &Problem,
        mut cargo: Command,
        flags: &[String],
    ) -> Result<Built> {
        cargo.args([JSON, "--"]).args(flags);
        Ok(Log::of(start(cargo)?)?.built(problem, &problem.binary, &self.problems))
    }

    fn build_targets(
        &self,
        problems: &[&Problem],
        flags: &[&str],
        target: fn(&Problem) -> &str,
    ) -> Result<Vec<Built>> {
        if problems.is_empty() {
            return Ok(Vec::new());
        }
        let names: Vec<_> = problems.iter().map(|problem| problem.name.clone()).collect();
        let log = Log::of(start(for_packages(self.cargo("build"), &names, flags))?)?;
        Ok(log.all_built(self, problems, target))
    }
}

/// What one run of Cargo made and said.
#[derive(Default)]
struct Log {
    artifacts: Vec<Artifact>,
    errors: Vec<CompilerMessage>,
}

impl Log {
    fn of(mut child: Child) -> Result<Self> {
        let progress = BufReader::new(child.stderr.take().expect("stderr is piped"));
        let relay = thread::spawn(|| {
            for line in
                progress.lines().map_while(Result::ok).filter(|line| !line.contains("Finished"))
            {
                let _ = writeln!(io::stderr(), "{line}");
            }
        });
        let (mut log, mut finished) = (Self::default(), false);
        for message in
            Message::parse_stream(BufReader::new(child.stdout.take().expect("stdout is piped")))
        {
            match message? {
                Message::CompilerArtifact(artifact) if artifact.executable.is_some() => {
                    log.artifacts.push(artifact)
                }
                Message::CompilerMessage(said) if said.message.level == DiagnosticLevel::Error => {
                    log.errors.push(said)
                }
                Message::BuildFinished(_) => finished = true,
                _ => {}
            }
        }
        child.wait()?;
        let _ = relay.join();
        ensure!(finished, "cargo could not start the build; its message is above");
        Ok(log)
    }

    fn all_built(
        &self,
        workspace: &Workspace,
        problems: &[&Problem],
        target: fn(&Problem) -> &str,
    ) -> Vec<Built> {
        problems
            .iter()
            .map(|problem| self.built(problem, target(problem), &workspace.problems))
            .collect()
    }

    fn built(&self, problem: &Problem, target: &str, all: &[Problem]) -> Built {
        let manifest = problem.folder.join("Cargo.toml");
        let made = self
            .artifacts
            .iter()
            .find(|made| made.manifest_path == manifest && made.target.name == target);
        if let Some(executable) = made.and_then(|made| made.executable.clone()) {
            return Ok(executable.into());
        }
        // Its own errors, and those of libraries, but not those of other problems.
        let owner = |error: &CompilerMessage| {
            all.iter().find(|other| error.target.src_path.starts_with(&other.folder))
        };
        let errors = self
            .errors
            .iter()
            .filter(|error| owner(error).is_none_or(|owner| owner.name == problem.name));
        let text: String = errors.filter_map(|error| error.message.rendered.as_deref()).collect();
        Err(if text.is_empty() {
            "cargo did not build it; its message is above".into()
        } else {
            text
        })
    }
}
