use super::Comparison::{self, *};
use super::Mismatch;

#[track_caller]
fn check(comparison: Comparison, expected: &str, accepted: &[&str], refused: &[&str]) {
    for actual in accepted {
        assert_eq!(comparison.mismatch(expected.as_bytes(), actual.as_bytes()), None, "{actual:?}");
    }
    for actual in refused {
        assert_ne!(comparison.mismatch(expected.as_bytes(), actual.as_bytes()), None, "{actual:?}");
    }
}

#[test]
fn lines_forgive_only_what_is_at_an_end() {
    let accepted = ["1 2\n3", "\u{feff}1 2\r\n3\r\n", "1 2 \t\n3 \n\n \n"];
    let refused = [
        "1\n2\n3",
        "\n1 2\n3",
        " 1 2\n3",
        "1  2\n3",
        "1 2\n\n3",
        "1 2",
        "1 2\n3\n4",
        "",
        "1 2\n3\u{a0}",
    ];
    check(Lines, "1 2\n3\n", &accepted, &refused);
    check(Lines, "\n", &["", " \r\n\n"], &["0", "\n0"]);
    check(Lines, "\u{feff}a\r\n", &["a"], &["A"]);
}

#[test]
fn bytes_that_are_not_utf8_stay_apart() {
    for comparison in
        [Lines, Exact, Tokens, CaseInsensitive, Float { absolute: 1.0, relative: 1.0 }]
    {
        assert!(comparison.mismatch(b"\xff\n", b"\xfe\n").is_some());
    }
    assert!(Lines.mismatch(b"\xff\n", b"\xff").is_none());
    assert!(CaseInsensitive.mismatch(b"a\xff", b"A\xff").is_none());
}

#[test]
fn the_other_modes_forgive_what_they_say() {
    check(Exact, "a\n", &["a\n"], &["a", "a\r\n", "a \n", "\u{feff}a\n", "a\n\n"]);
    check(Tokens, "1 2\n3", &["\n1\n2   3 "], &["12 3", "1 2", "1 2 3 4", "1 2 3.0"]);
    check(CaseInsensitive, "Yes Да\n", &["YES дА"], &["Yes\nДа", "Ye Да"]);
}

#[test]
fn floats_are_within_either_error() {
    let absolute = Float { absolute: 0.1, relative: 0.0 };
    check(
        absolute,
        "0.3 ok",
        &["0.4 ok", "0.2\nok", "3e-1 ok"],
        &["0.4001 ok", "0.1999 ok", "0.3 OK", "0.3"],
    );
    check(absolute, "3", &["3.05", "+3", "03"], &["NaN", "inf", "3.2", "-3"]);
    check(absolute, "nan", &["nan"], &["0", "0.0"]);
    check(absolute, "0", &["-0", "-0.0"], &[]);
    // What is forgiven for rounding is a share of the number, and no more.
    let wide = Float { absolute: 1.0, relative: 0.0 };
    check(wide, "0.5", &["1.5"], &["1.500001"]);
    check(absolute, "1e15", &["1000000000000000"], &["1000000000000000.125"]);
    let relative = Float { absolute: 0.0, relative: 0.01 };
    check(relative, "-200.0", &["-202", "-198.0"], &["-202.1", "200.0", "-inf"]);
    check(relative, "inf", &["inf"], &["1e308"]);
}

#[test]
fn integers_compare_exactly_under_any_tolerance() {
    let loose = Float { absolute: 0.5, relative: 0.5 };
    check(loose, "1000000", &["1000000.4"], &["1000001"]);
    let refused =
        ["-9007199254740992", "-9007199254740992.0", "-9007199254740993.1", "9007199254740993"];
    check(loose, "-9007199254740993", &["-9007199254740993.00"], &refused);
}

#[test]
fn a_mismatch_points_at_the_first_byte_that_counts() {
    let at = |comparison: Comparison, expected: &str, actual: &str| {
        let Mismatch { expected, actual } =
            comparison.mismatch(expected.as_bytes(), actual.as_bytes()).unwrap();
        (expected, actual)
    };
    assert_eq!(at(Lines, "a\nbcd\n", "a \r\nbxd\n"), (3, 5));
    assert_eq!(at(Lines, "a\nb\n", "a\n"), (2, 2));
    assert_eq!(at(Lines, "ab", "Ab"), (0, 0));
    assert_eq!(at(Exact, "ab\n", "ab"), (2, 2));
    assert_eq!(at(Tokens, "1 2", "1\n\n2 3"), (3, 5));
    assert_eq!(at(CaseInsensitive, "abc", "ABd"), (2, 2));
}

#[test]
fn json_compares_as_values() {
    let at = |comparison: Comparison, expected: &str, actual: &str| {
        crate::validate::Rules { comparison, is_json: true, any_order: None, has_parts: false }
            .mismatch(expected.as_bytes(), actual.as_bytes())
            .map(|at| (at.expected, at.actual))
    };
    assert_eq!(
        at(
            Exact,
            r#"[1, "가", {"a": 2.50, "b": null}]"#,
            "[1.0,\"\\uac00\",{\"b\":null,\"a\":2.5}]\n"
        ),
        None
    );
    assert_eq!(at(Lines, "[[1, 2], [3, 4]]", "[[1,2],[3,5]]"), Some((13, 10)));
    assert_eq!(at(Float { absolute: 0.1, relative: 0.0 }, "[0.5]", "[0.55]"), None);
    assert_eq!(at(Float { absolute: 0.1, relative: 0.0 }, "\"0.5\"", "\"0.55\""), Some((0, 0)));
    assert_eq!(at(CaseInsensitive, "\"Yes\"", "\"YES\""), None);
    for (expected, actual) in [
        ("[1]", "[1,1]"),
        ("[1,1]", "[1]"),
        ("1", "\"1\""),
        ("1", "1 1"),
        ("1", ""),
        ("\"a\"", "\"A\""),
        ("\"a\"", "\"a \""),
        ("true", "false"),
        ("0.1", "0.10000000000000002"),
        (r#"{"a":1}"#, r#"{"a":2}"#),
        (r#"{"a":1}"#, r#"{"a":1,"b":1}"#),
        ("100000000000000000000000001", "100000000000000000000000000"),
    ] {
        assert_eq!(at(Lines, expected, actual), Some((0, 0)), "{expected} {actual}");
    }
}

#[test]
fn texts_of_one_json_value_have_one_spelling() {
    let canonical_json = |text: &str| crate::json::canonical(text.parse().unwrap());
    let same =
        [r#"[1, 2.50, "가", {"b": true, "a": 1e2}]"#, r#"[1.0,2.5,"\uac00",{"a":100,"b":true}]"#];
    assert_eq!(canonical_json(same[0]), canonical_json(same[1]));
    for (a, b) in
        [("1", "\"1\""), ("[[1],2]", "[1,[2]]"), ("100000000000000000001", "100000000000000000000")]
    {
        assert_ne!(canonical_json(a), canonical_json(b));
    }
}
