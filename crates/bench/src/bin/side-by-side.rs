//! `side-by-side ROUNDS COMMAND... [from FILE] [vs COMMAND... [from FILE]]...` prints the median
//! wall time of each command in milliseconds.
//!
//! The commands take turns, so that a machine whose speed drifts treats all alike. There is no
//! shell in between, stdin is the file, and stdout is a pipe that is read to its end.

use std::fs::File;
use std::io;
use std::process::{Command, Stdio};
use std::time::Instant;

use itertools::Itertools;

fn main() -> io::Result<()> {
    let words = std::env::args().skip(1).collect_vec();
    let rounds: usize = words[0].parse().expect("the number of rounds");
    let commands = words[1..].split(|word| word == "vs").collect_vec();
    let mut times = vec![Vec::new(); commands.len()];
    // The first round only warms the caches.
    for _ in 0..=rounds {
        for (command, times) in commands.iter().zip(&mut times) {
            times.push(milliseconds(command)?);
        }
    }
    let median = |times: &Vec<f64>| {
        *times[1..].iter().sorted_by(|a, b| a.total_cmp(b)).nth(rounds / 2).unwrap()
    };
    println!("{:.3}", times.iter().map(median).format(" "));
    Ok(())
}

fn milliseconds(words: &[String]) -> io::Result<f64> {
    let (words, input) = match words {
        [words @ .., from, file] if from == "from" => (words, File::open(file)?.into()),
        _ => (words, Stdio::null()),
    };
    let started = Instant::now();
    let mut child =
        Command::new(&words[0]).args(&words[1..]).stdin(input).stdout(Stdio::piped()).spawn()?;
    io::copy(&mut child.stdout.take().unwrap(), &mut io::sink())?;
    assert!(child.wait()?.success(), "{words:?} failed");
    Ok(started.elapsed().as_secs_f64() * 1000.0)
}
