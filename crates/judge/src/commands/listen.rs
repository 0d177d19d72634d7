//! `judge listen`: problems from the Competitive Companion browser extension.

mod posted;
mod server;

use std::path::PathBuf;
use std::time::Duration;

use anyhow::{Context, Result};
use itertools::Itertools;
use judge_core::workspace::Workspace;

use crate::scaffold::Template;
use crate::status::Status;
use crate::system::console::one_line;
use crate::system::{console, interrupt};
use posted::Posted;

/// The time for a whole request, however slowly it is sent.
const TIMEOUT: Duration = Duration::from_secs(5);

#[derive(clap::Args)]
pub(crate) struct Options {
    /// The port to listen on. The extension also posts to 1327, 4244, 6174, 10042, 10045 and 27121
    #[arg(long, value_name = "N", default_value_t = 10043)]
    port: u16,
    /// Copy this folder's files, and take the dependencies of its Cargo.toml [default: the workspace's]
    #[arg(long, value_name = "FOLDER")]
    template: Option<PathBuf>,
}

pub(crate) fn run(workspace: &Workspace, options: &Options) -> Result<Status> {
    // A bad template should be found now, and not when the contest has started.
    let profiles = workspace.profiles().unwrap_or_default().0.into_values();
    let templates = profiles.filter_map(|judge| options.template.clone().or(judge.template));
    for folder in templates.chain(options.template.clone()).unique() {
        Template::load(workspace, &folder)?;
    }
    let (port, posts) = server::start::<Posted>(options.port, TIMEOUT)?;
    console::stdout(format!("Listening on localhost:{port}. Click Competitive Companion's button on a problem or a contest; Ctrl-C stops."))?;
    for posted in posts {
        match posted {
            Ok(posted) => receive(&posted, workspace, options)?,
            Err(reason) => console::note(format!("refused a request: {:.200}", one_line(&reason))),
        }
    }
    Ok(Status::Passed)
}

fn receive(posted: &Posted, workspace: &Workspace, options: &Options) -> Result<()> {
    // The workspace is read again each time, since the user may have changed it.
    let received = interrupt::deferred(|cancel| {
        posted.receive(&Workspace::load(&workspace.root)?, options.template.as_deref(), cancel)
    });
    match received.with_context(|| format!("cannot take `{}`", one_line(&posted.name))) {
        Ok(message) => console::stdout(message)?,
        Err(error) => console::error(&error),
    }
    Ok(())
}
