//! The line under a failure that names its likely cause, and the remedy.

use judge_core::outcome::{CaseResult, Outcome};
use judge_core::validate::{AnyOrder, Evidence, Hint};

/// How Python, Java, Node and Go show an uncaught error. They exit with 1 or 2 then, as a rejection does.
const STACK_TRACES: [&str; 5] = [
    "Traceback (most recent call last)",
    "SyntaxError: ",
    "Exception in thread",
    "\n    at ",
    "\ngoroutine ",
];

/// `tool` is what the user types to run us.
pub(super) fn of(tool: &str, CaseResult { problem, outcome, .. }: &CaseResult) -> Option<String> {
    match outcome {
        Outcome::Wrong(_, Evidence::Difference(difference)) => {
            difference.hint.map(|hint| remedy(hint, tool, problem))
        }
        Outcome::Wrong(_, Evidence::Rejection { by, message, .. }) if STACK_TRACES.iter().any(|sign| message.contains(sign)) => {
            Some(format!("the {} may have crashed; its exit code counts as a rejection, and 3 would mean its own failure", by.name()))
        }
        _ => None,
    }
}

fn remedy(hint: Hint, tool: &str, problem: &str) -> String {
    let allow = |difference: &str, flag: &str| {
        format!("{difference}; if the problem allows that: {tool} new {problem} {flag}")
    };
    match hint {
        Hint::Order(AnyOrder::Outer) => allow("only the order differs", "--any-order outer"),
        Hint::Order(AnyOrder::EveryDepth) => {
            allow("only the order differs, in inner lists too", "--any-order every-depth")
        }
        Hint::LetterCase => allow("only letter case differs", "--compare case-insensitive"),
        Hint::WhiteSpace => allow("only white space differs", "--compare tokens"),
        Hint::CaseAndSpace => {
            allow("only letter case or white space differs", "--compare case-insensitive-tokens")
        }
        Hint::CloseFloats(error) => {
            allow(&format!("the numbers are within {error:e}"), &format!("--tolerance {error:e}"))
        }
        Hint::CheckerNotAsked => {
            format!("the checker was not asked; to send it rows: {tool} new {problem} --check-rows")
        }
    }
}
