//! A user's own templates.

use crate::support::*;

fn scratch() -> Scratch {
    let scratch = Scratch::with_case("", "", "");
    scratch
        .write("lib/mine/Cargo.toml", scratch.package("mine", "2021"))
        .write("lib/mine/src/lib.rs", "pub const SEVEN: u8 = 7;")
        .write(
            "form/Cargo.toml",
            "[dependencies]\nmine.path = '../lib/mine'\nitertools.workspace = true",
        )
        .write("form/src/main.rs", "mod help;\nfn main() { help::show(mine::SEVEN) }")
        .write("form/src/help.rs", "pub fn show(number: u8) { println!(\"{number}\") }")
        .write("form/target/junk", "");
    scratch
}

#[test]
fn a_template_gives_its_files_and_its_dependencies() {
    let scratch = scratch();
    scratch.judge(&["new", "from-form", "--template", "form"]).exits(0);
    assert_eq!(scratch.judge(&["run", "from-form"]).exits(0).stdout, "7\n");
    let manifest = scratch.read("crates/problems/from-form/Cargo.toml");
    assert!(manifest.contains("\"../../../lib/mine\"") && !manifest.contains("proconio"));
    assert!(!scratch.0.join("crates/problems/from-form/target").exists());
}

#[test]
fn the_flag_wins_over_the_judges_template_and_that_over_the_workspaces() {
    let scratch = scratch();
    let keys = "[workspace.metadata.judge]\ntemplate = 'form'\nprofiles.atcoder.template = 'short'";
    scratch
        .write("Cargo.toml", scratch.read("Cargo.toml") + keys)
        .write("short/src/main.rs", "// short");
    let url = "https://atcoder.jp/contests/abc1/tasks/abc1_a";
    for (arguments, words) in [
        (&["usual"][..], "mod help"),
        (&["judges", "--url", url], "// short"),
        (&["given", "--url", url, "--template", "form"], "mod help"),
        (&["function", "--function"], "call(solution)"),
    ] {
        run(scratch.command(&["new"]).args(arguments)).exits(0);
        assert!(scratch
            .read(&format!("crates/problems/{}/src/main.rs", arguments[0]))
            .contains(words));
    }
    assert!(scratch.read("crates/problems/judges/Cargo.toml").contains("proconio"));
}

#[test]
fn a_bad_template_makes_nothing() {
    let scratch = scratch();
    for (manifest, reason) in [
        ("[dependencies", "in its Cargo.toml"),
        ("[package.metadata.judge]\ntime = 1", "unknown field `time`"),
        ("[dependencies]\nmine = 5", "`mine` is no dependency"),
        ("[dependencies]\nmine.path = 'gone'", "there is no crate at `gone`"),
        ("[dependencies]\nmine.workspace = true", "has no `mine`"),
        ("[dependencies]\nother.path = '../lib/mine'", "cannot be resolved"),
    ] {
        scratch.write("form/Cargo.toml", manifest);
        scratch.judge(&["new", "x", "--template", "form"]).exits(2).on_stderr(reason);
        assert!(["crates/problems/x", "samples/x"]
            .iter()
            .all(|path| !scratch.0.join(path).exists()));
    }
    scratch.judge(&["new", "x", "--template", "."]).exits(2).on_stderr("the workspace itself");
    scratch.judge(&["new", "x", "--template", "samples"]).exits(2).on_stderr("neither");
    scratch
        .judge(&["listen", "--port", "0", "--template", "gone"])
        .exits(2)
        .on_stderr("no such folder");
}

#[test]
fn a_problem_as_a_template_gives_its_settings_and_its_checker() {
    let scratch = Scratch::with_case("", "", "");
    scratch.copy(&root().join("crates/problems/lining-up"), "form");
    scratch.judge(&["new", "in-line", "--template", "form"]).exits(0);
    scratch.case("in-line", "1", "2 0", "2 1").judge(&["check", "in-line"]).exits(0);
    let manifest = scratch.read("crates/problems/in-line/Cargo.toml");
    assert!(manifest.contains("in-line-checker") && !manifest.contains("acmicpc"));
    feed(&mut scratch.cargo(&["run", "-p", "in-line"]), "1 0").exits(0).on_stdout("1");
    let refused =
        |flag| scratch.judge(&["new", "in-line", flag]).exits(2).on_stderr("nothing was changed");
    refused("--interactor").on_stderr("cannot have a checker too");
    refused("--stress").on_stderr("has a tests/stress.rs already");
}
