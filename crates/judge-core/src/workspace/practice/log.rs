//! `practice/log.jsonl`: what the user has done, one event a line.
//!
//! Lines are only appended, so git can merge two logs by keeping the lines of both. Progress is
//! computed from them, and never stored.

use std::collections::HashMap;
use std::fs::{self, File};
use std::io::{self, Read, Seek, SeekFrom, Write};
use std::path::Path;
use std::time::UNIX_EPOCH;

use anyhow::{Context, Result};
use serde::{Deserialize, Serialize};

use crate::cases::decode;
use crate::workspace::{Problem, Workspace};

const FILE: &str = "log.jsonl";
/// The verdict on an attempt that is not written yet.
pub const UNWRITTEN: &str = "unwritten";

/// One line of the log.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Entry {
    /// Unix time, in seconds.
    pub time: u64,
    /// The problem's name. It is empty for the start and the end of an exam.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub problem: String,
    /// Whether the problem is the user's own. One of ours may have the same name.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub own: bool,
    /// What happened.
    #[serde(flatten)]
    pub event: Event,
}

/// What the user did.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(tag = "event", rename_all = "kebab-case")]
pub enum Event {
    /// Started an attempt. It has the digest of its starter, and the language if the user named one.
    Start {
        attempt: String,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        language: Option<String>,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        starter: Option<String>,
    },
    /// Checked an attempt. The verdict is that of the first failure, or `AC`, or `unwritten`. A `full`
    /// check had all the hidden tests.
    Check {
        attempt: String,
        verdict: String,
        full: bool,
    },
    /// Read the hints up to this step, from 1.
    Hint {
        step: usize,
    },
    Editorial,
    Rename {
        to: String,
    },
    ExamStart {
        exam: String,
        minutes: u64,
        problems: Vec<String>,
    },
    /// Finished the exam. `solved` has the names of those problems, and `late` some of them.
    ExamFinish {
        exam: String,
        solved: Vec<String>,
        late: Vec<String>,
        total: usize,
    },
    /// Ended the exam with no result.
    ExamCancel,
}

/// A log's entries, the oldest first.
#[derive(Default)]
pub(crate) struct Log {
    pub(crate) entries: Vec<Entry>,
    /// The same by the problem's present name, and whether it is the user's own.
    pub(crate) problems: HashMap<(String, bool), Vec<Entry>>,
}

impl Log {
    /// The start of the exam that is running, and all entries after it.
    pub(crate) fn exam(&self) -> Option<(&Entry, &[Entry])> {
        let last = self.entries.iter().rposition(|entry| entry.problem.is_empty())?;
        let (start, since) = self.entries[last..].split_first()?;
        matches!(start.event, Event::ExamStart { .. }).then_some((start, since))
    }
}

/// Reads the log of a practice folder. It skips a line that is torn, or from a later release.
pub(crate) fn read(folder: &Path) -> Result<Log> {
    let path = folder.join(FILE);
    let bytes = if path.exists() { read_locked(&path) } else { Ok(Vec::new()) };
    let bytes = decode(bytes.with_context(|| format!("cannot read {}", path.display()))?);
    let lines = bytes.split(|&byte| byte == b'\n');
    let mut entries: Vec<Entry> = lines.flat_map(serde_json::from_slice).collect();
    // A merge puts one side's lines after the other's.
    entries.sort_by_key(|entry| entry.time);
    let mut problems = HashMap::<_, Vec<_>>::new();
    for entry in entries.clone() {
        let key = (entry.problem.clone(), entry.own);
        if let Event::Rename { to } = entry.event {
            let earlier = problems.remove(&key).unwrap_or_default();
            problems.entry((to, entry.own)).or_default().extend(earlier);
        } else {
            problems.entry(key).or_default().push(entry);
        }
    }
    Ok(Log { entries, problems })
}

impl Problem {
    pub(crate) fn log_key(&self) -> (String, bool) {
        (self.name.clone(), self.set().is_none())
    }

    /// Adds an event to the log. Its `history` stays as it was read.
    pub fn log(&self, event: Event) -> Result<()> {
        add(&self.practice.with_file_name(FILE), self.history.last(), self.log_key(), event)
    }
}

impl Workspace {
    /// Adds the start or the end of an exam to the log.
    pub fn log(&self, event: Event) -> Result<()> {
        let last = self.history().iter().rfind(|entry| entry.problem.is_empty());
        add(&self.practice().join(FILE), last, Default::default(), event)
    }
}

/// Unix time, in seconds.
pub fn now() -> u64 {
    UNIX_EPOCH.elapsed().unwrap_or_default().as_secs()
}

/// If this clock is behind another computer's, the event still sorts after the `last` one.
fn add(path: &Path, last: Option<&Entry>, key: (String, bool), event: Event) -> Result<()> {
    let time = last.map_or(0, |entry| entry.time).max(now());
    let line = serde_json::to_string(&Entry { time, problem: key.0, own: key.1, event })?;
    append(path, &line).with_context(|| format!("cannot write {}", path.display()))
}

fn append(path: &Path, line: &str) -> io::Result<()> {
    let attributes = path.with_file_name(".gitattributes");
    if !attributes.exists() {
        fs::create_dir_all(path.with_file_name(""))?;
        fs::write(attributes, format!("{FILE} merge=union\n*.in -text\n*.out -text\n"))?;
    }
    let mut file = File::options().read(true).append(true).create(true).open(path)?;
    // Append mode alone can lose a line, as on a network drive. Without locks, it is all that there is.
    let _ = file.lock();
    let mut last = [b'\n'];
    if file.seek(SeekFrom::End(-1)).is_ok() {
        file.read_exact(&mut last)?;
    }
    // A torn line is ended first.
    let start = if last == [b'\n'] { "" } else { "\n" };
    file.write_all(format!("{start}{line}\n").as_bytes())
}

/// Waits for any writer, since Windows refuses to read a file that another command has locked.
fn read_locked(path: &Path) -> io::Result<Vec<u8>> {
    let (mut file, mut bytes) = (File::open(path)?, Vec::new());
    let _ = file.lock_shared();
    file.read_to_end(&mut bytes)?;
    Ok(bytes)
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The problem `p` of a workspace, as it is now.
    fn problem(root: &Path) -> Problem {
        let manifest = "[workspace]\n[package]\nname = 'p'\nmetadata.judge.set = 's'
            [[bin]]\nname = 'p'\npath = 'p.rs'";
        fs::write(root.join("Cargo.toml"), manifest).unwrap();
        Workspace::load(root).unwrap().problems.remove(0)
    }

    fn steps(root: &Path) -> Vec<usize> {
        let step = |entry: &Entry| if let Event::Hint { step } = entry.event { step } else { 0 };
        problem(root).history.iter().map(step).collect()
    }

    #[test]
    fn a_merged_or_torn_log_is_read_in_the_order_of_time() {
        let folder = tempfile::tempdir().unwrap();
        let hint = |time: u64, problem, step| {
            format!(r#"{{"time":{time},"problem":"{problem}","event":"hint","step":{step}}}"#)
        };
        let lines = [
            format!("\u{feff}{}", hint(30, "p", 3)),
            "=======".into(),
            hint(10, "old", 1),
            hint(10, "old", 2),
            r#"{"time":15,"problem":"old","event":"of-a-later-release"}"#.into(),
            r#"{"time":20,"problem":"old","event":"rename","to":"p"}"#.into(),
            hint(9_999_999_999, "p", 4),
            r#"{"time":40,"problem":"ne"#.into(),
        ];
        let practice = folder.path().join("practice");
        fs::create_dir(&practice).unwrap();
        fs::write(practice.join(FILE), lines.join("\r\n")).unwrap();
        problem(folder.path()).log(Event::Hint { step: 5 }).unwrap();
        assert_eq!(steps(folder.path()), [1, 2, 3, 4, 5]);
        assert_eq!(read(&practice).unwrap().problems.len(), 1);
    }

    #[test]
    fn writers_at_once_lose_no_line() {
        let folder = tempfile::tempdir().unwrap();
        let problem = &problem(folder.path());
        std::thread::scope(|scope| {
            for writer in 0..4 {
                let append = |step| problem.log(Event::Hint { step }).unwrap();
                scope.spawn(move || (50 * writer..50 * (writer + 1)).for_each(append));
            }
        });
        let mut read = steps(folder.path());
        read.sort();
        assert!(read.into_iter().eq(0..200));
    }
}
