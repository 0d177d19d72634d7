//! The record of checks: what came of each solution's last one, and whether that still holds.
//!
//! Each solution has one file under the target folder. It lists the files that the check depended on,
//! with one hash of their contents and the settings. It holds no problem's name, so it can be renamed.

use std::collections::BTreeSet;
use std::ffi::OsStr;
use std::path::{Path, PathBuf};
use std::time::SystemTime;
use std::{fmt, fs};

use anyhow::Result;
use cargo_metadata::{Dependency, DependencyKind};
use memchr::memmem;
use serde::{Deserialize, Serialize};
use toml_edit::DocumentMut;
use walkdir::WalkDir;
use xxhash_rust::xxh3::xxh3_64;

use super::{Plan, Subject, Tally};
use crate::build::{last_change, Build};
use crate::execute::Overrides;
use crate::outcome::Verdict;
use crate::paths::{has_extension, write_if_changed};
use crate::unwritten::is_unwritten;
use crate::workspace::{Problem, Solution, Workspace};

/// The record's folder, under the target folder.
const FOLDER: &str = "judge/checks";
/// The settings that no verdict depends on.
const LABELS: [&str; 5] = ["title", "number", "tags", "set", "level"];

pub struct Record<'a> {
    workspace: &'a Workspace,
    /// Cargo's profiles and patches. Like the locked versions, they decide what is built.
    build_settings: String,
    lock: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum State {
    Passed,
    Failed,
    /// Its sources, settings or cases have changed since its last check.
    Changed,
    /// It is still a `todo!()`.
    Unwritten,
    Unchecked,
}

impl fmt::Display for State {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        self.serialize(formatter)
    }
}

/// A solution's last check.
#[derive(Serialize, Deserialize)]
struct Entry {
    state: State,
    /// Whether only `--full` finds the failure. A check of the saved cases does not clear it then.
    needs_full: bool,
    time: SystemTime,
    /// The files that the check depended on, relative to the three folders of [`Record::paths`].
    files: [Vec<PathBuf>; 3],
    /// Their hash with the settings, unless one was saved during the check.
    hash: Option<u64>,
}

impl<'a> Record<'a> {
    pub fn new(workspace: &'a Workspace) -> Self {
        let read = |name| fs::read_to_string(workspace.root.join(name)).unwrap_or_default();
        let mut manifest: DocumentMut = read("Cargo.toml").parse().unwrap_or_default();
        manifest.retain(|key, _| matches!(key, "profile" | "patch"));
        Self { workspace, build_settings: manifest.to_string(), lock: read("Cargo.lock") }
    }

    /// A solution's state, and the time of its last check.
    pub fn state(&self, solution: Solution) -> (State, Option<SystemTime>) {
        let is_blank = || solution.binary().is_ok_and(|(_, own)| is_unwritten(&own.src_path));
        let entry = self.read(solution);
        let state = match &entry {
            Some(entry) if self.is_current(solution, entry) => entry.state,
            None | Some(Entry { state: State::Unwritten, .. }) if is_blank() => State::Unwritten,
            Some(_) => State::Changed,
            None => State::Unchecked,
        };
        (state, entry.map(|entry| entry.time))
    }

    /// The folder with the entries of the problem with this name.
    pub fn folder(&self, problem: &str) -> PathBuf {
        self.workspace.target.join(FOLDER).join(problem)
    }

    fn path(&self, solution: Solution) -> PathBuf {
        let name = solution.name().map_or("main".into(), |name| format!("bin-{name}"));
        self.folder(&solution.problem.name).join(name)
    }

    fn read(&self, solution: Solution) -> Option<Entry> {
        serde_json::from_slice(&fs::read(self.path(solution)).ok()?).ok()
    }

    fn is_current(&self, solution: Solution, entry: &Entry) -> bool {
        entry.hash == Some(self.hash(solution, &entry.files))
    }

    /// Notes what a check that began at `started` has shown of a solution.
    pub(super) fn write(
        &self,
        plan: &Plan,
        solution: Solution,
        tally: &Tally,
        (mut sources, reference): (Vec<PathBuf>, &[PathBuf]),
        started: SystemTime,
    ) -> Result<()> {
        let (problem, path) = (solution.problem, self.path(solution));
        let (state, needs_full) = match tally {
            _ if tally.is_unwritten() => (State::Unwritten, false),
            Tally { todo: 1.., .. } | Tally { failed: 1.., .. } => (State::Failed, false),
            Tally { failed_full: 1.., .. } => (State::Failed, true),
            Tally { not_judged: 1.., .. } if path.exists() => return Ok(fs::remove_file(path)?),
            Tally { not_judged: 0, passed: 1.., is_complete: true, .. } => (State::Passed, false),
            _ => return Ok(()),
        };
        let last = self.read(solution).filter(|last| last.needs_full && !plan.cases.worst);
        if let Some(last) = last.filter(|last| self.is_current(solution, last)) {
            return self.save(solution, &Entry { time: SystemTime::now(), ..last });
        }
        if tally.verdict() == Verdict::CompileError {
            // Cargo does not say what went into a build that failed.
            let folders = self.workspace.libraries(problem).into_iter();
            let folders = folders.chain([problem.folder.clone()]);
            sources = folders.flat_map(|folder| tree(&folder.join("src"))).collect();
            sources.extend(solution.binary().map(|(_, binary)| binary.src_path.clone().into()));
        }
        // A checker's script may import the files of its kind beside it.
        let is_script = |file: &&PathBuf| {
            file.starts_with(&problem.folder) && !has_extension(file, &["rs", ""])
        };
        let kinds: Vec<_> = sources
            .iter()
            .filter(is_script)
            .map(|file| file.extension().map(OsStr::to_owned))
            .collect();
        let beside = (!kinds.is_empty()).then(|| tree(&problem.folder)).into_iter().flatten();
        sources
            .extend(beside.filter(|file| kinds.contains(&file.extension().map(OsStr::to_owned))));
        if needs_full {
            // The failure lapses when the source of the expected output changes.
            sources.extend_from_slice(reference);
            sources.extend(problem.stress_file().map(|file| file.src_path.clone().into()));
        }
        let files = self.files(problem, sources);
        let hash = self.hash(solution, &files);
        // This comes after the hash, so that the hash is of what was judged.
        let is_steady = |file: PathBuf| {
            let during = |time| (started..=SystemTime::now()).contains(&time);
            file.metadata().is_ok_and(|file| !last_change(&file).is_some_and(during))
        };
        let hash = self.paths(problem, &files).into_iter().all(is_steady).then_some(hash);
        self.save(solution, &Entry { state, needs_full, time: SystemTime::now(), files, hash })
    }

    fn save(&self, solution: Solution, entry: &Entry) -> Result<()> {
        write_if_changed(&self.path(solution), &serde_json::to_string(entry)?)
    }

    /// The full paths of a problem's own files, of its cases, and of the files of libraries.
    fn paths(&self, problem: &Problem, files: &[Vec<PathBuf>; 3]) -> Vec<PathBuf> {
        let bases = [&problem.folder, &problem.samples, &self.workspace.root].into_iter();
        bases.zip(files).flat_map(|(base, own)| own.iter().map(|file| base.join(file))).collect()
    }

    fn files(&self, problem: &Problem, mut sources: Vec<PathBuf>) -> [Vec<PathBuf>; 3] {
        let Workspace { root, target, .. } = self.workspace;
        // Build scripts write there during the build.
        sources.retain(|file| !file.starts_with(target) || root.starts_with(target));
        sources.sort();
        sources.dedup();
        let (own, mut libraries): (Vec<_>, Vec<_>) =
            sources.into_iter().partition(|file| file.starts_with(&problem.folder));
        let roots = libraries.iter().filter(|file| file.ends_with("src/lib.rs"));
        let manifests = roots.filter_map(|file| Some(file.parent()?.with_file_name("Cargo.toml")));
        libraries.extend(manifests.filter(|file| file.exists()).collect::<Vec<_>>());
        // JSON holds only names in UTF-8. Any other name still counts in its folder's hash.
        let relative = |files: Vec<PathBuf>, base| {
            let inside = files.iter().map(|file| file.strip_prefix(base).unwrap_or(file));
            inside.filter_map(|file| Some(file.to_str()?.into())).collect()
        };
        let Problem { folder, samples, .. } = problem;
        [relative(own, folder), relative(tree(samples), samples), relative(libraries, root)]
    }

    /// The hash of a solution's settings and of these files, as they are now.
    fn hash(&self, solution: Solution, files: &[Vec<PathBuf>; 3]) -> u64 {
        let (Problem { folder, package, .. }, root) = (solution.problem, &self.workspace.root);
        let source = solution.binary().ok().map(|(_, binary)| binary.src_path.strip_prefix(folder));
        let profiles = &self.workspace.metadata["profiles"];
        let mut text = format!("{source:?} {} {:?} {profiles}", package.edition, package.features);
        for (key, value) in package.metadata["judge"].as_object().into_iter().flatten() {
            if !LABELS.contains(&&**key) {
                text += &format!(" {key}={value}");
            }
        }
        let used =
            package.dependencies.iter().filter(|used| used.kind != DependencyKind::Development);
        for used in used.clone() {
            let Dependency { name, req, uses_default_features, features, source, path, .. } = used;
            let path = path.as_ref().map(|path| path.strip_prefix(root).unwrap_or(path));
            text +=
                &format!(" {name} {req} {uses_default_features} {features:?} {source:?} {path:?}");
        }
        text += &self.build_settings;
        text.extend(locked(&self.lock, used.map(|used| &*used.name).collect()));
        for file in self.paths(solution.problem, files) {
            text += &format!(" {:x}", hash_file(&file));
        }
        xxh3_64(text.as_bytes())
    }
}

/// The entries of a lock file for these packages, and for all that they depend on. Cargo writes it in
/// one form, and parsing all of it would slow down every check.
fn locked<'a>(lock: &'a str, mut names: Vec<&'a str>) -> BTreeSet<&'a str> {
    let mut found = BTreeSet::new();
    while let Some(name) = names.pop() {
        for start in memmem::find_iter(lock.as_bytes(), &format!("name = \"{name}\"")) {
            let entry = lock[start..].split("[[").next().unwrap_or_default().trim_end();
            let used =
                entry.lines().filter_map(|line| line.strip_prefix(" \"")?.split([' ', '"']).next());
            names.extend(found.insert(entry).then_some(used).into_iter().flatten());
        }
    }
    found
}

/// The hash of a file's content, or of the names in a folder.
fn hash_file(path: &Path) -> u64 {
    let content = fs::read(path).ok().or_else(|| {
        let entries = fs::read_dir(path).ok()?.flatten();
        let mut names: Vec<_> =
            entries.map(|entry| entry.file_name().into_encoded_bytes()).collect();
        names.retain(|name| !name.starts_with(b"."));
        names.sort();
        Some(names.join(&0))
    });
    content.map_or(0, |content| xxh3_64(&content))
}

/// A folder, and all files and folders in it that are not hidden.
fn tree(folder: &Path) -> Vec<PathBuf> {
    let all = WalkDir::new(folder).follow_links(true).into_iter();
    let shown = all.filter_entry(|entry| !entry.file_name().as_encoded_bytes().starts_with(b"."));
    // To read a named pipe would block.
    let plain =
        shown.flatten().filter(|entry| entry.file_type().is_file() || entry.file_type().is_dir());
    plain.map(walkdir::DirEntry::into_path).collect()
}

impl Plan<'_> {
    /// Whether its results go into the record or the practice log: it judges the solutions as a judge would build them,
    /// under their own limits.
    pub(super) fn is_recorded(&self) -> bool {
        matches!(self.subject, Subject::Solution(Build::Release))
            && matches!(self.limits, Overrides { time: None, memory: None, output: None })
    }
}

#[cfg(test)]
mod tests;
