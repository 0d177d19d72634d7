//! A running program's stdout and stderr, read as they come and kept within bounds.

use std::collections::VecDeque;
use std::fs::File;
use std::io::{Read, Write};
use std::time::{Duration, Instant};

use anyhow::{Context, Result};
use tempfile::{SpooledData, SpooledTempFile};

use super::process::readable;
use crate::data::SMALL;
use crate::Bytes;

/// How many bytes are kept from each end of stderr.
const KEPT: usize = 2048;

pub(super) struct Capture {
    /// Stdout and stderr, each until it is closed.
    pipes: [Option<File>; 2],
    stdout: SpooledTempFile,
    printed: u64,
    limit: u64,
    head: Vec<u8>,
    tail: VecDeque<u8>,
    cut: usize,
}

impl Capture {
    pub(super) fn new(pipes: [File; 2], limit: u64) -> Self {
        let stdout = SpooledTempFile::new(SMALL);
        Self {
            pipes: pipes.map(Some),
            stdout,
            printed: 0,
            limit,
            head: Vec::new(),
            tail: VecDeque::new(),
            cut: 0,
        }
    }

    pub(super) fn is_open(&self) -> bool {
        self.pipes.iter().any(Option::is_some)
    }

    pub(super) fn overflowed(&self) -> bool {
        self.printed > self.limit
    }

    /// Reads once from each pipe that has something within `patience`, and tells whether any had.
    pub(super) fn read(&mut self, patience: Duration) -> Result<bool> {
        let ready = readable(&self.pipes, patience)?;
        let mut buffer = [0; 16 << 10];
        for index in (0..2).filter(|&index| ready[index]) {
            match self.pipes[index].as_mut().expect("a ready pipe is open").read(&mut buffer)? {
                0 => self.pipes[index] = None,
                count if index == 0 => {
                    self.printed += count as u64;
                    self.stdout.write_all(&buffer[..count]).context("cannot store the output")?;
                }
                count => self.keep_stderr(&buffer[..count]),
            }
        }
        Ok(ready.contains(&true))
    }

    fn keep_stderr(&mut self, bytes: &[u8]) {
        let (head, tail) = bytes.split_at(bytes.len().min(KEPT - self.head.len()));
        self.head.extend(head);
        self.tail.extend(tail);
        let excess = self.tail.len().saturating_sub(KEPT);
        self.tail.drain(..excess);
        self.cut += excess;
    }

    /// Takes what the dead program left in the pipes.
    pub(super) fn finish(mut self) -> Result<(Bytes, String)> {
        // A process that escaped its group may still be writing.
        let deadline = Instant::now() + Duration::from_secs(1);
        while self.is_open()
            && !self.overflowed()
            && self.read(Duration::ZERO)?
            && Instant::now() < deadline
        {}
        if self.cut > 0 {
            write!(self.head, "\n… {} bytes more …\n", self.cut)?;
        }
        self.head.extend(self.tail);
        let stdout = match self.stdout.into_inner() {
            SpooledData::InMemory(cursor) => Bytes::of_vec(cursor.into_inner()),
            SpooledData::OnDisk(file) => Bytes::of_file(file)?,
        };
        Ok((stdout, String::from_utf8_lossy(&self.head).into()))
    }
}
