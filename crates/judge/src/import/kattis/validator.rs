//! The settings that stand for a package's output validator.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::Result;
use judge_core::paths::has_extension;

use super::Package;
use crate::import::{shown, yaml, Imported};

pub(super) fn add_settings(
    package: &Package,
    flags: &[String],
    imported: &mut Imported,
) -> Result<()> {
    let folders = ["output_validator", "output_validators"].map(|name| package.folder.join(name));
    let folder = folders.iter().find(|folder| !programs(folder).is_empty());
    let is_interactive = package.is("interactive");
    // In the legacy format, a validator is only used if `validation` says so.
    let is_custom =
        package.is("custom") || is_interactive || !package.is_legacy && folder.is_some();
    if !is_custom {
        add_comparison(flags, imported);
        return Ok(());
    }
    match folder {
        Some(folder) => imported.remarks.extend(how_to_build(package, folder)),
        None => imported.remark("It needs an output validator, but has none. Put one into the problem's folder as `validator`."),
    }
    // The package's flags follow the three paths.
    let command = match flags {
        [] => "./validator".into(),
        _ => format!("./validator \"$@\" {}", shlex::try_join(flags.iter().map(String::as_str))?),
    };
    let key = if is_interactive { "interactor" } else { "checker" };
    imported.settings.extend(is_interactive.then(|| "io = \"interactive\"".into()));
    imported.settings.push("protocol = \"kattis\"".into());
    imported.settings.push(format!("{key} = {}", toml_edit::value(command)));
    Ok(())
}

/// The files and folders in a folder, without hidden ones.
fn programs(folder: &Path) -> Vec<PathBuf> {
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    let entries = entries.filter(|entry| !entry.file_name().to_string_lossy().starts_with('.'));
    entries.map(|entry| entry.path()).collect()
}

fn how_to_build(package: &Package, folder: &Path) -> Vec<String> {
    let programs = programs(folder);
    let source = if let [only] = &programs[..] { only } else { folder };
    let mut remarks =
        vec![format!("Build {} as `validator` in the problem's folder.", source.display())];
    let count = programs.iter().filter(|path| !has_extension(path, &["h"])).count();
    if folder.ends_with("output_validators") && count > 1 {
        let remark =
            "That folder has several validators, and all must accept. Here, only one is run.";
        remarks.push(remark.into());
    }
    if yaml::is_set(&package.yaml["constants"]) {
        remarks.push("First replace each {{name}} in its source by the value from the constants of problem.yaml.".into());
    }
    remarks
}

/// What Kattis's default validator does with these flags.
fn add_comparison(flags: &[String], imported: &mut Imported) {
    let (mut has_case, mut has_spaces, mut absolute, mut relative) = (false, false, None, None);
    let mut flags = flags.iter().map(String::as_str);
    while let Some(flag) = flags.next() {
        match flag {
            "case_sensitive" => has_case = true,
            "space_change_sensitive" => has_spaces = true,
            "float_tolerance" | "float_absolute_tolerance" | "float_relative_tolerance" => {
                let text = flags.next().unwrap_or_default();
                let (error, text) = (yaml::number(text), shown(text));
                if error.is_none() {
                    imported
                        .remark(format!("{flag} is not used, since {text} is not a tolerance."));
                }
                if flag != "float_relative_tolerance" {
                    absolute = error;
                }
                if flag != "float_absolute_tolerance" {
                    relative = error;
                }
            }
            _ => imported.remark(format!("The flag {} is unknown, and is not used.", shown(flag))),
        }
    }
    let has_tolerance = absolute.or(relative).is_some();
    let mode = match (has_case, has_spaces, has_tolerance) {
        (true, true, false) => "exact",
        (false, true, false) => "case-insensitive",
        (true, false, false) => "tokens",
        (true, _, true) => "float",
        (false, _, _) => "case-insensitive-tokens",
    };
    if has_spaces && mode != "exact" {
        imported.remark("Kattis is stricter about white space here.");
    }
    imported.set_comparison(mode, absolute, relative);
}
