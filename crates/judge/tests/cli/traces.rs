//! `--trace`.

use crate::support::*;

/// The drawing, from a run whose stdout is as it is without one.
fn trace(problem: &str, flags: &[&str], input: &str) -> String {
    let plain = feed(binary(problem).args(flags), input).exits(0);
    let traced = feed(binary(problem).args(flags).arg("--trace"), input).exits(0);
    assert_eq!((traced.stdout, plain.stderr), (plain.stdout, String::new()));
    traced.stderr
}

#[test]
fn the_matrix_is_drawn_in_its_three_parts() {
    let drawn = trace("matrix-operations", &[], "2 4 1 2 3 4 5 6 7 10 2 Rotate ShiftRow");
    let steps = [
        "Start\n   1 │  2  3 │  4\n   5 │  6  7 │ 10",
        "Rotate\n   5 │  1  2 │  3\n   6 │  7 10 │  4",
        "ShiftRow\n   6 │  7 10 │  4\n   5 │  1  2 │  3",
    ];
    assert_eq!(drawn, steps.join("\n\n") + "\n\n");
    assert_eq!(
        trace("matrix-operations", &[], "2 2 1 2 3 4 0"),
        "Start\n  1 │  │ 2\n  3 │  │ 4\n\n"
    );
}

#[test]
fn the_die_is_drawn_on_its_map_with_its_net() {
    let drawn = trace("dice-rolling", &[], "2 2 0 0 3  0 5 0 12  1 4 4");
    let steps: Vec<_> = drawn.split("\n\n").collect();
    assert_eq!(
        steps[0],
        "Start\n [ 0]  5\n   0  12\n         N 0\n  W 0    T 0    E 0\n         S 0\n         B 0"
    );
    assert_eq!(
        steps[2],
        "South\n  0  0\n  0 [0]\n         N 5\n  W 0    T 0    E 0\n         S 0\n         B 12"
    );
    assert!(steps[3].starts_with("South: off the map, ignored\n  0  0\n  0 [0]"));
}

#[test]
fn the_word_is_drawn_with_what_is_about_to_go() {
    assert_eq!(trace("cryptogram", &[], "xabbacc"), "xabbacc\n  ^^ ^^\n\nxaa\n ^^\n\nx\n\n");
    assert_eq!(trace("cryptogram", &[], "aaa"), "aaa\n^^^\n\n(nothing is left)\n\n");
    assert_eq!(trace("cryptogram", &["--pairs"], "abbaa"), "abbaa\n ^^\n\naaa\n^^\n\n");
}

#[test]
fn large_input_is_cut_short_with_a_line_that_says_so() {
    let nested = "ab".repeat(500) + &"ba".repeat(500);
    for (problem, input, cut) in [
        (
            "matrix-operations",
            format!("30 40 {} 99 {}", "7 ".repeat(1200), "Rotate ".repeat(99)),
            "7 … │ 7\n  … cut short: 12x12 of 30x40",
        ),
        (
            "dice-rolling",
            format!("50 30 25 29 99 {} {}", "0 ".repeat(1500), "1 ".repeat(99)),
            "cut short: rows 15..35 and columns 10..30",
        ),
        ("cryptogram", nested, "cut short: the first 72 letters"),
    ] {
        let drawn = trace(problem, &[], &input);
        assert_eq!(drawn.matches(cut).count(), 50, "{drawn}");
        assert!(drawn.ends_with("\n\n… cut short: only the first 50 steps are drawn\n"));
        assert!(drawn.lines().all(|line| line.chars().count() <= 80));
    }
}
