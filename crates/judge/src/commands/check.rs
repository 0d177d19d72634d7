//! `judge check`: which programs run on which cases.

use std::env;
use std::num::NonZeroUsize;

use anyhow::{ensure, Result};
use judge_core::{
    Build, CommandLine, Overrides, Plan, Reporter, Session, Spawner, Subject, Workspace,
};

use crate::report::{Json, Results, Terminal};
use crate::{interrupt, Status};

#[derive(clap::Args)]
pub(crate) struct Options {
    /// The problems [default: the one whose folder you are in, or all]
    #[arg(value_name = "PROBLEM")]
    problems: Vec<String>,
    /// Run only this case; `table` is all rows, `worst` all worst cases, a folder all in it (repeatable)
    #[arg(long = "case", value_name = "NAME")]
    cases: Vec<String>,
    /// Judge this program in place of ours, on the .in and .out cases
    #[arg(long, value_name = "COMMAND")]
    with: Option<String>,
    /// Add the worst cases of tests/stress.rs
    #[arg(long)]
    full: bool,
    /// Build with overflow checks and debug assertions
    #[arg(long, conflicts_with = "with")]
    checked: bool,
    /// How many cases run at once [default: one a core]
    #[arg(long, short, value_name = "N")]
    jobs: Option<NonZeroUsize>,
    /// CPU time for a case [default: the problem's, or 2]
    #[arg(long, value_name = "SECONDS")]
    time_limit: Option<f64>,
    /// Memory for a case [default: the problem's, or 512]
    #[arg(long, value_name = "MB")]
    memory_limit: Option<u64>,
    /// Output for a case [default: the problem's, or 64]
    #[arg(long, value_name = "MB")]
    output_limit: Option<u64>,
    /// Print one JSON object a line, and nothing else on stdout
    #[arg(long)]
    json: bool,
}

pub(crate) fn run(workspace: &Workspace, options: &Options) -> Result<Status> {
    let plan = plan(workspace, options)?;
    let summary = interrupt::deferred(|cancel| {
        let mut reporter: Box<dyn Reporter> = match options.json {
            true => Box::new(Json::new(workspace)),
            false => Box::new(Terminal::new(workspace, Results::All)),
        };
        Session::new(workspace, Spawner::new(&[])).check(&plan, cancel, &mut *reporter)
    });
    Ok(summary?.into())
}

fn plan<'a>(workspace: &'a Workspace, options: &Options) -> Result<Plan<'a>> {
    let problems = workspace.find_or_all(&options.problems)?;
    let subject = match &options.with {
        Some(command) => {
            ensure!(problems.len() == 1, "--with judges a program on one problem; name it");
            Subject::Other(CommandLine::parse(command, &env::current_dir()?)?)
        }
        None => Subject::Solution(if options.checked { Build::Checked } else { Build::Release }),
    };
    let mut plan = Plan::new(problems, subject);
    (plan.cases.worst, plan.cases.names) = (options.full, options.cases.clone());
    plan.limits = Overrides {
        time: options.time_limit,
        memory: options.memory_limit,
        output: options.output_limit,
    };
    plan.jobs = options.jobs.map_or(plan.jobs, usize::from);
    Ok(plan)
}
