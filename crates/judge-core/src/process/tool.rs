//! Running a trusted tool, such as Cargo or rustc, in a way that can be cancelled.

use std::io::{BufRead, BufReader, Read};
use std::process::{Command, ExitStatus, Output, Stdio};
use std::sync::mpsc::{self, RecvTimeoutError, SyncSender};
use std::thread;
use std::time::Duration;

use anyhow::{ensure, Context, Result};

use super::{terminate, Sink, Stream};
use crate::cancel::Cancel;

/// How often a cancellation is looked for.
const POLL: Duration = Duration::from_millis(20);

/// Runs a tool and gives `sink` each line that it prints. Its stdin stays open, with nothing in it,
/// until it has closed its outputs. If it is cancelled, it ends with all that it started.
pub(crate) fn run(command: &mut Command, cancel: &Cancel, sink: Sink) -> Result<ExitStatus> {
    cancel.check()?;
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut child = command.spawn().with_context(|| format!("cannot run `{}`", name(command)))?;
    let (sender, lines) = mpsc::sync_channel(64);
    relay(child.stdout.take().expect("it is piped"), Stream::Stdout, sender.clone());
    relay(child.stderr.take().expect("it is piped"), Stream::Stderr, sender);
    loop {
        match lines.recv_timeout(POLL) {
            Err(RecvTimeoutError::Disconnected) => break,
            _ if cancel.check().is_err() => break terminate(&mut child),
            Ok((stream, line)) => sink(stream, &line),
            Err(RecvTimeoutError::Timeout) => {}
        }
    }
    let status = child.wait()?;
    cancel.check()?;
    Ok(status)
}

pub fn output(command: &mut Command, cancel: &Cancel) -> Result<Output> {
    let (mut stdout, mut stderr) = (Vec::new(), Vec::new());
    let status = run(command, cancel, &mut |stream, line| match stream {
        Stream::Stdout => stdout.extend_from_slice(line),
        Stream::Stderr => stderr.extend_from_slice(line),
    })?;
    Ok(Output { status, stdout, stderr })
}

/// What a tool prints on stdout, if it succeeds.
pub fn stdout(command: &mut Command, cancel: &Cancel) -> Result<String> {
    let Output { status, stdout, stderr } = output(command, cancel)?;
    let stderr = String::from_utf8_lossy(&stderr);
    ensure!(status.success(), "`{}` failed\n{}", name(command), stderr.trim_end());
    Ok(String::from_utf8(stdout)?)
}

fn name(command: &Command) -> String {
    command.get_program().display().to_string()
}

fn relay(pipe: impl Read + Send + 'static, stream: Stream, sender: SyncSender<(Stream, Vec<u8>)>) {
    thread::spawn(move || {
        let (mut pipe, mut line) = (BufReader::new(pipe), Vec::new());
        while pipe.read_until(b'\n', &mut line).is_ok_and(|count| count > 0)
            && sender.send((stream, std::mem::take(&mut line))).is_ok()
        {}
    });
}
