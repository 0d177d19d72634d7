//! Renaming a problem, wholly or not at all.

use std::fs;

use anyhow::{ensure, Context, Result};
use judge_core::cancel::Cancel;
use judge_core::paths::with_slashes;
use judge_core::process::tool;
use judge_core::session::Record;
use judge_core::workspace::log::Event;
use judge_core::workspace::{Problem, Workspace};
use toml_edit::{value, DocumentMut, Item, Table};

use super::additions::binaries;
use super::LOCK;
use crate::system::atomic;

/// Renames the package and its binaries, and moves its folder, its samples, its record and its
/// attempts.
pub(crate) fn rename(
    workspace: &Workspace,
    problem: &Problem,
    name: &str,
    cancel: &Cancel,
) -> Result<()> {
    let _locks = (workspace.lock(LOCK, cancel)?, workspace.lock("samples", cancel)?);
    ensure!(problem.name != name, "{name} has that name already");
    let (folder, samples) = (workspace.folder(name), workspace.samples(name));
    let mut others = workspace.problems.iter().filter(|other| other.name != problem.name);
    ensure!(
        others.all(|other| other.name.replace('_', "-") != name)
            && (folder == problem.folder || folder.symlink_metadata().is_err()),
        "{name} is there already; nothing was changed"
    );
    let practice = workspace.practice().join(name);
    for taken in [&samples, &practice] {
        ensure!(
            taken.symlink_metadata().is_err(),
            "{} is there already; move it away first. Nothing was changed",
            workspace.shown(taken)
        );
    }
    let manifest = problem.folder.join("Cargo.toml");
    let original = fs::read_to_string(&manifest)?;
    let renamed = renamed_manifest(problem, original.parse()?, name)?;

    let record = Record::new(workspace);
    // What a deleted problem has left in the record is of no use.
    let _ = fs::remove_dir_all(record.folder(name));
    let mut moves = vec![
        (problem.samples.clone(), samples),
        (problem.practice.clone(), practice),
        (record.folder(&problem.name), record.folder(name)),
    ];
    moves.retain(|(from, _)| from.symlink_metadata().is_ok());
    // A crate elsewhere stays there, since the workspace's `members` names its folder.
    if problem.folder.parent() == folder.parent() && problem.folder != folder {
        moves.push((problem.folder.clone(), folder));
    }
    atomic::replace(&manifest, renamed.to_string())?;
    let mut moved = 0;
    let result = moves.iter().try_for_each(|(from, to)| {
        fs::rename(from, to).with_context(|| format!("cannot move {}", workspace.shown(from)))?;
        moved += 1;
        Ok(())
    });
    // This updates Cargo.lock. It fails if another manifest uses the old name or folder.
    let update = |()| tool::stdout(workspace.cargo("update").arg("--workspace"), cancel);
    if let Err(error) = result.and_then(update) {
        moves[..moved].iter().try_for_each(|(from, to)| fs::rename(to, from))?;
        atomic::replace(&manifest, original)?;
        return Err(error.context(format!("{} was not renamed", problem.name)));
    }
    if !problem.history.is_empty() {
        problem.log(Event::Rename { to: name.into() })?;
    }
    Ok(())
}

fn renamed_manifest(
    problem: &Problem,
    mut manifest: DocumentMut,
    name: &str,
) -> Result<DocumentMut> {
    set(&mut manifest["package"]["name"], name);
    for target in &problem.package.targets {
        // The code calls its library by the old name.
        if target.is_lib() {
            manifest.entry("lib").or_insert(toml_edit::table())["name"]
                .or_insert(value(&target.name));
        }
        let suffix = target.name.strip_prefix(&problem.name);
        let suffix =
            suffix.filter(|rest| target.is_bin() && (rest.is_empty() || rest.starts_with('-')));
        let Some(new) = suffix.map(|suffix| format!("{name}{suffix}")) else { continue };
        if problem.package.default_run.as_ref() == Some(&target.name) {
            set(&mut manifest["package"]["default-run"], &new);
        }
        // Cargo finds a binary's file by its name, so the new name needs a `path`.
        let path =
            with_slashes(target.src_path.strip_prefix(&problem.folder).unwrap_or(&target.src_path));
        let binaries = binaries(&mut manifest)?;
        let is_it =
            |binary: &&mut Table| binary.get("name").and_then(Item::as_str) == Some(&target.name);
        let declared = binaries.iter_mut().find(is_it);
        if let Some(binary) = declared {
            set(&mut binary["name"], &new);
            binary["path"].or_insert(value(path));
        } else if path != "src/main.rs" {
            binaries.push(Table::from_iter([("name", new), ("path", path)]));
        }
    }
    Ok(manifest)
}

/// Replaces a value, and keeps the comment after it.
fn set(item: &mut Item, text: &str) {
    let mut new = toml_edit::Value::from(text);
    *new.decor_mut() = item.as_value().map(|old| old.decor().clone()).unwrap_or_default();
    *item = value(new);
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::tests::Scratch;

    const MANIFEST: &str = "[package]\nname = 'p' # mine\nedition = '2021'\ndefault-run = 'p'\n\
        [[bin]]\nname = 'p-second'\npath = 'src/bin/second.rs'\n[[bin]]\nname = 'p-named'\n";

    fn scratch() -> Scratch {
        let scratch = Scratch::with_problem();
        for file in ["lib", "bin/second", "bin/p-named", "bin/p-found", "bin/plain"] {
            scratch.write(&format!("crates/problems/p/src/{file}.rs"), "");
        }
        scratch.write("crates/problems/p/Cargo.toml", MANIFEST).write("samples/p/1.in", "1");
        scratch
    }

    fn rename_p(scratch: &Scratch, name: &str) -> Result<()> {
        let workspace = scratch.workspace();
        rename(&workspace, workspace.find("p")?, name, &Cancel::default())
    }

    #[test]
    fn the_binaries_follow_the_name_and_the_library_does_not() {
        let scratch = scratch();
        scratch.write("practice/p/mine.rs", "").workspace().problems[0]
            .log(Event::Editorial)
            .unwrap();
        rename_p(&scratch, "q").unwrap();
        assert_eq!(scratch.workspace().problems[0].attempts[0].name, "mine");
        assert_eq!(scratch.workspace().problems[0].history[0].event, Event::Editorial);
        let package = scratch.workspace().problems.remove(0).package;
        let mut targets: Vec<_> = package.targets.iter().map(|target| &*target.name).collect();
        targets.sort();
        assert_eq!(targets, ["p", "plain", "q", "q-found", "q-named", "q-second"]);
        assert_eq!(package.default_run.unwrap(), "q");
        assert!(scratch.read("crates/problems/q/Cargo.toml").contains("name = \"q\" # mine\n"));
        assert!(scratch.read("Cargo.lock").contains("name = \"q\""));
        assert_eq!(scratch.read("samples/q/1.in"), "1");
    }

    #[test]
    fn a_refusal_or_a_failure_changes_nothing() {
        let scratch = scratch();
        let user = "[package]\nname = 'user'\nedition = '2021'\n[dependencies]\np.path = '../p'";
        scratch.package("crates/problems/user", "user", "src/main.rs");
        scratch.write("crates/problems/user/Cargo.toml", user).write("samples/left/1.in", "");
        for (name, message) in [
            ("user", "user is there already"),
            ("left", "samples/left is there already"),
            ("q", "p was not renamed"),
        ] {
            let error = rename_p(&scratch, name).unwrap_err().to_string();
            assert!(error.contains(message), "{error}");
            assert_eq!(scratch.read("crates/problems/p/Cargo.toml"), MANIFEST);
            assert_eq!(scratch.read("samples/p/1.in"), "1");
        }
    }
}
