//! `judge add`: cases from a prompt, from files or from a folder.

use std::fs;
use std::io::{self, IsTerminal, Read};
use std::path::{Path, PathBuf};

use anyhow::{bail, ensure, Context, Result};
use judge_core::table::{self, Row};
use judge_core::{has_extension, Case, Cases, Data, Expected, Workspace};

use crate::report::{self, excerpt, say, tell};
use crate::store::{Store, Stored};
use crate::Status;

#[derive(clap::Args)]
#[command(
    after_help = "With no path, a case is read at a prompt, or from a pipe with a line `---` between input and output."
)]
pub(crate) struct Options {
    /// The problem
    problem: String,
    /// Folders of cases, .in files beside their .out or .ans, an input then its output, or tables (.tsv, .md)
    #[arg(value_name = "PATH")]
    paths: Vec<PathBuf>,
    /// Read rows of an example table, tab-separated or Markdown
    #[arg(long)]
    table: bool,
    /// The name for one new case [default: its file's, or the next free number]
    #[arg(long, conflicts_with = "table")]
    name: Option<String>,
}

/// Everything is read before anything is written, so that a mistake adds nothing.
#[derive(Default)]
struct Found {
    cases: Vec<Case>,
    rows: Vec<Row>,
}

pub(crate) fn run(workspace: &Workspace, options: &Options) -> Result<Status> {
    let problem = workspace.find(&options.problem)?;
    let mut found = if options.paths.is_empty() {
        pasted(options.table)?
    } else {
        at_paths(&options.paths, options.table)?
    };
    ensure!(found.cases.len() + found.rows.len() > 0, "found no case to add");
    if let Some(name) = &options.name {
        let is_plain = name.starts_with(char::is_alphanumeric) && !name.contains(['/', '\\', ':']);
        ensure!(is_plain, "`{name}` cannot name a case; try `{}`", judge_core::slug(name));
        let [case] = &mut found.cases[..] else {
            bail!("--name is for one case, and there are {}", found.cases.len())
        };
        case.name = name.clone();
    }
    let mut store = Store::open(&problem.samples)?;
    if !found.rows.is_empty() {
        let added = store.add_rows(&found.rows)?;
        let path = workspace.shown(&Cases::table(&problem.samples)?);
        say(format!(
            "Added {added} of {} rows to {path}{}",
            found.rows.len(),
            if added < found.rows.len() { "; the rest were there" } else { "" }
        ))?;
    }
    for case in found.cases {
        let Expected::Output(output) = case.expected else { continue };
        let input = case.input.bytes()?;
        let twin = store.with_input(&input);
        match store.add(case.name.trim_start_matches("in/"), &input, &output.bytes()?)? {
            Stored::New(path) => {
                say(format!("Added {} and .out", workspace.shown(&path)))?;
                if let Some(twin) = twin {
                    report::note(format!(
                        "{} has the same input and another output",
                        workspace.shown(&twin)
                    ));
                }
            }
            Stored::Known(path) => {
                say(format!("Skipped a case that is {} already", workspace.shown(&path)))?
            }
        }
    }
    say(format!("Next: {} check {}", workspace.tool(), problem.name))?;
    Ok(Status::Passed)
}

fn pasted(is_table: bool) -> Result<Found> {
    let at_terminal = io::stdin().is_terminal();
    let ask = |what: &str| {
        if at_terminal {
            tell(format!("Paste {what}, then press Ctrl-D on an empty line:"));
        }
        let mut text = Vec::new();
        io::stdin().read_to_end(&mut text).map(|_| text)
    };
    if is_table {
        return Ok(Found { rows: table::extract(&ask("the table")?)?, ..Found::default() });
    }
    let text = ask("the input")?;
    let [input, output] = if at_terminal {
        [text, ask("the expected output")?]
    } else {
        let lines: Vec<_> = excerpt::lines(&text).collect();
        match lines.split(|line| line.trim_ascii_end() == b"---").collect::<Vec<_>>()[..] {
            [input, output] => [input.concat(), output.concat()],
            _ => bail!("expected the input, one line `---` and the output; give files instead, or --table for a table"),
        }
    };
    ensure!(input.len() + output.len() > 0, "nothing was pasted");
    let case = Case {
        name: "1".into(),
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
    let mut found = Found::default();
    // Two files that their names do not explain are an input and its output.
    if let [input, output] = paths {
        let is_loose = |path: &Path| !path.is_dir() && !is_rows(path);
        if is_loose(input)
            && is_loose(output)
            && !has_extension(input, &["out", "ans"])
            && !has_extension(output, &["in"])
        {
            let stem = input
                .file_stem()
                .filter(|_| has_extension(input, &["in"]))
                .map_or("1".into(), |stem| stem.to_string_lossy());
            let read = |path: &PathBuf| {
                fs::read(path)
                    .map(Data::Text)
                    .with_context(|| format!("cannot read {}", path.display()))
            };
            found.cases.push(Case {
                name: stem.into(),
                input: read(input)?,
                expected: Expected::Output(read(output)?),
            });
            return Ok(found);
        }
    }
    for path in paths {
        if path.is_dir() {
            found.folder(path)?;
        } else if is_rows(path) {
            found.rows.extend(
                table::extract(&fs::read(path)?).with_context(|| path.display().to_string())?,
            );
        } else if has_extension(path, &["in"]) {
            found.cases.push(Cases::beside(path)?);
        } else {
            let has_input = paths.iter().any(|other| {
                has_extension(other, &["in"]) && other.with_extension("") == path.with_extension("")
            });
            ensure!(
                has_extension(path, &["out", "ans"]) && has_input,
                "{} is no .in file and has none; give an input, then its output",
                path.display()
            );
        }
    }
    Ok(found)
}

impl Found {
    fn folder(&mut self, path: &Path) -> Result<()> {
        let cases = Cases::read(path)?;
        if let Some((_, error)) = cases.broken.into_iter().next() {
            return Err(error);
        }
        for orphan in cases.orphans {
            report::note(format!("{} has no input, so it is left out", orphan.display()));
        }
        self.rows.extend(table::read(&Cases::table(path)?)?);
        self.cases.extend(cases.sound.into_iter().filter(|case| !case.is_row()));
        Ok(())
    }
}
