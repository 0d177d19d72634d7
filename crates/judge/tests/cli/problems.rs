//! What holds for every problem of ours, and what each one's `tests/checks/` adds.

use std::fs;
use std::process::Command;

use judge_core::cases::{table, Cases};
use judge_core::judge::is_in_json;
use judge_core::workspace::{Io, Problem};

use crate::support::*;

/// `check` on our own solutions, even where a user has attempts at them.
fn check_ours(flags: &[&str]) -> Command {
    let mut command = judge(&root(), &["check", "--solution", "main"]);
    command.args(flags).args(ours().iter().map(|problem| &problem.name));
    command
}

#[test]
fn each_has_its_task_in_two_languages_a_level_and_official_examples() {
    for_each_of_ours(|problem| {
        let name = &problem.name;
        for file in ["README.md", "README.ko.md"] {
            let task = fs::read_to_string(problem.folder.join(file)).unwrap_or_default();
            assert!(task.starts_with("# "), "{name} needs a {file} that starts with its title");
        }
        assert!(problem.difficulty().is_some(), "{name} needs a level such as Gold IV or Level 2");
        assert!(problem.samples.join("1.in").is_file(), "{name} needs its first example as 1.in");
        if problem.settings().unwrap().io == Io::Function {
            let rows = table::read(&problem.samples.join("table.tsv")).unwrap().rows;
            assert!(!rows.is_empty(), "{name} needs its examples in table.tsv");
        }
    });
}

/// A program under `--with` reads one notation.
#[test]
fn no_function_mixes_notations_among_its_case_files() {
    for_each_of_ours(|problem| {
        if problem.settings().unwrap().io == Io::Function {
            let files = Cases::files(&problem.samples).unwrap().runnable;
            let in_json = files.iter().filter(|case| is_in_json(case)).count();
            assert!(in_json == 0 || in_json == files.len(), "{}", problem.name);
        }
    });
}

#[test]
fn every_sample_passes() {
    run(&mut check_ours(&[])).exits(0).on_stdout(" 0 failed");
}

#[test]
#[ignore = "slow: builds our solutions with overflow checks"]
fn no_solution_overflows() {
    // A worst case runs with overflow checks in any case.
    for flags in [&["--checked"][..], &["--checked", "--full", "--case", "random"]] {
        run(&mut check_ours(flags)).exits(0).on_stdout(" 0 failed");
    }
}

#[test]
#[ignore = "slow: builds our stress files"]
fn every_solution_passes_the_hidden_tests() {
    let hidden = ["--full", "--json", "--case", "worst", "--case", "random"];
    // The main solutions' rounds are their stress files' own tests.
    run(&mut check_ours(&hidden[..4])).exits(0).omits("note:");
    for problem in ours() {
        let binaries = problem.solutions().into_iter().filter(|own| own.attempt().is_none());
        for name in binaries.filter_map(|solution| solution.name()) {
            let mut check = judge(&root(), &["check", &problem.name, "--solution", name]);
            run(check.args(hidden)).exits(0).on_stdout("worst:").on_stdout("random:200");
        }
    }
}

#[test]
fn bad_input_is_one_line_on_stderr_and_exit_2() {
    for_each_of_ours(|problem| {
        let mut refusals = Checks::of(problem).refusals;
        let is_interactive = matches!(problem.settings().unwrap().io, Io::Interactive(_));
        // A plain proconio program panics on an empty input.
        if main_source(problem).contains("judge_io") && !is_interactive {
            let error = "error: line … found the end of the input";
            refusals.push((Input::Text(String::new()), error.into()));
        }
        for (input, error) in refusals {
            let outcome = feed(&mut binary(&problem.name), input.text());
            let is_refused = outcome.code == Some(2)
                && (outcome.stdout.is_empty() || is_interactive)
                && outcome.stderr.lines().count() == 1
                && error.split(" … ").all(|part| outcome.stderr.contains(part));
            assert!(is_refused, "{}: {input:?} must give {error:?}\n{outcome:?}", problem.name);
        }
    });
}

#[test]
fn the_listed_answers_are_printed() {
    for_each_of_ours(|problem| {
        for Answer { flags, input, output } in Checks::of(problem).answers {
            let outcome = feed(binary(&problem.name).args(flags), input.text()).exits(0);
            assert_eq!(outcome.stdout, output, "{}: {input:?}", problem.name);
        }
    });
}

#[test]
fn traces_are_drawn_on_stderr_and_leave_the_answer_alone() {
    for_each_of_ours(|problem| {
        for Trace { flags, input, drawing, in_every_step } in Checks::of(problem).traces {
            let plain = feed(binary(&problem.name).args(&flags), input.text()).exits(0);
            let traced = feed(binary(&problem.name).args(&flags).arg("--trace"), input.text());
            let Outcome { stdout, stderr: drawn, .. } = traced.exits(0);
            assert_eq!((stdout, plain.stderr), (plain.stdout, String::new()));
            let [expected, lines] =
                [&drawing, &drawn].map(|text| text.trim_end().lines().collect::<Vec<_>>());
            assert!(lines_match(&expected, &lines), "{}: {input:?} draws\n{drawn}", problem.name);
            assert!(lines.iter().all(|line| line.chars().count() <= 80), "too wide:\n{drawn}");
            if let Some(text) = in_every_step {
                assert_eq!(drawn.matches(&text).count(), 50, "{drawn}");
            }
        }
    });
}

/// Each case that the second solution fails, as `CASE VERDICT`. It makes `mistake`, unless that is empty.
fn failures(problem: &Problem, mistake: &str, flags: &[&str]) -> Vec<String> {
    let program = second_solution(&problem.name, mistake);
    let outcome =
        run(judge(&root(), &["check", &problem.name, "--json", "--with", &program]).args(flags));
    let (cases, verdicts) = (outcome.column("case"), outcome.column("verdict"));
    assert!(matches!(outcome.code, Some(0 | 1)) && !cases.is_empty(), "{outcome:?}");
    let failed = cases.split(',').zip(verdicts.split(',')).filter(|(_, verdict)| *verdict != "AC");
    failed.map(|(case, verdict)| format!("{case} {verdict}")).collect()
}

#[test]
#[ignore = "slow: runs the hidden tests on second solutions"]
fn second_solutions_pass_the_hidden_tests_and_their_mistakes_fail() {
    for_each_of_ours(|problem| {
        let Checks { mistakes, mistakes_with_samples, mistakes_on_worst_cases, slow_ways, .. } =
            Checks::of(problem);
        let name = &problem.name;
        if second_source(problem).exists() {
            assert_eq!(failures(problem, "", &["--full"]), [""; 0], "{name}");
        }
        for mistake in mistakes.iter().chain(&mistakes_with_samples) {
            let rounds = failures(problem, mistake, &["--full", "--case", "random"]);
            assert_eq!(rounds.len(), 1, "the random rounds of {name} miss {mistake}");
        }
        for mistake in &mistakes_with_samples {
            // The official examples have numbers, and our own samples have names.
            let samples = failures(problem, mistake, &[]);
            let is_ours = |sample: &String| sample.starts_with(char::is_alphabetic);
            assert!(samples.iter().any(is_ours), "{name} needs a sample for {mistake}");
        }
        for (mistake, worst_cases) in &mistakes_on_worst_cases {
            for case in worst_cases.iter().map(|case| format!("worst:{case}")) {
                let failed = failures(problem, mistake, &["--full", "--case", &case]);
                assert_eq!(failed.len(), 1, "{case} of {name} misses {mistake}");
            }
        }
        for (way, worst_cases) in &slow_ways {
            assert_eq!(failures(problem, way, &[]), [""; 0], "{name}: {way} must be right");
            for case in worst_cases.iter().map(|case| format!("worst:{case}")) {
                let failed = failures(problem, way, &["--full", "--case", &case]);
                assert_eq!(failed, [format!("{case} TLE")], "{name}: {way}");
            }
        }
    });
}
