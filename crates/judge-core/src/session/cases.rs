//! The cases that a plan selects: saved ones, and those that a stress file generates.

use std::collections::HashMap;
use std::fs;
use std::path::PathBuf;
use std::sync::Arc;

use anyhow::{anyhow, bail, Context, Result};
use judge_io::protocol::JSON_FLAG;

use super::stress::{uses_main_as_fallback, Rounds};
use super::{Answers, Event, Notice, Plan, Reporter, Selection, Session, Stop, Subject, Task};
use crate::build::{Build, Built, Compiled};
use crate::cases::{Case, CaseId, Cases, Data, Expected};
use crate::harness::{Reply, Request, SkipReason, StressOptions};
use crate::judge::{is_in_json, Judge};
use crate::outcome::{CaseResult, Outcome, Reference};
use crate::process::CommandLine;
use crate::unwritten::Author;
use crate::workspace::{Problem, Scratch, Solution};

pub(super) struct CaseFinder<'a> {
    session: &'a Session<'a>,
    plan: &'a Plan<'a>,
    /// The compiled stress files, by problem, if the plan uses them.
    harnesses: HashMap<&'a str, Built>,
    /// The main solutions of those problems, with overflow checks.
    checked: HashMap<&'a str, Compiled>,
    /// The main solutions that have been tried on their samples, or why they cannot give answers.
    trusted: HashMap<String, Result<CommandLine, String>>,
    /// The folders of the worst cases. They are large, so they are removed when the finder is dropped.
    folders: Vec<Scratch>,
}

impl<'a> CaseFinder<'a> {
    /// It builds what the hidden tests of these `problems` need.
    pub(super) fn new(
        session: &'a Session,
        plan: &'a Plan,
        problems: impl Iterator<Item = &'a Problem>,
        reporter: &mut dyn Reporter,
    ) -> Result<Self> {
        let mut files = Vec::new();
        if plan.cases.worst {
            let written = problems.filter(|problem| problem.stress_author() != Author::Example);
            files.extend(written.filter_map(|problem| Some((problem, problem.stress_file()?))));
            files.dedup_by_key(|(problem, _)| &problem.name);
        }
        let built = session.builder.stress_files(&files, &mut reporter.progress())?;
        let harnesses = files.iter().map(|(problem, _)| &*problem.name).zip(built).collect();
        let is_bundle = matches!(plan.subject, Subject::Bundle(..) | Subject::JavaScript { .. });
        let problems = files.iter().map(|(problem, _)| *problem).filter(|_| !is_bundle);
        let mains: Vec<_> = problems.flat_map(|problem| problem.solution().binary()).collect();
        let built = session.builder.binaries(&mains, Build::Checked, &mut reporter.progress())?;
        built.iter().try_for_each(|main| reporter.report(Event::Sources(&main.sources)))?;
        let checked = mains.iter().map(|(problem, _)| &*problem.name).zip(built).collect();
        Ok(Self { session, plan, harnesses, checked, trusted: HashMap::new(), folders: Vec::new() })
    }

    /// The files of a problem's main solution, if it was built to give answers.
    pub(super) fn main_sources(&self, problem: &Problem) -> &[PathBuf] {
        self.checked.get(&*problem.name).map_or(&[], |main| &main.sources)
    }

    /// All that a solution is judged on.
    pub(super) fn tasks<'s>(
        &mut self,
        solution: Solution<'s>,
        mut judge: Judge,
        reporter: &mut dyn Reporter,
    ) -> Result<Vec<Task<'s>>> {
        let reference = self.plan.reference(solution);
        if let (None, Subject::Solution(Build::Release)) = (reference, &self.plan.subject) {
            let main = self.checked.get(&*solution.problem.name);
            judge.checked =
                main.and_then(|main| main.executable.as_ref().ok()).map(CommandLine::built);
        }
        let mut cases = self.cases(solution, &judge, reporter)?;
        let answered = match reference {
            Some(reference) if !judge.is_interactive() => {
                self.answer_all(&mut cases, solution, reference, &judge, reporter)?
            }
            _ => Vec::new(),
        };
        let judge = Arc::new(judge);
        let run = |case: Case| {
            let reference = reference.filter(|_| answered.contains(&case.id));
            Task::Run(solution, judge.clone(), case, reference)
        };
        let broken =
            |(id, why)| Task::Known(CaseResult::new(solution, Some(id), Outcome::NotJudged(why)));
        let rounds = self
            .rounds(solution, &judge, reporter)?
            .map(|rounds| Task::Rounds(solution, rounds.into()));
        Ok(cases
            .runnable
            .into_iter()
            .map(run)
            .chain(cases.broken.into_iter().map(broken))
            .chain(rounds)
            .collect())
    }

    /// The selected cases. The worst cases have no expected output yet.
    pub(super) fn cases(
        &mut self,
        solution: Solution,
        judge: &Judge,
        reporter: &mut dyn Reporter,
    ) -> Result<Cases> {
        let (problem, plan) = (solution.problem, self.plan);
        judge.ensure_complete(problem, self.session.workspace.tool())?;
        let mut cases = self.saved(solution, judge, reporter)?;
        if plan.cases.worst {
            let generated = self.worst(solution, judge, reporter);
            cases.append(Cases::or_broken(generated, CaseId::AllWorst));
        }
        cases.select(&plan.cases.names);
        Ok(cases)
    }

    fn saved(
        &self,
        solution: Solution,
        judge: &Judge,
        reporter: &mut dyn Reporter,
    ) -> Result<Cases> {
        let (workspace, Selection { files, rows, .. }) = (self.session.workspace, &self.plan.cases);
        let problem = solution.problem;
        let mut cases = self.plan.cases.saved(solution)?;
        if !judge.takes_rows {
            let left_out = cases.runnable.extract_if(.., |case| case.expected.is_row()).count();
            if left_out > 0 {
                reporter.report(Event::Notice(Notice::RowsLeftOut(solution, left_out)))?;
            }
        }
        // A driver reads only JSON, and judge-io reads no judge format but its own.
        let has_other_format = solution.language().is_some() || problem.settings()?.has_own_format;
        if judge.takes_rows && solution.name().is_some() && has_other_format {
            let is_text = |case: &mut Case| !case.expected.is_row() && !is_in_json(case);
            // The files of our problems repeat the rows, or show what the hidden tests also find.
            let is_users = |case: &Case| {
                problem.set().is_none()
                    || matches!(&case.input, Data::File(path) if path.starts_with(&problem.practice))
            };
            let left_out = cases.runnable.extract_if(.., is_text).filter(is_users).count();
            if left_out > 0 {
                reporter.report(Event::Notice(Notice::FilesLeftOut(solution, left_out)))?;
            }
        }
        reporter.report(Event::Sources(&cases.paths(&problem.samples).collect::<Vec<_>>()))?;
        if self.plan.answers != Answers::Saved || judge.is_interactive() {
            cases.include_unanswered();
        }
        for (path, why) in &cases.unused {
            reporter.report(Event::Notice(Notice::UnusedFile(path, *why)))?;
        }
        if cases.is_empty() && (*files || *rows) {
            let folder = workspace.shown(&problem.samples);
            let remark = if *rows { "" } else { " (--with runs no table rows)" };
            let files = if judge.is_interactive() {
                "the interactor's NAME.in"
            } else {
                "NAME.in and NAME.out"
            };
            let (tool, name) = (workspace.tool(), &problem.name);
            bail!("no cases: use `{tool} add {name}`, or put {files} in {folder}{remark}");
        }
        Ok(cases)
    }

    /// The random rounds that a solution is judged on, if there are any.
    fn rounds(
        &mut self,
        solution: Solution,
        judge: &Judge,
        reporter: &mut dyn Reporter,
    ) -> Result<Option<Rounds>> {
        let Selection { rounds, names, .. } = &self.plan.cases;
        let count = rounds.filter(|&count| CaseId::Random(count).is_among(names));
        let (Some(count), Some(harness)) = (count, self.harnesses.get(&*solution.problem.name))
        else {
            return Ok(None);
        };
        // A stress file that does not compile is reported once, with the worst cases if those are selected.
        if harness.is_err() && CaseId::AllWorst.is_among(names) {
            return Ok(None);
        }
        let (harness, mut options) = (harness.clone(), StressOptions::seeded(count));
        (options.jobs, options.shrinks_slow_inputs) =
            (self.plan.jobs, self.plan.stop == Stop::Never);
        if uses_main_as_fallback(self.plan, solution) && !judge.is_interactive() {
            options.fallback_reference = Some(self.trusted_main(solution.problem, reporter));
        }
        if self.plan.answers == Answers::Solution {
            options.against = self.cargo_build(solution, reporter)?.ok();
        }
        Ok(Some(Rounds { harness, judge: judge.clone(), options }))
    }

    fn cargo_build(
        &self,
        solution: Solution,
        reporter: &mut dyn Reporter,
    ) -> Result<Result<CommandLine, String>> {
        let (binary, builder) = (solution.binary()?, &self.session.builder);
        let mut built = builder.binaries(&[binary], Build::Release, &mut reporter.progress())?;
        Ok(built.remove(0).executable.map(CommandLine::built))
    }

    fn trusted_main(
        &mut self,
        problem: &Problem,
        reporter: &mut dyn Reporter,
    ) -> Result<CommandLine, String> {
        let built = self.checked.get(&*problem.name).map(|main| &main.executable);
        let find = || {
            self.session
                .trusted_main(problem, built, reporter)
                .map_err(|error| format!("{error:#}"))
        };
        self.trusted.entry(problem.name.clone()).or_insert_with(find).clone()
    }

    fn worst(
        &mut self,
        solution: Solution,
        judge: &Judge,
        reporter: &mut dyn Reporter,
    ) -> Result<Vec<Case>> {
        let problem = solution.problem;
        let mut none = |notice| Ok(reporter.report(Event::Notice(notice)).map(|()| Vec::new())?);
        let harness = match self.harnesses.get(&*problem.name) {
            Some(harness) => harness,
            None if problem.stress_file().is_some() => {
                return none(Notice::StressSkipped(solution, SkipReason::Example))
            }
            None => return none(Notice::NoWorstCases(problem)),
        };
        let Session { workspace, cancel, .. } = *self.session;
        let folder = workspace.scratch()?;
        let request = Request::WorstCases(Box::new(judge.clone()), folder.path().into());
        let is_row = match request.send(harness, workspace, cancel, &mut drop)? {
            // The rounds give the note, if there are any.
            Reply::Skipped(_) if self.plan.cases.rounds.is_some() => return Ok(Vec::new()),
            Reply::Skipped(reason) => return none(Notice::StressSkipped(solution, reason)),
            reply => matches!(reply, Reply::WorstCases { are_rows: true }),
        };
        let mut inputs = fs::read_dir(folder.path())?
            .map(|entry| Ok(entry?.path()))
            .collect::<Result<Vec<_>>>()?;
        if inputs.is_empty() {
            return none(Notice::NoWorstCases(problem));
        }
        inputs.sort();
        self.folders.push(folder);
        let case = |path: PathBuf| Case {
            id: CaseId::Worst(path.file_stem().unwrap_or_default().to_string_lossy().into()),
            input: Data::File(path),
            expected: Expected::Anything { is_row },
        };
        Ok(inputs.into_iter().map(case).collect())
    }

    /// Makes the reference's output the expected one wherever the plan asks for that, and says where.
    fn answer_all(
        &mut self,
        cases: &mut Cases,
        solution: Solution,
        reference: Reference,
        judge: &Judge,
        reporter: &mut dyn Reporter,
    ) -> Result<Vec<CaseId>> {
        let (Plan { answers, .. }, mut answered) = (self.plan, Vec::new());
        let needs_answer = |case: &Case| match case.expected {
            Expected::Anything { .. } => true,
            Expected::Missing => *answers != Answers::Saved,
            Expected::Output(_) | Expected::Json(_) => *answers == Answers::Solution,
        };
        if !cases.runnable.iter().any(needs_answer) {
            return Ok(answered);
        }
        let program = if reference == Reference::MainSolution {
            self.trusted_main(solution.problem, reporter)
        } else {
            self.cargo_build(solution, reporter)?
        };
        for mut case in std::mem::take(&mut cases.runnable) {
            if !needs_answer(&case) {
                cases.runnable.push(case);
                continue;
            }
            let program = program.clone().map_err(|why| anyhow!(why));
            match program.and_then(|program| self.answer(&case, reference, program, judge)) {
                Ok(expected) => {
                    case.expected = expected;
                    answered.push(case.id.clone());
                    cases.runnable.push(case);
                }
                // An input with no expected file may be unfinished, so the solution need not pass it.
                Err(error) if matches!(case.expected, Expected::Missing) => {
                    reporter.report(Event::Notice(Notice::NotCompared(&error)))?
                }
                Err(error) => cases.broken.push((case.id, error)),
            }
        }
        Ok(answered)
    }

    fn answer(
        &self,
        case: &Case,
        reference: Reference,
        program: CommandLine,
        judge: &Judge,
    ) -> Result<Expected> {
        let is_row = case.expected.is_row();
        let program = if is_row { program.arg(JSON_FLAG) } else { program };
        let output = judge.answer(&program, &case.input, is_row, self.session.runner());
        let output = output.with_context(|| {
            format!("{reference}, which gives the answers, fails on {}", case.id)
        })?;
        Ok(if is_row {
            Expected::Json(String::from_utf8(output)?)
        } else {
            Expected::Output(Data::Text(output))
        })
    }
}
