use std::fs;

use judge_core::workspace::log::Event;
use judge_core::workspace::Home;

use super::*;
use crate::tests::Scratch;

/// Starts an attempt, and gives its path from the root.
fn practise(scratch: &Scratch, problem: &str, name: Option<&str>) -> Result<String> {
    let workspace = scratch.workspace();
    let path = attempt::Starter::new(&workspace, choose(&workspace, Some(problem))?, name, None)?
        .write(&workspace)?;
    Ok(workspace.shown(&path))
}

/// What a name, or a path from the root, stands for.
fn meaning(scratch: &Scratch, name: &str, which: Option<&str>) -> String {
    let (workspace, path) = (scratch.workspace(), scratch.path().join(name));
    let name = if name.contains('/') { path.to_str() } else { Some(name) };
    let found = workspace.find_solutions(name, which).unwrap();
    found.iter().map(ToString::to_string).collect::<Vec<_>>().join(" ")
}

/// A workspace as `init` makes it, with the problem `p`.
fn from_init() -> Scratch {
    let scratch = Scratch::with_problem();
    let manifest = scratch.read("Cargo.toml").replace("members = [", "members = ['lite', ");
    scratch.write("Cargo.toml", &manifest).package("lite", "judge-lite", "src/main.rs");
    scratch
}

#[test]
fn an_attempt_gets_a_free_name_and_overwrites_nothing() {
    let scratch = Scratch::with_problem();
    scratch.write("crates/problems/p/src/bin/attempt-1.rs", "").write("practice/p/mine.rs", "mine");
    for (name, file) in [
        (None, "attempt-2"),
        (None, "attempt-3"),
        (Some("mine"), "mine-2"),
        (Some("두번째.rs"), "두번째"),
    ] {
        assert_eq!(practise(&scratch, "p", name).unwrap(), format!("practice/p/{file}.rs"));
    }
    for name in ["all", "main", "../up", ".hidden", "nul", ""] {
        assert!(practise(&scratch, "p", Some(name)).unwrap_err().to_string().contains("try `"));
    }
    assert_eq!(scratch.read("practice/p/mine.rs"), "mine");
}

#[test]
fn a_name_means_the_attempt_that_was_started_last_and_is_still_there() {
    let scratch = Scratch::with_problem();
    assert_eq!(meaning(&scratch, "p", None), "p");
    for name in ["z", "a"] {
        practise(&scratch, "p", Some(name)).unwrap();
    }
    scratch.write("practice/p/zz-copied.rs", "");
    for (name, which, expected) in [
        ("p", None, "p/a"),
        ("p", Some("main"), "p"),
        ("p", Some("z"), "p/z"),
        ("p", Some("all"), "p p/zz-copied p/z p/a"),
        ("practice/p", None, "p/a"),
        ("practice/p/z.rs", None, "p/z"),
        ("crates/problems/p", None, "p"),
        ("crates/problems/p/src/main.rs", None, "p"),
    ] {
        assert_eq!(meaning(&scratch, name, which), expected, "{name} {which:?}");
    }
    fs::remove_file(scratch.path().join("practice/p/a.rs")).unwrap();
    assert_eq!(meaning(&scratch, "p", None), "p/z");
}

#[test]
fn an_attempt_never_shares_a_name_with_another_solution() {
    let scratch = Scratch::with_problem();
    scratch.write("crates/problems/p/src/bin/old.rs", "");
    scratch.write("practice/p/main.rs", "").write("practice/p/old.rs", "");
    assert_eq!(meaning(&scratch, "p", Some("all")), "p p/old p/main.rs p/old.rs");
    assert_eq!(meaning(&scratch, "p", Some("main.rs")), "p/main.rs");
}

#[test]
fn a_further_solution_whose_file_is_deleted_is_left_out() {
    let (scratch, manifest) = (Scratch::with_problem(), "crates/problems/p/Cargo.toml");
    let binary = "[[bin]]\nname = 'p-attempt-1'\npath = 'src/bin/attempt-1.rs'";
    scratch.write(manifest, &(scratch.read(manifest) + binary));
    assert_eq!(meaning(&scratch, "p", Some("all")), "p");
}

#[test]
fn a_set_gives_its_easiest_problem_that_is_still_todo() {
    let scratch = Scratch::with_problem();
    scratch.ours("a", "set = 'samsung', level = 'Gold I'").ours("c", "set = 'kakao-2022'");
    scratch.ours("b", "set = 'samsung', level = 'Silver III'");
    for (set, problem) in [("samsung", "b"), ("삼성", "a"), ("kakao", "c")] {
        let expected = format!("practice/{problem}/attempt-1.rs");
        assert_eq!(practise(&scratch, set, None).unwrap(), expected);
    }
    let error = practise(&scratch, "samsung", None).unwrap_err().to_string();
    assert!(error.contains("list samsung tried"), "{error}");
    let error = scratch.workspace().find_to_solve(Some("samsung")).unwrap_err().to_string();
    assert!(error.contains("samsung is a set"), "{error}");
    fs::remove_file(scratch.path().join("practice/b/attempt-1.rs")).unwrap();
    assert_eq!(practise(&scratch, "samsung", None).unwrap(), "practice/b/attempt-1.rs");
}

#[test]
fn a_workspace_from_init_finds_our_problems_unless_it_has_its_own() {
    let scratch = from_init();
    scratch.ours("snake", "");
    assert_eq!(practise(&scratch, "16236", None).unwrap(), "practice/baby-shark/attempt-1.rs");
    assert_eq!(meaning(&scratch, "practice/baby-shark/attempt-1.rs", None), "baby-shark/attempt-1");

    let workspace = scratch.workspace();
    let names = workspace.with_practised().unwrap().into_iter().map(|problem| &*problem.name);
    assert_eq!(names.collect::<Vec<_>>(), ["p", "snake", "baby-shark"]);
    assert_eq!(workspace.find_one_to_solve(Some("snake")).unwrap().home, Home::Member);
    assert!(workspace.set("samsung").unwrap().iter().all(|problem| problem.name != "snake"));
    // The commands that change a problem do not find one in the source.
    assert!(workspace.find("baby-shark").is_err());
    let main = workspace.find_one_to_solve(Some("baby-shark")).unwrap().solution();
    assert_eq!(main.case_folder(), workspace.practice().join("baby-shark"));
}

#[test]
fn a_problem_of_the_users_takes_over_nothing_from_ours_of_that_name() {
    let scratch = from_init();
    practise(&scratch, "snake", None).unwrap();
    let solved = Event::Check { attempt: "attempt-1".into(), verdict: "AC".into(), full: true };
    scratch.workspace().find_one_to_solve(Some("snake")).unwrap().log(solved).unwrap();
    let state = || {
        let workspace = scratch.workspace();
        let snake = workspace.find_one_to_solve(Some("snake")).unwrap();
        (meaning(&scratch, "snake", Some("all")), Progress::of(snake))
    };

    scratch.ours("snake", "");
    assert_eq!(state(), ("snake".into(), Progress::Todo));
    practise(&scratch, "snake", None).unwrap();
    assert_eq!(state(), ("snake snake/attempt-2".into(), Progress::Tried));
    fs::remove_dir_all(scratch.path().join("crates/problems/snake")).unwrap();
    assert_eq!(state(), ("snake snake/attempt-1".into(), Progress::Solved));
}

#[test]
fn an_attempt_has_the_edition_and_the_libraries_of_its_problem() {
    let scratch = Scratch::with_problem();
    let manifest =
        "[package]\nname = 'p'\nedition = '2024'\n[dependencies.mine]\npath = '../../../lib/mine'";
    scratch
        .package("lib/mine", "mine", "src/lib.rs")
        .write("crates/problems/p/Cargo.toml", manifest);
    scratch.write("practice/p/내 풀이.rs", "").write("practice/p/네 풀이.rs", "");
    let workspace = scratch.workspace();
    for attempt in &workspace.problems[0].attempts {
        let package = &attempt.package().unwrap().package;
        let names: Vec<_> = package.dependencies.iter().map(|used| &*used.name).collect();
        assert_eq!(names, ["itertools", "judge-io", "mine", "proconio"]);
        let folder = |name: &str| workspace.root.join("lib").join(name);
        assert!(package
            .dependencies
            .iter()
            .all(|used| *used.path.as_ref().unwrap() == folder(&used.name)));
        assert_eq!(package.edition.as_str(), "2024");
    }
    assert_eq!(workspace.problems[0].attempts.len(), 2);
    assert!(scratch.read("practice/.rust/Cargo.toml").contains("\n[workspace]\n"));
}

fn practise_in(scratch: &Scratch, problem: &str, lang: Option<&str>) -> Result<String> {
    let workspace = scratch.workspace();
    let starter = attempt::Starter::new(&workspace, workspace.find(problem)?, None, lang)?;
    Ok(workspace.shown(&starter.write(&workspace)?))
}

#[test]
fn the_language_that_was_named_last_is_kept_wherever_a_problem_allows_it() {
    let scratch = Scratch::with_problem();
    scratch.ours("cache", "answer-parts = true").write("samples/cache/table.tsv", "");
    for (problem, lang, file) in [
        ("p", Some("java"), "p/attempt-1.java"),
        ("p", Some("python"), "p/attempt-2.py"),
        ("cache", None, "cache/attempt-1.rs"),
        ("p", None, "p/attempt-3.py"),
        ("p", Some("rust"), "p/attempt-4.rs"),
        ("p", None, "p/attempt-5.rs"),
    ] {
        assert_eq!(practise_in(&scratch, problem, lang).unwrap(), format!("practice/{file}"));
    }
    assert_eq!(practise(&scratch, "p", Some("mine.cpp")).unwrap(), "practice/p/mine.cpp");
    let refusal = practise_in(&scratch, "cache", Some("cpp")).unwrap_err().to_string();
    assert!(refusal.starts_with("cache can only be solved in Rust"), "{refusal}");
}

#[test]
fn a_solution_is_an_attempts_name_or_any_file() {
    let scratch = Scratch::with_problem();
    practise_in(&scratch, "p", Some("python")).unwrap();
    scratch
        .write("practice/p/notes.txt", "")
        .write("practice/p/old.java", "")
        .write("else/a b.cc", "");
    let path = |file| scratch.path().join(file).display().to_string();
    for (which, expected) in [
        ("all".into(), "p p/old.java p/attempt-1.py"),
        ("attempt-1".into(), "p/attempt-1.py"),
        ("old.java".into(), "p/old.java"),
        (path("else/a b.cc"), "p/a b.cc"),
        (path("crates/problems/p/src/main.rs"), "p"),
    ] {
        assert_eq!(meaning(&scratch, "p", Some(&which)), expected);
    }
    for (file, message) in
        [("practice/p/notes.txt", "names no language"), ("else/gone.py", "there is no file")]
    {
        let error = scratch.workspace().find_solutions(Some("p"), Some(&path(file))).err().unwrap();
        assert!(error.to_string().contains(message), "{error}");
    }
}
