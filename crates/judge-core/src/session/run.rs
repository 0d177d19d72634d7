//! One run of a solution, for the user to watch. Nothing is compared.

use std::path::PathBuf;

use anyhow::{bail, Result};

use super::cases::CaseFinder;
use super::{Event, Plan, Reporter, Selection, Session};
use crate::cases::{Case, CaseId, Cases, Data, Expected};
use crate::execute::Listener;
use crate::outcome::CaseResult;

/// What a run reads.
pub enum Source {
    Stdin,
    File(PathBuf),
    /// The input of the case with this name. For a worst case, the plan must select those.
    Case(String),
}

impl Session<'_> {
    /// Runs the program of the plan's one solution with more `arguments`. `listener` is given its
    /// dialogue with an interactor. With no interactor, a run that compiles is `Unanswered`.
    pub fn run(
        &self,
        plan: &Plan,
        source: &Source,
        arguments: &[String],
        listener: Listener,
        reporter: &mut dyn Reporter,
    ) -> Result<CaseResult> {
        let solution = plan.solutions[0];
        let mut case = match source {
            Source::Stdin => None,
            Source::File(path) => {
                // It is read at once, since it may be a pipe.
                let input = Data::Text(Data::File(path.clone()).bytes()?);
                Some(Case {
                    id: CaseId::File(path.display().to_string()),
                    input,
                    expected: Expected::Missing,
                })
            }
            Source::Case(_) if plan.cases.worst => {
                solution.problem.ensure_no_exam("its worst cases are hidden")?;
                None
            }
            Source::Case(name) => Some(find(Selection::default().saved(solution)?, name)?),
        };
        let judge = match self.build_one_judge(plan, plan.cases.worst, reporter)? {
            Ok(judge) => judge,
            Err(not_built) => return Ok(not_built),
        };
        // The finder keeps the files of the worst cases until the run is over.
        let mut finder = CaseFinder::new(self, plan, [solution.problem].into_iter(), reporter)?;
        if let (Source::Case(name), true) = (source, plan.cases.worst) {
            case = Some(find(finder.cases(solution, &judge, reporter)?, name)?);
        }
        reporter.report(Event::Attached(case.as_ref()))?;
        let outcome = judge.attach(case, arguments, listener, self.runner())?;
        Ok(CaseResult::new(solution, None, outcome))
    }
}

fn find(mut cases: Cases, name: &str) -> Result<Case> {
    cases.include_unanswered();
    cases.select(&[name.into()]);
    if let Some(case) = cases.runnable.into_iter().find(|case| case.id.to_string() == name) {
        return Ok(case);
    }
    if let Some((_, error)) = cases.broken.into_iter().next() {
        return Err(error);
    }
    bail!("no case is named `{name}`; `check` shows their names")
}
