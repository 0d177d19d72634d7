use std::time::Duration;

use serde_json::json;

use super::*;

const MAIN: &str = "crates/problems/p/src/main.rs";
const SOURCES: [&str; 4] =
    [MAIN, "crates/problems/p/src/part.rs", "mine/src/lib.rs", "crates/problems/p/check.py"];

fn write(root: &Path, path: &str, text: &str) {
    fs::create_dir_all(root.join(path).with_file_name("")).unwrap();
    fs::write(root.join(path), text).unwrap();
}

fn workspace() -> (tempfile::TempDir, Workspace) {
    let root = tempfile::tempdir().unwrap();
    for file in SOURCES.into_iter().chain([
        "mine/Cargo.toml",
        "samples/p/1.in",
        "samples/p/deep/2.in",
        "crates/problems/p/lib/part.py",
    ]) {
        write(root.path(), file, "");
    }
    write(root.path(), "Cargo.toml", "workspace.members = ['crates/problems/p']");
    write(root.path(), "crates/problems/p/Cargo.toml", "[package]\nname = 'p'\nedition = '2021'");
    let mut workspace = Workspace::load(root.path()).unwrap();
    workspace.target = workspace.root.join("target");
    (root, workspace)
}

fn passed() -> Tally {
    Tally { passed: 1, is_complete: true, ..Tally::default() }
}

fn check(workspace: &Workspace, tally: &Tally, is_full: bool, started: SystemTime) {
    let solution = workspace.problems[0].solution();
    let mut plan = Plan::new(vec![solution], Subject::Solution(Build::Release));
    plan.cases.worst = is_full;
    let sources = (SOURCES.map(|file| workspace.root.join(file)).into(), &[][..]);
    Record::new(workspace).write(&plan, solution, tally, sources, started).unwrap();
}

fn state(workspace: &Workspace) -> String {
    Record::new(workspace).state(workspace.problems[0].solution()).0.to_string()
}

#[test]
fn only_a_whole_check_passes_and_any_failure_counts() {
    let (_root, workspace) = workspace();
    for (step, (tally, is_full, expected)) in [
        (Tally { is_complete: false, ..passed() }, false, "unchecked"),
        (passed(), false, "passed"),
        (Tally { is_complete: false, ..passed() }, false, "passed"),
        (Tally { not_judged: 1, ..passed() }, false, "unchecked"),
        (Tally { not_judged: 1, ..passed() }, false, "unchecked"),
        (Tally { todo: 2, ..Tally::default() }, false, "unwritten"),
        (Tally { todo: 1, ..passed() }, false, "failed"),
        (passed(), false, "passed"),
        (Tally { failed: 1, not_judged: 1, ..Tally::default() }, false, "failed"),
        (Tally { failed_full: 1, ..passed() }, true, "failed"),
        (passed(), false, "failed"),
        (passed(), true, "passed"),
    ]
    .into_iter()
    .enumerate()
    {
        check(&workspace, &tally, is_full, SystemTime::now());
        assert_eq!(state(&workspace), expected, "step {step}");
    }
}

#[test]
fn a_change_is_told_by_content() {
    let (root, mut workspace) = workspace();
    for (file, text, expected) in [
        (MAIN, "", "passed"),
        ("crates/problems/p/src/bin/second.rs", "a", "passed"),
        ("samples/p/.1.in.swp", "a", "passed"),
        (MAIN, "a", "changed"),
        (SOURCES[1], "a", "changed"),
        (SOURCES[2], "a", "changed"),
        ("mine/Cargo.toml", "a", "changed"),
        ("crates/problems/p/lib/part.py", "a", "changed"),
        ("crates/problems/p/README.md", "a", "passed"),
        ("Cargo.toml", "[workspace]\nmembers = []", "passed"),
        ("Cargo.toml", "[workspace]\n[profile.release]\noverflow-checks = true", "changed"),
        ("Cargo.toml", "[profile.release]\nopt-level = 1\n[workspace]", "changed"),
        ("Cargo.toml", "[profile.release]\nopt-level = 2\n[workspace]", "changed"),
        ("Cargo.toml", "profile.release.opt-level = 3\n[workspace]", "changed"),
        ("samples/p/1.in", "a", "changed"),
        ("samples/p/table.tsv", "", "changed"),
        ("samples/p/deep/3.in", "", "changed"),
    ] {
        check(&workspace, &passed(), false, SystemTime::now());
        write(root.path(), file, text);
        assert_eq!(state(&workspace), expected, "{file}");
    }
    for (key, expected) in [("title", "passed"), ("tags", "passed"), ("time-limit", "changed")] {
        check(&workspace, &passed(), false, SystemTime::now());
        workspace.problems[0].package.metadata["judge"][key] = json!(1);
        assert_eq!(state(&workspace), expected, "{key}");
    }
    for (version, expected) in [("1", "changed"), ("1", "passed"), ("2", "changed")] {
        check(&workspace, &passed(), false, SystemTime::now());
        let used = json!([{ "name": "a", "req": version, "kind": null, "optional": false, "uses_default_features": true, "features": [] }]);
        workspace.problems[0].package.dependencies = serde_json::from_value(used).unwrap();
        assert_eq!(state(&workspace), expected, "{version}");
    }
    // The problem depends on `a`, and that on `b`.
    for (b, c, expected) in [(1, 1, "changed"), (1, 2, "passed"), (2, 2, "changed")] {
        check(&workspace, &passed(), false, SystemTime::now());
        let entry =
            |name, version| format!("[[package]]\nname = \"{name}\"\nversion = \"{version}\"\n");
        let a = entry("a", 1) + "dependencies = [\n \"b 1\",\n]\n";
        write(root.path(), "Cargo.lock", &[a, entry("b", b), entry("c", c)].join("\n"));
        assert_eq!(state(&workspace), expected, "{b} {c}");
    }
}

#[test]
fn a_file_that_is_saved_during_a_check_has_not_passed() {
    let started = SystemTime::now() - Duration::from_secs(60);
    let (_root, workspace) = workspace();
    check(&workspace, &passed(), false, started);
    assert_eq!(state(&workspace), "changed");
}

#[test]
fn a_blank_solution_is_unwritten_before_any_check() {
    let (root, workspace) = workspace();
    for (text, expected) in
        [("fn main() {\r\n    todo!()\r\n}", "unwritten"), ("// No todo!()", "unchecked")]
    {
        write(root.path(), MAIN, text);
        assert_eq!(state(&workspace), expected);
    }
}
