//! `judge bundle`: one file for an online judge, written only once it has passed the samples.

use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use anyhow::{ensure, Context, Result};
use judge_bundle::{javascript, rust, Language, Profile, Toolchain, MARK};
use judge_core::{cores, in_order, Case, Cases, Io, Judge, Problem, Program, Workspace};

use crate::report::{self, tell, Entry};
use crate::{check, desktop, store, Status};

#[derive(clap::Args)]
pub(crate) struct Options {
    /// The problem [default: the one whose folder you are in]
    problem: Option<String>,
    /// atcoder, baekjoon, codeforces, kattis, plain, programmers or your own [default: by the url]
    #[arg(long = "for", value_name = "JUDGE")]
    judge: Option<String>,
    /// Where to write it; `-` prints it [default: target/bundle/JUDGE/PROBLEM.rs or .js]
    #[arg(long, short, value_name = "FILE")]
    output: Option<PathBuf>,
    /// The compiler to use [default: the judge's version if rustup has it, else yours]
    #[arg(long, value_name = "PATH")]
    rustc: Option<PathBuf>,
    /// Minify the libraries even where they would fit as they are
    #[arg(long)]
    minify: bool,
    /// Put the file on the clipboard
    #[arg(long)]
    copy: bool,
    /// Open the problem's page
    #[arg(long)]
    open: bool,
}

/// What every step needs.
struct Job<'a> {
    workspace: &'a Workspace,
    problem: &'a Problem,
    profile: &'a Profile,
    options: &'a Options,
    folder: &'a Path,
}

pub(crate) fn run(workspace: &Workspace, options: &Options) -> Result<Status> {
    let given = options.output.as_deref().filter(|&path| path != Path::new("-"));
    given.map_or(Ok(()), clear)?;
    let problem = workspace.find_or_current(options.problem.as_deref())?;
    let profile = Profile::choose(workspace, problem.url(), options.judge.as_deref())?;
    let extension = if profile.language == Language::Rust { "rs" } else { "js" };
    let usual =
        workspace.target.join(format!("bundle/{}/{}.{extension}", profile.name, problem.name));
    let path = match options.output {
        Some(_) => given,
        None => {
            clear(&usual)?;
            Some(&*usual)
        }
    };
    let folder = workspace.scratch()?;
    let job = Job { workspace, problem, profile: &profile, options, folder: folder.path() };
    let made = if profile.language == Language::Rust { job.rust()? } else { job.javascript()? };
    let Some(text) = made else {
        tell("No file was written.");
        return Ok(Status::Failed);
    };
    match path {
        Some(path) => {
            store::replace_file(path, &text)?;
            report::say(workspace.shown(path))?;
        }
        None => io::stdout().write_all(text.as_bytes())?,
    }
    if options.copy {
        desktop::copy(&text).map_or_else(
            |error| report::note(format!("not copied: {error}")),
            |()| tell("Copied to the clipboard."),
        );
    }
    if options.open {
        let url = problem.url().context("the problem has no url");
        url.and_then(desktop::open)
            .unwrap_or_else(|error| report::note(format!("not opened: {error}")));
    }
    Ok(Status::Passed)
}

/// Removes the last bundle, so that a failure leaves nothing that could be taken for a good one.
fn clear(path: &Path) -> Result<()> {
    if path.symlink_metadata().is_ok() {
        let is_ours = path.is_file()
            && fs::read_to_string(path)
                .is_ok_and(|old| old.is_empty() || old.lines().any(|line| line == MARK));
        ensure!(
            is_ours,
            "{} is there already and is not a bundle; give -o the name of a new file",
            path.display()
        );
        // A bundle that became a crate's source may have been edited since.
        let is_source =
            |above: &Path| above.ends_with("src") && above.with_file_name("Cargo.toml").exists();
        ensure!(
            !path.canonicalize()?.ancestors().any(is_source),
            "{} is a crate's source, which is never replaced; choose another -o",
            path.display()
        );
        fs::remove_file(path)?;
    }
    Ok(())
}

impl Job<'_> {
    /// The bundle, or nothing if it fails, with the reason told.
    fn rust(&self) -> Result<Option<String>> {
        let Self { workspace, problem, profile, options, folder } = *self;
        let toolchain =
            Toolchain::choose(workspace, options.rustc.as_deref(), profile.rustc.as_deref())?;
        let started = std::time::Instant::now();
        let bundle = rust::Bundle::new(workspace, problem, profile, folder, options.minify)?;
        let layout = if bundle.is_minified { ", libraries minified" } else { "" };
        let size = kilobytes(bundle.text.len());
        tell(format!(
            "Bundled {} for {} in {:.1?}: {size}{layout}",
            problem.name,
            profile.name,
            started.elapsed()
        ));
        let judges = match (&profile.rustc, &profile.as_of) {
            (Some(version), _) if toolchain.is(version) => ", the judge's version".into(),
            (Some(version), Some(date)) => format!("; the judge had {version} in {date}"),
            (Some(version), None) => format!("; the judge has {version}"),
            (None, _) => String::new(),
        };
        tell(format!(
            "Compiling in edition {} with rustc {}{judges}",
            bundle.edition(),
            toolchain.version
        ));
        for (name, own) in &bundle.other_editions {
            report::note(format!(
                "{name} is written in edition {own}, and the same code can behave otherwise in {0}; set `edition = \"{0}\"` in its Cargo.toml to test what the judge runs",
                bundle.edition()
            ));
        }
        let passed = match bundle.compile(&toolchain)? {
            Err(message) => {
                tell(Entry::compile_error(problem, &message));
                false
            }
            Ok(_) if problem.settings()?.io != Io::Standard => {
                report::note("no sample was run: this problem cannot be judged here yet");
                self.fits(&bundle.text)
            }
            Ok(executable) => {
                self.fits(&bundle.text)
                    && self.passes(
                        &Judge::of(problem)?,
                        &Program::new(executable),
                        Cases::read(&problem.samples)?,
                    )?
            }
        };
        Ok(passed.then_some(bundle.text))
    }

    fn javascript(&self) -> Result<Option<String>> {
        let Self { workspace, problem, profile, options, folder } = *self;
        let mut cases = Cases::read(&problem.samples)?;
        cases.sound.retain(Case::is_row);
        cases.broken.retain(|(name, _)| name == Cases::WHOLE_TABLE);
        ensure!(
            cases.sound.len() + cases.broken.len() > 0,
            "{0} has no rows in {1} to try solution(…) on; paste the statement's example table into `{2} add {0} --table`",
            problem.name,
            workspace.shown(&Cases::table(&problem.samples)?), workspace.tool()
        );
        let node = javascript::node_version()?;
        let toolchain = Toolchain::choose(workspace, options.rustc.as_deref(), None)?;
        let text = match javascript::bundle(workspace, problem, &toolchain)? {
            Ok(text) => text,
            Err(message) => {
                tell(Entry::compile_error(problem, &message));
                return Ok(None);
            }
        };
        tell(format!(
            "Bundled {} for {} with rustc {}: {}",
            problem.name,
            profile.name,
            toolchain.version,
            kilobytes(text.len())
        ));
        tell(format!("Trying it under Node {node}"));
        let mut judge = Judge::of(problem)?;
        judge.limits = judge.limits.lenient();
        Ok((self.fits(&text) && self.passes(&judge, &javascript::runner(&text, folder)?, cases)?)
            .then_some(text))
    }

    fn fits(&self, text: &str) -> bool {
        let (size, judge) = (text.len(), &self.profile.name);
        let exceeded = self.profile.source_limit.filter(|&limit| size > limit);
        if let Some(limit) = exceeded {
            tell(format!("It is {size} bytes, over the limit of {limit} on {judge}."));
        }
        exceeded.is_none()
    }

    /// Judges the bundle, and tells only of the cases that fail.
    fn passes(&self, judge: &Judge, program: &Program, cases: Cases) -> Result<bool> {
        let tasks = check::tasks(self.problem, judge, program, cases);
        ensure!(
            !tasks.is_empty(),
            "no cases to try the bundle on; `{} add {}` adds some",
            self.workspace.tool(),
            self.problem.name
        );
        let (mut passed, mut worst) = (0, Status::Passed);
        in_order::<_, ()>(
            cores(),
            tasks.len(),
            |index| tasks[index].entry(),
            |_, entry| {
                worst = worst.max(entry.status);
                match entry.status {
                    Status::Passed => passed += 1,
                    _ => tell(entry),
                }
                std::ops::ControlFlow::Continue(())
            },
        );
        tell(format!("It passes {passed} of {} cases.", tasks.len()));
        ensure!(worst != Status::Broken, "not every case could be judged, so no file was written");
        Ok(worst == Status::Passed)
    }
}

fn kilobytes(bytes: usize) -> String {
    format!("{:.1} KB", bytes as f64 / 1000.0)
}
