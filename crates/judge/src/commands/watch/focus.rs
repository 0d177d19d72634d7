//! Which solution `watch` follows, and which saves concern it.

use std::collections::HashSet;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use judge_core::workspace::{is_solution_file, Problem, Solution, Workspace};

use super::{saves, Options};

/// A solution by its names, which stay valid when the workspace is read again.
#[derive(Clone, PartialEq)]
struct Followed {
    problem: String,
    solution: String,
}

pub(super) struct Focus<'a> {
    options: &'a Options,
    pub(super) workspace: Workspace,
    /// Why the workspace cannot be read now. It is then the last one that could.
    pub(super) load_error: Option<anyhow::Error>,
    /// The names of the problems that may be followed.
    scope: Vec<String>,
    /// The solution that the user has asked for. Otherwise any may be followed.
    pinned: Option<String>,
    followed: Option<Followed>,
    /// The folders of the followed problem's libraries.
    pub(super) libraries: Vec<PathBuf>,
    /// The real paths of its sources and cases. A `#[path]` module or a link can lead anywhere.
    pub(super) sources: HashSet<PathBuf>,
}

/// The problem that a letter stands for is settled once, so a new contest does not take over.
fn scope(workspace: &Workspace, name: Option<&str>, which: Option<&str>) -> Result<Vec<String>> {
    let solutions = match (name, &workspace.with_practised()?[..]) {
        (Some(_), _) => workspace.find_solutions(name, which)?,
        _ if which.is_some_and(is_solution_file) => workspace.find_solutions(name, which)?,
        (None, []) => Vec::new(),
        (None, problems) => workspace.solutions_among(problems, which)?,
    };
    let mut names: Vec<_> =
        solutions.iter().map(|solution| solution.problem.name.clone()).collect();
    names.dedup();
    Ok(names)
}

impl<'a> Focus<'a> {
    pub(super) fn new(workspace: Workspace, options: &'a Options) -> Result<Self> {
        let (name, which) = (options.problem.as_deref(), options.program.which());
        let scope = scope(&workspace, name, which)?;
        let by_path = name.map(|name| workspace.solution_at(name.as_ref())).transpose()?.flatten();
        let pinned = by_path.map(|own| own.name().unwrap_or("main")).or(which).map(String::from);
        let (load_error, followed, libraries, sources) = Default::default();
        let mut focus =
            Self { options, workspace, load_error, scope, pinned, followed, libraries, sources };
        // It starts with what `check` would judge, or else with the problem that was saved last.
        let only = |name| match focus.workspace.find_solutions(name, None).ok()?[..] {
            [only] if focus.scope.contains(&only.problem.name) => Some(only),
            _ => None,
        };
        let last = focus.last_saved();
        let last = name.map_or(last, |_| Some(last?.problem.usual_solution()));
        let first = only(name).or_else(|| only(None)).or(last).map(|own| focus.pin(own));
        focus.follow(first);
        Ok(focus)
    }

    pub(super) fn solutions(&self) -> Result<Vec<Solution<'_>>> {
        let Followed { problem, solution } =
            self.followed.as_ref().context("there is no problem yet")?;
        self.workspace
            .solutions_among(&[self.workspace.find_one_to_solve(Some(problem))?], Some(solution))
    }

    pub(super) fn title(&self) -> String {
        let names =
            self.solutions().map(|all| all.iter().map(Solution::to_string).collect::<Vec<_>>());
        names.map_or("the workspace".into(), |names| names.join(", "))
    }

    /// Those of `paths` that call for another check.
    pub(super) fn relevant(&self, mut paths: Vec<PathBuf>) -> Vec<PathBuf> {
        paths.retain(|path| {
            let is_of_library = |folder: &PathBuf| {
                path == folder
                    || *path == folder.join("src")
                    || path.starts_with(folder) && saves::is_source(path)
            };
            self.changes_workspace(path)
                || self.owner(path).is_some()
                || self.libraries.iter().any(is_of_library)
                || self.sources.contains(path)
        });
        paths
    }

    /// The problem in scope of which `path` is a source or a case.
    fn owner(&self, path: &Path) -> Option<&Problem> {
        let owns = |problem: &&Problem| {
            path.starts_with(&problem.samples)
                || path.starts_with(&problem.practice)
                || path == problem.folder
                || path.starts_with(&problem.folder) && saves::is_source(path)
        };
        self.problems().find(owns).filter(|problem| self.scope.contains(&problem.name))
    }

    /// If those in the tool's source cannot be read, `scope` has said so.
    fn problems(&self) -> impl Iterator<Item = &Problem> {
        let own = |_| self.workspace.problems.iter().collect();
        self.workspace.with_collection().unwrap_or_else(own).into_iter()
    }

    /// The sources of the attempts and the further solutions.
    fn named_sources(&self) -> impl Iterator<Item = PathBuf> + '_ {
        let named = self.problems().flat_map(Problem::solutions).filter(|own| own.name().is_some());
        named.filter_map(|own| Some(own.source().ok()?.into()))
    }

    /// Whether `path` is a manifest or the root, or may belong to a problem or a solution that is new or gone.
    fn changes_workspace(&self, path: &Path) -> bool {
        let [crates, samples] = self.workspace.problem_folders();
        let is_known = |problem: &Problem| {
            // Cargo makes a binary of any file in src/bin.
            let is_new_or_gone = || !matches!(problem.solution_at(path), Ok(Some(_)));
            path.starts_with(&problem.folder)
                && path != problem.folder
                && !(path.starts_with(problem.folder.join("src/bin")) && is_new_or_gone())
        };
        // It is a problem's folder there, or an attempt. The log and saved cases have other extensions.
        let is_new_for_practice = path.starts_with(self.workspace.practice())
            && (path.extension().is_none() || self.workspace.languages().is_source(path))
            && !matches!(self.workspace.solution_at(path), Ok(Some(_)));
        path.ends_with("Cargo.toml")
            || is_new_for_practice
            || path == self.workspace.root
            || path == samples
            || path.starts_with(&crates) && !self.workspace.problems.iter().any(is_known)
    }

    /// Follows the solution that these saves point to.
    pub(super) fn update(&mut self, mut saved: Vec<PathBuf>) {
        let must_reload =
            self.load_error.is_some() || saved.iter().any(|path| self.changes_workspace(path));
        if must_reload {
            let read = Workspace::load(&self.workspace.root);
            let known: HashSet<_> = self.named_sources().collect();
            self.load_error = read.map(|read| self.workspace = read).err();
            // A file that came with its folder has had no event of its own.
            saved.extend(self.named_sources().filter(|source| !known.contains(source)));
            let name = self.options.problem.as_deref();
            let found =
                scope(&self.workspace, name, self.options.program.which()).unwrap_or_default();
            // A contest can grow.
            if name.is_none() || self.scope.iter().all(|known| found.contains(known)) {
                self.scope = found;
            }
        }
        let kept = self.followed.clone().filter(|_| self.solutions().is_ok());
        let by_path = |path: &PathBuf| {
            let problem = self.owner(path)?;
            let saved = problem.solution_at(path).ok().flatten();
            let same_problem = kept.clone().filter(|kept| kept.problem == problem.name);
            let chosen = saved.map(|own| self.pin(own)).or(same_problem);
            Some(chosen.unwrap_or_else(|| self.pin(problem.usual_solution())))
        };
        let has_lost_events = saved.contains(&self.workspace.root);
        let next = if has_lost_events {
            None
        } else {
            saved.iter().rev().find_map(by_path).or(kept.clone())
        };
        let next = next.or_else(|| Some(self.pin(self.last_saved()?)));
        if must_reload || next != self.followed {
            self.follow(next);
        }
    }

    /// This solution, or the one of its problem that the user has asked for.
    fn pin(&self, solution: Solution) -> Followed {
        let name = self.pinned.as_deref().or(solution.name()).unwrap_or("main");
        Followed { problem: solution.problem.name.clone(), solution: name.into() }
    }

    fn follow(&mut self, next: Option<Followed>) {
        let problem = next.as_ref().and_then(|next| self.workspace.find(&next.problem).ok());
        self.libraries = problem.map_or(Vec::new(), |problem| self.workspace.libraries(problem));
        if next != self.followed {
            self.sources.clear();
        }
        self.followed = next;
    }

    fn last_saved(&self) -> Option<Solution<'_>> {
        let date = |solution: &Solution| solution.source().ok()?.metadata().ok()?.modified().ok();
        let problems = self.problems().filter(|problem| self.scope.contains(&problem.name));
        problems.flat_map(Problem::solutions).max_by_key(date)
    }
}
