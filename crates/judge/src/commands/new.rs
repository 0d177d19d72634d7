//! `judge new`: a problem from a name.

use std::path::PathBuf;

use anyhow::{ensure, Result};
use judge_core::cases::table;
use judge_core::{slug, Address, Language, Profile, Workspace};
use toml_edit::value;

use crate::paste::Paste;
use crate::scaffold::{self, Form, NewProblem};
use crate::{console, interrupt, naming, Status};

#[derive(clap::Args)]
pub(crate) struct Options {
    /// The package's name. With --url, a number or a title will do; so will the url itself
    #[arg(required_unless_present = "url")]
    name: Option<String>,
    /// The problem's page
    #[arg(long)]
    url: Option<String>,
    /// Make the function and its table from a paste: a table, or LeetCode's examples and stub. `-` is stdin
    #[arg(long, value_name = "FILE")]
    from: Option<PathBuf>,
    /// A problem stated as solution(…) [default: by the url]
    #[arg(long)]
    function: bool,
    /// Add a tests/stress.rs to fill in, to an existing problem too
    #[arg(long)]
    stress: bool,
}

pub(crate) fn run(workspace: &Workspace, options: &Options) -> Result<Status> {
    let typed = options.name.as_ref().or(options.url.as_ref()).map_or("", |name| name.trim());
    let tool = workspace.tool();
    let only_stress =
        options.stress && !options.function && options.url.is_none() && options.from.is_none();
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
    let mut problem = NewProblem { name, has_stress_file: options.stress, ..NewProblem::default() };
    if typed.contains(|c: char| c == ' ' || !c.is_ascii()) && Some(typed) != url {
        problem.settings["title"] = value(typed);
    }
    problem.settings.extend(url.map(|url| ("url", value(url))));
    problem.refuse_if_taken(workspace)?;
    let language = Profile::choose(workspace, url, None).unwrap_or_default().language;
    problem.form = match language {
        Language::LeetCode => Form::LeetCode,
        Language::Rust if !options.function => Form::Stdin,
        _ => Form::Function,
    };
    let paste = options.from.as_deref().map(Paste::load).transpose()?;
    let notes = paste.map(|paste| take(paste, &mut problem)).transpose()?;
    let main = interrupt::deferred(|cancel| problem.create(workspace, cancel))?;
    notes.iter().flatten().for_each(console::note);
    console::stdout(format!("Created {}", workspace.shown(&main)))?;
    let name = &problem.name;
    console::stdout(match &problem.form {
        Form::Pasted(signature, _) => format!(
            "  {signature}\nCreated {}, rows: {}\nNext: write the body, then\n  {tool} check {name}",
            workspace.shown(&table::path(&workspace.samples(name))?),
            problem.examples.1.len()
        ),
        form => format!(
            "Next: paste the examples, write the solution and check it\n  {tool} add {name}{}\n  {tool} check {name}",
            if form.is_function() { " --table" } else { "" }
        ),
    })?;
    Ok(Status::Passed)
}

/// Gives a problem the function and the rows of a paste, and returns the paste's notes.
fn take(mut paste: Paste, problem: &mut NewProblem) -> Result<Vec<String>> {
    let signature = paste.signature()?;
    if paste.is_from_leetcode && paste.stub.is_none() {
        paste.notes.add("there is no `impl Solution` stub, so the types are inferred; the site's editor needs the stub");
    }
    if !problem.settings.contains_key("url") {
        problem.settings["profile"] =
            value(if paste.is_from_leetcode { "leetcode" } else { "programmers" });
    }
    problem.examples = (paste.names.clone(), paste.rows());
    problem.form = Form::Pasted(signature, paste.stub);
    Ok(paste.notes.0)
}
