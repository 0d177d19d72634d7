//! Compiling problems with Cargo.

use std::io::{self, BufRead, BufReader, Write};
use std::path::PathBuf;
use std::process::{Command, Stdio};
use std::thread;

use anyhow::{ensure, Context, Result};
use cargo_metadata::diagnostic::DiagnosticLevel;
use cargo_metadata::{Artifact, CompilerMessage, Message};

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

impl Workspace {
    /// Compiles the problems in one go. One that fails does not stop the others.
    pub fn build(&self, problems: &[&Problem], build: Build) -> Result<Vec<Built>> {
        let flags: &[_] = match build {
            Build::Release => &["--release"],
            // Defined here, so that it works in any workspace.
            Build::Checked => &[
                "--profile=checked",
                "--config=profile.checked.inherits='release'",
                "--config=profile.checked.overflow-checks=true",
                "--config=profile.checked.debug-assertions=true",
            ],
        };
        self.build_targets(problems, flags, |problem| &problem.binary)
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
        Ok(Log::of(cargo)?.built(problem, &problem.binary, &self.problems))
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
        let mut cargo = self.cargo("build");
        cargo.args([JSON, "--keep-going"]).args(flags);
        cargo.args(problems.iter().flat_map(|problem| ["--package", &problem.name]));
        let log = Log::of(cargo)?;
        Ok(problems
            .iter()
            .map(|problem| log.built(problem, target(problem), &self.problems))
            .collect())
    }
}

/// What one run of Cargo made and said.
#[derive(Default)]
struct Log {
    artifacts: Vec<Artifact>,
    errors: Vec<CompilerMessage>,
}

impl Log {
    fn of(mut cargo: Command) -> Result<Self> {
        cargo.stdin(Stdio::null()).stdout(Stdio::piped()).stderr(Stdio::piped());
        let mut child = cargo.spawn().context("cannot run cargo")?;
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
