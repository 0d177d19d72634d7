//! `judge listen`: problems from the Competitive Companion browser extension.

mod server;

use anyhow::Result;
use judge_core::{slug, Address, Limits, Problem, Workspace};
use serde::Deserialize;
use toml_edit::value;

use crate::report::{self, say};
use crate::scaffold::{one_line, Plan};
use crate::store::Store;
use crate::{naming, Status};

#[derive(clap::Args)]
pub(crate) struct Options {
    /// The extension also posts to 1327, 4244, 6174, 10042, 10045 and 27121
    #[arg(long, value_name = "N", default_value_t = 10043)]
    port: u16,
}

/// What the extension posts for one problem.
#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Posted {
    name: String,
    url: String,
    tests: Vec<Sample>,
    /// In milliseconds.
    time_limit: Option<f64>,
    memory_limit: Option<f64>,
    interactive: Option<bool>,
    input: Option<Stream>,
    output: Option<Stream>,
}

#[derive(Deserialize)]
struct Sample {
    input: String,
    output: String,
}

#[derive(Deserialize)]
struct Stream {
    r#type: String,
}

pub(crate) fn run(workspace: &Workspace, options: &Options) -> Result<Status> {
    let (port, posts) = server::start::<Posted>(options.port)?;
    say(format!("Listening on localhost:{port}. Click Competitive Companion's button on a problem or a contest; Ctrl-C stops."))?;
    for posted in posts {
        // Read anew each time, since the user works on while we listen.
        match Workspace::load(&workspace.root).and_then(|workspace| posted.receive(&workspace)) {
            Ok(news) => say(news)?,
            Err(error) => {
                report::error(&error.context(format!("cannot take `{}`", one_line(&posted.name))))
            }
        }
    }
    Ok(Status::Passed)
}

impl Posted {
    fn receive(&self, workspace: &Workspace) -> Result<String> {
        let (name, known) = self.identify(workspace);
        let mut news = match known {
            Some(problem) => format!("Kept {}", workspace.shown(&problem.folder)),
            None => format!("Created {}", workspace.shown(&self.plan(&name).create(workspace)?)),
        };
        // A case whose output the user has corrected is not brought back.
        let mut store = Store::open(&workspace.samples(&name))?;
        let fresh: Vec<_> = self
            .tests
            .iter()
            .filter(|sample| store.with_input(sample.input.as_bytes()).is_none())
            .collect();
        for sample in &fresh {
            store.add("1", sample.input.as_bytes(), sample.output.as_bytes())?;
        }
        news += &format!(" ({}), new samples: {}\n  ", one_line(&self.name), fresh.len());
        Ok(news
            + &match self.io() {
                Some("interactive") => "It is interactive, which `check` cannot judge yet.".into(),
                Some(_) => "It reads or writes named files, which `check` cannot judge yet.".into(),
                None if self.tests.is_empty() && known.is_none() => {
                    format!("The page gave no samples. Next: {} add {name}", workspace.tool())
                }
                None => format!("Next: {} check {name}", workspace.tool()),
            })
    }

    /// Its name, and the problem that it is already, if any.
    fn identify<'a>(&self, workspace: &'a Workspace) -> (String, Option<&'a Problem>) {
        let address = Address::parse(&self.url);
        // On a site that we do not know, a whole contest may share one address.
        let is_it = |problem: &&Problem| {
            let is_same_page = problem.address().map(|own| own.name)
                == address.as_ref().map(|posted| posted.name.clone());
            is_same_page
                && (address.as_ref().is_some_and(|address| address.is_one_problem)
                    || problem.title() == Some(&self.name))
        };
        if let Some(problem) = workspace.problems.iter().find(is_it) {
            return (problem.name.clone(), Some(problem));
        }
        let name = naming::usable(
            workspace,
            &address.map_or_else(|| slug(&self.name), |address| address.name),
        );
        match workspace.problems.iter().any(|problem| problem.name == name) {
            true => {
                (naming::usable(workspace, &format!("{name}-{}", naming::digest(&self.name))), None)
            }
            false => (name, None),
        }
    }

    fn plan(&self, name: &str) -> Plan {
        let mut plan = Plan { name: name.into(), ..Plan::default() };
        plan.settings["title"] = value(&self.name);
        plan.settings["url"] = value(&self.url);
        // A limit that the page did not have, or that is out of range, is left at the default.
        let is_valid = |time, memory| Limits::default().with(time, memory, None).is_ok();
        let seconds =
            self.time_limit.map(|time| time / 1000.0).filter(|&time| is_valid(Some(time), None));
        let megabytes = self
            .memory_limit
            .map(|size| size.ceil() as u64)
            .filter(|&size| is_valid(None, Some(size)));
        plan.settings.extend(seconds.map(|seconds| ("time-limit", value(seconds))));
        plan.settings.extend(megabytes.map(|size| ("memory-limit", value(size as i64))));
        plan.settings.extend(self.io().map(|io| ("io", value(io))));
        plan
    }

    fn io(&self) -> Option<&'static str> {
        let uses_files = [&self.input, &self.output]
            .into_iter()
            .flatten()
            .any(|stream| !stream.r#type.starts_with("std"));
        (self.interactive == Some(true)).then_some("interactive").or(uses_files.then_some("files"))
    }
}
