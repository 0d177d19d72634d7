//! A result as one JSON object, for programs to read.

use judge_core::execute::Termination;
use judge_core::outcome::{CaseResult, Outcome};
use judge_core::process::signal_name;
use judge_core::validate::{Evidence, Helper};
use serde_json::{json, Value};

use super::diff::Position;
use super::{excerpt, hint, result, Describer};

pub(super) fn line(describer: Describer, result: &CaseResult) -> String {
    let CaseResult { problem, solution, case, outcome, reference } = result;
    let mut object = json!({ "problem": problem, "verdict": outcome.verdict().code() });
    if let Some(solution) = solution {
        object["solution"] = json!(solution);
    }
    if let Some(case) = case {
        object["case"] = json!(case.to_string());
    }
    if let Some(usage) = outcome.usage() {
        object["time_ms"] = json!(usage.time.as_millis() as u64);
        object["memory_kb"] = json!(usage.memory >> 10);
    }
    if let (Some(reference), Outcome::Wrong(..)) = (reference, outcome) {
        object["expected_from"] = json!(reference);
    }
    if let Some(hint) = hint::of(describer.tool, result) {
        object["hint"] = json!(hint);
    }
    for (key, value) in cause(outcome) {
        object[key] = value;
    }
    if let (true, Some(attempt)) = (describer.is_verbose, outcome.attempt()) {
        for (key, text) in result::streams(attempt) {
            object[key] = json!(String::from_utf8_lossy(&text));
        }
    }
    // Colour is stripped from what is printed, and so is a bare DEL.
    object.to_string().replace('\x7f', "\\u007f")
}

fn cause(outcome: &Outcome) -> Vec<(&'static str, Value)> {
    match outcome {
        Outcome::Accepted(_) | Outcome::CompileError(_) | Outcome::Concealed(..) => Vec::new(),
        Outcome::NotJudged(error) | Outcome::BrokenInteractor(_, error) => {
            vec![("message", json!(format!("{error:#}")))]
        }
        Outcome::Unwritten(_) => vec![("message", json!("not written yet"))],
        Outcome::Unanswered(attempt) => vec![("message", json!(result::unanswered(attempt)))],
        Outcome::Failed(attempt) => vec![match attempt.run.termination {
            Termination::Exit(code) => ("exit_code", json!(code)),
            Termination::Signal(signal) => ("signal", json!(signal_name(signal))),
            Termination::OverTime => ("limit", json!("time")),
            Termination::OverWallClock => ("limit", json!("wall-clock")),
            Termination::OverMemory | Termination::AllocationFailed => ("limit", json!("memory")),
            Termination::OverOutput => ("limit", json!("output")),
        }],
        Outcome::Wrong(_, Evidence::NoFile(name)) => vec![("missing_file", json!(name))],
        Outcome::Wrong(_, Evidence::Rejection { by, message, score }) => {
            let score = score
                .as_ref()
                .map(|score| ("score", serde_json::from_str(score).unwrap_or(json!(score))));
            let key = if *by == Helper::Checker { "checker_message" } else { "interactor_message" };
            [(key, json!(message))].into_iter().chain(score).collect()
        }
        Outcome::Wrong(attempt, Evidence::Difference(difference)) => {
            let [expected, actual] = Position::pair(difference, &attempt.run.stdout);
            let text = |at: &Position| {
                excerpt::around(
                    excerpt::lines(at.rest).next().unwrap_or_default().trim_ascii_end(),
                    at.column,
                )
            };
            let (line, byte) = (actual.line + 1, actual.column + 1);
            let difference = json!({ "line": line, "byte": byte, "expected": text(&expected), "actual": text(&actual) });
            vec![("difference", difference)]
        }
    }
}
