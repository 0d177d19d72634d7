//! The exams that can be sat: ours, and those of the workspace's manifest.

use std::collections::BTreeMap;

use anyhow::{ensure, Context, Result};
use itertools::Itertools;
use judge_core::workspace::{Problem, Workspace};
use serde::Deserialize;

/// A week.
const MOST_MINUTES: u64 = 7 * 24 * 60;

#[derive(Deserialize)]
#[serde(deny_unknown_fields, rename_all = "kebab-case")]
pub(crate) struct Format {
    pub(crate) minutes: u64,
    #[serde(default)]
    problems: Vec<String>,
    draw_two_from: Option<String>,
    /// What is said to pass.
    pub(crate) pass: Option<String>,
}

impl Format {
    /// All exams by name. One of the user's replaces ours of its name.
    pub(crate) fn all(workspace: &Workspace) -> Result<BTreeMap<String, Self>> {
        let mut all: BTreeMap<_, _> = toml_edit::de::from_str(include_str!("exams.toml"))?;
        let own = Option::<BTreeMap<String, serde_json::Value>>::deserialize(
            &workspace.metadata["exams"],
        );
        for (name, table) in own.context("in [workspace.metadata.judge.exams]")?.unwrap_or_default()
        {
            let place = format!("in [workspace.metadata.judge.exams.{name}]");
            all.insert(name, Self::parse(&table).context(place)?);
        }
        Ok(all)
    }

    fn parse(table: &serde_json::Value) -> Result<Self> {
        let format: Self = serde_path_to_error::deserialize(table)?;
        ensure!((1..=MOST_MINUTES).contains(&format.minutes), "`minutes` is 1 to {MOST_MINUTES}");
        ensure!(format.size() > 0, "an exam needs `problems` or `draw-two-from`");
        Ok(format)
    }

    pub(crate) fn size(&self) -> usize {
        self.problems.len() + if self.draw_two_from.is_some() { 2 } else { 0 }
    }

    /// The problems of one sitting, in order.
    pub(crate) fn problems<'a>(&self, workspace: &'a Workspace) -> Result<Vec<&'a Problem>> {
        let named = self.problems.iter().map(|name| workspace.find_one_to_solve(Some(name)));
        let mut problems: Vec<_> = named.try_collect()?;
        if let Some(set) = &self.draw_two_from {
            let mut untried = workspace.set(set)?;
            // A hint that was read counts as a try.
            untried.retain(|own| own.attempts.is_empty() && own.history.is_empty());
            untried.retain(|own| !self.problems.contains(&own.name));
            problems.extend(draw_two(&untried).with_context(|| {
                format!("the set `{set}` has fewer than two problems that you have not tried")
            })?);
        }
        let twice = problems.iter().map(|problem| &problem.name).duplicates().join(", ");
        ensure!(twice.is_empty(), "the exam has {twice} twice");
        Ok(problems)
    }
}

/// One from each half of a list that starts with the easiest. Their levels differ if any two do.
fn draw_two<'a>(problems: &[&'a Problem]) -> Option<[&'a Problem; 2]> {
    let (easier, harder) = problems.split_at(problems.len() / 2);
    let pairs = easier.iter().cartesian_product(harder).map(|(&easier, &harder)| [easier, harder]);
    fastrand::choice(pairs.max_set_by_key(|[easier, harder]| easier.level() != harder.level()))
}
