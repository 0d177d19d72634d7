//! A search for an input on which a program fails.

use anyhow::{anyhow, bail, Context, Result};

use super::{Event, Plan, Reporter, Session};
use crate::build::Built;
use crate::cases::CaseId;
use crate::execute::Runner;
use crate::harness::{Example, Progress, Reply, Request, SkipReason, StressOptions};
use crate::judge::{are_files_in_json, Judge};
use crate::outcome::{CaseResult, Outcome, Reference, Verdict};
use crate::unwritten::Author;
use crate::validate::Broken;
use crate::workspace::Solution;

/// A search that is ready to start.
pub(super) struct Rounds {
    pub(super) harness: Built,
    pub(super) judge: Judge,
    pub(super) options: StressOptions,
}

pub enum StressResult {
    /// This many rounds passed. The example is the slowest of them.
    Passed(usize, Example),
    /// The stress file cannot test the program.
    Skipped(SkipReason),
    /// The program does not compile, or is still the starter.
    NotBuilt(CaseResult),
    /// The program failed, or the checker broke.
    Found(Counterexample),
}

/// The smallest input that fails again when it is run once more.
pub struct Counterexample {
    pub example: Example,
    /// The result of that last run. It is AC if no failure came again.
    pub result: CaseResult,
}

impl Session<'_> {
    /// Builds the plan's one program, for a stress test. Gives its judge, or its compile error.
    pub fn stress_judge(
        &self,
        plan: &Plan,
        reporter: &mut dyn Reporter,
    ) -> Result<Result<Judge, CaseResult>> {
        let judge = self.build_one_judge(plan, true, reporter)?;
        if let Ok(judge) = &judge {
            judge.ensure_complete(plan.solutions[0].problem, self.workspace.tool())?;
        }
        Ok(judge)
    }

    /// Runs the stress test of the plan's one solution.
    pub fn stress(
        &self,
        plan: &Plan,
        mut options: StressOptions,
        reporter: &mut dyn Reporter,
    ) -> Result<StressResult> {
        let (solution, tool) = (plan.solutions[0], self.workspace.tool());
        let problem = solution.problem;
        problem.ensure_no_exam("its random inputs are hidden")?;
        let file = problem.stress_file().with_context(|| {
            format!(
                "{0} has no tests/stress.rs; `{tool} new {0} --stress` adds one to fill in",
                problem.name
            )
        })?;
        let mut judge = match self.stress_judge(plan, reporter)? {
            Ok(judge) => judge,
            Err(not_built) => return Ok(StressResult::NotBuilt(not_built)),
        };
        let harness =
            self.builder.stress_files(&[(problem, file)], &mut reporter.progress())?.remove(0);
        if uses_main_as_fallback(plan, solution) {
            let main = self.trusted_main(problem, None, reporter);
            options.fallback_reference = Some(main.map_err(|error| format!("{error:#}")));
        }
        // A program under `--against` keeps to the notation of the case files, as under `--with`.
        if options.against.as_ref().is_some_and(|program| !program.is_ours) {
            judge.takes_rows &= are_files_in_json(problem) != Some(false);
        }
        reporter.report(Event::Searching(solution, options.seed))?;
        self.search(solution, &Rounds { harness, judge, options }, self.runner(), &mut |progress| {
            let _ = reporter.report(Event::Progress(progress));
        })
    }

    /// All the rounds as one result: that of the shrunk failure, or else that of the slowest round.
    pub(super) fn judge_rounds(
        &self,
        solution: Solution,
        rounds: &Rounds,
        runner: Runner,
    ) -> Result<CaseResult, SkipReason> {
        let mut reference = None;
        let outcome = match self.search(solution, rounds, runner, &mut drop) {
            Ok(StressResult::Skipped(reason)) => return Err(reason),
            Ok(StressResult::Passed(_, slowest)) => rounds.judge.judge(&slowest.case(), runner),
            Ok(StressResult::Found(Counterexample { example, result }))
                if result.outcome.verdict() == Verdict::Accepted =>
            {
                let input = example.input;
                Outcome::NotJudged(anyhow!("it failed once but not again, so it depends on chance or timing. The input was\n{input:.1000}"))
            }
            Ok(
                StressResult::Found(Counterexample { result, .. }) | StressResult::NotBuilt(result),
            ) => {
                reference = result.reference;
                result.outcome
            }
            Err(error) => Outcome::NotJudged(error),
        };
        let case = Some(CaseId::Random(rounds.options.rounds));
        Ok(CaseResult { reference, ..CaseResult::new(solution, case, outcome) }.for_exam(solution))
    }

    fn search(
        &self,
        solution: Solution,
        Rounds { harness, judge, options }: &Rounds,
        runner: Runner,
        progress: &mut dyn FnMut(Progress),
    ) -> Result<StressResult> {
        let request = Request::Search(Box::new(judge.clone()), Box::new(options.clone()));
        let (smallest, first, verdict) =
            match request.send(harness, self.workspace, runner.cancel, progress)? {
                Reply::Passed { rounds, slowest } => {
                    return Ok(StressResult::Passed(rounds, slowest))
                }
                Reply::Skipped(reason) => return Ok(StressResult::Skipped(reason)),
                Reply::Failed { smallest, first, verdict } => (smallest, first, verdict),
                Reply::WorstCases { .. } => bail!("the stress file ran no search"),
            };
        if options.against.is_none() && solution.problem.stress_author() == Author::Example {
            return Ok(StressResult::Skipped(SkipReason::Example));
        }
        let run_again = |example: Example| Counterexample {
            result: self.judge(solution, judge, &example.case(), example.reference, runner),
            example,
        };
        let mut found = run_again(smallest);
        if found.result.outcome.verdict() == Verdict::Accepted {
            found = run_again(first);
        }
        runner.cancel.check()?;
        // An exam shows no evidence, so a failure counts there even if it does not come again.
        if let (true, Outcome::Accepted(again)) =
            (solution.problem.is_in_exam, &found.result.outcome)
        {
            found.result.outcome = Outcome::Concealed(verdict, again.run.usage, None);
        }
        match found.result.outcome {
            Outcome::NotJudged(error) if !error.is::<Broken>() => Err(error),
            _ => Ok(StressResult::Found(found)),
        }
    }
}

/// Whether the main solution gives the answers if the stress file has no brute force. A draft's
/// generator is a guess, so that waits for its brute force.
pub(super) fn uses_main_as_fallback(plan: &Plan, solution: Solution) -> bool {
    plan.reference(solution) == Some(Reference::MainSolution)
        && solution.problem.stress_author() != Author::Draft
}
