//! Temporary folders and workspaces for the tests that run in process.

use std::fs;
use std::path::Path;

use judge_core::workspace::Workspace;
use tempfile::TempDir;

pub(crate) struct Scratch(TempDir);

impl Scratch {
    pub(crate) fn empty() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    /// A workspace with the problem `p`. Its shared dependencies are empty crates, so that Cargo needs
    /// no registry.
    pub(crate) fn with_problem() -> Self {
        let scratch = Self::empty();
        let mut manifest = String::from("[workspace]\nresolver = '2'\nmembers = ['crates/problems/*']\n[workspace.dependencies]\n");
        for name in ["itertools", "judge-io", "judge-stress", "proconio"] {
            scratch.package(&format!("lib/{name}"), name, "src/lib.rs");
            manifest += &format!("{name}.path = 'lib/{name}'\n");
        }
        scratch.write("Cargo.toml", &manifest).package("crates/problems/p", "p", "src/main.rs");
        scratch
    }

    /// Writes a package with one empty source file.
    pub(crate) fn package(&self, folder: &str, name: &str, source: &str) -> &Self {
        let manifest = format!("[package]\nname = '{name}'\nedition = '2021'\n");
        self.write(&format!("{folder}/Cargo.toml"), &manifest)
            .write(&format!("{folder}/{source}"), "")
    }

    /// Adds a problem with these settings, which are the inside of an inline table.
    pub(crate) fn ours(&self, name: &str, settings: &str) -> &Self {
        let folder = format!("crates/problems/{name}");
        let manifest =
            self.package(&folder, name, "src/main.rs").read(&format!("{folder}/Cargo.toml"));
        self.write(
            &format!("{folder}/Cargo.toml"),
            &format!("{manifest}metadata.judge = {{ {settings} }}\n"),
        )
    }

    pub(crate) fn workspace(&self) -> Workspace {
        Workspace::load(self.path()).unwrap()
    }

    pub(crate) fn path(&self) -> &Path {
        self.0.path()
    }

    pub(crate) fn write(&self, path: &str, text: &str) -> &Self {
        let path = self.path().join(path);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, text).unwrap();
        self
    }

    pub(crate) fn read(&self, path: &str) -> String {
        fs::read_to_string(self.path().join(path)).unwrap()
    }
}
