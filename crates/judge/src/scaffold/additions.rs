//! What `new` can add to a problem, whether that is new or not.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{ensure, Context, Result};
use judge_core::cancel::Cancel;
use judge_core::cases::Cases;
use judge_core::execute::Files;
use judge_core::validate::Helper;
use judge_core::workspace::{Io, Problem, Workspace};
use toml_edit::{value, ArrayOfTables, DocumentMut, Item, Table};

use super::dependencies::depend;
use super::{rules, Draft, Form, Rules, LOCK};
use crate::import::function::Call;
use crate::system::{atomic, console};

pub(crate) const STRESS_FILE: &str = "tests/stress.rs";

#[derive(clap::Args, Clone, Default, PartialEq)]
#[command(next_help_heading = "For an existing problem too")]
pub(crate) struct Additions {
    /// Add a tests/stress.rs to fill in
    #[arg(long)]
    pub(crate) stress: bool,
    /// Add a checker in Rust, for a problem with several right answers
    #[arg(long)]
    pub(super) checker: bool,
    /// Make it interactive, and add an interactor in Rust
    #[arg(long, conflicts_with = "checker")]
    pub(crate) interactor: bool,
    #[command(flatten)]
    pub(super) rules: Rules,
}

/// A file to create: its path in the crate, and its text.
pub(super) type NewFile = (String, String);

impl Additions {
    pub(crate) fn are_given(&self) -> bool {
        *self != Self::default()
    }

    pub(crate) fn title(&self) -> Option<&str> {
        self.rules.title.as_deref()
    }

    /// Changes a problem that exists, wholly or not at all, and gives the files that were created.
    pub(crate) fn extend(
        &self,
        workspace: &Workspace,
        problem: &Problem,
        cancel: &Cancel,
    ) -> Result<Vec<PathBuf>> {
        // Another command may have changed the manifest since `workspace` was read.
        let _lock = workspace.lock(LOCK, cancel)?;
        let path = problem.folder.join("Cargo.toml");
        let mut manifest: DocumentMut = fs::read_to_string(&path)?.parse()?;
        let metadata = manifest["package"].get("metadata");
        let io = metadata.and_then(|metadata| metadata.get("judge")?.get("io")?.as_str());
        let form = if self.interactor || io == Some("interactive") {
            Form::Interactive
        } else if self.stress {
            form_of(problem)
        } else {
            Form::default()
        };
        let solution = problem.solution().binary().map(|(_, main)| &*main.name);
        let files = self.apply(workspace, &mut manifest, solution, &form)?;
        for (file, _) in &files {
            let is_there = problem.folder.join(file).exists();
            ensure!(!is_there, "it has a {file} already; nothing was changed");
        }
        let created = create(&problem.folder, &files)?;
        if let Err(error) = atomic::replace(&path, manifest.to_string()) {
            created.iter().try_for_each(fs::remove_file)?;
            return Err(error);
        }
        Ok(created)
    }

    /// Changes a manifest, and gives the files that go with it. `solution` names the binary.
    pub(super) fn apply(
        &self,
        workspace: &Workspace,
        manifest: &mut DocumentMut,
        solution: Result<&str>,
        form: &Form,
    ) -> Result<Vec<NewFile>> {
        let mut files = Vec::new();
        let helper = if self.checker { Helper::Checker } else { Helper::Interactor };
        let helper = (self.checker || self.interactor).then_some(helper);
        if let Some(helper) = helper {
            files.push(add_helper(workspace, manifest, solution?, helper)?);
        }
        if helper.is_some() || self.rules != Rules::default() {
            self.rules.write(settings(manifest));
            rules::validate(settings(manifest))?;
        }
        if self.stress {
            depend_for_stress(workspace, manifest)?;
            files.push((STRESS_FILE.into(), form.stress_file()));
        }
        Ok(files)
    }
}

/// Writes the `wanted` settings that a problem lacks. Returns a line for the user about each change,
/// and about each setting that stays although it differs.
pub(crate) fn add_settings(
    workspace: &Workspace,
    problem: &Problem,
    wanted: &Table,
    cancel: &Cancel,
) -> Result<Vec<String>> {
    let _lock = workspace.lock(LOCK, cancel)?;
    let path = problem.folder.join("Cargo.toml");
    let mut manifest: DocumentMut = fs::read_to_string(&path)?.parse()?;
    let number = |item: &Item| item.as_float().or(item.as_integer().map(|whole| whole as f64));
    let (shown, mut lines) = (workspace.shown(&path), Vec::new());
    for (key, item) in wanted {
        match settings(&mut manifest).get(key) {
            Some(own) if number(own) == number(item) => {}
            Some(_) => lines.push(format!("Kept the {key} in {shown}; the statement has {item}")),
            None => {
                settings(&mut manifest)[key] = item.clone();
                atomic::replace(&path, manifest.to_string())?;
                lines.push(format!("Set {key} = {item} in {shown}"));
            }
        }
    }
    Ok(lines)
}

/// Creates all of the files or none, and replaces nothing.
pub(super) fn create(folder: &Path, files: &[NewFile]) -> Result<Vec<PathBuf>> {
    let files: Vec<_> = files.iter().map(|(path, text)| (folder.join(path), text)).collect();
    atomic::create(&files)?;
    Ok(files.into_iter().map(|(path, _)| path).collect())
}

pub(super) fn depend_for_stress(workspace: &Workspace, manifest: &mut DocumentMut) -> Result<()> {
    let mut names = ["itertools", "judge-stress", "proconio"].into_iter();
    names.try_for_each(|name| depend(workspace, manifest, "dev-dependencies", name))
}

/// The manifest's `[package.metadata.judge]`, which is made if it is not there.
pub(super) fn settings(manifest: &mut DocumentMut) -> &mut Table {
    let mut metadata = Table::new();
    metadata.set_implicit(true);
    let judge = &mut manifest["package"]["metadata"].or_insert(Item::Table(metadata))["judge"];
    let mut table = std::mem::take(judge).into_table().unwrap_or_default();
    table.set_implicit(false);
    judge.or_insert(Item::Table(table)).as_table_mut().expect("it is a table")
}

fn add_helper(
    workspace: &Workspace,
    manifest: &mut DocumentMut,
    solution: &str,
    helper: Helper,
) -> Result<NewFile> {
    let (key, path) = (helper.name(), format!("src/bin/{}.rs", helper.name()));
    let settings = settings(manifest);
    ensure!(!settings.contains_key(key), "it has a `{key}` already; nothing was changed");
    let text_of = |key| settings.get(key).and_then(Item::as_str);
    let would_have_both = match helper {
        Helper::Checker => text_of("interactor").is_some_and(|own| own.ends_with(".rs")),
        Helper::Interactor => text_of("checker").is_some(),
    };
    ensure!(!would_have_both, "an interactor in Rust gives the verdict itself, so the problem cannot have a checker too; nothing was changed");
    if helper == Helper::Interactor {
        let has_files = text_of("io") == Some("files");
        ensure!(!has_files, "it uses files, so it cannot be interactive; nothing was changed");
        settings["io"] = value("interactive");
    }
    settings[key] = value(&path);
    // The binary's name starts with the problem's, since Cargo gives binaries of one name the same file.
    let name = format!("{}-{key}", manifest["package"]["name"].as_str().unwrap_or(solution));
    binaries(manifest)?.push(Table::from_iter([("name", &name), ("path", &path)]));
    manifest["package"]["default-run"] = value(solution);
    for name in ["judge-io", "proconio"] {
        depend(workspace, manifest, "dependencies", name)?;
    }
    let text = match helper {
        Helper::Checker => include_str!("../../templates/checker.rs"),
        Helper::Interactor => include_str!("../../templates/interactor.rs"),
    };
    Ok((path, text.into()))
}

/// The manifest's `[[bin]]` tables.
pub(super) fn binaries(manifest: &mut DocumentMut) -> Result<&mut ArrayOfTables> {
    let binaries = manifest.entry("bin").or_insert(toml_edit::array());
    binaries.as_array_of_tables_mut().context("write `bin` as [[bin]] tables first")
}

/// The form of a solution that is not interactive, for its stress file.
fn form_of(problem: &Problem) -> Form {
    let form = Call::of(problem.solution()).and_then(|call| match call {
        Some(call) => Ok(Form::Pasted(call.interface, None)),
        None => {
            let draft = Draft::of_cases(&Cases::files(&problem.samples)?.runnable)?;
            draft.iter().flat_map(Draft::note).for_each(console::note);
            Ok(draft.map_or(Form::Stdin, |draft| Form::Drafted(draft, Files::default())))
        }
    });
    form.unwrap_or_else(|error| {
        console::note(format!("the stress file is the example for a sum, since the solution's types cannot be read: {error:#}"));
        let is_function = problem.settings().is_ok_and(|settings| settings.io == Io::Function);
        if is_function { Form::Function } else { Form::Stdin }
    })
}
