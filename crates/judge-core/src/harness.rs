//! The protocol between the tool and a problem's compiled `tests/stress.rs`.
//!
//! The request goes in through the environment. Messages come out as marked lines on stdout, among
//! whatever else the test prints. The harness ends when its stdin closes.

use std::io::{self, Write};
use std::path::PathBuf;
use std::process::{self, Command};
use std::time::Duration;
use std::{env, thread};

use anyhow::{anyhow, bail, Context, Result};
use serde::{Deserialize, Serialize};

use crate::build::Built;
use crate::cancel::Cancel;
use crate::cases::{Case, CaseId, Data, Expected};
use crate::digest::digest;
use crate::judge::Judge;
use crate::outcome::{Reference, Verdict};
use crate::parallel::cores;
use crate::process::{tool, CommandLine, Stream};
use crate::workspace::Workspace;

const VARIABLE: &str = "JUDGE_STRESS_REQUEST";
const MARK: &str = "judge-stress message: ";

/// The arguments that run a stress file's one test, on the main thread.
pub const ARGUMENTS: &[&str] = &["--exact", "stress", "--nocapture", "--test-threads=1"];

/// What the tool wants of a harness.
#[derive(Serialize, Deserialize)]
pub enum Request {
    /// Look for an input on which a judge's program fails.
    Search(Box<Judge>, Box<StressOptions>),
    /// Write each worst case for a judge's program into a folder, as `NAME.in`.
    WorstCases(Box<Judge>, PathBuf),
}

#[derive(Clone, Serialize, Deserialize)]
pub struct StressOptions {
    /// The reference, if it is not the brute force.
    pub against: Option<CommandLine>,
    /// The main solution, in case the stress file has no brute force. Or why it cannot be trusted.
    pub fallback_reference: Option<Result<CommandLine, String>>,
    /// Decides every round's input.
    pub seed: u64,
    pub rounds: usize,
    /// The longest to look for a failure.
    pub time: Duration,
    pub jobs: usize,
    /// Whether shrinking goes on after a run that hit a limit. Each such run takes long.
    pub shrinks_slow_inputs: bool,
}

/// An input with the reference's answer.
#[derive(Clone, Serialize, Deserialize)]
pub struct Example {
    pub input: String,
    /// The reference's answer. An interactive problem has none.
    pub answer: Option<String>,
    pub reference: Option<Reference>,
    /// Whether the two are a function's arguments and result, as in a row of the table.
    pub is_row: bool,
}

/// What a harness sends to the tool.
#[derive(Serialize, Deserialize)]
pub enum Message {
    Progress(Progress),
    /// It is done. An error is the fault of the generator, the reference or the set-up.
    Done(Result<Reply, String>),
}

/// How far a search has come.
#[derive(Serialize, Deserialize)]
pub enum Progress {
    /// This many rounds have passed.
    Rounds(usize),
    /// This round failed, and its input is being shrunk.
    Shrinking(usize),
}

/// What came of a request.
#[derive(Serialize, Deserialize)]
pub enum Reply {
    WorstCases {
        /// Whether they are a function's arguments.
        are_rows: bool,
    },
    /// The stress file cannot do what was asked.
    Skipped(SkipReason),
    Passed {
        rounds: usize,
        /// The one that took the most CPU time.
        slowest: Example,
    },
    Failed {
        /// What its input was shrunk to.
        smallest: Example,
        /// Its input as it was found.
        first: Example,
        /// The verdict on that input.
        verdict: Verdict,
    },
}

/// Why a stress file cannot test a program. Each message continues "tests/stress.rs".
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, thiserror::Error)]
pub enum SkipReason {
    /// It is the example that `new --stress` writes.
    #[error("is still the example")]
    Example,
    /// Its generator is a `todo!()`.
    #[error("has a generator that is not written yet")]
    Generator,
    /// Its brute force is missing or a `todo!()`, and nothing else gives answers.
    #[error("has no brute force, or one that is not written yet")]
    BruteForce,
    /// The program reads judge format, in which these cases cannot be written or judged.
    #[error("makes cases that need JSON, and this program reads judge format")]
    NoJudgeFormat,
}

impl StressOptions {
    /// This many rounds with a fixed seed, against the stress file's own reference.
    pub fn seeded(rounds: usize) -> Self {
        Self {
            against: None,
            fallback_reference: None,
            seed: 0,
            rounds,
            time: Duration::MAX,
            jobs: cores(),
            shrinks_slow_inputs: true,
        }
    }
}

impl Example {
    /// The name under which it is saved.
    pub fn name(&self) -> String {
        format!("stress-{}", digest(&self.input))
    }

    pub fn case(&self) -> Case {
        let text = |text: &str| Data::Text(text.into());
        Case {
            id: CaseId::File(self.name()),
            input: text(&self.input),
            expected: match &self.answer {
                Some(answer) if self.is_row => Expected::Json(answer.trim().into()),
                Some(answer) => Expected::Output(text(answer)),
                None => Expected::Missing,
            },
        }
    }
}

impl Request {
    /// Runs a harness until it is done.
    pub(crate) fn send(
        &self,
        harness: &Built,
        workspace: &Workspace,
        cancel: &Cancel,
        progress: &mut dyn FnMut(Progress),
    ) -> Result<Reply> {
        let harness = harness
            .as_ref()
            .map_err(|errors| anyhow!("tests/stress.rs does not build\n{errors}"))?;
        // Its temporary files go here, so that none is left if it is killed.
        let scratch = workspace.scratch()?;
        let mut command = Command::new(harness);
        command.args(ARGUMENTS).env(VARIABLE, serde_json::to_string(self)?);
        command
            .env("RUST_BACKTRACE", "0")
            .envs(["TMPDIR", "TMP"].map(|name| (name, scratch.path())));
        let (mut reply, mut stderr) = (None, Vec::new());
        let status = tool::run(&mut command, cancel, &mut |stream, line| {
            if stream == Stream::Stderr {
                stderr.extend_from_slice(line);
                stderr.drain(..stderr.len().saturating_sub(500));
            } else if let Some(json) = line.strip_prefix(MARK.as_bytes()) {
                match serde_json::from_slice(json) {
                    Ok(Message::Progress(step)) => progress(step),
                    Ok(Message::Done(done)) => reply = Some(done),
                    Err(error) => reply = Some(Err(error.to_string())),
                }
            }
        })?;
        match reply {
            Some(reply) => reply.map_err(|message| anyhow!(message)),
            None if status.success() => {
                bail!("tests/stress.rs ended with no result; does it call `judge_stress::stress!`?")
            }
            None => bail!(
                "the generator or the reference crashed ({status})\n{}",
                String::from_utf8_lossy(&stderr).trim()
            ),
        }
    }

    /// The request that this process was started with, if the tool started it.
    pub fn receive() -> Option<Result<Self>> {
        let request = serde_json::from_str(&env::var(VARIABLE).ok()?);
        thread::spawn(|| {
            let _ = io::copy(&mut io::stdin(), &mut io::sink());
            process::exit(2);
        });
        Some(request.context("judge and judge-stress are of different versions"))
    }
}

impl Message {
    pub fn send(self) {
        let json = serde_json::to_string(&self).expect("a message is plain data");
        let _ = io::stdout().write_all(format!("\n{MARK}{json}\n").as_bytes());
    }
}
