//! `judge rename`: another name for a problem.

use anyhow::Result;
use judge_core::workspace::Workspace;

use crate::status::Status;
use crate::system::{console, interrupt};
use crate::{naming, scaffold};

#[derive(clap::Args)]
pub(crate) struct Options {
    /// The problem
    old: String,
    /// Its new name
    new: String,
}

pub(crate) fn run(workspace: &Workspace, options: &Options) -> Result<Status> {
    let problem = workspace.find(&options.old)?;
    problem.ensure_no_exam("it keeps its name")?;
    let name = naming::choose(workspace, &options.new, None)?;
    interrupt::deferred(|cancel| scaffold::rename::rename(workspace, problem, &name, cancel))?;
    console::stdout(format!("Renamed {} to {name}", problem.name))?;
    Ok(Status::Passed)
}
