use proconio::marker::Usize1;
use proconio::{input, read_value};

use super::{echo, run};
use crate::*;

fn matrix(input: impl AsRef<[u8]>) -> String {
    echo(grid(2.., 6, integer("a cell", 0..10)), input).unwrap_err()
}

#[test]
fn an_error_gives_the_line_the_expectation_and_the_token() {
    let cell = "expected a cell (an integer from 0 to 9), found";
    let rows = "expected the number of rows (an integer from 2 to 3), found";
    let cases = [
        ("", format!("line 1: {rows} the end of the input")),
        ("4 2", format!("line 1: {rows} `4`")),
        ("1 2", format!("line 1: {rows} `1`")),
        (
            "3 3",
            "line 1: expected the number of columns (an integer from 2 to 2), found `3`".into(),
        ),
        ("2 2\n1 2\n3\n\n\n", format!("line 3: {cell} the end of the input")),
        ("2 2\r\n1 2\r\n3 x", format!("line 3: {cell} `x`")),
        ("2 2\r1 2\r\r3 10", format!("line 4: {cell} `10`")),
        ("2 2\n1,2 3 4 5 6 7 8 9 0 1 2 3 4 5", format!("line 2: {cell} `1,2`")),
        ("2 2\n1 2.5", format!("line 2: {cell} `2.5`")),
        ("2 2\n1 \u{1b}[m", format!("line 2: {cell} `\\u{{1b}}[m`")),
        ("2 2\n1 2\n3 4\n5", "line 4: expected the end of the input, found `5`".into()),
        (
            "[[1,2],\n[3]]",
            "line 2: expected a row as long as the first (2 items), found `]` after 1".into(),
        ),
        (
            "[[1,2],[3,4,5]]",
            "line 1: expected `]` to close a row as long as the first (2 items), found `5`".into(),
        ),
        ("[[1,2]]", "line 1: expected a grid (2 to 3 items), found `]` after 1".into()),
        (
            "[[1,2,3],[1,2,3],[1,2,3]]",
            "line 1: expected a grid of at most 6 cells, found `[`".into(),
        ),
        ("[1,2]", "line 1: expected `[` to open a row (2 to 3 items), found `1`".into()),
        ("[[1,2],[3,4]", "line 1: expected `,` or `]`, found the end of the input".into()),
        ("[[1,2],[3,4]]]", "line 1: expected the end of the input, found `]`".into()),
        ("[[1 2],[3,4]]", "line 1: expected `,` or `]`, found `2`".into()),
        ("[[1,],[3,4]]", format!("line 1: {cell} `]`")),
        (", [[1,2],[3,4]]", format!("line 1: {rows} `,`")),
    ];
    for (input, error) in cases {
        assert_eq!(matrix(input), error, "{input:?}");
    }
    assert_eq!(matrix("[".repeat(1_000_000)), format!("line 1: {cell} `[`"));
    assert_eq!(matrix("9".repeat(5000)), format!("line 1: {rows} `{}...`", "9".repeat(40)));
    assert_eq!(matrix("9".repeat(40)), format!("line 1: {rows} `{}`", "9".repeat(40)));
    assert!(matrix(format!("2 2 1 2 {}", "0".repeat(1002))).contains("found `000"));
}

#[test]
fn other_encodings_and_curly_quotes_are_refused_with_the_cause() {
    let cause = "expected UTF-8 text, found another encoding";
    for utf16 in [&b"\xff\xfe2\0"[..], b"\xfe\xff\x002", b"2\0 \0", b"\x002\0 "] {
        assert!(matrix(utf16).starts_with(&format!("line 1: {cause}")));
    }
    for text in [&b"2 2\n\xb0\xa1"[..], b"2 2\n\xea\xb0"] {
        assert!(matrix(text).starts_with(&format!("line 2: {cause}")));
    }
    for curly in ["“a”", "‘a’", "\"a”"] {
        assert!(echo(word("a word", ..), curly).unwrap_err().contains("curly quote"));
        let listed = echo(list("words", .., word("a word", ..)), format!("[{curly}]"));
        assert!(listed.unwrap_err().contains("curly quote"));
    }
    let counted = echo(list("words", .., word("a word", ..)), "2 a “b”");
    assert!(counted.unwrap_err().contains("curly quote"));
}

#[test]
fn a_pair_has_two_items() {
    let shape = || pair(integer("a", 0..9), integer("b", 0..9)).map(|(a, b)| [a, b]);
    let error = |input| echo(shape(), input).unwrap_err();
    assert_eq!(error("[1]"), "line 1: expected `,` and the second item of a pair, found `]`");
    assert_eq!(error("[1,2,3]"), "line 1: expected `]` after the two items of a pair, found `,`");
}

#[test]
fn bad_strings_and_scalars_are_named() {
    let error = |input: &str| {
        echo(word("an id", 1..=3).only("letters", char::is_ascii_lowercase), input).unwrap_err()
    };
    let id = "line 1: expected an id (1 to 3 characters), found";
    assert_eq!(error("abcde"), format!("{id} `abcde`"));
    assert_eq!(error("\"\""), format!("{id} ``"));
    assert!(error("ab\0").ends_with("with no control character, found `ab\\0`"));
    assert_eq!(error(" "), format!("{id} the end of the input"));
    assert!(error(&format!("\"{}\"", "a".repeat(9999))).starts_with(id));
    assert_eq!(error("aB"), "line 1: expected letters, found 'B' in `aB`");
    assert_eq!(error("\"ab\n\""), "line 1: expected a string with a closing quote, found `\"ab`");
    for escape in [r"\x", r"\u12", r"\ud800", r"\u+123"] {
        assert!(error(&format!("\"{escape}\"")).contains("JSON escapes"));
    }
    assert!(echo(line("a line", 1..), "").unwrap_err().contains("a line (1 or more characters)"));
    assert!(echo(word("a mark", 1..2), "ab").unwrap_err().contains("a mark (1 character)"));
    assert_eq!(
        echo(word("a word", ..), "").unwrap_err(),
        "line 1: expected a word, found the end of the input"
    );
    assert!(echo(float("a rate"), "NaN").unwrap_err().contains("a rate (a number), found `NaN`"));
    assert!(echo(boolean("a flag"), "1")
        .unwrap_err()
        .contains("a flag (true or false), found `1`"));
    let odd = integer("a number", 0..9).require("an odd number", |n| n % 2 == 1);
    assert_eq!(echo(odd, "4").unwrap_err(), "line 1: expected an odd number, found `4`");
}

#[test]
fn a_count_that_is_too_large_reserves_little_memory() {
    let error = echo(list("a list", .., integer::<u64>("a number", ..)), "999999999999999999 1");
    assert!(error.unwrap_err().ends_with("found the end of the input"));
}

#[test]
fn proconio_types_fail_as_bad_input() {
    let error = |input| {
        let read = run(input, &[], |source| {
            input! { from source, small: u8, place: Usize1 }
            place + usize::from(small)
        });
        read.unwrap_err()
    };
    assert_eq!(error("\n256 1"), "line 2: expected a value of type u8, found `256`");
    assert_eq!(error("1 0"), "line 1: expected a number that is counted from 1, found `0`");
    assert_eq!(error("1"), "line 1: expected another value, found the end of the input");
}

#[test]
#[should_panic(expected = "failed to parse the input `x`")]
fn a_panic_over_text_that_is_not_the_input_stays_a_bug() {
    let _ = run("1", &[], |source| {
        input! { from source, _first: u8 }
        read_value!(from proconio::source::once::OnceSource::from("x"), u8)
    });
}

#[test]
#[should_panic(expected = "a bug at 7")]
fn a_panic_after_the_last_token_stays_a_bug() {
    let _ = run("", &[], |source| -> u8 {
        panic!("a bug at {}", proconio::source::Source::next_token(source).unwrap_or("7"))
    });
}

#[test]
fn lines_are_counted_all_through_a_long_input() {
    let input = format!("999\n{}x", "1 2 3\n".repeat(300));
    let error = echo(list("a list", .., integer::<u8>("a number", ..)), input).unwrap_err();
    assert!(error.starts_with("line 302: "), "{error}");
}

#[test]
fn a_number_with_thousands_separators_is_read_as_several_arguments() {
    let read = |input| {
        run(input, &[], |source| {
            input! { from source, first: with integer("a price", 5..), second: i64 }
            [first, second]
        })
    };
    for input in ["7 -12,345,678", "10,000, 7", "10,000 7", "1,000 7"] {
        assert!(read(input).unwrap_err().starts_with("line 1: expected "), "{input}");
    }
    assert_eq!(read("10,200").unwrap(), "[10,200]\n");
    assert!(read("10,200x").unwrap_err().ends_with("found `200x`"));
    assert_eq!(read("10,20,30").unwrap_err(), "line 1: expected the end of the input, found `,`");
}

#[test]
#[should_panic(expected = "a shape reads only from judge-io's source")]
fn a_shape_on_another_source_says_so() {
    let other = proconio::source::once::OnceSource::from("2");
    let _ = run("1", &[], |_| read_value!(from other, with integer::<u8>("a number", ..)));
}

#[test]
#[should_panic(expected = "a shape reads only from judge-io's source")]
fn a_shape_outside_a_program_says_so() {
    read_value!(from proconio::source::once::OnceSource::from("true"), with boolean("a flag"));
}
