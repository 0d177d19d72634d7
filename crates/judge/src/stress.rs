//! `judge stress`: a search for a failing input, which then becomes a case.

use std::env;
use std::num::NonZeroUsize;
use std::path::PathBuf;
use std::time::{Duration, Instant};

use anyhow::{anyhow, bail, ensure, Context, Result};
use judge_core::harness::{Event, Example, Request, Search};
use judge_core::{Build, Built, Ending, Judge, Problem, Program, Verdict, Workspace};

use crate::report::{self, excerpt, say, Entry};
use crate::store::{Store, Stored};
use crate::{naming, Status};

#[derive(clap::Args)]
pub(crate) struct Options {
    /// The problem [default: the one whose folder you are in]
    problem: Option<String>,
    /// The same seed gives the same result [default: a new one]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Stop after this many rounds [default: 1000, unless --time is given]
    #[arg(long, value_name = "N")]
    rounds: Option<NonZeroUsize>,
    /// Stop looking after this long
    #[arg(long, value_name = "SECONDS")]
    time: Option<f64>,
    /// Stress this program in place of ours
    #[arg(long, value_name = "COMMAND")]
    with: Option<String>,
    /// Take this program as the reference, in place of the brute force
    #[arg(long, value_name = "COMMAND")]
    against: Option<String>,
}

pub(crate) fn run(workspace: &Workspace, options: &Options) -> Result<Status> {
    let problem = workspace.find_or_current(options.problem.as_deref())?;
    ensure!(problem.has_stress_file, "{}", how_to_add(workspace, problem));
    let judge = Judge::of(problem)?;
    let time = options
        .time
        .map(Duration::try_from_secs_f64)
        .transpose()
        .context("--time takes seconds")?;
    let parse = |command: &String| Program::parse(command, &env::current_dir()?);
    let program = match &options.with {
        Some(command) => parse(command)?,
        None => match workspace.build(&[problem], Build::Checked)?.remove(0) {
            Ok(executable) => Program::new(executable),
            Err(message) => {
                return Ok(say(Entry::compile_error(problem, &message)).map(|()| Status::Failed)?)
            }
        },
    };
    let harness = harness(workspace.build_stress_files(&[problem])?.remove(0))?;
    let seed = options.seed.unwrap_or_else(|| fastrand::u64(..1_000_000));
    let rounds = options.rounds.map_or(if time.is_some() { usize::MAX } else { 1000 }, usize::from);
    let against = options.against.as_ref().map(parse).transpose()?;
    let search = Search {
        program: program.clone(),
        against,
        seed,
        rounds,
        time: time.unwrap_or(Duration::MAX),
    };

    say(format!("Stressing {} with seed {seed}", problem.name))?;
    match follow(&harness, search)? {
        Event::Passed(rounds) => {
            Ok(say(format!("{rounds} rounds passed")).map(|()| Status::Passed)?)
        }
        Event::Failed(examples) => {
            let example = confirm(problem, &judge, &program, &examples)?;
            let mut store = Store::open(&problem.samples)?;
            say(
                match store.add(
                    &name_of(example),
                    example.input.as_bytes(),
                    example.answer.as_bytes(),
                )? {
                    Stored::New(path) => format!("Saved as {} and .out", workspace.shown(&path)),
                    Stored::Known(path) => {
                        format!("Already saved as {} and .out", workspace.shown(&path))
                    }
                },
            )?;
            Ok(Status::Failed)
        }
        _ => bail!("the stress file ended with no result"),
    }
}

pub(crate) fn how_to_add(workspace: &Workspace, problem: &Problem) -> String {
    format!(
        "{0} has no tests/stress.rs; `{1} new {0} --stress` adds one to fill in",
        problem.name,
        workspace.tool()
    )
}

pub(crate) fn harness(built: Built) -> Result<PathBuf> {
    built.map_err(|message| anyhow!("tests/stress.rs does not build\n{message}"))
}

/// Runs the search and shows its progress: a counter on a terminal, else a line now and then.
fn follow(harness: &std::path::Path, search: Search) -> Result<Event> {
    let (progress, mut told) = (report::progress(None, "rounds"), Instant::now());
    let end = Request::Search(search).send(harness, |event| match event {
        Event::Progress(rounds) if progress.is_hidden() && told.elapsed().as_secs() >= 5 => {
            told = Instant::now();
            report::note(format!("{rounds} rounds so far"));
        }
        Event::Progress(rounds) => progress.set_position(rounds as u64),
        Event::Shrinking(round) => {
            progress.set_message("rounds, shrinking");
            let _ = progress.suspend(|| say(format!("Round {round} failed; shrinking")));
        }
        _ => {}
    });
    progress.finish_and_clear();
    end
}

/// Runs the examples again and shows the first that still fails.
fn confirm<'a>(
    problem: &Problem,
    judge: &Judge,
    program: &Program,
    examples: &'a [Example; 2],
) -> Result<&'a Example> {
    let show = |example: &Example| {
        excerpt::section("input", example.input.as_bytes(), 40)
            + &excerpt::section("expected", example.answer.as_bytes(), 20)
    };
    for example in examples {
        let case = example.case(&name_of(example));
        let judgement = judge.judge(program, &case)?;
        if judgement.verdict != Verdict::Accepted {
            let actual = excerpt::section("actual", &judgement.run.stdout, 20);
            say(Entry::judged(problem, &case, judge, &judgement, Some(show(example) + &actual)))?;
            let run = &judgement.run;
            ensure!(
                run.ending != Ending::Exit(2) || !run.stderr.starts_with("error: line "),
                "the solution refuses this as bad input, so it is not saved; make the generator in tests/stress.rs and the solution agree on the format"
            );
            return Ok(example);
        }
    }
    say(format!(
        "It failed once but not again, so it depends on chance or timing:{}",
        show(&examples[1])
    ))?;
    Ok(&examples[1])
}

fn name_of(example: &Example) -> String {
    format!("stress-{}", naming::digest(&example.input))
}
