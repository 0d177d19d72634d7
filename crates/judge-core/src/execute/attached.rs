//! A run that the user watches. The program has the tool's own stdout and stderr.

use std::fs::File;
use std::io::{self, BufRead, BufReader, IsTerminal, Read, Write};
use std::thread::{self, JoinHandle};
use std::time::Duration;

use anyhow::Result;

use super::files::Folder;
use super::running::ExternalState;
use super::{Files, Limits, Run, Runner};
use crate::cases::{decode, Data};
use crate::process::{duplicate, pipe, CommandLine, Streams};

/// The time limit while someone types.
const UNLIMITED: Duration = Duration::from_secs(365 * 24 * 3600);

impl Runner<'_> {
    /// Runs a program on an input, or else on the tool's stdin. The run's output is that of the
    /// output file, if there is one.
    pub(crate) fn attach(
        self,
        program: &CommandLine,
        files: &Files,
        input: Option<&Data>,
        limits: &Limits,
    ) -> Result<Run> {
        let folder = Folder::new(files, self.scratch)?;
        let is_typed = input.is_none() && files.input.is_none() && io::stdin().is_terminal();
        let stdin = match input {
            Some(input) => folder.provide(input)?,
            None if files.input.is_some() => folder.provide(&self.read_stdin()?)?,
            None if is_typed => keyboard()?,
            None => duplicate(io::stdin())?,
        };
        let program = folder.command(program);
        let (stderr, relay) = stderr(&program)?;
        let streams =
            Streams { stdin, stdout: Some(duplicate(io::stdout())?), stderr: Some(stderr) };
        let limits = Limits { time: if is_typed { UNLIMITED } else { limits.time }, ..*limits };
        // It may wait for a slow pipe at either end.
        let external = |_| ExternalState {
            written: folder.written(),
            is_kept_waiting: true,
            must_stop: false,
        };
        let mut run = self.supervise(&program, streams, &limits, &external)?;
        relay.map(JoinHandle::join);
        folder.collect(&mut run, &limits)?;
        Ok(run)
    }

    /// All of the tool's stdin. A thread reads it, so that waiting for it can be cancelled.
    pub(crate) fn read_stdin(self) -> Result<Data> {
        let reader = thread::spawn(|| {
            let mut text = Vec::new();
            io::stdin().read_to_end(&mut text).map(|_| text)
        });
        while !reader.is_finished() {
            self.cancel.check()?;
            thread::sleep(Duration::from_millis(10));
        }
        Ok(Data::Text(decode(reader.join().expect("reading does not panic")?)))
    }
}

/// The tool's stderr. For a copy of the user's file it is a pipe, and a thread puts in that file's path.
fn stderr(program: &CommandLine) -> io::Result<(File, Option<JoinHandle<()>>)> {
    if !program.has_copy() {
        return Ok((duplicate(io::stderr())?, None));
    }
    let ((reader, writer), program) = (pipe()?, program.clone());
    let relay = thread::spawn(move || {
        for line in BufReader::new(reader).split(b'\n').map_while(Result::ok) {
            let _ = writeln!(
                io::stderr(),
                "{}",
                program.with_users_path(&String::from_utf8_lossy(&line))
            );
        }
    });
    Ok((duplicate(writer)?, Some(relay)))
}

/// A pipe with what the user types. The program is not in the terminal's process group, so it may
/// not read from there.
fn keyboard() -> io::Result<File> {
    let (reader, mut writer) = pipe()?;
    thread::spawn(move || io::copy(&mut io::stdin(), &mut writer));
    duplicate(reader)
}
