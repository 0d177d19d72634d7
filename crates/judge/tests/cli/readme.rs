//! The README's walks, done as they are written.
//!
//! A block with a path after its language is that file, or in Rust the next `todo!()` in it. In a `console`
//! block, a line `…` stands for any lines.

use std::fs::{self, File};

use crate::practice::from_init;
use crate::support::*;

#[test]
#[ignore = "needs python3, and builds a stress file"]
fn the_walk_to_solved_prints_what_it_shows() {
    assert_eq!(walk(&from_init(), "From practice", "practice/exam-proctors/attempt-1.py"), 3);
}

#[test]
#[ignore = "needs the wasm target and Node"]
fn the_walk_to_a_bundle_prints_what_it_shows() {
    let scratch = Scratch::with_case("", "", "");
    assert_eq!(walk(&scratch, "From a paste", "crates/problems/best-sum/src/main.rs"), 3);
}

/// Follows the section with this heading, and counts its commands. Its prose may change the file `main`.
fn walk(scratch: &Scratch, heading: &str, main: &str) -> usize {
    let readme = fs::read_to_string(root().join("README.md")).unwrap();
    let section = readme.split("\n## ").find(|section| section.starts_with(heading)).unwrap();
    let mut commands = 0;
    for (index, piece) in section.split("```").enumerate() {
        let (head, body) = piece.split_once('\n').unwrap_or_default();
        match (index % 2, head.split_once(' ')) {
            (0, _) => {
                if let ["\n\nChange ", old, " to ", new, ..] =
                    piece.split('`').collect::<Vec<_>>()[..]
                {
                    scratch.write(main, scratch.read(main).replace(old, new));
                }
            }
            (_, Some(("text" | "python", path))) => {
                scratch.write(path, body);
            }
            (_, Some((_, path))) => {
                scratch.write(path, scratch.read(path).replacen("todo!()", body, 1));
            }
            _ => {
                let (command, expected) = body.split_once('\n').unwrap();
                let words =
                    command.strip_prefix("$ cargo judge ").unwrap().split(' ').collect::<Vec<_>>();
                let log = File::create(scratch.0.join("log")).unwrap();
                let mut judge = scratch.command(&words);
                if words[0] == "bundle" {
                    judge.args(["--rustc", &tool("JUDGE_TEST_WASM_RUSTC")]);
                }
                judge.stdout(log.try_clone().unwrap()).stderr(log).status().unwrap();
                let printed =
                    scratch.read("log").replace(&judge_core::paths::with_slashes(TARGET), "target");
                assert!(
                    lines_match(&lines(expected), &lines(&printed)),
                    "{command} printed\n{printed}"
                );
                commands += 1;
            }
        }
    }
    commands
}

/// The lines without Cargo's progress, and without the time and memory of a verdict.
fn lines(text: &str) -> Vec<String> {
    let is_progress = |line: &&str| {
        ["Adding", "Blocking", "Compiling", "Locking"]
            .iter()
            .any(|word| line.trim_start().starts_with(word))
    };
    let steady = |line: &str| {
        line.split_once(" MB  ")
            .map_or(line.into(), |(start, rest)| format!("{} {rest}", &start[..3]))
    };
    text.lines().filter(|line| !is_progress(line)).map(steady).collect()
}
