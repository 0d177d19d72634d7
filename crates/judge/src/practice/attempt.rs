//! Starting an attempt: its language, its name and its file.

use std::path::{Path, PathBuf};

use anyhow::{ensure, Result};
use judge_core::languages::Language;
use judge_core::paths::has_extension;
use judge_core::unwritten::starter_digest;
use judge_core::workspace::log::Event;
use judge_core::workspace::{Problem, Workspace};

use crate::naming;
use crate::scaffold::starter::starter;
use crate::system::{atomic, console};

/// An attempt that is ready to be written.
pub(crate) struct Starter<'a> {
    problem: &'a Problem,
    wanted: Option<&'a str>,
    pub(crate) language: Option<&'a Language>,
    /// Whether the user has named the language, which later attempts then keep.
    is_chosen: bool,
    code: String,
}

impl<'a> Starter<'a> {
    /// The extension of the name, if it has one, names the language as `lang` does.
    pub(crate) fn new(
        workspace: &'a Workspace,
        problem: &'a Problem,
        name: Option<&'a str>,
        lang: Option<&str>,
    ) -> Result<Self> {
        let languages = workspace.languages();
        let file = name
            .filter(|name| languages.is_source(name.as_ref()))
            .and_then(|name| name.rsplit_once('.'));
        let (wanted, lang) =
            (file.map(|(stem, _)| stem).or(name), lang.or(file.map(|(_, extension)| extension)));
        wanted.map_or(Ok(()), check_name)?;
        let language =
            lang.map_or_else(|| usual_language(workspace, problem), |lang| languages.named(lang))?;
        let code = starter(problem, language)?;
        Ok(Self { problem, wanted, language, is_chosen: lang.is_some(), code })
    }

    /// Writes the file, and logs its start. A name that is taken gets a number.
    pub(crate) fn write(self, workspace: &Workspace) -> Result<PathBuf> {
        let Self { problem, wanted, language, is_chosen, code } = self;
        let _lock = workspace.lock("practice", &Default::default())?;
        let extension = language.map_or("rs", |language| &language.extensions[0]);
        let path = |name: &str| problem.practice.join(format!("{name}.{extension}"));
        let is_free = |name: &String| {
            path(name).symlink_metadata().is_err() && problem.solutions_named(name).is_empty()
        };
        let numbers = 1 + usize::from(wanted.is_some())..;
        let numbered = numbers.map(|number| format!("{}-{number}", wanted.unwrap_or("attempt")));
        let mut names = wanted.map(String::from).into_iter().chain(numbered);
        let name = names.find(is_free).expect("some number is free");
        atomic::create(&[(&path(&name), code.as_bytes())])?;
        problem.log(Event::Start {
            attempt: if language.is_some() { format!("{name}.{extension}") } else { name.clone() },
            language: is_chosen.then(|| language.map_or("rust", |language| &language.name).into()),
            starter: Some(starter_digest(code.as_bytes())),
        })?;
        Ok(path(&name))
    }
}

/// The language that the user named last, unless this problem can only be solved in Rust.
fn usual_language<'a>(workspace: &'a Workspace, problem: &Problem) -> Result<Option<&'a Language>> {
    let last = workspace.history().iter().rev().find_map(|entry| match &entry.event {
        Event::Start { language, .. } => language.as_deref(),
        _ => None,
    });
    let language = workspace.languages().named(last.unwrap_or("rust"))?;
    if let Some(Err(reason)) = language.map(|language| problem.function_for(language)) {
        console::note(format!("this attempt is in Rust: {reason:#}"));
        return Ok(None);
    }
    Ok(language)
}

/// Writes the package of a Rust attempt, which an editor needs before the first check.
pub(crate) fn prepare_for_editor(workspace: &Workspace, attempt: &Path) -> Result<()> {
    if has_extension(attempt, &["rs"]) {
        Workspace::load(&workspace.root)?.find_solutions(attempt.to_str(), None)?[0].binary()?;
    }
    Ok(())
}

fn check_name(name: &str) -> Result<()> {
    let is_plain = name.starts_with(char::is_alphanumeric)
        && name.chars().all(|c| c.is_alphanumeric() || "-_".contains(c));
    ensure!(is_plain, "an attempt's name has only letters, digits, `-` and `_`; try `second`");
    ensure!(
        !["all", "main"].contains(&name) && !naming::is_device(name),
        "`{name}` has another meaning; try `{name}-2`"
    );
    Ok(())
}
