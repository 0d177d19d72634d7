//! The problems that come with the project. A workspace from `init` has none of their files, and
//! reads them from the source that the tool was built from.

use std::path::{Path, PathBuf};

use anyhow::{bail, Context, Result};

use super::lookup::only;
use super::practice::entries;
use super::{Home, LookupError, Problem, Workspace, PROBLEMS};

/// Under `cargo judge`, this is Cargo's checkout of the commit in the user's `Cargo.lock`. A tool that
/// was installed may have none.
pub(super) fn source() -> Option<PathBuf> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).ancestors().nth(2)?;
    root.join(PROBLEMS).is_dir().then(|| root.into())
}

impl Workspace {
    /// The source's workspace, with only those of our problems whose names are free here. It is read
    /// when it is first needed. There is none unless this workspace is from `init`.
    fn collection(&self) -> Result<Option<&Workspace>> {
        let Some(source) = &self.source else { return Ok(None) };
        if self.collection.get().is_none() {
            let mut collection = Self::read(&source.join("Cargo.toml"))
                .context("cannot read the problems that come with the tool")?;
            let is_free = |name: &str| self.problems.iter().all(|own| own.name != name);
            collection.problems.retain(|ours| ours.set().is_some() && is_free(&ours.name));
            for problem in &mut collection.problems {
                problem.home = Home::Source(collection.root.clone());
                problem.attempts.clear();
                problem.find_attempts(&self.practice(), &self.shared);
            }
            let _ = self.collection.set(collection.into());
        }
        Ok(self.collection.get().map(|collection| &**collection))
    }

    /// Its own problems, and then ours from the source.
    pub fn with_collection(&self) -> Result<Vec<&Problem>> {
        let ours = self.collection()?.into_iter().flat_map(|collection| &collection.problems);
        Ok(self.problems.iter().chain(ours).collect())
    }

    /// Its own problems, and those of the source that the user has practised.
    pub fn with_practised(&self) -> Result<Vec<&Problem>> {
        if entries(&self.practice()).next().is_none() {
            return Ok(self.problems.iter().collect());
        }
        let mut problems = self.with_collection()?;
        problems.retain(|problem| problem.home == Home::Member || problem.is_tried());
        Ok(problems)
    }

    /// The problems of a set, or of a family of sets such as `kakao`, the easiest first.
    pub fn set(&self, name: &str) -> Result<Vec<&Problem>> {
        let name = name.to_lowercase().replace("삼성", "samsung").replace("카카오", "kakao");
        let mut problems = self.with_collection()?;
        let is_exact = problems.iter().any(|problem| problem.set() == Some(&name));
        let fits = |set: &str| set == name || !is_exact && set.split('-').next() == Some(&name);
        problems.retain(|problem| problem.set().is_some_and(fits));
        // The place of an exam's problem must not tell its level.
        problems.sort_by_key(|problem| problem.difficulty().filter(|_| !problem.is_in_exam));
        Ok(problems)
    }

    /// The named problems, or else the one that the user is in, for a command that does not change
    /// them. So it also finds ours in the source, and a problem by a path in its practice folder.
    pub fn find_to_solve(&self, name: Option<&str>) -> Result<Vec<&Problem>> {
        let path = name.map_or(Some("."), |name| name.contains(['/', '\\', '.']).then_some(name));
        if let Some(problem) =
            path.map(|path| self.practised_at(path.as_ref())).transpose()?.flatten()
        {
            return Ok(vec![problem]);
        }
        let Some(name) = name else { return Ok(vec![self.current()?]) };
        match self.look_up(name) {
            Err(LookupError::Unknown(_)) if !self.set(name)?.is_empty() => {
                bail!("{name} is a set; `{} list {name}` shows its problems", self.tool())
            }
            Err(unknown @ LookupError::Unknown(_)) => match self.collection()? {
                Some(ours) if self.close_to(name).is_none() => Ok(ours.look_up(name)?),
                Some(ours) => Ok(ours.look_up(name).or(Err(unknown))?),
                None => Err(unknown.into()),
            },
            found => Ok(found?),
        }
    }

    /// As [`Self::find_to_solve`], but it refuses a contest.
    pub fn find_one_to_solve(&self, name: Option<&str>) -> Result<&Problem> {
        Ok(only(name.unwrap_or_default(), self.find_to_solve(name)?)?[0])
    }

    /// The problem whose practice folder holds `path`.
    pub(super) fn practised_at(&self, path: &Path) -> Result<Option<&Problem>> {
        let real = |path: &Path| dunce::canonicalize(path).ok();
        let below = || Some(real(path)?.strip_prefix(real(&self.practice())?).ok()?.to_owned());
        let Some(below) = below() else { return Ok(None) };
        let is_it = |problem: &&Problem| below.starts_with(&problem.name);
        match self.problems.iter().find(is_it) {
            None => Ok(self.with_collection()?.into_iter().find(is_it)),
            own => Ok(own),
        }
    }
}
