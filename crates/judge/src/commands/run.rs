//! `judge run`: one run of a solution, with all that it prints.

use std::io::{self, Write};
use std::num::NonZeroUsize;
use std::path::PathBuf;

use anyhow::{bail, Context, Result};
use judge_core::cases::{Cases, Data, NOT_UTF8};
use judge_core::execute::Termination;
use judge_core::outcome::Outcome;
use judge_core::session::{Selection, Session, Source};
use judge_core::workspace::{Problem, Workspace};
use tempfile::{NamedTempFile, TempPath};

use crate::flags;
use crate::import::format;
use crate::report::{print_live, Describer, Results, Terminal};
use crate::status::Status;
use crate::system::{console, interrupt};

#[derive(clap::Args)]
#[command(override_usage = "judge run [OPTIONS] [PROBLEM] [FILE] [-- ARGUMENT...]")]
pub(crate) struct Options {
    /// The problem or a solution's file [default: the one whose folder you are in], then the input [default: stdin]
    #[arg(value_name = "PROBLEM|FILE")]
    words: Vec<PathBuf>,
    /// Take the input of this case, such as `2`, `table:1` or `worst:NAME`
    #[arg(long, value_name = "NAME")]
    case: Option<String>,
    /// Where the input is a count and then that many tests, run only this one, as a file of one test
    #[arg(long, value_name = "N", value_parser = flags::count)]
    test: Option<NonZeroUsize>,
    #[command(flatten)]
    program: flags::Program,
    /// Arguments for the program, such as --trace
    #[arg(last = true, value_name = "ARGUMENT")]
    arguments: Vec<String>,
}

pub(crate) fn run(workspace: &Workspace, options: &Options) -> Result<Status> {
    let (name, files) = workspace.split_name(&options.words)?;
    let [solution] = workspace.find_solutions(name.as_deref(), options.program.which())?[..] else {
        bail!("a run is of one solution; name it")
    };
    let source = match (files, &options.case) {
        ([], None) => Source::Stdin,
        ([], Some(name)) => Source::Case(name.clone()),
        ([file], None) if file.as_os_str() == "-" => Source::Stdin,
        ([file], None) => Source::File(file.clone()),
        _ => bail!("a run has one input: a file, --case, or stdin"),
    };
    let one_test =
        options.test.map(|number| one_test(solution.problem, &source, number)).transpose()?;
    let source = one_test.as_ref().map_or(source, |file| Source::File(file.to_path_buf()));
    let mut plan = options.program.plan(workspace, vec![solution])?;
    if matches!(&source, Source::Case(name) if name.starts_with("worst:")) {
        plan.cases = Selection { files: false, rows: false, worst: true, ..plan.cases };
    }
    let result = interrupt::deferred(|cancel| {
        let (session, mut reporter) =
            (Session::new(workspace, cancel)?, Terminal::new(workspace, Results::Failures));
        session.run(&plan, &source, &options.arguments, &print_live, &mut reporter)
    })?;
    let status = match &result.outcome {
        Outcome::Unanswered(attempt) => {
            // This is the output file, if the problem has one.
            io::stdout().write_all(&attempt.run.stdout).and_then(|()| io::stdout().flush())?;
            let has_ended_well = attempt.run.termination == Termination::Exit(0)
                && attempt.run.missing_file.is_none();
            if has_ended_well {
                Status::Passed
            } else {
                Status::Failed
            }
        }
        outcome => outcome.verdict().into(),
    };
    console::stderr(Describer::new(workspace).ending(&result));
    Ok(status)
}

/// A temporary file that has only this test of the input.
fn one_test(problem: &Problem, source: &Source, number: NonZeroUsize) -> Result<TempPath> {
    let input = match source {
        Source::Stdin => console::ask("the input")?,
        Source::File(path) => Data::File(path.clone()).bytes()?,
        Source::Case(name) => {
            let mut cases = Cases::files(&problem.samples)?;
            cases.include_unanswered();
            let case = cases.runnable.iter().find(|case| case.id.to_string() == *name);
            case.with_context(|| format!("no case file is named `{name}`"))?.input.bytes()?
        }
    };
    let text = str::from_utf8(&input).ok().with_context(|| format!("the input {NOT_UTF8}"))?;
    let tests = format::split_tests(text).context("cannot tell where the tests start; --test needs a count on the first line, then that many tests of one format, in at most 1 MB")?;
    let test = tests
        .get(number.get() - 1)
        .with_context(|| format!("there is no test {number}; the input has {}", tests.len()))?;
    let mut file = NamedTempFile::new()?;
    let end = if test.ends_with('\n') { "" } else { "\n" };
    write!(file, "1\n{test}{end}")?;
    Ok(file.into_temp_path())
}
