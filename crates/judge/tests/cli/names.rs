//! Problems by the names that people type.

use crate::support::*;

fn contests() -> Scratch {
    let scratch = Scratch::new();
    for (name, title, url) in [
        ("dice", "주사위 굴리기", "https://boj.kr/14499"),
        ("cf-4-a", "A. Watermelon", "https://codeforces.com/contest/4/problem/A"),
        ("cf-4-d", "D. Present", "https://codeforces.com/contest/4/problem/D"),
        ("lc", "", "https://leetcode.com/problems/two-sum/description/"),
        ("first", "A - Multiple", "https://atcoder.jp/contests/abc102/tasks/abc102_a"),
        ("shared", "C - Linear", "https://atcoder.jp/contests/abc102/tasks/arc100_a"),
    ] {
        let settings = format!("[package.metadata.judge]\ntitle = '{title}'\nurl = '{url}'");
        scratch.problem(name, &settings, "fn main() {}");
        // File systems keep coarse times.
        std::thread::sleep(std::time::Duration::from_millis(20));
    }
    scratch
}

#[test]
fn a_title_a_contest_or_a_letter_will_do() {
    let scratch = contests();
    let check = |name| scratch.judge(&["check", name, "--json"]);
    for (name, problems) in [
        ("주사위굴리기", "dice"),
        ("watermelon", "cf-4-a"),
        ("Two Sum", "lc"),
        ("https://www.acmicpc.net/problem/14499", "dice"),
        ("ABC102", "first,shared"),
        ("cf4", "cf-4-a,cf-4-d"),
        ("abc102c", "shared"),
        ("c", "shared"),
        ("A", "first"),
    ] {
        assert_eq!(check(name).column("problem"), problems, "{name}");
    }
    check("d").exits(2).on_stderr("the newest contest, abc102, has no problem d");
    scratch.judge(&["run", "abc102"]).exits(2).on_stderr("could be first or shared");
    scratch.judge(&["new", "round7-d"]).exits(0);
    scratch.judge(&["new", "plan-b"]).exits(0);
    assert_eq!(check("d").column("problem"), "round7-d");
    scratch
        .judge(&["new", "https://boj.kr/14499"])
        .exits(0)
        .on_stderr("dice may be the same problem");
    scratch.judge(&["new", "boj.kr/1000"]).exits(2).on_stderr("start it with https://");
}

#[test]
fn inside_a_problems_folder_no_command_needs_its_name() {
    let scratch = contests();
    scratch.write("crates/problems/dice/mine.txt", "1");
    let inside = |arguments: &[&str]| {
        let mut command = scratch.command(arguments);
        feed(command.current_dir(scratch.0.join("crates/problems/dice")), "2\n---\n2\n")
    };
    inside(&["add"]).exits(0).on_stdout("samples/dice/1.in");
    inside(&["add", "mine.txt"]).exits(0).on_stdout("samples/dice/2.in");
    inside(&["add", "first"]).exits(0).on_stdout("samples/first/1.in");
    inside(&["new", "--stress"]).exits(0).on_stdout("dice/tests/stress.rs");
    assert_eq!(inside(&["run", "mine.txt", "--with", &cat()]).exits(0).stdout, "1");
    scratch.judge(&["run"]).exits(2).on_stderr("name a problem");
}
