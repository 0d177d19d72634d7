//! `[package.metadata.judge]`.

use anyhow::{bail, ensure, Result};
use serde::Deserialize;

use crate::{Comparison, Limits, Overrides};

/// What a problem's manifest says about it.
#[derive(Clone, Debug)]
pub struct Settings {
    /// What a run may use.
    pub limits: Limits,
    /// How outputs are compared, unless there is a checker.
    pub comparison: Comparison,
    /// The command of a testlib-style checker.
    pub checker: Option<String>,
    /// How the program talks to its judge.
    pub io: Io,
}

/// How a program talks to its judge.
#[derive(Clone, Copy, Debug, Default, PartialEq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Io {
    /// It reads stdin and writes stdout.
    #[default]
    Standard,
    /// It exchanges messages with an interactor.
    Interactive,
    /// It reads or writes named files.
    Files,
}

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields, rename_all = "kebab-case")]
struct Written {
    #[allow(dead_code, reason = "it is only checked here")]
    title: Option<String>,
    #[allow(dead_code, reason = "it is only checked here")]
    url: Option<String>,
    time_limit: Option<f64>,
    memory_limit: Option<u64>,
    output_limit: Option<u64>,
    compare: Option<Mode>,
    absolute_error: Option<f64>,
    relative_error: Option<f64>,
    checker: Option<String>,
    io: Io,
}

#[derive(Deserialize)]
#[serde(rename_all = "kebab-case")]
enum Mode {
    Lines,
    Exact,
    Tokens,
    CaseInsensitive,
    Float,
}

impl Settings {
    pub(crate) fn parse(table: &serde_json::Value) -> Result<Self> {
        let written: Written =
            serde_path_to_error::deserialize::<_, Option<_>>(table)?.unwrap_or_default();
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
        let comparison = match (written.compare, tolerant) {
            (None | Some(Mode::Float), true) => Comparison::Float { absolute, relative },
            (Some(Mode::Float), false) => {
                bail!("`compare = \"float\"` needs `absolute-error` or `relative-error`")
            }
            (_, true) => bail!("`absolute-error` and `relative-error` need `compare = \"float\"`"),
            (None | Some(Mode::Lines), _) => Comparison::Lines,
            (Some(Mode::Exact), _) => Comparison::Exact,
            (Some(Mode::Tokens), _) => Comparison::Tokens,
            (Some(Mode::CaseInsensitive), _) => Comparison::CaseInsensitive,
        };
        let limits = Limits::default().with(Overrides {
            time: written.time_limit,
            memory: written.memory_limit,
            output: written.output_limit,
        })?;
        Ok(Self { limits, comparison, checker: written.checker, io: written.io })
    }
}
