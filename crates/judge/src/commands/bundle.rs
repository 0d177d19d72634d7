//! `judge bundle`: one file for an online judge, written only once it has passed the samples.

#[cfg(feature = "bundle")]
mod job;
#[cfg(feature = "bundle")]
mod output;
mod submit;
#[cfg(feature = "bundle")]
mod verify;

use std::path::PathBuf;

#[cfg(feature = "bundle")]
pub(crate) use job::run;

#[derive(clap::Args)]
pub(crate) struct Options {
    /// A problem, a contest or a solution's file [default: the one whose folder you are in]
    problem: Option<String>,
    #[command(flatten)]
    which: crate::flags::Which,
    /// A profile, such as atcoder, baekjoon, codeforces, leetcode, plain or programmers [default: the problem's]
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
    /// Try it on the samples only, and link it without LTO
    #[arg(long)]
    quick: bool,
    /// Compare with the solution's own output, not the saved one. For several right answers and no checker
    #[arg(long)]
    against_cargo: bool,
    /// Put the file on the clipboard
    #[arg(long)]
    copy: bool,
    /// Open the problem's page
    #[arg(long)]
    open: bool,
}

/// This build has no bundler, so Cargo builds the whole tool and gives the command to that.
/// Users' workspaces have copies of judge-lite, so the names of its feature and binaries must stay.
#[cfg(not(feature = "bundle"))]
pub(crate) fn run(
    workspace: &judge_core::workspace::Workspace,
    options: &Options,
) -> anyhow::Result<crate::status::Status> {
    let solutions = workspace.find_solutions(options.problem.as_deref(), options.which.name())?;
    if solutions.len() == 1 && solutions[0].language().is_some() {
        return submit::as_it_is(workspace, solutions[0], options);
    }
    // `cargo run` says where judge-lite is, which matters if --workspace names another workspace.
    let folder =
        std::env::var_os("CARGO_MANIFEST_DIR").map_or(workspace.root.clone(), PathBuf::from);
    let mut cargo = std::process::Command::new(std::env::var_os("CARGO").unwrap_or("cargo".into()));
    cargo
        .args([
            "run",
            "--package=judge-lite",
            "--features=bundle",
            "--bin=judge-full",
            "--manifest-path",
        ])
        .arg(folder.join("Cargo.toml"));
    // Only the first build is long enough to need its progress shown.
    if std::env::current_exe()?
        .with_file_name(format!("judge-full{}", std::env::consts::EXE_SUFFIX))
        .exists()
    {
        cargo.arg("--quiet");
    }
    cargo.arg("--").args(std::env::args_os().skip(1));
    #[cfg(unix)]
    let error = std::os::unix::process::CommandExt::exec(&mut cargo);
    // Windows cannot replace a process. Ctrl-C reaches both, and this one waits for the other.
    #[cfg(windows)]
    let error = match crate::system::interrupt::deferred(|_| cargo.status()) {
        Ok(status) => std::process::exit(status.code().unwrap_or(1)),
        Err(error) => error,
    };
    Err(anyhow::Error::new(error).context("cannot run cargo"))
}
