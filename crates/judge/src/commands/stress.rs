//! `judge stress`: a search for a failing input, which then becomes a case.

use std::env;
use std::num::NonZeroUsize;
use std::path::Path;
use std::time::Duration;

use anyhow::{bail, ensure, Context, Result};
use judge_core::build::Build;
use judge_core::cancel::Cancel;
use judge_core::cases::table::{self, Row};
use judge_core::execute::Termination;
use judge_core::harness::StressOptions;
use judge_core::outcome::Verdict;
use judge_core::process::CommandLine;
use judge_core::session::{Counterexample, Plan, Session, StressResult, Subject};
use judge_core::workspace::{Solution, Workspace};

use crate::flags;
use crate::import::case;
use crate::import::store::{Store, Stored};
use crate::report::{Describer, Results, Terminal};
use crate::status::Status;
use crate::system::{console, interrupt};

#[derive(clap::Args)]
pub(crate) struct Options {
    /// A problem, a contest or a solution's file [default: the one whose folder you are in]
    problem: Option<String>,
    #[command(flatten)]
    which: flags::Which,
    /// Repeat the search that printed this seed [default: a new one]
    #[arg(long, value_name = "N", value_parser = flags::whole)]
    seed: Option<u64>,
    /// Stop after this many rounds [default: 1000, unless --time is given]
    #[arg(long, value_name = "N", value_parser = flags::count)]
    rounds: Option<NonZeroUsize>,
    /// Stop looking after this long
    #[arg(long, value_name = "SECONDS", value_parser = flags::decimal)]
    time: Option<f64>,
    /// Stress this program in place of the solution
    #[arg(long, value_name = "COMMAND", conflicts_with = "solution")]
    with: Option<String>,
    /// Take this program as the reference, in place of the brute force
    #[arg(long, value_name = "COMMAND")]
    against: Option<String>,
}

pub(crate) fn run(workspace: &Workspace, options: &Options) -> Result<Status> {
    let mut solutions = workspace
        .find_solutions(options.problem.as_deref(), options.which.beside(&options.with))?;
    let has_file = |solution: &Solution| solution.problem.stress_file().is_some();
    if solutions.iter().any(has_file) {
        for solution in solutions.extract_if(.., |solution| !has_file(solution)) {
            console::note(format!("{solution} has no tests/stress.rs, and is left out"));
        }
    }
    ensure!(
        solutions.len() == 1 || options.with.is_none() && options.against.is_none(),
        "--with and --against are for one problem; name it"
    );
    Status::worst(solutions.into_iter().map(|solution| stress(workspace, solution, options)))
}

fn stress(workspace: &Workspace, solution: Solution, options: &Options) -> Result<Status> {
    let problem = solution.problem;
    let parse = |command: &String| CommandLine::parse(command, &env::current_dir()?);
    let other = options
        .with
        .as_ref()
        .map(|command| flags::other_program(workspace, command, &[solution]))
        .transpose()?;
    let plan = Plan::new(vec![solution], other.unwrap_or(Subject::Solution(Build::Checked)));
    let time = options
        .time
        .map(Duration::try_from_secs_f64)
        .transpose()
        .context("--time takes seconds")?;
    let usual_rounds = if time.is_some() { usize::MAX } else { 1000 };
    let search = StressOptions {
        against: options.against.as_ref().map(parse).transpose()?,
        seed: options.seed.unwrap_or_else(|| fastrand::u64(..1_000_000)),
        time: time.unwrap_or(Duration::MAX),
        ..StressOptions::seeded(options.rounds.map_or(usual_rounds, usize::from))
    };
    interrupt::deferred(|cancel| {
        let session = Session::new(workspace, cancel)?;
        let result = session.stress(&plan, search, &mut Terminal::new(workspace, Results::All));
        let (text, status) = match result? {
            StressResult::Passed(rounds, _) => (format!("{rounds} rounds passed"), Status::Passed),
            StressResult::Skipped(reason) => bail!("tests/stress.rs of {} {reason}", problem.name),
            StressResult::Found(Counterexample { result, .. }) | StressResult::NotBuilt(result)
                if result.outcome.todo().is_some() =>
            {
                (Describer::new(workspace).unwritten(&result), Status::Failed)
            }
            StressResult::NotBuilt(result) => {
                (Describer::new(workspace).result(&result), Status::Failed)
            }
            StressResult::Found(found) => {
                console::stdout(Describer::new(workspace).counterexample(&found))?;
                let is_judged = found.result.outcome.verdict() != Verdict::NotJudged;
                let saved = save(workspace, solution.case_folder(), &found, cancel)?;
                (saved, if is_judged { Status::Failed } else { Status::Broken })
            }
        };
        console::stdout(text)?;
        Ok(status)
    })
}

/// Makes a counterexample a case, and says where it is.
fn save(
    workspace: &Workspace,
    folder: &Path,
    found: &Counterexample,
    cancel: &Cancel,
) -> Result<String> {
    // Bad input is refused with exit code 2, one line on stderr and nothing on stdout.
    let is_refused = found.result.outcome.attempt().is_some_and(|attempt| {
        let run = &attempt.run;
        run.termination == Termination::Exit(2)
            && run.dialogue.is_none()
            && run.stdout.is_empty()
            && run.stderr.lines().count() == 1
    });
    ensure!(
        !is_refused,
        "the solution refuses this as bad input, so it is not saved; make the generator in tests/stress.rs and the solution agree on the format"
    );
    let example = &found.example;
    let mut store = Store::open(workspace, folder, cancel)?;
    if let (true, Some(answer)) = (example.is_row, &example.answer) {
        let arguments = example.input.trim().split('\t').map(String::from).collect();
        let row = Row { arguments, result: answer.trim().into() };
        let verb = if store.add_rows(&[], &[row])? > 0 { "Saved" } else { "Already saved" };
        return Ok(format!("{verb} as a row of {}", workspace.shown(&table::path(folder)?)));
    }
    let answer = example.answer.clone().map(String::into_bytes);
    let (verb, path) =
        match store.add(&case(&example.name(), example.input.clone().into(), answer))? {
            Stored::New(path) | Stored::Answered(path) => ("Saved", path),
            Stored::Known(path) => ("Already saved", path),
        };
    Ok(format!(
        "{verb} as {}{}",
        workspace.shown(&path),
        if example.answer.is_some() { " and .out" } else { "" }
    ))
}
