//! Checkers and interactors: how they are called, and what their ending means.

use std::fs;
use std::path::PathBuf;

use anyhow::{Context, Result};
use judge_io::protocol::CALL;
use serde::{Deserialize, Serialize};
use tempfile::TempDir;

use super::Evidence;
use crate::cases::Data;
use crate::execute::{ensure_room, Files, Limits, Run, Runner, Termination};
use crate::json::Json;
use crate::process::CommandLine;

/// The job of a program that gives a verdict.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Helper {
    /// It reads an output.
    Checker,
    /// It talks to the solution.
    Interactor,
}

impl Helper {
    /// `checker` or `interactor`, which is also its key in a manifest.
    pub fn name(self) -> &'static str {
        match self {
            Self::Checker => "checker",
            Self::Interactor => "interactor",
        }
    }

    pub(crate) fn broken(self, cause: String) -> anyhow::Error {
        anyhow::Error::msg(cause).context(Broken(self))
    }
}

/// The context of every error that is a checker's or an interactor's fault.
#[derive(Debug, thiserror::Error)]
#[error("the {} is broken", .0.name())]
pub struct Broken(pub(crate) Helper);

/// Whose conventions a checker or an interactor follows.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Protocol {
    /// `input output answer`, and exit code 0 accepts.
    #[default]
    Testlib,
    /// `input answer feedback/` with the output on stdin, and exit code 42 accepts.
    Kattis,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Validator {
    pub(crate) role: Helper,
    pub(crate) command: CommandLine,
    pub(crate) protocol: Protocol,
}

/// One call of a validator. It gets copies of the case's files, so that it can harm none.
pub(crate) struct Call<'a> {
    validator: &'a Validator,
    pub(crate) command: CommandLine,
    folder: TempDir,
}

impl Validator {
    /// Why `output` is wrong, if it is.
    pub(crate) fn check(
        &self,
        [input, output, answer]: [&[u8]; 3],
        limits: &Limits,
        runner: Runner,
    ) -> Result<Option<Evidence>> {
        let (call, run) = self.run([input, output, answer], limits, runner)?;
        let check_answer = || self.check_once([input, answer, answer], limits, runner);
        let has_answer = !answer.trim_ascii().is_empty();
        // proconio allocates a list as soon as it has read its length, and that failure cannot be caught.
        let is_out_of_memory =
            self.command.is_ours && run.termination == Termination::AllocationFailed;
        if is_out_of_memory && has_answer && matches!(check_answer(), Ok(None)) {
            let message =
                format!("the output has a length that is far too large\n{}", run.stderr.trim());
            return Ok(Some(Evidence::Rejection { by: self.role, message, score: None }));
        }
        let evidence = call.verdict(&run)?;
        // A script that fails exits as testlib's rejections do. It would also reject the answer.
        let is_sure = self.protocol == Protocol::Kattis || !has_answer;
        if let (false, Some(Evidence::Rejection { score: None, .. })) = (is_sure, &evidence) {
            if let Some(Evidence::Rejection { score: None, message, .. }) = check_answer()? {
                return Err(self
                    .role
                    .broken(format!("it refuses the expected output too\n{message}")));
            }
        }
        Ok(evidence)
    }

    /// As [`check`](Self::check), for a row's JSON. A checker in Rust gets tokens that proconio reads.
    pub(crate) fn check_row(
        &self,
        texts: [&[u8]; 3],
        limits: &Limits,
        runner: Runner,
    ) -> Result<Option<Evidence>> {
        if !self.command.is_ours {
            return self.check(texts, limits, runner);
        }
        let in_rust = Self { command: self.command.clone().env(CALL, "1"), ..*self };
        in_rust.check(texts.map(row_tokens).each_ref().map(String::as_bytes), limits, runner)
    }

    /// As [`check`](Self::check), where the answer need not be a valid output.
    pub(crate) fn check_once(
        &self,
        texts: [&[u8]; 3],
        limits: &Limits,
        runner: Runner,
    ) -> Result<Option<Evidence>> {
        let (call, run) = self.run(texts, limits, runner)?;
        call.verdict(&run)
    }

    fn run(
        &self,
        [input, output, answer]: [&[u8]; 3],
        limits: &Limits,
        runner: Runner,
    ) -> Result<(Call<'_>, Run)> {
        let call = self.call(input, output, Some(answer), runner)?;
        let stdin =
            Data::Text(if self.protocol == Protocol::Kattis { output.into() } else { Vec::new() });
        let run = runner.run(&call.command, &Files::default(), &stdin, &limits.lenient());
        Ok((call, run.context(Broken(self.role))?))
    }

    pub(crate) fn call(
        &self,
        input: &[u8],
        output: &[u8],
        answer: Option<&[u8]>,
        runner: Runner,
    ) -> Result<Call<'_>> {
        let folder = tempfile::tempdir_in(runner.scratch)?;
        let file = |name: &str, content: &[u8]| {
            let path = folder.path().join(name);
            fs::write(&path, content).map(|()| path)
        };
        let mut paths = vec![file("input", input)?];
        match self.protocol {
            Protocol::Testlib => {
                paths.push(file("output", output)?);
                paths.extend(answer.map(|answer| file("answer", answer)).transpose()?);
            }
            Protocol::Kattis => {
                paths.push(file("answer", answer.unwrap_or_default())?);
                // The empty name leaves the trailing slash that Kattis gives.
                paths.push(folder.path().join("feedback").join(""));
                fs::create_dir(&paths[2])?;
            }
        }
        Ok(Call {
            validator: self,
            command: paths.iter().fold(self.command.clone(), CommandLine::arg),
            folder,
        })
    }
}

impl Call<'_> {
    /// Maps the exit to a verdict: `None` accepts. An error means that the validator is broken.
    pub(crate) fn verdict(&self, run: &Run) -> Result<Option<Evidence>> {
        let Validator { role, protocol, .. } = *self.validator;
        ensure_room(self.folder.path())?;
        let brief =
            |bytes: &[u8]| String::from_utf8_lossy(&bytes[..bytes.len().min(1024)]).into_owned();
        let feedback = ["judgemessage.txt", "judgeerror.txt"].map(|name| {
            let text = fs::read(self.folder.path().join("feedback").join(name)).unwrap_or_default();
            String::from_utf8_lossy(&text[text.len().saturating_sub(4096)..]).into_owned()
        });
        let said = feedback.into_iter().chain([brief(&run.stdout), run.stderr.clone()]);
        let said: Vec<_> = said.filter(|text| !text.trim().is_empty()).collect();
        let message = said.iter().map(|text| text.trim()).collect::<Vec<_>>().join("\n");
        let score = match (protocol, run.termination) {
            (Protocol::Testlib, Termination::Exit(code)) => score(code, &message),
            _ => None,
        };
        let is_rejected = match (protocol, run.termination) {
            _ if score.is_some() => true,
            (Protocol::Testlib, Termination::Exit(0)) | (Protocol::Kattis, Termination::Exit(42)) => false,
            // testlib's wrong answer, presentation error, extra output and unexpected end of file.
            (Protocol::Testlib, Termination::Exit(1 | 2 | 4 | 8)) => true,
            (Protocol::Kattis, Termination::Exit(43)) => true,
            (Protocol::Testlib, Termination::Exit(code @ (42 | 43))) => {
                return Err(role.broken(format!("exit code {code}; if it is one of Kattis, set `protocol = \"kattis\"`\n{message}")))
            }
            (_, termination) => return Err(role.broken(format!("{termination}\n{message}"))),
        };
        // An interpreter that cannot open its script exits as a rejection does.
        if let (true, Some(script)) = (is_rejected, self.command.missing_script()) {
            return Err(role.broken(format!("there is no {script}\n{message}")));
        }
        Ok(is_rejected.then_some(Evidence::Rejection { by: role, message, score }))
    }

    /// The file that a testlib interactor writes for the checker.
    pub(crate) fn output(&self) -> PathBuf {
        self.folder.path().join("output")
    }
}

/// JSON values with tabs between them, as one token per line. A list is its length, then its items.
fn row_tokens(text: &[u8]) -> String {
    fn tokens(value: Json) -> String {
        match value {
            Json::Array(items) => {
                format!("{}\n{}", items.len(), items.into_iter().map(tokens).collect::<String>())
            }
            Json::String(text) => text.replace('\n', "\\n") + "\n",
            other => format!("{other}\n"),
        }
    }
    let of_cell = |cell: &str| tokens(cell.parse().unwrap_or(cell.into()));
    String::from_utf8_lossy(text).trim().split('\t').map(of_cell).collect()
}

/// The score of testlib's `_pc(n)` or `quitp`. `_pc(n)` exits with n, so only its message tells it
/// from an acceptance, a rejection or a failure.
fn score(code: i32, message: &str) -> Option<String> {
    message.lines().find_map(|line| {
        let partial =
            line.strip_prefix("partially correct (").and_then(|rest| rest.split_once(')'));
        // The exit code is one byte, and under TESTSYS it starts at 50.
        let fits = |score: u16| {
            [score.into(), i32::from(score) + 50].iter().any(|own: &i32| own % 256 == code % 256)
        };
        let partial = partial.filter(|(score, _)| score.parse().is_ok_and(fits));
        let points = line.strip_prefix("points ").filter(|_| code == 7);
        partial.map(|(score, _)| score).or_else(|| points?.split(' ').next()).map(String::from)
    })
}
