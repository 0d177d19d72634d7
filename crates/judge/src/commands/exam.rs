//! `judge exam`: a mock exam's start, its status and its result.

use anyhow::{bail, Context, Result};
use itertools::Itertools;
use judge_core::build::Builder;
use judge_core::session::Session;
use judge_core::workspace::log::{self, Entry, Event, UNWRITTEN};
use judge_core::workspace::Workspace;
use serde_json::json;

use crate::exam::{Exam, Format, Score, Work};
use crate::practice::attempt::{self, Starter};
use crate::status::Status;
use crate::system::console::{self, aligned, one_line};
use crate::system::{clock, interrupt};

#[derive(clap::Args)]
pub(crate) struct Options {
    #[command(subcommand)]
    action: Option<Action>,
}

#[derive(clap::Subcommand)]
enum Action {
    /// Make a fresh attempt at each problem of an exam, and start the clock
    Start {
        /// The exam; `exam` alone lists them
        name: String,
        /// python, cpp, java, javascript or rust [default: the one that you named last, or rust]
        #[arg(long, value_name = "LANGUAGE")]
        lang: Option<String>,
    },
    /// Show the time left, and how each problem stands
    Status,
    /// Judge each attempt on the hidden tests, and end the exam
    Finish {
        /// Print one JSON object per problem, and nothing else on stdout
        #[arg(long)]
        json: bool,
    },
    /// End the exam with no result. The attempts stay
    Cancel,
}

pub(crate) fn run(workspace: &Workspace, options: &Options) -> Result<Status> {
    // The log is read again under the lock, so that two commands at once cannot both start an exam.
    let _lock = workspace.lock("exam", &Default::default())?;
    let workspace = &Workspace::load(&workspace.root)?;
    let tool = workspace.tool();
    let text = match (&options.action, Exam::running(workspace)) {
        (None, running) => list(workspace, running)?,
        (Some(Action::Start { name, lang }), None) => start(workspace, name, lang.as_deref())?,
        (Some(Action::Start { .. }), Some(Exam { name, .. })) => {
            bail!(
                "{name} is still running; end it with `{tool} exam finish` or `{tool} exam cancel`"
            )
        }
        (Some(_), None) => bail!("no exam is running; `{tool} exam` lists them"),
        (Some(Action::Status), Some(exam)) => status(workspace, &exam),
        (Some(Action::Finish { json }), Some(exam)) => return finish(workspace, &exam, *json),
        (Some(Action::Cancel), Some(Exam { name, .. })) => {
            workspace.log(Event::ExamCancel)?;
            format!("Cancelled {name}. Its attempts stay in the practice folder.")
        }
    };
    console::stdout(text)?;
    Ok(Status::Passed)
}

fn list(workspace: &Workspace, running: Option<Exam>) -> Result<String> {
    let row = |(name, format): (String, Format)| {
        let result = |Entry { time, event, .. }: &Entry| match event {
            Event::ExamFinish { exam, solved, late, total } if *exam == name => {
                Some(format!("{} on {}", total_text(solved, late, *total), clock::date(*time)))
            }
            _ => None,
        };
        let now = running.iter().filter(|exam| exam.name == name).map(|_| "running".into());
        let results = workspace.history().iter().filter_map(result).chain(now).join("; ");
        let size = counted(format.size() as u64, "problem", "problems");
        vec![one_line(&name), size, duration(format.minutes), results]
    };
    let lines = aligned(&Format::all(workspace)?.into_iter().map(row).collect_vec()).join("\n");
    let next = if running.is_some() { "status" } else { "start NAME --lang LANGUAGE" };
    Ok(format!("{lines}\nNext: {} exam {next}", workspace.tool()))
}

fn start(workspace: &Workspace, name: &str, lang: Option<&str>) -> Result<String> {
    let all = Format::all(workspace)?;
    let format = all.get(name).with_context(|| {
        format!("no exam is named `{name}`; there are {}", all.keys().join(", "))
    })?;
    let (problems, minutes, tool) = (format.problems(workspace)?, format.minutes, workspace.tool());
    // All that can be refused comes before the clock starts.
    let starters: Vec<_> = problems
        .iter()
        .map(|problem| Starter::new(workspace, problem, None, lang))
        .try_collect()?;
    interrupt::deferred(|cancel| {
        let builder = Builder::new(workspace, cancel)?;
        starters
            .iter()
            .flat_map(|own| own.language)
            .try_for_each(|own| builder.ensure_installed(own))
    })?;
    let problems = problems.iter().map(|problem| problem.name.clone()).collect();
    workspace.log(Event::ExamStart { exam: name.into(), minutes, problems })?;
    let paths: Vec<_> =
        starters.into_iter().map(|starter| starter.write(workspace)).try_collect()?;
    paths.iter().try_for_each(|path| attempt::prepare_for_editor(workspace, path))?;
    let line =
        |(path, number): (&std::path::PathBuf, u32)| format!("{number}. {}", workspace.shown(path));
    Ok(format!(
        "{}\nYou have {}. It ends at {}.
  {tool} show PROBLEM     prints a task
  {tool} check PROBLEM    runs its samples, and with --full the hidden tests
  {tool} exam status      shows the time left
  {tool} exam finish      judges all, and ends the exam",
        paths.iter().zip(1..).map(line).join("\n"),
        duration(minutes),
        clock::time_and_date(log::now() + 60 * minutes)
    ))
}

fn status(workspace: &Workspace, exam: &Exam) -> String {
    let row = |(name, number): (&String, u32)| {
        let [state, tries, path] = match exam.work(workspace, name) {
            Ok(work) => [state(exam, &work), tries(&work), workspace.shown(&work.attempt.path)],
            Err(error) => [String::new(), String::new(), format!("{error:#}")],
        };
        vec![format!("{number}. {name}"), state, tries, path]
    };
    let lines = aligned(&exam.problems.iter().zip(1..).map(row).collect_vec()).join("\n");
    let (end, tool) = (clock::time_and_date(exam.end), workspace.tool());
    let clock = match exam.end.saturating_sub(log::now()) {
        0 => format!("the time was up at {end}. For the result: {tool} exam finish"),
        left => format!("{} left, until {end}", duration(left.div_ceil(60))),
    };
    format!("{}: {clock}\n{lines}", one_line(exam.name))
}

/// How a problem stands, by its checks so far.
fn state(exam: &Exam, work: &Work) -> String {
    let Some((verdict, is_edited)) = work.last_check() else { return "not checked".into() };
    let state = match verdict {
        _ if work.solved_at().is_some() => format!("solved in minute {}", exam.minute(work)),
        "AC" => "passes the samples".into(),
        UNWRITTEN => "not written yet".into(),
        failure => one_line(failure),
    };
    state + if is_edited { ", edited since" } else { "" }
}

fn finish(workspace: &Workspace, exam: &Exam, is_json: bool) -> Result<Status> {
    let tool = workspace.tool();
    let pass = Format::all(workspace)?.remove(exam.name).and_then(|format| format.pass);
    let mut all: Vec<(Work, Score)> = interrupt::deferred(|cancel| {
        let session = Session::new(workspace, cancel)?;
        let judge = |name: &String| {
            console::stderr(format!("Judging {name}"));
            let judged = exam
                .work(workspace, name)
                .and_then(|work| Score::of(workspace, &session, &work).map(|score| (work, score)));
            judged.with_context(|| format!("the exam stays open, since {name} cannot be judged"))
        };
        exam.problems.iter().map(judge).try_collect()
    })?;
    all.iter_mut().try_for_each(|(work, score)| score.log(work))?;
    let names = |is_wanted: &dyn Fn(&Work) -> bool| {
        let solved = all.iter().filter(|(work, score)| score.is_solved() && is_wanted(work));
        solved.map(|(work, _)| work.problem.name.clone()).collect_vec()
    };
    let (solved, late, total) = (names(&|_| true), names(&|work| exam.is_late(work)), all.len());
    let status = if solved.len() == total { Status::Passed } else { Status::Failed };
    let mut ending = vec![total_text(&solved, &late, total)];
    ending.extend(pass.map(|pass| format!("Said to pass: {}", one_line(&pass))));
    let failed = all.iter().filter(|(_, score)| !["AC", UNWRITTEN].contains(&score.verdict));
    ending.extend(failed.map(|(work, score)| command_for_failure(tool, work, score)));
    workspace.log(Event::ExamFinish { exam: exam.name.into(), solved, late, total })?;
    if is_json {
        all.iter().try_for_each(|(work, score)| console::stdout(object(exam, work, score)))?;
        console::stderr(ending.join("\n"));
    } else {
        let rows = all.iter().zip(1..).map(|((work, score), at)| row(exam, work, score, at));
        console::stdout([aligned(&rows.collect_vec()), ending].concat().join("\n"))?;
    }
    Ok(status)
}

fn command_for_failure(tool: &str, Work { problem, attempt, .. }: &Work, score: &Score) -> String {
    let case = score.case.as_ref().map(ToString::to_string);
    let words = [&problem.name, "--solution", &attempt.name, "--full"].into_iter();
    let words = words.chain(case.iter().flat_map(|case| ["--case", case]));
    format!("To see why: {tool} check {}", shlex::try_join(words).unwrap_or_default())
}

fn row(exam: &Exam, work: &Work, score: &Score, number: u32) -> Vec<String> {
    let result = match (score.verdict, &score.case) {
        ("AC", _) => format!("solved in minute {}", exam.minute(work)),
        (UNWRITTEN, _) => "not solved: not written".into(),
        (verdict, None) => format!("not solved: {verdict}"),
        (verdict, Some(case)) => {
            format!("not solved: {verdict} on {}", one_line(&case.to_string()))
        }
    };
    let word = |passes| if passes { "passed" } else { "failed" };
    let parts = score.parts.map(|[accuracy, efficiency]| {
        format!("accuracy {}, efficiency {}", word(accuracy), word(efficiency))
    });
    let remarks = parts.into_iter().chain(exam.is_late(work).then(|| "late".into())).join("; ");
    vec![format!("{number}. {}", work.problem.name), result, tries(work), remarks]
}

fn object(exam: &Exam, work: &Work, score: &Score) -> serde_json::Value {
    json!({
        "problem": work.problem.name, "solved": score.is_solved(), "verdict": score.verdict,
        "case": score.case.as_ref().map(ToString::to_string),
        "minute": score.is_solved().then(|| exam.minute(work)), "tries": work.tries(),
        "late": exam.is_late(work),
        "accuracy": score.parts.map(|[accuracy, _]| accuracy),
        "efficiency": score.parts.map(|[_, efficiency]| efficiency),
    })
}

fn total_text(solved: &[String], late: &[String], total: usize) -> String {
    let late = if late.is_empty() { String::new() } else { format!(" ({} late)", late.len()) };
    format!("{} of {total} solved{late}", solved.len())
}

fn tries(work: &Work) -> String {
    counted(work.tries(), "try", "tries")
}

fn counted(count: u64, one: &str, several: &str) -> String {
    format!("{count} {}", if count == 1 { one } else { several })
}

fn duration(minutes: u64) -> String {
    match (minutes / 60, minutes % 60) {
        (0, minutes) => format!("{minutes} min"),
        (hours, 0) => format!("{hours} h"),
        (hours, minutes) => format!("{hours} h {minutes} min"),
    }
}
