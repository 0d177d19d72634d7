//! `stress` and `check --full`, and proof that our stress files catch real bugs.

use std::fs;

use crate::support::*;

const MANIFEST: &str = "[dev-dependencies]\njudge-stress.workspace = true";

/// The input that a failed search saved.
fn saved(scratch: &Scratch, outcome: &Outcome) -> String {
    let path = outcome.stdout.split_whitespace().find(|word| word.ends_with(".in"));
    scratch.read(path.unwrap_or_else(|| panic!("nothing was saved: {outcome:?}")))
}

/// Stresses a wrong solution with a copy of our problem, and gives the input that it shrank to.
fn caught(problem: &str, bug: &str) -> String {
    let scratch = Scratch::new();
    scratch.copy_of(problem, bug);
    fs::remove_dir_all(scratch.0.join("samples")).unwrap();
    let wrong = fixture("wrong", bug);
    let outcome = scratch.judge(&["stress", bug, "--seed", "1", "--with", &wrong]).exits(1);
    // What was saved is a sound case, which only the wrong solution fails.
    scratch.judge(&["check", bug, "--with", &wrong]).exits(1);
    scratch.judge(&["check", bug]).exits(0);
    saved(&scratch, &outcome.on_stdout("input:").on_stdout("expected:").on_stdout("actual:"))
}

/// A problem that doubles a number, with `main` around its solution's expression.
fn doubling(name: &str, solution: &str, generate: &str, brute_force: &str) -> Scratch {
    let scratch = Scratch::new();
    let read = "std::io::read_to_string(std::io::stdin()).unwrap()";
    let main = format!("fn main() {{ let n: u8 = {read}.trim().parse().unwrap(); println!(\"{{}}\", {solution}) }}");
    let file = format!(
        "fn generate(random: &mut judge_stress::Random) -> String {{ {generate} }}
         fn brute_force(input: &str) -> String {{ let n: u32 = input.trim().parse().unwrap(); {brute_force} }}
         judge_stress::stress!(generate, brute_force);"
    );
    scratch.problem(
        name,
        &format!("{MANIFEST}\n[package.metadata.judge]\ntime-limit = 0.1"),
        &main,
    );
    scratch.write(&format!("crates/problems/{name}/tests/stress.rs"), file);
    scratch
}

const GENERATE: &str = "random.int(0..=200).to_string()";
const BRUTE_FORCE: &str = "(2 * n).to_string()";

#[test]
fn the_matrix_that_breaks_on_two_columns_is_caught() {
    assert_eq!(caught("matrix-operations", "two-columns"), "2 2\n1 1\n1 1\n1\nRotate\n");
}

#[test]
fn a_bug_that_needs_3x3_and_two_operations_shrinks_to_that() {
    let input = caught("matrix-operations", "planted");
    let lines: Vec<_> = input.lines().collect();
    assert_eq!((lines[0], lines[4]), ("3 3", "2"), "{input}");
}

#[test]
fn the_die_with_x_and_y_swapped_is_caught() {
    let input = caught("dice-rolling", "x-and-y-swapped");
    assert_eq!(input.split_whitespace().count(), 5 + 2 + 1, "two cells and one command: {input}");
}

#[test]
fn one_digit_pages_scored_as_1_are_caught() {
    let input = caught("page-game", "one-digit-pages");
    assert!(["3 4\n5 6\n", "5 6\n3 4\n"].contains(&input.as_str()), "{input}");
}

#[test]
fn pairs_in_place_of_rounds_are_caught() {
    assert_eq!(caught("cryptogram", "pairs"), "aaa\n");
}

#[test]
fn moving_every_cell_passes_the_samples_but_not_the_worst_cases() {
    let scratch = Scratch::new();
    scratch.copy_of("matrix-operations", "slow-matrix");
    let slow = fixture("wrong", "moves-every-cell");
    scratch.judge(&["check", "--with", &slow]).exits(0);
    let worst = |command: &str| {
        scratch.judge(&["check", "--full", "--case", "worst", "--json", "--with", command])
    };
    assert_eq!(worst(&slow).exits(1).column("verdict"), "TLE,TLE,TLE");
    let wrong = worst(&cat()).exits(1);
    assert_eq!(wrong.column("verdict"), "WA,WA,WA");
    assert_eq!(wrong.column("case"), "worst:square,worst:tall,worst:wide");
}

#[test]
fn scanning_the_word_in_every_round_passes_the_samples_but_not_the_worst_cases() {
    let slow = fixture("wrong", "scans-every-round");
    let check =
        |flags: &[&str]| run(judge(&root(), &["check", "cryptogram", "--with", &slow]).args(flags));
    check(&[]).exits(0);
    assert_eq!(check(&["--full", "--case", "worst", "--json"]).column("verdict"), "TLE,AC,AC");
}

/// The other three problems answer with one short line, which their brute forces check.
#[test]
fn our_large_answers_agree_with_independent_solutions() {
    let small = ["cash-withdrawal", "page-game", "three-six-nine"];
    for problem in OURS.into_iter().filter(|problem| !small.contains(problem)) {
        run(judge(&root(), &["check", problem, "--full", "--case", "worst", "--time-limit", "60"])
            .args(["--with", &fixture("independent", problem)]))
        .exits(0);
    }
}

#[test]
fn our_problems_pass_their_worst_cases() {
    let outcome =
        run(judge(&root(), &["check", "--full", "--json", "--case", "worst"]).args(OURS)).exits(0);
    assert!(OURS.iter().all(|problem| outcome.column("problem").contains(problem)));
}

#[test]
fn an_overflow_is_shrunk_repeatably_and_no_case_is_overwritten() {
    let scratch = doubling("overflows", "n * 2", GENERATE, BRUTE_FORCE);
    let stress = || {
        scratch
            .judge(&["stress", "overflows", "--seed", "7"])
            .exits(1)
            .on_stdout("seed 7")
            .on_stdout("with overflow")
    };
    let first = stress().on_stdout("Saved as");
    assert_eq!(saved(&scratch, &first), "128\n");
    let second = stress().on_stdout("Already saved");
    assert_eq!(first.stdout.lines().nth(1), second.stdout.lines().nth(1), "the same round fails");

    let path = first
        .stdout
        .split_whitespace()
        .find(|word| word.ends_with(".in"))
        .unwrap()
        .replace(".in", ".out");
    assert_eq!(scratch.read(&path), "256\n");
    scratch.write(&path, "mine");
    stress().on_stdout("-2.in");
    assert_eq!(scratch.read(&path), "mine");
}

#[test]
fn a_timeout_is_shrunk_and_cargo_test_fails_without_writing() {
    let scratch = doubling("spins", "{ while n >= 3 {} n * 2 }", GENERATE, BRUTE_FORCE);
    run(scratch.cargo(&["test", "--test", "stress"]).env("RUST_BACKTRACE", "0"))
        .exits(101)
        .on_stdout("fails on\n3\n");
    assert!(!scratch.0.join("samples").exists());
    assert_eq!(
        saved(
            &scratch,
            &scratch.judge(&["stress", "spins", "--seed", "1"]).exits(1).on_stdout("TLE")
        ),
        "3\n"
    );
}

#[test]
fn rounds_and_time_end_a_search_and_against_replaces_the_reference() {
    let scratch = doubling("doubles", "u32::from(n) * 2", GENERATE, BRUTE_FORCE);
    scratch
        .judge(&["stress", "doubles", "--rounds", "25"])
        .exits(0)
        .on_stdout("with seed")
        .on_stdout("25 rounds passed");
    scratch.judge(&["stress", "doubles", "--time", "0.2"]).exits(0).on_stdout("rounds passed");
    scratch.judge(&["stress", "doubles", "--time=-1"]).exits(2).on_stderr("--time takes seconds");
    scratch
        .judge(&["stress", "doubles", "--against", &talk("exit=1")])
        .exits(2)
        .on_stderr("the reference failed: exit code 1");
    assert_eq!(
        saved(&scratch, &scratch.judge(&["stress", "doubles", "--against", &cat()]).exits(1)),
        "1\n"
    );
}

#[test]
#[cfg_attr(windows, ignore = "needs sh")]
fn a_failure_that_does_not_come_again_is_called_so() {
    let scratch = doubling("flaky", "n", GENERATE, BRUTE_FORCE);
    let once = "mkdir once 2>/dev/null || echo $(($(cat) * 2))";
    scratch
        .judge(&["stress", "flaky", "--rounds", "1", "--with", once])
        .exits(1)
        .on_stdout("failed once but not again");
}

#[test]
fn lists_reach_their_whole_length_and_shrink_from_there() {
    let scratch = Scratch::new();
    let file = "judge_stress::stress!(generate, brute_force);
        fn generate(random: &mut judge_stress::Random) -> String { random.text(1..=500, \"ab\") }
        fn brute_force(input: &str) -> String { input.into() }";
    scratch
        .problem("long", MANIFEST, "fn main() {}")
        .write("crates/problems/long/tests/stress.rs", file);
    let outcome =
        scratch.judge(&["stress", "long", "--seed", "1", "--with", &misbehave("lose 399")]);
    assert_eq!(saved(&scratch, &outcome.exits(1)), "a".repeat(400) + "\n");
    scratch.judge(&["stress", "long", "--seed", "1", "--with", &misbehave("lose 500")]).exits(0);
}

#[test]
fn shrinking_a_huge_input_comes_to_an_end() {
    let scratch = Scratch::new();
    let file = "judge_stress::stress!(generate, brute_force);
        fn generate(random: &mut judge_stress::Random) -> String {
            random.list(0..=20_000, |random| format!(\"{:99}\\n\", random.int(0..=9))).concat()
        }
        fn brute_force(input: &str) -> String { input.into() }";
    scratch
        .problem("huge", MANIFEST, "fn main() {}")
        .write("crates/problems/huge/tests/stress.rs", file);
    let outcome =
        scratch.judge(&["stress", "huge", "--seed", "1", "--with", &misbehave("lose 999998")]);
    assert!(saved(&scratch, &outcome.exits(1)).lines().count() >= 10_000);
}

#[test]
fn a_fault_in_the_stress_file_is_not_the_solutions() {
    for (generate, brute_force, error) in [
        (
            "random.int(5..5).to_string()",
            BRUTE_FORCE,
            "the generator panicked at crates/problems/faulty/tests/stress.rs:1",
        ),
        (GENERATE, "panic!(\"no {}\", n.min(0))", "no 0\non the input"),
        (GENERATE, "loop { std::hint::black_box(n); }", "the reference hangs"),
        (GENERATE, "brute_force(&n.to_string()) + \"\"", "overflowed its stack"),
        (GENERATE, "n", "tests/stress.rs does not build"),
    ] {
        let scratch = doubling("faulty", "n", generate, brute_force);
        let error = error.replace(
            '/',
            if error.contains("problems/") { std::path::MAIN_SEPARATOR_STR } else { "/" },
        );
        scratch.judge(&["stress", "faulty"]).exits(2).on_stderr(&error);
        assert!(!scratch.0.join("samples").exists());
    }
}

#[test]
fn a_problem_with_no_stress_file_is_told_how_to_add_one() {
    let scratch = Scratch::with_case("", "", "");
    scratch.judge(&["stress", "p"]).exits(2).on_stderr("cargo judge new p --stress");
    scratch.check("echo", &["--case", "worst"]).exits(2).on_stderr("need --full");
    scratch.check("echo", &["--full"]).exits(0).on_stderr("no worst cases");
}

#[test]
fn input_that_judge_io_refuses_is_not_saved() {
    let scratch = doubling("disagrees", "n", GENERATE, BRUTE_FORCE);
    let other = binary("page-game").get_program().to_str().unwrap().to_owned();
    scratch
        .judge(&["stress", "disagrees", "--with", &other])
        .exits(2)
        .on_stderr("agree on the format");
    assert!(!scratch.0.join("samples").exists());
}

#[test]
fn an_input_that_breaks_the_checker_is_shown_and_kept() {
    let scratch = doubling("breaks-checker", "u32::from(n) * 2", "7.to_string()", BRUTE_FORCE);
    let manifest = "crates/problems/breaks-checker/Cargo.toml";
    scratch
        .write(manifest, format!("{}checker = \"{}\"", scratch.read(manifest), misbehave("abort")));
    let outcome =
        scratch.judge(&["stress", "breaks-checker"]).exits(2).on_stdout("the checker is broken");
    assert_eq!(saved(&scratch, &outcome.on_stdout("input:\n    7\n")), "7\n");
}

#[test]
fn statement_notation_is_compared_as_json() {
    let scratch = Scratch::new();
    scratch.copy_of("page-game", "in-notation");
    let folder = "crates/problems/in-notation";
    let main = "fn main() { judge_io::Program::function(\"\").run(|source| { proconio::input! { from source, n: u8, m: u8 } [n.min(7), m] }) }";
    scratch.write(&format!("{folder}/src/main.rs"), main);
    fs::remove_dir_all(scratch.0.join("samples")).unwrap();
    scratch.write("samples/in-notation/table.tsv", "1\t2\t[1, 2]");
    let stress = |separator: &str, most: u8| {
        let file = format!(
            "judge_stress::stress!(|random| format!(\"{{}}{separator}1\", random.int(0..={most})), |input| format!(\"[{{}}, 1]\", &input[..1]));"
        );
        scratch.write(&format!("{folder}/tests/stress.rs"), file).judge(&[
            "stress",
            "in-notation",
            "--rounds",
            "200",
            "--seed",
            "1",
        ])
    };
    stress(", ", 7).exits(0);
    stress(" ", 7).exits(0);
    assert_eq!(saved(&scratch, &stress(", ", 9).exits(1)), "8, 1\n");
    // The saved case passes once the solution is right.
    scratch
        .write(&format!("{folder}/src/main.rs"), main.replace(".min(7)", ""))
        .judge(&["check"])
        .exits(0);
}
