//! `judge check`: which programs run on which cases.

use std::env;
use std::num::NonZeroUsize;
use std::ops::ControlFlow;
use std::path::Path;

use anyhow::{bail, ensure, Result};
use judge_core::{
    cores, in_order, Build, Case, Cases, HeadStart, Judge, Problem, Program, Workspace,
};

use crate::report::{self, Entry, Report};
use crate::worst::WorstCases;
use crate::Status;

#[derive(clap::Args)]
pub(crate) struct Options {
    /// The problems [default: the one whose folder you are in, or all]
    #[arg(value_name = "PROBLEM")]
    problems: Vec<String>,
    /// Run only this case; `table` is all rows, `worst` all worst cases (repeatable)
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

/// One line of the report to be.
pub(crate) enum Task<'a> {
    Run { problem: &'a Problem, judge: Judge, program: Program, case: Case },
    Settled(Entry),
}

pub(crate) fn run(folder: &Path, options: &Options) -> Result<Status> {
    let build = if options.checked { Build::Checked } else { Build::Release };
    let head_start = match options.with {
        None => HeadStart::new(folder, &options.problems, build),
        Some(_) => None,
    };
    let workspace = &Workspace::load(folder)?;
    let problems = chosen(workspace, &options.problems)?;
    let programs = match &options.with {
        Some(command) => {
            ensure!(problems.len() == 1, "--with judges a program on one problem; name it");
            vec![Ok(Program::parse(command, &env::current_dir()?)?)]
        }
        None => {
            let built = match head_start {
                Some(started) => started.finish(workspace, &problems)?,
                None => workspace.build(&problems, build)?,
            };
            built.into_iter().map(|built| built.map(Program::new)).collect()
        }
    };
    let worst = options.full.then(|| WorstCases::build(workspace, &problems)).transpose()?;
    let (mut tasks, mut unmatched) = (Vec::new(), options.cases.clone());
    for (problem, program) in problems.into_iter().zip(programs) {
        let planned = match program {
            Ok(program) => {
                plan(workspace, problem, &program, worst.as_ref(), options, &mut unmatched)
            }
            Err(message) => Ok(vec![Task::Settled(Entry::compile_error(problem, &message))]),
        };
        tasks.extend(
            planned
                .unwrap_or_else(|error| vec![Task::Settled(Entry::error(problem, None, &error))]),
        );
    }
    // Where a problem could not be read, that is the news, and the case may well be there.
    if let Some(name) =
        unmatched.first().filter(|_| tasks.iter().all(|task| matches!(task, Task::Run { .. })))
    {
        ensure!(options.full || !name.starts_with("worst"), "the worst cases need --full");
        bail!("no case is named `{name}`; run without --case to see them all");
    }
    judge_all(&tasks, options.jobs(), options.json)
}

/// The named problems, or else the one that the user is in, or else all.
fn chosen<'a>(workspace: &'a Workspace, names: &[String]) -> Result<Vec<&'a Problem>> {
    let mut problems: Vec<&Problem> = Vec::new();
    for name in names {
        let problem = workspace.find(name)?;
        if problems.iter().all(|known| known.name != problem.name) {
            problems.push(problem);
        }
    }
    if names.is_empty() {
        problems = workspace
            .at(".".as_ref())
            .map_or_else(|| workspace.problems.iter().collect(), |here| vec![here]);
    }
    ensure!(
        !problems.is_empty(),
        "there are no problems in {}",
        workspace.root.join("crates/problems").display()
    );
    Ok(problems)
}

fn plan<'a>(
    workspace: &Workspace,
    problem: &'a Problem,
    program: &Program,
    worst: Option<&WorstCases>,
    options: &Options,
    unmatched: &mut Vec<String>,
) -> Result<Vec<Task<'a>>> {
    let mut judge = Judge::of(problem)?;
    judge.limits =
        judge.limits.with(options.time_limit, options.memory_limit, options.output_limit)?;
    judge.limits.crowding = options.jobs().div_ceil(cores()).try_into()?;
    let mut cases = Cases::read(&problem.samples)?;
    if options.with.is_some() {
        cases.sound.retain(|case| !case.is_row());
        cases.broken.retain(|(name, _)| name != Cases::WHOLE_TABLE);
    }
    for orphan in &cases.orphans {
        report::note(format!("{} has no input, so it is no case", workspace.shown(orphan)));
    }
    ensure!(
        cases.sound.len() + cases.broken.len() > 0,
        "no cases: put NAME.in and NAME.out in {}{}",
        workspace.shown(&problem.samples),
        if options.with.is_some() { " (--with runs no table rows)" } else { "" }
    );
    match worst.map(|worst| worst.of(problem, judge.limits, options.with.is_some())) {
        Some(Ok(worst)) => cases.sound.extend(worst),
        Some(Err(error)) => cases.broken.push(("worst".into(), error)),
        None => {}
    }
    let mut is_picked = |case: &str| {
        let picks = |name: &String| {
            name == case || case.split_once(':').is_some_and(|(group, _)| group == name)
        };
        unmatched.retain(|name| !picks(name));
        options.cases.is_empty() || options.cases.iter().any(picks)
    };
    cases.sound.retain(|case| is_picked(&case.name));
    cases.broken.retain(|(name, _)| is_picked(name));
    Ok(tasks(problem, &judge, program, cases))
}

/// A task for each case, sound or broken.
pub(crate) fn tasks<'a>(
    problem: &'a Problem,
    judge: &Judge,
    program: &Program,
    cases: Cases,
) -> Vec<Task<'a>> {
    let runs = cases.sound.into_iter().map(|case| Task::Run {
        problem,
        judge: judge.clone(),
        program: program.clone(),
        case,
    });
    let broken = cases
        .broken
        .into_iter()
        .map(|(name, error)| Task::Settled(Entry::error(problem, Some(&name), &error)));
    runs.chain(broken).collect()
}

fn judge_all(tasks: &[Task], jobs: usize, json: bool) -> Result<Status> {
    let mut report = Report::new(tasks.len(), json);
    let stopped = in_order(
        jobs,
        tasks.len(),
        |index| tasks[index].entry(),
        |_, entry| match report.add(&entry) {
            Ok(()) => ControlFlow::Continue(()),
            Err(error) => ControlFlow::Break(error),
        },
    );
    Ok(stopped.map_or_else(|| report.finish(), Err)?)
}

impl Task<'_> {
    /// Does the task.
    pub(crate) fn entry(&self) -> Entry {
        match self {
            Self::Run { problem, judge, program, case } => match judge.judge(program, case) {
                Ok(judgement) => Entry::judged(problem, case, judge, &judgement, None),
                Err(error) => Entry::error(problem, Some(&case.name), &error),
            },
            Self::Settled(entry) => entry.clone(),
        }
    }
}

impl Options {
    fn jobs(&self) -> usize {
        self.jobs.map_or_else(cores, usize::from)
    }
}
