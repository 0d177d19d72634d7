//! The user's attempts: one file each, such as `practice/PROBLEM/NAME.rs`.

mod function;
pub mod log;
mod packages;

use std::fs;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use anyhow::{ensure, Result};

use super::{Problem, Workspace};
use crate::languages::{Language, Languages};
use crate::unwritten::starter_digest;
use log::{Entry, Event, Log};
pub(super) use packages::Packages;

pub(super) const PRACTICE: &str = "practice";

/// A solution that the user has written for practice.
#[derive(Clone, Debug)]
pub struct Attempt {
    /// Its file's name. That of a Rust file has the extension only if the rest means another solution,
    /// as `main` does.
    pub name: String,
    pub path: PathBuf,
    /// Its language, unless that is Rust.
    pub language: Option<Arc<Language>>,
    packages: Arc<Packages>,
}

/// What all the attempts of a workspace share.
pub(super) struct Practice {
    pub(super) log: Log,
    pub(super) languages: Languages,
    pub(super) packages: Arc<Packages>,
}

impl Workspace {
    /// The languages of attempts, other than Rust.
    pub fn languages(&self) -> &Languages {
        &self.shared.languages
    }

    /// All entries of the practice log, the oldest first.
    pub fn history(&self) -> &[Entry] {
        &self.shared.log.entries
    }

    /// The log's entry for the start of the exam that is running, and all entries after it.
    pub fn exam(&self) -> Option<(&Entry, &[Entry])> {
        self.shared.log.exam()
    }

    /// A file outside `practice` as an attempt at a problem.
    pub(super) fn attempt_in(&self, problem: &Problem, file: &Path) -> Result<Attempt> {
        let (path, languages) = (std::path::absolute(file)?, self.languages());
        ensure!(
            languages.is_source(&path),
            "the extension of {} names no language; there are {}",
            file.display(),
            languages.names()
        );
        let name = path.file_name().unwrap_or_default().to_string_lossy().into();
        let packages = self.shared.packages.for_file(&path, problem, &self.target).into();
        Ok(Attempt { name, language: languages.of(&path).cloned(), path, packages })
    }
}

impl Attempt {
    /// The package that Cargo builds it as. The first call brings its manifest up to date.
    pub fn package(&self) -> Result<&Problem> {
        self.packages.of(&self.path)
    }
}

impl Problem {
    /// Finds its history and its attempts, in the order in which they were started. A file that the log does not know
    /// counts as the oldest.
    pub(super) fn find_attempts(&mut self, practice: &Path, shared: &Practice) {
        let Practice { log, languages, packages } = shared;
        self.practice = practice.join(&self.name);
        let (name, own) = self.log_key();
        let history = |own| log.problems.get(&(name.clone(), own)).map_or(&[][..], Vec::as_slice);
        self.history = history(own).into();
        self.is_in_exam = log.exam().is_some_and(|(start, _)| {
            matches!(&start.event, Event::ExamStart { problems, .. } if problems.contains(&name))
        });
        let attempt = |path: PathBuf| {
            let [stem, file] = [path.file_stem(), path.file_name()]
                .map(|name| name.unwrap_or_default().to_string_lossy());
            let language = languages.of(&path).cloned();
            let is_free = language.is_none() && self.solutions_named(&stem).is_empty();
            let name = if is_free { stem } else { file }.into();
            Attempt { name, path, language, packages: packages.clone() }
        };
        let sources = files(&self.practice).filter(|path| languages.is_source(path));
        self.attempts = sources.map(attempt).collect();
        // One of our problems and one of the user's with its name share the folder, but no attempt.
        self.attempts.retain(|attempt| {
            last_start(history(own), attempt).is_some()
                || last_start(history(!own), attempt).is_none()
        });
        self.attempts.sort_by(|a, b| natord::compare(&a.name, &b.name));
        self.attempts.sort_by_cached_key(|attempt| last_start(&self.history, attempt));
    }

    /// Whether this code is one of the starters that `practice` wrote for it, unchanged.
    pub fn is_starter(&self, code: &[u8]) -> bool {
        let digest = Some(starter_digest(code));
        let wrote_it = |entry: &Entry| matches!(&entry.event, Event::Start { starter, .. } if *starter == digest);
        self.history.iter().any(wrote_it)
    }

    /// Refuses what must wait until the exam is over, if this problem is in it.
    pub fn ensure_no_exam(&self, what: &str) -> Result<()> {
        ensure!(!self.is_in_exam, "{} is in your exam, so {what} until `exam finish`", self.name);
        Ok(())
    }

    /// Whether it has an attempt, or has had one that was checked.
    pub fn is_tried(&self) -> bool {
        !self.attempts.is_empty()
            || self.history.iter().any(|entry| matches!(entry.event, Event::Check { .. }))
    }
}

/// Where an attempt's last start is among these entries.
fn last_start(entries: &[Entry], attempt: &Attempt) -> Option<usize> {
    let is_it = |entry: &Entry| matches!(&entry.event, Event::Start { attempt: name, .. } if *name == attempt.name);
    entries.iter().rposition(is_it)
}

/// The files in a folder that could be attempts.
fn files(folder: &Path) -> impl Iterator<Item = PathBuf> {
    entries(folder).filter(|path| path.is_file() && path.to_str().is_some())
}

/// What a folder holds, apart from hidden files. A missing folder is empty.
pub(super) fn entries(folder: &Path) -> impl Iterator<Item = PathBuf> {
    let all = fs::read_dir(folder).into_iter().flatten().flatten();
    all.filter(|entry| !entry.file_name().as_encoded_bytes().starts_with(b"."))
        .map(|entry| entry.path())
}
