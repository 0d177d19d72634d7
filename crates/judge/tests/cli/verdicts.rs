//! Each way in which a program can fail. The tool must survive it and give the right verdict.

use crate::support::*;

const ABORT: &str = if cfg!(windows) { "an abort (0xC0000409)" } else { "SIGABRT" };

fn scratch() -> Scratch {
    Scratch::with_case("", "question\n", "ok\n")
}

#[test]
fn a_crash_gives_its_code_or_signal_with_what_was_printed() {
    let scratch = scratch();
    scratch
        .check("exit 3", &[])
        .exits(1)
        .on_stdout("RE ")
        .on_stdout("exit code 3")
        .on_stdout("question")
        .on_stdout("partial")
        .on_stdout("last words");
    scratch.check("abort", &[]).exits(1).on_stdout("RE ").on_stdout(&format!("killed by {ABORT}"));
    assert_eq!(scratch.check("abort", &["--json"]).column("signal"), ABORT);
}

#[test]
fn the_right_output_does_not_excuse_a_crash() {
    Scratch::with_case("", "", "partial").check("exit 1", &[]).exits(1).on_stdout("RE ");
}

#[test]
fn time_is_cpu_time_with_a_cap_on_waiting() {
    let scratch = Scratch::with_case("time-limit = 0.2", "", "ok");
    scratch
        .check("spin", &[])
        .exits(1)
        .on_stdout("TLE")
        .on_stdout("time-limit 200ms")
        .on_stdout("partial");
    scratch.check("nap 300", &[]).exits(0);
    // The cap does not grow with the jobs.
    scratch
        .check("nap 60000", &["--jobs", "4096"])
        .exits(1)
        .on_stdout("TLE")
        .on_stdout("sleeps or waits");
    scratch.check("spin", &["--time-limit", "0.05"]).exits(1).on_stdout("time-limit 50ms");
}

#[test]
#[cfg_attr(windows, ignore = "needs sh")]
fn the_limits_also_apply_to_the_children_of_a_shell() {
    let scratch = Scratch::with_case("memory-limit = 32", "", "ok");
    scratch.check("spin | cat", &["--time-limit", "0.2"]).exits(1).on_stdout("over the time limit");
    scratch.check("leak | cat", &[]).exits(1).on_stdout("MLE");
}

#[test]
fn memory_is_limited() {
    let scratch = Scratch::with_case("memory-limit = 64\ntime-limit = 20", "", "ok");
    scratch.check("hold 50", &[]).exits(0);
    // On Windows, only our own solutions get a stack as large as the limit.
    let deep = cfg!(unix).then_some("recurse 999999999");
    for greedy in ["hold 70", "leak", "leak-untouched"].into_iter().chain(deep) {
        scratch.check(greedy, &[]).exits(1).on_stdout("MLE").on_stdout("of 64 MB");
    }
    scratch.check("hold 70", &["--memory-limit", "128"]).exits(0);
}

#[test]
#[cfg_attr(windows, ignore = "needs fork")]
fn pages_that_forks_share_count_once() {
    let scratch = Scratch::with_case("memory-limit = 64", "", "ok");
    scratch.check("hold-and-fork 40", &[]).exits(0);
}

#[test]
fn only_a_runtimes_own_error_turns_a_crash_into_mle() {
    let scratch = scratch();
    for (said, verdict) in [
        ("memory allocation of 8000000000000 bytes failed", "MLE"),
        ("terminate called after throwing an instance of 'std::bad_alloc'", "MLE"),
        ("Traceback (most recent call last):\nMemoryError", "MLE"),
        ("Exception in thread \"main\" java.lang.OutOfMemoryError: Java heap space", "MLE"),
        ("memory allocation of the table is done", "RE"),
        ("    except MemoryError: x\nNameError: x", "RE"),
    ] {
        scratch.write("said", said);
        let outcome = scratch.check("complain 1", &["--json"]);
        assert_eq!(outcome.column("verdict"), verdict, "{said}");
    }
}

#[test]
fn the_memory_figure_is_the_childs_own() {
    let large = "0123456789\n".repeat(3_000_000);
    let scratch = Scratch::with_case("", &large, &large);
    scratch.case("p", "2", &large, &large).case("p", "3", "", "").case("p", "4", "", "");
    let kilobytes = |object: &serde_json::Value| object["memory_kb"].as_u64().unwrap();
    for object in scratch.check("echo", &["--json"]).exits(0).objects() {
        assert!((100..8000).contains(&kilobytes(&object)), "{object}");
    }
    let held = scratch.check("hold 40", &["--json", "--case", "3"]).objects();
    assert!((40_960..50_000).contains(&kilobytes(&held[0])), "{held:?}");
}

#[test]
#[cfg_attr(target_os = "macos", ignore = "macOS caps the stack at 64 MB")]
fn recursion_a_million_deep_passes() {
    let scratch = Scratch::new();
    let main = "use std::hint::black_box;
        fn depth(n: u32) -> u32 { let frame = black_box([0; 25]); if n == 0 { 0 } else { black_box(depth(n - 1)) + 1 + black_box(&frame)[0] } }
        fn main() { println!(\"{}\", depth(1_000_000)) }";
    scratch.problem("deep", "", main).case("deep", "1", "", "1000000");
    scratch.judge(&["check"]).exits(0);
    scratch.judge(&["bundle", "deep"]).exits(0);
    scratch.judge(&["check", "--memory-limit", "32"]).exits(1);
}

#[test]
fn an_endless_print_loop_is_ole() {
    let outcome = scratch()
        .check("print-forever", &["--output-limit", "8"])
        .exits(1)
        .on_stdout("OLE")
        .on_stdout("of 8 MB");
    assert!(outcome.stdout.len() < 1000);
}

#[test]
fn output_may_reach_its_limit() {
    let full = "x".repeat(1 << 20);
    let scratch = Scratch::with_case("output-limit = 1", &full, &full);
    scratch.case("p", "2", full.clone() + "\n", &full);
    assert_eq!(scratch.check("echo", &["--json"]).column("verdict"), "AC,OLE");
}

#[test]
fn neither_unread_input_nor_stderr_hangs_or_fails_a_case() {
    let scratch = Scratch::with_case("time-limit = 20", "1 ".repeat(2_000_000), "ok");
    scratch.check("ignore-input", &[]).exits(0);
    scratch.check("flood-stderr ok", &[]).exits(0).omits("noise");
    let failed = scratch
        .check("flood-stderr no", &[])
        .exits(1)
        .on_stdout("WA ")
        .on_stdout("noise")
        .omits("input:");
    assert!(failed.stdout.len() < 2000);
}

#[test]
fn a_compile_error_is_shown_and_stops_no_other_problem() {
    let scratch = Scratch::new();
    let fine = "fn main() { println!(\"ok\") }";
    scratch
        .problem("ce-a", "", fine)
        .case("ce-a", "1", "", "ok")
        .problem("ce-b", "", fine)
        .case("ce-b", "1", "", "ok");
    scratch.judge(&["check"]).exits(0);
    // The binary of the last build is still there, and must not be judged.
    scratch.problem("ce-a", "", "fn main() { missing() }");
    scratch
        .judge(&["check"])
        .exits(1)
        .on_stdout("CE  ce-a")
        .on_stdout("cannot find function `missing`")
        .on_stdout("1 passed, 1 failed");
    let objects = scratch.judge(&["check", "--json"]).exits(1).objects();
    assert_eq!(objects[0], serde_json::json!({ "problem": "ce-a", "verdict": "CE" }));
    let fields: Vec<_> = objects[1].as_object().unwrap().keys().collect();
    assert_eq!(fields, ["case", "memory_kb", "problem", "time_ms", "verdict"]);
    assert!(!scratch.0.join("target").exists(), "CARGO_TARGET_DIR is honoured");
}

#[test]
fn the_checked_build_catches_what_the_release_build_misses() {
    let scratch = Scratch::new();
    let wraps = "fn main() { println!(\"{}\", std::hint::black_box(255_u8) + 1) }";
    scratch.problem("wraps", "", wraps).case("wraps", "1", "", "0");
    scratch
        .problem("asserts", "", "fn main() { debug_assert!(false) }")
        .case("asserts", "1", "", "");
    scratch.judge(&["check"]).exits(0);
    scratch
        .judge(&["check", "--checked"])
        .exits(1)
        .on_stdout("overflow")
        .on_stdout("0 passed, 2 failed");
}

#[test]
fn a_mistake_in_the_settings_is_an_error_that_names_it() {
    for (settings, error) in [
        ("time_limit = 1", "unknown field `time_limit`"),
        ("io = 'interactive'", "has no interactor"),
    ] {
        Scratch::with_case(settings, "", "").check("echo", &[]).exits(2).on_stdout(error);
    }
}

#[test]
fn a_program_that_cannot_start_gets_no_verdict() {
    let scratch = scratch();
    scratch
        .judge(&["check", "p", "--with", "./no-such-program"])
        .exits(2)
        .on_stdout("cannot run")
        .omits("RE ");
    scratch.judge(&["check", "p", "--with", "'open"]).exits(2).on_stderr("quote is left open");
    scratch.judge(&["check", "p", "--with", " "]).exits(2).on_stderr("the command is empty");
}

#[test]
fn a_panic_is_shown_with_its_place_whatever_is_printed_around_it() {
    let scratch = Scratch::with_case("memory-limit = 16", "", "");
    for lines in [0, 10, 300, 50_000] {
        let mut check =
            scratch.command(&["check", "p", "--with", &misbehave(&format!("panic {lines}"))]);
        let outcome = run(check.env("RUST_BACKTRACE", "1")).exits(1).on_stdout("RE ");
        assert!(
            outcome.on_stdout("misbehave.rs:").on_stdout("the reason").stdout.lines().count() < 24
        );
    }
}

#[test]
#[ignore = "slow: keeps every core busy for seconds, and needs POSIX's clock"]
fn time_spent_waiting_for_a_core_is_not_charged_to_the_program() {
    let scratch = Scratch::with_case("time-limit = 0.1", "", "ok");
    // Together they need more time than the cap of 1.2 s on every core.
    let count = 50 * judge_core::parallel::cores().min(4);
    for number in 2..=count {
        scratch.case("p", &number.to_string(), "", "ok");
    }
    scratch.check("work 40", &["--jobs", &count.to_string()]).exits(0);
}

#[test]
fn fail_fast_leaves_out_the_same_cases_for_any_number_of_jobs() {
    let scratch = Scratch::with_case("", "ok", "ok");
    scratch.case("p", "2", "ok", "other").case("p", "3", "ok", "other").case("p", "4", "ok", "ok");
    for jobs in ["1", "4"] {
        let checked = scratch.check("echo", &["--fail-fast", "--jobs", jobs]).exits(1);
        checked.on_stdout("1 passed, 1 failed, 2 not run").omits("p 3");
    }
}
