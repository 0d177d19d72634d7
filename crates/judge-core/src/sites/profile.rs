//! What each judge accepts.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use anyhow::{ensure, Context, Result};
use serde::Deserialize;
use serde_json::{Map, Value};

use crate::sites::address::is_on_site;

/// One judge's settings. `[workspace.metadata.judge.profiles.NAME]` overrides the built-in ones.
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields, rename_all = "kebab-case")]
pub struct Profile {
    /// The name after `--for`.
    #[serde(skip)]
    pub name: String,
    /// When the figures were last known to hold.
    pub as_of: Option<String>,
    pub language: Language,
    pub rustc: Option<String>,
    /// The largest file that it takes, in bytes.
    pub source_limit: Option<usize>,
    /// The time limit, in seconds, beyond which no language gets extra time.
    pub extra_time_up_to: Option<f64>,
    sites: Vec<String>,
    pub editions: Vec<String>,
    /// What the judge passes to rustc.
    pub flags: Vec<String>,
    pub lto: bool,
    /// The folder that its new problems are copied from. It is the workspace's, if it has none.
    pub template: Option<PathBuf>,
    /// Whether the template is the judge's own.
    #[serde(skip)]
    pub has_own_template: bool,
    /// The crates that the judge offers, by name.
    pub crates: BTreeMap<String, Offer>,
}

/// What a judge is given.
#[derive(Clone, Copy, Debug, Default, PartialEq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Language {
    /// One Rust file.
    #[default]
    Rust,
    /// One file that defines `function solution(…)`.
    JavaScript,
    /// An `impl Solution`, to which the judge adds `main` and its own types.
    LeetCode,
}

impl Language {
    /// How far a float in a function's answer may be off, where the problem does not say.
    pub fn tolerance(self) -> Option<f64> {
        (self == Self::LeetCode).then_some(1e-5)
    }
}

/// A crate that a judge has.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Offer {
    /// The version, with as many of its numbers as are known.
    pub version: String,
    /// The features that are on beside the default ones.
    #[serde(default)]
    pub features: Vec<String>,
}

type Tables = BTreeMap<String, Map<String, Value>>;

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
#[allow(dead_code, reason = "the languages and the exams are read elsewhere")]
struct Overrides {
    profiles: Tables,
    languages: Value,
    exams: Value,
    template: Option<PathBuf>,
}

#[derive(Default)]
pub struct Profiles(pub BTreeMap<String, Profile>);

impl Profiles {
    /// The built-in profiles, overridden by `[workspace.metadata.judge]`. Paths are relative to `root`.
    pub(crate) fn load(metadata: &Value, root: &Path) -> Result<Self> {
        let mut tables: Tables = toml_edit::de::from_str(include_str!("profiles.toml"))?;
        let overrides = Option::<Overrides>::deserialize(metadata)
            .context("in [workspace.metadata.judge]")?
            .unwrap_or_default();
        for (name, keys) in overrides.profiles {
            tables.entry(name).or_default().extend(keys);
        }
        let mut profiles = BTreeMap::new();
        for (name, table) in tables {
            let profile = Profile::deserialize(table)
                .with_context(|| format!("in [workspace.metadata.judge.profiles.{name}]"))?;
            ensure!(
                name.chars().all(|c| c.is_alphanumeric() || "-_".contains(c)),
                "`{name}` cannot name a profile"
            );
            let has_own_template = profile.template.is_some();
            let template = profile.template.as_ref().or(overrides.template.as_ref());
            let template = template.map(|folder| root.join(folder));
            profiles.insert(name.clone(), Profile { name, template, has_own_template, ..profile });
        }
        Ok(Self(profiles))
    }

    /// The named profile, or else that of the url's judge. Any other site gets `plain`.
    pub fn choose(&self, url: Option<&str>, name: Option<&str>) -> Result<&Profile> {
        let is_its_judge = |profile: &&Profile| {
            url.is_some_and(|url| profile.sites.iter().any(|site| is_on_site(url, site)))
        };
        let by_url = || Some(&*self.0.values().find(is_its_judge)?.name);
        let name = name.or_else(by_url).unwrap_or("plain");
        self.0.get(name).with_context(|| {
            let known: Vec<_> = self.0.keys().map(String::as_str).collect();
            format!("no judge is named `{name}`; there are {}", known.join(", "))
        })
    }
}

impl Profile {
    /// The edition for code of edition `own`. It is an earlier one only if the judge has no other.
    pub fn edition<'a>(&'a self, own: &'a str) -> &'a str {
        let editions = || self.editions.iter().map(String::as_str);
        let same = editions().find(|&edition| edition == own);
        let later = editions().find(|&edition| edition > own);
        same.or(later).or(self.newest_edition()).unwrap_or(own)
    }

    /// Whether a file is within the judge's size limit.
    pub fn allows(&self, text: &str) -> bool {
        self.source_limit.is_none_or(|limit| text.len() <= limit)
    }

    pub fn newest_edition(&self) -> Option<&str> {
        self.editions.iter().max().map(String::as_str)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn code_goes_back_an_edition_only_if_the_judge_has_no_later_one() {
        for (editions, own, expected) in [
            ("2021 2024", "2021", "2021"),
            ("2021 2024", "2024", "2024"),
            ("2021 2024", "2018", "2021"),
            ("2018 2024", "2021", "2024"),
            ("2018 2021", "2024", "2021"),
            ("", "2021", "2021"),
        ] {
            let editions = editions.split_whitespace().map(String::from).collect();
            assert_eq!(Profile { editions, ..Profile::default() }.edition(own), expected);
        }
    }
}
