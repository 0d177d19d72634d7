//! `run`, and all that `check` shows of a run.

use std::io::{BufRead, BufReader, Write};
use std::process::Stdio;

use crate::support::*;

/// Answers each number as it comes, with a debug print.
const DOUBLE: &str = r#"fn main() {
    let unused = 1;
    for line in std::io::stdin().lines() {
        let number: i32 = line.unwrap().parse().unwrap();
        eprintln!("got {number}");
        println!("{}", number * 2);
    }
}"#;

fn doubler(name: &str) -> Scratch {
    let scratch = Scratch::new();
    scratch.problem(name, "", DOUBLE).case(name, "1", "4\n", "8\n");
    scratch
}

#[test]
fn run_takes_stdin_a_file_or_a_case_and_ends_with_one_line() {
    let scratch = doubler("run-once");
    scratch.write("big.txt", "2000000000\n");
    let piped = feed(&mut scratch.command(&["run", "run-once"]), "1\n2\n").exits(0);
    assert_eq!(piped.stdout, "2\n4\n");
    let piped = piped.on_stderr("main.rs:2:9: unused variable: `unused`\ngot 1\ngot 2\n");
    assert!(piped.stderr.ends_with(" MB  exit code 0\n"));
    assert_eq!(scratch.judge(&["run", "run-once", "--case", "1"]).exits(0).stdout, "8\n");
    scratch.judge(&["run", "run-once", "big.txt"]).exits(0).on_stdout("-294967296");
    let checked = scratch.judge(&["run", "run-once", "big.txt", "--checked"]).exits(1);
    checked.on_stderr("overflow").on_stderr("exit code 101");
    scratch.judge(&["run", "run-once", "--case", "2"]).exits(2).on_stderr("no case is named `2`");
    let mut inside = scratch.command(&["run", "../../../big.txt"]);
    run(inside.current_dir(scratch.0.join("crates/problems/run-once"))).exits(0).on_stdout("-29");
}

#[test]
fn run_answers_live_and_waits_for_a_slow_pipe() {
    let scratch = doubler("run-live");
    let mut command = scratch.command(&["run", "run-live", "--time-limit", "0.1"]);
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::null());
    let mut child = command.spawn().unwrap();
    writeln!(child.stdin.as_ref().unwrap(), "21").unwrap();
    assert_eq!(
        BufReader::new(child.stdout.as_mut().unwrap()).lines().next().unwrap().unwrap(),
        "42"
    );
    std::thread::sleep(std::time::Duration::from_millis(1500));
    assert!(child.wait().unwrap().success());
}

#[test]
fn run_has_the_judges_stack_and_limits() {
    let scratch = Scratch::with_case("time-limit = 0.5", "", "");
    let run = |behaviour| scratch.judge(&["run", "p", "--with", &misbehave(behaviour)]);
    // On Windows, only our own solutions get that stack.
    #[cfg(unix)]
    run("recurse 1000000").exits(0).on_stdout("ok");
    run("spin").exits(1).on_stdout("partial").on_stderr("(time-limit 500ms)");
}

#[test]
fn verbose_shows_all_of_a_case_that_passes() {
    let scratch = doubler("run-verbose");
    let lines = |factor: i32| (1..=3000).map(|n| format!("{}\n", n * factor)).collect::<String>();
    scratch.case("run-verbose", "1", lines(1), lines(2));
    scratch.judge(&["check"]).exits(0).omits("got 1").on_stderr("warning: ");
    let shown = scratch.judge(&["check", "--verbose"]).exits(0).omits("…");
    shown.on_stdout("    2999\n").on_stdout("    5998\n").on_stdout("    got 1500\n");
    assert_eq!(scratch.judge(&["check", "-v", "--json"]).objects()[0]["output"], lines(2));
}

#[test]
fn an_input_alone_is_run_and_not_judged_until_it_gets_its_output() {
    let scratch = Scratch::with_case("", "a\n", "a\n");
    let add = |text| feed(&mut scratch.command(&["add", "p"]), text).exits(0);
    add("mine\n").on_stdout("samples/p/2.in, with no expected output");
    add("mine\n").on_stdout("Skipped");
    let outcome = scratch.check("echo", &[]).exits(2).on_stdout("output:\n    mine");
    outcome.on_stdout("1 passed, 0 failed, 1 not judged");
    scratch.check("exit 3", &["--case", "2"]).exits(2).on_stdout("The run failed: exit code 3");
    add("mine\n---\nmine\n").on_stdout("the expected output of samples/p/2.in");
    scratch.check("echo", &[]).exits(0).on_stdout("2 passed");
}

#[test]
fn a_hint_gives_a_command_that_makes_the_case_pass() {
    for (actual, expected, words) in [
        ("0.3333333", "0.333333333", "within 1e-6"),
        ("Yes", "YES", "letter case"),
        ("1\n2", "1 2", "white space"),
    ] {
        let scratch = Scratch::with_case("# mine\n[dependencies]", actual, expected);
        let outcome = scratch.check("echo", &[]).exits(1).on_stdout(words);
        let remedy = outcome.stdout.split("cargo judge ").nth(1).unwrap().lines().next().unwrap();
        scratch.judge(&remedy.split(' ').collect::<Vec<_>>()).exits(0);
        scratch.check("echo", &[]).exits(0);
        assert!(scratch.read("crates/problems/p/Cargo.toml").contains("# mine"));
    }
    Scratch::with_case("", "1.5", "1.6").check("echo", &[]).exits(1).omits("hint");
}

#[test]
fn only_the_checked_build_finds_an_overflow() {
    let scratch = doubler("run-wraps");
    scratch.case("run-wraps", "1", "2000000000", "4000000000");
    scratch.judge(&["check"]).exits(1).on_stdout("+ -294967296");
    scratch.judge(&["check", "--checked"]).exits(1).on_stdout("with overflow");
}

#[test]
fn flags_of_new_replace_the_settings_that_they_contradict() {
    let scratch = Scratch::new();
    scratch.problem("p", "[dependencies]", "fn main() {}").case("p", "1", "1.05", "1");
    scratch.judge(&["new", "p", "--tolerance", "0.1"]).exits(0);
    scratch.check("echo", &[]).exits(0);
    scratch.judge(&["new", "p", "--compare", "tokens"]).exits(0);
    scratch.check("echo", &[]).exits(1);
    scratch.judge(&["new", "q", "--compare", "float"]).exits(2).on_stderr("needs `absolute-error`");
    scratch.judge(&["new", "q", "--absolute-error", "1e-9"]).exits(0);
    assert!(scratch
        .read("crates/problems/q/Cargo.toml")
        .contains("judge]\ncompare = \"float\"\nabsolute"));
}
