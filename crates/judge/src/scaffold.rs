//! Writing a problem's crate. It appears whole or not at all, and replaces nothing.

mod source;

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{ensure, Context, Result};
use judge_core::cases::table::{self, Row};
use judge_core::{Cancel, Problem, Profile, Workspace};
use toml_edit::{value, DocumentMut, InlineTable, Item, Table};

use crate::atomic;
use crate::paste::Signature;
use crate::store::Store;
pub(crate) use source::Form;

/// A problem to create.
#[derive(Default)]
pub(crate) struct NewProblem {
    pub(crate) name: String,
    pub(crate) form: Form,
    /// The header and the rows of its table.
    pub(crate) examples: (Vec<String>, Vec<Row>),
    pub(crate) has_stress_file: bool,
    /// Its `[package.metadata.judge]`.
    pub(crate) settings: Table,
}

impl NewProblem {
    pub(crate) fn refuse_if_taken(&self, workspace: &Workspace) -> Result<()> {
        let is_taken =
            workspace.problems.iter().any(|problem| problem.name.replace('_', "-") == self.name);
        ensure!(
            !is_taken && workspace.folder(&self.name).symlink_metadata().is_err(),
            "{} is there already; nothing was changed",
            self.name
        );
        Ok(())
    }

    /// Creates the crate and its samples folder, and gives the path of its `main.rs`.
    pub(crate) fn create(&self, workspace: &Workspace, cancel: &Cancel) -> Result<PathBuf> {
        self.refuse_if_taken(workspace)?;
        let folder = workspace.folder(&self.name);
        // Drafted outside crates/problems, where half a crate would break every build.
        let scratch = tempfile::tempdir_in(&workspace.root)?;
        let draft = scratch.path().join("draft");
        fs::create_dir_all(draft.join("src"))?;
        fs::write(draft.join("Cargo.toml"), self.manifest(workspace)?.to_string())?;
        fs::write(draft.join("src/main.rs"), self.main())?;
        if self.has_stress_file {
            write_stress_file(&draft, &self.form)?;
        }
        fs::create_dir_all(folder.with_file_name(""))?;
        fs::rename(&draft, &folder)
            .with_context(|| format!("cannot create {}", folder.display()))?;
        if let Err(error) = self.create_samples_folder(workspace, cancel) {
            fs::rename(&folder, &draft)?;
            return Err(error.context(format!("{} was not created", self.name)));
        }
        Ok(folder.join("src/main.rs"))
    }

    /// Makes sure that Cargo takes the new crate, and gives it a samples folder.
    fn create_samples_folder(&self, workspace: &Workspace, cancel: &Cancel) -> Result<()> {
        let workspace = Workspace::load(&workspace.root)?;
        let problem = workspace.problems.iter().find(|problem| problem.name == self.name);
        let samples =
            &problem.context("the workspace's `members` must have \"crates/problems/*\"")?.samples;
        fs::create_dir_all(samples)
            .with_context(|| format!("cannot create {}", samples.display()))?;
        let table = table::path(samples)?;
        if let (names, rows @ [_, ..]) = (&self.examples.0, &self.examples.1[..]) {
            Store::open(&workspace, samples, cancel)?.add_rows(names, rows)?;
        } else if self.form.is_function() && !table.exists() {
            atomic::create(&[(&table, b"")])?;
        }
        Ok(())
    }

    fn manifest(&self, workspace: &Workspace) -> Result<DocumentMut> {
        let [url, profile] = ["url", "profile"].map(|key| self.settings.get(key)?.as_str());
        // A mistake in the user's profiles is for `bundle` to report.
        let judge = Profile::choose(workspace, url, profile).unwrap_or_default();
        let package = format!("[package]\nname = \"{}\"\nversion = \"0.1.0\"\n", self.name);
        let mut manifest: DocumentMut = package.parse()?;
        manifest["package"]["edition"] = value(judge.edition("2021"));
        let mut metadata = Table::from_iter([("judge", Item::Table(self.settings.clone()))]);
        metadata.set_implicit(true);
        manifest["package"]["metadata"] = Item::Table(metadata);
        for name in ["itertools", "judge-io", "proconio"]
            .into_iter()
            .filter(|&name| name != "judge-io" || self.form.is_function())
        {
            depend(workspace, &mut manifest, "dependencies", name)?;
        }
        if self.has_stress_file {
            depend(workspace, &mut manifest, "dev-dependencies", "judge-stress")?;
        }
        Ok(manifest)
    }

    fn main(&self) -> String {
        let given = ["title", "url"].into_iter().filter_map(|key| self.settings.get(key)?.as_str());
        // Plain comments, so that a title is never read as Markdown or run as a doc test.
        let heading: String = given.map(|text| format!("// {}\n", one_line(text))).collect();
        let gap = if heading.is_empty() { "" } else { "\n" };
        heading + gap + &self.form.main()
    }
}

/// Gives a problem that exists a stress file, and its manifest what that file needs.
pub(crate) fn add_stress_file(workspace: &Workspace, problem: &Problem) -> Result<PathBuf> {
    let path = problem.folder.join("Cargo.toml");
    let mut manifest: DocumentMut = fs::read_to_string(&path)?.parse()?;
    for name in ["itertools", "judge-stress", "proconio"] {
        depend(workspace, &mut manifest, "dev-dependencies", name)?;
    }
    let file = write_stress_file(&problem.folder, &form_of(problem))?;
    if let Err(error) = atomic::replace(&path, manifest.to_string()) {
        fs::remove_file(file)?;
        return Err(error);
    }
    Ok(file)
}

/// What a problem's solution looks like now.
fn form_of(problem: &Problem) -> Form {
    let main = fs::read_to_string(problem.folder.join("src/main.rs")).unwrap_or_default();
    let called = main.split_once("judge_io::call(").and_then(|(_, rest)| rest.split_once(')'));
    let Some((path, _)) = called else { return Form::Stdin };
    let signature = Signature::find(&main, path.rsplit("::").next().unwrap_or(path));
    // The example's own stress file works as it stands.
    let is_own =
        |signature: &Signature| !signature.to_string().ends_with("(numbers: Vec<i64>) -> i64");
    signature.ok().filter(is_own).map_or(Form::Function, |signature| Form::Pasted(signature, None))
}

fn write_stress_file(folder: &Path, form: &Form) -> Result<PathBuf> {
    let path = folder.join("tests/stress.rs");
    atomic::create(&[(&path, form.stress_file().as_bytes())])?;
    Ok(path)
}

/// Adds a dependency unless it is there: the workspace's, or else the version that AtCoder has.
fn depend(
    workspace: &Workspace,
    manifest: &mut DocumentMut,
    section: &str,
    name: &str,
) -> Result<()> {
    if ["dependencies", section]
        .iter()
        .any(|section| manifest.get(section).and_then(|table| table.get(name)).is_some())
    {
        return Ok(());
    }
    let root: DocumentMut = fs::read_to_string(workspace.root.join("Cargo.toml"))?.parse()?;
    let is_shared =
        root.get("workspace").and_then(|table| table.get("dependencies")?.get(name)).is_some();
    let mut shared = InlineTable::from_iter([("workspace", true)]);
    shared.set_dotted(true);
    let pinned = [("itertools", "=0.14.0"), ("proconio", "=0.5.0")]
        .into_iter()
        .find(|pinned| pinned.0 == name);
    let spec = is_shared.then(|| value(shared)).or(pinned.map(|pinned| value(pinned.1)));
    manifest.entry(section).or_insert(Item::Table(Table::new()))[name] =
        spec.with_context(|| format!("this needs {name} in the [workspace.dependencies] of Cargo.toml, from a copy of the project:\n  {name} = {{ path = \"COPY/crates/{name}\" }}"))?;
    Ok(())
}

/// Text that is safe in a comment and on a terminal: no line break, escape or change of direction.
pub(crate) fn one_line(text: &str) -> String {
    let parts = text.split(|c: char| {
        c.is_control() || matches!(c, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
    });
    parts.flat_map(str::split_whitespace).collect::<Vec<_>>().join(" ")
}
