//! The main solution as the source of expected outputs. It must first pass its own samples.

use anyhow::{anyhow, bail, Result};

use super::{Event, Plan, Reporter, Session, Subject};
use crate::build::{Build, Built};
use crate::cases::Expected;
use crate::outcome::{Outcome, Verdict};
use crate::process::CommandLine;
use crate::workspace::Problem;

impl Session<'_> {
    /// A problem's main solution, if it passes its saved cases. It has overflow checks, so that it
    /// fails where it would give a wrapped answer. The caller may have `built` it already.
    pub(super) fn trusted_main(
        &self,
        problem: &Problem,
        built: Option<&Built>,
        reporter: &mut dyn Reporter,
    ) -> Result<CommandLine> {
        let main = problem.solution();
        let plan = Plan::new(vec![main], Subject::Solution(Build::Checked));
        let judge = match built {
            // With a checker or an interactor in Rust, there is more to build.
            Some(built) if problem.helpers().next().is_none() => {
                self.judge_of(&plan, main, &mut [built.clone()].into_iter(), &mut |_: Event| {})
            }
            _ => self.build_judges(&plan, false, &mut reporter.only_builds())?.remove(0).0,
        };
        let mut judge = match judge {
            Ok(judge) => judge,
            Err(Outcome::CompileError(errors)) => {
                bail!("{main}, which gives the answers, does not build\n{errors}")
            }
            Err(Outcome::NotJudged(error)) => return Err(error),
            Err(_) => bail!("{main}, which gives the answers, cannot be run"),
        };
        judge.limits = judge.limits.lenient();
        let cases = plan.cases.saved_in(&problem.samples)?.runnable;
        for case in cases.iter().filter(|case| !matches!(case.expected, Expected::Missing)) {
            let (tool, id) = (self.workspace.tool(), &case.id);
            let fault = match judge.judge(case, self.runner()) {
                outcome if outcome.verdict() == Verdict::Accepted => continue,
                Outcome::NotJudged(error) => return Err(error),
                outcome if outcome.todo().is_some() => "is not written yet".into(),
                _ => format!(
                    "fails its own case {id}; see `{tool} check {main} --solution main --checked`"
                ),
            };
            return Err(anyhow!("the main solution would give the answers, but it {fault}"));
        }
        Ok(judge.program().clone())
    }
}
