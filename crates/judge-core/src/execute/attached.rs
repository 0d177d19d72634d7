//! A run that the user watches. The program has the tool's own stdout and stderr.

use std::io::{self, IsTerminal};
use std::thread;
use std::time::Duration;

use anyhow::Result;

use super::running::{Outside, Running};
use super::{Limits, Run, Runner};
use crate::process::{duplicate, Streams};
use crate::{CommandLine, Data};

/// The time limit while someone types.
const UNLIMITED: Duration = Duration::from_secs(365 * 24 * 3600);

impl Runner<'_> {
    /// Runs a program on an input, or else on the tool's stdin.
    pub(crate) fn attach(
        self,
        program: &CommandLine,
        input: Option<&Data>,
        limits: &Limits,
    ) -> Result<Run> {
        let is_typed = input.is_none() && io::stdin().is_terminal();
        let stdin = match input {
            Some(input) => input.open()?,
            // The program is not in the terminal's process group, so it may not read from there.
            None if is_typed => {
                let (reader, mut writer) = io::pipe()?;
                thread::spawn(move || io::copy(&mut io::stdin(), &mut writer));
                duplicate(reader)?
            }
            None => duplicate(io::stdin())?,
        };
        let (stdout, stderr) = (Some(duplicate(io::stdout())?), Some(duplicate(io::stderr())?));
        let limits = Limits { time: if is_typed { UNLIMITED } else { limits.time }, ..*limits };
        // It may wait for a slow pipe at either end.
        let outside = || Outside { written: 0, is_kept_waiting: true };
        Running::start(self, program, Streams { stdin, stdout, stderr }, &limits)?.finish(&outside)
    }
}
