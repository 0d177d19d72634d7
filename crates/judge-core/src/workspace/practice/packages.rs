//! The Cargo workspace of the Rust attempts, `practice/.rust`. Git ignores it.
//!
//! It is written from the files that are there, with a package for each. It is apart from the user's
//! workspace, so an attempt cannot break that one or change its `Cargo.lock`. It is not in a folder
//! above the attempts, where it would hide the user's workspace from `cargo judge`.

use std::collections::HashMap;
use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::sync::OnceLock;

use anyhow::{anyhow, Context, Result};
use toml_edit::{table, value, Array, DocumentMut, InlineTable, Item, TableLike};

use super::{entries, files, PRACTICE};
use crate::digest::digest;
use crate::paths::{has_extension, with_slashes, write_if_changed};
use crate::workspace::{read_metadata, Home, Problem};

/// What every attempt may use, with the version to take if the workspace names none.
const LIBRARIES: [(&str, Option<&str>); 3] =
    [("itertools", Some("=0.14.0")), ("judge-io", None), ("proconio", Some("=0.5.0"))];

#[derive(Debug)]
pub(in crate::workspace) struct Packages {
    /// The root of the user's workspace.
    root: PathBuf,
    /// The folder and the edition of each of its problems. An attempt gets the same dependencies.
    problems: HashMap<String, (PathBuf, &'static str)>,
    /// The folder that is written.
    folder: PathBuf,
    /// A file outside `practice` and its problem's name, if this workspace is for that file alone.
    only: Option<(PathBuf, String)>,
    loaded: OnceLock<Result<Vec<Problem>>>,
}

impl Packages {
    pub(in crate::workspace) fn new(root: &Path, problems: &[Problem]) -> Self {
        let entry = |problem: &Problem| {
            (problem.name.clone(), (problem.folder.clone(), problem.package.edition.as_str()))
        };
        let (problems, folder) =
            (problems.iter().map(entry).collect(), root.join(PRACTICE).join(".rust"));
        Self { root: root.into(), problems, folder, only: None, loaded: OnceLock::new() }
    }

    /// A workspace in the `target` folder for one file from anywhere.
    pub(super) fn for_file(&self, file: &Path, problem: &Problem, target: &Path) -> Self {
        let name = digest(&format!("{} {}", problem.name, file.display()));
        let (folder, only) =
            (target.join("judge/files").join(name), Some((file.into(), problem.name.clone())));
        let (root, problems) = (self.root.clone(), self.problems.clone());
        Self { root, problems, folder, only, loaded: OnceLock::new() }
    }

    /// Each source, with its problem's name.
    fn sources(&self) -> Vec<(PathBuf, String)> {
        let of_problem = |folder: PathBuf| {
            let name = folder.file_name().unwrap_or_default().to_string_lossy().into_owned();
            let sources = files(&folder).filter(|file| has_extension(file, &["rs"]));
            sources.map(move |source| (source, name.clone()))
        };
        let all = || entries(&self.root.join(PRACTICE)).flat_map(of_problem).collect();
        self.only.clone().map_or_else(all, |only| vec![only])
    }

    /// The package of the attempt in this file.
    pub(super) fn of(&self, source: &Path) -> Result<&Problem> {
        let loaded = self.loaded.get_or_init(|| self.load());
        let all = loaded.as_ref().map_err(|error| anyhow!("{error:#}"))?;
        let found = all.iter().find(|own| own.package.targets[0].src_path == source);
        found.with_context(|| format!("{} is no longer there", source.display()))
    }

    fn load(&self) -> Result<Vec<Problem>> {
        let folder = &self.folder;
        write_if_changed(&folder.join(".gitignore"), "*\n")?;
        let lock = File::create(folder.join("lock"))?;
        // Cargo also goes on where the file system has no locks.
        let _ = lock.lock();

        let mut manifest = self.workspace_manifest()?;
        let mut members = Vec::new();
        for (source, problem) in self.sources() {
            let name = package_name(source.strip_prefix(&self.root).unwrap_or(&source));
            let package = self.package_manifest(&name, &source, &problem, &manifest)?;
            write_if_changed(&folder.join(&name).join("Cargo.toml"), &package.to_string())?;
            members.push(name);
        }
        members.sort();
        manifest["workspace"]["members"] = value(Array::from_iter(members));

        // Cargo cuts its copy of the lock file down. The digest tells when to copy it again.
        let versions = fs::read_to_string(self.root.join("Cargo.lock")).unwrap_or_default();
        let text = format!("# Written by `cargo judge` ({}).\n{manifest}", digest(&versions));
        let path = folder.join("Cargo.toml");
        if fs::read_to_string(&path).ok().as_ref() != Some(&text) && !versions.is_empty() {
            write_if_changed(&folder.join("Cargo.lock"), &versions)?;
        }
        write_if_changed(&path, &text)?;
        let packages = read_metadata(&path)?.packages.into_iter();
        Ok(packages.map(|package| Problem::new(package, Home::Attempts, folder)).collect())
    }

    /// The parts of the user's workspace that decide how a solution is built.
    fn workspace_manifest(&self) -> Result<DocumentMut> {
        let (users, mut manifest) = (read_manifest(&self.root)?, DocumentMut::new());
        // Indexing would make inline tables, and older Cargo refuses a line break in one.
        (manifest["workspace"], manifest["profile"]) = (table(), table());
        manifest["workspace"]["resolver"] = value("2");
        let kept =
            [["workspace", "resolver"], ["workspace", "dependencies"], ["profile", "release"]];
        for [section, key] in kept {
            if let Some(item) = users.get(section).and_then(|section| section.get(key)) {
                manifest[section][key] = item.clone();
            }
        }
        manifest["patch"] = users.get("patch").cloned().unwrap_or_default();
        Ok(manifest)
    }

    fn package_manifest(
        &self,
        name: &str,
        source: &Path,
        problem: &str,
        workspace: &DocumentMut,
    ) -> Result<DocumentMut> {
        let problem = self.problems.get(problem);
        let mut manifest = DocumentMut::new();
        manifest["package"]["name"] = value(name);
        manifest["package"]["edition"] = value(problem.map_or("2021", |(_, edition)| edition));
        let binary = InlineTable::from_iter([("name", name), ("path", &with_slashes(source))]);
        manifest["bin"] = value(Array::from_iter([binary]));
        let own = problem.map(|(folder, _)| read_manifest(folder)).transpose()?;
        manifest["dependencies"] =
            own.and_then(|mut own| own.remove("dependencies")).unwrap_or_else(table);
        let shared = workspace["workspace"].get("dependencies");
        for (library, version) in LIBRARIES {
            let spec = match shared.and_then(|shared| shared.get(library)) {
                Some(_) => Some(value(InlineTable::from_iter([("workspace", true)]))),
                None => version.map(value),
            };
            manifest["dependencies"][library].or_insert(spec.unwrap_or_default());
        }
        Ok(manifest)
    }
}

/// A valid name for any file, and another one for each.
fn package_name(source: &Path) -> String {
    let path = with_slashes(source.with_extension(""));
    let slug = path.replace(|c: char| !c.is_ascii_alphanumeric(), "-");
    format!(
        "{}-{}",
        slug.trim_start_matches(|c: char| !c.is_ascii_alphabetic()),
        digest(&with_slashes(source))
    )
}

/// A folder's manifest, with each `path` in it made absolute.
fn read_manifest(folder: &Path) -> Result<DocumentMut> {
    fn make_absolute(table: &mut dyn TableLike, folder: &Path) {
        for (key, item) in table.iter_mut() {
            if let ("path", Some(path)) = (key.get(), item.as_str()) {
                *item = value(with_slashes(folder.join(path)));
            } else if let Some(inner) = Item::as_table_like_mut(item) {
                make_absolute(inner, folder);
            }
        }
    }
    let mut manifest: DocumentMut = fs::read_to_string(folder.join("Cargo.toml"))?.parse()?;
    make_absolute(manifest.as_table_mut(), folder);
    Ok(manifest)
}
