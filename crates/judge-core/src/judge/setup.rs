//! A problem's settings, as the programs and the rules that judge it.

use anyhow::{bail, ensure, Context, Result};

use super::{Judge, Origin};
use crate::build::Built;
use crate::process::CommandLine;
use crate::sites::profile::Language;
use crate::validate::{Comparison, Helper, Protocol, Rules, Validator};
use crate::workspace::{Io, Problem};

/// A problem's checker and interactor, if they are in Rust.
pub(crate) type Helpers = Vec<(Helper, Built)>;

impl Judge {
    /// The rules in a problem's manifest. `language` is that of its online judge.
    pub(crate) fn new(
        problem: &Problem,
        (program, origin): (CommandLine, Origin),
        helpers: &Helpers,
        language: Language,
    ) -> Result<Self> {
        let settings = problem.settings()?;
        let validator = |role, command: Option<String>| {
            command
                .map(|command| validator(problem, role, &command, settings.protocol, helpers))
                .transpose()
        };
        let io = match settings.io {
            Io::Standard => Io::Standard,
            Io::Function => Io::Function,
            Io::Files(files) if files.are_named() => Io::Files(files),
            Io::Files(_) => bail!(
                "{} reads or writes named files; add `input-file = \"NAME\"`, `output-file = \"NAME\"` or both under [package.metadata.judge]",
                problem.name
            ),
            Io::Interactive(command) => Io::Interactive(validator(Helper::Interactor, command)?),
        };
        let text = settings.comparison.unwrap_or(Comparison::Lines);
        let json = match (settings.comparison, language.tolerance()) {
            (None, Some(absolute)) => Comparison::Float { absolute, relative: 0.0 },
            // The white space around a JSON value never counts.
            (Some(Comparison::Exact), _) => Comparison::Lines,
            _ => text,
        };
        Ok(Self {
            limits: settings.limits,
            takes_rows: true,
            program,
            origin,
            io,
            text: Rules { comparison: text, is_json: false, any_order: None, has_parts: false },
            json: Rules {
                comparison: json,
                is_json: true,
                any_order: settings.any_order,
                has_parts: settings.answer_has_parts,
            },
            checker: validator(Helper::Checker, settings.checker)?,
            checks_rows: settings.checks_rows,
            native: None,
            checked: None,
        })
    }

    /// Refuses a problem that can be run, but not judged. `tool` is what the user types to run us.
    pub(crate) fn ensure_complete(&self, problem: &Problem, tool: &str) -> Result<()> {
        ensure!(
            self.io.is_complete(),
            "{0} is interactive and has no interactor; `{tool} new {0} --interactor` adds one in Rust, or set `interactor = \"COMMAND\"`. With `{tool} run {0}` you can answer it yourself",
            problem.name
        );
        Ok(())
    }
}

fn validator(
    problem: &Problem,
    role: Helper,
    command: &str,
    protocol: Protocol,
    helpers: &Helpers,
) -> Result<Validator> {
    let (command, protocol) = match helpers.iter().find(|(own, _)| *own == role) {
        Some((_, Ok(path))) => {
            (CommandLine::built(path).in_folder(&problem.folder), Protocol::Testlib)
        }
        Some((_, Err(errors))) => {
            return Err(role.broken(format!("{command} does not compile\n{errors}")))
        }
        None if is_rust_source(problem, command) => {
            bail!(
                "{command} is not a binary of {}; add a [[bin]] with that `path` to its Cargo.toml",
                problem.name
            )
        }
        None => {
            let parsed = CommandLine::parse_callable(command, &problem.folder);
            (parsed.with_context(|| format!("in `{}`", role.name()))?, protocol)
        }
    };
    Ok(Validator { role, command, protocol })
}

fn is_rust_source(problem: &Problem, command: &str) -> bool {
    let is_script = |text: Vec<u8>| text.starts_with(b"#!/");
    command.ends_with(".rs")
        && std::fs::read(problem.folder.join(command)).is_ok_and(|text| !is_script(text))
}
