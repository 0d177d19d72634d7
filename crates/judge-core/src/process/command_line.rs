//! A command line to run.

use std::path::{self, Path, PathBuf};
use std::process::Command;
use std::{env, fmt};

use anyhow::Result;
use serde::{Deserialize, Serialize};

use super::{syntax, HIDDEN_VARIABLES};
use crate::paths::has_extension;

/// The extensions of scripts and source files.
const SOURCES: [&str; 18] = [
    "bat", "c", "cc", "cmd", "cpp", "go", "jar", "java", "js", "kt", "lua", "php", "pl", "ps1",
    "py", "rb", "rs", "sh",
];

/// What a program's name may leave out, in the order in which it is tried.
const SUFFIXES: &[&str] = if cfg!(windows) { &[".exe", ".bat", ".cmd", ""] } else { &[""] };

/// A program with its arguments.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct CommandLine {
    pub(super) words: Vec<String>,
    /// The words after a `$@`. Added arguments come before them.
    last_words: Vec<String>,
    folder: Option<PathBuf>,
    variables: Vec<(String, String)>,
    /// Whether the executable is a copy that only the tool uses.
    pub is_ours: bool,
    /// The copy of a user's file that it was built from, and the name of that file.
    copy: Option<(PathBuf, String)>,
}

impl CommandLine {
    /// An executable, run in the current folder.
    pub fn new(path: impl AsRef<Path>) -> Self {
        Self::default().arg(path)
    }

    /// An executable that the tool has built and has a copy of, which it may change.
    pub fn built(path: impl AsRef<Path>) -> Self {
        Self { is_ours: true, ..Self::new(path) }
    }

    /// A command as a user types it, run in `folder`. A file's path needs no quotes, and no `.exe`.
    pub fn parse(command: &str, folder: &Path) -> Result<Self> {
        Self::parse_with(command, folder, false)
    }

    /// As [`parse`](Self::parse), for a command that takes arguments and whose exit code counts.
    pub(crate) fn parse_callable(command: &str, folder: &Path) -> Result<Self> {
        Self::parse_with(command, folder, true)
    }

    fn parse_with(command: &str, folder: &Path, is_callable: bool) -> Result<Self> {
        let file = |name: &str| find(folder, name, SUFFIXES);
        let command = command.trim();
        let whole = file(command);
        let mut words = match whole {
            Some(_) => vec![command.into()],
            None => syntax::split(command, is_callable)?,
        };
        let is_path = words[0].contains(path::is_separator);
        let mut program = whole;
        if is_path || cfg!(windows) {
            // Windows also looks for a bare name in the current folder.
            program = program.or_else(|| file(&words[0]));
        }
        if cfg!(windows) && !is_path {
            // On PATH, Windows itself would find only an .exe, and no batch file such as npx.cmd.
            let folders = env::var_os("PATH").unwrap_or_default();
            let on_path = || {
                env::split_paths(&folders)
                    .find_map(|folder| find(&folder, &words[0], &SUFFIXES[..SUFFIXES.len() - 1]))
            };
            program = program.or_else(on_path);
        }
        if let Some(program) = program.or(is_path.then(|| folder.join(&words[0]))) {
            words[0] = text(&path::absolute(program)?);
        }
        let place = words.iter().position(|word| is_callable && word == "$@").filter(|&at| at > 0);
        let last_words = place.map_or(Vec::new(), |at| words.drain(at..).skip(1).collect());
        Ok(Self { words, last_words, folder: Some(folder.into()), ..Self::default() })
    }

    pub fn arg(mut self, argument: impl AsRef<Path>) -> Self {
        self.words.push(text(argument.as_ref()));
        self
    }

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

    pub fn env(mut self, name: &str, value: &str) -> Self {
        self.variables.push((name.into(), value.into()));
        self
    }

    /// The same command with a text in place of a placeholder. The text never becomes several words.
    pub(crate) fn replace(mut self, placeholder: &str, text: &str) -> Self {
        self.words.iter_mut().for_each(|word| *word = word.replace(placeholder, text));
        self
    }

    /// The same command, for a program that is built from a `copy` of the user's file.
    pub(crate) fn with_copy(self, copy: PathBuf, users: &str) -> Self {
        Self { copy: Some((copy, users.into())), ..self }
    }

    pub(crate) fn has_copy(&self) -> bool {
        self.copy.is_some()
    }

    /// An error message in which the user's own file stands in place of its copy.
    pub(crate) fn with_users_path(&self, message: &str) -> String {
        let Some((copy, users)) = &self.copy else { return message.into() };
        let name = copy.file_name().unwrap_or_default().to_string_lossy();
        message.replace(&text(copy), &name).replace(&*name, users)
    }

    /// The command as std starts it, under no limits.
    pub(crate) fn to_command(&self) -> Command {
        let mut command = syntax::command(&self.all_words().collect::<Vec<_>>());
        HIDDEN_VARIABLES
            .iter()
            .fold(&mut command, Command::env_remove)
            .envs(self.variables.clone());
        if let Some(folder) = &self.folder {
            command.current_dir(folder);
        }
        command
    }

    /// The user's files that make up the program: its executable, and the scripts and sources that
    /// the command names. Other files may be its outputs.
    pub fn files(&self) -> Vec<PathBuf> {
        let Some(folder) = self.folder.as_ref().filter(|_| !self.is_ours && !self.has_copy())
        else {
            return Vec::new();
        };
        // A command for the shell is one word.
        let pieces = self.words.iter().flat_map(|word| word.split_whitespace());
        let words =
            self.all_words().chain(pieces).filter(|word| has_extension(word.as_ref(), &SOURCES));
        let paths = words.chain([&*self.words[0]]).map(|word| folder.join(word));
        paths.filter(|path| path.is_file()).collect()
    }

    /// A script that the command names and that is not there.
    pub(crate) fn missing_script(&self) -> Option<&str> {
        let folder = self.folder.as_ref()?;
        let is_script = |word: &&str| {
            !word.contains([' ', '=', '\n']) && has_extension(word.as_ref(), &SOURCES)
        };
        self.words
            .iter()
            .skip(1)
            .map(String::as_str)
            .filter(is_script)
            .find(|word| !folder.join(word).exists())
    }

    fn all_words(&self) -> impl Iterator<Item = &str> {
        self.words.iter().chain(&self.last_words).map(String::as_str)
    }
}

impl fmt::Display for CommandLine {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        self.words[0].fmt(formatter)
    }
}

fn find(folder: &Path, name: &str, suffixes: &[&str]) -> Option<PathBuf> {
    suffixes.iter().map(|suffix| folder.join(format!("{name}{suffix}"))).find(|path| path.is_file())
}

/// Cargo works only with paths in UTF-8, so ours are too.
fn text(path: &Path) -> String {
    path.to_string_lossy().into()
}
