//! The line under a failure that names its likely cause, and the remedy.

use judge_core::{AnyOrder, Evidence, Hint, Outcome};

const SETTINGS: &str = "under [package.metadata.judge]";

pub(super) fn of(outcome: &Outcome) -> Option<String> {
    match outcome {
        Outcome::Wrong(_, Evidence::Difference(difference)) => difference.hint.map(remedy),
        // This is how proconio panics.
        Outcome::Failed(attempt) if attempt.run.stderr.contains("failed to parse the input `[") => {
            Some(
                "`input!` reads no brackets; `judge_io::call(solution)` reads lists by type".into(),
            )
        }
        _ => None,
    }
}

fn remedy(hint: Hint) -> String {
    let allow = |difference: &str, setting: &str| {
        format!("{difference}; if the problem allows that, set `{setting}` {SETTINGS}")
    };
    match hint {
        Hint::Order(AnyOrder::Outer) => allow("only the order differs", "any-order = \"outer\""),
        Hint::Order(AnyOrder::EveryDepth) => {
            allow("only the order differs, in inner lists too", "any-order = \"every-depth\"")
        }
        Hint::LetterCase => allow("only letter case differs", "compare = \"case-insensitive\""),
        Hint::WhiteSpace => allow("only white space differs", "compare = \"tokens\""),
        Hint::CloseFloats(error) => format!(
            "the numbers are within {error:e}; if the problem allows an error, set \
             `absolute-error` and `relative-error` {SETTINGS}"
        ),
        Hint::Quotes => "only the quotes differ, as in 11 and \"11\"; return the type that is \
                         expected, with `.to_string()` or `.parse()`"
            .into(),
        Hint::CheckerNotAsked => {
            format!(
                "the checker was not asked; to send it rows, set `check-rows = true` {SETTINGS}"
            )
        }
        Hint::Overflow => {
            "this negative number looks like an overflow; `--checked` finds the line".into()
        }
    }
}
