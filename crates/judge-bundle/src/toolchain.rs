//! Which compiler runs.

use std::env;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{ensure, Context, Result};
use judge_core::Workspace;

/// A Rust compiler.
pub struct Toolchain {
    rustc: PathBuf,
    root: PathBuf,
    /// Such as `1.89.0`.
    pub version: String,
}

impl Toolchain {
    /// The `given` compiler, or else the `wanted` version if rustup has it, or else the workspace's.
    pub fn choose(
        workspace: &Workspace,
        given: Option<&Path>,
        wanted: Option<&str>,
    ) -> Result<Self> {
        let rustc = match given {
            Some(path) if path.components().count() > 1 => std::path::absolute(path)?,
            Some(name) => name.into(),
            None => wanted
                .and_then(installed)
                .or(env::var_os("RUSTC").map(PathBuf::from))
                .unwrap_or("rustc".into()),
        };
        let mut toolchain = Self { rustc, root: workspace.root.clone(), version: String::new() };
        let said = stdout(toolchain.rustc().arg("--version"))?;
        let version = said.strip_prefix("rustc ").and_then(|rest| rest.split_whitespace().next());
        toolchain.version =
            version.with_context(|| format!("{} is not rustc", toolchain.rustc.display()))?.into();
        Ok(toolchain)
    }

    /// Whether this is the version that a profile names, such as `1.89`.
    pub fn is(&self, wanted: &str) -> bool {
        format!("{}.", self.version).starts_with(&format!("{wanted}."))
    }

    pub(crate) fn rustc(&self) -> Command {
        let mut rustc = Command::new(&self.rustc);
        rustc.current_dir(&self.root);
        rustc
    }

    /// Cargo, compiling with this compiler.
    pub(crate) fn cargo(&self, workspace: &Workspace, subcommand: &str) -> Command {
        let mut cargo = workspace.cargo(subcommand);
        cargo.env("RUSTC", &self.rustc);
        cargo
    }
}

/// Asks only about what is installed, since naming another toolchain makes rustup download it.
fn installed(wanted: &str) -> Option<PathBuf> {
    let list = stdout(Command::new("rustup").args(["toolchain", "list"])).ok()?;
    let is_wanted =
        |name: &&str| name.strip_prefix(wanted).is_some_and(|rest| rest.starts_with(['.', '-']));
    let name = list.split_whitespace().find(is_wanted)?;
    stdout(Command::new("rustup").args(["which", "rustc", "--toolchain", name]))
        .ok()
        .map(|path| path.trim().into())
}

/// What a command prints, if it succeeds.
pub(crate) fn stdout(command: &mut Command) -> Result<String> {
    let name = command.get_program().display().to_string();
    let output = command.output().with_context(|| format!("cannot run `{name}`"))?;
    ensure!(
        output.status.success(),
        "`{name}` failed\n{}",
        String::from_utf8_lossy(&output.stderr).trim_end()
    );
    Ok(String::from_utf8(output.stdout)?)
}
