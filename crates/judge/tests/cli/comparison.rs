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
        echo(settings, refused, expected).exits(1).says("WA ");
    }
}

#[test]
fn a_checker_gets_input_output_and_answer() {
    for suffix in ["", " 2>&1"] {
        let checker = format!("checker = \"{}\"", misbehave(&format!("check{suffix}")));
        echo(&checker, "b a", "a b").exits(0);
        echo(&checker, "b c", "a b")
            .exits(1)
            .says("WA ")
            .says(r#"other words for input ["b", "c"]"#);
    }
}

#[test]
fn a_checker_is_found_from_the_problems_folder() {
    let scratch = Scratch::with_case("checker = \"내 checker\"", "b a", "a b");
    let program = misbehave("");
    scratch.script("crates/problems/p/내 checker", &format!("exec {program} check \"$@\""));
    scratch.check("echo", &[]).exits(0);
}

#[test]
fn a_checker_that_breaks_is_no_wrong_answer() {
    let throws = "sh -c 'echo Traceback \\\\(most recent call last\\\\); exit 1'";
    for checker in
        [&misbehave("exit 3"), &misbehave("abort"), &misbehave("exit 1"), "./missing", throws]
    {
        echo(&format!("checker = \"{checker}\""), "a", "b")
            .exits(2)
            .says("the checker is broken")
            .omits("WA ");
    }
}

#[test]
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
    outcome.says("  --- expected\n  +++ actual\n  @@ -2,4 +2,4 @@ first difference at line 4, byte 1\n   b\n   c\n  -d\n  +X\n   e\n");
    echo("", "a\n", "a\nb\n").says("   a\n  -b\n");
    echo("", "a\nb", "a").says("+b\n");
    echo("", "", "a").says("-a\n");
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
        let stdout = echo("", actual, expected).exits(1).says(shown).omits("\\x").stdout;
        assert!(
            stdout.lines().count() <= 24 && stdout.lines().all(|line| line.chars().count() <= 110),
            "{stdout}"
        );
    }
}

#[test]
fn invisible_differences_are_made_visible() {
    echo("", "a\u{a0}b\u{200b}", "a b").says("+a\\u{a0}b\\u{200b}");
    echo("", " a\tb  c", "a b c").says("+·a\\tb··c");
    echo("", b"\xff\x1b[2J", "a").says("+\\xff\\u{1b}[2J");
    echo("", "\na", "a").says("+(blank line)");
    echo("compare = \"exact\"", "a \r\nb", "a\nb\n").says("+a \\r").says("+b (no line break)");
}

#[test]
fn colour_follows_the_terminal_and_no_color() {
    let scratch = Scratch::with_case("", "a", "b");
    let check = || scratch.command(&["check", "p", "--with", "cat"]);
    run(&mut check()).omits("\u{1b}");
    run(check().env("CLICOLOR_FORCE", "1")).says("\u{1b}[31m-b");
    run(check().env("CLICOLOR_FORCE", "1").env("NO_COLOR", "1")).omits("\u{1b}");
}
