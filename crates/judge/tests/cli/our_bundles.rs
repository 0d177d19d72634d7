//! Our problems as Rust bundles. They are made in process, so that each problem is built once and
//! the bundles can be compiled without optimisation.

use std::cell::LazyCell;
use std::path::Path;
use std::process::Command;

use judge_bundle::rust::{Bundle, Request};
use judge_bundle::{Graph, Toolchain};
use judge_core::cancel::Cancel;
use judge_core::paths::with_slashes;
use judge_core::sites::profile::{Language, Profile};
use judge_core::workspace::Problem;

use crate::support::*;

/// These judges get the same file as Codeforces, which has the tightest size limit.
const LIKE_CODEFORCES: [&str; 3] = ["baekjoon", "kattis", "plain"];

/// One of our problems, built by Cargo.
struct Ours {
    name: &'static str,
    source: String,
    graph: Graph,
}

impl Ours {
    fn build(problem: &'static Problem) -> Self {
        let graph = Graph::build(project(), problem.solution(), &Cancel::default(), &mut |_| {});
        Self { name: &problem.name, source: main_source(problem), graph: graph.unwrap().unwrap() }
    }

    fn with_bundle<T>(&self, judge: &str, then: impl FnOnce(Bundle) -> T) -> T {
        let (workspace, Self { name, source, graph }) = (project(), self);
        let profile = &unoptimised(judge);
        let folder = workspace.scratch().unwrap();
        // A plain function brings the readers of all types, so it only fits Codeforces when minified.
        let minify = source.contains("judge_io::call");
        let request = Request { workspace, graph, profile, folder: folder.path(), minify };
        let bundle = Bundle::new(request, &Cancel::default()).unwrap();
        assert!(
            bundle.text.len() <= profile.source_limit.unwrap_or(usize::MAX),
            "{name} for {judge}"
        );
        assert_eq!(bundle.is_minified, minify, "{name} for {judge}");
        then(bundle)
    }

    /// The text of a bundle that `toolchain` has compiled, and that has passed the samples.
    fn passes_on(&self, judge_name: &str, toolchain: &Toolchain) -> String {
        let Self { name, source, .. } = self;
        let text = self.with_bundle(judge_name, |bundle| {
            let built = bundle.compile(toolchain).unwrap();
            let executable =
                built.unwrap_or_else(|errors| panic!("{name} for {judge_name}:\n{errors}"));
            let command = format!("'{}'", with_slashes(executable));
            run(&mut judge(&root(), &["check", name, "--with", &command])).exits(0);
            bundle.text
        });
        let editorial = source.split_inclusive('\n').take_while(|line| line.starts_with("//!"));
        assert!(
            text.starts_with(&editorial.collect::<String>()),
            "{name}: the editorial comes first"
        );
        assert!(!text.contains("cfg(test)"), "{name}");
        assert_eq!(text.contains("pub mod proconio"), judge_name != "atcoder", "{name}");
        assert_eq!(text.contains("pub mod judge_io"), source.contains("judge_io"), "{name}");
        text
    }

    /// What only the file for Codeforces must meet.
    fn suits_codeforces(&self, text: &str) {
        let Self { name, source, .. } = self;
        assert!(!text.contains("ONLINE_JUDGE"), "{name} differs between judges");
        builds_in_2024(text);
        // The libraries leave 16 KB of the 64 before they are minified. A class also brings the code
        // that reads its calls.
        let most = if source.contains("class!") { 51_000 } else { 48_000 };
        let libraries = text.split_once("\nmod bundled {").unwrap().1.len();
        assert!(libraries < most, "{name}: {libraries} bytes of libraries");
    }
}

/// The bundles for Programmers are tested in `javascript.rs`.
#[test]
#[ignore = "slow, and needs Rust 1.70, named by JUDGE_TEST_OLD_RUSTC"]
fn our_problems_bundle_for_their_judges() {
    let toolchain = |rustc| Toolchain::choose(project(), rustc, None, &Cancel::default()).unwrap();
    let old_rustc = tool("JUDGE_TEST_OLD_RUSTC");
    let (current, old) = (toolchain(None), toolchain(Some(Path::new(&old_rustc))));
    assert_eq!(old.version, "1.70.0");
    let profiles = project().profiles().unwrap();
    for_each_of_ours(|problem| {
        let mut judges = Checks::of(problem).judges;
        let own = profiles.choose(problem.url(), problem.profile()).unwrap();
        if own.language == Language::LeetCode {
            run(judge(&root(), &["bundle", &problem.name, "--solution", "main"])
                .args(["--quick", "-o", "-"]))
            .exits(0);
        } else if own.language == Language::Rust && judges.is_empty() {
            judges.push(own.name.clone());
        }
        let built = LazyCell::new(|| Ours::build(problem));
        for judge in &judges {
            let editions = &profiles.choose(None, Some(judge)).unwrap().editions;
            let toolchain = if *editions == ["2024"] { &current } else { &old };
            let text = built.passes_on(judge, toolchain);
            if judge == "codeforces" {
                built.suits_codeforces(&text);
            }
        }
    });
}

/// So a problem that is tested for Codeforces is tested for these judges too.
#[test]
#[ignore = "slow: bundles a problem four times"]
fn the_judges_of_edition_2021_get_the_same_file() {
    let profiles = project().profiles().unwrap();
    let codeforces = profiles.choose(None, Some("codeforces")).unwrap();
    assert_eq!(codeforces.flags, ["-O", "--cfg", "ONLINE_JUDGE"]);
    let problem = Ours::build(our_problem("cryptogram"));
    let text = |judge| problem.with_bundle(judge, |bundle| bundle.text);
    let expected = text("codeforces");
    for judge in LIKE_CODEFORCES {
        let profile = profiles.choose(None, Some(judge)).unwrap();
        assert_eq!(profile.flags, ["-O"]);
        assert_eq!(profile.edition("2021"), codeforces.edition("2021"));
        assert!(profile.language == codeforces.language && profile.crates.is_empty());
        assert!(profile.source_limit.is_none_or(|limit| Some(limit) >= codeforces.source_limit));
        assert!(text(judge) == expected, "{judge} gets another file");
    }
}

/// The whole command, with optimisation, the stress file and the worst cases.
#[test]
#[ignore = "slow, and needs Rust 1.70, named by JUDGE_TEST_OLD_RUSTC"]
fn the_command_compiles_with_the_given_rustc() {
    let rustc = tool("JUDGE_TEST_OLD_RUSTC");
    run(&mut judge(
        &root(),
        &[
            "bundle",
            "best-album",
            "--solution=main",
            "--for",
            "plain",
            "--rustc",
            &rustc,
            "-o",
            "-",
        ],
    ))
    .exits(0)
    .on_stderr("with rustc 1.70.0")
    .omits("It was compiled with")
    .on_stderr("stress rounds");
}

/// A judge's profile without optimisation, which would take most of a test's time.
fn unoptimised(judge: &str) -> Profile {
    let mut profile = project().profiles().unwrap().choose(None, Some(judge)).unwrap().clone();
    profile.flags.retain(|flag| flag != "-O");
    profile.flags.extend(["-Copt-level=0".into(), "-Cdebug-assertions=off".into()]);
    profile.lto = false;
    profile
}

/// Codeforces also offers edition 2024, and the user may pick it.
fn builds_in_2024(bundle: &str) {
    let folder = tempfile::tempdir().unwrap();
    let mut rustc = Command::new("rustc");
    rustc.args(["-", "--edition=2024", "--emit=metadata"]).current_dir(folder.path());
    feed(&mut rustc, bundle).exits(0);
}
