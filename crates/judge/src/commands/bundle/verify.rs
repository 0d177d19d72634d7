//! Judging a bundle before it is handed over. Only what fails is shown.

use std::fs;

use anyhow::{ensure, Result};
use judge_core::cases::{CaseId, Cases};
use judge_core::outcome::{CaseResult, Outcome};
use judge_core::session::{Answers, Event, Plan, Reporter, Session, Subject, Summary};
use judge_core::sites::profile::Language;
use judge_core::workspace::Io;

use super::job::Job;
use crate::flags::ROUNDS;
use crate::report::{Results, Terminal};
use crate::system::console;

/// On LeetCode, each case is also tried after this many of the first cases.
const EARLIER_CASES: usize = 5;

impl Job<'_> {
    /// A sentence on what the bundle has passed, or nothing if it fails.
    pub(super) fn verify(&self, bundle: &Subject) -> Result<Option<String>> {
        let passed = self.all_tests(bundle)?;
        if let Some(line) = self.print.get() {
            console::note(format!(
                "the solution has a debug print, which costs time on the judge too\n  {line}"
            ));
        }
        Ok(passed.map(|what| format!("It passes {what}.")))
    }

    fn all_tests(&self, bundle: &Subject) -> Result<Option<String>> {
        let Some(cases) = self.saved_cases(bundle)? else { return Ok(None) };
        if matches!(bundle, Subject::Bundle(_, Language::LeetCode))
            && !self.passes_in_one_process(bundle)?
        {
            console::stderr("It passes each case alone, but not after other cases. LeetCode runs all tests in one process, so reset each `static` and `thread_local!` at the start of your function.");
            return Ok(None);
        }
        if self.solution.problem.stress_file().is_none() {
            return Ok(Some(format!("{cases}; there is no stress file to try")));
        }
        if self.options.quick {
            return Ok(Some(format!("{cases}; --quick skipped the stress file")));
        }
        Ok(self.hidden_tests(bundle)?.map(|hidden| format!("{cases}, {hidden}")))
    }

    fn plan(&self, bundle: &Subject) -> Plan<'_> {
        let answers =
            if self.options.against_cargo { Answers::Solution } else { Answers::SavedOrSolution };
        Plan { answers, ..Plan::new(vec![self.solution], bundle.clone()) }
    }

    fn saved_cases(&self, bundle: &Subject) -> Result<Option<String>> {
        let against_cargo = self.options.against_cargo;
        let (Summary { passed, failed, .. }, _) = self.check(&self.plan(bundle))?;
        let against = if against_cargo { " against Cargo's build" } else { "" };
        let cases = format!("{passed} of {} cases{against}", passed + failed);
        ensure!(passed + failed > 0, "no case could be run, so no file was written");
        if failed > 0 {
            console::stderr(format!("It passes {cases}."));
            let settings = self.solution.problem.settings()?;
            if !against_cargo
                && settings.checker.is_none()
                && !matches!(settings.io, Io::Interactive(_))
            {
                console::note("if that is a WA and the problem has several right answers, use --against-cargo to compare the bundle with the solution's own output");
            }
        }
        Ok((failed == 0).then_some(cases))
    }

    /// Judges the rows, or else the files, in a process that has answered the first few of them.
    fn passes_in_one_process(&self, bundle: &Subject) -> Result<bool> {
        let (problem, folder, mut plan) =
            (self.solution.problem, self.workspace.scratch()?, self.plan(bundle));
        let mut earlier = Cases::rows(&problem.samples).runnable;
        plan.cases.files = earlier.is_empty();
        if plan.cases.files {
            earlier = Cases::files(&problem.samples)?.runnable;
        }
        for (number, case) in earlier.iter().take(EARLIER_CASES).enumerate() {
            fs::write(folder.path().join(number.to_string()), case.input.bytes()?)?;
        }
        if let Subject::Bundle(program, _) = &mut plan.subject {
            *program = program.clone().env("JUDGE_EARLIER_CASES", &folder.path().to_string_lossy());
        }
        plan.limits.time = Some(problem.settings()?.limits.lenient().time.as_secs_f64().min(600.0));
        Ok(self.check(&plan)?.0.failed == 0)
    }

    fn hidden_tests(&self, bundle: &Subject) -> Result<Option<String>> {
        let mut plan = self.plan(bundle);
        (plan.cases.files, plan.cases.rows) = (false, false);
        (plan.cases.worst, plan.cases.rounds) = (true, Some(ROUNDS));
        let (Summary { passed, failed, .. }, rounds) = self.check(&plan)?;
        let worst = passed - usize::from(rounds > 0);
        let plural = if worst == 1 { "" } else { "s" };
        Ok((failed == 0).then(|| format!("{rounds} stress rounds and {worst} worst case{plural}")))
    }

    /// Also gives the number of random rounds that have passed.
    fn check(&self, plan: &Plan) -> Result<(Summary, usize)> {
        let (mut terminal, mut rounds) = (Terminal::new(self.workspace, Results::Failures), 0);
        let summary =
            Session::new(self.workspace, self.cancel)?.check(plan, &mut |event: Event| {
                if let Event::Result(CaseResult {
                    outcome: Outcome::Accepted(attempt), case, ..
                }) = &event
                {
                    if let Some(CaseId::Random(count)) = case {
                        rounds = *count;
                    }
                    let text =
                        String::from_utf8_lossy(&attempt.run.debug_prints) + &*attempt.run.stderr;
                    if let Some(line) = text.lines().next() {
                        self.print
                            .get_or_init(|| format!("it printed {:?}", format!("{line:.80}")));
                    }
                }
                let _ = terminal.report(event);
            })?;
        ensure!(summary.not_judged == 0, "not every case could be judged, so no file was written");
        Ok((summary, rounds))
    }
}
