//! What a new problem takes from its template's manifest.

use anyhow::Result;
use toml_edit::{value, DocumentMut, Item, Table};

use super::{entries, Template, SECTIONS};
use crate::scaffold::additions::binaries;
use crate::scaffold::MAIN;

/// The tables that are copied as they are, beside those of dependencies.
const TABLES: [&str; 7] = ["target", "features", "lints", "lib", "test", "example", "bench"];
/// The keys of `[package]` that are copied. They change how the code is built.
const PACKAGE_KEYS: [&str; 7] =
    ["edition", "rust-version", "build", "autolib", "autotests", "autoexamples", "autobenches"];

impl Template {
    /// Gives a new problem's manifest what the template's has, and returns the keys that are left out.
    pub(in crate::scaffold) fn extend(
        &self,
        manifest: &mut DocumentMut,
        name: &str,
    ) -> Result<Vec<String>> {
        let package = self.manifest.get("package");
        let own_name = package.and_then(|package| package.get("name")?.as_str());
        let mut left_out = Vec::new();
        for (key, item) in entries(package) {
            match key {
                // The problem has its own.
                "name" | "version" => {}
                "default-run" if item.as_str() == own_name => {}
                "metadata" => {
                    for (tool, item) in entries(Some(item)).filter(|(tool, _)| *tool != "judge") {
                        manifest["package"]["metadata"][tool] = item.clone();
                    }
                }
                _ if PACKAGE_KEYS.contains(&key) => manifest["package"][key] = item.clone(),
                _ => left_out.push(format!("package.{key}")),
            }
        }
        for (key, item) in self.manifest.iter() {
            if SECTIONS.contains(&key) || TABLES.contains(&key) {
                manifest[key] = item.clone();
            } else if !["package", "bin"].contains(&key) {
                left_out.push(key.into());
            }
        }
        let declared =
            self.manifest.get("bin").cloned().and_then(|all| all.into_array_of_tables().ok());
        for mut binary in declared.unwrap_or_default() {
            self.rename_binary(&mut binary, own_name, name);
            binaries(manifest)?.push(binary);
        }
        // The template's code calls its library by the template's name.
        if let Some(own_name) =
            own_name.filter(|_| self.has("src/lib.rs") || manifest.contains_key("lib"))
        {
            let library = manifest.entry("lib").or_insert(toml_edit::table());
            library["name"].or_insert(value(own_name.replace('-', "_")));
        }
        if manifest.contains_key("bin") || self.files.iter().any(|file| file.starts_with("src/bin"))
        {
            manifest["package"]["default-run"] = value(name);
        }
        Ok(left_out)
    }

    /// Puts the problem's name in place of the template's. Cargo finds a binary's file by its name, so
    /// it gets a `path`.
    fn rename_binary(&self, binary: &mut Table, template: Option<&str>, problem: &str) {
        let old = binary.get("name").and_then(Item::as_str).unwrap_or_default().to_owned();
        let usual = [format!("src/bin/{old}.rs"), format!("src/bin/{old}/main.rs")];
        let usual = usual.into_iter().find(|path| self.has(path)).unwrap_or(MAIN.into());
        let path = binary["path"].or_insert(value(usual)).as_str().unwrap_or_default();
        let new = match template.and_then(|template| old.strip_prefix(template)) {
            _ if path.trim_start_matches("./") == MAIN => problem.into(),
            Some(suffix) if suffix.starts_with('-') => format!("{problem}{suffix}"),
            _ => old,
        };
        binary["name"] = value(new);
    }
}
