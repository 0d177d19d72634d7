use super::*;
use crate::tests::Scratch;

fn listed(workspace: &Workspace, words: &str) -> Vec<String> {
    let stats = words == "--stats";
    let options = Options { words: Vec::new(), json: false, markdown: false, stats };
    lines(workspace, &rows(workspace, if stats { "" } else { words }).unwrap(), &options)
}

/// `easy` is solved at its second try, `hard` has failed once, and the rest are not started.
fn practised() -> Scratch {
    let scratch = Scratch::with_problem();
    scratch
        .ours("easy", "set = 'samsung', level = 'Silver III', tags = ['samsung', 'dp', 'grid']")
        .ours("hard", "set = 'samsung', level = 'Gold I', tags = ['samsung', 'bfs', 'grid']")
        .ours("middle", "set = 'samsung', level = 'Gold V', tags = ['deque']")
        .ours("intern", "set = 'kakao-2022-intern'")
        .ours("open", "set = 'kakao-2022'");
    let log = r#"
            {"time":0,"problem":"easy","event":"start","attempt":"a"}
            {"time":60,"problem":"easy","event":"check","attempt":"a","verdict":"WA","full":false}
            {"time":600,"problem":"easy","event":"check","attempt":"a","verdict":"AC","full":true}
            {"time":1000,"problem":"hard","event":"start","attempt":"a"}
            {"time":1060,"problem":"hard","event":"check","attempt":"a","verdict":"AC","full":false}
            {"time":1180,"problem":"hard","event":"check","attempt":"a","verdict":"TLE","full":true}"#;
    scratch.write("practice/log.jsonl", log);
    scratch
}

#[test]
fn our_problems_show_progress_and_hide_the_technique_until_it_is_solved() {
    let workspace = practised().workspace();
    assert_eq!(
        listed(&workspace, "삼성"),
        [
            "easy    Silver III  dp, grid  solved",
            "middle  Gold V                todo",
            "hard    Gold I                tried",
            "1 of 3 solved"
        ]
    );
    for (words, names) in [
        ("todo", "intern middle open"),
        ("Samsung tried", "hard"),
        ("solved", "easy"),
        ("카카오", "intern open"),
        ("kakao-2022", "open"),
        ("kakao-2022-intern", "intern"),
        ("gold grid", "hard"),
        ("unchecked", "p"),
        ("deque", "middle"),
        ("que", ""),
        ("gri", "easy"),
    ] {
        let found = rows(&workspace, words).unwrap();
        let found: Vec<_> = found.iter().map(|row| &*row.problem.name).collect();
        assert_eq!(found.join(" "), names, "{words}");
    }
}

#[test]
fn a_sets_name_also_finds_the_users_own_problems_that_mention_it() {
    let scratch = practised();
    scratch.ours("mine", "title = 'Kakao 2019'");
    let workspace = scratch.workspace();
    let found = rows(&workspace, "kakao").unwrap();
    let names: Vec<_> = found.iter().map(|row| &row.problem.name).collect();
    assert_eq!(names, ["intern", "open", "mine"]);
}

#[test]
fn stats_put_the_weakest_technique_first() {
    let scratch = practised();
    // To start a problem does not bring in its technique.
    scratch.write("practice/middle/a.rs", "");
    assert_eq!(
        listed(&scratch.workspace(), "--stats"),
        [
            "technique  solved  tries  minutes",
            "bfs        0 of 1  1      3",
            "grid       1 of 2  3      13",
            "dp         1 of 1  2      10",
            "1 of 5 solved"
        ]
    );
}

#[test]
fn a_table_links_our_problem_to_its_attempt_and_never_to_its_solution() {
    let scratch = practised();
    let workspace = scratch.write("practice/hard/a.rs", "").workspace();
    let rows = rows(&workspace, "gold").unwrap();
    assert_eq!(
        rows.iter().map(|row| row.markdown(&workspace)).collect::<Vec<_>>(),
        ["| [hard](practice/hard/a.rs) |  |  |  | tried |", "| middle |  |  |  | todo |"]
    );
}

#[test]
fn rows_are_aligned_filtered_and_escaped() {
    let scratch = Scratch::with_problem();
    let settings = "metadata.judge = { title = '가|나', url = 'https://codeforces.com/contest/4/problem/A?(', tags = ['BFS', 'dp'] }";
    scratch.write(
        "crates/problems/p/Cargo.toml",
        &(scratch.read("crates/problems/p/Cargo.toml") + settings),
    );
    scratch
        .package("crates/problems/qq", "qq", "src/main.rs")
        .write("crates/problems/qq/src/bin/b.rs", "");
    scratch.write("samples/p/1.in", "").write("samples/notes.md", "");
    let workspace = scratch.workspace();
    let all = rows(&workspace, "").unwrap();
    assert_eq!(
        listed(&workspace, ""),
        [
            "p   가|나  cf 4-a  BFS, dp  unchecked",
            "qq                          unchecked  b: unchecked"
        ]
    );
    assert_eq!(
            all[0].markdown(&workspace),
            "| [p](crates/problems/p/src/main.rs) | 가\\|나 | [cf 4-a](https://codeforces.com/contest/4/problem/A?%28) | BFS, dp | unchecked |"
        );
    for (words, count) in [("bfs 나", 1), ("Codeforces 4-a", 1), ("unchecked", 2), ("bfs qq", 0)] {
        assert_eq!(rows(&workspace, words).unwrap().len(), count, "{words}");
    }
}
