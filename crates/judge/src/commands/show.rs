//! `judge show`: a problem's task, its hints, or its editorial.

use anyhow::{ensure, Result};
use judge_core::workspace::log::{Entry, Event};
use judge_core::workspace::{Problem, Workspace};

use crate::practice::{editorial, task};
use crate::status::Status;
use crate::system::console;

#[derive(clap::Args)]
pub(crate) struct Options {
    /// The problem [default: the one whose folder you are in]
    problem: Option<String>,
    #[command(flatten)]
    language: task::Language,
    /// Give one more hint: the technique, then the idea, then the traps
    #[arg(long, conflicts_with = "editorial")]
    hint: bool,
    /// Print the editorial, and the path of the solution
    #[arg(long)]
    editorial: bool,
}

pub(crate) fn run(workspace: &Workspace, options: &Options) -> Result<Status> {
    let problem = workspace.find_one_to_solve(options.problem.as_deref())?;
    if options.hint || options.editorial {
        problem.ensure_no_exam("its hints and its editorial are hidden")?;
    }
    console::stdout(if options.hint {
        next_hint(workspace, problem)?
    } else if options.editorial {
        let (text, source) = (editorial::text(problem)?, problem.solution().source()?);
        // Only reading it during practice is worth a line in the log.
        if problem.is_tried() {
            problem.log(Event::Editorial)?;
        }
        format!("{text}\n\nThe solution is {}", workspace.shown(source)).trim_start().into()
    } else {
        task::text(problem, options.language.is_korean())?
    })?;
    Ok(Status::Passed)
}

/// The hints that the user has taken, and one more.
fn next_hint(workspace: &Workspace, problem: &Problem) -> Result<String> {
    let (hints, name) = (editorial::hints(problem)?, &problem.name);
    ensure!(
        !hints.is_empty(),
        "{name} has no hints; they are its `tags`, and the **Idea.** and **Traps.** of its editorial"
    );
    let step = |entry: &Entry| if let Event::Hint { step } = entry.event { step } else { 0 };
    let taken = problem.history.iter().map(step).max().unwrap_or(0);
    let step = taken.min(hints.len() - 1) + 1;
    if step > taken {
        problem.log(Event::Hint { step })?;
    }
    let next = if step < hints.len() { "--hint" } else { "--editorial" };
    Ok(format!(
        "{}\n\nHint {step} of {}. For more: {} show {name} {next}",
        hints[..step].join("\n\n"),
        hints.len(),
        workspace.tool()
    ))
}
