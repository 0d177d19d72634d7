//! What changes no verdict, as text.

use judge_core::harness::SkipReason;
use judge_core::session::Notice;
use judge_core::workspace::Workspace;

use crate::system::console::{note_text, YELLOW};

pub(super) fn lines(workspace: &Workspace, notice: Notice) -> Vec<String> {
    vec![note_text(match notice {
        Notice::Warnings(all) => return all.iter().map(|line| format!("{YELLOW}warning:{YELLOW:#} {line}")).collect(),
        Notice::NoProfile(problem, error) => format!("{} is judged without its profile: {error:#}", problem.name),
        Notice::StressSkipped(solution, reason) => {
            let what = if matches!(reason, SkipReason::Example | SkipReason::NoJudgeFormat) { "no worst cases or random rounds" } else { "no random rounds" };
            format!("{what} for {solution}: tests/stress.rs {reason}")
        }
        Notice::RowsLeftOut(solution, count) => {
            format!("{solution} does not use judge-io, so it is not given the table's rows ({count})")
        }
        Notice::FilesLeftOut(solution, count) => {
            format!("{solution} is a function, and is not given the case files whose judge format it cannot read ({count})")
        }
        Notice::UnusedFile(path, why) => why.message(workspace.shown(path)),
        Notice::NotCompared(error) => format!("an input is left out, since {error:#}"),
        Notice::NoWorstCases(problem) if problem.stress_file().is_some() => {
            format!("no worst cases: tests/stress.rs of {} has none that is written", problem.name)
        }
        Notice::NoWorstCases(problem) => format!(
            "no worst cases: {0} has no tests/stress.rs; `{1} new {0} --stress` adds one to fill in",
            problem.name,
            workspace.tool()
        ),
    })]
}
