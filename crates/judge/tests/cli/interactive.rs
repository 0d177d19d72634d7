//! Interactive problems: which side's exit decides the verdict, and what the report shows.

use std::io::Read;
use std::process::Stdio;
use std::time::Duration;

use crate::support::*;

/// Sends the input, and wants `ok` back.
const ASKS: &str = "load=1,say,hear,unless=ok:1";

fn with_interactor(script: &str, settings: &str) -> Scratch {
    let scratch = Scratch::new();
    let settings = format!("io = 'interactive'\ninteractor = {:?}\n{settings}", talk(script));
    scratch.problem("p", &format!("[package.metadata.judge]\ntime-limit = 0.3\n{settings}"), "");
    scratch.write("samples/p/1.in", "ready\n");
    scratch
}

fn check(scratch: &Scratch, solution: &str) -> Outcome {
    scratch.judge(&["check", "p", "--with", &talk(solution), "--output-limit", "1"])
}

#[test]
fn each_way_that_a_dialogue_can_end_gets_its_verdict() {
    let rows = [
        (ASKS, "hear,say=ok", "AC "),
        ("hear,exit=3", "exit=1", "ERROR"),
        ("hear,exit=3", "say=ok", "ERROR"),
        (ASKS, "hear,say=no,hear,exit=9", "WA "),
        (ASKS, "hear,say=no,work=60000", "WA "),
        (ASKS, "work=60000", "TLE"),
        (ASKS, "hear,say=ok,work=60000", "TLE"),
        ("drain", "flood", "OLE"),
        (ASKS, "hear,exit=9", "RE "),
        (ASKS, "hear,say=ok,drain,exit=9", "RE "),
        (ASKS, "hear", "WA "),
        ("drain", "say=ok", "AC "),
        ("flood", "drain", "ERROR"),
        // A wrong line is WA, even if the interactor is slow to reject it.
        ("hear,work=300,unless=ok:1", "say=no,exit=9", "WA "),
        ("hear,sleep=300,unless=ok:1", "say=no,exit=9", "WA "),
        ("hear,sleep=300,unless=ok:1", "say=no,flood", "WA "),
        ("hear,sleep=300,hear,unless=ok:1", "say=fine,exit=9", "RE "),
    ];
    side_by_side(rows, |(interactor, solution, verdict)| {
        let outcome = check(&with_interactor(interactor, "output-limit = 1"), solution);
        assert!(outcome.stdout.starts_with(verdict), "{interactor} / {solution}: {outcome:?}");
    });
}

/// These pauses divide the tool's mean sampling interval, so evenly spaced samples could miss them all.
#[test]
#[cfg(target_os = "linux")]
fn a_solution_that_pauses_in_a_steady_rhythm_reaches_the_wall_clock_cap() {
    for pause in [5, 2] {
        let solution = format!("say,sleep={pause},").repeat(6000 / pause) + "say";
        check(&with_interactor("drain", ""), &solution).on_stdout("sleeps or waits");
    }
}

#[test]
fn only_the_solutions_own_waiting_counts() {
    let (pauses, answers) = ("sleep=20,say,".repeat(150), "hear,say,".repeat(150));
    let mut rows = vec![
        ("work=2000,say,hear,unless=ok:1", "hear,say=ok".to_owned(), "AC "),
        ("say,hear,sleep=2000,say,hear,unless=ok:1", "hear,say=more,hear,say=ok".into(), "AC "),
        (ASKS, "hear,hear".into(), "both wait; is a flush missing"),
        (ASKS, "hear,hear".into(), "interactor: ready"),
    ];
    // Only on Linux can the tool tell sleeping from waiting for the other side.
    if cfg!(target_os = "linux") {
        rows.push(("drain", pauses + "say", "sleeps or waits"));
        rows.push((
            answers.trim_end_matches(','),
            "say,sleep=20,hear,".repeat(150) + "say",
            "sleeps or waits",
        ));
    }
    side_by_side(rows, |(interactor, solution, shown)| {
        check(&with_interactor(interactor, ""), &solution).on_stdout(shown);
    });
}

#[test]
fn a_failure_shows_the_end_of_the_dialogue_and_run_all_of_it() {
    let chat: String = (1..=20).map(|turn| format!("say=q{turn},hear,")).collect();
    let scratch = with_interactor(&(chat + "unless=ok:1"), "");
    let solution = "hear,say,".repeat(20) + "drain";
    let shown = check(&scratch, &solution).exits(1).omits("q10\n");
    shown.on_stdout("    interactor: q20\n      solution: q20\n  interactor:\n    got q20");
    let all = scratch.judge(&["run", "p", "--case", "1", "--with", &talk(&solution)]).exits(1);
    assert!(
        all.stdout.starts_with("interactor: q1\n  solution: q1\n")
            && all.stdout.lines().count() == 40
    );
    all.on_stderr("got q20");
}

#[test]
fn a_delay_in_relaying_a_line_is_not_taken_for_a_deadlock() {
    let scratch = with_interactor("load=1,say,hear,unless=ok:1", "");
    scratch.write("samples/p/1.in", "x".repeat(500_000));
    let mut command = scratch.command(&["run", "p", "--case", "1", "--with", &talk("hear,say=ok")]);
    let mut judge = command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    // The tool shows each line before it passes it on, and nobody reads what it shows for a while.
    judge.stdout.as_mut().unwrap().read_exact(&mut [0]).unwrap();
    std::thread::sleep(Duration::from_secs(3));
    let output = judge.wait_with_output().unwrap();
    assert_eq!(output.status.code(), Some(0), "{}", String::from_utf8_lossy(&output.stderr));
}

#[test]
fn a_checker_reads_the_file_of_a_testlib_interactor() {
    let checker = format!("checker = {:?}", talk("load=2,unless=ok:1"));
    let scratch = with_interactor("hear,save=2", &checker);
    check(&scratch, "say=ok").exits(0);
    check(&scratch, "say=no").exits(1).on_stdout("checker:\n    got no");
}

#[test]
fn an_interactor_of_kattis_exits_with_42_or_43() {
    let scratch =
        with_interactor("load=2,hear,feedback,unless=ok:43,exit=42", "protocol = 'kattis'");
    check(&scratch, "say=ok").exits(0);
    check(&scratch, "say=no").exits(1).on_stdout("interactor:\n    no");
    check(&with_interactor("hear", "protocol = 'kattis'"), "say=ok")
        .exits(2)
        .on_stdout("exit code 0");
    check(&with_interactor("exit=42", ""), "say=ok").exits(2).on_stdout("protocol = \"kattis\"");
}

#[test]
fn with_no_interactor_the_user_answers() {
    let scratch = Scratch::new();
    scratch.copy_of("guess-the-number", "guess-alone");
    let path = "crates/problems/guess-alone/Cargo.toml";
    scratch.write(
        path,
        scratch
            .read(path)
            .replace("interactor = ", "# ")
            .replace("guess-the-number", "guess-alone"),
    );
    scratch.judge(&["check"]).exits(2).on_stdout("new guess-alone --interactor");
    let answered = feed(&mut scratch.command(&["run", "guess-alone"]), "lower\ncorrect\n");
    assert_eq!(answered.exits(0).stdout, "500\n250\n");
    scratch.judge(&["bundle", "guess-alone"]).exits(0).on_stderr("no sample was run");
}

#[test]
#[ignore = "slow: builds a stress file"]
fn a_rust_interactor_goes_from_new_to_a_shrunk_counterexample_and_a_bundle() {
    let scratch = Scratch::with_case("", "", "");
    scratch.judge(&["new", "doubling", "--interactor", "--stress"]).exits(0);
    feed(&mut scratch.command(&["add", "doubling"]), "21\n").exits(0);
    scratch.judge(&["check", "doubling"]).exits(0).omits("warning");
    scratch
        .judge(&["check", "doubling", "--with", &talk("say=x")])
        .exits(1)
        .on_stdout("type i64, found `x`");
    let stress = "crates/problems/doubling/tests/stress.rs";
    scratch.write(stress, scratch.read(stress).replace("-9..=9", "0..=9"));
    let bundle = scratch.judge(&["bundle", "doubling", "-o", "-"]).exits(0);
    bundle.on_stderr("1 of 1 cases, ").on_stderr(" stress rounds").omits("twice");
    let main = "crates/problems/doubling/src/main.rs";
    scratch.write(main, scratch.read(main).replace("2 * number", "2 * number.min(4)"));
    scratch.judge(&["stress", "doubling"]).exits(1).on_stdout("interactor: 5\n      solution: 8");
    scratch.judge(&["check", "doubling"]).exits(1).on_stdout("0 passed, 2 failed");
}

#[test]
fn a_rust_interactor_rejects_output_that_it_leaves_unread() {
    for (solution, code) in
        [("say=500,drain", 0), ("'say=500 43 garbage'", 1), ("say=500,hear,say=1", 1)]
    {
        run(&mut judge(
            &root(),
            &["check", "guess-the-number", "--case", "1", "--with", &talk(solution)],
        ))
        .exits(code);
    }
}
