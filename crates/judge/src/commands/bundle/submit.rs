//! Handing a file over to the user. One in another language than Rust needs no bundling.

use std::io::{self, Write};

use anyhow::{ensure, Context, Result};
use judge_core::workspace::{Problem, Solution, Workspace};

use super::Options;
use crate::import::function::code;
use crate::status::Status;
use crate::system::{console, desktop};

pub(super) fn as_it_is(
    workspace: &Workspace,
    solution: Solution,
    options: &Options,
) -> Result<Status> {
    let (path, text) = (workspace.shown(solution.source()?), code(solution.source()?)?);
    match &options.output {
        Some(output) => {
            ensure!(
                output == "-",
                "{path} is submitted as it is, so no file is written; leave -o out"
            );
            io::stdout().write_all(text.as_bytes())?
        }
        None => console::stdout(&path)?,
    }
    copy_and_open(&text, solution.problem, options);
    console::stderr(format!(
        "{path} is submitted as it is. It was not tested here; `{} check` does that.",
        workspace.tool()
    ));
    Ok(Status::Passed)
}

/// Carries out `--copy` and `--open`.
pub(super) fn copy_and_open(text: &str, problem: &Problem, options: &Options) {
    if options.copy {
        desktop::copy(text).map_or_else(
            |error| console::note(format!("not copied: {error}")),
            |()| console::stderr("Copied to the clipboard."),
        );
    }
    if options.open {
        let url = problem.url().context("the problem has no url");
        url.and_then(desktop::open)
            .unwrap_or_else(|error| console::note(format!("not opened: {error}")));
    }
}
