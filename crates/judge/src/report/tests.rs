use std::time::Duration;

use itertools::Itertools;
use judge_core::cases::{Case, CaseId, Data, Expected};
use judge_core::execute::{Limits, Run, Termination};
use judge_core::outcome::{Attempt, CaseResult, Outcome};
use judge_core::process::Usage;
use judge_core::session::{Passed, Tally};
use judge_core::validate::Comparison::{self, *};
use judge_core::validate::{Difference, Evidence, Helper};
use serde_json::json;

use super::unwritten::Unwritten;
use super::{standings, Describer};

const DESCRIBER: Describer = Describer { tool: "judge", is_verbose: false };
const TODO: &str = "thread 'main' panicked at src/a.rs:2:5:\nnot yet implemented\n";

fn attempt(termination: Termination, stdout: &[u8], stderr: &str) -> Box<Attempt> {
    let case = Case {
        id: CaseId::File("1".into()),
        input: Data::Text(Vec::new()),
        expected: Expected::Missing,
    };
    let run = Run {
        termination,
        usage: Usage { time: Duration::from_millis(stdout.len() as u64 % 1000), memory: 1 << 20 },
        stdout: stdout.into(),
        stderr: stderr.into(),
        reply: judge_core::execute::Reply::Plain,
        debug_prints: Vec::new(),
        missing_file: None,
        dialogue: None,
    };
    Box::new(Attempt { case, limits: Limits::default(), run })
}

fn result(solution: Option<&str>, outcome: Outcome) -> CaseResult {
    CaseResult {
        reference: None,
        problem: "p".into(),
        solution: solution.map(String::from),
        case: Some(CaseId::File("1".into())),
        outcome,
    }
}

fn accepted(stdout: &str) -> Outcome {
    Outcome::Accepted(attempt(Termination::Exit(0), stdout.as_bytes(), ""))
}

fn crash(stderr: &str) -> Outcome {
    Outcome::Failed(attempt(Termination::Exit(101), b"", stderr))
}

fn wrong(comparison: Comparison, actual: &[u8], expected: &str) -> CaseResult {
    let at = comparison.mismatch(expected.as_bytes(), actual).unwrap();
    let difference = Difference { expected: expected.into(), at, comparison, hint: None };
    result(
        None,
        Outcome::Wrong(attempt(Termination::Exit(0), actual, ""), Evidence::Difference(difference)),
    )
}

fn plain(text: &str) -> String {
    anstream::adapter::strip_str(text).to_string() + "\n"
}

#[test]
fn a_diff_starts_at_the_first_difference_and_hides_nothing() {
    let hunk = "  --- expected\n  +++ actual\n  @@ -2,4 +2,4 @@ first difference at line 4, byte 1\n   b\n   c\n  -d\n  +X\n   e\n";
    let close = Float { absolute: 0.01, relative: 0.0 };
    for (comparison, actual, expected, shown) in [
        (Lines, &b"a\nb\nc\nX\ne\n"[..], "a\nb\nc\nd\ne\n", hunk),
        (Lines, b"a\n", "a\nb\n", "   a\n  -b\n"),
        (Lines, b"a\nb", "a", "+b\n"),
        (Lines, b"", "a", "-a\n"),
        (Lines, b"5", "-1", "  - -1\n  + 5\n"),
        (Lines, b"-1\n2", "-1\n3", "    -1\n  - 3\n  + 2\n"),
        (Lines, "a\u{a0}b\u{200b}".as_bytes(), "a b", "+a\\u{a0}b\\u{200b}"),
        (Lines, b" a\tb  c", "a b c", "+·a\\tb··c"),
        (Lines, b"\xff\x1b[2J", "a", "+\\xff\\u{1b}[2J"),
        (Lines, b"\na", "a", "+(blank line)"),
        (Exact, b"a \r\nb", "a\nb\n", "+a \\r\n  +b (no line break)"),
        // Lines that the comparison accepts are not marked.
        (close, b"9.0\n2.001\n3.001\n", "1.0\n2.0\n3.0\n", "  -1.0\n  +9.0\n   2.0\n   3.0\n"),
        (CaseInsensitive, b"no\nextra\nyes\n", "YES\nYES\n", "+extra\n   YES\n"),
    ] {
        let text = plain(&DESCRIBER.result(&wrong(comparison, actual, expected)));
        assert!(text.contains(shown), "{text}");
    }
}

#[test]
fn an_output_that_ends_too_soon_or_too_late_differs_where_the_shorter_text_ends() {
    for ending in ["", "\n", "\r\n", " \n\n\n"] {
        for (comparison, actual, expected, shown) in [
            (Lines, "", "a", "-1,1 +1,0 @@ first difference at line 1, byte 1/-a"),
            (Lines, "a", "a\na\nb", "-1,3 +1,1 @@ first difference at line 2, byte 1/ a/-a/-b"),
            (Lines, "a\nb", "a", "-1,1 +1,2 @@ first difference at line 2, byte 1/ a/+b"),
            (Lines, "a", "ab", "-1,1 +1,1 @@ first difference at line 1, byte 2/-ab/+a"),
            (Tokens, "1", "1\n2", "-1,2 +1,1 @@ first difference at line 2, byte 1/ 1/-2"),
            (Tokens, "1", "1 2", "-1,1 +1,1 @@ first difference at line 1, byte 2/-1 2/+1"),
            (Tokens, "1 2", "1", "-1,1 +1,1 @@ first difference at line 1, byte 3/-1/+1 2"),
        ] {
            let [actual, expected] = [actual, expected].map(|text| text.to_owned() + ending);
            let text = plain(&DESCRIBER.result(&wrong(comparison, actual.as_bytes(), &expected)));
            assert!(text.ends_with(&(shown.replace('/', "\n  ") + "\n")), "{ending:?}: {text}");
        }
    }
}

#[test]
fn a_diff_of_any_size_fits_one_screen() {
    let numbers =
        |separator: &str| (100_000..400_000).map(|n| n.to_string() + separator).collect::<String>();
    let (tall, wide) = (numbers("\n"), numbers(" "));
    for (actual, expected, shown) in [
        (tall.replace("250000", "oops"), &tall, "-250000\n  +oops"),
        (wide.replace("250000", "oops"), &wide, "249999 oops 250001"),
        (tall.replace('\n', "0\n"), &tall, "+1000000"),
        ("가".repeat(500_000), &wide, "+가가"),
    ] {
        let text = plain(&DESCRIBER.result(&wrong(Lines, actual.as_bytes(), expected)));
        assert!(text.contains(shown) && !text.contains("\\x"), "{text}");
        assert!(
            text.lines().count() < 24 && text.lines().all(|line| line.chars().count() <= 110),
            "{text}"
        );
    }
}

#[test]
fn json_gives_the_cause_of_each_failure() {
    let failed =
        |termination| result(Some("second"), Outcome::Failed(attempt(termination, b"", "")));
    let difference = json!({ "line": 2, "byte": 2, "expected": "bcd", "actual": "bxd" });
    let missing = json!({ "line": 2, "byte": 1, "expected": "b", "actual": "" });
    for (result, key, value) in [
        (failed(Termination::Exit(3)), "exit_code", json!(3)),
        (failed(Termination::Exit(3)), "solution", json!("second")),
        (failed(Termination::OverTime), "limit", json!("time")),
        (failed(Termination::OverWallClock), "limit", json!("wall-clock")),
        (failed(Termination::AllocationFailed), "limit", json!("memory")),
        (failed(Termination::OverOutput), "limit", json!("output")),
        (wrong(Lines, b"a\nbxd\n", "a\nbcd\n"), "difference", difference),
        (wrong(Lines, b"a", "a\nb\n"), "difference", missing),
        (result(None, accepted("")), "solution", json!(null)),
    ] {
        let object: serde_json::Value = super::json::line(DESCRIBER, &result).parse().unwrap();
        assert_eq!(object[key], value, "{object}");
    }
}

#[test]
fn a_stack_trace_from_a_checker_is_only_a_hint() {
    for (message, is_trace) in [
        ("TypeError: x is undefined\n    at main (check.js:1:1)", true),
        ("panic: index out of range\n\ngoroutine 1 [running]:", true),
        ("Traceback (most recent call last):", true),
        ("wrong answer: cannot open door 3", false),
    ] {
        let evidence =
            Evidence::Rejection { by: Helper::Checker, message: message.into(), score: None };
        let outcome = Outcome::Wrong(attempt(Termination::Exit(0), b"", ""), evidence);
        let text = plain(&DESCRIBER.result(&result(None, outcome)));
        assert_eq!((&text[..2], text.contains("may have crashed")), ("WA", is_trace));
    }
}

fn three_solutions() -> [CaseResult; 7] {
    [
        (None, accepted("12345")),
        (None, accepted("1")),
        (Some("half"), crash(TODO)),
        (Some("half"), accepted("12")),
        (Some("half"), crash(TODO)),
        (Some("blank"), crash(TODO)),
        (Some("blank"), crash(TODO)),
    ]
    .map(|(solution, outcome)| result(solution, outcome))
}

#[test]
fn the_first_runs_that_end_at_a_todo_are_one_line() {
    let mut unwritten = Unwritten::default();
    let results = three_solutions();
    let entries: Vec<_> =
        results.iter().filter_map(|own| unwritten.entry(own, DESCRIBER)).collect();
    let lines: Vec<_> = entries.iter().map(|(_, text)| plain(text)).collect();
    assert_eq!(
        lines.iter().map(|line| &line[..2]).collect::<Vec<_>>(),
        ["AC", "AC", "p/", "AC", "RE", "p/"]
    );
    assert_eq!(lines[5], "p/blank: not written yet (`todo!()` at src/a.rs:2:5)\n");
}

#[test]
fn the_next_step_can_be_pasted_into_a_shell() {
    let scratch = crate::tests::Scratch::with_problem();
    for name in ["a first try", "b", "last"] {
        scratch.write(&format!("practice/p/{name}.rs"), "");
    }
    let workspace = scratch.workspace();
    let attempts = workspace.problems[0].solutions().into_iter().skip(1);
    for (attempt, flag) in attempts.zip_eq([" --solution 'a first try'", " --solution b", ""]) {
        assert_eq!(
            super::next_step("judge", attempt, Passed::Samples),
            format!("Next, the hidden tests: judge check p{flag} --full")
        );
    }
}

#[test]
fn solutions_stand_side_by_side() {
    let mut tallies = ["p", "p/half", "p/blank", "p/none"].map(|name| (name, Tally::default()));
    for (result, owner) in three_solutions().iter().zip([0, 0, 1, 1, 1, 2, 2]) {
        tallies[owner].1.add(result);
    }
    let table = "
solution  result  slowest    memory
p         AC         5 ms    1.0 MB
p/half    RE         2 ms    1.0 MB
p/blank   not written yet
";
    assert_eq!(plain(&standings::table(&tallies)), table);
}
