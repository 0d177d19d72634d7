use proconio::marker::{Chars, Usize1};
use proconio::source::Source;
use proconio::{input, read_value};

use super::{echo, run};
use crate::*;

fn numbers() -> Shape<Vec<i64>> {
    list("a list", .., integer("a number", ..))
}

#[test]
fn answers_in_the_notation_of_the_input() {
    let echo = |input, options| run(input, options, |s| read_value!(from s, with numbers()));
    assert_eq!(echo("2\n1 -2\n", &[]).unwrap(), "1 -2\n");
    assert_eq!(echo("[1, -2]", &[]).unwrap(), "[1,-2]\n");
    assert_eq!(echo("2\n1 -2\n", &["--json"]).unwrap(), "[1,-2]\n");
}

#[test]
fn a_later_argument_can_settle_the_notation() {
    let echo = |input| {
        run(input, &[], |source| {
            input! { from source, first: i64, flag: with boolean("a flag"), mut rest: with numbers() }
            rest.extend([first, flag.into()]);
            rest
        })
    };
    assert_eq!(echo("5 true 1 7").unwrap(), "7 5 1\n");
    assert_eq!(echo("5\tFALSE\t[7]").unwrap(), "[7,5,0]\n");
    assert_eq!(echo("5,true , []").unwrap(), "[5,1]\n");
}

#[test]
fn reads_every_usual_signature() {
    let same = |json: &str, read: Result<String, String>| assert_eq!(read.unwrap(), json);
    same("[[1],[],[2,3]]", echo(list("rows", .., numbers()), "[[1], [], [2, 3]]"));
    same("[[1],[],[2,3]]", echo(list("rows", .., numbers()), "3\n1 1\n0\n2 2 3"));
    same("[[true,false]]", echo(grid(1.., 2, boolean("a cell")), "1 2 true false"));
    same("[]", echo(grid(.., 9, boolean("a cell")), "[]"));
    same("[[],[]]", echo(grid(.., 9, boolean("a cell")), "[[], []]"));
    same("[0.5,-1000.0,3.0]", echo(exactly(3, float("a number")), "[0.5, -1e3, 3]"));
    same("[0.5,2.0]", echo(exactly(2, float("a number")), "0.5 2"));
    same(r#"["","a, [b]"]"#, echo(list("texts", .., word("a text", ..)), r#"["", "a, [b]"]"#));
    same(r#"["a  b","c"]"#, echo(list("texts", .., line("a text", ..)), "2\r\na  b\r\nc\r\n"));
    same(r#""a b""#, echo(line("a text", ..), r#""a b""#));
    same(r#""[a,b]""#, echo(word("a text", ..), "[a,b]"));
    same("18446744073709551615", echo(integer::<u64>("a number", ..), "18446744073709551615"));
    same("-128", echo(integer::<i8>("a number", ..), "-128"));
    same("6", echo(integer("a number", 0..4).map(|n| n * 2).require("six", |&n| n == 6), "3"));
}

#[test]
fn reads_every_json_escape() {
    let input = r#""\"\\\/\b\f\n\r\t\u00e9\uD83D\ude00가\\""#;
    let text = run(input, &[], |source| {
        input! { from source, text: with word("a text", 12..=12) }
        text == "\"\\/\u{8}\u{c}\n\r\té😀가\\"
    });
    assert_eq!(text.unwrap(), "true\n");
    let widest = format!("\"{}\"", r"\ud83d\ude00".repeat(50));
    assert_eq!(echo(word("a text", ..=50), widest).unwrap(), format!("\"{}\"", "😀".repeat(50)));
}

#[test]
fn keywords_match_whole_and_in_any_case() {
    let choices = [("a", 1), ("AB", 2), ("a-b", 3), ("abcdefghijklmnop", 4), ("왼쪽", 5), ("7", 6)];
    let read = |input| echo(list("words", .., one_of("a word", &choices)), input);
    let padding = " ".repeat(20);
    let judge = format!("6 A ab A-B ABCDEFGHIJKLMNOP 왼쪽 7{padding}");
    assert_eq!(read(judge).unwrap(), "[1,2,3,4,5,6]");
    let statement = format!(r#"["A", "\u0061b", "a-b", "abcdefghijklmnop", "왼쪽", 7]{padding}"#);
    assert_eq!(read(statement).unwrap(), "[1,2,3,4,5,6]");
    for wrong in ["1 abc", "1 a!", "1 a\"", "1 \u{17}", "1 A\rB", "[\"a \"]", "[a]", "[\"\"]"] {
        assert!(read(format!("{wrong}{padding}")).is_err(), "{wrong:?}");
    }
}

#[test]
fn a_keyword_of_any_length_is_not_matched_by_a_longer_word() {
    for len in 1..20 {
        let known = &"abcdefghijklmnopqrst"[..len];
        let read = |input| echo(list("words", .., one_of("a word", &[(known, 1)])), input);
        assert_eq!(read(format!("1 {known} ")).unwrap(), "[1]");
        assert!(read(format!("1 {known}x ")).is_err() && read(format!("[\"{known}x\"]")).is_err());
    }
}

#[test]
fn only_letters_have_a_case() {
    let read = |input| echo(list("words", .., one_of("a word", &[("a[", 1)])), input);
    assert_eq!(read("1 A[ ").unwrap(), "[1]");
    assert!(read("1 a{ ").is_err());
}

#[test]
fn a_sole_line_after_judge_format_keeps_its_quotes() {
    let read = run("1 7\n\"a\\n\"", &[], |source| {
        input! { from source, _first: with numbers(), text: with sole_line("a line", ..) }
        text
    });
    assert_eq!(read.unwrap(), "\"a\\n\"\n");
}

#[test]
#[should_panic(expected = "ignores letter case")]
fn keywords_that_differ_in_case_alone_are_a_bug() {
    one_of("a piece", &[("k", 1), ("K", 2)]);
}

#[test]
fn a_sole_line_is_kept_unless_it_is_one_json_string() {
    let read = |input| run(input, &[], |s| read_value!(from s, with sole_line("a line", ..=20)));
    for text in ["  a  b ", "\"a\" and \"b\"", "\"open", "\"", "[1]", "“a”", "\"\\x\"", "   "] {
        assert_eq!(read(format!("\u{feff}\r\n{text}\r\n\n")).unwrap(), format!("{text}\n"));
    }
    assert_eq!(read(" \n a".into()).unwrap(), " a\n");
    assert_eq!(read(" \"a\\u0020b\" \n".into()).unwrap(), "\"a b\"\n");
    assert!(read("\n".into()).unwrap_err().contains("found the end of the input"));
    assert!(read("a\nb".into()).unwrap_err().starts_with("line 2: expected the end"));
}

#[test]
fn saved_and_pasted_text_reads_as_clean_text() {
    let blanks = ["\r\n", "\r", "\t", "\n\n \n", "\u{a0}", "\u{3000}", "\u{200b}", "\u{feff} "];
    for blank in blanks {
        for clean in ["3 10 20 30", "[ 10 , 20 , 30 ]"] {
            let input = format!("\u{feff}{blank}{}", clean.replace(' ', blank));
            assert_eq!(echo(numbers(), &input).unwrap(), "[10,20,30]", "{input:?}");
            assert_eq!(echo(numbers(), input + blank).unwrap(), "[10,20,30]");
        }
    }
}

#[test]
fn proconio_types_read_as_usual() {
    let read = |input| {
        run(input, &["--json"], |mut source| {
            input! { from &mut source, n: usize, places: [Usize1; n], text: Chars, flag: bool }
            assert!(source.is_empty() && flag);
            places.iter().map(|&place| text[place]).collect::<String>()
        })
    };
    assert_eq!(read("2\n3 1\nab,\ntrue").unwrap(), "\",a\"\n");
    assert_eq!(read("2, 3, 1, \"ab c\", true").unwrap(), "\" a\"\n");
    assert_eq!(
        run("1", &[], |source| [source.is_empty(), source.next_token() == Some("1")]).unwrap(),
        "false true\n"
    );
}
