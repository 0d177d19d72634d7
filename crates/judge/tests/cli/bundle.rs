//! `bundle` for the judges that take Rust: the profiles and the command's promises.

use std::fs;
use std::path::Path;

use crate::support::*;

pub const USUAL: &str = "[dependencies]\nitertools.workspace = true\nproconio.workspace = true";
const SUM: &str =
    "fn main() {\n    proconio::input! { a: i64, b: i64 }\n    println!(\"{}\", a + b);\n}\n";

fn sum(name: &str, settings: &str) -> Scratch {
    let scratch = Scratch::new();
    scratch
        .problem(name, &format!("{USUAL}\n[package.metadata.judge]\n{settings}"), SUM)
        .case(name, "1", "1 2", "3");
    scratch
}

#[test]
fn a_plus_b_is_small_readable_and_carries_its_notices() {
    let outcome =
        sum("small", "").judge(&["bundle", "small", "-o", "-"]).exits(0).on_stderr("for plain");
    let outcome =
        outcome.on_stdout("Copyright 2019 statiolake").on_stdout("Permission is hereby granted");
    assert!(!outcome.stdout.contains("itertools"));
    assert!(
        outcome.stdout.starts_with(SUM)
            && outcome.stdout.contains("\tpub struct LineSource<R: BufRead> {\n")
    );
    assert!(outcome.stdout.len() <= 12_000, "{}", outcome.stdout.len());
}

#[test]
#[ignore = "slow: builds AtCoder's crates"]
fn the_url_picks_the_judge_and_offered_crates_are_left_alone() {
    let scratch = sum("by-url", "url = \"https://atcoder.jp/contests/abc1/tasks/abc1_a\"");
    let outcome = scratch
        .judge(&["bundle", "by-url"])
        .exits(0)
        .on_stderr("in edition 2024")
        .on_stderr("the judge had 1.89");
    assert_eq!(
        outcome.stdout.trim(),
        judge_core::paths::with_slashes(TARGET) + "/bundle/atcoder/by-url.rs"
    );
    assert!(!fs::read_to_string(outcome.stdout.trim()).unwrap().contains("mod "));
    scratch
        .judge(&["bundle", "by-url", "--for", "nowhere"])
        .exits(2)
        .on_stderr("there are aoj, atcoder, baekjoon");
}

#[test]
#[ignore = "slow: compiles two bundles with Cargo"]
fn a_second_bundle_leaves_no_more_folders_in_the_users_build_dir() {
    let scratch = Scratch::new();
    scratch.problem("built-apart", "", "fn main() {}").case("built-apart", "1", "", "");
    scratch.write(".cargo/config.toml", "build.build-dir = 'builds/{workspace-path-hash}'");
    let folders = [0; 2].map(|_| {
        scratch.judge(&["bundle", "built-apart", "--for", "atcoder", "--quick"]).exits(0);
        walkdir::WalkDir::new(scratch.0.join("builds")).max_depth(2).into_iter().count()
    });
    assert!(folders[0] > 1 && folders[0] == folders[1], "{folders:?}");
}

#[test]
fn a_workspace_can_override_and_add_profiles() {
    let scratch = sum("own-judge", "url = \"https://www.judge.example/p/1\"");
    let manifest = scratch.read("Cargo.toml");
    let with = |profile: &str, flags: &[&str]| {
        scratch.write(
            "Cargo.toml",
            format!("{manifest}\n[workspace.metadata.judge.profiles.{profile}\n"),
        );
        run(scratch.command(&["bundle", "own-judge", "-o", "-"]).args(flags))
    };
    with("mine]\nsites = [\"judge.example\"]\nsource-limit = 9000", &[])
        .exits(0)
        .on_stderr("for mine")
        .on_stderr("minified");
    let over = with("kattis]\nsource-limit = 1000", &["--for", "kattis"]).exits(1);
    assert_eq!(over.on_stderr("over the limit of 1000").on_stderr("the judge had 1.85").stdout, "");
    with("mine]\nlimit = 1", &[]).exits(2).on_stderr("unknown field `limit`");
}

#[test]
fn a_named_file_is_only_replaced_by_a_finished_bundle() {
    let scratch = Scratch::new();
    let printing = |value: &str| {
        scratch.problem("kept", "", &format!("fn main() {{ println!(\"{{}}\", {value}) }}"))
    };
    let bundle = |path| scratch.judge(&["bundle", "kept", "-o", path]);
    printing("1").case("kept", "1", "", "1");
    let usual = scratch.judge(&["bundle", "kept"]).exits(0).stdout;
    bundle("out/제출.rs").exits(0);
    let first = scratch.read("out/제출.rs");

    scratch.judge(&["bundle", "gone", "-o", "out/제출.rs"]).exits(2);
    scratch.judge(&["bundle", "kept", "--for", "nowhere", "-o", "out/제출.rs"]).exits(2);
    printing("missing");
    bundle("out/제출.rs").exits(1).on_stderr("cannot find value");
    printing("2");
    bundle("out/제출.rs")
        .exits(1)
        .on_stderr("WA ")
        .on_stderr("No file was written. out/제출.rs is as it was");
    scratch.write("samples/kept/1.ans", "3");
    bundle("out/제출.rs").exits(2).on_stderr("differ; remove one");
    assert_eq!(scratch.read("out/제출.rs"), first);
    // A stale bundle in the tool's own folder is deleted.
    scratch.judge(&["bundle", "kept"]).exits(2);
    assert!(!fs::exists(usual.trim()).unwrap());
    // An edited one is kept under another name.
    let (usual, edited) = (Path::new(usual.trim()), format!("{first}// Notes\n"));
    let kept = usual.with_extension("edited-1");
    fs::write(usual, &edited).unwrap();
    scratch.judge(&["bundle", "kept"]).exits(2).on_stderr("kept.edited-");
    assert!(!usual.exists() && fs::read_to_string(&kept).unwrap() == edited);
    fs::remove_file(kept).unwrap();

    scratch.write("samples/kept/1.ans", "2").case("kept", "1", "", "2").write("notes.rs", edited);
    for path in ["notes.rs", "crates/problems/kept/src/main.rs", "samples/kept/1.in", "out"] {
        bundle(path).exits(2);
    }
    #[cfg(unix)]
    {
        bundle("/dev/null").exits(2);
        symlink("out/제출.rs", scratch.0.join("link.rs")).unwrap();
        bundle("link.rs").exits(0);
        assert!(
            scratch.0.join("link.rs").is_symlink() && scratch.read("out/제출.rs").contains(", 2)")
        );
    }
    fs::remove_dir_all(scratch.0.join("samples")).unwrap();
    bundle("out/제출.rs").exits(2).on_stderr("no cases");
}

#[test]
fn a_bundle_that_became_a_source_file_is_not_replaced() {
    let scratch = Scratch::new();
    scratch.problem("pasted", "", "fn main() {}").case("pasted", "1", "", "");
    let bundle = scratch.judge(&["bundle", "pasted", "-o", "-"]).exits(0).stdout;
    let main = "#[path = \"../../../../module.rs\"] mod far; fn main() {}";
    scratch.problem("pasted", "[[bin]]\nname = 'beside'\npath = 'beside.rs'", main);
    for path in
        ["crates/problems/pasted/beside.rs", "module.rs", "crates/problems/pasted/src/unused.rs"]
    {
        scratch
            .write(path, &bundle)
            .judge(&["bundle", "pasted", "-o", path])
            .exits(2)
            .on_stderr("is a source");
        assert_eq!(scratch.read(path), bundle);
    }
}

#[test]
#[ignore = "slow: compiles itertools into bundles. Its bounds are those of a process on Unix"]
fn the_bundlers_memory_is_not_charged_to_the_program() {
    let scratch = sum("lean", "");
    let manifest = format!("{USUAL}\n[package.metadata.judge]\nmemory-limit = 8");
    scratch.problem("lean", &manifest, &SUM.replace("a + b", "itertools::join([a + b], \"\")"));
    scratch.judge(&["bundle", "lean"]).exits(0);
    scratch.case("lean", "2", "1 1", "3");
    let failed = scratch.judge(&["bundle", "lean"]).exits(1).stderr;
    let megabytes: f64 =
        failed.split_once(" ms ").unwrap().1.split_once("MB").unwrap().0.trim().parse().unwrap();
    assert!((0.5..4.0).contains(&megabytes), "{failed}");
    scratch.problem(
        "lean",
        &manifest,
        &SUM.replace("a + b", "std::hint::black_box(itertools::concat([vec![a + b; 9 << 20]]))[0]"),
    );
    scratch.judge(&["bundle", "lean"]).exits(1).on_stderr("MLE");
}

#[test]
fn going_back_an_edition_keeps_the_meaning_and_a_newer_compiler_is_named() {
    let main = "fn main() {
        let cell = std::cell::RefCell::new(vec![3]);
        if let Some(n) = cell.borrow().first() { println!(\"{n}\") } else { cell.take(); };
        assert!(Some(1).is_none_or(|n| n > 0));
    }";
    let scratch = Scratch::new();
    scratch.problem("newer", "", main).case("newer", "1", "", "3");
    let bundle = |judge| scratch.judge(&["bundle", "newer", "--for", judge]).exits(0);
    bundle("luogu").on_stderr("in edition 2024").on_stderr(", not 1.88.\n").omits("note:");
    let manifest = "crates/problems/newer/Cargo.toml";
    scratch.write(manifest, scratch.read(manifest).replace("2021", "2024"));
    bundle("codeforces")
        .on_stderr("Pick edition 2024 on the site. It was compiled with rustc 1.")
        .omits("note:");
    let refused = scratch.judge(&["bundle", "newer", "--for", "baekjoon"]).exits(2);
    refused.on_stderr("newer is in edition 2024").on_stderr("set `edition = \"2021\"`");
    scratch.write("crates/problems/newer/src/main.rs", "fn main() { println!(\"3\") }");
    bundle("baekjoon").on_stderr("in edition 2021").on_stderr(", not 1.73.\n").omits("note:");
}

#[test]
#[cfg_attr(not(target_os = "linux"), ignore = "would use the real clipboard and browser")]
fn copy_and_open_use_the_desktop_or_say_that_there_is_none() {
    let scratch = sum("desktop", "url = \"https://judge.example/1\"");
    let bundle = || {
        let mut command =
            scratch.command(&["bundle", "desktop", "-o", "out.rs", "--copy", "--open"]);
        command.env_remove("WSL_DISTRO_NAME").env("PATH", scratch.path_with_bin());
        command
    };
    for program in ["pbcopy", "wl-copy", "xclip", "xsel", "xdg-open"] {
        scratch.script(&format!("bin/{program}"), "exit 1");
    }
    run(&mut bundle())
        .exits(0)
        .on_stderr("not copied: it needs a desktop")
        .on_stderr("the page is https://judge.example/1");
    assert!(scratch.read("out.rs").starts_with(SUM));

    scratch.script("bin/xclip", "cat >copied").script("bin/xdg-open", "printf %s \"$1\" >opened");
    run(&mut bundle()).exits(0).on_stderr("Copied");
    assert_eq!(
        [scratch.read("copied"), scratch.read("opened")],
        [scratch.read("out.rs"), "https://judge.example/1".into()]
    );
}
