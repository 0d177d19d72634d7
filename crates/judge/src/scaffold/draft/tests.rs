use super::*;
use crate::scaffold::Form;
use judge_core::unwritten::Author;

/// The draft for inputs that are separated by `|`, and have `/` for a line break.
fn draft(inputs: &str, output: &str) -> Draft {
    let (inputs, output) = (inputs.replace('/', "\n"), output.replace('/', "\n"));
    Draft::of(inputs.split('|').map(|input| (input, &*output)).collect()).unwrap()
}

/// Its block on one line, without the comments and with braces for `input!`.
fn brief(draft: &Draft) -> String {
    let block = draft.block().replace("input!", "");
    let code = block.lines().filter(|line| !line.contains("//"));
    code.flat_map(str::split_whitespace).join(" ").replace(", }", " }")
}

#[test]
fn samples_give_the_block_that_a_contestant_would_write() {
    for (inputs, block) in [
        ("7|12", "{ a: i64 }"),
        ("1 -2|3 4", "{ a: i64, b: i64 }"),
        ("1.5 2|3 4", "{ k: f64, a: i64 }"),
        ("0071|15", "{ s: String }"),
        ("123456789012345678901", "{ s: String }"),
        ("4/1234|2/99", "{ n: usize, s: Chars }"),
        ("\r/3 9 \r/\r/5 6 7\r/", "{ n: usize, k: i64, a: [i64; n] }"),
        ("2/5 6|0/", "{ n: usize, a: [i64; n] }"),
        ("2/1 2 3 4|3/1 2 3 4 5 6", "{ n: usize, a: [i64; 2 * n] }"),
        ("5 3/1 2/2 3/4 5", "{ n: usize, m: usize, pairs: [(i64, i64); m] }"),
        ("4/1 2/2 3/2 4|2/1 2", "{ n: usize, pairs: [(i64, i64); n - 1] }"),
        ("2/kim 3 1/lee 4 1", "{ n: usize, rows: [(String, i64, i64); n] }"),
        ("2 4/1 2 3 4/5 6 7 8", "{ n: usize, m: usize, grid: [[i64; m]; n] }"),
        ("2 3/101/110", "{ n: usize, m: usize, grid: [Chars; n] }"),
        (
            "2 2/#./../.#/##|1 3/#../..#",
            "{ n: usize, m: usize, grid: [Chars; n], grid2: [Chars; n] }",
        ),
        ("#.../..../.#../....|..../..../..../....", "{ grid: [Chars; 4] }"),
        ("2/1/5/3/1 2 3", "{ t: usize } for _ in 0..t { { n: usize, a: [i64; n] } }"),
        ("2/2/ab/3/abc", "{ t: usize } for _ in 0..t { { n: usize, s: Chars } }"),
    ] {
        let draft = draft(inputs, "0");
        assert_eq!((&*brief(&draft), draft.note()), (block, None), "{inputs}");
    }
}

#[test]
fn an_unclear_input_gives_a_note_and_only_what_is_certain() {
    for (inputs, block) in [
        ("4/9 8 7 6/3/1 2 5/3/2 4", "{ n: usize }"),
        ("7 8/9 9/0 0", "{ n: usize, m: usize }"),
        ("7 8/9 9/6 5/8 8/7 7", "{ n: usize, m: usize }"),
        ("3 3/7 8 9", "{ n: usize, m: usize }"),
        ("to be or not|to be", "{}"),
        (&"1 ".repeat(MOST_BYTES), "{}"),
    ] {
        let draft = draft(inputs, "0");
        assert_eq!((&*brief(&draft), draft.note().is_some()), (block, true), "{inputs:.40}");
    }
}

#[test]
fn a_length_that_fits_by_chance_is_not_taken() {
    let draft = draft("3 6/cat/cattle|3 4/dog/adog|3 3/fox/owl", "0");
    assert_eq!(brief(&draft), "{ n: usize, m: usize, s: Chars, t: Chars }");
}

#[test]
fn the_outputs_give_the_answers_type_and_tell_tests_from_rows() {
    for (output, words) in [
        ("3/7", "for _ in 0..t {\n        input! { a: i64, b: i64 }\n"),
        (
            "#1 3/#2 7",
            "println!(\"#{case} {}\", solve(a, b));\n    }\n}\n\nfn solve(a: i64, b: i64) -> i64",
        ),
        ("1 2/3 4", "(n: usize, pairs: Vec<(i64, i64)>) -> String {\n    todo!()\n}"),
        ("2.5", "-> String"),
    ] {
        let main = draft("2/3 4/1 2", output).main(&Files::default());
        assert!(main.contains(words), "{main}");
    }
}

#[test]
fn a_stress_file_from_new_is_known_until_the_user_has_taken_it_over() {
    let text = draft("2/3 4", "7").stress_file();
    assert_eq!(Author::of(&text.replace('\n', "\r\n")), Author::Draft);
    assert_eq!(Author::of(text.split_once('\n').unwrap().1), Author::User);
    for text in [Form::Stdin, Form::Function, Form::Interactive].map(|form| form.stress_file()) {
        assert_eq!(Author::of(&text.replace('\n', "\r\n")), Author::Example);
        assert_eq!(Author::of(&text.replacen("random.int(", "random.int(1 + ", 1)), Author::User);
    }
}
