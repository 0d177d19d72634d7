//! A command line to run.

use std::ffi::OsString;
use std::fmt;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result};
use serde::{Deserialize, Serialize};

use super::shell;

/// A program with its arguments.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct CommandLine {
    words: Vec<OsString>,
    folder: Option<PathBuf>,
}

impl CommandLine {
    /// An executable, run in the current folder.
    pub fn new(path: impl Into<OsString>) -> Self {
        Self { words: vec![path.into()], folder: None }
    }

    /// A command as a user types it, run in `folder`. A file's path needs no quotes. The shell is
    /// only started for its own syntax, since it would hide a missing program and a signal.
    pub fn parse(command: &str, folder: &Path) -> Result<Self> {
        Self::parse_with(command, folder, |script| Ok(script.into()))
    }

    /// As [`parse`](Self::parse), for a command that takes arguments and whose exit code counts.
    pub(crate) fn parse_callable(command: &str, folder: &Path) -> Result<Self> {
        Self::parse_with(command, folder, shell::callable)
    }

    fn parse_with(
        command: &str,
        folder: &Path,
        script: fn(&str) -> Result<String>,
    ) -> Result<Self> {
        let command = command.trim();
        let mut words: Vec<OsString> = if folder.join(command).is_file() {
            vec![folder.join(command).into()]
        } else {
            let words = shlex::split(command)
                .with_context(|| format!("a quote is left open in `{command}`"))?;
            let assigns = words.first().context("the command is empty")?.contains('=');
            if assigns || command.contains(['|', '&', ';', '<', '>', '$', '`', '*', '~', '(', '\n'])
            {
                ["sh", "-c", &script(command)?, "sh"].map(OsString::from).into()
            } else {
                words.into_iter().map(OsString::from).collect()
            }
        };
        if words[0].as_encoded_bytes().contains(&b'/') {
            words[0] = folder.join(&words[0]).into();
        }
        Ok(Self { words, folder: Some(folder.into()) })
    }

    /// The same command with one more argument.
    pub fn arg(mut self, argument: impl Into<OsString>) -> Self {
        self.words.push(argument.into());
        self
    }

    pub(super) fn command(&self) -> Command {
        let mut command = Command::new(&self.words[0]);
        command.args(&self.words[1..]);
        if let Some(folder) = &self.folder {
            command.current_dir(folder);
        }
        command
    }
}

impl fmt::Display for CommandLine {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        self.words[0].display().fmt(formatter)
    }
}
