//! Writing a problem's crate. It appears whole or not at all, and replaces nothing.

mod additions;
mod advice;
mod dependencies;
mod draft;
mod function;
pub(crate) mod rename;
mod rules;
mod source;
pub(crate) mod starter;
mod stress;
mod template;

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{ensure, Context, Result};
use judge_core::cancel::Cancel;
use judge_core::cases::table::{self, Row};
use judge_core::cases::Case;
use judge_core::execute::Files;
use judge_core::process::tool;
use judge_core::sites::profile::{Language, Profile};
use judge_core::workspace::Workspace;
use toml_edit::{value, DocumentMut, Table};

use crate::import::store::Store;
use crate::system::atomic;
use crate::system::console::{self, one_line};
pub(crate) use additions::{add_settings, Additions};
use additions::{depend_for_stress, STRESS_FILE};
use dependencies::depend;
pub(crate) use draft::Draft;
use rules::Rules;
pub(crate) use source::Form;
use template::Placeholders;
pub(crate) use template::Template;

/// The lock that a command holds while it creates a problem or changes a manifest.
const LOCK: &str = "manifests";
const MAIN: &str = "src/main.rs";

/// What [`NewProblem::create`] has made.
pub(crate) struct Created {
    /// The files to fill in, `main.rs` first.
    pub(crate) files: Vec<PathBuf>,
    pub(crate) notes: Vec<String>,
}

/// A problem to create.
#[derive(Default)]
pub(crate) struct NewProblem {
    pub(crate) name: String,
    pub(crate) form: Form,
    /// The names of a function's arguments, for the header of its table.
    pub(crate) names: Vec<String>,
    pub(crate) rows: Vec<Row>,
    pub(crate) cases: Vec<Case>,
    /// The text of its README.md.
    pub(crate) statement: Option<String>,
    pub(crate) template: Option<Template>,
    pub(crate) additions: Additions,
    /// Its `[package.metadata.judge]`.
    pub(crate) settings: Table,
}

impl NewProblem {
    /// Picks the form and the template that fit its judge. `given` is the user's `--template`. The
    /// workspace's own template is written for stdin, so a function does not get it.
    pub(crate) fn fit_judge(
        &mut self,
        workspace: &Workspace,
        is_function: bool,
        given: Option<&Path>,
    ) -> Result<()> {
        let judge = self.judge(workspace).unwrap_or_else(|error| {
            console::note(format!("the profiles and their templates are not used: {error:#}"));
            Profile::default()
        });
        // Programmers has stdin problems too.
        let is_function = match judge.language {
            Language::Rust => is_function && !self.is_interactive(),
            _ => is_function || self.cases.is_empty(),
        };
        let takes_default = judge.has_own_template || !is_function && !self.form.is_function();
        let folder = given.or(if takes_default { judge.template.as_deref() } else { None });
        self.template = folder.map(|folder| Template::load(workspace, folder)).transpose()?;
        if let Some(template) = &self.template {
            template.extend_settings(&mut self.settings);
        }
        // The template's settings may have changed how the program talks to its judge.
        let [input, output] =
            ["input-file", "output-file"].map(|key| self.setting(key).map(String::from));
        let files = Files { input, output };
        // With no samples, a program for files starts from the example of a list.
        let needs_example = files.are_named() && !self.takes_from_template(MAIN);
        let example = || Draft::of(vec![("2\n3 4", "7")]).filter(|_| needs_example);
        self.form = match (Draft::of_cases(&self.cases)?.or_else(example), judge.language) {
            _ if matches!(self.form, Form::Pasted(..)) => return Ok(()),
            (_, Language::LeetCode) if is_function => Form::LeetCode,
            _ if is_function => Form::Function,
            _ if self.is_interactive() => Form::Interactive,
            (Some(draft), _) => Form::Drafted(draft, files),
            (None, _) => Form::Stdin,
        };
        Ok(())
    }

    /// Its `input!` block, once its form is chosen.
    pub(crate) fn drafted(&self) -> Option<&Draft> {
        match &self.form {
            Form::Drafted(draft, _) => Some(draft),
            _ => None,
        }
    }

    fn setting(&self, key: &str) -> Option<&str> {
        self.settings.get(key)?.as_str()
    }

    fn is_interactive(&self) -> bool {
        self.additions.interactor || self.setting("io") == Some("interactive")
    }

    fn judge(&self, workspace: &Workspace) -> Result<Profile> {
        workspace.profiles()?.choose(self.setting("url"), self.setting("profile")).cloned()
    }

    pub(crate) fn ensure_name_is_free(&self, workspace: &Workspace) -> Result<()> {
        let is_taken =
            workspace.problems.iter().any(|problem| problem.name.replace('_', "-") == self.name);
        ensure!(
            !is_taken && workspace.folder(&self.name).symlink_metadata().is_err(),
            "{} is there already; nothing was changed",
            self.name
        );
        Ok(())
    }

    /// Creates the crate and its samples folder, or else nothing.
    pub(crate) fn create(&self, workspace: &Workspace, cancel: &Cancel) -> Result<Created> {
        let _lock = workspace.lock(LOCK, cancel)?;
        self.ensure_name_is_free(workspace)?;
        let folder = workspace.folder(&self.name);
        let mut notes = Vec::new();
        let mut manifest = self.manifest(workspace, &mut notes)?;
        let mut files =
            self.additions.apply(workspace, &mut manifest, Ok(&self.name), &self.form)?;
        let heading = ["title", "url"].map(|key| self.setting(key));
        files.insert(0, (MAIN.into(), with_heading(heading, &self.form.main())));
        let to_fill_in: Vec<_> = files.iter().map(|(path, _)| folder.join(path)).collect();
        files.retain(|(path, _)| !self.takes_from_template(path));
        files.push(("Cargo.toml".into(), manifest.to_string()));
        files.extend(self.statement.clone().map(|text| ("README.md".into(), text)));

        // It is written outside crates/problems, where half a crate would break every build.
        let scratch = tempfile::tempdir_in(&workspace.root)?;
        let staged = scratch.path().join("crate");
        additions::create(&staged, &files)?;
        let input = &self.drafted().map_or("input! {}".into(), Draft::block);
        let [title, url] = heading.map(Option::unwrap_or_default);
        if let Some(template) = &self.template {
            template.copy_files(&staged, &Placeholders { input, title, url })?;
        }
        notes.extend(self.drafted().and_then(Draft::note));
        fs::create_dir_all(folder.with_file_name(""))?;
        fs::rename(&staged, &folder)
            .with_context(|| format!("cannot create {}", folder.display()))?;
        if let Err(error) = self.create_samples_folder(workspace, cancel) {
            fs::rename(&folder, &staged)?;
            return Err(error.context(format!("{} was not created", self.name)));
        }
        Ok(Created { files: to_fill_in, notes })
    }

    /// Makes sure that Cargo takes the new crate, and gives it a samples folder.
    fn create_samples_folder(&self, workspace: &Workspace, cancel: &Cancel) -> Result<()> {
        let workspace = Workspace::load(&workspace.root)?;
        let problem = workspace.problems.iter().find(|problem| problem.name == self.name);
        // A dependency that cannot be had would stop every Cargo command in the workspace.
        if self.template.is_some() {
            let resolved = tool::stdout(workspace.cargo("update").arg("--workspace"), cancel);
            resolved.context("the template's dependencies cannot be resolved")?;
        }
        let samples =
            &problem.context("the workspace's `members` must have \"crates/problems/*\"")?.samples;
        let mut store = Store::open(&workspace, samples, cancel)?;
        for case in &self.cases {
            cancel.check()?;
            store.add(case)?;
        }
        let table = table::path(samples)?;
        if !self.rows.is_empty() {
            store.add_rows(&self.names, &self.rows)?;
        } else if self.form.is_function() && !table.exists() {
            atomic::create(&[(&table, "")])?;
        }
        Ok(())
    }

    fn manifest(&self, workspace: &Workspace, notes: &mut Vec<String>) -> Result<DocumentMut> {
        let judge = self.judge(workspace).unwrap_or_default();
        let package = format!("[package]\nname = \"{}\"\nversion = \"0.1.0\"\n", self.name);
        let mut manifest: DocumentMut = package.parse()?;
        manifest["package"]["edition"] = value(judge.newest_edition().unwrap_or("2021"));
        rules::validate(&self.settings)?;
        let settings = additions::settings(&mut manifest);
        settings.extend(self.settings.clone());
        if let Form::Pasted(interface, Some(_)) = &self.form {
            settings["stub"] = value(function::stub(interface));
        }
        if let Some(template) = &self.template {
            let left_out = one_line(&template.extend(&mut manifest, &self.name)?.join(", "));
            if !left_out.is_empty() {
                notes
                    .push(format!("this is not copied from the template's Cargo.toml: {left_out}"));
            }
        }
        // A template's manifest says what the template's code depends on.
        if !(self.takes_from_template(MAIN) && self.takes_from_template("Cargo.toml")) {
            let judge_io = self.form.is_function().then_some("judge-io");
            for name in [Some("itertools"), judge_io, Some("proconio")].into_iter().flatten() {
                depend(workspace, &mut manifest, "dependencies", name)?;
            }
        }
        if self.takes_from_template(STRESS_FILE) {
            depend_for_stress(workspace, &mut manifest)?;
        }
        Ok(manifest)
    }

    /// A paste's function wins over a template's.
    fn takes_from_template(&self, file: &str) -> bool {
        let is_pasted = file == MAIN && matches!(self.form, Form::Pasted(..));
        !is_pasted && self.template.as_ref().is_some_and(|template| template.has(file))
    }
}

/// A source file that starts with the problem's title and url. They are plain comments, so that a
/// title is never read as Markdown or run as a doc test.
fn with_heading(heading: [Option<&str>; 2], code: &str) -> String {
    let lines = heading.into_iter().flatten().map(|text| format!("// {}\n", one_line(text)));
    format!("{}\n{code}", lines.collect::<String>()).trim_start().into()
}

#[cfg(test)]
mod tests;
