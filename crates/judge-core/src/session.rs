//! A plan in, events out. Checking, stress testing and verifying a bundle all take this path.

mod event;
mod plan;
mod reference;
mod run;
mod stress;
mod worst;

use std::collections::HashMap;
use std::ops::ControlFlow::{Break, Continue};
use std::sync::Arc;

use anyhow::{anyhow, bail, ensure, Result};

use crate::{
    in_order, Build, Builder, Cancel, Case, CaseId, CaseResult, Cases, CommandLine, Judge, Outcome,
    Problem, Runner, Spawner, Workspace,
};
pub use event::{Event, Notice, Reporter, Summary};
pub use plan::{Answers, Plan, Selection, Subject};
use reference::Reference;
pub use run::{RunResult, Source};
pub use stress::{Counterexample, StressOptions, StressResult};
use worst::WorstCases;

/// Carries out plans in one workspace. After a plan is cancelled, it can take the next.
pub struct Session<'a> {
    workspace: &'a Workspace,
    spawner: Spawner,
}

/// A case to run, or a result that is known already.
enum Task<'a> {
    Run(&'a Problem, Arc<Judge>, Case),
    Known(CaseResult),
}

impl<'a> Session<'a> {
    /// A session that starts its programs with `spawner`.
    pub fn new(workspace: &'a Workspace, spawner: Spawner) -> Self {
        Self { workspace, spawner }
    }

    /// Builds and judges what the plan names, and reports each result in order.
    pub fn check(
        &self,
        plan: &Plan,
        cancel: &Cancel,
        reporter: &mut dyn Reporter,
    ) -> Result<Summary> {
        let builder = Builder::new(self.workspace, cancel)?;
        let judges = judges(plan, &builder, reporter)?;
        let worst = plan
            .cases
            .worst
            .then(|| WorstCases::build(self.workspace, plan, &builder, cancel, reporter));
        let worst = worst.transpose()?;
        let runner = self.runner(cancel);
        let (mut tasks, mut is_all_read) = (Vec::new(), true);
        for (&problem, judge) in plan.problems.iter().zip(judges) {
            let known = |case, outcome| {
                Task::Known(CaseResult { problem: problem.name.clone(), case, outcome })
            };
            let planned = judge.and_then(|judge| {
                let reference =
                    Reference { problem, builder: &builder, limits: judge.limits, runner };
                let cases = self.cases(plan, &reference, worst.as_ref(), reporter);
                Ok((Arc::new(judge), cases.map_err(Outcome::NotJudged)?))
            });
            is_all_read &= planned.is_ok();
            match planned {
                Err(outcome) => tasks.push(known(None, outcome)),
                Ok((judge, Cases { runnable, broken, .. })) => {
                    tasks.extend(
                        runnable.into_iter().map(|case| Task::Run(problem, judge.clone(), case)),
                    );
                    tasks.extend(
                        broken
                            .into_iter()
                            .map(|(id, why)| known(Some(id), Outcome::NotJudged(why))),
                    );
                }
            }
        }
        cancel.check()?;
        // A name may belong to a problem that could not be read. Then that error comes first.
        if is_all_read && tasks.iter().all(|task| matches!(task, Task::Run(..))) {
            refuse_unknown_names(&plan.cases, &tasks)?;
        }
        self.carry_out(&tasks, plan.jobs, &builder, cancel, reporter)
    }

    /// The cases that the plan selects of the reference's problem, with their expected outputs.
    fn cases(
        &self,
        plan: &Plan,
        reference: &Reference,
        worst: Option<&WorstCases>,
        reporter: &mut dyn Reporter,
    ) -> Result<Cases> {
        let Reference { problem, limits, .. } = *reference;
        let Selection { files, rows, ref names, .. } = plan.cases;
        let mut cases = if files { Cases::files(&problem.samples)? } else { Cases::default() };
        if rows {
            cases.append(Cases::rows(&problem.samples));
        }
        if plan.answers != Answers::Saved {
            cases.take_drafts();
        }
        for (path, why) in &cases.unused {
            reporter.report(Event::Notice(Notice::UnusedFile(path, *why)))?;
        }
        if cases.is_empty() && (files || rows) {
            let folder = self.workspace.shown(&problem.samples);
            let remark = if rows { "" } else { " (--with runs no table rows)" };
            bail!("no cases: put NAME.in and NAME.out in {folder}{remark}");
        }
        if let Some(worst) = worst {
            let generated = worst.generate(problem, limits);
            if generated.as_ref().is_ok_and(Vec::is_empty) {
                reporter.report(Event::Notice(Notice::NoWorstCases(problem)))?;
            }
            cases.append(Cases::or_broken(generated, CaseId::AllWorst));
        }
        let is_picked =
            |id: &CaseId| names.is_empty() || names.iter().any(|name| id.is_picked_by(name));
        cases.runnable.retain(|case| is_picked(&case.id));
        cases.broken.retain(|(id, _)| is_picked(id));
        if plan.answers != Answers::Saved || !matches!(plan.subject, Subject::Solution(_)) {
            reference.answer_all(&mut cases, plan.answers, reporter)?;
        }
        Ok(cases)
    }

    fn carry_out(
        &self,
        tasks: &[Task],
        jobs: usize,
        builder: &Builder,
        cancel: &Cancel,
        reporter: &mut dyn Reporter,
    ) -> Result<Summary> {
        let mut summary = Summary::default();
        reporter.report(Event::Planned(tasks.len()))?;
        let work = |index: usize| match &tasks[index] {
            Task::Run(problem, judge, case) => Some(self.judge(problem, judge, case, cancel)),
            Task::Known(_) => None,
        };
        let mut releases = HashMap::new();
        let mut report = |index: usize, mut judged: Option<CaseResult>| -> Result<()> {
            if let (Task::Run(problem, judge, case), Some(result)) = (&tasks[index], &mut judged) {
                if judge.doubts(&result.outcome) {
                    if !releases.contains_key(&problem.name) {
                        let built = builder.solutions(
                            &[problem],
                            Build::Release,
                            &mut reporter.progress(),
                        )?;
                        releases
                            .extend(built.into_iter().map(|built| (problem.name.clone(), built)));
                    }
                    result.outcome = match &releases[&problem.name] {
                        Ok(path) => judge
                            .for_release(CommandLine::new(path))
                            .judge(case, self.runner(cancel)),
                        Err(errors) => Outcome::CompileError(errors.clone()),
                    };
                }
            }
            cancel.check()?;
            let result = match &tasks[index] {
                Task::Known(result) => result,
                Task::Run(..) => judged.as_ref().expect("it was run"),
            };
            summary.add(result.outcome.verdict());
            Ok(reporter.report(Event::Result(result))?)
        };
        let stopped = in_order(jobs, tasks.len(), work, |index, judged| {
            report(index, judged).map_or_else(Break, Continue)
        });
        stopped.map_or(Ok(()), Err)?;
        reporter.report(Event::Finished(summary))?;
        Ok(summary)
    }

    fn runner<'r>(&'r self, cancel: &'r Cancel) -> Runner<'r> {
        Runner { spawner: &self.spawner, cancel }
    }

    fn judge(&self, problem: &Problem, judge: &Judge, case: &Case, cancel: &Cancel) -> CaseResult {
        let outcome = judge.judge(case, self.runner(cancel));
        CaseResult { problem: problem.name.clone(), case: Some(case.id.clone()), outcome }
    }
}

/// Each problem's program with its rules, or the outcome that keeps it from running.
fn judges(
    plan: &Plan,
    builder: &Builder,
    reporter: &mut dyn Reporter,
) -> Result<Vec<Result<Judge, Outcome>>> {
    let programs: Vec<Result<CommandLine, Outcome>> = match &plan.subject {
        Subject::Bundle(program) | Subject::Other(program) => {
            plan.problems.iter().map(|_| Ok(program.clone())).collect()
        }
        Subject::Solution(build) => {
            let mut clear = plan.problems.clone();
            clear.retain(|problem| problem.binary().is_ok());
            let mut built =
                builder.solutions(&clear, *build, &mut reporter.progress())?.into_iter();
            reporter.report(Event::Notice(Notice::Warnings(&builder.take_warnings())))?;
            let program = |problem: &&Problem| {
                problem.binary().map_err(Outcome::NotJudged)?;
                built
                    .next()
                    .expect("it was built")
                    .map(CommandLine::new)
                    .map_err(Outcome::CompileError)
            };
            plan.problems.iter().map(program).collect()
        }
    };
    let judge = |problem, program| -> Result<Judge> {
        let mut judge = Judge::new(problem, program, plan.subject.origin())?;
        let limits = if plan.is_lenient { judge.limits.lenient() } else { judge.limits };
        judge.limits = limits.with(plan.limits)?;
        if plan.keeps_stderr {
            judge.limits.stderr = judge.limits.output as usize;
        }
        Ok(judge)
    };
    let pairs = plan.problems.iter().zip(programs);
    Ok(pairs
        .map(|(problem, program)| judge(problem, program?).map_err(Outcome::NotJudged))
        .collect())
}

fn refuse_unknown_names(selection: &Selection, tasks: &[Task]) -> Result<()> {
    for name in &selection.names {
        if !tasks
            .iter()
            .any(|task| matches!(task, Task::Run(_, _, case) if case.id.is_picked_by(name)))
        {
            let is_worst = CaseId::AllWorst.is_picked_by(name.split(':').next().unwrap_or(name));
            ensure!(selection.worst || !is_worst, "the worst cases need --full");
            bail!("no case is named `{name}`; run without --case to see them all");
        }
    }
    Ok(())
}

/// The executable of a stress file.
fn harness(built: crate::Built) -> Result<std::path::PathBuf> {
    built.map_err(|message| anyhow!("tests/stress.rs does not build\n{message}"))
}
