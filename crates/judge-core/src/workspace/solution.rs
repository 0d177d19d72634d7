//! A problem's solutions: its binaries that are not a checker or an interactor, and the user's attempts.

use std::fmt;
use std::path::Path;

use anyhow::{bail, ensure, Result};
use cargo_metadata::Target;

use super::{Attempt, Home, Problem, Workspace};
use crate::languages::Language;

/// What a plan judges.
#[derive(Clone, Copy)]
pub struct Solution<'a> {
    pub problem: &'a Problem,
    kind: Kind<'a>,
}

#[derive(Clone, Copy)]
enum Kind<'a> {
    Main,
    Further(&'a Target),
    Attempt(&'a Attempt),
}

impl<'a> Solution<'a> {
    /// Its binary, with the package of that. The main one is the `default-run`, the one with the
    /// package's name, or the only one.
    pub fn binary(self) -> Result<(&'a Problem, &'a Target)> {
        let problem = match self.kind {
            Kind::Main => self.problem,
            Kind::Further(target) => return Ok((self.problem, target)),
            Kind::Attempt(attempt) => attempt.package()?,
        };
        let main = problem.package.default_run.as_ref().unwrap_or(&problem.name);
        let all: Vec<_> = problem.binaries().collect();
        match (all.iter().copied().find(|target| target.name == *main), &all[..]) {
            (Some(target), _) | (None, &[target]) => Ok((problem, target)),
            _ => bail!(
                "{} has several binaries ({}); name the solution with `default-run = \"NAME\"` under [package] in its Cargo.toml",
                problem.name,
                all.iter().map(|target| &*target.name).collect::<Vec<_>>().join(", ")
            ),
        }
    }

    pub fn attempt(self) -> Option<&'a Attempt> {
        match self.kind {
            Kind::Attempt(attempt) => Some(attempt),
            Kind::Main | Kind::Further(_) => None,
        }
    }

    pub fn source(self) -> Result<&'a Path> {
        match self.kind {
            Kind::Attempt(attempt) => Ok(&attempt.path),
            Kind::Main | Kind::Further(_) => Ok(self.binary()?.1.src_path.as_std_path()),
        }
    }

    /// Where the cases that are found for it are saved. Practice never changes a problem's samples.
    pub fn case_folder(self) -> &'a Path {
        if self.attempt().is_some() || self.problem.home != Home::Member {
            &self.problem.practice
        } else {
            &self.problem.samples
        }
    }

    /// Its language, unless that is Rust.
    pub fn language(self) -> Option<&'a Language> {
        self.attempt()?.language.as_deref()
    }

    /// Refuses a `--solution` that names another solution than this one, which a path has picked.
    fn check_flag_agrees(self, which: Option<&str>) -> Result<()> {
        let is_it = |name| matches!(self.problem.solutions_named(name)[..], [only] if only.name() == self.name());
        ensure!(
            which.is_none_or(is_it),
            "the path and --solution or --with name different solutions; give only one of them"
        );
        Ok(())
    }

    /// What it is called, unless it is the main one. A binary's name loses the problem's at its start.
    pub fn name(self) -> Option<&'a str> {
        match self.kind {
            Kind::Main => None,
            Kind::Further(Target { name, .. }) => {
                Some(name.strip_prefix(&format!("{}-", self.problem.name)).unwrap_or(name))
            }
            Kind::Attempt(attempt) => Some(&attempt.name),
        }
    }
}

pub fn is_solution_file(value: &str) -> bool {
    Path::new(value).extension().is_some() && Path::new(value).is_file()
}

/// Such as `dice-rolling`, or `dice-rolling/second`.
impl fmt::Display for Solution<'_> {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(&self.problem.name)?;
        self.name().map_or(Ok(()), |name| write!(formatter, "/{name}"))
    }
}

impl Problem {
    pub fn solution(&self) -> Solution<'_> {
        Solution { problem: self, kind: Kind::Main }
    }

    /// The solution that its name means: the attempt that was started last, or else the main one.
    pub fn usual_solution(&self) -> Solution<'_> {
        Solution { problem: self, kind: self.attempts.last().map_or(Kind::Main, Kind::Attempt) }
    }

    fn solution_of<'a>(&'a self, binary: &'a Target) -> Solution<'a> {
        let is_main = self.solution().binary().is_ok_and(|(_, main)| main == binary);
        Solution { problem: self, kind: if is_main { Kind::Main } else { Kind::Further(binary) } }
    }

    /// All its solutions: the main one, the further ones, and the attempts. A further one whose file
    /// is deleted is left out, although the manifest may still name it.
    pub fn solutions(&self) -> Vec<Solution<'_>> {
        let own =
            self.binaries().filter(|binary| self.helpers().all(|(_, helper)| helper != *binary));
        let mut solutions: Vec<_> = own.map(|binary| self.solution_of(binary)).collect();
        solutions.retain(|own| own.name().is_none() || own.source().is_ok_and(Path::exists));
        solutions.sort_by(|a, b| natord::compare(a.name().unwrap_or(""), b.name().unwrap_or("")));
        let attempts = self.attempts.iter().map(Kind::Attempt);
        solutions.extend(attempts.map(|kind| Solution { problem: self, kind }));
        solutions
    }

    /// The solutions that `--solution` picks: `all`, `main`, or one by its name, binary or file stem.
    pub fn solutions_named(&self, name: &str) -> Vec<Solution<'_>> {
        let all = self.solutions();
        let by = |test: &dyn Fn(&Solution) -> bool| all.iter().copied().find(test);
        let by_file = |solution: &Solution| {
            let is_it = |own: &Target| own.name == name || own.src_path.file_stem() == Some(name);
            solution.attempt().is_none() && solution.binary().is_ok_and(|(_, own)| is_it(own))
        };
        let by_attempts_file = |solution: &Solution| {
            let file = solution.attempt().map(|attempt| &attempt.path);
            file.is_some_and(|file| file.ends_with(name) || file.file_stem() == Some(name.as_ref()))
        };
        match name {
            "all" => all,
            "main" => vec![self.solution()],
            _ => match by(&|own| own.name() == Some(name)).or_else(|| by(&by_file)) {
                Some(found) => vec![found],
                None => all.iter().copied().filter(by_attempts_file).collect(),
            },
        }
    }

    /// The solution whose source is at `path`, if that is an attempt or the source of a binary.
    pub fn solution_at(&self, path: &Path) -> Result<Option<Solution<'_>>> {
        let real = |path: &Path| dunce::canonicalize(path).ok();
        let Some(file) = real(path) else { return Ok(None) };
        let is_in = |folder: &Path| real(folder).is_some_and(|folder| file.starts_with(folder));
        if let Some(attempt) = self.attempts.iter().find(|attempt| is_in(&attempt.path)) {
            return Ok(Some(Solution { problem: self, kind: Kind::Attempt(attempt) }));
        }
        let bin = self.folder.join("src/bin");
        // A binary in a folder of its own, `src/bin/NAME/main.rs`, has its modules there.
        let holds = |target: &&Target| {
            let source = target.src_path.as_std_path();
            is_in(source.parent().filter(|own| own.parent() == Some(&bin)).unwrap_or(source))
        };
        let Some(binary) = self.binaries().find(holds) else {
            ensure!(!is_in(&bin), "{} is not the source of a binary; name one", path.display());
            return Ok(None);
        };
        if let Some((role, _)) = self.helpers().find(|(_, helper)| *helper == binary) {
            bail!("{} is the {} of {}, not a solution", path.display(), role.name(), self.name);
        }
        Ok(Some(self.solution_of(binary)))
    }
}

impl Workspace {
    /// What `--solution` picks among these problems, or else their main solutions.
    pub fn solutions_among<'a>(
        &self,
        problems: &[&'a Problem],
        which: Option<&str>,
    ) -> Result<Vec<Solution<'a>>> {
        let name = which.unwrap_or("main");
        let found: Vec<_> =
            problems.iter().flat_map(|problem| problem.solutions_named(name)).collect();
        let is_file = is_solution_file(name);
        match problems {
            [problem] if is_file => {
                let in_file = self.solution_in(problem, name.as_ref())?;
                ensure!(
                    found.iter().all(|own| own.source().ok() == in_file.source().ok()),
                    "`{name}` is both a file here and a solution of {}; write ./{name}, or the solution's path",
                    problem.name
                );
                Ok(vec![in_file])
            }
            _ if !found.is_empty() => Ok(found),
            _ if is_file => bail!("name the one problem that {name} solves"),
            _ if name.contains(['/', '\\']) => bail!("there is no file {name}"),
            [problem] => {
                let names: Vec<_> =
                    problem.solutions().iter().map(|own| own.name().unwrap_or("main")).collect();
                bail!(
                    "{} has no solution named `{name}`; it has {}",
                    problem.name,
                    names.join(", ")
                )
            }
            _ => bail!("none of these problems has a solution named `{name}`"),
        }
    }

    /// The solution in a file from anywhere. Unless the problem knows the file, it is one more attempt.
    fn solution_in<'a>(&self, problem: &'a Problem, file: &Path) -> Result<Solution<'a>> {
        if let Some(known) = problem.solution_at(file)? {
            return Ok(known);
        }
        // It is leaked, since a solution only borrows its attempt.
        let attempt = Box::leak(self.attempt_in(problem, file)?.into());
        Ok(Solution { problem, kind: Kind::Attempt(attempt) })
    }

    /// The solution whose source is at `path`, if there is one.
    pub fn solution_at(&self, path: &Path) -> Result<Option<Solution<'_>>> {
        // A source may be a link to a file elsewhere, so its folder says whose it is.
        let folder = std::path::absolute(path)?.with_file_name("");
        match self.practised_at(&folder)?.or_else(|| self.at(&folder)).or_else(|| self.at(path)) {
            Some(problem) => problem.solution_at(path),
            None => Ok(None),
        }
    }

    /// The solutions that a name and a `--solution` stand for. The name is a solution's source, or
    /// any name of problems. No name stands for the problem that the user is in.
    pub fn find_solutions(
        &self,
        name: Option<&str>,
        which: Option<&str>,
    ) -> Result<Vec<Solution<'_>>> {
        if let Some(solution) =
            name.map(|name| self.solution_at(name.as_ref())).transpose()?.flatten()
        {
            solution.check_flag_agrees(which)?;
            return Ok(vec![solution]);
        }
        let problems = self.find_to_solve(name)?;
        // A path into a problem's crate or samples means the solution that is there.
        let path = name.unwrap_or(".");
        if which.is_some() || path.contains(['/', '\\', '.']) && self.at(path.as_ref()).is_some() {
            return self.solutions_among(&problems, which);
        }
        Ok(problems.into_iter().map(Problem::usual_solution).collect())
    }
}

#[cfg(test)]
mod tests {
    use std::fs;

    use crate::workspace::Workspace;

    #[test]
    fn a_path_or_a_name_picks_a_solution() {
        let root = tempfile::tempdir().unwrap();
        let folder = root.path().join("crates/problems/p");
        let files = [
            "main.rs",
            "draw.rs",
            "bin/judge.rs",
            "bin/10.rs",
            "bin/9.rs",
            "bin/long/main.rs",
            "bin/long/part.rs",
            "bin/notes.md",
        ];
        fs::create_dir_all(folder.join("src/bin/long")).unwrap();
        files.iter().for_each(|file| fs::write(folder.join("src").join(file), "").unwrap());
        let manifest = "bin = [{ name = 'p-second', path = 'src/bin/9.rs' }]
            [package]\nname = 'p'\nedition = '2021'\nmetadata.judge.checker = 'src/bin/judge.rs'";
        fs::write(folder.join("Cargo.toml"), manifest).unwrap();
        fs::write(root.path().join("Cargo.toml"), "workspace.members = ['crates/problems/p']")
            .unwrap();
        let workspace = Workspace::load(root.path()).unwrap();

        for (file, which, expected) in [
            ("", None, "p"),
            ("", Some("main"), "p"),
            ("", Some("all"), "p p/10 p/long p/second"),
            ("", Some("second"), "p/second"),
            ("", Some("p-second"), "p/second"),
            ("", Some("9"), "p/second"),
            ("", Some("judge"), "p has no solution named `judge`; it has main, 10, long, second"),
            ("main.rs", None, "p"),
            ("draw.rs", None, "p"),
            ("bin/9.rs", None, "p/second"),
            ("bin/9.rs", Some("second"), "p/second"),
            ("bin/long/part.rs", None, "p/long"),
            ("bin/9.rs", Some("10"), "give only one of them"),
            ("bin/judge.rs", None, "is the checker of p, not a solution"),
            ("bin/notes.md", None, "is not the source of a binary; name one"),
        ] {
            let found = workspace.find_solutions(folder.join("src").join(file).to_str(), which);
            match found.map(|all| all.iter().map(ToString::to_string).collect::<Vec<_>>().join(" "))
            {
                Ok(names) => assert_eq!(names, expected),
                Err(error) => assert!(error.to_string().ends_with(expected), "{error}"),
            }
        }
    }
}
