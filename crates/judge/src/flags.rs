//! Flags that several commands share, and the numbers that flags take.

use std::num::NonZeroUsize;
use std::path::Path;
use std::{env, fs};

use anyhow::{bail, ensure, Result};
use judge_core::build::Build;
use judge_core::execute::Overrides;
use judge_core::process::CommandLine;
use judge_core::session::{Plan, Subject};
use judge_core::workspace::{Io, Solution, Workspace};

use crate::system::console;

/// Which of a problem's solutions is meant.
#[derive(clap::Args)]
pub(crate) struct Which {
    /// A source file, an attempt or a further solution by its name, `main` or `all` [default: the last attempt at a named problem, or else main]
    #[arg(long, value_name = "FILE|NAME")]
    solution: Option<String>,
}

impl Which {
    pub(crate) fn name(&self) -> Option<&str> {
        self.solution.as_deref()
    }

    /// As [`Self::name`], beside `--with`. That program takes the place of the main solution.
    pub(crate) fn beside(&self, with: &Option<String>) -> Option<&str> {
        self.name().or(with.as_ref().map(|_| "main"))
    }
}

/// How many random rounds `--full` runs.
pub(crate) const ROUNDS: usize = 200;

/// Which cases run.
#[derive(clap::Args)]
pub(crate) struct Cases {
    /// Run only this case, or all cases of `table`, `worst`, `random` or a folder (repeatable)
    #[arg(long = "case", value_name = "NAME")]
    names: Vec<String>,
    /// Add the hidden tests of tests/stress.rs: its worst cases and 200 random rounds
    #[arg(long)]
    pub(crate) full: bool,
}

impl Cases {
    pub(crate) fn select(&self, plan: &mut Plan) {
        plan.cases.names.clone_from(&self.names);
        plan.cases.worst = self.full;
        plan.cases.rounds = self.full.then_some(ROUNDS);
    }
}

/// Which program runs, and under which limits.
#[derive(clap::Args)]
pub(crate) struct Program {
    /// Run this program in place of the solution. It is not checked on the table's rows
    #[arg(long, value_name = "COMMAND", conflicts_with = "solution")]
    pub(crate) with: Option<String>,
    #[command(flatten)]
    which: Which,
    /// Build Rust with overflow checks and debug assertions
    #[arg(long, conflicts_with = "with")]
    checked: bool,
    /// CPU time for a case [default: the problem's, or 2]
    #[arg(long, value_name = "SECONDS", value_parser = decimal)]
    time_limit: Option<f64>,
    /// Memory for a case [default: the problem's, or 512]
    #[arg(long, value_name = "MB", value_parser = whole)]
    memory_limit: Option<u64>,
}

impl Program {
    /// The name of the solution that the flags ask for.
    pub(crate) fn which(&self) -> Option<&str> {
        self.which.beside(&self.with)
    }

    pub(crate) fn plan<'a>(
        &self,
        workspace: &Workspace,
        solutions: Vec<Solution<'a>>,
    ) -> Result<Plan<'a>> {
        let subject = match &self.with {
            Some(command) => other_program(workspace, command, &solutions)?,
            None => Subject::Solution(if self.checked { Build::Checked } else { Build::Release }),
        };
        let limits = Overrides { time: self.time_limit, memory: self.memory_limit, output: None };
        Ok(Plan { limits, ..Plan::new(solutions, subject) })
    }
}

/// The program that `--with` puts in place of a problem's main solution.
pub(crate) fn other_program(
    workspace: &Workspace,
    command: &str,
    solutions: &[Solution],
) -> Result<Subject> {
    let [solution] = solutions else { bail!("--with judges a program on one problem; name it") };
    let program = CommandLine::parse(command, &env::current_dir()?)?;
    let is_source = |file: &Path| file.is_file() && workspace.languages().is_source(file);
    ensure!(
        !is_source(command.as_ref()) || is_script(command),
        "--with takes a command to run; to judge this source file, write --solution {command}"
    );
    let runs_source = program.files().iter().any(|file| is_source(file));
    if runs_source && solution.problem.settings().is_ok_and(|own| own.io == Io::Function) {
        console::note(
            "--with runs a whole program; for a file with only the function, use --solution FILE",
        );
    }
    Ok(Subject::Other(program))
}

/// Whether the system can run a source file as it is.
fn is_script(file: &str) -> bool {
    #[cfg(unix)]
    let may_run =
        fs::metadata(file).is_ok_and(|own| std::os::unix::fs::MetadataExt::mode(&own) & 0o111 != 0);
    #[cfg(windows)]
    let may_run = false;
    may_run && fs::read(file).is_ok_and(|code| code.starts_with(b"#!"))
}

pub(crate) fn decimal(text: &str) -> Result<f64, &'static str> {
    text.parse().map_err(|_| "give a number with no unit, such as 2 or 0.5")
}

pub(crate) fn whole(text: &str) -> Result<u64, &'static str> {
    text.parse().map_err(|_| "give a whole number with no unit, such as 256")
}

pub(crate) fn count(text: &str) -> Result<NonZeroUsize, &'static str> {
    text.parse().map_err(|_| "give a whole number, 1 or more")
}
