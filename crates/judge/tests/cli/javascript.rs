//! `bundle --for programmers`. Most of it needs the wasm target and Node, which `.ci/run` installs.

use std::path::Path;
use std::process::Command;

use judge_bundle::{javascript, Graph, Toolchain};
use judge_core::cancel::Cancel;
use judge_core::cases::table;
use judge_core::harness::StressOptions;
use judge_core::session::{Event, Plan, Session, StressResult};
use judge_core::sites::profile::Language;

use crate::support::*;

const FUNCTION: &str = "[dependencies]\njudge-io.workspace = true\nproconio.workspace = true";

fn wasm() -> [String; 2] {
    ["--rustc".into(), tool("JUDGE_TEST_WASM_RUSTC")]
}

/// Runs a script, in which `solution` and `source` are the bundle's, on Node 16 and on the machine's.
fn on_each_node(bundle: &str, script: &str) {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("bundle.js"), bundle).unwrap();
    let opening = "const assert = require('assert'), solution = require('./bundle.js');
        const source = require('fs').readFileSync('bundle.js', 'utf8');";
    for node in [tool("JUDGE_TEST_OLD_NODE"), "node".into()] {
        feed(
            Command::new(node).arg("-").current_dir(folder.path()),
            format!("{opening}\n{script}"),
        )
        .exits(0);
    }
}

#[test]
#[ignore = "needs the wasm target and two versions of Node"]
fn our_function_problems_pass_their_tables_and_stress_files() {
    // The files are made in process, since the command would also run the worst cases.
    let (workspace, cancel) = (project(), &Cancel::default());
    let rustc = tool("JUDGE_TEST_WASM_RUSTC");
    let toolchain = Toolchain::choose(workspace, Some(Path::new(&rustc)), None, cancel).unwrap();
    let profiles = workspace.profiles().unwrap();
    for_each_of_ours(|problem| {
        if profiles.choose(problem.url(), problem.profile()).unwrap().language
            != Language::JavaScript
        {
            return;
        }
        let solution = problem.solution();
        let graph = Graph::build(workspace, solution, cancel, &mut |_| {}).unwrap().unwrap();
        let bundle = javascript::bundle(workspace, solution, &graph, &toolchain, &mut |_| {});
        let bundle = bundle.unwrap().unwrap();
        assert!(bundle.starts_with("// //! # "), "the editorial comes first");
        let code: usize = bundle.lines().filter(|line| !line.starts_with("//")).map(str::len).sum();
        assert!(code < 150_000, "{code} bytes");

        let rows = table::read(&problem.samples.join("table.tsv")).unwrap().rows;
        assert!(!rows.is_empty());
        let checks = rows.iter().map(|row| {
            format!(
                "assert.deepStrictEqual(solution({}), {});\n",
                row.arguments.join(","),
                row.result
            )
        });
        on_each_node(&bundle, &checks.collect::<String>());

        let folder = workspace.scratch().unwrap();
        let plan =
            Plan::new(vec![solution], javascript::subject(&bundle, &graph, folder.path()).unwrap());
        let session = Session::new(workspace, cancel).unwrap();
        match session.stress(&plan, StressOptions::seeded(30), &mut |_: Event| {}).unwrap() {
            StressResult::Passed(rounds, _) => assert_eq!(rounds, 30),
            StressResult::Found(found) => panic!("it fails on {}", found.example.input),
            _ => panic!("the stress file did not run"),
        }
    });
}

#[test]
#[ignore = "needs the wasm target and two versions of Node"]
fn failures_throw_integers_stay_exact_and_no_state_is_left() {
    let main = "// */ ` ${throw 1} \u{2028} throw 2; \u{2029} throw 3; \r throw 4;
        use std::{hint::black_box, sync::atomic::{AtomicU64, Ordering}};
        static CALLS: AtomicU64 = AtomicU64::new(0);
        fn deep(n: u64) -> u64 { if n == 0 { 0 } else { black_box(deep(n - 1)) + 1 } }
        fn wide(n: u64) -> u64 { let a = black_box([1_u8; 1 << 20]); if n == 0 { 0 } else { black_box(wide(n - 1)) + u64::from(black_box(&a)[0]) } }
        fn main() {
            judge_io::Program::function(\"\").run(|source| {
                proconio::input! { from source, mode: String, n: u64 }
                eprintln!(\"{mode}\");
                vec![match mode.as_str() {
                    \"calls\" => CALLS.fetch_add(1, Ordering::Relaxed),
                    \"next\" => n + 1,
                    \"usize\" => (n as usize * n as usize) as u64,
                    \"deep\" => deep(n),
                    \"wide\" => wide(n),
                    _ => panic!(\"no mode {mode}\"),
                }]
            })
        }";
    let scratch = Scratch::new();
    scratch
        .problem(
            "tricky",
            &format!("{FUNCTION}\n[dev-dependencies]\njudge-stress.workspace = true"),
            main,
        )
        .write("samples/tricky/table.tsv", "\"next\"\t9007199254740993\t[9007199254740994]");
    let bundle = || {
        run(scratch.command(&["bundle", "tricky", "--for", "programmers", "-o", "-"]).args(wasm()))
    };
    on_each_node(
        &bundle().exits(0).stdout,
        "const same = assert.deepStrictEqual, throws = (call, message) => assert.throws(call, { name: 'Error', message });
        for (let call = 0; call < 3000; call++) same(solution('calls', 0), [0]);
        same(solution('next', 2 ** 53 - 2), [2 ** 53 - 1]);
        same(solution('next', 2n ** 53n), [2n ** 53n + 1n]);
        throws(() => solution('next', 2 ** 53), /pass a BigInt/);
        throws(() => solution('usize', 70000), /multiply with overflow/);
        throws(() => solution('모드', 0), /main.rs.*no mode 모드/s);
        throws(() => solution('\"\\\\\\n😀'.repeat(30000), 0), /no mode (\"\\\\\\n😀){30000}$/);
        throws(() => solution('next', -1), /expected a value of type u64, found `-1`/);
        throws(() => solution('next'), /found the end of the input/);
        throws(() => solution('next', 1, undefined), /found `undefined`/);
        same(solution('deep', 5000), [5000]);
        throws(() => solution('deep', 1e7), /out of stack/);
        throws(() => solution('wide', 100), /out of stack/);
        same(solution('wide', 5), [5]);
        // A bare JavaScript engine, without Node's globals.
        const bare = require('vm').runInNewContext(source + ';solution');
        same(String(bare('next', 1)), '2');
        throws(() => bare('모드', 0), /no mode 모드/);",
    );
    // This stress file is in judge format, which solution(…) neither reads nor writes.
    let stress = "fn chain(_: &mut judge_stress::Random) -> String { \"deep 50000\".into() }
        judge_stress::stress!(|random| format!(\"deep {}\", random.int(0..=9)), |input| input[5..].into(), [chain]);";
    scratch.write("crates/problems/tricky/tests/stress.rs", stress);
    let stderr = bundle().exits(1).on_stderr("worst:chain").on_stderr("out of stack").stderr;
    let depth = stderr.split_once("It can go about ").unwrap().1.split(' ').next().unwrap();
    assert!((5000..50_000).contains(&depth.parse().unwrap()), "{stderr}");
    scratch.write("samples/tricky/table.tsv", "\"next\"\t9007199254740993\t[9007199254740992]");
    assert_eq!(bundle().exits(1).on_stderr("WA ").stdout, "");
}

#[test]
#[cfg_attr(windows, ignore = "its fake tools are shell scripts")]
fn what_is_missing_is_named_with_its_remedy() {
    let scratch = Scratch::new();
    scratch.problem("lacking", "", "fn main() {}");
    // Fake tools, so that the test does not depend on what is installed.
    scratch.script(
        "bin/rustc-alone",
        "[ $1 = --version ] && echo rustc 1.0.0 || echo /no/such/folder",
    );
    let bundle = |node: &str| {
        let path = scratch.script("bin/node", node).path_with_bin();
        run(scratch
            .command(&["bundle", "lacking", "--for", "programmers", "--rustc", "bin/rustc-alone"])
            .env("PATH", path))
        .exits(2)
    };
    bundle("echo v16")
        .on_stderr("has no rows in samples/lacking/table.tsv")
        .on_stderr("cargo judge add lacking --table");
    scratch.write("samples/lacking/table.tsv", "1\t1");
    bundle("exit 127").on_stderr("install Node.js");
    bundle("echo v16").on_stderr("does not use judge-io").on_stderr("judge-io.workspace = true");
    scratch.problem("lacking", FUNCTION, "fn main() {}");
    bundle("echo v16").on_stderr("rustup target add wasm32-unknown-unknown");
}
