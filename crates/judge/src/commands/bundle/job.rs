//! Making a bundle, verifying it, and handing it over.

use std::cell::OnceCell;
use std::io::{self, Write};
use std::path::Path;
use std::time::Instant;

use anyhow::{ensure, Result};
use judge_bundle::{javascript, rust, Graph, Toolchain};
use judge_core::cancel::Cancel;
use judge_core::cases::{table, Cases};
use judge_core::outcome::{CaseResult, Outcome};
use judge_core::process::CommandLine;
use judge_core::session::Subject;
use judge_core::sites::profile::{Language, Profile};
use judge_core::workspace::{Solution, Workspace};

use super::{output, submit, Options};
use crate::report::Describer;
use crate::status::Status;
use crate::system::{atomic, console, interrupt};

/// A bundle that has passed.
struct Verified {
    text: String,
    /// The last line: what it was tried on, and what to know before submitting it.
    summary: String,
}

/// The making of one bundle.
pub(super) struct Job<'a> {
    pub(super) workspace: &'a Workspace,
    pub(super) solution: Solution<'a>,
    profile: &'a Profile,
    pub(super) options: &'a Options,
    folder: &'a Path,
    pub(super) cancel: &'a Cancel,
    /// The first debug print of an accepted case.
    pub(super) print: OnceCell<String>,
}

pub(crate) fn run(workspace: &Workspace, options: &Options) -> Result<Status> {
    let given = options.output.as_deref().filter(|&path| path != Path::new("-"));
    let solutions = workspace.find_solutions(options.problem.as_deref(), options.which.name())?;
    ensure!(
        solutions.len() == 1 || options.output.is_none() && !options.copy,
        "-o and --copy are for one problem and one solution; name them"
    );
    Status::worst(solutions.into_iter().map(|solution| bundle(workspace, solution, given, options)))
}

/// `given` is the file that `-o` names.
fn bundle(
    workspace: &Workspace,
    solution: Solution,
    given: Option<&Path>,
    options: &Options,
) -> Result<Status> {
    if solution.language().is_some() {
        return submit::as_it_is(workspace, solution, options);
    }
    let (problem, profiles) = (solution.problem, workspace.profiles()?);
    let mut profile =
        profiles.choose(problem.url(), options.judge.as_deref().or(problem.profile()))?.clone();
    // LTO takes seconds however small the file is, and only makes the program faster.
    profile.lto &= !options.quick;
    let profile = &profile;
    let extension = if profile.language == Language::JavaScript { "js" } else { "rs" };
    let default_path =
        workspace.target.join(format!("bundle/{}/{solution}.{extension}", profile.name));
    if options.output.is_none() {
        output::remove_stale(&default_path, workspace)?;
    }
    let path = if options.output.is_some() { given } else { Some(&*default_path) };
    let verified = interrupt::deferred(|cancel| -> Result<_> {
        let folder = workspace.scratch()?;
        let (folder, print) = (folder.path(), OnceCell::new());
        let job = Job { workspace, solution, profile, options, folder, cancel, print };
        let check_output_path = || {
            given.map_or(Ok(()), |path| {
                output::ensure_safe_to_overwrite(path, workspace, solution, cancel)
            })
        };
        check_output_path()?;
        let verified = job
            .make()?
            .map(|verified| Verified { text: output::signed(&verified.text), ..verified });
        if let Some((verified, path)) = verified.as_ref().zip(path) {
            // The file may have been edited in the meantime.
            check_output_path()?;
            atomic::replace(path, &verified.text)?;
        }
        Ok(verified)
    });
    let Some(Verified { text, summary }) = verified? else {
        let kept = given
            .filter(|path| path.exists())
            .map(|path| format!(" {} is as it was.", path.display()));
        console::stderr(format!("No file was written.{}", kept.unwrap_or_default()));
        return Ok(Status::Failed);
    };
    match path {
        Some(path) => console::stdout(workspace.shown(path))?,
        None => io::stdout().write_all(text.as_bytes())?,
    }
    submit::copy_and_open(&text, problem, options);
    console::stderr(summary);
    Ok(Status::Passed)
}

impl Job<'_> {
    /// The bundle, or nothing if it fails, after the reason is printed.
    fn make(&self) -> Result<Option<Verified>> {
        let started = Instant::now();
        match Graph::build(self.workspace, self.solution, self.cancel, &mut |line| {
            console::stderr(line)
        })? {
            Ok(graph) if self.profile.language == Language::JavaScript => self.javascript(&graph),
            Ok(graph) => self.rust(&graph, started),
            Err(errors) => Ok(self.compile_error(errors)),
        }
    }

    fn rust(&self, graph: &Graph, started: Instant) -> Result<Option<Verified>> {
        let Self { workspace, solution, profile, options, folder, cancel, .. } = *self;
        let problem = solution.problem;
        let toolchain = Toolchain::choose(
            workspace,
            options.rustc.as_deref(),
            profile.rustc.as_deref(),
            cancel,
        )?;
        let mut bundle = rust::Bundle::new(
            rust::Request { workspace, graph, profile, folder, minify: options.minify },
            cancel,
        )?;
        let is_for_leetcode = profile.language == Language::LeetCode;
        let stub = problem.stub().filter(|_| is_for_leetcode);
        stub.map_or(Ok(()), |stub| bundle.require_stub(stub))?;
        let layout = if bundle.is_minified { ", libraries minified" } else { "" };
        let size = kilobytes(bundle.text.len());
        console::stderr(format!(
            "Bundled {solution} for {} in {:.1?}: {size}{layout}",
            profile.name,
            started.elapsed()
        ));
        let comparison = match (&profile.rustc, &profile.as_of) {
            (Some(version), Some(date)) => format!("; the judge had {version} in {date}"),
            _ => String::new(),
        };
        console::stderr(format!(
            "Compiling in edition {} with rustc {}{comparison}",
            bundle.edition(),
            toolchain.version
        ));
        if !self.fits(&bundle.text) {
            return Ok(None);
        }
        let summary = match bundle.compile(&toolchain)? {
            Err(errors) => return Ok(self.compile_error(errors)),
            Ok(_) if !problem.settings()?.io.is_complete() => Some(
                "It compiles, but no sample was run: this problem cannot be judged yet, and `check` says why."
                    .into(),
            ),
            Ok(executable) => self.verify(&Subject::Bundle(CommandLine::built(executable), profile.language))?,
        };
        let Some(mut summary) = summary else { return Ok(None) };
        if is_for_leetcode && stub.is_none() {
            summary +=
                " Its types were not compared with the site's, since Cargo.toml has no `stub`.";
        }
        if profile.editions.len() > 1 {
            summary += &format!(" Pick edition {} on the site.", bundle.edition());
        }
        if let Some(version) = profile.rustc.as_ref().filter(|old| toolchain.is_newer_than(old)) {
            summary +=
                &format!(" It was compiled with rustc {}, not {version}.", toolchain.version);
        }
        Ok(Some(Verified { text: bundle.text, summary }))
    }

    fn javascript(&self, graph: &Graph) -> Result<Option<Verified>> {
        let Self { workspace, solution, profile, options, folder, cancel, .. } = *self;
        let problem = solution.problem;
        let rows = Cases::rows(&problem.samples);
        ensure!(
            rows.runnable.len() + rows.broken.len() > 0,
            "{0} has no rows in {1} to try solution(…) on; paste the statement's example table into `{2} add {0} --table`. If the problem reads stdin, it has no JavaScript file; `--for plain` makes one in Rust",
            problem.name,
            workspace.shown(&table::path(&problem.samples)?), workspace.tool()
        );
        let node = javascript::node_version(cancel)?;
        let toolchain = Toolchain::choose(workspace, options.rustc.as_deref(), None, cancel)?;
        let progress = &mut |line: &str| console::stderr(line);
        let text = match javascript::bundle(workspace, solution, graph, &toolchain, progress)? {
            Ok(text) => text,
            Err(errors) => return Ok(self.compile_error(errors)),
        };
        console::stderr(format!(
            "Bundled {solution} for {} with rustc {}: {}",
            profile.name,
            toolchain.version,
            kilobytes(text.len())
        ));
        console::stderr(format!("Trying it under Node {node}"));
        if !self.fits(&text) {
            return Ok(None);
        }
        let summary = self.verify(&javascript::subject(&text, graph, folder)?)?;
        Ok(summary.map(|summary| Verified { text, summary }))
    }

    fn compile_error(&self, errors: String) -> Option<Verified> {
        let result = CaseResult::new(self.solution, None, Outcome::CompileError(errors));
        console::stderr(Describer::new(self.workspace).result(&result));
        None
    }

    fn fits(&self, text: &str) -> bool {
        let (size, judge) = (text.len(), &self.profile.name);
        let exceeded = self.profile.source_limit.filter(|&limit| size > limit);
        if let Some(limit) = exceeded {
            console::stderr(format!(
                "It needs at least {size} bytes, over the limit of {limit} on {judge}."
            ));
        }
        exceeded.is_none()
    }
}

fn kilobytes(bytes: usize) -> String {
    format!("{:.1} KB", bytes as f64 / 1000.0)
}
