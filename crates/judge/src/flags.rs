//! Flags that several commands share.

use std::env;

use anyhow::{ensure, Result};
use judge_core::{Build, CommandLine, Overrides, Plan, Problem, Subject};

/// Which program runs, and under which limits.
#[derive(clap::Args)]
pub(crate) struct Program {
    /// Run this program in place of the solution. It is not checked on the table's rows
    #[arg(long, value_name = "COMMAND")]
    with: Option<String>,
    /// Build with overflow checks and debug assertions
    #[arg(long, conflicts_with = "with")]
    checked: bool,
    /// CPU time for a case [default: the problem's, or 2]
    #[arg(long, value_name = "SECONDS")]
    time_limit: Option<f64>,
    /// Memory for a case [default: the problem's, or 512]
    #[arg(long, value_name = "MB")]
    memory_limit: Option<u64>,
}

impl Program {
    /// `build` is how the solution is built, unless a flag says otherwise.
    pub(crate) fn plan<'a>(&self, problems: Vec<&'a Problem>, build: Build) -> Result<Plan<'a>> {
        let subject = match &self.with {
            Some(command) => {
                ensure!(problems.len() == 1, "--with judges a program on one problem; name it");
                Subject::Other(CommandLine::parse(command, &env::current_dir()?)?)
            }
            None => Subject::Solution(if self.checked { Build::Checked } else { build }),
        };
        let limits = Overrides { time: self.time_limit, memory: self.memory_limit, output: None };
        Ok(Plan { limits, ..Plan::new(problems, subject) })
    }
}
