//! One result as text: its line, with the evidence for a failure below it.

use judge_core::{
    Attempt, CaseResult, Counterexample, Evidence, Outcome, Termination, Usage, Verdict,
};

use super::{diff, excerpt, hint};
use crate::console::{DIM, GREEN, RED, YELLOW};

/// An input is shown only if it has no more lines and bytes than this.
const SHORT_INPUT: (usize, usize) = (12, 600);

const DERIVE: &str =
    "help: this needs proconio's `derive` feature; in the problem's Cargo.toml, write
  proconio = { version = \"=0.5.0\", features = [\"derive\"] }";

pub(super) fn code(verdict: Verdict) -> &'static str {
    match verdict {
        Verdict::Accepted => "AC",
        Verdict::WrongAnswer => "WA",
        Verdict::TimeLimit => "TLE",
        Verdict::MemoryLimit => "MLE",
        Verdict::OutputLimit => "OLE",
        Verdict::RuntimeError => "RE",
        Verdict::CompileError => "CE",
        Verdict::NotJudged => "ERROR",
    }
}

pub(crate) fn describe(result: &CaseResult) -> String {
    let mut text = headline(result);
    if let Some(Attempt { case, run, .. }) = result.outcome.attempt() {
        let is_short = |input: &Vec<u8>| {
            input.len() <= SHORT_INPUT.1 && excerpt::lines(input).count() <= SHORT_INPUT.0
        };
        if let Some(input) = case.input.bytes().ok().filter(is_short) {
            text += &excerpt::section("input", &input, SHORT_INPUT.0);
        }
        let has_diff = matches!(result.outcome, Outcome::Wrong(_, Evidence::Difference(_)));
        if !has_diff && !run.stdout.is_empty() {
            text += &excerpt::section("output", &run.stdout, 6);
        }
    }
    text + &evidence(&result.outcome)
}

/// As [`describe`], with more of the input and both outputs.
pub(crate) fn counterexample(Counterexample { example, result }: &Counterexample) -> String {
    let mut text = match result.outcome {
        Outcome::Accepted(_) => {
            "It failed once but not again, so it depends on chance or timing:".into()
        }
        _ => headline(result),
    };
    text += &excerpt::section("input", example.input.as_bytes(), 40);
    text += &excerpt::section("expected", example.answer.as_bytes(), 20);
    if let Some(attempt) = result.outcome.attempt() {
        text += &excerpt::section("actual", &attempt.run.stdout, 20);
    }
    text + &evidence(&result.outcome)
}

/// The verdict with its reason, or with all that the compiler or an error says.
fn headline(CaseResult { problem, case, outcome }: &CaseResult) -> String {
    let style = match outcome.verdict() {
        Verdict::Accepted => GREEN,
        Verdict::NotJudged => YELLOW,
        _ => RED,
    };
    let mut text = format!("{style}{:<3}{style:#} ", code(outcome.verdict()));
    if let Some(Usage { time, memory }) = outcome.usage() {
        let (milliseconds, megabytes) = (time.as_millis(), memory as f64 / 1_048_576.0);
        text += &format!("{DIM}{milliseconds:>4} ms {megabytes:>6.1} MB{DIM:#}  ");
    }
    text += problem;
    if let Some(case) = case {
        text += &format!(" {}", excerpt::visible(case.to_string().as_bytes()));
    }
    let reason = match outcome {
        Outcome::Failed(attempt) => format!(": {}", termination(attempt)),
        Outcome::Wrong(_, Evidence::Checker { score: Some(score), .. }) => {
            format!(": the checker gives a score of {}", excerpt::visible(score.as_bytes()))
        }
        Outcome::Wrong(_, Evidence::Difference(difference))
            if str::from_utf8(&difference.expected).is_err() =>
        {
            ": the expected output is not UTF-8 (CP949 or EUC-KR?); save it as UTF-8".into()
        }
        Outcome::CompileError(errors) => format!("\n{errors}{}", advice(errors)),
        Outcome::NotJudged(error) => format!(": {error:#}"),
        Outcome::Accepted(_) | Outcome::Wrong(..) => String::new(),
    };
    text + &reason.trim_end().replace('\n', "\n  ")
}

fn termination(Attempt { run, limits, .. }: &Attempt) -> String {
    let termination = run.termination;
    match termination {
        Termination::Exit(_) | Termination::Signal(_) => termination.to_string(),
        Termination::OverTime | Termination::OverWallClock => {
            format!("{termination} (time-limit {:?})", limits.time)
        }
        Termination::OverMemory | Termination::AllocationFailed => {
            format!("{termination} of {} MB", limits.memory >> 20)
        }
        Termination::OverOutput => format!("{termination} of {} MB", limits.output >> 20),
    }
}

fn advice(errors: &str) -> &'static str {
    let lacks_derive = errors.lines().any(|line| {
        line.starts_with("error")
            && ["fastout`", "derive_readable`"].iter().any(|name| line.contains(name))
    });
    if lacks_derive {
        DERIVE
    } else {
        ""
    }
}

/// The diff or the checker's message, what else the program printed, and a hint.
fn evidence(outcome: &Outcome) -> String {
    let mut text = match outcome {
        Outcome::Wrong(attempt, Evidence::Difference(difference)) => {
            diff::unified(difference, &attempt.run.stdout)
        }
        Outcome::Wrong(_, Evidence::Checker { message, .. }) if !message.is_empty() => {
            excerpt::section("checker", message.as_bytes(), 10)
        }
        _ => String::new(),
    };
    let prints = outcome.attempt().map_or(&[][..], |attempt| &attempt.run.debug_prints);
    if !prints.is_empty() {
        text += &excerpt::section("printed", prints, 10);
    }
    let stderr = outcome.attempt().map_or("", |attempt| attempt.run.stderr.trim());
    if !stderr.is_empty() {
        text += &excerpt::stderr(stderr);
    }
    text + &hint::of(outcome)
        .map_or(String::new(), |hint| format!("\n  {YELLOW}hint:{YELLOW:#} {hint}"))
}
