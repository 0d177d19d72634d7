//! Where expected outputs come from, and the notation in which each program gets its cases.

use crate::support::*;

const MANIFEST: &str = "default-run = 'sum'
    [dependencies]\njudge-io.workspace = true\nproconio.workspace = true
    [dev-dependencies]\njudge-stress.workspace = true";

const STRESS: &str = "use judge_stress::Random;
    fn generate(random: &mut Random) -> Vec<i64> { random.list(1..=5, |random| random.int(0..=9)) }
    fn brute_force(numbers: Vec<i64>) -> i64 { numbers.iter().sum() }
    fn largest(_: &mut Random) -> Vec<i64> { vec![1_000_000_000; 1000] }
    judge_stress::stress_function!(generate, brute_force, [largest]);";

const PLAIN: &str =
    "fn main() { proconio::input! { all: [i64] } println!(\"{}\", all.iter().sum::<i64>()) }";

const MAIN: &str = "crates/problems/sum/src/main.rs";
const SECOND: &str = "crates/problems/sum/src/bin/sum-second.rs";

fn function(body: &str) -> String {
    format!(
        "fn solution(all: Vec<i32>) -> i64 {{ {body} }} fn main() {{ judge_io::call(solution) }}"
    )
}

const RIGHT: &str = "all.into_iter().map(i64::from).sum()";

/// A function problem with a file in judge format, a row, a stress file and a further solution.
fn sum(second: &str) -> Scratch {
    let scratch = Scratch::new();
    scratch.problem("sum", MANIFEST, &function(RIGHT)).write(SECOND, second);
    scratch.case("sum", "1", "2\n3 4\n", "7\n").write("samples/sum/table.tsv", "[1, 2]\t3\n");
    scratch.write("crates/problems/sum/tests/stress.rs", STRESS);
    scratch
}

const FULL: [&str; 6] = ["check", "sum", "--solution", "second", "--full", "--json"];

#[test]
#[ignore = "slow: builds a stress file"]
fn a_main_solution_that_cannot_be_trusted_gives_no_answers() {
    let scratch = sum(&function(RIGHT));
    for (main, cause) in [
        ("all.into_iter().map(i64::from).sum::<i64>() + 1", "fails its own case 1"),
        ("all.iter().sum::<i32>().into()", "overflow"),
        ("todo!()", "is not written yet"),
    ] {
        scratch.write(MAIN, function(main));
        let outcome = scratch.judge(&FULL).exits(2).on_stdout(cause);
        assert_eq!(outcome.column("verdict"), "AC,AC,ERROR,AC", "{main}");
    }
    scratch.write(MAIN, function("all.iter().sum::<i32>().into()"));
    let outcome = scratch.judge(&["check", "sum", "--full", "--json", "-v"]).exits(1);
    assert_eq!(outcome.on_stdout("with overflow").column("verdict"), "AC,AC,RE,AC");
}

#[test]
#[ignore = "slow: builds a stress file"]
fn a_wrong_answer_names_its_reference_and_lapses_when_that_changes() {
    let scratch = sum(&function(&format!("if all.len() > 2 {{ -1 }} else {{ {RIGHT} }}")));
    let sources = scratch.judge(&FULL).exits(1).objects();
    let sources: Vec<_> = sources.iter().map(|case| case["expected_from"].as_str()).collect();
    assert_eq!(sources, [None, None, Some("main-solution"), Some("brute-force")]);
    scratch.judge(&FULL[..5]).exits(1).on_stdout("the expected output is from the main solution");
    let state = || scratch.judge(&["list", "--json"]).objects()[0]["solutions"][0]["state"].clone();
    assert_eq!(state(), "failed");
    scratch.write(MAIN, function(&format!("{RIGHT} /* edited */")));
    assert_eq!(state(), "changed");
}

#[test]
#[ignore = "slow: builds a stress file"]
fn each_program_gets_all_its_cases_in_one_notation() {
    let scratch = sum(PLAIN);
    let plain = scratch.judge(&FULL).exits(0).on_stderr("not given the table's rows");
    assert_eq!(plain.column("case"), "1,worst:largest,random:200");
    let echoed = scratch.judge(&["check", "sum", "--full", "--json", "-v", "--with", &cat()]);
    assert!(echoed.objects().iter().all(|case| !case["input"].as_str().unwrap().contains('[')));
    assert_eq!(echoed.column("verdict"), "WA,WA,WA");

    scratch.write(SECOND, function(&format!("print!(\"debug\"); {RIGHT}")));
    assert_eq!(scratch.judge(&FULL).exits(0).column("case"), "1,table:1,worst:largest,random:200");
    scratch.judge(&["run", "sum", "--case", "worst:largest"]).exits(0).on_stdout("1000000000000");
}

#[test]
fn a_function_is_not_given_case_files_in_the_problems_own_format() {
    let scratch = Scratch::new();
    scratch.copy_of("frog-dictionary", "own-format").case(
        "own-format",
        "json",
        "\"a b\"",
        "\"z y\"",
    );
    let echo = "fn main() { judge_io::call(|word: String| word) }";
    scratch.write("crates/problems/own-format/src/bin/own-format-echo.rs", echo);
    let function = scratch.judge(&["check", "own-format", "--solution", "echo", "--json"]).exits(1);
    assert_eq!(function.on_stderr("it cannot read (3)").column("case"), "json,table:1");
    let main = scratch.judge(&["check", "own-format", "--json"]).exits(0).omits("own format");
    assert!(main.column("case").starts_with("1,json,"));
}

#[test]
#[ignore = "slow: builds a stress file"]
fn the_example_stress_file_never_decides_a_verdict() {
    let scratch = sum(PLAIN);
    scratch.write(MAIN, function("all.len() as i64"));
    let example = include_str!("../../templates/stress-function.rs");
    scratch.write("crates/problems/sum/tests/stress.rs", example);
    scratch.judge(&["stress", "sum"]).exits(2).on_stderr("is still the example").omits("WA");
    assert_eq!(scratch.read("samples/sum/table.tsv"), "[1, 2]\t3\n");
}
