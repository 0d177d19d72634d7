//! Problems by the names that people type.

use crate::support::*;

/// Two problems that have the number 1000.
fn twins() -> Scratch {
    let scratch = Scratch::new();
    for (name, url) in [
        ("dice", "https://boj.kr/1000"),
        ("first", "https://school.programmers.co.kr/learn/courses/30/lessons/1000"),
    ] {
        scratch.problem(name, &format!("[package.metadata.judge]\nurl = '{url}'"), "fn main() {}");
    }
    scratch
}

#[test]
fn new_changes_only_the_problem_that_is_named() {
    let scratch = twins();
    let new = |name| scratch.judge(&["new", name, "--compare", "tokens"]);
    new("1000").exits(2).on_stderr("could be dice or first");
    new("10-00").exits(0).on_stdout("Created crates/problems/p10-00/").on_stderr("did you mean");
    new("dices").exits(0).on_stderr("dices is a new problem; did you mean dice?");
    new("dice2").exits(0).omits("did you mean");
    assert!(!scratch.read("crates/problems/dice/Cargo.toml").contains("tokens"));
    new("Dice").exits(0).on_stdout("Changed crates/problems/dice/");
    scratch
        .judge(&["new", "https://boj.kr/1000"])
        .exits(0)
        .on_stderr("dice may be the same problem");
}

#[test]
fn inside_a_problems_folder_no_command_needs_its_name() {
    let scratch = twins();
    scratch.write("crates/problems/dice/mine.txt", "1");
    let inside = |arguments: &[&str]| {
        let mut command = scratch.command(arguments);
        feed(command.current_dir(scratch.0.join("crates/problems/dice")), "2\n---\n2\n")
    };
    inside(&["add"]).exits(0).on_stdout("samples/dice/1.in");
    inside(&["add", "mine.txt"]).exits(0).on_stdout("samples/dice/2.in");
    inside(&["add", "first"]).exits(0).on_stdout("samples/first/1.in");
    inside(&["new", "--stress"]).exits(0).on_stdout("dice/tests/stress.rs");
    assert_eq!(inside(&["run", "mine.txt", "--with", &cat()]).exits(0).stdout, "1");
    scratch.judge(&["run"]).exits(2).on_stderr("name a problem");
}

#[test]
fn a_title_a_number_and_tags_are_kept() {
    let scratch = twins();
    let swea = "https://swexpertacademy.com/main/code/problem/problemDetail.do?contestProbId=AV5x";
    scratch.write("samples/swea-2382/1.in", "1");
    let new = scratch.judge(&["new", "2382", "--url", swea, "--tag", "bfs"]).exits(0);
    new.on_stdout("/swea-2382/");
    scratch.judge(&["new", "2382", "--title", "미생물 \"격리\"", "--tag", "a b, bfs"]).exits(0);
    let paste = "\n23. Merge k Lists\nInput: a = 1\nOutput: 2";
    feed(&mut scratch.command(&["new", "merge", "--from", "-"]), paste).exits(0).omits("left out");
    let workspace = judge_core::workspace::Workspace::load(&scratch.0).unwrap();
    for (number, title, tags) in
        [("2382", "미생물 \"격리\"", &["bfs", "a b"][..]), ("23", "Merge k Lists", &[])]
    {
        let problem = workspace.find(number).unwrap();
        assert_eq!((problem.number().as_deref(), problem.title()), (Some(number), Some(title)));
        assert_eq!(problem.tags(), tags);
    }
    assert_eq!(workspace.find(swea).unwrap().name, "swea-2382");
}
