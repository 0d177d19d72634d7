//! The command line: arguments in, reports out.

mod commands;
mod exam;
mod flags;
mod import;
mod naming;
mod pattern;
mod practice;
mod report;
mod scaffold;
mod status;
mod system;
#[cfg(test)]
mod tests;

use std::io::{self, Write};
use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::Result;
use clap::{CommandFactory, Parser, Subcommand};
use judge_core::workspace::Workspace;

use commands::{add, bundle, check, init, list, listen, new, rename, run, show, stress, watch};
use status::Status;
use system::console;

/// A local judge for a Cargo workspace of coding-test problems.
#[derive(Parser)]
#[command(
    bin_name = "judge",
    version,
    after_help = "Exit codes: 0 success, 1 a program failed, 2 a usage or set-up error."
)]
struct Cli {
    /// A folder in the workspace [default: the current one]
    #[arg(long, global = true, value_name = "FOLDER")]
    workspace: Option<PathBuf>,
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    /// Create a workspace for your own problems
    Init(init::Options),
    /// Create a problem's crate and samples folder
    New(new::Options),
    /// Add cases to a problem
    Add(add::Options),
    /// Receive problems from the Competitive Companion browser extension
    Listen(listen::Options),
    /// Show a problem's task, and start an attempt at it
    Practice(commands::practice::Options),
    /// Show a problem's task, a hint or the editorial
    Show(show::Options),
    /// Sit a mock exam, or list the exams with your results
    Exam(commands::exam::Options),
    /// Run a problem once, and show all that it prints
    Run(run::Options),
    /// Judge problems on their samples
    Check(check::Options),
    /// Judge a problem again after each save
    Watch(watch::Options),
    /// Look for an input on which a problem fails, and shrink it
    Stress(stress::Options),
    /// Make one file to submit, and try it on the samples
    Bundle(bundle::Options),
    /// Show the problems, and your progress
    List(list::Options),
    /// Rename a problem, with its crate and its samples
    Rename(rename::Options),
    /// Print a completion script for a shell
    Completions { shell: clap_complete::Shell },
}

/// Runs the command on the command line.
pub fn main() -> ExitCode {
    judge_core::process::serve_if_launcher();
    match run(Cli::parse()) {
        Ok(status) => ExitCode::from(status as u8),
        // The exit code of SIGPIPE. Nothing is printed, but it must not look like success.
        Err(error)
            if error
                .downcast_ref()
                .is_some_and(|error: &io::Error| error.kind() == io::ErrorKind::BrokenPipe) =>
        {
            ExitCode::from(141)
        }
        Err(error) => {
            console::error(&error);
            ExitCode::from(Status::Broken as u8)
        }
    }
}

fn run(cli: Cli) -> Result<Status> {
    let folder = cli.workspace.as_deref().unwrap_or(".".as_ref());
    let workspace = || Workspace::load(folder);
    match &cli.command {
        Command::Init(options) => init::run(folder, options),
        Command::New(options) => new::run(&workspace()?, options),
        Command::Add(options) => add::run(&workspace()?, options),
        Command::Listen(options) => listen::run(&workspace()?, options),
        Command::Practice(options) => commands::practice::run(&workspace()?, options),
        Command::Show(options) => show::run(&workspace()?, options),
        Command::Exam(options) => commands::exam::run(&workspace()?, options),
        Command::Check(options) => check::run(&workspace()?, options),
        Command::Run(options) => run::run(&workspace()?, options),
        Command::Watch(options) => watch::run(workspace()?, options),
        Command::Stress(options) => stress::run(&workspace()?, options),
        Command::Bundle(options) => bundle::run(&workspace()?, options),
        Command::List(options) => list::run(&workspace()?, options),
        Command::Rename(options) => rename::run(&workspace()?, options),
        Command::Completions { shell } => {
            let mut script = Vec::new();
            clap_complete::generate(*shell, &mut Cli::command(), "judge", &mut script);
            io::stdout().write_all(&script)?;
            Ok(Status::Passed)
        }
    }
}
