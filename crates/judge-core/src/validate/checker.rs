//! A checker program, called as testlib's are.

use std::{fmt, fs};

use anyhow::{Context, Result};

use super::Evidence;
use crate::{CommandLine, Data, Limits, Runner, Termination};

/// How Python, Java, Node and Go show an uncaught error, on which they exit with 1 or 2.
const STACK_TRACES: [&str; 4] =
    ["Traceback (most recent call last)", "Exception in thread", "\n    at ", "\ngoroutine "];

/// The context of every error that is the checker's fault.
#[derive(Debug)]
pub struct BrokenChecker;

impl fmt::Display for BrokenChecker {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str("the checker is broken")
    }
}

pub(crate) struct Checker<'a> {
    pub(crate) command: &'a CommandLine,
    pub(crate) limits: Limits,
    pub(crate) runner: Runner<'a>,
}

impl Checker<'_> {
    /// Why `output` is wrong, if it is.
    pub(crate) fn check(&self, [input, output, answer]: [&[u8]; 3]) -> Result<Option<Evidence>> {
        let evidence = self.run([input, output, answer])?;
        // A script that cannot even start exits with the code of a wrong answer.
        if let Some(Evidence::Checker { score: None, .. }) = evidence {
            if let Some(Evidence::Checker { score: None, message }) =
                self.run([input, answer, answer])?
            {
                return Err(broken(format!("it refuses the expected output too\n{message}")));
            }
        }
        Ok(evidence)
    }

    fn run(&self, contents: [&[u8]; 3]) -> Result<Option<Evidence>> {
        // It gets copies, so that it can harm no case.
        let folder = tempfile::tempdir()?;
        let mut command = self.command.clone();
        for (name, content) in ["input", "output", "answer"].into_iter().zip(contents) {
            let path = folder.path().join(name);
            fs::write(&path, content)?;
            command = command.arg(path);
        }
        let run = self
            .runner
            .run(&command, &Data::Text(Vec::new()), &self.limits)
            .context(BrokenChecker)?;
        let stdout = String::from_utf8_lossy(&run.stdout[..run.stdout.len().min(1024)]);
        let has_thrown =
            STACK_TRACES.iter().any(|sign| stdout.contains(sign) || run.stderr.contains(sign));
        let message = format!("{}\n{}", stdout.trim(), run.stderr.trim()).trim().to_owned();
        let score = match run.termination {
            Termination::Exit(code) => score(code, &message),
            _ => None,
        };
        match run.termination {
            _ if score.is_some() => Ok(Some(Evidence::Checker { message, score })),
            Termination::Exit(0) => Ok(None),
            // testlib's wrong answer, presentation error, extra output and unexpected end of file.
            Termination::Exit(1 | 2 | 4 | 8) if !has_thrown => {
                Ok(Some(Evidence::Checker { message, score }))
            }
            termination => Err(broken(format!("{termination}\n{message}"))),
        }
    }
}

fn broken(cause: String) -> anyhow::Error {
    anyhow::Error::msg(cause).context(BrokenChecker)
}

/// The score of testlib's `_pc(n)` or `quitp`. `_pc(n)` exits with n, so only its message tells it
/// from an acceptance, a rejection or a failure.
fn score(code: i32, message: &str) -> Option<String> {
    message.lines().find_map(|line| {
        let partial =
            line.strip_prefix("partially correct (").and_then(|rest| rest.split_once(')'));
        let points = line.strip_prefix("points ").filter(|_| code == 7);
        partial.map(|(score, _)| score).or_else(|| points?.split(' ').next()).map(String::from)
    })
}
