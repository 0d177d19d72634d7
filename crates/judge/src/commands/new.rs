//! `judge new`: a problem from a name.

use anyhow::{ensure, Result};
use judge_core::{slug, Address, Language, Profile, Workspace};
use toml_edit::value;

use crate::scaffold::{self, NewProblem};
use crate::{console, interrupt, naming, Status};

#[derive(clap::Args)]
pub(crate) struct Options {
    /// The package's name. With --url, a number or a title will do; so will the url itself
    #[arg(required_unless_present = "url")]
    name: Option<String>,
    /// The problem's page
    #[arg(long)]
    url: Option<String>,
    /// A problem stated as solution(…): use judge-io and table.tsv
    #[arg(long)]
    function: bool,
    /// Add a tests/stress.rs to fill in, to an existing problem too
    #[arg(long)]
    stress: bool,
}

pub(crate) fn run(workspace: &Workspace, options: &Options) -> Result<Status> {
    let typed = options.name.as_ref().or(options.url.as_ref()).map_or("", |name| name.trim());
    let tool = workspace.tool();
    let only_stress = options.stress && !options.function && options.url.is_none();
    let existing = || workspace.find(typed).or_else(|_| workspace.find(&slug(typed)));
    if let Some(Ok(problem)) = only_stress.then(existing) {
        console::stdout(format!(
            "Created {}",
            workspace
                .shown(&interrupt::deferred(|_| scaffold::add_stress_file(workspace, problem))?)
        ))?;
        console::stdout(format!("Next: fill it in, then\n  {tool} stress {}", problem.name))?;
        return Ok(Status::Passed);
    }
    let url = options.url.as_deref().or(typed.contains("://").then_some(typed));
    ensure!(
        url.is_none_or(|url| Address::parse(url, None).is_some()),
        "the url must be a web address, starting with https://"
    );
    let name = naming::choose(workspace, typed, url)?;
    let mut problem = NewProblem {
        name,
        is_function: options.function,
        has_stress_file: options.stress,
        ..NewProblem::default()
    };
    if typed.contains(|c: char| c == ' ' || !c.is_ascii()) && Some(typed) != url {
        problem.settings["title"] = value(typed);
    }
    problem.settings.extend(url.map(|url| ("url", value(url))));
    console::stdout(format!(
        "Created {}",
        workspace.shown(&interrupt::deferred(|_| problem.create(workspace))?)
    ))?;
    let judge = Profile::choose(workspace, url, None);
    if !options.function && judge.is_ok_and(|judge| judge.language == Language::JavaScript) {
        console::note("this judge calls solution(…); to submit there, delete the new crate and add --function");
    }
    let table = if options.function { " --table" } else { "" };
    console::stdout(format!("Next: paste the examples, write the solution and check it\n  {tool} add {0}{table}\n  {tool} check {0}", problem.name))?;
    Ok(Status::Passed)
}
