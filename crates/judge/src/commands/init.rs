//! `judge init`: a workspace for the user's own work, which takes the tool from git.

use std::path::{Component, Path, PathBuf};
use std::process::Command;
use std::{env, fs};

use anyhow::{bail, ensure, Context, Result};
use judge_core::cancel::Cancel;
use judge_core::paths::with_slashes;
use judge_core::process::tool;
use toml_edit::{value, Array, DocumentMut};

use crate::status::Status;
use crate::system::{atomic, console, interrupt};

const SCRIPT: &str = "scripts/check-samples.sh";
/// These come from the source, so that they fit the tool that Cargo takes from there.
const COPIED: [&str; 10] = [
    "Cargo.toml",
    "Cargo.lock",
    ".cargo/config.toml",
    ".gitattributes",
    ".gitignore",
    "rustfmt.toml",
    SCRIPT,
    "crates/judge-lite/Cargo.toml",
    "crates/judge-lite/src/main.rs",
    "crates/judge-lite/src/bin/judge-full.rs",
];
/// Git keeps no empty folder, and Cargo refuses a pattern of members that matches no file.
const WRITTEN: [(&str, &str); 3] = [
    ("README.md", include_str!("../../templates/readme.md")),
    ("crates/problems/.keep", ""),
    ("samples/.keep", ""),
];

#[derive(clap::Args)]
pub(crate) struct Options {
    /// Where to make it. The folder may exist, but no file in it is overwritten
    folder: PathBuf,
    /// The git url or the folder of this project [default: the origin of the clone that you are in]
    #[arg(long, value_name = "URL")]
    source: Option<String>,
}

pub(crate) fn run(here: &Path, options: &Options) -> Result<Status> {
    let folder = &resolve(&options.folder)?;
    check_enclosing_workspaces(folder)?;
    let names = || COPIED.into_iter().chain(WRITTEN.map(|(name, _)| name));
    if let Some(path) =
        names().map(|name| folder.join(name)).find(|path| path.symlink_metadata().is_ok())
    {
        bail!("{} is there already; nothing was changed", path.display());
    }
    let url = interrupt::deferred(|cancel| {
        let url = match &options.source {
            Some(source) => git_url(source, ".".as_ref())?,
            None => git_url(&origin(here, cancel)?, here)?,
        };
        console::stderr(format!("Fetching {url}"));
        let scratch = tempfile::tempdir()?;
        let draft = scratch.path();
        make_draft(draft, &url, cancel)?;
        let file = |name| fs::read(draft.join(name)).map(|content| (folder.join(name), content));
        atomic::create(&names().map(file).collect::<Result<Vec<_>, _>>()?)?;
        fs::set_permissions(folder.join(SCRIPT), draft.join(SCRIPT).metadata()?.permissions())?;
        anyhow::Ok(url)
    })?;
    if url.starts_with("file:") {
        console::note("the tool comes from a folder, so the workspace builds only on this computer, and only while that folder is there. To use it elsewhere, put the project's public url in the `git` keys of its Cargo.toml");
    }
    let folder = options.folder.display();
    console::stdout(format!("Created a workspace in {folder}\nNext: go there, and practise or add a problem\n  git init\n  cargo judge practice samsung\n  cargo judge new NAME"))?;
    Ok(Status::Passed)
}

/// The absolute path with links and `..` resolved. It need not exist.
fn resolve(path: &Path) -> Result<PathBuf> {
    let mut resolved = PathBuf::new();
    for part in std::path::absolute(path)?.components() {
        match part {
            Component::ParentDir => drop(resolved.pop()),
            Component::Normal(name) => {
                resolved.push(name);
                resolved = dunce::canonicalize(&resolved).unwrap_or(resolved);
            }
            root => resolved.push(root),
        }
    }
    Ok(resolved)
}

/// Refuses a folder in or above one where another workspace keeps its crates or samples. Cargo
/// could no longer read that workspace, or the new files would be taken for cases.
fn check_enclosing_workspaces(folder: &Path) -> Result<()> {
    for root in folder.ancestors().skip(1) {
        let text = fs::read_to_string(root.join("Cargo.toml")).unwrap_or_default();
        let manifest: DocumentMut = text.parse().unwrap_or_default();
        let members = manifest.get("workspace").and_then(|table| table.get("members")?.as_array());
        let Some(members) = members else { continue };
        for pattern in members.iter().filter_map(|member| member.as_str()).chain(["samples"]) {
            let fixed = pattern.split('/').take_while(|part| !part.contains(['*', '?', '[']));
            let used = resolve(&root.join(fixed.collect::<PathBuf>()))?;
            ensure!(
                !folder.starts_with(&used) && !used.starts_with(folder),
                "a workspace in {} would break the one in {}; choose a folder outside that one",
                folder.display(),
                root.display()
            );
        }
    }
    Ok(())
}

fn origin(folder: &Path, cancel: &Cancel) -> Result<String> {
    let mut git = Command::new("git");
    let found = tool::stdout(git.args(["remote", "get-url", "origin"]).current_dir(folder), cancel);
    let url = found.ok().context("this folder is not in a git clone with an origin; give the project's git url with --source URL")?;
    Ok(url.trim_end().into())
}

/// A remote as git takes it, as a url that Cargo takes. A folder's path starts at `base`.
fn git_url(remote: &str, base: &Path) -> Result<String> {
    let (scheme, rest) = match (remote.split_once("://"), remote.split_once(':')) {
        (Some(("file", _)), _) => return Ok(remote.into()),
        (Some((scheme, rest)), _) => (scheme, rest.to_owned()),
        // `git@host:path`. One letter before the colon is a drive.
        (None, Some((host, path))) if host.len() > 1 && !host.contains(['/', '\\']) => {
            ("ssh", format!("{host}/{}", path.trim_start_matches('/')))
        }
        _ => {
            let path = dunce::canonicalize(base.join(remote));
            let path = with_slashes(path.with_context(|| {
                format!(
                    "the source, {remote}, is not a url or a folder; give one with --source URL"
                )
            })?);
            let escape = |path: String, c| path.replace(c, &format!("%{:02X}", c as u8));
            return Ok(format!(
                "file:///{}",
                "% #?".chars().fold(path, escape).trim_start_matches('/')
            ));
        }
    };
    // The workspace will be published. A token can stand in place of a user's name, except with ssh.
    let at = rest.split('/').next().and_then(|host| host.rfind('@'));
    let (login, place) = at.map_or(("", &*rest), |at| (&rest[..at], &rest[at + 1..]));
    let user = login.split(':').next().filter(|user| scheme.contains("ssh") && !user.is_empty());
    let user = user.map(|user| format!("{user}@")).unwrap_or_default();
    let public = user + place.split(['?', '#']).next().unwrap_or(place);
    if public != rest {
        console::note("the url's credentials are left out; if it needs them, give them to git's credential helper");
    }
    Ok(format!("{scheme}://{public}"))
}

/// Clones the source into an empty folder, and turns the clone into the new workspace.
fn make_draft(clone: &Path, url: &str, cancel: &Cancel) -> Result<()> {
    let mut git = Command::new("git");
    tool::stdout(git.args(["clone", "--quiet", "--depth=1", "--", url]).arg(clone), cancel)?;
    ensure!(
        COPIED.iter().chain(&["crates/judge/Cargo.toml"]).all(|name| clone.join(name).is_file()),
        "{url} is not this project, or its last commit is too old; give another with --source URL"
    );
    fs::remove_dir_all(clone.join("crates/problems"))?;
    WRITTEN.iter().try_for_each(|(name, text)| atomic::replace(&clone.join(name), text))?;
    let path = clone.join("Cargo.toml");
    fs::write(&path, manifest(&fs::read_to_string(&path)?, url)?)?;
    // This pins the source's commit, and keeps the versions that its lock file has for all other crates.
    let mut cargo = Command::new(env::var_os("CARGO").unwrap_or("cargo".into()));
    tool::stdout(cargo.args(["update", "--workspace", "--manifest-path"]).arg(path), cancel)?;
    Ok(())
}

/// The project's own manifest, with its crates from git and without what only the tool uses.
fn manifest(ours: &str, url: &str) -> Result<String> {
    let mut manifest: DocumentMut = ours.parse()?;
    let workspace =
        manifest["workspace"].as_table_mut().context("the source has no [workspace]")?;
    workspace["members"] = value(Array::from_iter(["crates/judge-lite", "crates/problems/*"]));
    // With this resolver, a crate that is added later gets a version that the user's Rust can build.
    workspace["resolver"] = value("3");
    workspace.remove("metadata");
    let shared = workspace["dependencies"]
        .as_table_mut()
        .context("the source has no [workspace.dependencies]")?;
    shared.retain(|name, _| {
        ["itertools", "proconio", "judge", "judge-io", "judge-stress"].contains(&name)
    });
    for spec in shared.iter_mut().filter_map(|(_, spec)| spec.as_inline_table_mut()) {
        if spec.remove("path").is_some() {
            spec.remove("version");
            spec.insert("git", url.into());
            spec.fmt();
        }
    }
    Ok(manifest.to_string())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::tests::Scratch;

    #[test]
    fn a_remote_becomes_a_url_without_credentials() {
        let scratch = Scratch::empty();
        scratch.write("a #1/file", "");
        for (remote, url) in [
            ("https://example.org/a/b.git", "https://example.org/a/b.git"),
            ("https://kim:secr@t@example.org/@b", "https://example.org/@b"),
            ("https://token@example.org/b?token=secret", "https://example.org/b"),
            ("git@example.org:a/b.git", "ssh://git@example.org/a/b.git"),
            ("ssh://git:secret@example.org:22/b", "ssh://git@example.org:22/b"),
            ("file:///a@b/c", "file:///a@b/c"),
        ] {
            assert_eq!(git_url(remote, scratch.path()).unwrap(), url);
        }
        let local = git_url("a #1", scratch.path()).unwrap();
        assert!(local.starts_with("file:///") && local.ends_with("/a%20%231"), "{local}");
        assert!(git_url("missing", scratch.path()).is_err());
    }

    #[test]
    fn the_manifest_takes_our_crates_from_git() {
        let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("../..");
        assert!(COPIED.iter().all(|name| root.join(name).is_file()));
        let ours = fs::read_to_string(root.join("Cargo.toml")).unwrap();
        let theirs: DocumentMut = manifest(&ours, "a\"b").unwrap().parse().unwrap();
        for name in ["judge", "judge-io", "judge-stress"] {
            let spec = &theirs["workspace"]["dependencies"][name];
            assert_eq!(spec["git"].as_str(), Some("a\"b"));
            assert!(spec.get("path").is_none() && spec.get("version").is_none());
        }
    }

    #[test]
    fn a_folder_that_would_break_an_enclosing_workspace_is_refused() {
        let scratch = Scratch::with_problem();
        let error = |folder: &str| {
            let options =
                Options { folder: scratch.path().join(folder), source: Some("missing".into()) };
            run(scratch.path(), &options).err().unwrap().to_string()
        };
        for folder in [
            "crates/problems/p/../new",
            "crates/problems/a/b",
            "crates/problems",
            "crates",
            "new/../crates/problems/new",
            "samples/p/new",
        ] {
            assert!(error(folder).contains("would break the one in"), "{folder}");
        }
        // These inputs are valid, so they fail only when the source is fetched.
        for folder in ["new", "crates/new", "crates/problems/../../new"] {
            assert!(error(folder).contains("is not a url or a folder"), "{folder}");
        }
    }

    #[test]
    fn nothing_is_overwritten_and_a_missing_origin_asks_for_the_flag() {
        let scratch = Scratch::empty();
        scratch.write("taken/README.md", "mine").write(".git", "not a repository");
        for (folder, message) in [("taken", "README.md is there already"), ("free", "--source URL")]
        {
            let options = Options { folder: scratch.path().join(folder), source: None };
            let error = run(scratch.path(), &options).err().unwrap().to_string();
            assert!(error.contains(message), "{error}");
            assert!(!options.folder.join("Cargo.toml").exists());
        }
        assert_eq!(scratch.read("taken/README.md"), "mine");
    }
}
