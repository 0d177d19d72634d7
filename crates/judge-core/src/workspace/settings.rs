//! `[package.metadata.judge]`.

use anyhow::{bail, ensure, Result};
use serde::{Deserialize, Serialize};

use crate::execute::{Files, Limits, Overrides};
use crate::validate::{AnyOrder, Comparison, Protocol};

#[derive(Clone, Debug)]
pub struct Settings {
    pub limits: Limits,
    /// How outputs are compared, if the manifest sets that.
    pub comparison: Option<Comparison>,
    /// Which lists in JSON values may be in any order.
    pub any_order: Option<AnyOrder>,
    /// Whether an answer is a list of separate results, so that the order is free only within each.
    pub answer_has_parts: bool,
    /// The command of a checker, or its Rust file.
    pub checker: Option<String>,
    /// Whether the checker also gets the table's rows.
    pub checks_rows: bool,
    /// Whether a function's judge format differs from the one that `judge_io::call` reads.
    pub has_own_format: bool,
    /// Whether an exam scores its worst cases apart, as efficiency tests.
    pub scores_efficiency: bool,
    pub io: Io,
    /// How the checker and the interactor are called.
    pub protocol: Protocol,
}

/// How a program talks to its judge. In the settings, an interactor is a command or a Rust file.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Io<Interactor = String> {
    Standard,
    /// As `Standard`, for a problem stated as `solution(…)`. A case may be JSON values.
    Function,
    Files(Files),
    /// It exchanges messages with an interactor, or with the user if there is none.
    Interactive(Option<Interactor>),
}

impl<Interactor> Io<Interactor> {
    /// Whether it names all that judging needs: the interactor, or the files.
    pub fn is_complete(&self) -> bool {
        match self {
            Self::Standard | Self::Function => true,
            Self::Files(files) => files.are_named(),
            Self::Interactive(interactor) => interactor.is_some(),
        }
    }
}

#[derive(Default, PartialEq, Deserialize)]
#[serde(rename_all = "kebab-case")]
enum IoKind {
    #[default]
    Standard,
    Interactive,
    Files,
}

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields, rename_all = "kebab-case")]
#[allow(dead_code, reason = "what describes the problem is only checked here")]
struct Written {
    title: Option<String>,
    url: Option<String>,
    number: serde_json::Value,
    tags: Vec<String>,
    set: Option<String>,
    level: Option<String>,
    profile: Option<String>,
    stub: Option<String>,
    time_limit: Option<f64>,
    memory_limit: Option<u64>,
    output_limit: Option<u64>,
    compare: Option<Mode>,
    absolute_error: Option<f64>,
    relative_error: Option<f64>,
    tolerant_integers: bool,
    any_order: Option<AnyOrder>,
    answer_parts: bool,
    checker: Option<String>,
    check_rows: bool,
    own_format: bool,
    efficiency: bool,
    io: IoKind,
    interactor: Option<String>,
    protocol: Protocol,
    input_file: Option<String>,
    output_file: Option<String>,
}

#[derive(Deserialize)]
#[serde(rename_all = "kebab-case")]
enum Mode {
    Lines,
    Exact,
    Tokens,
    CaseInsensitive,
    CaseInsensitiveTokens,
    Float,
}

impl Settings {
    pub fn parse(table: &serde_json::Value) -> Result<Self> {
        let written: Written =
            serde_path_to_error::deserialize::<_, Option<_>>(table)?.unwrap_or_default();
        let is_number =
            written.number.is_null() || written.number.is_u64() || written.number.is_string();
        ensure!(is_number, "number: expected a whole number or a string");
        let errors = [written.absolute_error, written.relative_error];
        ensure!(
            errors.iter().flatten().all(|&error| error >= 0.0),
            "an allowed error cannot be negative"
        );
        let tolerant = errors != [None, None];
        let [absolute, relative] = errors.map(Option::unwrap_or_default);
        ensure!(
            written.checker.is_none() || written.compare.is_none() && !tolerant,
            "a `checker` does the comparing, so it takes no `compare` and no allowed error"
        );
        ensure!(written.checker.is_some() || !written.check_rows, "`check-rows` needs a `checker`");
        let comparison = match (&written.compare, tolerant) {
            (None | Some(Mode::Float | Mode::CaseInsensitiveTokens), true)
                if written.tolerant_integers =>
            {
                let ignores_case = matches!(written.compare, Some(Mode::CaseInsensitiveTokens));
                Comparison::TolerantIntegers { errors: (absolute, relative), ignores_case }
            }
            (None | Some(Mode::Float), true) => Comparison::Float { absolute, relative },
            (Some(Mode::CaseInsensitiveTokens), _) => {
                Comparison::CaseInsensitiveTokens(tolerant.then_some((absolute, relative)))
            }
            (Some(Mode::Float), false) => {
                bail!("`compare = \"float\"` needs `absolute-error` or `relative-error`")
            }
            (_, true) => bail!("`absolute-error` and `relative-error` need `compare = \"float\"`"),
            (None | Some(Mode::Lines), _) => Comparison::Lines,
            (Some(Mode::Exact), _) => Comparison::Exact,
            (Some(Mode::Tokens), _) => Comparison::Tokens,
            (Some(Mode::CaseInsensitive), _) => Comparison::CaseInsensitive,
        };
        ensure!(
            written.interactor.is_none() || written.io == IoKind::Interactive,
            "an `interactor` needs `io = \"interactive\"`"
        );
        ensure!(
            written.protocol == Protocol::Testlib
                || written.checker.is_none()
                || written.interactor.is_none(),
            "an interactor of Kattis gives the verdict itself, so it takes no `checker`"
        );
        let files = Files::new(written.input_file, written.output_file)?;
        ensure!(
            !files.are_named() || written.io == IoKind::Files,
            "`input-file` and `output-file` need `io = \"files\"`"
        );
        let Written { time_limit: time, memory_limit: memory, output_limit: output, .. } = written;
        Ok(Self {
            limits: Limits::default().with(Overrides { time, memory, output })?,
            comparison: (written.compare.is_some() || tolerant).then_some(comparison),
            any_order: written.any_order,
            answer_has_parts: written.answer_parts,
            checker: written.checker,
            checks_rows: written.check_rows,
            has_own_format: written.own_format,
            scores_efficiency: written.efficiency,
            io: match written.io {
                IoKind::Standard => Io::Standard,
                IoKind::Files => Io::Files(files),
                IoKind::Interactive => Io::Interactive(written.interactor),
            },
            protocol: written.protocol,
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn parse(toml: &str) -> Result<Settings> {
        Settings::parse(&toml_edit::de::from_str(toml).unwrap())
    }

    #[test]
    fn each_setting_picks_its_comparison() {
        use Comparison::*;
        for (toml, comparison) in [
            ("", None),
            ("compare = 'lines'", Some(Lines)),
            ("compare = 'exact'", Some(Exact)),
            ("compare = 'tokens'", Some(Tokens)),
            ("compare = 'case-insensitive'", Some(CaseInsensitive)),
            ("compare = 'case-insensitive-tokens'", Some(CaseInsensitiveTokens(None))),
            (
                "compare = 'case-insensitive-tokens'\nabsolute-error = 0.1",
                Some(CaseInsensitiveTokens(Some((0.1, 0.0)))),
            ),
            ("absolute-error = 0.01", Some(Float { absolute: 0.01, relative: 0.0 })),
            (
                "compare = 'float'\nrelative-error = 0.01",
                Some(Float { absolute: 0.0, relative: 0.01 }),
            ),
        ] {
            assert_eq!(parse(toml).unwrap().comparison, comparison, "{toml}");
        }
    }

    #[test]
    fn a_tolerance_applies_to_integers_only_if_that_is_set() {
        let accepts = |toml: &str, got: &str| {
            let comparison = parse(&format!("relative-error = 0.01\n{toml}")).unwrap().comparison;
            comparison.unwrap().mismatch(b"Yes 1000", got.as_bytes()).is_none()
        };
        let (tolerant, any_case) =
            ("tolerant-integers = true", "\ncompare = 'case-insensitive-tokens'");
        assert!(!accepts("", "Yes 1001") && accepts(tolerant, "Yes\n1001"));
        assert!(!accepts(tolerant, "Yes 1011") && !accepts(tolerant, "YES 1001"));
        assert!(accepts(&format!("{tolerant}{any_case}"), "YES 1001"));
    }

    #[test]
    fn io_comes_with_its_data() {
        let files = Files { input: Some("a".into()), output: None };
        for (toml, io, is_complete) in [
            ("", Io::Standard, true),
            ("io = 'files'", Io::Files(Files::default()), false),
            ("io = 'files'\ninput-file = 'a'", Io::Files(files), true),
            ("io = 'interactive'", Io::Interactive(None), false),
            ("io = 'interactive'\ninteractor = 'a'", Io::Interactive(Some("a".into())), true),
        ] {
            let parsed = parse(toml).unwrap().io;
            assert_eq!((parsed.is_complete(), parsed), (is_complete, io));
        }
    }

    #[test]
    fn a_mistake_is_named() {
        for (toml, error) in [
            ("time_limit = 1", "unknown field `time_limit`"),
            ("time-limit = '2s'", "time-limit: invalid type"),
            ("tags = 'bfs'", "tags: invalid type"),
            ("set = ['samsung']", "set: invalid type"),
            ("level = 2", "level: invalid type"),
            ("number = 1.5", "number: expected a whole number or a string"),
            ("time-limit = 2000", "time-limit is in seconds"),
            ("memory-limit = 62.5", "memory-limit: invalid number"),
            ("memory-limit = 0", "memory-limit is in MB"),
            ("compare = 'fuzzy'", "unknown variant `fuzzy`"),
            ("compare = 'float'", "needs `absolute-error` or `relative-error`"),
            ("compare = 'exact'\nrelative-error = 0.1", "need `compare = \"float\"`"),
            ("absolute-error = -1", "cannot be negative"),
            ("checker = 'true'\ncompare = 'exact'", "takes no `compare`"),
            ("check-rows = true", "needs a `checker`"),
            ("interactor = 'a'", "needs `io = \"interactive\"`"),
            ("input-file = 'a'", "need `io = \"files\"`"),
            ("io = 'files'\noutput-file = '../x'", "plain file name"),
            ("io = 'files'\ninput-file = 'C:x'", "plain file name"),
            ("io = 'files'\ninput-file = '..'", "plain file name"),
        ] {
            let message = format!("{:#}", parse(toml).unwrap_err());
            assert!(message.contains(error), "{toml}: {message}");
        }
    }
}
