//! One result as text: its line, with the evidence for a failure below it.

use std::path::Path;

use anstyle::Style;
use judge_core::cases::{CaseId, Data};
use judge_core::execute::{Limits, Run, Termination};
use judge_core::outcome::{Attempt, CaseResult, Outcome, Verdict};
use judge_core::paths::with_slashes;
use judge_core::process::Usage;
use judge_core::session::{Counterexample, Passed, Summary};
use judge_core::validate::Evidence;
use judge_core::workspace::{Solution, Workspace};

use super::{dialogue, diff, excerpt, hint, one_call, one_test};
use crate::pattern::pattern;
use crate::status::Status;
use crate::system::console::{DIM, GREEN, RED, YELLOW};

/// An input is shown only if it has no more lines and bytes than this.
const SHORT_INPUT: (usize, usize) = (12, 600);

const DERIVE: &str =
    "help: this needs proconio's `derive` feature; in the problem's Cargo.toml (for an attempt, the workspace's), write
  proconio = { version = \"=0.5.0\", features = [\"derive\"] }";

/// Turns results into text.
#[derive(Clone, Copy)]
pub(crate) struct Describer {
    /// What the user types to run us.
    pub(super) tool: &'static str,
    /// Whether all that each case read and printed is shown.
    pub(crate) is_verbose: bool,
}

impl Describer {
    pub(crate) fn new(workspace: &Workspace) -> Self {
        Self { tool: workspace.tool(), is_verbose: false }
    }

    pub(crate) fn result(self, result: &CaseResult) -> String {
        let CaseResult { outcome, .. } = result;
        let details = match outcome.attempt() {
            Some(attempt) if self.is_verbose => {
                let all = streams(attempt).map(|(title, text)| excerpt::whole(title, &text));
                all.collect::<String>() + &evidence(outcome)
            }
            Some(attempt) if outcome.verdict() != Verdict::Accepted => {
                short_case(attempt, result) + &evidence(outcome) + &prints(&attempt.run)
            }
            _ => String::new(),
        };
        headline(result) + &details + &self.footer(result)
    }

    /// The one line for a solution that has reached a `todo!()`, or is still the starter.
    pub(crate) fn unwritten(self, result: &CaseResult) -> String {
        let place = with_slashes(result.outcome.todo().unwrap_or_default());
        let what = if result.outcome.usage().is_some() { "`todo!()` at" } else { "the starter in" };
        format!("{YELLOW}{}: not written yet{YELLOW:#} ({what} {place})", subject(result))
    }

    /// As [`result`](Self::result), with more of the input and both outputs.
    pub(crate) fn counterexample(
        self,
        Counterexample { example, result }: &Counterexample,
    ) -> String {
        let failure =
            result.outcome.attempt().filter(|_| result.outcome.verdict() != Verdict::Accepted);
        let mut text = match result.outcome {
            Outcome::Accepted(_) => {
                "It failed once but not again, so it depends on chance or timing:".into()
            }
            _ => headline(result),
        };
        text += &input_section(example.input.as_bytes(), example.is_row, 40);
        text.extend(
            example.answer.iter().map(|answer| excerpt::section("expected", answer.as_bytes(), 20)),
        );
        if let Some(Attempt { run, .. }) = failure {
            text += &run
                .dialogue
                .as_ref()
                .map_or_else(|| excerpt::section("actual", &run.stdout, 20), dialogue::excerpt);
            text += &(evidence(&result.outcome) + &prints(run));
        }
        text + &self.footer(result)
    }

    /// What follows a run that the user has watched: one line, unless an interactor has more to say.
    pub(crate) fn ending(self, result: &CaseResult) -> String {
        let Outcome::Unanswered(attempt) = &result.outcome else {
            return headline(result) + &evidence(&result.outcome) + &self.footer(result);
        };
        let Attempt { run, limits, .. } = &**attempt;
        let style = if run.termination == Termination::Exit(0) { GREEN } else { RED };
        let missing =
            run.missing_file.as_ref().map_or(String::new(), |name| format!("; it wrote no {name}"));
        format!("{}  {style}{}{style:#}{missing}", usage(run.usage), termination(run, limits))
    }

    /// The last lines under a result: where its expected output is from, and a hint.
    fn footer(self, result: &CaseResult) -> String {
        let reference = result.reference.filter(|_| matches!(result.outcome, Outcome::Wrong(..)));
        let source =
            reference.map(|who| format!("\n  {DIM}the expected output is from {who}{DIM:#}"));
        let hint =
            hint::of(self.tool, result).map(|hint| format!("\n  {YELLOW}hint:{YELLOW:#} {hint}"));
        source.into_iter().chain(hint).collect()
    }
}

/// All that a run read and printed, each with its name. What is empty is left out.
pub(super) fn streams(
    Attempt { case, run, .. }: &Attempt,
) -> impl Iterator<Item = (&'static str, Vec<u8>)> {
    let all = [
        ("input", case.input.bytes().unwrap_or_default()),
        ("output", run.stdout.clone()),
        ("dialogue", run.dialogue.as_ref().map(dialogue::whole).unwrap_or_default()),
        ("printed", run.debug_prints.clone()),
        ("stderr", run.stderr.clone().into()),
    ];
    all.into_iter().filter(|(_, text)| !text.is_empty())
}

/// The wrong test or a short input, and the output unless a diff shows it.
fn short_case(
    Attempt { case, run, .. }: &Attempt,
    CaseResult { case: id, outcome, .. }: &CaseResult,
) -> String {
    let is_short = |input: &Vec<u8>| {
        input.len() <= SHORT_INPUT.1 && excerpt::lines(input).count() <= SHORT_INPUT.0
    };
    // A random round is in no file, so this is the only place to see it.
    let is_round = matches!(id, Some(CaseId::Random(_)));
    let input = case.input.bytes().ok();
    let one_test = match (outcome, &input) {
        (Outcome::Wrong(_, Evidence::Difference(difference)), Some(input)) if !is_round => {
            one_test::section(input, &run.stdout, difference)
        }
        _ => None,
    };
    let input = input.filter(|input| is_round || is_short(input));
    let whole = || input.map(|input| input_section(&input, case.expected.is_row(), 40));
    let text = one_test.or_else(whole).unwrap_or_default();
    text + &match outcome {
        _ if run.dialogue.is_some() => run.dialogue.iter().map(dialogue::excerpt).collect(),
        Outcome::Unanswered(_) => excerpt::section("output", &run.stdout, 40),
        Outcome::Wrong(_, Evidence::Difference(_)) => String::new(),
        _ if run.stdout.is_empty() => String::new(),
        _ => excerpt::section("output", &run.stdout, 6),
    }
}

/// A row's arguments are shown as in a call.
fn input_section(input: &[u8], is_row: bool, most: usize) -> String {
    let arguments = is_row.then(|| String::from_utf8_lossy(input).replace('\t', ", "));
    excerpt::section("input", arguments.as_ref().map_or(input, String::as_bytes), most)
}

pub(super) fn usage(Usage { time, memory }: Usage) -> String {
    format!("{DIM}{:>4} ms {:>6.1} MB{DIM:#}", time.as_millis(), memory as f64 / 1_048_576.0)
}

pub(super) fn unanswered(Attempt { case, run, limits }: &Attempt) -> String {
    let input = match &case.input {
        Data::File(path) => with_slashes(path),
        Data::Text(_) => "the input".into(),
    };
    let ending = match run.termination {
        Termination::Exit(0) => String::new(),
        _ => format!(". The run failed: {}", termination(run, limits)),
    };
    format!("{input} has no expected output; give it an .out or .ans file{ending}")
}

/// The problem's name, with the solution's if that is a further one.
pub(super) fn subject(CaseResult { problem, solution, .. }: &CaseResult) -> String {
    solution.as_ref().map_or(problem.clone(), |solution| format!("{problem}/{solution}"))
}

pub(super) fn style(verdict: Verdict) -> Style {
    match verdict {
        Verdict::Accepted => GREEN,
        Verdict::NotJudged => YELLOW,
        _ => RED,
    }
}

/// The verdict with its reason, or with all that the compiler or an error says.
fn headline(result @ CaseResult { case, outcome, .. }: &CaseResult) -> String {
    let style = style(outcome.verdict());
    let mut text = format!("{style}{:<3}{style:#} ", outcome.verdict().code());
    if let Some(used) = outcome.usage() {
        text += &format!("{}  ", usage(used));
    }
    text += &subject(result);
    if let Some(case) = case {
        text += &format!(" {}", excerpt::visible(case.to_string().as_bytes()));
    }
    let reason = match outcome {
        Outcome::Failed(attempt) => format!(": {}", termination(&attempt.run, &attempt.limits)),
        Outcome::Unanswered(attempt) => format!(": {}", unanswered(attempt)),
        Outcome::Wrong(_, Evidence::NoFile(name)) => format!(": it wrote no {name}"),
        Outcome::Wrong(_, Evidence::Rejection { by, score: Some(score), .. }) => {
            format!(": the {} gives a score of {}", by.name(), excerpt::visible(score.as_bytes()))
        }
        Outcome::Wrong(_, Evidence::Difference(difference))
            if str::from_utf8(&difference.expected).is_err() =>
        {
            format!(": the expected output {}", judge_core::cases::NOT_UTF8)
        }
        Outcome::CompileError(errors) => {
            let lacks_derive = pattern("(?m)^error.*(fastout|derive_readable)`").is_match(errors);
            format!("\n{errors}{}", if lacks_derive { DERIVE } else { "" })
        }
        Outcome::Unwritten(file) => format!(": not written yet (the starter in {file})"),
        Outcome::NotJudged(error) | Outcome::BrokenInteractor(_, error) => format!(": {error:#}"),
        Outcome::Accepted(_) | Outcome::Wrong(..) | Outcome::Concealed(..) => String::new(),
    };
    text + &reason.trim_end().replace('\n', "\n  ")
}

fn termination(run: &Run, limits: &Limits) -> String {
    let termination = run.termination;
    match termination {
        Termination::Exit(_) | Termination::Signal(_) => termination.to_string(),
        Termination::OverWallClock
            if run.dialogue.as_ref().is_some_and(|dialogue| dialogue.is_deadlocked) =>
        {
            "it and the interactor both wait; is a flush missing after a line?".into()
        }
        Termination::OverTime | Termination::OverWallClock => {
            format!("{termination} (time-limit {:?})", limits.time)
        }
        Termination::OverMemory | Termination::AllocationFailed => {
            format!("{termination} of {} MB", limits.memory >> 20)
        }
        Termination::OverOutput => format!("{termination} of {} MB", limits.output >> 20),
    }
}

/// The diff, or the message of a checker or an interactor.
fn evidence(outcome: &Outcome) -> String {
    match outcome {
        Outcome::Wrong(attempt, Evidence::Difference(difference)) => {
            let (input, actual) =
                (attempt.case.input.bytes().unwrap_or_default(), &attempt.run.stdout);
            one_call::line(&input, actual, difference).unwrap_or_default()
                + &diff::unified(difference, actual)
        }
        Outcome::Wrong(_, Evidence::Rejection { by, message, .. }) if !message.is_empty() => {
            excerpt::section(by.name(), message.as_bytes(), 10)
        }
        _ => String::new(),
    }
}

/// Both ends of what a program printed beside its answer.
fn prints(Run { debug_prints, stderr, .. }: &Run) -> String {
    let printed = (!debug_prints.is_empty()).then(|| excerpt::section("printed", debug_prints, 10));
    let stderr = (!stderr.trim().is_empty()).then(|| excerpt::stderr(stderr.trim()));
    printed.into_iter().chain(stderr).collect()
}

/// The last line, after an attempt has passed.
pub(super) fn next_step(tool: &str, attempt: Solution, passed: Passed) -> String {
    let problem = &attempt.problem.name;
    let outside = attempt
        .source()
        .ok()
        .filter(|own| !own.starts_with(&attempt.problem.practice))
        .and_then(Path::to_str);
    let name = attempt.name().filter(|&name| Some(name) != attempt.problem.usual_solution().name());
    let name = outside.or(name);
    let word = name.and_then(|name| shlex::try_quote(name).ok());
    let which = word.map(|word| format!(" --solution {word}")).unwrap_or_default();
    match passed {
        Passed::Samples => format!("Next, the hidden tests: {tool} check {problem}{which} --full"),
        Passed::AllThatRan => "It is not solved yet, since no hidden test could be run.".into(),
        Passed::HiddenTests if attempt.problem.is_in_exam && name.is_some() => {
            format!("It passes, but the exam judges only the file that `{tool} exam status` shows.")
        }
        Passed::HiddenTests if attempt.problem.is_in_exam => {
            format!("Solved. For the rest of the exam: {tool} exam status")
        }
        Passed::HiddenTests => {
            format!("Solved. Compare it with the editorial: {tool} show {problem} --editorial")
        }
    }
}

pub(super) fn total(summary: Summary) -> String {
    let Summary { passed, failed, not_judged, not_run } = summary;
    let style = [GREEN, RED, YELLOW][Status::from(summary) as usize];
    let part = |count, what| if count > 0 { format!(", {count} {what}") } else { String::new() };
    let rest = part(not_judged, "not judged") + &part(not_run, "not run");
    format!("{style}{passed} passed, {failed} failed{rest}{style:#}")
}
