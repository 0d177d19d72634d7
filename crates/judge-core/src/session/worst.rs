//! A stress file's worst cases, generated afresh.

use std::collections::HashMap;
use std::fs;
use std::path::PathBuf;

use anyhow::{anyhow, ensure, Result};
use tempfile::TempDir;

use super::{harness, Plan, Reporter, Session, Subject};
use crate::harness::Request;
use crate::{
    execute, Build, Builder, Built, Cancel, Case, CaseId, CommandLine, Data, Expected, Limits,
    Problem, Termination,
};

pub(super) struct WorstCases<'a> {
    session: &'a Session<'a>,
    cancel: &'a Cancel,
    harnesses: HashMap<&'a str, Built>,
    /// The solutions whose outputs are expected. Without one, any output is accepted.
    references: HashMap<&'a str, Built>,
    /// The inputs are large, so they last only as long as this does.
    folder: TempDir,
}

impl<'a> WorstCases<'a> {
    pub(super) fn build(
        session: &'a Session,
        plan: &'a Plan,
        builder: &Builder,
        cancel: &'a Cancel,
        reporter: &mut dyn Reporter,
    ) -> Result<Self> {
        let mut problems = plan.problems.clone();
        problems.retain(|problem| problem.has_stress_file());
        let by_name = |built| problems.iter().map(|problem| &*problem.name).zip(built).collect();
        let harnesses = by_name(builder.stress_files(&problems, &mut reporter.progress())?);
        let references = by_name(match plan.subject {
            Subject::Solution(_) => Vec::new(),
            _ => builder.solutions(&problems, Build::Release, &mut reporter.progress())?,
        });
        Ok(Self { session, cancel, harnesses, references, folder: session.workspace.scratch()? })
    }

    pub(super) fn generate(&self, problem: &Problem, limits: Limits) -> Result<Vec<Case>> {
        let Some(built) = self.harnesses.get(&*problem.name) else {
            return Ok(Vec::new());
        };
        let folder = self.folder.path().join(&problem.name);
        fs::create_dir(&folder)?;
        let request =
            Request::WorstCases { folder: folder.clone(), timeout: limits.lenient().time };
        request.send(&harness(built.clone())?, self.session.workspace, self.cancel, &mut drop)?;
        let mut inputs =
            fs::read_dir(folder)?.map(|entry| Ok(entry?.path())).collect::<Result<Vec<_>>>()?;
        inputs.sort();
        inputs.into_iter().map(|input| self.case(problem, input, limits)).collect()
    }

    fn case(&self, problem: &Problem, path: PathBuf, limits: Limits) -> Result<Case> {
        let id = CaseId::Worst(path.file_stem().unwrap_or_default().to_string_lossy().into());
        let (answer, input) = (path.with_extension("out"), Data::File(path));
        let Some(built) = self.references.get(&*problem.name) else {
            return Ok(Case { id, input, expected: Expected::Anything });
        };
        let ours =
            built.as_ref().map_err(|message| anyhow!("our solution does not build\n{message}"))?;
        let run = execute(
            &self.session.spawner,
            &CommandLine::new(ours),
            &input,
            &limits.lenient(),
            self.cancel,
        )?;
        let termination = run.termination;
        ensure!(termination == Termination::Exit(0), "our solution fails on {id} ({termination})");
        fs::write(&answer, run.stdout)?;
        Ok(Case { id, input, expected: Expected::Output(Data::File(answer)) })
    }
}
