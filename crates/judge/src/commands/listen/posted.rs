//! A problem as Competitive Companion posts it, and how it becomes a crate with samples.

use std::path::Path;

use anyhow::Result;
use judge_core::cancel::Cancel;
use judge_core::digest::digest;
use judge_core::sites::address::{slug, Address};
use judge_core::workspace::{Problem, Workspace};
use serde::Deserialize;
use toml_edit::{value, Table};

use crate::import::case;
use crate::import::statement::limits;
use crate::import::store::Store;
use crate::naming;
use crate::scaffold::NewProblem;
use crate::system::console::{self, one_line};

/// What the extension posts for one problem.
#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct Posted {
    pub(super) name: String,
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
#[serde(rename_all = "camelCase")]
struct Stream {
    r#type: String,
    file_name: Option<String>,
}

impl Posted {
    /// Creates the problem if it is new, adds the new samples, and gives the message for the user.
    pub(super) fn receive(
        &self,
        workspace: &Workspace,
        template: Option<&Path>,
        cancel: &Cancel,
    ) -> Result<String> {
        let (name, known) = self.identify(workspace);
        // The samples of an interactive problem are dialogues, which no interactor could read.
        let samples = self.tests.iter().filter(|_| self.interactive != Some(true));
        let to_case =
            |own: &Sample| case("1", own.input.clone().into(), Some(own.output.clone().into()));
        let (done, count, block) = if let Some(problem) = known {
            let mut store = Store::open(workspace, &problem.samples, cancel)?;
            // A case whose output the user has corrected is not brought back.
            let fresh: Vec<_> =
                samples.filter(|own| !store.has_input(own.input.as_bytes())).collect();
            fresh.iter().try_for_each(|own| store.add(&to_case(own)).map(drop))?;
            (format!("Kept {}", workspace.shown(&problem.folder)), fresh.len(), String::new())
        } else {
            let (cases, settings) = (samples.map(to_case).collect(), self.settings());
            let mut problem =
                NewProblem { name: name.clone(), cases, settings, ..Default::default() };
            problem.fit_judge(workspace, false, template)?;
            let made = problem.create(workspace, cancel)?;
            made.notes.iter().for_each(console::note);
            let block = problem.drafted().map_or(String::new(), |draft| draft.shown() + "\n");
            (format!("Created {}", workspace.shown(&made.files[0])), problem.cases.len(), block)
        };
        let tool = workspace.tool();
        let next = if known.is_none() && self.interactive == Some(true) {
            format!("It is interactive. Next: {tool} run {name}, or {tool} new {name} --interactor")
        } else if known.is_none() && self.tests.is_empty() {
            format!("The page gave no samples. Next: {tool} add {name}")
        } else {
            format!("Next: {tool} check {name}")
        };
        Ok(format!("{done} ({}), new samples: {count}\n{block}  {next}", one_line(&self.name)))
    }

    /// Its package's name, and the problem if the workspace has it already.
    fn identify<'a>(&self, workspace: &'a Workspace) -> (String, Option<&'a Problem>) {
        let address = Address::parse(&self.url, Some(&self.name));
        let is_it = |problem: &&Problem| match (problem.address(), &address) {
            (Some(own), Some(posted)) => own.identity == posted.identity,
            _ => problem.url() == Some(&self.url) && problem.title() == Some(&self.name),
        };
        if let Some(problem) = workspace.problems.iter().find(is_it) {
            return (problem.name.clone(), Some(problem));
        }
        let name = address.map_or_else(|| slug(&self.name), |address| address.name);
        let name = naming::usable(workspace, &name);
        if workspace.problems.iter().all(|problem| problem.name != name) {
            return (name, None);
        }
        let suffix = digest(&format!("{} {}", self.url, self.name));
        (naming::usable(workspace, &format!("{name}-{suffix}")), None)
    }

    fn settings(&self) -> Table {
        let mut settings = Table::from_iter([("title", &self.name), ("url", &self.url)]);
        settings.extend(limits(self.time_limit.map(|time| time / 1000.0), self.memory_limit));
        if self.interactive == Some(true) {
            settings["io"] = value("interactive");
            return settings;
        }
        for (key, stream) in [("input-file", &self.input), ("output-file", &self.output)] {
            match stream {
                // This is Hacker Cup's, where the user runs the program at home and uploads its
                // output. The standard streams will do for that.
                Some(stream) if stream.r#type == "regex" => break,
                Some(stream) if stream.r#type == "file" => {
                    settings["io"] = value("files");
                    settings[key] = value(stream.file_name.as_deref().unwrap_or_default());
                }
                _ => {}
            }
        }
        settings
    }
}

#[cfg(test)]
mod tests {
    use serde_json::{json, Value};

    use super::*;
    use crate::tests::Scratch;

    fn problem(name: &str, url: &str) -> Value {
        json!({
            "name": name, "url": url, "timeLimit": 1500, "memoryLimit": 128,
            "tests": [{ "input": "1\n5\n", "output": "5\n" }, { "input": "2\n5 6\n", "output": "11\n" }],
            "input": { "type": "stdin" }, "output": { "type": "stdout" }, "batch": { "id": "b", "size": 2 },
        })
    }

    /// What `listen` says of the problem.
    fn receive(scratch: &Scratch, problem: &Value) -> String {
        let said = Posted::deserialize(problem).unwrap().receive(
            &scratch.workspace(),
            None,
            &Cancel::default(),
        );
        said.unwrap_or_else(|error| format!("{error:#}"))
    }

    fn write_settings(scratch: &Scratch, settings: &str) {
        let manifest = format!("[package]\nname = 'p'\n[package.metadata.judge]\n{settings}");
        scratch.write("crates/problems/p/Cargo.toml", &manifest);
    }

    #[test]
    fn receiving_a_problem_again_keeps_the_users_code_and_cases() {
        let scratch = Scratch::with_problem();
        write_settings(&scratch, "url = 'https://boj.kr/9002'");
        let files = ["crates/problems/p/src/main.rs", "samples/p/1.out", "samples/p/2.out"];
        scratch
            .write(files[0], "my code")
            .write("samples/p/1.in", "1\n5\n")
            .write(files[1], "corrected");
        let again = problem("Sum", "https://www.acmicpc.net/problem/9002");
        assert!(
            receive(&scratch, &again).starts_with("Kept crates/problems/p (Sum), new samples: 1")
        );
        assert!(receive(&scratch, &again).contains("new samples: 0"));
        assert_eq!(files.map(|path| scratch.read(path)), ["my code", "corrected", "11\n"]);
    }

    #[test]
    fn a_problem_is_known_by_its_address() {
        let scratch = Scratch::with_problem();
        write_settings(
            &scratch,
            "title = 'A. One'\nurl = 'https://codeforces.com/contest/33/problems'",
        );
        for (title, url, said) in [
            ("A. One", "codeforces.com/contest/33/problems", "Kept crates/problems/p "),
            ("A. One", "codeforces.com/contest/33/problem/A", "Kept crates/problems/p "),
            ("B. Two", "codeforces.com/contest/33/problems", "Created crates/problems/cf-33-b/"),
            ("B. Два", "codeforces.com/contest/33/problem/B", "Kept crates/problems/cf-33-b "),
            // On other sites, the title and every part of the url count.
            ("A", "judge.one.example/p", "Created"),
            ("B", "judge.one.example/p", "Created"),
            ("A", "judge.two.example/p", "Created"),
            ("A", "judge.one.example/p#/1", "Created"),
            ("A", "judge.one.example/p#/2", "Created"),
            ("B", "judge.one.example/p", "Kept"),
            ("A", "judge.one.example/p#/2", "Kept"),
        ] {
            let received = receive(&scratch, &problem(title, &format!("https://{url}")));
            assert!(received.starts_with(said), "{url}: {received}");
        }
    }

    #[test]
    fn what_check_cannot_judge_is_said() {
        let scratch = Scratch::with_problem();
        for (number, key, value, words) in [
            ("1", "interactive", json!(true), "new boj-1 --interactor"),
            ("3", "tests", json!([]), "no samples"),
        ] {
            let mut posted = problem("Odd", &format!("https://boj.kr/{number}"));
            (posted[key], posted["timeLimit"], posted["memoryLimit"]) =
                (value, json!(0), json!(null));
            assert!(receive(&scratch, &posted).contains(words));
            let workspace = scratch.workspace();
            let problem = workspace.find(number).unwrap();
            assert!(problem.settings().is_ok() && problem.samples.read_dir().unwrap().count() == 0);
        }
    }

    #[test]
    fn file_names_are_kept_unless_they_lead_out_of_the_folder() {
        let scratch = Scratch::with_problem();
        let receive = |number: u32, input: Value, output: &str| {
            let mut posted = problem("Filed", &format!("https://boj.kr/{number}"));
            (posted["input"], posted["output"]) =
                (input, json!({ "type": "file", "fileName": output }));
            receive(&scratch, &posted)
        };
        let path = |number| format!("crates/problems/boj-{number}/Cargo.toml");
        assert!(receive(1, json!(null), "../a.out").contains("plain file name"));
        assert!(!scratch.path().join(path(1)).exists());
        receive(2, json!({ "type": "stdin" }), "a.out");
        assert!(scratch.read(&path(2)).contains("io = \"files\"\noutput-file = \"a.out\""));
        receive(3, json!({ "type": "regex", "pattern": ".*" }), "a.out");
        assert!(!scratch.read(&path(3)).contains("files"));
    }
}
