//! What a bundle is tried on before it is written.

use crate::support::*;

/// A problem that prints its input number, but prints `there` when it is built for Codeforces.
fn differing(name: &str, there: &str) -> Scratch {
    let main = format!(
        "fn main() {{
            let n: u32 = std::io::read_to_string(std::io::stdin()).unwrap().trim().parse().unwrap();
            println!(\"{{}}\", if cfg!(ONLINE_JUDGE) {{ {there} }} else {{ n }});
        }}"
    );
    let scratch = Scratch::new();
    scratch
        .problem(
            name,
            if name == "stressed" {
                "[dev-dependencies]\njudge-stress.workspace = true"
            } else {
                ""
            },
            &main,
        )
        .case(name, "1", "1", "1");
    scratch
}

fn bundle(scratch: &Scratch, name: &str, flags: &[&str]) -> Outcome {
    run(scratch.command(&["bundle", name, "--for", "codeforces", "-o", "out.rs"]).args(flags))
}

/// The last line, without its sentence on the compiler.
fn last_line(outcome: Outcome) -> String {
    let stderr = outcome.exits(0).stderr;
    stderr.lines().last().unwrap().split(" It was compiled with").next().unwrap().into()
}

#[test]
#[ignore = "slow: builds a stress file"]
fn the_stress_file_and_its_worst_cases_are_tried_unless_time_is_short() {
    let stress = "fn large(_: &mut judge_stress::Random) -> String { 999.to_string() }
        judge_stress::stress!(|random| random.int(0..=9).to_string(), |input| input.into(), [large]);";
    let with = |there| {
        let scratch = differing("stressed", there);
        scratch.write("crates/problems/stressed/tests/stress.rs", stress);
        scratch
    };
    let tried = last_line(bundle(&with("n"), "stressed", &[]));
    assert!(
        tried.starts_with("It passes 1 of 1 cases, ")
            && tried.ends_with(" stress rounds and 1 worst case. Pick edition 2021 on the site."),
        "{tried}"
    );
    bundle(&with("n.min(99)"), "stressed", &[]).exits(1).on_stderr("worst:large");
    let scratch = with("n.min(4)");
    bundle(&scratch, "stressed", &[]).exits(1).on_stderr("input:\n    5\n");
    assert!(!scratch.0.join("out.rs").exists());
    assert_eq!(
        last_line(bundle(&scratch, "stressed", &["--quick"])),
        "It passes 1 of 1 cases; --quick skipped the stress file. Pick edition 2021 on the site."
    );
}

#[test]
fn an_input_with_no_expected_file_compares_the_two_builds() {
    let scratch = differing("unanswered", "n.min(4)");
    scratch.write("samples/unanswered/2.in", "2").write("samples/unanswered/draft.in", "x");
    bundle(&scratch, "unanswered", &[])
        .exits(0)
        .on_stderr("2 of 2 cases")
        .on_stderr("Cargo's build of the solution, which gives the answers, fails on draft");
    scratch.write("samples/unanswered/more/3.in", "7");
    bundle(&scratch, "unanswered", &[]).exits(1).on_stderr("-7\n  +4");
}

#[test]
fn a_bundle_with_several_right_answers_can_be_compared_with_cargos_build() {
    let scratch = differing("any-answer", "n.min(4)");
    scratch.case("any-answer", "2", "2", "another right answer");
    bundle(&scratch, "any-answer", &[]).exits(1).on_stderr("--against-cargo");
    bundle(&scratch, "any-answer", &["--against-cargo"])
        .exits(0)
        .on_stderr("2 of 2 cases against Cargo's build");
    scratch.case("any-answer", "3", "7", "4");
    bundle(&scratch, "any-answer", &["--against-cargo"]).exits(1);
}

#[test]
fn a_dbg_or_an_eprintln_that_ran_gets_a_note() {
    let with = |there| bundle(&differing("debugged", there), "debugged", &[]).exits(0);
    with("dbg!(n)").on_stderr("has a debug print");
    with("eprintln!(\"at {n}\"); n").on_stderr("has a debug print").on_stderr("printed \"at 1\"");
    with("if n > 1 { eprintln!() } n /* dbg!(n) */").omits("note:");
}

#[test]
#[ignore = "slow: builds AtCoder's crates"]
fn a_new_problem_has_its_judges_newest_edition() {
    let scratch = Scratch::with_case("", "", "");
    for (url, name, edition) in [
        ("https://atcoder.jp/contests/abc9/tasks/abc9_a", "atcoder-abc9-a", "2024"),
        ("https://codeforces.com/problemset/problem/9/A", "codeforces-9-a", "2024"),
        ("https://qoj.ac/problem/9", "qoj-9", "2021"),
    ] {
        scratch.judge(&["new", name, "--url", url]).exits(0);
        let manifest = scratch.read(&format!("crates/problems/{name}/Cargo.toml"));
        assert!(manifest.contains(&format!("edition = \"{edition}\"")), "{manifest}");
    }
    scratch.case("atcoder-abc9-a", "1", "2 3 4", "7");
    scratch.judge(&["bundle", "atcoder-abc9-a", "--quick"]).exits(0).omits("note:");
}

/// Makes a problem from LeetCode's examples and stub, and bundles `code` in place of its solution.
fn leetcode(name: &'static str, paste: &str) -> impl Fn(&str) -> Outcome {
    let scratch = Scratch::with_case("", "", "");
    feed(&mut scratch.command(&["new", name, "--from", "-"]), paste).exits(0);
    move |code| {
        scratch.write(&format!("crates/problems/{name}/src/main.rs"), code);
        scratch.judge(&["bundle", name, "-o", "-"])
    }
}

const DOUBLE: &str = "Input: n = 3\nOutput: 6\nInput: n = 4\nOutput: 8
impl Solution {\n pub fn double(n: i32) -> i32 {\n }\n}";

fn double(top: &str, function: &str) -> String {
    format!(
        "{top} impl Solution {{ pub fn {function} }} struct Solution;
        fn main() {{ judge_io::call(Solution::double) }}"
    )
}

#[test]
#[ignore = "slow: compiles several bundles"]
fn leetcode_keeps_a_static_from_one_test_to_the_next() {
    let bundle = leetcode("one-process", DOUBLE);
    let with = |body: &str| {
        let top = "thread_local!(static MEMO: std::cell::Cell<i32> = 0.into());";
        bundle(&double(top, &format!("double(n: i32) -> i32 {{ {body}; MEMO.get() }}")))
    };
    // The same test twice would not show this one.
    let stale = with("if MEMO.get() == 0 { MEMO.set(2 * n) }").exits(1);
    assert_eq!(stale.on_stderr("WA ").on_stderr("all tests in one process").stdout, "");
    with("println!(\"at {n}\"); MEMO.set(2 * n)").exits(0).omits("JUDGE_").omits("`stub`");
}

#[test]
#[ignore = "slow: compiles several bundles"]
fn leetcode_calls_the_types_of_its_stub() {
    let refused = |outcome: Outcome| outcome.exits(1).on_stderr("with the types of its stub");
    let bundle = leetcode("own-types", DOUBLE);
    refused(bundle(&double("", "double(n: usize) -> i32 { 2 * n as i32 }")));
    refused(bundle(&double("", "double(n: i32) -> i64 { 2 * n as i64 }")));
    bundle(&double("type Int = i32;", "double(mut x: Int) -> Int { x *= 2; x }")).exits(0);

    let class = "Input\n[\"Sum\",\"add\"]\n[[1],[2]]\nOutput\n[null,3]
struct Sum {\n}\nimpl Sum {\n fn new(start: i32) -> Self {\n }\n fn add(&self, x: i32) -> i32 {\n }\n}";
    refused(leetcode("own-class", class)(
        "struct Sum(i32);
        impl Sum { fn new(a: i32) -> Self { Self(a) } fn add(&mut self, x: u8) -> i32 { self.0 + x as i32 } }
        fn main() { judge_io::class!(Sum { new(a), add(x) }) }",
    ));
}
