//! `practice`, further solutions, and the hidden tests of `check --full`.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use judge_core::workspace::Problem;

use crate::support::*;

#[test]
fn each_command_takes_a_further_solution_by_its_name_or_its_file() {
    let scratch = Scratch::new();
    let printing = |word: &str| format!("fn main() {{ println!(\"{word}\") }}");
    let second = "crates/problems/twice/src/bin/second.rs";
    scratch.problem("twice", "", &printing("first")).case("twice", "1", "", "first");
    scratch
        .write(second, printing("second"))
        .write("crates/problems/twice/src/bin/blank.rs", "fn main() { todo!() }");
    scratch.judge(&["check"]).exits(0).omits("second");
    for which in [&["twice", "--solution", "second"][..], &[second]] {
        let judge = |command: &[&str]| run(scratch.command(command).args(which));
        judge(&["check"]).exits(1).on_stdout("twice/second 1").on_stdout("+second");
        assert_eq!(judge(&["run", "--case", "1"]).exits(0).stdout, "second\n");
        judge(&["bundle", "-o", "-"]).exits(1).on_stderr("+second");
    }
    let all = scratch
        .judge(&["check", "--solution", "all", "--json"])
        .exits(1)
        .on_stderr("twice/blank   not written yet");
    assert_eq!([all.column("solution"), all.column("verdict")], ["-,blank,second", "AC,RE,WA"]);
    scratch.judge(&["check", second, "--with", &cat()]).exits(2).on_stderr("only one of them");
}

/// A workspace that has judge-lite and not the tool, so its source is this checkout.
pub fn from_init() -> Scratch {
    let scratch = Scratch::new();
    scratch.problem("judge-lite", "[dependencies]\njudge-io.workspace = true", "");
    let lite = scratch.0.join("crates/problems/judge-lite/src");
    fs::rename(lite.join("main.rs"), lite.join("lib.rs")).unwrap();
    scratch
}

/// Every file of a folder with its content, apart from the practice folder.
fn files(folder: &Path) -> Vec<(PathBuf, Vec<u8>)> {
    let all = walkdir::WalkDir::new(folder).sort_by_file_name().into_iter();
    let all = all.filter_entry(|entry| entry.file_name() != "practice").map(Result::unwrap);
    all.filter_map(|entry| Some((entry.path().into(), fs::read(entry.path()).ok()?))).collect()
}

#[test]
fn an_attempt_is_judged_by_its_problems_name_and_changes_nothing_else() {
    let scratch = Scratch::new();
    scratch.copy_of("resignation", "quit").judge(&["check"]).exits(0);
    let before = files(&scratch.0);
    let progress = || scratch.judge(&["list", "--json"]).exits(0).column("progress");
    assert_eq!(progress(), "todo");
    scratch.judge(&["practice", "quit", "--korean"]).exits(0).omits("Idea").on_stdout("## 예제 4");
    let file = "practice/quit/attempt-1.rs";
    let blank = scratch.judge(&["check", "quit"]).exits(1).omits("warning");
    blank.on_stdout(&format!("quit/attempt-1: not written yet (`todo!()` at {file}:"));

    scratch.write(file, scratch.read("crates/problems/quit/src/main.rs"));
    scratch.judge(&["practice", "quit", "broken"]).exits(0);
    scratch.write("practice/quit/broken.rs", "fn main() { oops }");
    scratch.judge(&["check", "quit"]).exits(1).on_stdout("quit/broken").on_stdout("> practice");
    scratch.judge(&["check"]).exits(0).omits("quit/");
    scratch.judge(&["check", "quit", "--with", &cat()]).exits(1).omits("quit/");
    let passed = scratch.judge(&["check", file]).exits(0).on_stdout("quit/attempt-1 4");
    assert!(passed.stdout.ends_with("judge check quit --solution attempt-1 --full\n"));

    fs::remove_file(scratch.0.join("practice/quit/broken.rs")).unwrap();
    let mut inside = scratch.command(&["run", "--case", "1"]);
    assert_eq!(run(inside.current_dir(scratch.0.join("practice/quit"))).exits(0).stdout, "45\n");
    scratch.judge(&["bundle", "quit", "--quick", "-o", "-"]).exits(0).on_stderr("quit/attempt-1");
    assert_eq!(progress(), "tried");
    assert!(files(&scratch.0) == before);
}

/// If this fails for a new problem, give it a `starter.rs`, or read its input in one plain `input!`.
#[test]
#[ignore = "slow: builds an attempt at each of our problems"]
fn each_of_our_starters_has_the_tasks_names_and_reads_the_samples() {
    let scratch = from_init();
    // Optimising would take most of the time.
    scratch
        .write("Cargo.toml", scratch.read("Cargo.toml") + "\n[profile.release]\nopt-level = 0\n");
    for Problem { name, folder, .. } in ours() {
        scratch.judge(&["practice", name]).exits(0).omits("note:");
        let task = fs::read_to_string(folder.join("README.md")).unwrap();
        let starter = scratch.read(&format!("practice/{name}/attempt-1.rs"));
        assert!(!starter.contains("fn solve"), "the starter of {name} is a guess");
        let code = starter.lines().filter(|line| !line.trim_start().starts_with("//"));
        for (before, _) in
            code.flat_map(|line| line.match_indices(": ").map(|(at, _)| line.split_at(at)))
        {
            let variable = before.rsplit([' ', '(']).next().unwrap();
            assert!(
                task.contains(&format!("`{variable}`")),
                "the task of {name} has no `{variable}`"
            );
        }
        let checked = scratch.judge(&["check", name]).exits(1).omits("warning");
        assert_eq!(checked.on_stdout("attempt-1: not written yet").stdout.lines().count(), 2);
        fs::remove_dir_all(scratch.0.join("practice").join(name)).unwrap();
    }
}

#[test]
fn cases_that_are_added_to_a_problem_of_the_source_are_the_users() {
    let scratch = from_init();
    scratch.judge(&["practice", "resignation"]).exits(0);
    let mut add = scratch.command(&["add"]);
    let added = feed(add.current_dir(scratch.0.join("practice/resignation")), "1\n1 7\n---\n7\n");
    added.exits(0).on_stdout("Added practice/resignation/1.in");
    let checked = scratch.judge(&["check", "resignation", "--json"]).exits(1);
    assert!(checked.column("case").ends_with(",practice/1"));
}

#[test]
fn with_no_name_a_workspace_of_only_attempts_has_nothing_that_fails() {
    let scratch = from_init();
    scratch.judge(&["check"]).exits(2).on_stderr("no problem yet");
    scratch.judge(&["practice", "resignation"]).exits(0);
    scratch.judge(&["check"]).exits(0).on_stderr("judge check resignation`").omits("passed");
    scratch.judge(&["check", "--solution", "attempt-1"]).exits(1).on_stdout("not written yet");
}

#[test]
fn each_hint_adds_one_step() {
    let scratch = Scratch::new();
    scratch.copy_of("resignation", "quit");
    let hint = || scratch.judge(&["show", "quit", "--hint"]).exits(0).omits("Why it is right");
    hint().on_stdout("**Technique.** dp").omits("**Idea");
    hint().on_stdout("**Idea").omits("**Trap");
    assert_eq!(hint().on_stdout("**Trap").on_stdout("--editorial").stdout, hint().stdout);
    let editorial = scratch.judge(&["show", "quit", "--editorial"]).exits(0);
    editorial.on_stdout("Why it is right").on_stdout("crates/problems/quit/src/main.rs");
}

#[test]
fn git_merges_two_logs_and_ignores_the_attempts_packages() {
    let scratch = Scratch::with_case("", "", "");
    let git = |arguments: &str| {
        let mut git = Command::new("git");
        git.args(["-c", "user.name=test", "-c", "user.email=test@example.org"]);
        run(git.args(arguments.split(' ')).current_dir(&scratch.0)).exits(0).stdout
    };
    git("init --initial-branch=main");
    git("add .");
    git("commit --message=start");
    for name in ["one", "two"] {
        git(&format!("switch --create {name} main"));
        scratch.judge(&["practice", "p", name]).exits(0);
        git("add .");
        git("commit --message=attempt");
    }
    git("merge --no-edit one");
    assert_eq!(
        git("diff --name-only main"),
        "practice/.gitattributes\npractice/log.jsonl\npractice/p/one.rs\npractice/p/two.rs\n"
    );
    assert_eq!(scratch.read("practice/log.jsonl").lines().count(), 2);
}

#[test]
#[ignore = "slow: builds a stress file"]
fn a_workspace_from_init_practises_on_the_hidden_tests_of_the_source() {
    let scratch = from_init();
    scratch.judge(&["practice", "14501"]).exits(0);
    let (file, full) = ("practice/resignation/attempt-1.rs", ["check", "resignation", "--full"]);
    let source =
        || ["crates/problems", "samples"].map(|top| files(&root().join(top).join("resignation")));
    let (before, starter) = (source(), scratch.read(file));

    scratch.write(file, starter.replace("todo!()", "println!(\"0\")"));
    scratch
        .judge(&["stress", "resignation"])
        .exits(1)
        .on_stdout("Saved as practice/resignation/stress-");
    scratch.judge(&["check", "resignation"]).exits(1).on_stdout("attempt-1 practice/stress-");
    scratch.write(file, fs::read(root().join("crates/problems/resignation/src/main.rs")).unwrap());
    run(scratch.command(&full).args(["--case", "random"])).exits(0).omits("Solved");
    run(scratch.command(&full).args(["--time-limit", "9"])).exits(0).omits("Solved");
    scratch.judge(&["list"]).on_stdout("tried\n0 of 1 solved");
    scratch.judge(&full).exits(0).on_stdout("random:200").on_stdout("show resignation --editorial");
    scratch.judge(&["list"]).on_stdout("dp  solved\n1 of 1 solved");
    assert!(source() == before);
}

#[test]
fn practice_gives_a_function_its_signature_and_its_rows() {
    let scratch = Scratch::with_case("", "", "");
    let paste = "Input: root = [7]\nOutput: 7\nimpl Solution {\n pub fn top(root: Option<Rc<RefCell<TreeNode>>>) -> i32 { 7 }\n}";
    feed(&mut scratch.command(&["new", "top-again", "--from", "-"]), paste).exits(0);
    scratch.judge(&["practice", "top-again", "mine"]).exits(0);
    let file = "practice/top-again/mine.rs";
    scratch.judge(&["check", file]).exits(1).on_stdout("not written yet").omits("table's rows");
    scratch.write(file, scratch.read(file).replace("todo!()", "root.unwrap().borrow().val"));
    assert_eq!(
        scratch.judge(&["check", file, "--json"]).exits(0).omits("warning").column("case"),
        "table:1"
    );
}

#[test]
#[ignore = "slow: builds a stress file"]
fn the_hidden_tests_show_a_learner_the_cause_and_save_nothing() {
    let scratch = Scratch::new();
    scratch
        .copy_of("best-album", "album-again")
        .judge(&["practice", "album-again", "mine"])
        .exits(0);
    let file = "practice/album-again/mine.rs";
    let main = scratch.read("crates/problems/album-again/src/main.rs");
    let (full, table) = (["check", file, "--full"], scratch.read("samples/album-again/table.tsv"));
    scratch.write(file, &main).judge(&full).exits(0).on_stdout("album-again/mine random:200");
    let later_first =
        main.replace("(Reverse(plays), id)", "(Reverse(plays), -id)").replace("| id)", "| -id)");
    scratch
        .write(file, later_first)
        .judge(&full)
        .exits(1)
        .on_stdout("random:200\n  input:\n    [\"pop\"");
    scratch
        .write(file, main.replace("let total =", "assert!(plays.len() < 999); let total ="))
        .judge(&full)
        .exits(1)
        .on_stdout("worst:largest: exit code 101");
    scratch
        .write(file, main.replace(".collect()", ".take(99).collect()"))
        .judge(&full)
        .exits(1)
        .on_stdout("worst:largest\n  --- expected");
    assert_eq!(scratch.read("samples/album-again/table.tsv"), table);
}

#[test]
#[ignore = "slow: builds a stress file"]
fn an_unfinished_stress_file_blocks_nothing() {
    let scratch = Scratch::new();
    let echo =
        "fn main() { std::io::copy(&mut std::io::stdin(), &mut std::io::stdout()).unwrap(); }";
    scratch.problem("unfinished", "", echo).judge(&["new", "unfinished", "--stress"]).exits(0);
    scratch.case("unfinished", "1", "1", "1");
    let both_say = |note| {
        scratch.judge(&["check", "--full"]).exits(0).on_stderr(note).omits("random:");
        scratch.judge(&["bundle", "unfinished"]).exits(0).on_stderr(note);
    };
    both_say("is still the example");
    let stress = "crates/problems/unfinished/tests/stress.rs";
    scratch.write(
        stress,
        "judge_stress::stress!(|random| random.int(0..=9).to_string(), |_| todo!());",
    );
    both_say("has no brute force");
    scratch.judge(&["stress", "unfinished"]).exits(2).on_stderr("has no brute force");

    // The main solution stands in for the brute force.
    scratch.write("crates/problems/unfinished/src/bin/one.rs", "fn main() { println!(\"1\") }");
    scratch.judge(&["check", "--solution", "one", "--full"]).exits(1).on_stdout("-0\n  +1");
    scratch
        .judge(&["stress", "unfinished", "--solution", "one"])
        .exits(1)
        .on_stdout("Stressing unfinished/one");
}
