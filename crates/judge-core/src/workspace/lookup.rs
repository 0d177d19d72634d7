//! Finding problems by the names that people type.

use std::path::Path;
use std::time::SystemTime;

use anyhow::{Context, Result};

use super::{Problem, Workspace};
use crate::sites::address::Address;
use crate::sites::contest::Contest;

/// Why a name stands for no problem.
#[derive(Debug, thiserror::Error)]
pub enum LookupError {
    /// No problem has the name. This holds the whole message, with a hint.
    #[error("{0}")]
    Unknown(String),
    /// Several problems have the name.
    #[error("`{name}` could be {}; use the full name", choices.join(" or "))]
    Ambiguous { name: String, choices: Vec<String> },
}

impl Workspace {
    /// The one problem that a name stands for.
    pub fn find(&self, name: &str) -> Result<&Problem> {
        Ok(only(name, self.look_up(name)?)?[0])
    }

    /// The problems that a name stands for. The first of these that fits decides: a package's name,
    /// a path in a problem's folder or samples, its url or number on its judge, a letter of the
    /// newest contest, a contest, and a title. Only a contest stands for several.
    pub fn look_up(&self, name: &str) -> Result<Vec<&Problem>, LookupError> {
        let named = self.problems.iter().find(|problem| problem.name == name);
        let at_path = || name.contains(['/', '\\', '.']).then(|| self.at(Path::new(name)))?;
        if let Some(problem) = named.or_else(at_path) {
            return Ok(vec![problem]);
        }
        let all = |test: &dyn Fn(&Problem, &str) -> bool| {
            self.problems.iter().filter(|problem| test(problem, name)).collect::<Vec<_>>()
        };
        let numbered = if name.contains("://") { all(&has_url) } else { all(&has_number) };
        if !numbered.is_empty() {
            return only(name, numbered);
        }
        if let Some(newest) = Contest::is_letter(name).then(|| self.newest_contest()).flatten() {
            let is_it =
                |own: Contest| own.is_same(&newest) && own.letter.eq_ignore_ascii_case(name);
            let found = all(&|problem, _| problem.contest().is_some_and(is_it));
            if found.is_empty() {
                let message = format!("the newest contest, {}, has no problem {name}", newest.name);
                return Err(LookupError::Unknown(message));
            }
            return only(name, found);
        }
        match (all(&is_of_contest), all(&has_title)) {
            (contest, _) if !contest.is_empty() => Ok(contest),
            (_, titled) if !titled.is_empty() => only(name, titled),
            _ => Err(self.unknown(name)),
        }
    }

    /// The problem whose name or number is most like `name`, if it is so close that `name` may be a
    /// typo or a short form of it.
    pub fn close_to(&self, name: &str) -> Option<&Problem> {
        let typed = letters_and_digits(name);
        let most_typos = (typed.chars().count() / 4).min(2);
        let distance = |problem: &Problem| {
            let typos = strsim::osa_distance(&typed, &letters_and_digits(&problem.name));
            let is_short_form = format!("-{}-", problem.name).contains(&format!("-{name}-"));
            let is_number = problem.numbers().any(|own| letters_and_digits(&own) == typed);
            (typos <= most_typos || typed.len() > 2 && (is_short_form || is_number))
                .then_some(typos)
        };
        let close = self.problems.iter().filter_map(|problem| Some((problem, distance(problem)?)));
        close.min_by_key(|(_, typos)| *typos).map(|(problem, _)| problem)
    }

    /// The problem whose folder or samples the user is in.
    pub fn current(&self) -> Result<&Problem> {
        self.at(".".as_ref()).context("name a problem, or go into its folder")
    }

    /// Splits `[PROBLEM] [PATH]...`. Inside a problem's folders, the first word may be a path already.
    pub fn split_name<'a, P: AsRef<Path>>(
        &self,
        words: &'a [P],
    ) -> Result<(Option<String>, &'a [P])> {
        let Some((first, rest)) = words.split_first() else { return Ok((None, words)) };
        let first = first.as_ref();
        let is_problem = |problem: &Problem| {
            let is_here = |own: &Path| own.canonicalize().ok() == first.canonicalize().ok();
            first == Path::new(&problem.name)
                || is_here(&problem.folder)
                || is_here(&problem.samples)
        };
        let is_path = first.exists()
            && self.find_to_solve(None).is_ok()
            && !self.problems.iter().any(is_problem)
            && self.solution_at(first)?.is_none();
        Ok(if is_path { (None, words) } else { (Some(first.to_string_lossy().into()), rest) })
    }

    /// The contest of the problem that was created last.
    fn newest_contest(&self) -> Option<Contest> {
        let created = |problem: &Problem| -> Option<SystemTime> {
            let born = problem.folder.metadata().and_then(|folder| folder.created());
            born.or_else(|_| problem.package.manifest_path.metadata()?.modified()).ok()
        };
        let contests =
            self.problems.iter().filter_map(|problem| Some((problem.contest()?, created(problem))));
        let mut contests: Vec<_> = contests.collect();
        contests.sort_by_key(|(_, created)| *created);
        // A single problem with a name such as `plan-b` is probably not from a contest.
        let is_real = |contest: &&Contest| {
            !contest.site.is_empty()
                || contest.name.contains(|c: char| c.is_ascii_digit())
                || contests.iter().filter(|(other, _)| other.is_same(contest)).count() > 1
        };
        let all = || contests.iter().rev().map(|(contest, _)| contest);
        all().find(is_real).or(all().next()).cloned()
    }

    fn unknown(&self, name: &str) -> LookupError {
        let is_source = self.languages().is_source(name.as_ref());
        let hint = match self.close_to(name) {
            _ if is_source && !Path::new(name).exists() => "there is no such file".into(),
            _ if is_source => {
                format!("for a file outside practice/PROBLEM/, write `PROBLEM --solution {name}`")
            }
            Some(near) => format!("did you mean `{}`?", near.name),
            None => format!("`{} list` shows the problems", self.tool()),
        };
        LookupError::Unknown(format!("no problem is named `{name}`; {hint}"))
    }
}

/// Refuses several problems.
pub(super) fn only<'a>(
    name: &str,
    found: Vec<&'a Problem>,
) -> Result<Vec<&'a Problem>, LookupError> {
    if found.len() == 1 {
        return Ok(found);
    }
    let choices = found.iter().map(|problem| problem.name.clone()).collect();
    Err(LookupError::Ambiguous { name: name.into(), choices })
}

/// The letters and digits of a text, in lower case.
fn letters_and_digits(text: &str) -> String {
    text.chars().filter(|c| c.is_alphanumeric()).flat_map(char::to_lowercase).collect()
}

/// Whether `typed` is a way to write `own`. Letter case and punctuation do not count, with two
/// exceptions: `12-3` is not `123`, and `A*B` is not `A+B`.
fn is_spelling_of(typed: &str, own: &str) -> bool {
    let numbers = |text| split_runs(text, char::is_numeric);
    let operators = |text| split_runs(text, |c| "+*/%^=<>&#".contains(c));
    letters_and_digits(typed) == letters_and_digits(own)
        && typed.contains(char::is_alphanumeric)
        && numbers(typed) == numbers(own)
        && (operators(typed).is_empty() || operators(typed) == operators(own))
}

/// The runs of characters that pass the test.
fn split_runs(text: &str, test: fn(char) -> bool) -> Vec<&str> {
    text.split(|c| !test(c)).filter(|run| !run.is_empty()).collect()
}

fn has_url(problem: &Problem, url: &str) -> bool {
    let both = problem.address().zip(Address::parse(url, problem.title()));
    both.is_some_and(|(own, given)| own.identity == given.identity)
}

fn has_number(problem: &Problem, name: &str) -> bool {
    let in_contest = problem.contest().map(|contest| contest.name + &contest.letter);
    name.contains(|c: char| c.is_ascii_digit())
        && problem.numbers().chain(in_contest).any(|own| is_spelling_of(name, &own))
}

fn is_of_contest(problem: &Problem, name: &str) -> bool {
    problem.contest().is_some_and(|Contest { site, name: own, .. }| {
        is_spelling_of(name, &own) || is_spelling_of(name, &format!("{site}-{own}"))
    })
}

fn has_title(problem: &Problem, name: &str) -> bool {
    let mut titles =
        problem.title().into_iter().flat_map(|title| [title, Contest::split_title(title).1]);
    // LeetCode and Kattis have the title in the url.
    let in_url = problem.address().map(|address| address.number);
    titles.any(|title| is_spelling_of(name, title))
        || in_url.is_some_and(|own| is_spelling_of(name, &own))
}

#[cfg(test)]
mod tests;
