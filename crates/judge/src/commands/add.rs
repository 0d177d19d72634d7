//! `judge add`: cases from a prompt, from files or from a folder.

use std::io::{self, IsTerminal};
use std::path::{Path, PathBuf};

use anyhow::{bail, ensure, Result};
use judge_core::cases::table::{self, Row};
use judge_core::cases::{has_extension, is_archive, role, Role, Unused};
use judge_core::{Cancel, Case, CaseId, Cases, Data, Expected, Problem, Workspace};

use crate::paste::Paste;
use crate::report::unused_file;
use crate::store::{Store, Stored};
use crate::{console, interrupt, Status};

#[derive(clap::Args)]
#[command(
    after_help = "With no path, a case is read at a prompt, or from a pipe with a line `---` between input and output."
)]
pub(crate) struct Options {
    /// The problem
    problem: String,
    /// Folders of cases, input files beside their outputs, an input then its output, or tables (.tsv, .md)
    #[arg(value_name = "PATH")]
    paths: Vec<PathBuf>,
    /// Read a function's examples: a table, or LeetCode's Input and Output lines
    #[arg(long)]
    table: bool,
    /// Read a function's examples from this file, as `new --from` does
    #[arg(long, value_name = "FILE", conflicts_with_all = ["paths", "name"])]
    from: Option<PathBuf>,
    /// The name for one new case [default: its file's, or the next free number]
    #[arg(long, conflicts_with = "table")]
    name: Option<String>,
}

/// Everything is read before anything is written, so that a mistake adds nothing.
#[derive(Default)]
struct Found {
    cases: Vec<Case>,
    rows: Vec<Row>,
    notes: Vec<String>,
}

pub(crate) fn run(workspace: &Workspace, options: &Options) -> Result<Status> {
    let problem = workspace.find(&options.problem)?;
    let mut found = match &options.from {
        Some(path) => Paste::load(path)?.into(),
        None if options.paths.is_empty() => pasted(options.table)?,
        None => at_paths(&options.paths, options.table)?,
    };
    ensure!(found.cases.len() + found.rows.len() > 0, "found no case to add");
    if let Some(name) = &options.name {
        let is_plain = name.starts_with(char::is_alphanumeric) && !name.contains(['/', '\\', ':']);
        ensure!(is_plain, "`{name}` cannot name a case; try `{}`", judge_core::slug(name));
        let [case] = &mut found.cases[..] else {
            bail!("--name is for one case, and there are {}", found.cases.len())
        };
        case.id = CaseId::File(name.clone());
    }
    found.notes.iter().for_each(console::note);
    interrupt::deferred(|cancel| save(workspace, problem, found, cancel))?;
    console::stdout(format!("Next: {} check {}", workspace.tool(), problem.name))?;
    Ok(Status::Passed)
}

fn save(workspace: &Workspace, problem: &Problem, found: Found, cancel: &Cancel) -> Result<()> {
    let mut store = Store::open(workspace, &problem.samples, cancel)?;
    if !found.rows.is_empty() {
        let added = store.add_rows(&[], &found.rows)?;
        let path = workspace.shown(&table::path(&problem.samples)?);
        console::stdout(format!(
            "Added {added} of {} rows to {path}{}",
            found.rows.len(),
            if added < found.rows.len() { "; the rest were there" } else { "" }
        ))?;
    }
    for case in found.cases {
        cancel.check()?;
        let Expected::Output(output) = case.expected else { continue };
        let input = case.input.bytes()?;
        let twin = store.with_input(&input);
        match store.add(&case.id.to_string().replace('/', "-"), &input, &output.bytes()?)? {
            Stored::New(path) => {
                console::stdout(format!("Added {} and .out", workspace.shown(&path)))?;
                if let Some(twin) = twin {
                    console::note(format!(
                        "{} has the same input and another output",
                        workspace.shown(&twin)
                    ));
                }
            }
            Stored::Known(path) => console::stdout(format!(
                "Skipped a case that is {} already",
                workspace.shown(&path)
            ))?,
        }
    }
    Ok(())
}

fn pasted(is_table: bool) -> Result<Found> {
    if is_table {
        return Ok(Paste::load("-".as_ref())?.into());
    }
    let text = console::ask("the input")?;
    let has_separator =
        text.split(|&byte| byte == b'\n').any(|line| line.trim_ascii_end() == b"---");
    if !has_separator && Paste::is_labelled(&text) {
        return Ok(Paste::read(&text)?.into());
    }
    let [input, output] = if io::stdin().is_terminal() {
        [text, console::ask("the expected output")?]
    } else {
        let lines: Vec<_> = text.split_inclusive(|&byte| byte == b'\n').collect();
        match lines.split(|line| line.trim_ascii_end() == b"---").collect::<Vec<_>>()[..] {
            [input, output] => [input.concat(), output.concat()],
            _ => bail!("expected the input, one line `---` and the output; give files instead, or --table for a table"),
        }
    };
    ensure!(input.len() + output.len() > 0, "nothing was pasted");
    let case = Case {
        id: CaseId::File("1".into()),
        input: Data::Text(input),
        expected: Expected::Output(Data::Text(output)),
    };
    Ok(Found { cases: vec![case], ..Found::default() })
}

fn at_paths(paths: &[PathBuf], is_table: bool) -> Result<Found> {
    let is_rows = |path: &Path| path.is_file() && (is_table || has_extension(path, &["tsv", "md"]));
    if let Some(missing) = paths.iter().find(|path| !path.exists()) {
        bail!("there is no {}", missing.display());
    }
    if let Some(archive) = paths.iter().find(|path| path.is_file() && is_archive(path)) {
        bail!(unused_file(&archive.display().to_string(), Unused::Archive));
    }
    let (mut found, mut files) = (Found::default(), Vec::new());
    for path in paths {
        if path.is_dir() {
            found.folder(path)?;
        } else if is_rows(path) {
            let more = Found::from(Paste::load(path)?);
            found.rows.extend(more.rows);
            found.notes.extend(more.notes);
        } else {
            files.push(path.clone());
        }
    }
    match &files[..] {
        // Two files are an input and its output, unless their names say otherwise.
        [input, output]
            if paths.len() == 2
                && role(input) != Some(Role::Output)
                && role(output) != Some(Role::Input) =>
        {
            let stem = input.file_stem().filter(|_| has_extension(input, &["in"]));
            // They are read at once, since they may be pipes.
            let read = |path: &PathBuf| Data::File(path.clone()).bytes().map(Data::Text);
            found.cases.push(Case {
                id: CaseId::File(stem.map_or("1".into(), |stem| stem.to_string_lossy().into())),
                input: read(input)?,
                expected: Expected::Output(read(output)?),
            });
        }
        _ => found.cases.extend(Cases::with_files(&files)?),
    }
    Ok(found)
}

impl From<Paste> for Found {
    fn from(paste: Paste) -> Self {
        Self { cases: Vec::new(), rows: paste.rows(), notes: paste.notes.0 }
    }
}

impl Found {
    fn folder(&mut self, path: &Path) -> Result<()> {
        let cases = Cases::files(path)?;
        if let Some((_, error)) = cases.broken.into_iter().next() {
            return Err(error);
        }
        for (path, why) in cases.unused {
            console::note(unused_file(&path.display().to_string(), why));
        }
        self.rows.extend(table::read(&table::path(path)?)?);
        self.cases.extend(cases.runnable);
        Ok(())
    }
}
