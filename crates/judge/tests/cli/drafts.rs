//! From a stdin problem's samples to its code, and one test out of many.

use crate::support::*;

const PASTE: &str =
    "Example\nInputCopy\n3\n1\n5\n2\n6 -7\n3\n1 2 3\nOutputCopy\n5\n-1\n6\nNote\nAdd.";

#[test]
fn a_paste_or_a_folder_gives_cases_and_a_block() {
    let scratch = Scratch::with_case("", "old\n", "case\n");
    scratch.write("paste.txt", PASTE).write("form/src/main.rs", "// %TITLE%\n%INPUT%");
    scratch.judge(&["new", "x", "--from", "paste.txt"]).exits(0).on_stdout("for _ in 0..t {");
    assert_eq!(scratch.read("samples/x/1.out"), "5\n-1\n6\n");
    scratch
        .judge(&["new", "y", "--from", "samples/x", "--template", "form", "--title", "Y"])
        .exits(0);
    assert!(scratch
        .read("crates/problems/y/src/main.rs")
        .starts_with("// Y\nproconio::input! { t: usize }"));
    scratch
        .judge(&["add", "p", "--from", "paste.txt"])
        .exits(0)
        .on_stdout("samples/p/2.in and .out");
    assert_eq!(scratch.read("crates/problems/p/src/main.rs"), "fn main() {}");
    let run = |test| scratch.judge(&["run", "y", "--case", "1", "--test", test, "--with", &cat()]);
    assert_eq!(run("2").exits(0).stdout, "1\n2\n6 -7\n");
    run("4").exits(2).on_stderr("the input has 3");
}

#[test]
#[ignore = "slow: builds a problem and its stress file"]
fn a_draft_goes_from_not_written_to_stressed() {
    let scratch = Scratch::with_case("", "", "");
    feed(&mut scratch.command(&["new", "drafted", "--from", "-", "--stress"]), PASTE).exits(0);
    let [main, stress] =
        ["src/main.rs", "tests/stress.rs"].map(|file| format!("crates/problems/drafted/{file}"));
    let checked = scratch.judge(&["check", "drafted", "--full"]).exits(1);
    checked.on_stdout("not written yet").on_stderr("has no brute force").omits("warning");
    let write =
        |file: &str, body| scratch.write(file, scratch.read(file).replacen("todo!()", body, 1));
    write(&main, "a[..n].iter().map(|x| x.abs()).sum()");
    scratch.judge(&["check", "drafted"]).exits(1).on_stdout("test 2 of 3:\n    2\n    6 -7\n");
    write(&stress, "a[..n].iter().sum()");
    scratch
        .judge(&["stress", "drafted", "--seed", "1"])
        .exits(1)
        .on_stdout("input:\n    1\n    1\n    -1\n");
    scratch.judge(&["practice", "drafted"]).exits(0);
    let blank = scratch.read("practice/drafted/attempt-1.rs");
    assert!(blank.contains("a: Vec<i64>) -> i64 {\n    todo!()") && !blank.contains("abs"));
}
