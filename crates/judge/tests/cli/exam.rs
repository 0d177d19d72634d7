//! A mock exam from its start to its result.

use crate::support::*;

fn with_exam(scratch: &Scratch, problems: &str) {
    let exam = format!("minutes = 90\npass = 'two'\nproblems = [{problems}]");
    let manifest = scratch.read("Cargo.toml");
    scratch
        .write("Cargo.toml", format!("{manifest}[workspace.metadata.judge.exams.ours]\n{exam}\n"));
}

/// Makes all that the log holds this many minutes older.
fn wait(scratch: &Scratch, minutes: u64) {
    let older = |line: &str| {
        let mut entry: serde_json::Value = serde_json::from_str(line).unwrap();
        entry["time"] = (entry["time"].as_u64().unwrap() - 60 * minutes).into();
        format!("{entry}\n")
    };
    let log = scratch.read("practice/log.jsonl");
    scratch.write("practice/log.jsonl", log.lines().map(older).collect::<String>());
}

#[test]
fn the_end_is_shown_in_the_users_time_zone() {
    let scratch = Scratch::with_case("", "", "");
    // It starts at 22:13 UTC on 2023-11-14.
    let start =
        r#"{"time":1700000000,"event":"exam-start","exam":"a","minutes":52,"problems":["p"]}"#;
    scratch.write("practice/log.jsonl", start);
    for (zone, end) in [("UTC0", "23:05 on 2023-11-14"), ("KST-9", "08:05 on 2023-11-15")] {
        run(scratch.command(&["exam", "status"]).env("TZ", zone)).exits(0).on_stdout(end);
    }
}

#[test]
fn an_exam_runs_by_the_log_and_stays_open_until_all_is_judged() {
    let scratch = Scratch::new();
    for name in ["second", "first", "third"] {
        scratch.problem(name, "", "fn main() {}").case(name, "1", "", "1\n");
    }
    with_exam(&scratch, "'first', 'second', 'third'");
    let exam = |words: &[&str]| run(scratch.command(&["exam"]).args(words));
    let prints = |number| format!("fn main() {{ println!(\"{number}\"); }}");
    exam(&["start", "ours", "--lang", "cobol"]).exits(2);
    let missing = "[workspace.metadata.judge.languages.cpp]\nbuild = 'no-such-compiler {main}'";
    scratch.write("Cargo.toml", scratch.read("Cargo.toml") + missing);
    exam(&["start", "ours", "--lang", "cpp"]).exits(2).on_stderr("install g++");
    exam(&["status"]).exits(2).on_stderr("no exam is running");
    exam(&["start", "ours"])
        .exits(0)
        .on_stdout("1. practice/first/attempt-1.rs\n2. practice/second/");
    exam(&["start", "ours"]).exits(2).on_stderr("still running");
    scratch.judge(&["rename", "first", "other"]).exits(2).on_stderr("in your exam");

    wait(&scratch, 20);
    scratch.write("practice/first/attempt-1.rs", prints(1));
    scratch.judge(&["check", "first", "--full"]).exits(0).on_stdout("exam status").omits("profile");
    scratch.write("outside.rs", prints(1));
    let outside = scratch.judge(&["check", "third", "--full", "--solution", "outside.rs"]);
    outside.exits(0).on_stdout("judges only the file");
    // Reading the task again makes a starter, which does not replace the solution.
    scratch.judge(&["practice", "first"]).exits(0);
    exam(&["status"]).exits(0).on_stdout(" min left").on_stdout("1. first   solved in minute 2");
    wait(&scratch, 100);
    exam(&["status"]).exits(0).on_stdout("the time was up");
    scratch.write("practice/second/attempt-1.rs", prints(2));
    // A case that the user has added does not count.
    scratch.write("practice/first/mine.in", "").write("practice/first/mine.out", "2");

    scratch.write("samples/third/1.ans", "2");
    let log = scratch.read("practice/log.jsonl");
    exam(&["finish"]).exits(2).on_stderr("the exam stays open, since third cannot be judged");
    assert_eq!(scratch.read("practice/log.jsonl"), log);
    std::fs::remove_file(scratch.0.join("samples/third/1.ans")).unwrap();

    let result =
        exam(&["finish", "--json"]).exits(1).on_stderr("1 of 3 solved (1 late)\nSaid to pass: two");
    let result = result.on_stderr("judge check second --solution attempt-1 --full --case 1");
    assert_eq!(result.column("problem"), "first,second,third");
    assert_eq!(result.column("verdict"), "AC,WA,unwritten");
    assert!(result.objects().iter().map(|own| own["solved"] == true).eq([true, false, false]));
    exam(&[]).exits(0).on_stdout("1 h 30 min  1 of 3 solved");
    scratch.judge(&["list", "solved"]).on_stdout("first").omits("second");

    exam(&["start", "ours"]).exits(0).on_stdout("practice/first/attempt-3.rs");
    exam(&["status"]).exits(0).omits("solved");
    exam(&["cancel"]).exits(0);
    exam(&[]).exits(0).omits("running");
}

#[test]
#[ignore = "needs python3, and builds a stress file"]
fn an_exam_hides_what_would_help_and_scores_efficiency_apart() {
    let scratch = Scratch::new();
    let manifest = "crates/problems/exam-claps/Cargo.toml";
    let settings = "[package.metadata.judge]\n";
    let own = scratch.copy_of("three-six-nine", "exam-claps").read(manifest);
    scratch.write(manifest, own.replace(settings, &format!("{settings}efficiency = true\n")));
    with_exam(&scratch, "'exam-claps'");
    let sit = |number: usize, extra: &str| {
        scratch.judge(&["exam", "start", "ours", "--lang", "python"]).exits(0);
        let count = "sum(digit in '369' for i in range(n + 1) for digit in str(i))";
        let code =
            format!("def solution(n):\n    print('secret', n)\n    return {count} + ({extra})");
        scratch.write(&format!("practice/exam-claps/attempt-{number}.py"), code);
    };
    sit(1, "n == 10000");
    for flags in [&["-v"][..], &["--json", "-v"], &[]] {
        let mut check = scratch.command(&["check", "exam-claps", "--full", "--case", "worst"]);
        run(check.args(flags)).exits(1).on_stdout("WA").omits("secret").omits("10000\n");
    }
    scratch.judge(&["check", "exam-claps", "-v"]).on_stdout("secret 13");
    for hidden in ["show --hint", "show --editorial", "stress", "run --case worst:largest"] {
        let words: Vec<_> = hidden.split(' ').chain(["exam-claps"]).collect();
        scratch.judge(&words).exits(2).on_stderr("is in your exam");
    }
    let listed = scratch.judge(&["list", "--json"]).objects().remove(0);
    assert_eq!([&listed["level"], &listed["tags"]].map(ToString::to_string), ["null", "[]"]);
    assert_eq!(scratch.judge(&["list", "--stats"]).stdout.lines().count(), 2);
    let finish = || scratch.judge(&["exam", "finish"]).exits(1);
    finish().on_stdout("WA on worst:").on_stdout("efficiency failed");
    scratch.judge(&["check", "exam-claps", "--full", "--case", "worst"]).on_stdout("secret 10000");
    sit(2, "n == 13");
    finish().on_stdout("accuracy failed, efficiency passed");
    // This one is wrong only once, in a random round.
    let mark = scratch.0.join("has-failed");
    sit(3, &format!("n == 1 and not __import__('os').path.exists({mark:?}) and not open({mark:?}, 'w').close()"));
    finish().on_stdout("WA on random:200");
}
