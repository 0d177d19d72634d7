use std::fs;
use std::time::Duration;

use tempfile::TempDir;

use super::{LookupError, Workspace};

/// Makes problems in this order, each from its name, title and url. The last two may be empty.
fn workspace(problems: &[(&str, &str, &str)]) -> (TempDir, Workspace) {
    let root = tempfile::tempdir().unwrap();
    let members = "[workspace]\nmembers = ['crates/problems/*']";
    fs::write(root.path().join("Cargo.toml"), members).unwrap();
    for (name, title, url) in problems {
        let folder = root.path().join("crates/problems").join(name);
        let mut manifest = format!("[package]\nname = '{name}'\n[package.metadata.judge]\n");
        for (key, text) in [("title", title), ("url", url)] {
            if !text.is_empty() {
                manifest += &format!("{key} = '{text}'\n");
            }
        }
        fs::create_dir_all(folder.join("src")).unwrap();
        fs::write(folder.join("src/main.rs"), "").unwrap();
        fs::write(folder.join("Cargo.toml"), manifest).unwrap();
        // File systems keep coarse times.
        std::thread::sleep(Duration::from_millis(20));
    }
    let workspace = Workspace::load(root.path()).unwrap();
    (root, workspace)
}

fn judges() -> (TempDir, Workspace) {
    workspace(&[
        ("dice-rolling", "주사위 굴리기", "https://boj.kr/14499"),
        ("plus", "A+B", "https://boj.kr/1"),
        ("two", "", "https://school.programmers.co.kr/learn/courses/30/lessons/1"),
        ("p98761", "", ""),
        ("plan2", "", ""),
        ("cf-4-a", "A. Watermelon", "https://codeforces.com/contest/4/problem/A"),
        ("cf-4-d", "D. Present", "https://codeforces.com/contest/4/problem/D"),
        ("lc", "", "https://leetcode.com/problems/two-sum/description/"),
        ("first", "A - Multiple", "https://atcoder.jp/contests/abc102/tasks/abc102_a"),
        ("shared", "C - Linear", "https://atcoder.jp/contests/abc102/tasks/arc100_a"),
    ])
}

fn names(workspace: &Workspace, name: &str) -> String {
    let found = workspace.look_up(name).unwrap();
    found.iter().map(|problem| &*problem.name).collect::<Vec<_>>().join(",")
}

#[test]
fn a_number_a_title_a_contest_or_a_letter_will_do() {
    let (_root, workspace) = judges();
    for (name, problems) in [
        ("14499", "dice-rolling"),
        ("4A", "cf-4-a"),
        ("98761", "p98761"),
        ("주사위굴리기", "dice-rolling"),
        ("watermelon", "cf-4-a"),
        ("Two Sum", "lc"),
        ("a + b", "plus"),
        ("https://www.acmicpc.net/problem/14499", "dice-rolling"),
        ("ABC102", "first,shared"),
        ("cf4", "cf-4-a,cf-4-d"),
        ("abc102c", "shared"),
        ("c", "shared"),
        ("A", "first"),
    ] {
        assert_eq!(names(&workspace, name), problems, "{name}");
    }
}

#[test]
fn a_name_that_only_looks_alike_is_unknown_and_a_shared_one_is_ambiguous() {
    let (_root, workspace) = judges();
    for name in ["1449", "9876-1", "144.99", "abc10-2", "lan2", "A*B", "", "?"] {
        assert!(matches!(workspace.look_up(name), Err(LookupError::Unknown(_))), "{name}");
    }
    assert!(matches!(workspace.look_up("1"), Err(LookupError::Ambiguous { .. })));
    for (name, message) in [
        ("1", "could be plus or two"),
        ("abc102", "could be first or shared"),
        ("d", "the newest contest, abc102, has no problem d"),
        ("practice/dice-rolling/gone.rs", "there is no such file"),
        ("src/lib.rs", "write `PROBLEM --solution src/lib.rs`"),
        ("dice", "did you mean `dice-rolling`?"),
    ] {
        assert!(workspace.find(name).unwrap_err().to_string().contains(message), "{name}");
    }
}

#[test]
fn a_typo_or_a_short_form_is_close() {
    let (_root, workspace) = judges();
    for (name, close) in [
        ("dice-roling", Some("dice-rolling")),
        ("dice", Some("dice-rolling")),
        ("p9876-1", Some("p98761")),
        ("144-99", Some("dice-rolling")),
        ("frist", Some("first")),
        ("ab", None),
        ("fresh", None),
    ] {
        assert_eq!(workspace.close_to(name).map(|problem| &*problem.name), close, "{name}");
    }
}

#[test]
fn a_contest_may_come_from_the_names_alone() {
    let (_root, workspace) =
        workspace(&[("abc1-d", "", ""), ("round7-d", "", ""), ("plan-b", "", "")]);
    assert_eq!(names(&workspace, "d"), "round7-d");
}
