//! One problem, as its manifest describes it.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use cargo_metadata::{Package, Target};
use serde_json::Value;

use super::log::Entry;
use super::{Attempt, Io, Settings};
use crate::cases::table;
use crate::sites::address::Address;
use crate::sites::contest::Contest;
use crate::unwritten::Author;
use crate::validate::Helper;

/// A binary crate that is under `crates/problems` or has `[package.metadata.judge]`.
#[derive(Clone, Debug)]
pub struct Problem {
    pub name: String,
    /// The folder of its `Cargo.toml`.
    pub folder: PathBuf,
    /// The folder of its cases.
    pub samples: PathBuf,
    /// The folder of the user's attempts at it, and of the cases that were saved for those.
    pub practice: PathBuf,
    /// The user's attempts. The one that was started last comes last.
    pub attempts: Vec<Attempt>,
    /// Its entries in the practice log, the oldest first.
    pub history: Vec<Entry>,
    pub is_in_exam: bool,
    pub package: Package,
    pub home: Home,
}

/// The Cargo workspace that a package is in.
#[derive(Clone, Debug, PartialEq)]
pub enum Home {
    /// The user's.
    Member,
    /// That of the tool's source, which has this root and is only read.
    Source(PathBuf),
    /// That of the attempts. Such a package is only built; settings and cases are its problem's.
    Attempts,
}

impl Problem {
    pub(super) fn is_one(package: &Package, problems: &Path) -> bool {
        (package.manifest_path.starts_with(problems) || !package.metadata["judge"].is_null())
            && package.targets.iter().any(Target::is_bin)
    }

    pub(super) fn new(package: Package, home: Home, samples: &Path) -> Self {
        let name = package.name.to_string();
        let folder = package.manifest_path.parent().unwrap_or(&package.manifest_path).into();
        let (practice, attempts, history) = Default::default();
        Self {
            samples: samples.join(&name),
            name,
            folder,
            practice,
            attempts,
            history,
            is_in_exam: false,
            package,
            home,
        }
    }

    /// What Cargo needs to find its package, when it runs in the user's workspace.
    pub fn cargo_flags(&self) -> Vec<String> {
        let manifest = format!("--manifest-path={}", self.package.manifest_path);
        match self.home {
            Home::Member => Vec::new(),
            Home::Source(_) => vec![manifest, "--locked".into()],
            Home::Attempts => vec![manifest],
        }
    }

    pub(crate) fn binaries(&self) -> impl Iterator<Item = &Target> {
        self.package.targets.iter().filter(|target| target.is_bin())
    }

    /// Its checker or its interactor, if that is a binary of its own.
    pub(crate) fn helper(&self, role: Helper) -> Option<&Target> {
        let path = self.folder.join(self.package.metadata["judge"][role.name()].as_str()?);
        self.binaries().find(|target| target.src_path == path)
    }

    /// Its checker and its interactor, if they are binaries of its own.
    pub(crate) fn helpers(&self) -> impl Iterator<Item = (Helper, &Target)> {
        let roles = [Helper::Checker, Helper::Interactor];
        roles.into_iter().filter_map(|role| Some((role, self.helper(role)?)))
    }

    pub fn stress_file(&self) -> Option<&Target> {
        self.package.targets.iter().find(|target| target.is_test() && target.name == "stress")
    }

    pub fn stress_author(&self) -> Author {
        let text = self.stress_file().and_then(|file| std::fs::read_to_string(&file.src_path).ok());
        Author::of(&text.unwrap_or_default())
    }

    pub fn title(&self) -> Option<&str> {
        self.package.metadata["judge"]["title"].as_str()
    }

    pub fn url(&self) -> Option<&str> {
        self.package.metadata["judge"]["url"].as_str()
    }

    pub fn tags(&self) -> Vec<&str> {
        let tags = self.package.metadata["judge"]["tags"].as_array();
        tags.into_iter().flatten().filter_map(Value::as_str).collect()
    }

    /// Its tags, apart from those that only say who set it, such as `samsung`.
    pub fn techniques(&self) -> Vec<&str> {
        let mut tags = self.tags();
        tags.retain(|tag| !["kakao", "samsung", "woowacourse"].contains(tag));
        tags
    }

    /// The set that it belongs to. Only the problems that come with the project have one.
    pub fn set(&self) -> Option<&str> {
        self.package.metadata["judge"]["set"].as_str()
    }

    /// Its level, such as `Gold IV` or `Level 2`, if its manifest gives one.
    pub fn level(&self) -> Option<&str> {
        self.package.metadata["judge"]["level"].as_str()
    }

    /// Its level as a number to sort by. The easiest is the lowest.
    pub fn difficulty(&self) -> Option<u32> {
        difficulty(self.level()?)
    }

    /// What its judge calls it, such as `14499`, `118-a` or `two-sum`.
    pub fn number(&self) -> Option<String> {
        self.numbers().next()
    }

    /// Its numbers, the best first: the setting, the one in a name such as `swea-2382`, and the
    /// url's. With no url, a name such as `p1000` has one too.
    pub(super) fn numbers(&self) -> impl Iterator<Item = String> {
        let setting = &self.package.metadata["judge"]["number"];
        let setting =
            setting.as_str().map(String::from).or(setting.as_u64().map(|n| n.to_string()));
        let after = |prefix| {
            let rest = self.name.strip_prefix(prefix);
            rest.filter(|rest| rest.starts_with(char::is_numeric)).map(String::from)
        };
        let in_url = self.address().map(|address| address.number);
        [setting, after("swea-"), in_url.or(after("p"))].into_iter().flatten()
    }

    /// The name of its judge's profile, if its manifest gives one.
    pub fn profile(&self) -> Option<&str> {
        self.package.metadata["judge"]["profile"].as_str()
    }

    /// The code that LeetCode's editor starts with, if its manifest gives it.
    pub fn stub(&self) -> Option<&str> {
        self.package.metadata["judge"]["stub"].as_str()
    }

    /// What its url says, if its manifest gives one.
    pub fn address(&self) -> Option<Address> {
        Address::parse(self.url()?, self.title())
    }

    pub(super) fn contest(&self) -> Option<Contest> {
        Contest::of(&self.name, self.url(), self.title())
    }

    /// Its `[package.metadata.judge]`. A mistake there stops this problem and no other.
    pub fn settings(&self) -> Result<Settings> {
        let mut settings = Settings::parse(&self.package.metadata["judge"])
            .with_context(|| format!("in [package.metadata.judge] of {}", self.name))?;
        // The table, even an empty one, is what marks a problem as a function.
        if settings.io == Io::Standard && table::path(&self.samples).is_ok_and(|path| path.exists())
        {
            settings.io = Io::Function;
        }
        Ok(settings)
    }
}

/// Counts solved.ac's steps from Bronze V. One level of Programmers counts as a whole tier.
fn difficulty(level: &str) -> Option<u32> {
    const TIERS: [&str; 6] = ["Bronze", "Silver", "Gold", "Platinum", "Diamond", "Ruby"];
    const STEPS: [&str; 5] = ["V", "IV", "III", "II", "I"];
    let index = |names: &[&str], name| names.iter().position(|&known| known == name);
    match level.split_once(' ')? {
        ("Level", number) => Some(5 * u32::from(number.parse::<u8>().ok()?)),
        (tier, step) => Some((5 * index(&TIERS, tier)? + index(&STEPS, step)? + 1) as u32),
    }
}

#[cfg(test)]
mod tests {
    use super::difficulty;

    #[test]
    fn levels_sort_from_the_easiest() {
        let solved_ac = ["Bronze V", "Bronze II", "Silver III", "Gold V", "Gold I", "Platinum V"];
        for levels in [&solved_ac[..], &["Level 0", "Level 1", "Level 4"]] {
            let numbers = levels.iter().map(|level| difficulty(level).unwrap());
            assert!(numbers.is_sorted_by(|a, b| a < b), "{levels:?}");
        }
        assert_eq!(["", "Medium", "Gold VI", "Level x"].map(difficulty), [None; 4]);
    }
}
