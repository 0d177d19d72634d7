//! `judge add`: cases from a prompt, from files or from a folder.

use std::io::{self, IsTerminal};
use std::path::{Path, PathBuf};

use anyhow::{bail, ensure, Result};
use judge_core::cancel::Cancel;
use judge_core::cases::table;
use judge_core::cases::{
    is_archive, resembles_a_table, role, CaseId, Cases, Data, Expected, Role, Unused,
};
use judge_core::paths::has_extension;
use judge_core::sites::address::slug;
use judge_core::workspace::{Io, Problem, Workspace};

use crate::import::found::{is_paste, Found};
use crate::import::store::{Store, Stored};
use crate::import::{cargo_compete, case};
use crate::naming::is_device;
use crate::report::excerpt;
use crate::scaffold::add_settings;
use crate::status::Status;
use crate::system::{console, interrupt};

#[derive(clap::Args)]
#[command(
    override_usage = "judge add [OPTIONS] [PROBLEM] [PATH]...",
    after_help = "With no path, a case is read at a prompt, or from a pipe with a line `---` between input and output. The output may be left out."
)]
pub(crate) struct Options {
    /// The problem [default: the one whose folder you are in]. Then folders of cases, Kattis packages, cargo-compete's .yml files, input files, an input and its output, or tables (.tsv, .md)
    #[arg(value_name = "PROBLEM|PATH")]
    words: Vec<PathBuf>,
    /// Read a function's examples: a table, or LeetCode's Input and Output lines
    #[arg(long)]
    table: bool,
    /// Read the examples in this paste or folder, as `new --from` does
    #[arg(long, value_name = "FILE", conflicts_with = "name")]
    from: Option<PathBuf>,
    /// The name for one new case [default: its file's, or the next free number]
    #[arg(long, conflicts_with = "table")]
    name: Option<String>,
}

pub(crate) fn run(workspace: &Workspace, options: &Options) -> Result<Status> {
    let (name, paths) = workspace.split_name(&options.words)?;
    let problem = workspace.find_one_to_solve(name.as_deref())?;
    let is_function =
        options.table || problem.settings().is_ok_and(|settings| settings.io == Io::Function);
    let mut found = Found::default();
    match (&options.from, paths) {
        (Some(path), []) => found.load(path, is_function)?,
        (Some(_), _) => bail!("give paths or --from, not both"),
        (None, []) if options.table => found.load("-".as_ref(), true)?,
        (None, []) => read_stdin(&mut found, is_function)?,
        (None, _) => read_paths(&mut found, problem, paths, options.table, is_function)?,
    }
    found.fit(problem);
    found.ensure_any()?;
    if let Some(name) = &options.name {
        let is_plain = name.starts_with(char::is_alphanumeric)
            && !name.contains(|c| "/\\:*?\"<>|".contains(c));
        ensure!(!is_device(name), "`{name}` cannot name a file on Windows; try `{name}-case`");
        ensure!(is_plain, "`{name}` cannot name a case; try `{}`", slug(name));
        let [case] = &mut found.cases[..] else {
            bail!("--name is for one case, and there are {}", found.cases.len())
        };
        case.id = CaseId::File(name.clone());
    }
    found.notes.iter().for_each(console::note);
    let advice = found.advice(&workspace.shown(&problem.folder.join("Cargo.toml")));
    interrupt::deferred(|cancel| save(workspace, problem, found, cancel))?;
    advice.iter().try_for_each(console::stdout)?;
    console::stdout(format!("Next: {} check {}", workspace.tool(), problem.name))?;
    Ok(Status::Passed)
}

fn save(workspace: &Workspace, problem: &Problem, found: Found, cancel: &Cancel) -> Result<()> {
    // While the user practises one of our problems, its files stay as they are.
    let is_ours = problem.set().is_some();
    let folder = if is_ours { problem.usual_solution().case_folder() } else { &problem.samples };
    if !found.statement.limits.is_empty() && folder == problem.samples {
        let changes = add_settings(workspace, problem, &found.statement.limits, cancel)?;
        changes.iter().try_for_each(console::stdout)?;
    }
    let mut store = Store::open(workspace, folder, cancel)?;
    if !found.rows.is_empty() {
        let added = store.add_rows(&[], &found.rows)?;
        let path = workspace.shown(&table::path(folder)?);
        console::stdout(format!(
            "Added {added} of {} rows to {path}{}{}",
            found.rows.len(),
            if added < found.rows.len() { "; the rest were there" } else { "" },
            excerpt::results(&found.rows)
        ))?;
    }
    for case in found.cases {
        cancel.check()?;
        let output = excerpt::output(&case)?;
        let has_output = matches!(case.expected, Expected::Output(_));
        let (start, path, end) = match store.add(&case)? {
            Stored::New(path) if has_output => ("Added", path, format!(" and .out{output}")),
            Stored::New(path) => ("Added", path, ", with no expected output".into()),
            Stored::Answered(path) => ("Added the expected output of", path, output),
            Stored::Known(path) => ("Skipped: the same as", path, String::new()),
        };
        console::stdout(format!("{start} {}{end}", workspace.shown(&path)))?;
    }
    Ok(())
}

/// Reads a site's examples, or else one input and its output.
fn read_stdin(found: &mut Found, is_function: bool) -> Result<()> {
    let text = console::ask("the input")?;
    let lines: Vec<_> = text.split_inclusive(|&byte| byte == b'\n').collect();
    let parts: Vec<_> = lines.split(|line| line.trim_ascii_end() == b"---").collect();
    let (input, output) = match parts[..] {
        [_] if is_paste(&text) => return found.read(&text, is_function),
        _ if io::stdin().is_terminal() => {
            let output = console::ask("the expected output, if you know it")?;
            (text, Some(output).filter(|output| !output.is_empty()))
        }
        [_] => (text, None),
        [input, output] => (input.concat(), Some(output.concat())),
        _ => bail!("expected the input, one line `---` and the output; give files instead, or --table for a table"),
    };
    ensure!(input.len() + output.as_ref().map_or(0, Vec::len) > 0, "the input is empty");
    found.cases.push(case("1", input, output));
    Ok(())
}

fn read_paths(
    found: &mut Found,
    problem: &Problem,
    paths: &[PathBuf],
    is_table: bool,
    is_function: bool,
) -> Result<()> {
    let is_rows = |path: &Path| {
        is_table
            || has_extension(path, &["tsv", "md"])
            || paths.len() == 1 && resembles_a_table(path)
    };
    let mut files = Vec::new();
    for path in paths {
        ensure!(path.exists(), "there is no file or folder {}", path.display());
        ensure!(path.is_dir() || !is_archive(path), Unused::Archive.message(path.display()));
        if !path.is_dir() && has_extension(path, &["yml", "yaml"]) {
            found.import(cargo_compete::read(path)?)?;
        } else if path.is_dir() || is_rows(path) {
            found.load(path, is_function)?;
            found.fit(problem);
        } else {
            files.push(path.clone());
        }
    }
    // These are read at once, since they may be pipes.
    let read = |path: &PathBuf| Data::File(path.clone()).bytes();
    match &files[..] {
        // Two files are an input and its output, unless their names say otherwise.
        [input, output]
            if paths.len() == 2
                && role(input) != Some(Role::Output)
                && role(output) != Some(Role::Input) =>
        {
            let stem = input.file_stem().filter(|_| has_extension(input, &["in"]));
            let name = stem.map_or("1".into(), |stem| stem.to_string_lossy());
            found.cases.push(case(&name, read(input)?, Some(read(output)?)));
        }
        [only] if paths.len() == 1 && role(only).is_none() => match read(only)? {
            text if is_paste(&text) => found.read(&text, is_function)?,
            text => found.cases.push(case("1", text, None)),
        },
        _ => found.cases.extend(Cases::with_files(&files)?),
    }
    Ok(())
}
