//! `new` and `add`.

use std::fs;
use std::process::Stdio;

use judge_core::cases::{Cases, Unused};

use crate::support::*;

fn scratch() -> Scratch {
    Scratch::with_case("", "old\n", "case\n")
}

#[test]
#[ignore = "slow: builds stress files"]
fn both_templates_go_from_new_to_stress_without_a_warning() {
    let scratch = scratch();
    scratch
        .judge(&["new", "fresh-plain", "--stress"])
        .exits(0)
        .on_stdout("cargo judge add fresh-plain\n");
    scratch
        .judge(&["new", "fresh-function", "--function", "--stress"])
        .exits(0)
        .on_stdout("add fresh-function --table");
    assert!(scratch.read("crates/problems/fresh-plain/src/main.rs").lines().count() <= 12);
    scratch
        .judge(&["check", "fresh-plain", "fresh-function"])
        .exits(2)
        .on_stdout("0 passed, 0 failed, 2 not judged");
    feed(&mut scratch.command(&["add", "fresh-plain"]), "2\n3 4\n---\n7\n").exits(0);
    feed(
        &mut scratch.command(&["add", "fresh-function", "--table"]),
        "numbers\tresult\n[3, 4]\t7\n",
    )
    .exits(0);
    run(&mut scratch.cargo(&["build", "--all-targets"])).exits(0).omits("-->");
    let check_full =
        || scratch.judge(&["check", "fresh-plain", "fresh-function", "--full"]).exits(0);
    check_full().on_stdout("2 passed").on_stderr("is still the example");
    scratch.judge(&["stress", "fresh-plain", "--rounds", "20"]).exits(0);
    let stress_another = || scratch.judge(&["stress", "fresh-plain", "--with", &cat()]);
    stress_another().exits(2).on_stderr("still the example");
    for name in ["fresh-plain", "fresh-function"] {
        let path = format!("crates/problems/{name}/tests/stress.rs");
        scratch.write(&path, scratch.read(&path).replace("-9..=9", "0..=9"));
    }
    stress_another().exits(1).omits("still the example");
    check_full().on_stdout("fresh-plain worst:largest").on_stdout("fresh-function worst:largest");
}

#[test]
fn new_overwrites_nothing() {
    let scratch = scratch();
    scratch.write("crates/problems/p/tests/stress.rs", "mine").write("samples/q/table.tsv", "1\t2");
    let manifest = scratch.read("crates/problems/p/Cargo.toml");
    scratch.judge(&["new", "p"]).exits(2).on_stderr("there already");
    scratch.judge(&["new", "P", "--stress"]).exits(2).on_stderr("tests/stress.rs");
    scratch.judge(&["new", "q", "--function"]).exits(0);
    let kept = [
        "crates/problems/p/src/main.rs",
        "crates/problems/p/tests/stress.rs",
        "samples/q/table.tsv",
        "crates/problems/p/Cargo.toml",
    ];
    assert_eq!(kept.map(|path| scratch.read(path)), ["fn main() {}", "mine", "1\t2", &manifest]);
}

#[test]
fn new_leaves_no_half_made_problem() {
    let scratch = scratch();
    scratch.write("samples/blocked", "a file where its folder would be");
    scratch.judge(&["new", "blocked"]).exits(2).on_stderr("blocked was not created");
    assert_eq!(fs::read_dir(scratch.0.join("crates/problems")).unwrap().count(), 1);
    assert_eq!(fs::read_dir(&scratch.0).unwrap().count(), 4, "no temporary folder is left");
}

#[test]
fn new_takes_a_url_or_a_title() {
    let scratch = scratch();
    scratch
        .judge(&["new", "https://codeforces.com/contest/4/problem/A"])
        .exits(0)
        .on_stdout("/cf-4-a/");
    scratch.judge(&["new", "https://codeforces.com/contest/4/problem/B"]).exits(0).omits("note");
    scratch.judge(&["new", "주사위 \"굴리기\"", "--url", "https://boj.kr/14499"]).exits(0);
    assert!(scratch
        .read("crates/problems/boj-14499/src/main.rs")
        .starts_with("// 주사위 \"굴리기\"\n"));
    scratch.judge(&["new", "x", "--url", "14499"]).exits(2).on_stderr("web address");
}

#[test]
fn two_concurrent_runs_of_new_on_one_problem_both_take_effect() {
    let scratch = scratch();
    let both = ["--stress", "--checker"]
        .map(|flag| scratch.command(&["new", "x", flag]).stdout(Stdio::null()).spawn().unwrap());
    assert_eq!(both.map(|mut new| new.wait().unwrap().success()), [true; 2]);
    let manifest = scratch.read("crates/problems/x/Cargo.toml");
    assert!(manifest.contains("judge-stress") && manifest.contains("checker ="), "{manifest}");
}

#[test]
fn add_reads_a_statement_in_markdown_and_a_suite_of_cargo_compete() {
    let scratch = scratch();
    scratch
        .write("samples/p/table.tsv", "s\tresult\n\"a\"\t[1, 2]\n-\t-\n")
        .write("statement.md", "# Examples\n\n| s | result |\n|---|---|\n| \"a\" | [1,2] |\n| \"b|c\" | [] |\n\nThat is all.\n")
        .write("a.yml", "type: Batch\ntimelimit: 3s\ncases: [{name: s, in: a, out: b}]");
    let added = scratch.judge(&["add", "p", "statement.md", "a.yml"]).exits(0);
    added
        .on_stdout("Added 1 of 2 rows")
        .on_stdout("samples/p/s.in and .out")
        .on_stdout("time-limit = 3");
    assert!(scratch.read("samples/p/table.tsv").ends_with("-\n\"b|c\"\t[]\n"));
    scratch.judge(&["add", "p", "samples/p"]).exits(0).on_stderr("line 3 looks like a header");
    let skipped = Cases::rows(&scratch.0.join("samples/p")).unused;
    assert!(matches!(skipped[..], [(_, Unused::Line(3))]));
}

#[test]
fn a_statement_gives_the_readme_and_the_limits_and_each_output_is_shown() {
    let scratch = scratch();
    let statement = "Time Limit: 3 sec / Memory Limit: 64 MB\nPrint the sum of them.\n\
        Sample Input 1\n2 5\nSample Output 1\n7\nThat is 2 + 5.\n";
    scratch.write("paste", statement);
    scratch.judge(&["new", "q", "--from", "paste"]).exits(0).on_stdout("output 1:\n    7\nNext");
    assert_eq!(scratch.read("crates/problems/q/README.md"), statement);
    let manifest = |name| scratch.read(&format!("crates/problems/{name}/Cargo.toml"));
    assert!(manifest("q").contains("time-limit = 3.0\nmemory-limit = 64\n"));
    scratch.problem("r", "[package.metadata.judge]\ntime-limit = 5", "fn main() {}");
    let added = scratch.judge(&["add", "r", "paste"]).exits(0);
    added.on_stdout("Kept the time-limit").on_stdout(".out\n    7\nNext");
    assert!(manifest("r").contains("time-limit = 5\nmemory-limit = 64\n"));
}

#[test]
fn a_table_under_another_name_is_pointed_out_and_never_taken_for_an_input() {
    let scratch = scratch();
    for name in ["table.txt", "Table.tsv.txt", "table.csv"] {
        scratch.write(&format!("samples/p/{name}"), "n,result\n1,2\n");
    }
    let unused = Cases::files(&scratch.0.join("samples/p")).unwrap().unused;
    assert_eq!(unused.iter().map(|(_, why)| *why).collect::<Vec<_>>(), [Unused::OtherTable; 3]);
    scratch.judge(&["add", "p", "samples/p/table.csv"]).exits(2).on_stderr("tab");
}

#[test]
fn add_takes_files_and_folders_and_skips_duplicates() {
    let scratch = scratch();
    for (path, text) in [
        ("a/1.in", "a"),
        ("a/1.ans", "A"),
        ("a/2.in", "old\r\n"),
        ("a/2.out", "case"),
        ("b/in/x.txt", "b"),
        ("b/out/x.txt", "B"),
        ("c.in", "c"),
        ("c.out", "C"),
        ("input.txt", "old "),
        ("output.txt", "case"),
    ] {
        scratch.write(&format!("from/{path}"), text);
    }
    scratch
        .judge(&["add", "p", "from/a", "from/b", "from/c.in", "from/c.out"])
        .exits(0)
        .on_stdout("Skipped: the same as samples/p/1.in");
    scratch.judge(&["add", "p", "from/input.txt", "from/output.txt", "--name", "x"]).exits(0);
    scratch.judge(&["add", "p", "from/a", "from/c.in"]).exits(0).omits("Added");
    let case = |name| {
        ["in", "out"]
            .map(|extension| scratch.read(&format!("samples/p/{name}.{extension}")))
            .join("|")
    };
    assert_eq!(
        ["1", "2", "x", "c", "x-2"].map(case),
        ["old\n|case\n", "a|A", "b|B", "c|C", "old |case"]
    );
    assert_eq!(fs::read_dir(scratch.0.join("samples/p")).unwrap().count(), 10);
}

#[test]
fn add_saves_nothing_when_an_argument_is_wrong() {
    let scratch = scratch();
    scratch
        .write("from/1.in", "a")
        .write("from/1.out", "A")
        .write("from/2.in", "b")
        .write("empty/notes", "");
    for (arguments, error) in [
        (&["from/1.out"][..], "give an input, then its output"),
        (&["from/1.in", "--name", "../1"], "cannot name a case"),
        (&["nowhere"], "there is no file or folder nowhere"),
        (&["empty"], "found no case"),
        (&[], "the input is empty"),
    ] {
        run(scratch.command(&["add", "p"]).args(arguments)).exits(2).on_stderr(error);
    }
    assert_eq!(fs::read_dir(scratch.0.join("samples/p")).unwrap().count(), 2);
}

#[test]
fn add_skips_the_prose_around_a_table_and_keeps_every_row() {
    let scratch = scratch();
    let statement =
        "Print |a - b|.\n\nExamples:\nn | result\n--|--\n1 | 2\n\n3\t4\n\n\tindented code\n";
    feed(&mut scratch.command(&["add", "p", "--table"]), statement).exits(0);
    assert_eq!(scratch.read("samples/p/table.tsv"), "1\t2\n3\t4\n");
}

#[test]
fn the_table_is_found_whatever_the_letter_case_of_its_name() {
    let scratch = scratch();
    scratch.write("samples/p/TABLE.TSV", "1\t2\n").write("from/Table.tsv", "3\t4\n");
    scratch.judge(&["add", "p", "from"]).exits(0);
    assert_eq!(scratch.read("samples/p/TABLE.TSV"), "1\t2\n3\t4\n");
    scratch.write("samples/q/TABLE.TSV", "1\t2\n").judge(&["new", "q", "--function"]).exits(0);
    assert_eq!(fs::read_dir(scratch.0.join("samples/q")).unwrap().count(), 1);
}

#[test]
fn a_case_that_contradicts_another_is_pointed_out() {
    let scratch = scratch();
    let add =
        |flags: &[&str], text| feed(scratch.command(&["add", "p"]).args(flags), text).exits(0);
    add(&[], "new\n---\ncase\n").omits("note:");
    add(&[], "old\n---\nother\n").on_stderr("samples/p/1.in has the same input and another output");
}

#[test]
fn new_gives_advice_that_fits_the_judge_and_the_way_it_was_run() {
    let scratch = scratch();
    let lessons = "https://school.programmers.co.kr/learn/courses/30/lessons";
    scratch.judge(&["new", "--url", &format!("{lessons}/1")]).exits(0).on_stdout("--table");
    assert!(scratch.read("crates/problems/programmers-1/src/main.rs").contains("call(solution)"));
    run(scratch.command(&["new", "installed"]).env_remove("CARGO"))
        .exits(0)
        .on_stdout("\n  judge add installed");
}

#[test]
fn add_reads_every_layout_from_a_folder_or_by_its_inputs() {
    let scratch = scratch();
    scratch.problem("q", "", "fn main() {}");
    for [input, output] in crate::cases::LAYOUTS {
        scratch.write(&format!("from/{input}"), input).write(&format!("from/{output}"), input);
    }
    scratch.write("from/lost.out", "").write("tests.zip", "");
    scratch.judge(&["add", "p", "from"]).exits(0).on_stderr("lost.out has no input");
    scratch.judge(&["check", "p", "--with", &cat()]).on_stdout("11 passed, 1 failed");
    let inputs = crate::cases::LAYOUTS.map(|[input, _]| format!("from/{input}"));
    run(scratch
        .command(&["add", "q"])
        .args(inputs.iter().filter(|input| !input.contains("group"))))
    .exits(0);
    scratch.judge(&["check", "q", "--with", &cat()]).on_stdout("10 passed, 0 failed");
    scratch.judge(&["add", "p", "tests.zip"]).exits(2).on_stderr("unpack it first");
}

#[test]
fn a_second_input_is_never_taken_for_an_answer() {
    let scratch = scratch();
    scratch.write("input1.txt", "a").write("input2.txt", "b");
    let add = || scratch.judge(&["add", "p", "input1.txt", "input2.txt"]);
    add().exits(0).on_stdout("input2.in, with no expected output");
    scratch.write("output1.txt", "A").write("output2.txt", "B");
    add().exits(0);
    assert_eq!(
        ["input1", "input2"].map(|name| scratch.read(&format!("samples/p/{name}.out"))),
        ["A", "B"]
    );
}

#[test]
fn adds_at_the_same_time_lose_no_row() {
    let scratch = scratch();
    let adds = [0, 1, 2, 3].map(|part| {
        let (file, rows) =
            (format!("{part}.tsv"), (0..2500).map(|row| format!("[{part}, {row}]\t0\n")));
        scratch
            .write(&file, rows.collect::<String>())
            .command(&["add", "p", &file])
            .stdout(Stdio::null())
            .spawn()
            .unwrap()
    });
    assert!(adds.map(|mut add| add.wait().unwrap().success()) == [true; 4]);
    assert_eq!(scratch.read("samples/p/table.tsv").lines().count(), 10_000);
}
