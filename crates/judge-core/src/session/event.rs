//! What a session reports.

use std::io;
use std::path::{Path, PathBuf};

use super::Tally;
use crate::cases::{Case, Unused};
use crate::harness::{Progress, SkipReason};
use crate::outcome::CaseResult;
use crate::workspace::{Problem, Solution};

/// Takes a session's events. Only reporters turn them into text.
pub trait Reporter {
    /// An error stops the session.
    fn report(&mut self, event: Event) -> io::Result<()>;
}

impl<F: FnMut(Event)> Reporter for F {
    fn report(&mut self, event: Event) -> io::Result<()> {
        self(event);
        Ok(())
    }
}

impl<'r> dyn Reporter + 'r {
    /// Reports each line of a build's progress.
    pub fn progress<'a>(&'a mut self) -> impl FnMut(&str) + use<'a, 'r> {
        |line| drop(self.report(Event::Building(line)))
    }

    /// Passes on the progress and the sources of a build, but not its warnings or other notices.
    pub(super) fn only_builds<'a>(&'a mut self) -> impl Reporter + use<'a, 'r> {
        |event: Event| {
            if matches!(event, Event::Building(_) | Event::Sources(_)) {
                drop(self.report(event));
            }
        }
    }
}

pub enum Event<'a> {
    /// A line of Cargo's progress.
    Building(&'a str),
    /// Something that changes no verdict, but that the user should know.
    Notice(Notice<'a>),
    /// Some of the files that the results depend on: sources, scripts or cases.
    Sources(&'a [PathBuf]),
    /// This many results will follow.
    Planned(usize),
    Result(&'a CaseResult),
    /// All results have been reported.
    Finished(Summary, &'a [(Solution<'a>, Tally)]),
    /// The plan's only solution is an attempt, and has passed.
    Passed(Solution<'a>, Passed),
    /// A program starts on the tool's own outputs. With no case, it reads the tool's stdin.
    Attached(Option<&'a Case>),
    /// A search for a failing input starts on this solution, with this seed.
    Searching(Solution<'a>, u64),
    /// How far that search has come.
    Progress(Progress),
}

/// What an attempt has passed.
pub enum Passed {
    /// The saved cases. The hidden tests were not asked for.
    Samples,
    /// The saved cases. No hidden test could be run.
    AllThatRan,
    /// All tests, so its problem is solved.
    HiddenTests,
}

/// Something that changes no verdict, but that the user should know.
pub enum Notice<'a> {
    /// What the compiler says of the problems' own code, which it has built.
    Warnings(&'a [String]),
    /// A problem's profile is unknown or cannot be read, so it is judged without one.
    NoProfile(&'a Problem, &'a anyhow::Error),
    /// A file looks like a case, but is not used.
    UnusedFile(&'a Path, Unused),
    /// An input has no expected file, and the solution gives no output for it either.
    NotCompared(&'a anyhow::Error),
    /// A problem has no stress file, or its stress file names no worst case.
    NoWorstCases(&'a Problem),
    /// A stress file is skipped for a solution, wholly or in part.
    StressSkipped(Solution<'a>, SkipReason),
    /// This many rows are not given to a solution, since it cannot read them.
    RowsLeftOut(Solution<'a>, usize),
    /// This many case files are not given to a function, since it cannot read their judge format.
    FilesLeftOut(Solution<'a>, usize),
}

/// How many results there were of each kind.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Summary {
    pub passed: usize,
    /// Any other verdict on the program.
    pub failed: usize,
    pub not_judged: usize,
    /// Left out after a failure.
    pub not_run: usize,
}
