//! Comparison settings, checkers and diffs. The program echoes, so a case's input is its output.

use crate::support::*;

fn echo(settings: &str, actual: impl AsRef<[u8]>, expected: impl AsRef<[u8]>) -> Outcome {
    Scratch::with_case(settings, actual, expected).check("echo", &[])
}

#[test]
fn each_setting_picks_its_comparison() {
    for (settings, expected, accepted, refused) in [
        ("", "1 2\n", "\u{feff}1 2 \r\n\r\n", "1\n2\n"),
        ("compare = \"lines\"", "1\n", "1", "\n1\n"),
        ("compare = \"exact\"", "1\n", "1\n", "1"),
        ("compare = \"tokens\"", "1 2", "1\n2", "12"),
        ("compare = \"case-insensitive\"", "Yes", "YES", "No"),
        ("absolute-error = 0.01", "100.0", "100.005", "100.5"),
        ("compare = \"float\"\nrelative-error = 0.01", "100.0", "100.5", "NaN"),
    ] {
        echo(settings, accepted, expected).exits(0);
        echo(settings, refused, expected).exits(1).on_stdout("WA ");
    }
}

#[test]
fn a_checker_gets_input_output_and_answer() {
    for suffix in [""].into_iter().chain(cfg!(unix).then_some(" 2>&1")) {
        let checker = format!("checker = \"{}\"", misbehave(&format!("check{suffix}")));
        echo(&checker, "b a", "a b").exits(0);
        echo(&checker, "b c", "a b")
            .exits(1)
            .on_stdout("WA ")
            .on_stdout(r#"other words for input ["b", "c"]"#);
    }
}

#[test]
#[cfg_attr(windows, ignore = "needs sh; windows.rs has its twin")]
fn a_checker_is_found_from_the_problems_folder() {
    let scratch = Scratch::with_case("checker = \"내 checker\"", "b a", "a b");
    let program = misbehave("");
    scratch.script("crates/problems/p/내 checker", &format!("exec {program} check \"$@\""));
    scratch.check("echo", &[]).exits(0);
}

#[test]
fn a_checker_that_breaks_is_no_wrong_answer() {
    let throws = &talk("'say=Traceback (most recent call last),exit=1'");
    for checker in
        [&misbehave("exit 3"), &misbehave("abort"), &misbehave("exit 1"), "./missing", throws]
    {
        echo(&format!("checker = \"{checker}\""), "a", "b")
            .exits(2)
            .on_stdout("the checker is broken")
            .omits("WA ");
    }
}

#[test]
#[cfg_attr(windows, ignore = "needs sh")]
fn a_checker_that_throws_on_the_output_alone_is_broken_too() {
    let scratch = Scratch::with_case("checker = \"sh check.sh\"", "a", "b");
    scratch.write("crates/problems/p/check.sh", "cmp -s \"$2\" \"$3\" || ! cat said >&2");
    for (said, code) in [
        ("TypeError: x is undefined\n    at main (check.js:1:1)", 2),
        ("panic: index out of range\n\ngoroutine 1 [running]:", 2),
        ("Traceback (most recent call last):", 2),
        ("wrong at token 1", 1),
    ] {
        scratch.write("crates/problems/p/said", said).check("echo", &[]).exits(code);
    }
}

#[test]
fn a_diff_starts_at_the_first_difference() {
    let outcome = echo("", "a\nb\nc\nX\ne\n", "a\nb\nc\nd\ne\n");
    outcome.on_stdout("  --- expected\n  +++ actual\n  @@ -2,4 +2,4 @@ first difference at line 4, byte 1\n   b\n   c\n  -d\n  +X\n   e\n");
    echo("", "a\n", "a\nb\n").on_stdout("   a\n  -b\n");
    echo("", "a\nb", "a").on_stdout("+b\n");
    echo("", "", "a").on_stdout("-a\n");
}

#[test]
fn a_diff_of_any_size_fits_one_screen() {
    let numbers =
        |separator: &str| (100_000..400_000).map(|n| n.to_string() + separator).collect::<String>();
    let (tall, wide) = (numbers("\n"), numbers(" "));
    for (actual, expected, shown) in [
        (tall.replace("250000", "oops"), &tall, "-250000\n  +oops"),
        (wide.replace("250000", "oops"), &wide, "249999 oops 250001"),
        (tall.replace('\n', "0\n"), &tall, "+1000000"),
        ("가".repeat(500_000), &wide, "+가가"),
    ] {
        let stdout = echo("", actual, expected).exits(1).on_stdout(shown).omits("\\x").stdout;
        assert!(
            stdout.lines().count() <= 24 && stdout.lines().all(|line| line.chars().count() <= 110),
            "{stdout}"
        );
    }
}

#[test]
fn invisible_differences_are_made_visible() {
    echo("", "a\u{a0}b\u{200b}", "a b").on_stdout("+a\\u{a0}b\\u{200b}");
    echo("", " a\tb  c", "a b c").on_stdout("+·a\\tb··c");
    echo("", b"\xff\x1b[2J", "a").on_stdout("+\\xff\\u{1b}[2J");
    echo("", "\na", "a").on_stdout("+(blank line)");
    echo("compare = \"exact\"", "a \r\nb", "a\nb\n")
        .on_stdout("+a \\r")
        .on_stdout("+b (no line break)");
}

#[test]
fn colour_follows_the_terminal_and_no_color() {
    let scratch = Scratch::with_case("", "a", "b");
    let check = || scratch.command(&["check", "p", "--with", &cat()]);
    run(&mut check()).omits("\u{1b}");
    run(check().env("CLICOLOR_FORCE", "1")).on_stdout("\u{1b}[31m-b");
    run(check().env("CLICOLOR_FORCE", "1").env("NO_COLOR", "1")).omits("\u{1b}");
}

#[test]
#[cfg_attr(windows, ignore = "needs sh")]
fn a_checker_in_a_shell_command_gets_the_paths_and_gives_the_verdict() {
    let check = misbehave("check");
    for command in [
        format!("\n  {check}\n"),
        format!("cd .\n{check} # compares\n"),
        format!("{check} \"$@\"; echo done"),
    ] {
        let checker = format!("checker = {command:?}");
        echo(&checker, "b a", "a b").exits(0);
        echo(&checker, "b c", "a b").exits(1).on_stdout("WA ");
    }
    for rest in ["| head -5", "|| true", "&"] {
        echo(&format!("checker = \"{check} {rest}\""), "b c", "a b")
            .exits(2)
            .on_stdout("would hide its exit code");
    }
    echo(&format!("checker = \"{check}; echo done\""), "b c", "a b")
        .exits(2)
        .on_stdout("the checker is broken");
}

#[test]
fn a_partial_score_is_a_wrong_answer_with_that_score() {
    // As testlib prints them and exits.
    for (message, code, score) in [
        ("partially correct (0) none", 0, 0.0),
        ("partially correct (3) some", 3, 3.0),
        ("partially correct (50) half", 50, 50.0),
        ("points 0.25 some", 7, 0.25),
    ] {
        let checker = format!("checker = {:?}", misbehave(&format!("complain {code}")));
        let scratch = Scratch::with_case(&checker, "a", "b");
        scratch.write("crates/problems/p/said", message);
        let outcome =
            scratch.check("echo", &["--json"]).exits(1).on_stderr(&format!("a score of {score}"));
        let row = &outcome.objects()[0];
        assert_eq!(
            (row["score"].as_f64(), row["checker_message"].as_str()),
            (Some(score), Some(message))
        );
    }
}

#[test]
fn a_diff_marks_no_line_that_the_comparison_accepts() {
    echo("absolute-error = 0.01", "9.0\n2.001\n3.001\n", "1.0\n2.0\n3.0\n")
        .on_stdout("  -1.0\n  +9.0\n   2.0\n   3.0\n");
    echo("compare = \"case-insensitive\"", "no\nextra\nyes\n", "YES\nYES\n")
        .on_stdout("+extra\n")
        .omits("+yes");
}

#[test]
fn following_one_hint_undoes_no_other() {
    for first in [["--tolerance", "1e-6"], ["--compare", "case-insensitive"]] {
        let scratch = Scratch::with_case("", "0.3333333", "0.333333333");
        scratch.case("p", "2", "No", "NO").judge(&["new", "p", first[0], first[1]]).exits(0);
        let failed = scratch.check("echo", &[]).exits(1);
        let hint = failed.stdout.split_once("judge new p ").unwrap().1.lines().next().unwrap();
        run(scratch.command(&["new", "p"]).args(hint.split(' '))).exits(0).omits("removed");
        scratch.check("echo", &[]).exits(0);
        scratch
            .judge(&["new", "p", "--compare", "tokens"])
            .on_stderr("`absolute-error` is removed");
    }
    Scratch::with_case("", "yes\nno", "YES NO")
        .check("echo", &[])
        .on_stdout("case-insensitive-tokens");
}
