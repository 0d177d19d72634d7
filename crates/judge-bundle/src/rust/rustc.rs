//! Checking code with the workspace's rustc, against the libraries that Cargo has built.

use std::path::Path;
use std::process::Command;

use anyhow::{ensure, Result};
use cargo_metadata::diagnostic::{Diagnostic, DiagnosticLevel, DiagnosticSpan};
use judge_core::process::tool;

use crate::graph::Crate;
use crate::Toolchain;

#[derive(Clone)]
pub(crate) struct Rustc<'a> {
    pub(crate) toolchain: Toolchain,
    pub(crate) crates: &'a [Crate],
    /// A folder for the compiler's files.
    pub(crate) folder: &'a Path,
}

impl Rustc<'_> {
    /// A command that checks a file without building it. `externs` maps the crate names in the
    /// file to crate indices.
    pub(crate) fn check(
        &self,
        file: &Path,
        edition: &str,
        externs: impl IntoIterator<Item = (String, usize)>,
    ) -> Command {
        let mut rustc = self.toolchain.rustc();
        rustc.arg(file).arg("--out-dir").arg(self.folder);
        rustc.args([
            "--emit=metadata",
            "--error-format=json",
            "--cap-lints=warn",
            "--edition",
            edition,
        ]);
        let mut folders: Vec<_> =
            self.crates.iter().filter_map(|unit| unit.artifact.parent()).collect();
        folders.sort();
        folders.dedup();
        rustc.args(folders.iter().map(|folder| format!("-Ldependency={}", folder.display())));
        rustc.args(externs.into_iter().map(|(name, index)| {
            format!("--extern={name}={}", self.crates[index].artifact.display())
        }));
        rustc
    }

    /// Like [`check`](Self::check), with the dependencies, features and `cfg`s of `unit`.
    pub(crate) fn check_as(&self, unit: &Crate, file: &Path) -> Command {
        let mut rustc = self.check(file, unit.edition(), unit.dependencies.clone());
        rustc.args([
            "-O",
            "--crate-name",
            &unit.name(),
            "--crate-type",
            if unit.target.is_bin() { "bin" } else { "lib" },
        ]);
        rustc.args(unit.features.iter().map(|feature| format!("--cfg=feature=\"{feature}\"")));
        rustc.args(unit.script_cfgs().iter().map(|cfg| format!("--cfg={cfg}")));
        if let Some(script) = &unit.script {
            rustc.envs(script.env.clone()).env("OUT_DIR", &script.out_dir);
        }
        rustc
            .env("CARGO_MANIFEST_DIR", unit.package.manifest_path.with_file_name(""))
            .env("CARGO_PKG_NAME", &*unit.package.name)
            .env("CARGO_PKG_VERSION", unit.package.version.to_string());
        rustc
    }

    /// Runs a check and returns its diagnostics, errors included.
    pub(crate) fn run(&self, command: &mut Command) -> Result<Vec<Diagnostic>> {
        let output = tool::output(command, &self.toolchain.cancel)?;
        let stderr = String::from_utf8_lossy(&output.stderr);
        let diagnostics = parse(&stderr);
        let has_error = first_error(&diagnostics).is_some();
        ensure!(
            output.status.success() || has_error,
            "the compiler could not run\n{}",
            stderr.trim_end()
        );
        Ok(diagnostics)
    }
}

pub(crate) fn primary_span(diagnostic: &Diagnostic) -> Option<&DiagnosticSpan> {
    diagnostic.spans.iter().find(|span| span.is_primary)
}

pub(crate) fn parse(stderr: &str) -> Vec<Diagnostic> {
    stderr.lines().filter_map(|line| serde_json::from_str(line).ok()).collect()
}

pub(crate) fn first_error(diagnostics: &[Diagnostic]) -> Option<&Diagnostic> {
    diagnostics.iter().find(|diagnostic| is_error(diagnostic))
}

/// Whether it is an error in the code, and not a summary such as "aborting due to 2 errors".
pub(crate) fn is_error(diagnostic: &Diagnostic) -> bool {
    diagnostic.level == DiagnosticLevel::Error && !diagnostic.spans.is_empty()
}

/// An error's number or a lint's name.
pub(crate) fn code(diagnostic: &Diagnostic) -> &str {
    diagnostic.code.as_ref().map_or("", |code| &code.code)
}

/// An error as the compiler prints it, with long lines cut. A minified line can be very long.
pub(crate) fn rendered(error: &Diagnostic) -> String {
    let lines = error.rendered.as_deref().unwrap_or(&error.message).lines();
    lines.flat_map(|line| line.chars().take(200).chain(['\n'])).collect()
}
