//! The cases that `check --full` adds: a stress file's worst cases, generated afresh.

use std::collections::HashMap;
use std::fs;

use anyhow::{anyhow, ensure, Result};
use judge_core::harness::Request;
use judge_core::{
    run, Build, Built, Case, Data, Ending, Expected, Limits, Problem, Program, Workspace,
};
use tempfile::TempDir;

use crate::{report, stress};

pub(crate) struct WorstCases<'a> {
    workspace: &'a Workspace,
    harnesses: HashMap<&'a str, Built>,
    /// The inputs are large, so they last only as long as this does.
    folder: TempDir,
}

impl<'a> WorstCases<'a> {
    pub(crate) fn build(workspace: &'a Workspace, problems: &[&'a Problem]) -> Result<Self> {
        let stressed: Vec<_> =
            problems.iter().copied().filter(|problem| problem.has_stress_file).collect();
        let harnesses = stressed
            .iter()
            .map(|problem| problem.name.as_str())
            .zip(workspace.build_stress_files(&stressed)?);
        Ok(Self { workspace, harnesses: harnesses.collect(), folder: workspace.scratch()? })
    }

    /// With `answered`, our solution's outputs are expected. Otherwise any output will do.
    pub(crate) fn of(
        &self,
        problem: &Problem,
        limits: Limits,
        answered: bool,
    ) -> Result<Vec<Case>> {
        let Some(harness) = self.harnesses.get(problem.name.as_str()) else {
            report::note(format!(
                "no worst cases: {}",
                stress::how_to_add(self.workspace, problem)
            ));
            return Ok(Vec::new());
        };
        let folder = self.folder.path().join(&problem.name);
        fs::create_dir(&folder)?;
        Request::WorstCases(folder.clone()).send(&stress::harness(harness.clone())?, drop)?;
        let mut inputs =
            fs::read_dir(folder)?.map(|entry| Ok(entry?.path())).collect::<Result<Vec<_>>>()?;
        inputs.sort();
        if inputs.is_empty() {
            report::note(format!("no worst cases: tests/stress.rs of {} names none", problem.name));
        }
        let ours =
            if answered { self.workspace.build(&[problem], Build::Release)?.pop() } else { None };
        let ours = ours
            .transpose()
            .map_err(|message| anyhow!("our solution does not build\n{message}"))?;
        let mut cases = Vec::new();
        for path in inputs {
            let name = format!("worst:{}", path.file_stem().unwrap_or_default().display());
            let mut case =
                Case { name, input: Data::File(path.clone()), expected: Expected::Anything };
            if let Some(ours) = &ours {
                let run = run(&Program::new(ours), &case.input, &limits.lenient())?;
                ensure!(
                    run.ending == Ending::Exit(0),
                    "our solution fails on {} ({})",
                    case.name,
                    run.ending
                );
                fs::write(path.with_extension("out"), &*run.stdout)?;
                case.expected = Expected::Output(Data::File(path.with_extension("out")));
            }
            cases.push(case);
        }
        Ok(cases)
    }
}
