//! Both ends of the line between the tool and a problem's compiled `tests/stress.rs`.
//!
//! The request goes in through the environment. Events come out as marked lines on stdout, among
//! whatever else the test prints. The harness ends when its stdin closes.

use std::io::{self, BufRead, BufReader, Seek, Write};
use std::path::{Path, PathBuf};
use std::process::{self, Command, Stdio};
use std::time::Duration;
use std::{env, thread};

use anyhow::{bail, Context, Result};
use serde::{Deserialize, Serialize};

use crate::{stop_all, Bytes, Case, Data, Expected, Program};

const VARIABLE: &str = "JUDGE_STRESS_REQUEST";
const MARK: &str = "judge-stress event: ";

/// What the tool wants of a harness.
#[derive(Serialize, Deserialize)]
pub enum Request {
    /// Look for an input on which a program fails.
    Search(Search),
    /// Write each worst case into this folder as `NAME.in`.
    WorstCases(PathBuf),
}

/// The terms of a search.
#[derive(Serialize, Deserialize)]
pub struct Search {
    /// The program under test.
    pub program: Program,
    /// The reference, if it is not the brute force.
    pub against: Option<Program>,
    /// Decides every round's input.
    pub seed: u64,
    /// The most rounds to run.
    pub rounds: usize,
    /// The longest to look for a failure.
    pub time: Duration,
}

/// An input with the reference's answer.
#[derive(Clone, Serialize, Deserialize)]
pub struct Example {
    /// The generated input.
    pub input: String,
    /// What the reference made of it.
    pub answer: String,
}

/// What a harness tells the tool.
#[derive(Serialize, Deserialize)]
pub enum Event {
    /// This many rounds have passed so far.
    Progress(usize),
    /// This round failed, and its input is being shrunk.
    Shrinking(usize),
    /// The end: all is done, after this many rounds.
    Passed(usize),
    /// The end: the smallest failure, then the one that was found first.
    Failed([Example; 2]),
    /// The end: the generator, the reference or the set-up is at fault.
    Broken(String),
}

impl Example {
    /// The example as a case.
    pub fn case(&self, name: &str) -> Case {
        let text = |text: &str| Data::Text(text.into());
        Case {
            name: name.into(),
            input: text(&self.input),
            expected: Expected::Output(text(&self.answer)),
        }
    }
}

impl Request {
    /// Runs a harness. Gives `Passed` or `Failed`, and shows `watch` the events before that.
    pub fn send(&self, harness: &Path, mut watch: impl FnMut(Event)) -> Result<Event> {
        let mut log = tempfile::tempfile()?;
        let mut child = Command::new(harness)
            .args(["--exact", "stress", "--nocapture"])
            .env(VARIABLE, serde_json::to_string(self)?)
            .env("RUST_BACKTRACE", "0")
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(log.try_clone()?)
            .spawn()
            .context("cannot run the stress file")?;
        let mut last = None;
        for line in BufReader::new(child.stdout.take().expect("stdout is piped")).split(b'\n') {
            match line?.strip_prefix(MARK.as_bytes()).map(serde_json::from_slice).transpose()? {
                Some(event @ (Event::Progress(_) | Event::Shrinking(_))) => watch(event),
                Some(event) => last = Some(event),
                None => {}
            }
        }
        let status = child.wait()?;
        match last {
            Some(Event::Broken(message)) => bail!(message),
            Some(event) => Ok(event),
            None if status.success() => {
                bail!("tests/stress.rs ended with no result; does it call `judge_stress::stress!`?")
            }
            None => {
                log.rewind()?;
                let log = Bytes::of_file(log)?;
                let tail = String::from_utf8_lossy(&log[log.len().saturating_sub(500)..]);
                bail!("the generator or the reference crashed ({status})\n{}", tail.trim())
            }
        }
    }

    /// The request that this process was started with, if the tool started it.
    pub fn receive() -> Option<Result<Self>> {
        let request = serde_json::from_str(&env::var(VARIABLE).ok()?);
        thread::spawn(|| {
            let _ = io::copy(&mut io::stdin(), &mut io::sink());
            stop_all();
            process::exit(2);
        });
        Some(request.context("judge and judge-stress are of different versions"))
    }
}

impl Event {
    /// Tells the tool.
    pub fn emit(&self) {
        let line =
            format!("\n{MARK}{}\n", serde_json::to_string(self).expect("an event is plain data"));
        let _ = io::stdout().write_all(line.as_bytes());
    }
}
