//! `judge watch`: a check after each save.

mod focus;
mod saves;

use std::collections::HashSet;
use std::path::PathBuf;
use std::thread;
use std::time::SystemTime;

use anyhow::Result;
use judge_core::cancel::{Cancel, Cancelled};
use judge_core::session::{Logs, Session, Stop};
use judge_core::workspace::Workspace;

use crate::flags;
use crate::report::Screen;
use crate::status::Status;
use crate::system::interrupt;
use focus::Focus;
use saves::Saves;

#[derive(clap::Args)]
pub(crate) struct Options {
    /// A problem, a contest or a solution's file [default: whichever solution was saved last]
    problem: Option<String>,
    #[command(flatten)]
    cases: flags::Cases,
    #[command(flatten)]
    program: flags::Program,
    /// Print the objects of `check --json` after each save, and nothing else on stdout
    #[arg(long)]
    json: bool,
    /// Look at the files twice a second, where saves send no events: WSL's Windows drives, Docker
    #[arg(long)]
    poll: bool,
}

pub(crate) fn run(workspace: Workspace, options: &Options) -> Result<Status> {
    let mut focus = Focus::new(workspace, options)?;
    let mut saves = Saves::new(options.poll, &focus.workspace)?;
    loop {
        let mut saved = check(&mut focus, options, &mut saves)?;
        while saved.is_empty() {
            saved = focus.relevant(saves.next().unwrap_or_default());
        }
        saved.extend(focus.relevant(saves.rest()));
        // A new folder is watched before it is read, so that no file in it is missed.
        saves.watch(&focus.workspace, &focus.libraries, &focus.sources)?;
        focus.update(saved);
    }
}

/// Checks the followed solution. A save cancels that, and is returned.
fn check(focus: &mut Focus, options: &Options, saves: &mut Saves) -> Result<Vec<PathBuf>> {
    saves.watch(&focus.workspace, &focus.libraries, &focus.sources)?;
    let (mut saved, started) = (Vec::new(), SystemTime::now());
    let (mut screen, result) = interrupt::deferred(|interrupt| {
        let (cancel, done) = (interrupt.child(), saves.signal_on_drop());
        thread::scope(|scope| {
            let check = scope.spawn(|| {
                let _done = done;
                let mut screen = Screen::new(&focus.workspace, &focus.title(), options.json);
                let result = judge(focus, options, &cancel, &mut screen);
                anyhow::Ok((screen, result))
            });
            while let Some(paths) = saves.next() {
                saved.extend(focus.relevant(paths));
                if !saved.is_empty() {
                    cancel.cancel();
                }
            }
            check.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic))
        })
    })?;
    // A build that fails does not name all sources, so the earlier ones are kept. Those that a
    // build script writes are left out, or each build would cancel its own check.
    let target = dunce::canonicalize(&focus.workspace.target);
    let found = screen.sources.drain(..).filter_map(|file| dunce::canonicalize(file).ok());
    let found = found.filter(|file| !target.as_ref().is_ok_and(|target| file.starts_with(target)));
    let sources: HashSet<_> = found.chain(focus.sources.iter().cloned()).collect();
    saves.watch(&focus.workspace, &focus.libraries, &sources)?;
    // These were not watched during the check, so only their dates tell of a save.
    let is_newer = |file: &&PathBuf| {
        file.metadata().and_then(|file| file.modified()).is_ok_and(|date| date > started)
    };
    saved.extend(sources.difference(&focus.sources).filter(is_newer).cloned());
    match result {
        Err(error) if error.is::<Cancelled>() => {}
        result => screen.show(focus.load_error.as_ref().or(result.as_ref().err()))?,
    }
    focus.sources = sources;
    Ok(saved)
}

fn judge(focus: &Focus, options: &Options, cancel: &Cancel, screen: &mut Screen) -> Result<()> {
    if focus.load_error.is_some() {
        return Ok(());
    }
    let mut plan = options.program.plan(&focus.workspace, focus.solutions()?)?;
    options.cases.select(&mut plan);
    (plan.logs, plan.stop) = (Logs::Changes, Stop::AtTimeLimit);
    Session::new(&focus.workspace, cancel)?.check(&plan, screen)?;
    Ok(())
}
