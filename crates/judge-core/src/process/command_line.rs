//! A command line to run.

use std::fmt;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result};
use serde::{Deserialize, Serialize};

use super::shell;

/// A program with its arguments.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct CommandLine {
    words: Vec<String>,
    folder: Option<PathBuf>,
    variables: Vec<(String, String)>,
}

impl CommandLine {
    /// An executable, run in the current folder.
    pub fn new(path: impl AsRef<Path>) -> Self {
        Self { words: Vec::new(), folder: None, variables: Vec::new() }.arg(path)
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
        let mut words = if folder.join(command).is_file() {
            vec![text(&folder.join(command))]
        } else {
            let words = shlex::split(command)
                .with_context(|| format!("a quote is left open in `{command}`"))?;
            let assigns = words.first().context("the command is empty")?.contains('=');
            if assigns || command.contains(['|', '&', ';', '<', '>', '$', '`', '*', '~', '(', '\n'])
            {
                ["sh", "-c", &script(command)?, "sh"].map(String::from).into()
            } else {
                words
            }
        };
        if words[0].contains('/') {
            words[0] = text(&folder.join(&words[0]));
        }
        Ok(Self { words, folder: Some(folder.into()), variables: Vec::new() })
    }

    /// The same command with one more argument.
    pub fn arg(mut self, argument: impl AsRef<Path>) -> Self {
        self.words.push(text(argument.as_ref()));
        self
    }

    /// The same command, run in another folder.
    pub(crate) fn in_folder(self, folder: &Path) -> Self {
        Self { folder: Some(folder.into()), ..self }
    }

    /// As [`in_folder`](Self::in_folder), where each argument that named a file still names it. The
    /// `own` files are those of the new folder.
    pub(crate) fn moved_to(&self, folder: &Path, own: &[&Path]) -> Self {
        let mut moved = self.clone().in_folder(folder);
        for word in moved
            .words
            .iter_mut()
            .skip(1)
            .filter(|word| !word.is_empty() && !own.contains(&Path::new(word)))
        {
            if let Some(path) =
                self.folder.as_ref().map(|old| old.join(&word)).filter(|path| path.exists())
            {
                *word = text(&path);
            }
        }
        moved
    }

    /// The same command with one more variable in its environment.
    pub(crate) fn env(mut self, name: &str, value: &str) -> Self {
        self.variables.push((name.into(), value.into()));
        self
    }

    pub(super) fn command(&self) -> Command {
        let mut command = Command::new(&self.words[0]);
        command.args(&self.words[1..]).envs(self.variables.iter().cloned());
        if let Some(folder) = &self.folder {
            command.current_dir(folder);
        }
        command
    }
}

impl fmt::Display for CommandLine {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        self.words[0].fmt(formatter)
    }
}

/// Cargo works only with paths in UTF-8, so ours are too.
fn text(path: &Path) -> String {
    path.to_string_lossy().into()
}
