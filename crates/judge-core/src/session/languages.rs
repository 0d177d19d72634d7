//! Attempts in other languages than Rust: their programs, their limits, and where they crashed.

use anyhow::{ensure, Result};

use super::{Plan, Session};
use crate::build::Source;
use crate::cases::{Case, Data};
use crate::execute::{Limits, Runner, Termination};
use crate::judge::Judge;
use crate::languages::Language;
use crate::outcome::Outcome;
use crate::process::CommandLine;
use crate::sites::profile::Profile;
use crate::workspace::Solution;

impl Session<'_> {
    /// The program of a solution in this language, or the outcome that keeps it from running.
    pub(super) fn program(
        &self,
        solution: Solution,
        language: &Language,
    ) -> Result<CommandLine, Outcome> {
        let source = self.source(solution, language).map_err(Outcome::NotJudged)?;
        if solution.problem.is_starter(&source.code) {
            return Err(Outcome::Unwritten(source.shown));
        }
        let built = self.builder.program(&source, language.build.as_deref());
        built.map_err(Outcome::NotJudged)?.map_err(Outcome::CompileError)
    }

    fn source<'a>(&self, solution: Solution, language: &'a Language) -> Result<Source<'a>> {
        let path = solution.source()?;
        let (code, shown) = (Data::File(path.into()).bytes()?, self.workspace.shown(path));
        Ok(Source { language, code, shown, function: solution.problem.function_for(language)? })
    }

    /// A signal does not say where a program crashed. So the case runs again in the language's debug
    /// build, if it has one that works here, and the first place in the user's file is added to stderr.
    pub(super) fn locate_crash(
        &self,
        solution: Solution,
        judge: &Judge,
        outcome: &mut Outcome,
        runner: Runner,
    ) {
        let (Outcome::Failed(attempt), Some(language)) = (outcome, solution.language()) else {
            return;
        };
        let locate = |case: &Case| {
            ensure!(language.debug_build.is_some());
            let source = self.source(solution, language)?;
            let program = self.builder.program(&source, language.debug_build.as_deref())?;
            let program = program.map_err(anyhow::Error::msg)?;
            let program =
                program.env("ASAN_OPTIONS", "handle_abort=1:handle_sigill=1:detect_leaks=0");
            let mut judge = judge.with_program(program);
            judge.limits =
                Limits { stderr: 1 << 20, time: judge.limits.time, ..judge.limits.lenient() };
            let (outcome, file) = (judge.judge(case, runner), format!("{}:", source.shown));
            let after = outcome.attempt().and_then(|own| own.run.stderr.split_once(&file));
            let line = after.and_then(|(_, rest)| rest.split(|c: char| !c.is_ascii_digit()).next());
            Ok(line.map(|line| format!("\nit crashes at {file}{line}")))
        };
        if matches!(attempt.run.termination, Termination::Signal(_)) {
            let place = locate(&attempt.case).ok().flatten().unwrap_or_default();
            attempt.run.stderr = attempt.run.stderr.trim_end().to_owned() + &place;
        }
    }
}

/// Gives a judge the language's extra time and memory. Limits that the user has given replace those.
pub(super) fn with_limits(
    mut judge: Judge,
    language: &Language,
    profile: &Profile,
    plan: &Plan,
) -> Result<Judge> {
    let limits = language.limits(judge.limits, profile.extra_time_up_to).with(plan.limits)?;
    judge = judge.with_program(
        judge.program().clone().replace("{memory}", &(limits.memory >> 20).to_string()),
    );
    judge.limits =
        Limits { memory: limits.memory + (u64::from(language.runtime_memory) << 20), ..limits };
    Ok(judge)
}
