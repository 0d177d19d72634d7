//! A plan in, events out. Checking, stress testing and verifying a bundle all take this path.

mod cases;
mod event;
mod judges;
mod languages;
mod logging;
mod plan;
mod record;
mod reference;
mod run;
mod stress;
mod tally;

use std::ops::ControlFlow::{Break, Continue};
use std::sync::{Arc, OnceLock};
use std::time::SystemTime;

use anyhow::{bail, ensure, Result};

use crate::build::Builder;
use crate::cancel::Cancel;
use crate::cases::{Case, CaseId};
use crate::execute::Runner;
use crate::judge::Judge;
use crate::outcome::{CaseResult, Outcome, Reference, Verdict};
use crate::parallel::in_order;
use crate::process::Spawner;
use crate::sites::profile::Profiles;
use crate::workspace::{Home, Solution, Workspace};
use cases::CaseFinder;
pub use event::{Event, Notice, Passed, Reporter, Summary};
pub use plan::{Answers, Logs, Plan, Selection, Stop, Subject};
pub use record::{Record, State};
pub use run::Source;
use stress::Rounds;
pub use stress::{Counterexample, StressResult};
pub use tally::Tally;

/// Carries out plans in one workspace, until it is cancelled.
pub struct Session<'a> {
    workspace: &'a Workspace,
    cancel: &'a Cancel,
    builder: Builder<'a>,
    spawner: Spawner,
    profiles: OnceLock<Result<Profiles>>,
}

/// A case to run, random rounds to run, or a result that is known already.
enum Task<'a> {
    Run(Solution<'a>, Arc<Judge>, Case, Option<Reference>),
    Rounds(Solution<'a>, Box<Rounds>),
    Known(CaseResult),
}

impl<'a> Session<'a> {
    /// The current executable must call [`serve_if_launcher`](crate::process::serve_if_launcher).
    pub fn new(workspace: &'a Workspace, cancel: &'a Cancel) -> Result<Self> {
        let builder = Builder::new(workspace, cancel)?;
        Ok(Self {
            workspace,
            cancel,
            builder,
            spawner: Spawner::new(&[]),
            profiles: OnceLock::new(),
        })
    }

    /// Builds and judges what the plan names, reports each result in order, and updates the [`Record`]
    /// and the practice log.
    pub fn check(&self, plan: &Plan, reporter: &mut dyn Reporter) -> Result<Summary> {
        let started = SystemTime::now();
        let (judges, sources): (Vec<_>, Vec<_>) =
            self.build_judges(plan, plan.cases.worst, reporter)?.into_iter().unzip();
        let ready = plan.solutions.iter().zip(&judges).filter(|(_, judge)| judge.is_ok());
        let mut finder = CaseFinder::new(self, plan, ready.map(|(own, _)| own.problem), reporter)?;
        let (mut tasks, mut owners) = (Vec::new(), Vec::new());
        for (owner, (&solution, judge)) in plan.solutions.iter().zip(judges).enumerate() {
            let found = judge.and_then(|judge| {
                finder.tasks(solution, judge, reporter).map_err(Outcome::NotJudged)
            });
            tasks.extend(found.unwrap_or_else(|outcome| {
                vec![Task::Known(CaseResult::new(solution, None, outcome))]
            }));
            owners.resize(tasks.len(), owner);
        }
        self.cancel.check()?;
        // A name may belong to a problem that could not be read. Then that error comes first.
        if tasks.iter().all(|task| !matches!(task, Task::Known(_))) {
            refuse_unknown_names(&plan.cases, &tasks)?;
        }
        let mut tallies: Vec<_> =
            plan.solutions.iter().map(|&own| (own, Tally::default())).collect();
        let finished =
            self.carry_out(plan, &tasks, &owners, &mut tallies, reporter).and_then(|()| {
                let sum =
                    |of: fn(&Tally) -> usize| tallies.iter().map(|(_, tally)| of(tally)).sum();
                let summary = Summary {
                    passed: sum(|tally| tally.passed),
                    failed: sum(|tally| tally.todo + tally.failed + tally.failed_full),
                    not_judged: sum(|tally| tally.not_judged),
                    not_run: sum(|tally| tally.not_run),
                };
                reporter.report(Event::Finished(summary, &tallies))?;
                Ok(summary)
            });
        if plan.is_recorded() {
            let record = Record::new(self.workspace);
            for ((solution, mut tally), sources) in tallies.into_iter().zip(sources) {
                tally.is_complete =
                    finished.is_ok() && plan.cases.names.is_empty() && tally.not_run == 0;
                if solution.attempt().is_none() && solution.problem.home == Home::Member {
                    // A failure counts even if the check was stopped after it.
                    let reference = finder.main_sources(solution.problem);
                    record.write(plan, solution, &tally, (sources, reference), started)?;
                } else if finished.is_ok() && plan.logs != Logs::Nothing {
                    self.log_check(plan, solution, &tally, reporter)?;
                }
            }
        }
        finished
    }

    /// `owners` has the index in `tallies` of each task's solution.
    fn carry_out(
        &self,
        plan: &Plan,
        tasks: &[Task],
        owners: &[usize],
        tallies: &mut [(Solution, Tally)],
        reporter: &mut dyn Reporter,
    ) -> Result<()> {
        reporter.report(Event::Planned(tasks.len()))?;
        // They are set in the order of the results, so any number of jobs leaves out the same cases.
        let stop_all = self.cancel.child();
        let stops: Vec<_> = tallies.iter().map(|_| stop_all.child()).collect();
        let work = |index: usize| {
            let runner = Runner { cancel: &stops[owners[index]], ..self.runner() };
            match &tasks[index] {
                _ if runner.cancel.check().is_err() => None,
                Task::Run(solution, judge, case, reference) => Some(Ok(self
                    .judge(*solution, judge, case, *reference, runner)
                    .for_exam(*solution))),
                Task::Rounds(solution, rounds) => Some(
                    self.judge_rounds(*solution, rounds, runner)
                        .map_err(|reason| Notice::StressSkipped(*solution, reason)),
                ),
                Task::Known(_) => None,
            }
        };
        let mut report = |index: usize, judged: Option<Result<CaseResult, Notice>>| -> Result<()> {
            self.cancel.check()?;
            let (stop, (_, tally)) = (&stops[owners[index]], &mut tallies[owners[index]]);
            if stop.check().is_err() {
                tally.not_run += 1;
                return Ok(());
            }
            let result = match (judged, &tasks[index]) {
                (Some(Err(notice)), _) => return Ok(reporter.report(Event::Notice(notice))?),
                (Some(Ok(result)), _) => &{ result },
                (None, Task::Known(result)) => result,
                (None, _) => unreachable!("it was run"),
            };
            match (plan.stop, result.outcome.verdict()) {
                (_, Verdict::Accepted | Verdict::NotJudged) => {}
                (Stop::AtFailure, _) => stop_all.cancel(),
                (Stop::AtTimeLimit, Verdict::TimeLimit) => stop.cancel(),
                _ => {}
            }
            tally.add(result);
            Ok(reporter.report(Event::Result(result))?)
        };
        let stopped = in_order(plan.jobs, tasks.len(), work, |index, judged| {
            report(index, judged).map_or_else(Break, Continue)
        });
        stopped.map_or(Ok(()), Err)
    }

    fn runner(&self) -> Runner<'_> {
        Runner { spawner: &self.spawner, cancel: self.cancel, scratch: self.builder.scratch.path() }
    }

    fn judge(
        &self,
        solution: Solution,
        judge: &Judge,
        case: &Case,
        reference: Option<Reference>,
        runner: Runner,
    ) -> CaseResult {
        let mut outcome = judge.judge(case, runner);
        self.locate_crash(solution, judge, &mut outcome, runner);
        CaseResult { reference, ..CaseResult::new(solution, Some(case.id.clone()), outcome) }
    }
}

fn refuse_unknown_names(selection: &Selection, tasks: &[Task]) -> Result<()> {
    for name in &selection.names {
        let is_picked = |task: &Task| match task {
            Task::Run(_, _, case, _) => case.id.is_picked_by(name),
            Task::Rounds(_, rounds) => CaseId::Random(rounds.options.rounds).is_picked_by(name),
            Task::Known(_) => false,
        };
        if !tasks.iter().any(is_picked) {
            let is_hidden = CaseId::AllWorst.is_picked_by(name) || name == "random";
            ensure!(
                selection.worst || !is_hidden,
                "the worst cases and the random rounds need --full"
            );
            bail!("no case is named `{name}`; run without --case to see them all");
        }
    }
    Ok(())
}
