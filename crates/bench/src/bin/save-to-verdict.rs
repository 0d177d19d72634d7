//! `save-to-verdict ROUNDS PROBLEM` prints two median times in milliseconds: from a save to the
//! verdict of `cargo judge watch`, and from the same edit to the end of `cargo run --release`.
//!
//! The two take turns, on PROBLEM and on its copy PROBLEM-plain. Each edit changes the number after
//! `FAR: u64 = ` in its `main.rs`.

use std::fs::{self, File};
use std::io::{self, BufRead, BufReader};
use std::process::{Command, Stdio};
use std::time::Instant;

use itertools::Itertools;

fn main() -> io::Result<()> {
    let (rounds, problem) = std::env::args().skip(1).collect_tuple().expect("rounds and a problem");
    let (rounds, plain) = (rounds.parse::<usize>().expect("a number"), format!("{problem}-plain"));
    let source = fs::read_to_string(format!("crates/problems/{problem}/src/main.rs"))?;
    let save = |name: &str, round: usize| {
        let edited = source.replace("FAR: u64 = ", &format!("FAR: u64 = {round}"));
        fs::write(format!("crates/problems/{name}/src/main.rs"), edited).map(|()| Instant::now())
    };
    let mut watch = Command::new("cargo");
    watch.args(["judge", "watch", &problem, "--json"]).stdout(Stdio::piped()).stderr(Stdio::null());
    let mut watch = watch.spawn()?;
    let mut verdicts = BufReader::new(watch.stdout.take().unwrap()).lines();
    let mut wait_for_ac = || assert!(verdicts.next().unwrap().unwrap().contains("\"AC\""));
    wait_for_ac();
    let mut times = [Vec::new(), Vec::new()];
    // The first round only warms the caches.
    for round in 1..=rounds + 1 {
        let saved = save(&problem, round)?;
        wait_for_ac();
        times[0].push(saved.elapsed());
        let saved = save(&plain, round)?;
        let mut run = Command::new("cargo");
        run.args(["run", "--quiet", "--release", "--package", &plain]);
        assert!(run
            .stdin(File::open(format!("samples/{problem}/1.in"))?)
            .output()?
            .status
            .success());
        times[1].push(saved.elapsed());
    }
    watch.kill()?;
    watch.wait()?;
    let medians = times.map(|times| *times[1..].iter().sorted().nth(rounds / 2).unwrap());
    println!("{:.3}", medians.iter().map(|time| time.as_secs_f64() * 1000.0).format(" "));
    Ok(())
}
