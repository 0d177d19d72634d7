//! A generated workspace that Cargo builds once, and from which many bundles are made in process.

use std::fs;
use std::io::{Seek, Write};
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::Result;
use judge_core::cancel::Cancel;
use judge_core::digest::digest;
use judge_core::sites::profile::Profile;
use judge_core::workspace::Workspace;

use crate::graph::{Crate, SOLUTION};
use crate::rust::{Bundle, Request};
use crate::{Graph, Toolchain};

/// Dependencies, as lines of the problem's manifest.
pub(super) const USUAL: &str = "itertools = \"=0.14.0\"\nproconio = \"=0.5.0\"";
pub(super) const LIBRARY: &str = "mine = { path = \"../../../library\", package = \"my-library\" }";

/// What every program gets on stdin.
const INPUT: &str = "3\n3 1 2\nabc\n";

/// One test's workspace, with a single problem. Its path has a space and Hangul in it.
pub(super) struct Project {
    folder: PathBuf,
    /// Unique to the test. All tests share a target folder, where equal packages would get one file.
    id: String,
}

impl Project {
    pub(super) fn new() -> Self {
        let test = std::thread::current().name().unwrap().replace("::", "-");
        let target = Workspace::load(Path::new(env!("CARGO_MANIFEST_DIR"))).unwrap().target;
        let project =
            Self { folder: target.join("tmp/번들 검사").join(&test), id: digest(&test) };
        if project.folder.exists() {
            fs::remove_dir_all(&project.folder).unwrap();
        }
        let workspace = "[workspace]\nresolver = \"2\"\nmembers = [\"crates/problems/p\"]";
        project.write("Cargo.toml", &format!("{workspace}\n[profile.release]\nopt-level = 0"));
        project.write("Cargo.lock", include_str!("../../../../Cargo.lock"));
        project
    }

    pub(super) fn write(&self, path: &str, text: &str) -> &Self {
        let path = self.folder.join(path);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, text).unwrap();
        self
    }

    /// `dependencies` may go on with other tables of the manifest.
    pub(super) fn problem(&self, dependencies: &str, main: &str) -> &Self {
        let package = format!("[package]\nname = \"p-{}\"\nedition = \"2021\"", self.id);
        self.write(
            "crates/problems/p/Cargo.toml",
            &format!("{package}\n[dependencies]\n{dependencies}"),
        )
        .source("main.rs", main)
    }

    /// Writes a file in the problem's `src`.
    pub(super) fn source(&self, path: &str, text: &str) -> &Self {
        self.write(&format!("crates/problems/p/src/{path}"), text)
    }

    /// Writes the library that [`LIBRARY`] names.
    pub(super) fn library(&self, edition: &str, manifest: &str, source: &str) -> &Self {
        self.package("library", "my-library", edition, manifest).write("library/src/lib.rs", source)
    }

    /// Writes another library, in a folder of its name.
    pub(super) fn other_library(&self, name: &str, manifest: &str, source: &str) -> &Self {
        self.package(name, name, "2021", manifest).write(&format!("{name}/src/lib.rs"), source)
    }

    fn package(&self, folder: &str, name: &str, edition: &str, rest: &str) -> &Self {
        let manifest = format!(
            "[package]\nname = \"{name}\"\nversion = \"1.0.0-t{}\"\nedition = \"{edition}\"\n{rest}",
            self.id
        );
        self.write(&format!("{folder}/Cargo.toml"), &manifest)
    }

    /// Builds the problem, and asserts that Cargo's binary prints `expected`.
    #[track_caller]
    pub(super) fn build(&self, expected: &str) -> Build {
        let mut workspace = Workspace::load(&self.folder).unwrap();
        workspace.target = self.folder.with_file_name("target");
        let mut progress = |line: &str| eprintln!("{line}");
        let graph = Graph::build(
            &workspace,
            workspace.problems[0].solution(),
            &Cancel::default(),
            &mut progress,
        );
        let graph = graph.unwrap().unwrap_or_else(|errors| panic!("{errors}"));
        assert_eq!(output_of(&graph.0[SOLUTION].artifact), expected, "from Cargo's build");
        Build { workspace, graph, expected: expected.into() }
    }
}

/// A project's crates, built.
pub(super) struct Build {
    workspace: Workspace,
    pub(super) graph: Graph,
    expected: String,
}

/// A bundle that compiled and ran.
#[derive(Debug)]
pub(super) struct Tried {
    pub(super) text: String,
    pub(super) output: String,
    pub(super) edition: String,
}

impl Build {
    /// The text of the bundle, which must print the same as Cargo's build.
    #[track_caller]
    pub(super) fn bundle(&self, judge: &str) -> String {
        let Tried { text, output, .. } = self.try_bundle(judge).unwrap();
        assert_eq!(output, self.expected, "from the bundle for {judge}:\n{text}");
        text
    }

    pub(super) fn try_bundle(&self, judge: &str) -> Result<Tried> {
        self.try_graph(&self.graph, judge)
    }

    /// Bundles another solution with the same libraries. Cargo does not build again.
    pub(super) fn try_solution(&self, main: &str, judge: &str) -> Result<Tried> {
        let folder = self.workspace.scratch()?;
        let source = folder.path().join("main.rs");
        fs::write(&source, main)?;
        let mut crates: Vec<Crate> = self.graph.0.clone();
        crates[SOLUTION].target.src_path = source.try_into()?;
        self.try_graph(&Graph(crates), judge)
    }

    /// Only a refusal to bundle is an `Err`. A bundle that does not compile or run is a panic.
    fn try_graph(&self, graph: &Graph, judge: &str) -> Result<Tried> {
        let (workspace, cancel) = (&self.workspace, &Cancel::default());
        let (profile, folder) = (&unoptimised(workspace, judge), workspace.scratch().unwrap());
        let request = Request { workspace, graph, profile, folder: folder.path(), minify: false };
        let bundle = Bundle::new(request, cancel)?;
        // If trimming fails, too much is kept, and the output would not show that.
        assert!(bundle.text.len() < 64_000, "{} bytes", bundle.text.len());
        let toolchain = Toolchain::choose(workspace, None, None, cancel).unwrap();
        let built = bundle.compile(&toolchain).unwrap();
        let executable = built.unwrap_or_else(|errors| panic!("{errors}\n{}", bundle.text));
        Ok(Tried {
            output: output_of(&executable),
            edition: bundle.edition().into(),
            text: bundle.text,
        })
    }
}

/// A judge's profile without optimisation, which would take most of a test's time.
fn unoptimised(workspace: &Workspace, judge: &str) -> Profile {
    let mut profile = workspace.profiles().unwrap().choose(None, Some(judge)).unwrap().clone();
    profile.flags.retain(|flag| flag != "-O");
    profile.flags.extend(["-Copt-level=0".into(), "-Cdebug-assertions=off".into()]);
    profile.lto = false;
    profile
}

/// What a program prints for [`INPUT`], without the spaces that end its lines. It must succeed.
fn output_of(executable: &Path) -> String {
    let mut input = tempfile::tempfile().unwrap();
    input.write_all(INPUT.as_bytes()).unwrap();
    input.rewind().unwrap();
    let output = Command::new(executable).stdin(input).output().unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    String::from_utf8(output.stdout)
        .unwrap()
        .lines()
        .map(str::trim_end)
        .collect::<Vec<_>>()
        .join("\n")
}
