use std::fs;

use clap::Parser;

use super::*;
use crate::tests::Scratch;

/// A workspace with the template `form`, which uses a library and a module.
fn scratch() -> Scratch {
    let scratch = Scratch::with_problem();
    scratch
        .package("lib/mine", "mine", "src/lib.rs")
        .write(
            "form/Cargo.toml",
            "[dependencies]\nmine.path = '../lib/mine'\nitertools.workspace = true",
        )
        .write("form/src/main.rs", "mod help;")
        .write("form/src/help.rs", "// help")
        .write("form/target/junk", "");
    scratch
}

fn named(name: &str) -> NewProblem {
    NewProblem { name: name.into(), ..NewProblem::default() }
}

/// Creates the problem `x` from the template, and gives the notes.
fn create(scratch: &Scratch, workspace: &Workspace, template: &str) -> Result<String> {
    let mut problem = named("x");
    problem.fit_judge(workspace, false, Some(&scratch.path().join(template)))?;
    Ok(problem.create(workspace, &Cancel::default())?.notes.join("\n"))
}

fn additions(flags: &str) -> Additions {
    #[derive(Parser)]
    struct Flags {
        #[command(flatten)]
        additions: Additions,
    }
    Flags::parse_from(["new"].into_iter().chain(flags.split(' '))).additions
}

/// Each target of the problem `x` as Cargo sees it, such as `bin x src/main.rs`.
fn targets(scratch: &Scratch) -> Vec<String> {
    let workspace = scratch.workspace();
    let problem = workspace.find("x").unwrap();
    let mut targets: Vec<_> = problem
        .package
        .targets
        .iter()
        .map(|target| {
            let path = judge_core::paths::with_slashes(
                target.src_path.strip_prefix(&problem.folder).unwrap(),
            );
            format!("{} {} {path}", target.kind[0], target.name)
        })
        .collect();
    targets.sort();
    targets
}

#[test]
fn a_template_gives_its_files_and_its_dependencies() {
    let scratch = scratch();
    assert_eq!(create(&scratch, &scratch.workspace(), "form").unwrap(), "");
    let manifest = scratch.read("crates/problems/x/Cargo.toml");
    assert!(manifest.contains("\"../../../lib/mine\"") && !manifest.contains("proconio"));
    assert_eq!(scratch.read("crates/problems/x/src/help.rs"), "// help");
    assert!(!scratch.path().join("crates/problems/x/target").exists());
}

#[test]
fn a_templates_manifest_is_kept_or_named_in_a_note() {
    let files = ["src/lib.rs", "src/bin/slow.rs", "tools/gen.rs", "tools/build.rs", "tests/t.rs"];
    let whole = "bin = [{name = 'main', path = 'src/main.rs'}, {name = 'my-form-gen', path = 'tools/gen.rs'},
            {name = 'slow'}]
        [package]\nname = 'my-form'\nbuild = 'tools/build.rs'\nlicense = 'MIT'\nmetadata.other.key = 1
        [[test]]\nname = 't'\nharness = false\n[profile.release]\nlto = true\n[workspace]";
    for (manifest, kept, texts, left_out) in [
        ("[lib]\nname = 'mylib'", &["lib mylib src/lib.rs", "bin x src/main.rs"][..], &[][..], ""),
        ("lib = { path = 'tools/gen.rs' }", &["lib x tools/gen.rs"], &[], ""),
        (
            whole,
            &[
                "bin slow src/bin/slow.rs",
                "bin x src/main.rs",
                "bin x-gen tools/gen.rs",
                "custom-build build-script-build tools/build.rs",
                "lib my_form src/lib.rs",
            ],
            &["harness = false", "key = 1", "default-run = \"x\""],
            "package.license, profile, workspace",
        ),
    ] {
        let scratch = scratch();
        for file in files {
            scratch.write(&format!("form/{file}"), "");
        }
        let notes =
            create(scratch.write("form/Cargo.toml", manifest), &scratch.workspace(), "form")
                .unwrap();
        assert_eq!(notes.split_once(": ").unwrap_or_default().1, left_out);
        let (targets, written) = (targets(&scratch), scratch.read("crates/problems/x/Cargo.toml"));
        assert!(kept.iter().all(|target| targets.contains(&target.to_string())), "{targets:?}");
        assert!(texts.iter().all(|text| written.contains(text)), "{written}");
    }
}

#[test]
fn a_problem_as_a_template_gives_its_settings_and_its_checker() {
    let scratch = scratch();
    let manifest = "[package]\nname = 'old'\ndefault-run = 'old'
        [package.metadata.judge]\nurl = 'https://boj.kr/1'\nnumber = 'boj'\ntags = ['boj']\nset = 'boj'\nlevel = 'boj'\nchecker = 'src/bin/checker.rs'
        [[bin]]\nname = 'old-checker'\npath = 'src/bin/checker.rs'";
    scratch
        .write("form/Cargo.toml", manifest)
        .write("form/src/bin/checker.rs", "")
        .write("form/tests/stress.rs", "");
    assert_eq!(create(&scratch, &scratch.workspace(), "form").unwrap(), "");
    assert_eq!(
        targets(&scratch),
        ["bin x src/main.rs", "bin x-checker src/bin/checker.rs", "test stress tests/stress.rs"]
    );
    let (workspace, manifest) = (scratch.workspace(), scratch.read("crates/problems/x/Cargo.toml"));
    assert!(manifest.contains("judge-stress") && !manifest.contains("boj"));
    for (flag, reason) in [
        ("--interactor", "cannot have a checker too"),
        ("--stress", "has a tests/stress.rs already"),
    ] {
        let refused =
            additions(flag).extend(&workspace, workspace.find("x").unwrap(), &Cancel::default());
        assert!(refused.unwrap_err().to_string().contains(reason));
    }
    assert_eq!(scratch.read("crates/problems/x/Cargo.toml"), manifest);
}

#[test]
fn the_flag_wins_over_the_judges_template_and_that_over_the_workspaces() {
    let scratch = scratch();
    let keys = "[workspace.metadata.judge]\ntemplate = 'form'\nprofiles.atcoder.template = 'short'";
    scratch
        .write("Cargo.toml", &(scratch.read("Cargo.toml") + keys))
        .write("short/src/main.rs", "// short");
    let (workspace, form) = (scratch.workspace(), scratch.path().join("form"));
    let url = Some("https://atcoder.jp/contests/abc1/tasks/abc1_a");
    for (name, url, is_function, given, words) in [
        ("usual", None, false, None, "mod help"),
        ("judges", url, false, None, "// short"),
        ("given", url, false, Some(&*form), "mod help"),
        ("function", None, true, None, "call(solution)"),
    ] {
        let mut problem = named(name);
        problem.settings.extend(url.map(|url| ("url", value(url))));
        problem.fit_judge(&workspace, is_function, given).unwrap();
        let main = problem.create(&workspace, &Cancel::default()).unwrap().files.remove(0);
        assert!(fs::read_to_string(main).unwrap().contains(words), "{name}");
    }
    assert!(scratch.read("crates/problems/judges/Cargo.toml").contains("proconio"));
}

#[test]
fn a_bad_template_makes_nothing() {
    let scratch = scratch();
    let workspace = scratch.workspace();
    for (template, manifest, reason) in [
        ("form", "[dependencies", "in its Cargo.toml"),
        ("form", "[package.metadata.judge]\ntime = 1", "unknown field `time`"),
        ("form", "[dependencies]\nmine = 5", "`mine` is not a valid dependency"),
        ("form", "[dependencies]\nmine.path = 'gone'", "there is no crate at `gone`"),
        ("form", "[dependencies]\nmine.workspace = true", "has no `mine`"),
        ("form", "[dependencies]\nother.path = '../lib/mine'", "cannot be resolved"),
        (".", "", "the workspace itself"),
        ("lib", "", "neither"),
        ("gone", "", "no such folder"),
    ] {
        let error =
            create(scratch.write("form/Cargo.toml", manifest), &workspace, template).unwrap_err();
        assert!(format!("{error:#}").contains(reason), "{manifest}: {error:#}");
        assert!(!workspace.folder("x").exists() && !workspace.samples("x").exists());
    }
}

#[test]
fn main_talks_to_the_judge_as_the_templates_settings_say() {
    let files = "io = 'files'\ninput-file = 'a.in'";
    for (settings, has_main, words) in [
        (files, false, "fs::read_to_string(\"a.in\")"),
        ("io = 'files'\noutput-file = 'a b.out'", false, "fs::write(\"a b.out\""),
        ("io = 'interactive'", false, "input_interactive"),
        (files, true, "// mine"),
    ] {
        let scratch = Scratch::with_problem();
        scratch.write("form/Cargo.toml", &format!("[package.metadata.judge]\n{settings}"));
        if has_main {
            scratch.write("form/src/main.rs", "// mine");
        }
        assert_eq!(create(&scratch, &scratch.workspace(), "form").unwrap(), "");
        assert!(scratch.read("crates/problems/x/src/main.rs").contains(words), "{settings}");
    }
}

#[test]
fn a_stress_file_has_the_functions_types_without_references() {
    let scratch = Scratch::with_problem();
    let workspace = scratch.workspace();
    for (function, arguments, brute_force) in [
        ("(s: &str) -> &'static str", "String", "(s: String) -> String"),
        (
            "(a: &[i64], b: &mut [u8])",
            "(Vec<i64>, Vec<u8>)",
            "(a: Vec<i64>, b: Vec<u8>) -> Vec<u8>",
        ),
        (
            "(a: Vec<(String, u8)>) -> (u8, u8)",
            "Vec<(String, u8)>",
            "(a: Vec<(String, u8)>) -> (u8, u8)",
        ),
        (
            "(a: (u8, Option<Box<ListNode>>)) -> Option<u8>",
            "(u8, Vec<i32>)",
            "(a: (u8, Vec<i32>)) -> Option<u8>",
        ),
    ] {
        let main = format!("use judge_io::call; fn f{function} {{}} fn main() {{ call(f) }}");
        scratch.write("crates/problems/p/src/main.rs", &main);
        let files = additions("--stress")
            .extend(&workspace, &workspace.problems[0], &Cancel::default())
            .unwrap();
        let text = fs::read_to_string(&files[0]).unwrap();
        assert!(text.contains(&format!("Random) -> {arguments} {{")), "{text}");
        assert!(text.contains(&format!("fn brute_force{brute_force} {{")), "{text}");
        fs::remove_file(&files[0]).unwrap();
    }
}

#[test]
fn edits_of_one_manifest_at_the_same_time_lose_nothing() {
    let scratch = Scratch::with_problem();
    let workspace = &scratch.workspace();
    let edits = [
        ("--stress", "judge-stress"),
        ("--checker", "checker ="),
        ("--any-order outer", "any-order"),
    ];
    std::thread::scope(|scope| {
        for (flags, _) in edits {
            scope.spawn(move || {
                additions(flags)
                    .extend(workspace, &workspace.problems[0], &Cancel::default())
                    .unwrap()
            });
        }
    });
    let manifest = scratch.read("crates/problems/p/Cargo.toml");
    assert!(edits.iter().all(|(_, words)| manifest.contains(words)), "{manifest}");
}

#[test]
fn a_paste_gets_the_flags_that_it_may_need() {
    let class = |name: &str, method: &str| {
        format!("Input\n[\"{name}\"]\n[[]]\nOutput\n[null]\nimpl {name} {{\nfn new() -> Self {{}}\nfn {method}(&self) -> i32 {{}}\n}}")
    };
    for (text, flags) in [
        ("In **any order**.\nInput: n = 1\nOutput: [1]".into(), &["--any-order outer"][..]),
        ("Eat them in any order.\nInput: n = 1\nOutput: 1".into(), &[]),
        ("Input: n = 1\nOutput: [1]".into(), &[]),
        (class("Set", "get_random"), &["--checker --check-rows"]),
        (class("Solution", "pick"), &["--checker --check-rows"]),
        (class("Set", "operand"), &[]),
    ] {
        let mut paste = crate::import::paste::Paste::read(&text).unwrap();
        let advice =
            Additions::default().advice(&paste.interface().unwrap(), paste.says_any_order, "NEW");
        assert_eq!(
            advice.iter().map(|note| note.split_once("NEW ").unwrap().1).collect::<Vec<_>>(),
            flags,
            "{text}"
        );
    }
}
