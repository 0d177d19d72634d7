use super::run;
use crate::{Answer, Grid, Lines};

#[track_caller]
fn prints(answer: impl Answer, judge: &str, json: &str) {
    assert_eq!(run("", &[], |_| &answer).unwrap(), judge);
    assert_eq!(run("", &["--json"], |_| &answer).unwrap(), format!("{json}\n"));
}

#[test]
fn each_kind_of_answer_has_its_layout() {
    prints(-7, "-7\n", "-7");
    prints(u64::MAX, "18446744073709551615\n", "18446744073709551615");
    prints(i128::MIN, &format!("{}\n", i128::MIN), &i128::MIN.to_string());
    prints(true, "true\n", "true");
    prints('x', "x\n", "\"x\"");
    prints([2.0, 0.25], "2 0.25\n", "[2.0,0.25]");
    prints("", "\n", "\"\"");
    prints("a \"\\\t가", "a \"\\\t가\n", r#""a \"\\\u0009가""#);
    prints(vec![1, 2], "1 2\n", "[1,2]");
    prints(Vec::<u8>::new(), "\n", "[]");
    prints(vec!["a", "b"], "a\nb\n", r#"["a","b"]"#);
    prints(Vec::<String>::new(), "", "[]");
    prints(Lines(vec![1, 2]), "1\n2\n", "[1,2]");
    prints(vec![vec!["a", "b"], vec![]], "a b\n\n", r#"[["a","b"],[]]"#);
    let mut grid = Grid { rows: 3, columns: 2, cells: vec![1, 2, 3, 4, 5, 0] };
    grid[2][1] = 6;
    grid[0][0] = 7;
    prints(grid, "7 2\n3 4\n5 6\n", "[[7,2],[3,4],[5,6]]");
}

#[test]
fn numbers_print_as_the_standard_library_prints_them() {
    let edges = (0..19).flat_map(|power| (-2..=2).map(move |near| 10_i64.pow(power) + near));
    let edges = edges.flat_map(|edge| [edge, -edge]);
    let spread = (0..100_000_000).step_by(997);
    let numbers: Vec<i64> =
        (-20..20_000).chain(edges).chain(spread).chain([i64::MIN, i64::MAX]).collect();
    let expected: String = numbers.iter().map(|number| number.to_string() + "\n").collect();
    assert!(run("", &[], |_| Lines(numbers)).unwrap() == expected);
}

#[test]
#[should_panic(expected = "not a finite number")]
fn an_answer_that_is_not_a_number_is_a_bug() {
    let _ = run("", &[], |_| f64::NAN);
}
