//! One case's line, with the evidence for a failure below it.

use std::fmt;
use std::time::Duration;

use judge_core::{Case, Comparison, Judge, Judgement, Problem, Verdict};
use serde_json::json;

use super::{diff, excerpt, DIM, GREEN, RED, YELLOW};
use crate::Status;

/// An input is shown whole if it has no more lines and bytes than this, and otherwise not at all.
const SHORT_INPUT: (usize, usize) = (12, 600);

const DERIVE: &str =
    "help: this needs proconio's `derive` feature; in the problem's Cargo.toml, write
  proconio = { version = \"=0.5.0\", features = [\"derive\"] }";

/// It holds no whole output, so that any number can wait for their turn.
#[derive(Clone)]
pub(crate) struct Entry {
    pub(crate) status: Status,
    problem: String,
    case: Option<String>,
    code: &'static str,
    usage: Option<(Duration, u64)>,
    reason: String,
    evidence: String,
}

impl Entry {
    /// `sections`, if given, stand in place of the usual input and output.
    pub(crate) fn judged(
        problem: &Problem,
        case: &Case,
        judge: &Judge,
        judgement: &Judgement,
        sections: Option<String>,
    ) -> Self {
        let Judgement { verdict, run, .. } = judgement;
        let passed = *verdict == Verdict::Accepted;
        let limits = judge.limits;
        Self {
            status: if passed { Status::Passed } else { Status::Failed },
            problem: problem.name.clone(),
            case: Some(case.name.clone()),
            code: verdict.code(),
            usage: Some((run.time, run.memory)),
            reason: match verdict {
                Verdict::Accepted | Verdict::WrongAnswer => String::new(),
                Verdict::RuntimeError => run.ending.to_string(),
                Verdict::TimeLimit => format!("{} (time-limit {:?})", run.ending, limits.time),
                Verdict::MemoryLimit => format!("{} of {} MB", run.ending, limits.memory >> 20),
                Verdict::OutputLimit => format!("{} of {} MB", run.ending, limits.output >> 20),
            },
            evidence: if passed {
                String::new()
            } else {
                evidence(case, judge, judgement, sections)
            },
        }
    }

    pub(crate) fn compile_error(problem: &Problem, message: &str) -> Self {
        let lacks_derive = message.lines().any(|line| {
            line.starts_with("error")
                && ["fastout`", "derive_readable`"].iter().any(|name| line.contains(name))
        });
        let message = message.to_owned() + if lacks_derive { DERIVE } else { "" };
        Self {
            status: Status::Failed,
            problem: problem.name.clone(),
            case: None,
            code: "CE",
            usage: None,
            reason: String::new(),
            evidence: message.trim_end().lines().map(|line| format!("\n  {line}")).collect(),
        }
    }

    /// Something that kept a problem or a case from being judged.
    pub(crate) fn error(problem: &Problem, case: Option<&str>, error: &anyhow::Error) -> Self {
        let message = format!("{error:#}");
        let (reason, rest) = message.split_once('\n').unwrap_or((&message, ""));
        let (status, case) = (Status::Broken, case.map(String::from));
        Self {
            status,
            case,
            code: "ERROR",
            reason: reason.into(),
            ..Self::compile_error(problem, rest)
        }
    }

    pub(super) fn json(&self) -> serde_json::Value {
        let mut object = json!({ "problem": self.problem, "verdict": self.code });
        if let Some(case) = &self.case {
            object["case"] = json!(case);
        }
        if let Some((time, memory)) = self.usage {
            object["time_ms"] = json!(time.as_millis() as u64);
            object["memory_kb"] = json!(memory >> 10);
        }
        if self.status == Status::Broken {
            object["message"] = json!(self.reason);
        }
        object
    }
}

impl fmt::Display for Entry {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let style = [GREEN, RED, YELLOW][self.status as usize];
        write!(formatter, "{style}{:<3}{style:#} ", self.code)?;
        if let Some((time, memory)) = self.usage {
            write!(
                formatter,
                "{DIM}{:>4} ms {:>6.1} MB{DIM:#}  ",
                time.as_millis(),
                memory as f64 / 1_048_576.0
            )?;
        }
        formatter.write_str(&self.problem)?;
        if let Some(case) = &self.case {
            write!(formatter, " {}", excerpt::visible(case.as_bytes()))?;
        }
        if !self.reason.is_empty() {
            write!(formatter, ": {}", self.reason)?;
        }
        formatter.write_str(&self.evidence)
    }
}

fn evidence(case: &Case, judge: &Judge, judgement: &Judgement, sections: Option<String>) -> String {
    let Judgement { run, difference, objection, .. } = judgement;
    let shows_output = sections.is_some();
    let mut text = match (sections, case.input.bytes()) {
        (Some(sections), _) => sections,
        (_, Ok(input))
            if input.len() <= SHORT_INPUT.1 && excerpt::lines(&input).count() <= SHORT_INPUT.0 =>
        {
            excerpt::section("input", &input, SHORT_INPUT.0)
        }
        _ => String::new(),
    };
    if let Some((expected, at)) = difference {
        text += &diff::unified(
            expected,
            &run.stdout,
            *at,
            judge.comparison == Comparison::Exact && !case.is_row(),
        );
    } else if !shows_output && !run.stdout.is_empty() {
        text += &excerpt::section("output", &run.stdout, 6);
    }
    for (title, said) in
        [("checker", objection.as_deref().unwrap_or_default()), ("stderr", run.stderr.trim())]
    {
        if !said.is_empty() {
            text += &excerpt::section(title, said.as_bytes(), 10);
        }
    }
    text
}
