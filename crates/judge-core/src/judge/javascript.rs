//! Judging a JavaScript bundle on a case in judge format. It can only answer in JSON.

use anyhow::Result;
use judge_io::protocol::JSON_FLAG;

use super::Judge;
use crate::cases::{Case, Expected};
use crate::execute::Runner;
use crate::outcome::{Outcome, Verdict};
use crate::process::CommandLine;

impl Judge {
    /// The `native` build must pass the case, and the bundle must give what that build gives as JSON.
    pub(super) fn judge_beside(
        &self,
        native: &CommandLine,
        case: &Case,
        runner: Runner,
    ) -> Result<Outcome> {
        let outcome = self.with_program(native.clone()).run_and_validate(case, runner)?;
        if outcome.verdict() != Verdict::Accepted {
            return Ok(outcome);
        }
        let json = self.answer(&native.clone().arg(JSON_FLAG), &case.input, true, runner)?;
        let row = Case { expected: Expected::Json(String::from_utf8(json)?), ..case.clone() };
        self.with_program(self.program.clone().arg("--text")).run_and_validate(&row, runner)
    }
}
