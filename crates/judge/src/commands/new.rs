//! `judge new`: a problem from a name.

use std::mem::take;
use std::path::PathBuf;

use anyhow::{ensure, Result};
use itertools::Itertools;
use judge_core::cases::table;
use judge_core::sites::address::{split_number, Address};
use judge_core::workspace::{LookupError, Problem, Workspace};
use toml_edit::value;

use crate::import::found::Found;
use crate::import::function::Interface;
use crate::import::paste::Paste;
use crate::naming;
use crate::report::excerpt;
use crate::scaffold::{Additions, Draft, Form, NewProblem};
use crate::status::Status;
use crate::system::{console, interrupt};

#[derive(clap::Args)]
pub(crate) struct Options {
    /// The package's name, or the problem's url. With --url, it can be a number or a title
    name: Option<String>,
    /// The problem's page
    #[arg(long)]
    url: Option<String>,
    /// Take the cases, and write the code that reads them, from a paste of a site's examples or from a folder. `-` is stdin
    #[arg(long, value_name = "FILE")]
    from: Option<PathBuf>,
    /// Start with an example function, for a problem stated as solution(…) [default: by the url]
    #[arg(long)]
    function: bool,
    /// Copy this folder's files, and take the dependencies of its Cargo.toml [default: the workspace's]
    #[arg(long, value_name = "FOLDER")]
    template: Option<PathBuf>,
    #[command(flatten)]
    additions: Additions,
}

pub(crate) fn run(workspace: &Workspace, options: &Options) -> Result<Status> {
    let typed = options.name.as_ref().or(options.url.as_ref()).map_or("", |name| name.trim());
    let describes_new = options.function
        || options.url.is_some()
        || options.from.is_some()
        || options.template.is_some();
    if describes_new || !options.additions.are_given() {
        return create(workspace, typed, options);
    }
    if options.name.is_none() {
        return extend(workspace, workspace.current()?, options);
    }
    match workspace.look_up(typed) {
        Ok(problems) => {
            Status::worst(problems.iter().map(|problem| extend(workspace, problem, options)))
        }
        Err(error @ LookupError::Ambiguous { .. }) => Err(error.into()),
        Err(LookupError::Unknown(_)) => create(workspace, typed, options).or_else(|error| {
            // The problem may have the tidied name, or another command may have just created it.
            let url = typed.contains("://").then_some(typed);
            let Ok(name) = naming::choose(workspace, typed, url) else { return Err(error) };
            let workspace = Workspace::load(&workspace.root)?;
            // Two urls can give one name, so a url only stands for the problem that has it.
            let is_it = |own: &&Problem| own.name == name && (url.is_none() || own.url() == url);
            extend(&workspace, workspace.problems.iter().find(is_it).ok_or(error)?, options)
        }),
    }
}

fn create(workspace: &Workspace, typed: &str, options: &Options) -> Result<Status> {
    let url = options.url.as_deref().or(typed.contains("://").then_some(typed));
    ensure!(options.name.is_some() || url.is_some(), "give the new problem a name, or --url");
    let is_address = url.is_none_or(|url| Address::parse(url, None).is_some());
    ensure!(is_address, "the url must be a web address, starting with https://");
    let name = naming::choose(workspace, typed, url)?;
    let mut problem =
        NewProblem { name, additions: options.additions.clone(), ..NewProblem::default() };
    let is_title = typed.contains(|c: char| c == ' ' || !c.is_ascii()) && Some(typed) != url;
    let (number, title) = split_number(typed).unwrap_or(("", if is_title { typed } else { "" }));
    set_number_and_title(&mut problem, "", options.additions.title().unwrap_or(title));
    problem.settings.extend(url.map(|url| ("url", value(url))));
    set_number_and_title(&mut problem, number, "");
    problem.ensure_name_is_free(workspace)?;
    let mut found = Found::default();
    if let Some(path) = &options.from {
        found.load(path, options.function)?;
        found.ensure_any()?;
    }
    problem.statement = found.statement.readme.take();
    problem.settings.extend(found.statement.limits.clone());
    if let Some((number, title)) = &found.statement.heading {
        set_number_and_title(&mut problem, number, title);
        // A name from a url that has no number is better with one.
        if Some(typed) == url {
            problem.name = naming::choose(workspace, number, url)?;
        }
    }
    (problem.cases, problem.rows) = (take(&mut found.cases), take(&mut found.rows));
    if let Some(paste) = found.function.take() {
        found.notes.extend(apply_paste(workspace, paste, &mut problem)?);
    }
    let is_function = options.function || !problem.rows.is_empty();
    problem.fit_judge(workspace, is_function, options.template.as_deref())?;
    let created = interrupt::deferred(|cancel| problem.create(workspace, cancel))?;
    found.notes.iter().chain(&created.notes).for_each(console::note);
    note_on_similar(workspace, typed, url, &problem.name).into_iter().for_each(console::note);
    let manifest = workspace.shown(&workspace.folder(&problem.name).join("Cargo.toml"));
    found.advice(&manifest).iter().try_for_each(console::stdout)?;
    report(workspace, &problem, &created.files)
}

/// Gives a problem the number and the title that it lacks. Either may be empty.
fn set_number_and_title(problem: &mut NewProblem, number: &str, title: &str) {
    for (key, text) in [("title", title), ("number", number)] {
        if !text.is_empty() {
            problem.settings[key].or_insert(value(text));
        }
    }
}

/// Names the problems that the user may have meant in place of the new one, `name`.
fn note_on_similar(
    workspace: &Workspace,
    typed: &str,
    url: Option<&str>,
    name: &str,
) -> Option<String> {
    let same = url.into_iter().chain([typed]).find_map(|name| match workspace.look_up(name) {
        Ok(found) if found.len() == 1 => Some(found[0].name.clone()),
        Err(LookupError::Ambiguous { choices, .. }) => Some(choices.join(" or ")),
        _ => None,
    });
    if let Some(same) = same {
        return Some(format!("{same} may be the same problem"));
    }
    // Names from urls, such as `boj-1000` and `boj-1001`, are often close and never a typo.
    let address = url.and_then(|url| Address::parse(url, Some(typed)));
    if address.is_some_and(|address| address.name == name) {
        return None;
    }
    let close = workspace.close_to(name).or_else(|| workspace.close_to(typed))?;
    // Nor are names that differ in their numbers alone, such as `day-1` and `day-2`.
    let letters = |name: &str| name.replace(|c: char| c.is_ascii_digit(), "");
    (letters(name) != letters(&close.name))
        .then(|| format!("{name} is a new problem; did you mean {}?", close.name))
}

/// Says what was created, and what to do next.
fn report(workspace: &Workspace, problem: &NewProblem, files: &[PathBuf]) -> Result<Status> {
    let (tool, name) = (workspace.tool(), &problem.name);
    let readme = problem.statement.as_ref().map(|_| workspace.folder(name).join("README.md"));
    let created = |file: &PathBuf| format!("Created {}", workspace.shown(file));
    let mut lines: Vec<_> = files.iter().chain(&readme).map(created).collect();
    let (samples, results) = (workspace.samples(name), excerpt::results(&problem.rows));
    let count = problem.cases.len() + problem.rows.len();
    match &problem.form {
        Form::Pasted(interface, _) => {
            let table = workspace.shown(&table::path(&samples)?);
            lines.insert(1, format!("  {interface}"));
            lines.push(format!("Created {table}, rows: {count}{results}"));
            lines.push("Next: write the solution, then".into());
        }
        _ if count > 0 => {
            lines.splice(1..1, problem.drafted().map(Draft::shown));
            lines.push(format!("Created {}, cases: {count}{results}", workspace.shown(&samples)));
            for case in &problem.cases {
                let name = console::one_line(&case.id.to_string());
                lines.push(format!("  output {name}:{}", excerpt::output(case)?));
            }
            lines.push("Next: write the solution, then".into());
        }
        Form::Interactive => lines.push(format!(
            "Next: add an input for the interactor, write the solution and check it\n  {tool} add {name}"
        )),
        form => lines.push(format!(
            "Next: paste the examples, write the solution and check it\n  {tool} add {name}{}",
            if form.is_function() { " --table" } else { "" }
        )),
    }
    console::stdout(format!("{}\n  {tool} check {name}", lines.join("\n")))?;
    Ok(Status::Passed)
}

fn extend(workspace: &Workspace, problem: &Problem, options: &Options) -> Result<Status> {
    let created =
        interrupt::deferred(|cancel| options.additions.extend(workspace, problem, cancel))?;
    for file in &created {
        console::stdout(format!("Created {}", workspace.shown(file)))?;
    }
    console::stdout(format!("Changed {}", workspace.shown(&problem.folder.join("Cargo.toml"))))?;
    let command = if options.additions.stress { "stress" } else { "check" };
    let first = if created.is_empty() { " " } else { " fill it in, then\n  " };
    console::stdout(format!("Next:{first}{} {command} {}", workspace.tool(), problem.name))?;
    Ok(Status::Passed)
}

/// Gives a problem the function and the rows of a paste, and returns the notes.
fn apply_paste(
    workspace: &Workspace,
    mut paste: Paste,
    problem: &mut NewProblem,
) -> Result<Vec<String>> {
    let interface = paste.interface()?;
    if paste.is_from_leetcode && paste.stub.is_none() {
        paste.notes.push("there is no `impl Solution` stub, so the types are inferred; the site's editor needs the stub".into());
    }
    if !problem.settings.contains_key("url") {
        problem.settings["profile"] =
            value(if paste.is_from_leetcode { "leetcode" } else { "programmers" });
    }
    let keeps_items = matches!(&interface, Interface::Function(own) if own.keeps_items || paste.kept.is_some() && paste.stub.is_none());
    if keeps_items || matches!(interface, Interface::Class(_)) {
        problem.settings["answer-parts"] = value(true);
    }
    let command = format!("{} new {}", workspace.tool(), problem.name);
    paste.notes.extend(problem.additions.advice(&interface, paste.says_any_order, &command));
    (problem.rows, problem.names) = (paste.rows(), paste.names);
    problem.form = Form::Pasted(interface, paste.stub);
    Ok(paste.notes.into_iter().unique().collect())
}
