//! Choosing which rustc to run.

use std::env;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result};
use judge_core::cancel::Cancel;
use judge_core::process::tool::stdout;
use judge_core::workspace::Workspace;

#[derive(Clone)]
pub struct Toolchain {
    rustc: PathBuf,
    root: PathBuf,
    pub(crate) cancel: Cancel,
    /// Such as `1.89.0`.
    pub version: String,
}

impl Toolchain {
    /// Takes the `given` compiler, else the `wanted` version if rustup has it, else the default one.
    pub fn choose(
        workspace: &Workspace,
        given: Option<&Path>,
        wanted: Option<&str>,
        cancel: &Cancel,
    ) -> Result<Self> {
        let rustc = match given {
            Some(path) if path.components().count() > 1 => std::path::absolute(path)?,
            Some(name) => name.into(),
            None => wanted
                .and_then(|wanted| installed(wanted, cancel))
                .or(env::var_os("RUSTC").map(PathBuf::from))
                .unwrap_or("rustc".into()),
        };
        let mut toolchain = Self {
            rustc,
            root: workspace.root.clone(),
            cancel: cancel.clone(),
            version: String::new(),
        };
        let output = stdout(toolchain.rustc().arg("--version"), cancel)?;
        let version = output.strip_prefix("rustc ").and_then(|rest| rest.split_whitespace().next());
        toolchain.version =
            version.with_context(|| format!("{} is not rustc", toolchain.rustc.display()))?.into();
        Ok(toolchain)
    }

    /// Whether it may accept code that the version of a profile does not.
    pub fn is_newer_than(&self, wanted: &str) -> bool {
        let release = |version: &str| {
            version.split('.').take(2).map(|number| number.parse::<u32>().ok()).collect::<Vec<_>>()
        };
        release(&self.version) > release(wanted)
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

/// The path of this version of rustc, if rustup has it. The list is read first, because rustup
/// downloads any missing toolchain that it is asked about.
fn installed(wanted: &str, cancel: &Cancel) -> Option<PathBuf> {
    let list = stdout(Command::new("rustup").args(["toolchain", "list"]), cancel).ok()?;
    let is_wanted =
        |name: &&str| name.strip_prefix(wanted).is_some_and(|rest| rest.starts_with(['.', '-']));
    let name = list.split_whitespace().find(is_wanted)?;
    stdout(Command::new("rustup").args(["which", "rustc", "--toolchain", name]), cancel)
        .ok()
        .map(|path| path.trim().into())
}
