//! `judge check`: which programs run on which cases.

use std::collections::HashSet;
use std::num::NonZeroUsize;

use anyhow::{Context, Result};
use judge_core::session::{Session, Stop};
use judge_core::workspace::{Problem, Solution, Workspace};

use crate::flags;
use crate::report::{Results, Terminal};
use crate::status::Status;
use crate::system::{console, interrupt};

#[derive(clap::Args)]
pub(crate) struct Options {
    /// Problems, contests or solutions' files [default: the one whose folder you are in, or all]
    #[arg(value_name = "PROBLEM")]
    problems: Vec<String>,
    #[command(flatten)]
    cases: flags::Cases,
    /// Show all of each case's input, output and stderr
    #[arg(long, short)]
    verbose: bool,
    /// Stop at the first failure
    #[arg(long)]
    fail_fast: bool,
    /// How many cases run at once [default: the number of cores]
    #[arg(long, short, value_name = "N", value_parser = flags::count)]
    jobs: Option<NonZeroUsize>,
    #[command(flatten)]
    program: flags::Program,
    /// Output for a case [default: the problem's, or 64]
    #[arg(long, value_name = "MB", value_parser = flags::whole)]
    output_limit: Option<u64>,
    /// Print one JSON object per line, and nothing else on stdout
    #[arg(long)]
    json: bool,
}

pub(crate) fn run(workspace: &Workspace, options: &Options) -> Result<Status> {
    let which = options.program.which();
    let solutions = solutions(workspace, &options.problems, which)?;
    if solutions.is_empty() {
        let (tool, practised) = (workspace.tool(), workspace.with_practised()?);
        let name = &practised.first().context("there is no problem yet")?.name;
        console::note(format!("you have no problem of your own; to check an attempt, name its problem, as in `{tool} check {name}`"));
        return Ok(Status::Passed);
    }
    let mut plan = options.program.plan(workspace, solutions)?;
    options.cases.select(&mut plan);
    (plan.limits.output, plan.keeps_stderr) = (options.output_limit, options.verbose);
    plan.jobs = options.jobs.map_or(plan.jobs, usize::from);
    plan.stop = if options.fail_fast { Stop::AtFailure } else { Stop::Never };
    let summary = interrupt::deferred(|cancel| {
        let mut terminal =
            Terminal::new(workspace, if options.json { Results::Json } else { Results::All });
        terminal.describer.is_verbose = options.verbose;
        terminal.shows_standings = which == Some("all");
        Session::new(workspace, cancel)?.check(&plan, &mut terminal)
    })?;
    Ok(summary.into())
}

/// The named solutions, each once. With no name: that of the problem the user is in, or else all.
fn solutions<'a>(
    workspace: &'a Workspace,
    names: &[String],
    which: Option<&str>,
) -> Result<Vec<Solution<'a>>> {
    if names.is_empty() {
        if workspace.find_to_solve(None).is_ok() {
            return workspace.find_solutions(None, which);
        }
        return match which {
            None => Ok(workspace.problems.iter().map(Problem::solution).collect()),
            Some("main") => {
                workspace.solutions_among(&workspace.problems.iter().collect::<Vec<_>>(), which)
            }
            Some(_) => workspace.solutions_among(&workspace.with_practised()?, which),
        };
    }
    let (mut solutions, mut seen) = (Vec::new(), HashSet::new());
    for name in names {
        let found = workspace.find_solutions(Some(name), which)?;
        solutions.extend(found.into_iter().filter(|solution| seen.insert(solution.to_string())));
    }
    Ok(solutions)
}
