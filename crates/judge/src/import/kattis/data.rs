//! A package's `data` folder: its cases, and the validator's flags for each.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use itertools::Itertools;
use judge_core::cases::{Case, CaseId, Data, Expected, Unused};
use judge_core::paths::{has_extension, with_slashes};
use walkdir::{DirEntry, WalkDir};
use yaml_rust2::Yaml;

use super::Package;
use crate::import::yaml::{self, is_set, words};
use crate::import::{some_of, Imported};

/// The other files of the format: settings, and what is only shown to people.
const KNOWN: [&str; 10] =
    ["yaml", "interaction", "statement", "download", "hint", "desc", "png", "jpg", "jpeg", "svg"];

/// The names of some files or cases, grouped by what they have in common.
type Groups<T> = BTreeMap<T, Vec<String>>;

/// Adds the sample and secret cases, and gives the validator's flags. Other folders of `data` test
/// the package's own validators.
pub(super) fn read(package: &Package, imported: &mut Imported) -> Result<Vec<String>> {
    let (mut by_flags, mut by_remark) = (Groups::new(), Groups::new());
    let is_hidden = |entry: &DirEntry| entry.file_name().to_string_lossy().starts_with(['.', '-']);
    let groups = ["sample", "secret"].map(|name| package.folder.join("data").join(name));
    let entries = groups.iter().filter(|group| group.is_dir()).flat_map(|group| {
        let entries = WalkDir::new(group).follow_links(true).sort_by_file_name().into_iter();
        entries.filter_entry(|entry| !is_hidden(entry) && !has_extension(entry.path(), &["files"]))
    });
    for entry in entries {
        let path = &entry.context("cannot read the package's data")?.into_path();
        let name = with_slashes(path.strip_prefix(&package.folder)?);
        let mut remark =
            |remark, name: &str| by_remark.entry(remark).or_default().push(name.into());
        if path.is_file() && has_extension(path, &["in"]) {
            let name = &name[..name.len() - ".in".len()];
            let (answer, example) = (beside(path, "ans"), beside(path, "out"));
            let has_arguments = !words(&package.setting(path, &["args"])?).is_empty();
            if has_arguments || beside(path, "files").is_some() {
                remark("Cases that need `args` or a .files folder are left out", name);
                continue;
            }
            let expected =
                answer.or(example).map(Data::File).map_or(Expected::Missing, Expected::Output);
            let id = CaseId::File(name.trim_start_matches("data/").into());
            imported.cases.runnable.push(Case { id, input: Data::File(path.into()), expected });
            by_flags.entry(package.flags(path)?).or_default().push(name.into());
        } else if has_extension(path, &["ans", "out"]) {
            if beside(path, "in").is_none() {
                imported.cases.unused.push((path.into(), Unused::NoInput));
            }
        } else if path.is_file() && !has_extension(path, &KNOWN) {
            remark("Files that are not part of the format are left out", &name);
        }
    }
    let flags = usual_flags(&by_flags, imported);
    for (remark, names) in by_remark {
        imported.remark(format!("{remark}: {}.", some_of(&names)));
    }
    Ok([words(&package.yaml["validator_flags"]), flags].concat())
}

impl Package {
    /// The value of one of these `keys` for a case: in its own file, or else in the nearest group's.
    fn setting(&self, input: &Path, keys: &[&str]) -> Result<Yaml> {
        let groups = input.ancestors().skip(1).take_while(|group| *group != self.folder);
        let files = groups.cartesian_product(["test_group.yaml", "testdata.yaml"]);
        let files = files.map(|(group, file)| group.join(file)).filter(|file| file.is_file());
        for file in beside(input, "yaml").into_iter().chain(files) {
            let yaml = yaml::read(&file, |text| self.with_constants(text))?;
            if let Some(value) = keys.iter().map(|key| &yaml[*key]).find(|value| is_set(value)) {
                return Ok(value.clone());
            }
        }
        Ok(Yaml::Null)
    }

    /// The validator's flags for a case, by the keys of any version of the format.
    fn flags(&self, input: &Path) -> Result<Vec<String>> {
        let value = &self.setting(input, &["output_validator_args", "output_validator_flags"])?;
        // In the legacy format, this may be a map with a validator's name and the flags.
        Ok(words(if value.is_hash() { &value["flags"] } else { value }))
    }
}

/// A problem has one comparison here. It gets the flags of most secret cases, and the cases that have
/// others are left out.
fn usual_flags(by_flags: &Groups<Vec<String>>, imported: &mut Imported) -> Vec<String> {
    let rank = |(flags, names): &(&Vec<String>, &Vec<String>)| {
        let secrets = names.iter().filter(|name| name.starts_with("data/secret/"));
        (secrets.count(), !flags.is_empty(), names.len())
    };
    let Some((usual, _)) = by_flags.iter().max_by_key(rank) else { return Vec::new() };
    for (_, names) in by_flags.iter().filter(|(flags, _)| *flags != usual) {
        let cases = &mut imported.cases.runnable;
        cases.retain(|case| !names.contains(&format!("data/{}", case.id)));
        let names = some_of(names);
        imported.remark(format!(
            "Cases that are judged with other flags than most are left out: {names}."
        ));
    }
    usual.clone()
}

/// The file of the same case with another extension, if there is one.
fn beside(path: &Path, extension: &str) -> Option<PathBuf> {
    let paths = [extension, &extension.to_uppercase()].map(|own| path.with_extension(own));
    paths.into_iter().find(|path| path.exists())
}
