//! `judge list`: our problems with the user's progress, and the user's own with their last check.

mod stats;

use std::time::{SystemTime, UNIX_EPOCH};

use anyhow::Result;
use judge_core::session::{Record, State};
use judge_core::workspace::{Problem, Workspace};
use regex_lite::Captures;
use serde_json::json;

use crate::pattern::pattern;
use crate::practice::Progress;
use crate::status::Status;
use crate::system::console::{self, aligned, one_line};

#[derive(clap::Args)]
pub(crate) struct Options {
    /// A set such as `samsung`; `todo`, `tried` or `solved`; or words in a problem's name, title, site, number, level, tags, state or time
    words: Vec<String>,
    /// Print one JSON object per problem
    #[arg(long, group = "format")]
    json: bool,
    /// Print a table with links, for a README in the workspace's folder
    #[arg(long, group = "format")]
    markdown: bool,
    /// Print what you have solved, your tries and your minutes by technique, the weakest first
    #[arg(long, group = "format")]
    stats: bool,
}

/// A solution's state, and when it was last checked.
type LastCheck = (State, Option<SystemTime>);

struct Row<'a> {
    problem: &'a Problem,
    site: Option<String>,
    /// Its level and its tags, unless it is in an exam.
    level: Option<&'a str>,
    tags: Vec<&'a str>,
    main: LastCheck,
    further: Vec<(&'a str, LastCheck)>,
    progress: Progress,
    /// Whether its progress is shown: it is one of ours, or the user has practised it.
    is_for_practice: bool,
    /// Name, title, site and number, level, tags, state or progress, time, and further solutions.
    cells: [String; 8],
}

pub(crate) fn run(workspace: &Workspace, options: &Options) -> Result<Status> {
    let rows = rows(workspace, &options.words.join(" "))?;
    let lines = lines(workspace, &rows, options);
    if !lines.is_empty() {
        console::stdout(lines.join("\n"))?;
    } else if options.words.is_empty() {
        console::note(format!(
            "there is no problem yet; `{0} new NAME` adds one, and `{0} list samsung` or `kakao` shows some to practise",
            workspace.tool()
        ));
    } else {
        console::note("no problem has all these words");
    }
    Ok(Status::Passed)
}

fn lines(workspace: &Workspace, rows: &[Row], options: &Options) -> Vec<String> {
    if options.json {
        return rows.iter().map(Row::json).collect();
    }
    if options.markdown {
        let header = "| Problem | Title | Source | Tags | State |\n|---|---|---|---|---|".into();
        return [header]
            .into_iter()
            .chain(rows.iter().map(|row| row.markdown(workspace)))
            .collect();
    }
    let mut lines = aligned(&if options.stats {
        stats::table(rows.iter().map(|row| row.problem))
    } else {
        rows.iter().map(|row| row.cells.to_vec()).collect()
    });
    let total = rows.iter().filter(|row| row.is_for_practice).count();
    let solved = rows.iter().filter(|row| row.progress == Progress::Solved).count();
    lines.extend((total > 0).then(|| format!("{solved} of {total} solved")));
    lines
}

/// The problems that fit all the words. Naming a set brings in its problems, the easiest first.
fn rows<'a>(workspace: &'a Workspace, words: &str) -> Result<Vec<Row<'a>>> {
    let words = words.to_lowercase();
    let (mut problems, mut set_name) = (workspace.with_practised()?, None);
    for word in words.split_whitespace() {
        let set = workspace.set(word)?;
        if !set.is_empty() {
            problems.retain(|problem| problem.set().is_none());
            problems.splice(..0, set);
            set_name = Some(word);
            break;
        }
    }
    let record = Record::new(workspace);
    let rows = problems.into_iter().map(|problem| Row::new(problem, &record));
    // For the user's own problems, a set's name is a word like any other.
    let fits =
        |row: &Row, word| Some(word) == set_name && row.problem.set().is_some() || row.has(word);
    Ok(rows.filter(|row| words.split_whitespace().all(|word| fits(row, word))).collect())
}

impl<'a> Row<'a> {
    fn new(problem: &'a Problem, record: &Record) -> Self {
        let main = record.state(problem.solution());
        let binaries = problem.solutions().into_iter().filter(|own| own.attempt().is_none());
        let further: Vec<_> =
            binaries.filter_map(|own| Some((own.name()?, record.state(own)))).collect();
        let site = problem.address().and_then(|own| own.name.split('-').next().map(String::from));
        let (progress, is_ours) = (Progress::of(problem), problem.set().is_some());
        let (level, tags) =
            if problem.is_in_exam { Default::default() } else { (problem.level(), problem.tags()) };
        let [shown_tags, state, time, others] = if is_ours {
            let is_known = progress == Progress::Solved && !problem.is_in_exam;
            let techniques = if is_known { problem.techniques() } else { Vec::new() };
            [techniques.join(", "), progress.word().into(), String::new(), String::new()]
        } else {
            let others = further.iter().map(|(name, (state, _))| format!("{name}: {state}"));
            let practice =
                (progress != Progress::Todo).then(|| format!("practice: {}", progress.word()));
            let others = others.chain(practice).collect::<Vec<_>>().join(", ");
            [tags.join(", "), main.0.to_string(), main.1.map(ago).unwrap_or_default(), others]
        };
        let cells = [
            problem.name.clone(),
            one_line(problem.title().unwrap_or_default()),
            one_line(&[site.clone(), problem.number()].map(Option::unwrap_or_default).join(" ")),
            one_line(level.unwrap_or_default()),
            one_line(&shown_tags),
            state,
            time,
            others,
        ];
        let is_for_practice = is_ours || progress != Progress::Todo;
        Self { problem, site, level, tags, main, further, progress, is_for_practice, cells }
    }

    /// Whether it fits a word in lower case. A hidden tag counts only if the word is all of it.
    fn has(&self, word: &str) -> bool {
        if Progress::WORDS.contains(&word) {
            return self.is_for_practice && self.progress.word() == word;
        }
        // The url's host is there so that `codeforces` finds `cf`.
        let host = self.problem.url().and_then(|url| url.split('/').nth(2));
        let cells = self.cells[..7].iter().map(String::as_str);
        let mut texts = cells.chain(self.problem.set()).chain(host);
        texts.any(|text| text.to_lowercase().contains(word))
            || self.tags.iter().any(|tag| tag.to_lowercase() == word)
    }

    fn json(&self) -> String {
        let Self { problem, site, level, tags, main, further, progress, .. } = self;
        let seconds = |state: &LastCheck| Some(state.1?.duration_since(UNIX_EPOCH).ok()?.as_secs());
        let further = further.iter().map(|(name, state)| {
            json!({ "solution": name, "state": state.0, "checked": seconds(state) })
        });
        let object = json!({
            "problem": problem.name, "title": problem.title(), "url": problem.url(), "site": site,
            "number": problem.number(), "tags": tags, "state": main.0,
            "checked": seconds(main), "solutions": further.collect::<Vec<_>>(),
            "set": problem.set(), "level": level, "progress": progress.word(),
        });
        object.to_string()
    }

    /// It leaves out the time, which would soon be wrong in a file.
    fn markdown(&self, workspace: &Workspace) -> String {
        let escape = |text: &String| {
            let mark = |c| "\\`*_[]<>|&~$".contains(c).then_some('\\');
            text.chars().flat_map(|c| mark(c).into_iter().chain([c])).collect::<String>()
        };
        let link = |text: String, target: &str| {
            let encode = |found: &Captures| format!("%{:02X}", found[0].as_bytes()[0]);
            format!("[{text}]({})", pattern(r"[[:cntrl:] ()<>|\\]").replace_all(target, encode))
        };
        let [name, title, mut source, _, tags, mut state, _, further] =
            self.cells.each_ref().map(escape);
        // One of our problems leads to the user's attempt, and never to our solution.
        let file = match self.problem.set() {
            Some(_) => self.problem.attempts.last().map(|attempt| &*attempt.path),
            None => self.problem.solution().source().ok(),
        };
        let name = file.map_or(name.clone(), |file| link(name, &workspace.shown(file)));
        if let (Some(url), Some(_)) = (self.problem.url(), &self.site) {
            source = link(source, url);
        }
        if !further.is_empty() {
            state += &format!(" ({further})");
        }
        format!("| {name} | {title} | {source} | {tags} | {state} |")
    }
}

fn ago(time: SystemTime) -> String {
    match time.elapsed().unwrap_or_default().as_secs() / 60 {
        0 => "just now".into(),
        minutes @ ..60 => format!("{minutes}m ago"),
        minutes @ ..1440 => format!("{}h ago", minutes / 60),
        minutes => format!("{}d ago", minutes / 1440),
    }
}

#[cfg(test)]
mod tests;
