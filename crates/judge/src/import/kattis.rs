//! A Kattis problem package, in the legacy format or in that of 2025-09: its cases, and the settings
//! that it calls for.

mod data;
mod validator;

use std::path::{Path, PathBuf};

use anyhow::Result;
use judge_core::cases::Data;
use yaml_rust2::Yaml;

use super::yaml::{self, entries, words};
use super::{shown, Imported};

/// The format's typical limit in MiB, for a package that sets none.
const DEFAULT_MEMORY: &str = "2048";

struct Package {
    folder: PathBuf,
    /// Its `problem.yaml`.
    yaml: Yaml,
    is_legacy: bool,
}

/// Reads the package in a folder, if that has a `problem.yaml`.
pub(crate) fn read(folder: &Path) -> Result<Option<Imported>> {
    let path = folder.join("problem.yaml");
    if !path.is_file() {
        return Ok(None);
    }
    let (yaml, mut imported) = (yaml::read(&path, |text| text)?, Imported::default());
    let version = yaml["problem_format_version"].as_str().unwrap_or("legacy");
    if !["legacy", "2023-07", "2025-09"].iter().any(|known| version.starts_with(known)) {
        imported.remark(format!("The format {version} is unknown, and is read like 2025-09."));
    }
    let package = Package { folder: folder.into(), is_legacy: version.starts_with("legacy"), yaml };
    let flags = data::read(&package, &mut imported)?;
    package.add_limits(&mut imported);
    validator::add_settings(&package, &flags, &mut imported)?;
    imported.remarks.extend(package.unsupported());
    Ok(Some(imported))
}

impl Package {
    /// Whether its `type` or its `validation` has this word.
    fn is(&self, kind: &str) -> bool {
        ["type", "validation"].iter().any(|key| words(&self.yaml[*key]).contains(&kind.into()))
    }

    /// Replaces each `{{name}}` and `{{name.variant}}` by the constant's value.
    fn with_constants(&self, mut text: String) -> String {
        for (name, constant) in entries(&self.yaml["constants"]) {
            let variants = entries(constant).chain([("value", constant)]);
            for (variant, value) in variants.filter_map(|(key, value)| Some((key, value.as_str()?)))
            {
                text = text.replace(&format!("{{{{{name}.{variant}}}}}"), value);
                if variant == "value" {
                    text = text.replace(&format!("{{{{{name}}}}}"), value);
                }
            }
        }
        text
    }

    fn add_limits(&self, imported: &mut Imported) {
        let limits = &self.yaml["limits"];
        let given = |key: &str| limits[key].as_str().map(String::from);
        // This file is not in the format's text, but problemtools knows it.
        let in_file = Data::File(self.folder.join(".timelimit")).bytes().ok();
        let in_file = in_file.map(|bytes| String::from_utf8_lossy(&bytes).into());
        let time = given("time_limit").or(in_file);
        let is_other = |key: &&str| !["time_limit", "memory", "output"].contains(key);
        let others: Vec<_> = entries(limits).map(|(key, _)| key).filter(is_other).collect();
        if !others.is_empty() {
            imported.remark(format!("These limits are not applied here: {}.", others.join(", ")));
        }
        for (key, text) in [
            ("time-limit", time),
            ("memory-limit", given("memory").or(Some(DEFAULT_MEMORY.into()))),
            ("output-limit", given("output")),
        ] {
            let Some(text) = text else { continue };
            let Some(limit) = yaml::number(&text).filter(|&limit| limit > 0.0) else {
                imported.remark(format!("Its {key}, {}, is not a positive number.", shown(&text)));
                continue;
            };
            let limit = if key == "time-limit" { limit } else { limit.ceil() };
            imported.settings.push(format!("{key} = {limit}"));
        }
    }

    /// What else it asks for that we do not do.
    fn unsupported(&self) -> Vec<String> {
        let has = |folder: &str| self.folder.join(folder).exists();
        let remarks = [
            (self.is("multi-pass"), "It is a multi-pass problem, which cannot be judged here."),
            (
                self.is("submit-answer"),
                "It is a submit-answer problem, which cannot be judged here.",
            ),
            (
                self.is("scoring") || self.is("score"),
                "It is scored by groups. Here, each case passes or fails.",
            ),
            (has("graders"), "Its graders are not run."),
            (has("static_validator"), "Its static validator is not run."),
            (has("include"), "The files in include/ are not added to your solution."),
        ];
        remarks.iter().filter(|(applies, _)| *applies).map(|&(_, remark)| remark.into()).collect()
    }
}

#[cfg(test)]
mod tests;
