//! What one run of Cargo made and said.

use std::process::Command;

use anyhow::{ensure, Result};
use cargo_metadata::diagnostic::DiagnosticLevel;
use cargo_metadata::{Artifact, BuildScript, CompilerMessage, Message};

use super::{freshness, missing_source, needs, Binary, Built, Compiled, Progress};
use crate::cancel::Cancel;
use crate::paths::with_slashes;
use crate::process::{tool, Stream};
use crate::unwritten::is_unwritten;
use crate::workspace::Workspace;

/// At most this many of a binary's warnings are kept.
const MOST_WARNINGS: usize = 3;

/// The artifacts and the errors of one run of Cargo.
#[derive(Default)]
pub struct Log {
    /// All that was built, or was fresh.
    pub artifacts: Vec<Artifact>,
    /// What each build script printed.
    pub scripts: Vec<BuildScript>,
    errors: Vec<CompilerMessage>,
    warnings: Vec<CompilerMessage>,
}

impl Log {
    pub(super) fn of(cargo: &mut Command, cancel: &Cancel, progress: Progress) -> Result<Self> {
        let (mut log, mut has_finished) = (Self::default(), false);
        tool::run(cargo, cancel, &mut |stream, line| match stream {
            Stream::Stderr => {
                let line = String::from_utf8_lossy(line);
                if !line.contains("Finished") {
                    progress(line.trim_end());
                }
            }
            Stream::Stdout => match serde_json::from_slice(line) {
                Ok(Message::CompilerArtifact(artifact)) => log.artifacts.push(artifact),
                Ok(Message::CompilerMessage(said)) => match said.message.level {
                    DiagnosticLevel::Error => log.errors.push(said),
                    DiagnosticLevel::Warning => log.warnings.push(said),
                    _ => {}
                },
                Ok(Message::BuildScriptExecuted(script)) => log.scripts.push(script),
                Ok(Message::BuildFinished(_)) => has_finished = true,
                _ => {}
            },
        })?;
        ensure!(has_finished, "cargo could not start the build; its message is above");
        Ok(log)
    }

    /// What came of one of the binaries.
    pub fn compiled(&self, binary @ (problem, target): Binary, workspace: &Workspace) -> Compiled {
        let executable = self.executable(binary, workspace);
        let Some(artifact) = self.artifact(binary) else {
            let spans = self.errors.iter().flat_map(|error| &error.message.spans);
            let sources = spans.map(|span| workspace.root.join(&span.file_name)).collect();
            return Compiled { executable, warnings: Vec::new(), sources };
        };
        let is_own = |said: &&CompilerMessage| {
            said.package_id == problem.package.id && needs(target, &said.target)
        };
        // Hide the warnings about unused arguments in a starter.
        let is_shown = |said: &&CompilerMessage| {
            !(said.message.code.as_ref().is_some_and(|lint| lint.code == "unused_variables")
                && is_unwritten(&target.src_path))
        };
        let warnings = self.warnings.iter().filter(is_own).filter(is_shown);
        Compiled {
            executable,
            warnings: warnings.filter_map(in_brief).take(MOST_WARNINGS).collect(),
            sources: freshness::sources(artifact, &workspace.root),
        }
    }

    /// A target's executable, or the errors that kept it from being built.
    pub fn executable(&self, binary @ (problem, target): Binary, workspace: &Workspace) -> Built {
        if let Some(path) = self.artifact(binary).and_then(|artifact| artifact.executable.clone()) {
            return Ok(path.into());
        }
        if let Some(path) = missing_source(binary) {
            let path = workspace.shown(path);
            return Err(format!(
                "{path} is missing; restore it, or remove its entry from the problem's Cargo.toml"
            ));
        }
        // Its own errors and those of libraries, but not those of other problems.
        let is_relevant = |error: &&CompilerMessage| {
            error.package_id == problem.package.id && needs(target, &error.target)
                || workspace.problems.iter().all(|other| other.package.id != error.package_id)
        };
        let errors = self.errors.iter().filter(is_relevant);
        let text: String = errors.filter_map(|error| error.message.rendered.as_deref()).collect();
        Err(if text.is_empty() {
            "cargo did not build it; its message is above".into()
        } else {
            text
        })
    }

    fn artifact(&self, (problem, target): Binary) -> Option<&Artifact> {
        let is_it = |artifact: &&Artifact| {
            artifact.package_id == problem.package.id && artifact.target == *target
        };
        self.artifacts.iter().find(is_it)
    }
}

/// A warning's place and its first line.
fn in_brief(said: &CompilerMessage) -> Option<String> {
    let mut span = said.message.spans.iter().find(|span| span.is_primary)?;
    // The user can only change the call of a library's macro.
    while let Some(expansion) = &span.expansion {
        span = &expansion.span;
    }
    let (file, message) = (with_slashes(&span.file_name), said.message.message.lines().next()?);
    Some(format!("{file}:{}:{}: {message}", span.line_start, span.column_start))
}
