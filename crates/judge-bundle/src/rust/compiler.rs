//! Compiling one file as a judge does: with bare rustc, or with Cargo where it offers crates.

use std::fs;
use std::path::Path;
use std::process::Command;

use anyhow::{ensure, Result};
use cargo_metadata::diagnostic::{Diagnostic, DiagnosticLevel};
use cargo_metadata::Message;
use judge_core::process::tool;
use judge_core::{Built, Profile, Workspace};

use crate::graph::Crate;
use crate::Toolchain;

pub(super) struct Compiler<'a> {
    workspace: &'a Workspace,
    profile: &'a Profile,
    folder: &'a Path,
    pub(super) edition: String,
    /// The manifest, if the judge uses Cargo.
    manifest: Option<String>,
}

impl<'a> Compiler<'a> {
    pub(super) fn new(
        workspace: &'a Workspace,
        profile: &'a Profile,
        crates: &[Crate],
        folder: &'a Path,
    ) -> Self {
        let edition = profile.edition(crates[0].target.edition.as_str()).to_owned();
        // Only what this build uses of the offer, so that nothing else has to be downloaded.
        let used = crates.iter().filter_map(|unit| {
            let offer = profile.crates.get(unit.package.name.as_str())?;
            let features: Vec<_> =
                offer.features.iter().filter(|&feature| unit.features.contains(feature)).collect();
            Some((
                unit.package.name.as_str(),
                format!("{{ version = \"={}\", features = {features:?} }}", offer.version),
            ))
        });
        let dependencies: String = used
            .collect::<std::collections::BTreeMap<_, _>>()
            .iter()
            .map(|(name, spec)| format!("{name} = {spec}\n"))
            .collect();
        let name = format!("{}-for-{}", crates[0].package.name, profile.name);
        let manifest = format!("[workspace]\n[package]\nname = \"{name}\"\nedition = \"{edition}\"\n[[bin]]\nname = \"{name}\"\npath = \"main.rs\"\n[dependencies]\n{dependencies}");
        Self {
            workspace,
            profile,
            folder,
            edition,
            manifest: (!profile.crates.is_empty()).then_some(manifest),
        }
    }

    /// What the compiler says of `text`, with no code made. The user's own dead code counts as live.
    pub(super) fn lint(&self, toolchain: &Toolchain, text: &str) -> Result<Vec<Diagnostic>> {
        Ok(self.compile(toolchain, text, true)?.0)
    }

    pub(super) fn build(&self, toolchain: &Toolchain, text: &str) -> Result<Built> {
        let (said, executable) = self.compile(toolchain, text, false)?;
        let errors = said.iter().filter(|said| said.level == DiagnosticLevel::Error).take(3);
        // A minified line can be long.
        let lines = errors.filter_map(|error| error.rendered.as_deref()).flat_map(str::lines);
        Ok(executable
            .ok_or_else(|| lines.flat_map(|line| line.chars().take(200).chain(['\n'])).collect()))
    }

    fn compile(
        &self,
        toolchain: &Toolchain,
        text: &str,
        only_lint: bool,
    ) -> Result<(Vec<Diagnostic>, Option<std::path::PathBuf>)> {
        fs::write(self.folder.join("main.rs"), text)?;
        let mut command = self.command(toolchain, only_lint)?;
        command.args(&self.profile.flags);
        if only_lint {
            command.args(["--cap-lints=warn", "-Aunused"]);
        }
        let output = tool::output(&mut command, &toolchain.cancel)?;
        let stderr = String::from_utf8_lossy(&output.stderr);
        let mut said: Vec<Diagnostic> =
            stderr.lines().filter_map(|line| serde_json::from_str(line).ok()).collect();
        let mut executable = self.folder.join("main");
        for message in Message::parse_stream(&output.stdout[..]) {
            match message? {
                Message::CompilerMessage(message) => said.push(message.message),
                Message::CompilerArtifact(made) => {
                    executable = made.executable.map_or(executable, Into::into)
                }
                _ => {}
            }
        }
        let has_errors = said.iter().any(|said| said.level == DiagnosticLevel::Error);
        ensure!(
            output.status.success() || has_errors,
            "the compiler could not run\n{}",
            stderr.trim_end()
        );
        Ok((said, output.status.success().then_some(executable)))
    }

    fn command(&self, toolchain: &Toolchain, only_lint: bool) -> Result<Command> {
        let Some(manifest) = &self.manifest else {
            let mut rustc = toolchain.rustc();
            rustc.arg(self.folder.join("main.rs")).arg("--out-dir").arg(self.folder);
            rustc
                .args(["--error-format=json", "--edition", &self.edition])
                .args(only_lint.then_some("--emit=metadata"));
            return Ok(rustc);
        };
        fs::write(self.folder.join("Cargo.toml"), manifest)?;
        // The workspace's versions are at hand already, so they need no network.
        if !self.folder.join("Cargo.lock").exists() {
            fs::copy(self.workspace.root.join("Cargo.lock"), self.folder.join("Cargo.lock"))?;
        }
        let mut cargo = toolchain.cargo(self.workspace, "rustc");
        cargo.arg("--manifest-path").arg(self.folder.join("Cargo.toml"));
        cargo.arg("--target-dir").arg(self.workspace.target.join("bundle/.cargo"));
        cargo.args([
            "--message-format=json",
            if only_lint { "--profile=check" } else { "--release" },
            "--",
        ]);
        Ok(cargo)
    }
}
