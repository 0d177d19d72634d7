//! Building what a plan names, and giving each program its rules.

use std::path::PathBuf;

use anyhow::Result;

use super::languages::with_limits;
use super::{Event, Notice, Plan, Reporter, Session, Subject};
use crate::build::{Build, Built};
use crate::judge::{are_files_in_json, Helpers, Judge, Origin};
use crate::outcome::{CaseResult, Outcome};
use crate::process::CommandLine;
use crate::sites::profile::{Language, Profile};
use crate::workspace::{Io, Problem, Solution};

/// A solution's judge, or the outcome that keeps it from running, and the source files of the
/// solution and its helpers.
type Prepared = (Result<Judge, Outcome>, Vec<PathBuf>);

impl Session<'_> {
    /// Builds each solution of a plan. `is_stressed` says that it will get a stress file's inputs.
    pub(super) fn build_judges(
        &self,
        plan: &Plan,
        is_stressed: bool,
        reporter: &mut dyn Reporter,
    ) -> Result<Vec<Prepared>> {
        let build = if let Subject::Solution(build) = plan.subject { Some(build) } else { None };
        // For each solution: its helpers, and then its own binary if that is what is judged.
        let mut to_build = Vec::new();
        for solution @ Solution { problem, .. } in &plan.solutions {
            to_build.extend(problem.helpers().map(|(_, helper)| (*problem, helper)));
            if build.is_some() && solution.language().is_none() {
                to_build.extend(solution.binary());
            }
        }
        let build = build.unwrap_or(Build::Release);
        let compiled = self.builder.binaries(&to_build, build, &mut reporter.progress())?;
        let mut warnings =
            compiled.iter().flat_map(|compiled| compiled.warnings.clone()).collect::<Vec<_>>();
        warnings.dedup();
        reporter.report(Event::Notice(Notice::Warnings(&warnings)))?;
        let mut compiled = compiled.into_iter();
        let judge = |&solution: &Solution| {
            let file = solution.attempt().map(|attempt| attempt.path.clone());
            let mut sources: Vec<_> = file.into_iter().collect();
            let mut executables = compiled.by_ref().map(|compiled| {
                sources.extend(compiled.sources);
                compiled.executable
            });
            let judge =
                self.judge_of(plan, solution, &mut executables, reporter).and_then(|mut judge| {
                    judge.takes_rows = self
                        .takes_rows(plan, solution, &judge, is_stressed)
                        .map_err(Outcome::NotJudged)?;
                    Ok(judge)
                });
            sources.extend(judge.iter().flat_map(Judge::scripts));
            (judge, sources)
        };
        let judges: Vec<_> = plan.solutions.iter().map(judge).collect();
        let sources: Vec<_> = judges.iter().flat_map(|(_, sources)| sources.clone()).collect();
        reporter.report(Event::Sources(&sources))?;
        Ok(judges)
    }

    /// The judge of a plan's one solution, or the result that says that it does not compile.
    pub(super) fn build_one_judge(
        &self,
        plan: &Plan,
        is_stressed: bool,
        reporter: &mut dyn Reporter,
    ) -> Result<Result<Judge, CaseResult>> {
        match self.build_judges(plan, is_stressed, reporter)?.remove(0).0 {
            Err(Outcome::NotJudged(error)) => Err(error),
            judge => Ok(judge.map_err(|outcome| CaseResult::new(plan.solutions[0], None, outcome))),
        }
    }

    /// Whether a program gets a function's arguments as JSON. A main solution does, and so does any
    /// that speaks the function protocol. A program under `--with` keeps to the notation of the case files.
    fn takes_rows(
        &self,
        plan: &Plan,
        solution: Solution,
        judge: &Judge,
        is_stressed: bool,
    ) -> Result<bool> {
        let problem = solution.problem;
        let io = problem.settings()?.io;
        // A function with no table has rows only from its stress file. Each of ours has a table.
        let may_be_function =
            is_stressed && problem.stress_file().is_some() && problem.set().is_none();
        let may_have_rows = io == Io::Function || io == Io::Standard && may_be_function;
        Ok(match plan.subject {
            Subject::Other(_) => may_have_rows && are_files_in_json(problem) != Some(false),
            Subject::JavaScript { .. } => true,
            _ if solution.name().is_none() => true,
            _ if solution.language().is_some() => io == Io::Function,
            _ if !may_have_rows => false,
            _ => judge.is_callable(self.runner())?,
        })
    }

    /// Takes this solution's part of the `executables`, which are in the order of `build_judges`.
    pub(super) fn judge_of(
        &self,
        plan: &Plan,
        solution: Solution,
        executables: &mut impl Iterator<Item = Built>,
        reporter: &mut dyn Reporter,
    ) -> Result<Judge, Outcome> {
        let mut next = || executables.next().expect("it was built");
        let (problem, language) = (solution.problem, solution.language());
        let helpers: Helpers = problem.helpers().map(|(role, _)| (role, next())).collect();
        let program = match (&plan.subject, language) {
            (Subject::Solution(_), Some(language)) => {
                (self.program(solution, language)?, Origin::Other)
            }
            (Subject::Solution(_), None) => {
                solution.binary().map_err(Outcome::NotJudged)?;
                (CommandLine::built(next().map_err(Outcome::CompileError)?), Origin::Solution)
            }
            (Subject::Bundle(program, target), _) => {
                (program.clone(), Origin::Bundle { is_whole_program: *target == Language::Rust })
            }
            (Subject::JavaScript { runner, .. }, _) => {
                (runner.clone(), Origin::Bundle { is_whole_program: false })
            }
            (Subject::Other(program), _) => (program.clone(), Origin::Other),
        };
        let profile = self.profile(problem, reporter);
        let mut judge =
            Judge::new(problem, program, &helpers, profile.language).map_err(Outcome::NotJudged)?;
        if let Subject::JavaScript { native, .. } = &plan.subject {
            (judge.limits, judge.native) = (judge.limits.lenient(), Some(native.clone()));
        }
        match language {
            Some(language) => {
                judge = with_limits(judge, language, &profile, plan).map_err(Outcome::NotJudged)?
            }
            None => judge.limits = judge.limits.with(plan.limits).map_err(Outcome::NotJudged)?,
        }
        if plan.keeps_stderr {
            judge.limits.stderr = judge.limits.output as usize;
        }
        Ok(judge)
    }

    /// The profile of a problem's online judge. An unknown one gets a note and the default.
    fn profile(&self, problem: &Problem, reporter: &mut dyn Reporter) -> Profile {
        let profiles = self.profiles.get_or_init(|| self.workspace.profiles());
        match &profiles.as_ref().map(|all| all.choose(problem.url(), problem.profile())) {
            Ok(Ok(profile)) => (*profile).clone(),
            Ok(Err(error)) | &Err(error) => {
                let _ = reporter.report(Event::Notice(Notice::NoProfile(problem, error)));
                Profile::default()
            }
        }
    }
}
