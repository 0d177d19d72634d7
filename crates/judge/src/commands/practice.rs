//! `judge practice`: the task of a problem, and a new attempt to write.

use anyhow::{Context, Result};
use judge_core::workspace::{Problem, Workspace};

use crate::practice::{attempt, task, Progress};
use crate::status::Status;
use crate::system::console;

#[derive(clap::Args)]
pub(crate) struct Options {
    /// A problem, or a set such as `samsung` for its easiest that is still todo [default: the one whose folder you are in]
    problem: Option<String>,
    /// The attempt's name [default: attempt-1, attempt-2, …]
    name: Option<String>,
    /// python, cpp, java, javascript or rust [default: the one that you named last, or rust]
    #[arg(long, value_name = "LANGUAGE")]
    lang: Option<String>,
    #[command(flatten)]
    language: task::Language,
}

pub(crate) fn run(workspace: &Workspace, options: &Options) -> Result<Status> {
    let problem = choose(workspace, options.problem.as_deref())?;
    let task = task::text(problem, options.language.is_korean())?;
    let (name, lang) = (options.name.as_deref(), options.lang.as_deref());
    let path = attempt::Starter::new(workspace, problem, name, lang)?.write(workspace)?;
    attempt::prepare_for_editor(workspace, &path)?;
    console::stdout(format!(
        "{task}\n\nCreated {}\nNext: write the solution, then\n  {} check {}",
        workspace.shown(&path),
        workspace.tool(),
        problem.name
    ))?;
    Ok(Status::Passed)
}

/// The named problem, or the easiest one of the named set that is still todo.
fn choose<'a>(workspace: &'a Workspace, name: Option<&str>) -> Result<&'a Problem> {
    let is_free = |name: &&str| workspace.problems.iter().all(|own| own.name != *name);
    let set = name.filter(is_free).map(|name| workspace.set(name)).transpose()?.unwrap_or_default();
    let (Some(name), false) = (name, set.is_empty()) else {
        return workspace.find_one_to_solve(name);
    };
    let is_todo = |problem: &&Problem| Progress::of(problem) == Progress::Todo;
    set.into_iter().find(is_todo).with_context(|| {
        let tool = workspace.tool();
        format!("you have started every problem of {name}; `{tool} list {name} tried` shows those that are not solved")
    })
}

#[cfg(test)]
mod tests;
