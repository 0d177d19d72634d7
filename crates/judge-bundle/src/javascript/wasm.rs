//! Compiling a problem to WebAssembly.
//!
//! Cargo builds the libraries. The user's own crates are then compiled again from a copy of their
//! sources, which has checks for what a 32-bit `usize` would get wrong.

use std::collections::BTreeSet;
use std::fs;
use std::path::{Component, Path, PathBuf};

use anyhow::{ensure, Context, Result};
use judge_core::build::{Builder, Progress};
use judge_core::paths::has_extension;
use judge_core::process::tool::stdout;
use judge_core::workspace::{Solution, Workspace};

use super::instrument::{instrument, CRATE};
use crate::graph::{closure, Crate, SOLUTION};
use crate::rust::rustc::{code, is_error, rendered, Rustc};
use crate::Toolchain;

const TARGET: &str = "--target=wasm32-unknown-unknown";

/// Overflow checks stay on, since `usize` has 32 bits. Level `s` is no slower under Node.
const CODEGEN: [(&str, &str); 4] = [
    ("opt-level", "'s'"),
    ("codegen-units", "1"),
    ("panic", "'abort'"),
    ("overflow-checks", "true"),
];

/// Node 16 refuses the linker's padded table indices, and compressing removes them. The stack holds
/// large local arrays. It comes first in memory, so that an overflow traps.
const LINK: [&str; 3] = [
    "-Clto",
    "-Cstrip=symbols",
    "-Clink-args=--compress-relocations -zstack-size=16777216 --stack-first",
];

/// The module, or the compiler's errors.
pub(super) fn compile(
    workspace: &Workspace,
    solution: Solution,
    crates: &[Crate],
    toolchain: &Toolchain,
    progress: Progress,
) -> Result<Result<Vec<u8>, String>> {
    let print = |what| stdout(toolchain.rustc().args(["--print", what, TARGET]), &toolchain.cancel);
    ensure!(
        Path::new(print("target-libdir")?.trim()).is_dir(),
        "the WebAssembly target of rustc {} is not installed; run `rustup target add wasm32-unknown-unknown`",
        toolchain.version
    );
    // A panic names its file. These folders are cut from the names, since they may show who the user is.
    let mut private: BTreeSet<PathBuf> = std::env::home_dir().into_iter().collect();
    private.extend([
        print("sysroot")?.trim().into(),
        workspace.root.clone(),
        workspace.target.clone(),
    ]);
    private.extend(
        crates
            .iter()
            .filter_map(|unit| Some(unit.package.manifest_path.parent()?.parent()?.into())),
    );
    let remap = |folder: &PathBuf| format!("--remap-path-prefix={}=", folder.display());

    let mut cargo = toolchain.cargo(workspace, "build");
    let mut flags: Vec<_> = private.iter().map(remap).collect();
    flags.push("-Cembed-bitcode=yes".into());
    cargo.env("CARGO_ENCODED_RUSTFLAGS", flags.join("\x1f"));
    let settings =
        CODEGEN.iter().chain(&[("inherits", "'release'"), ("lto", "false"), ("debug", "false")]);
    let settings: Vec<_> =
        settings.map(|(key, value)| format!("--config=profile.wasm.{key}={value}")).collect();
    let profile: Vec<_> =
        ["--profile=wasm", TARGET].into_iter().chain(settings.iter().map(String::as_str)).collect();
    let (builder, binary) = (Builder::new(workspace, &toolchain.cancel)?, solution.binary()?);
    // A bundle with other flags would rebuild the libraries while this one still links them.
    let _lock = workspace.lock("wasm", &toolchain.cancel)?;
    let log = builder.run(cargo, &[binary], &profile, &[], progress)?;
    let compiled = log.compiled(binary, workspace);
    if let Err(errors) = compiled.executable {
        return Ok(Err(errors));
    }

    let scratch = workspace.scratch()?;
    let folder = scratch.path();
    flags.extend(private.iter().map(|path| remap(&copy_of(path, folder))));
    flags.extend(CODEGEN.map(|(key, value)| format!("-C{key}={}", value.trim_matches('\''))));
    flags.extend([
        TARGET.into(),
        "--emit=link".into(),
        format!("-Ldependency={}", folder.display()),
    ]);
    let mut crates = crates.to_vec();
    for unit in &mut crates {
        // A library that a procedural macro uses too is also built for this machine.
        let files = log
            .artifacts
            .iter()
            .filter(|built| built.target == unit.target)
            .map(|built| &built.filenames[0]);
        if let Some(file) =
            files.max_by_key(|file| file.as_str().contains("wasm32-unknown-unknown"))
        {
            unit.artifact = file.into();
        }
    }
    let (file, library) =
        (folder.join(format!("{CRATE}.rs")), folder.join(format!("lib{CRATE}.rlib")));
    fs::write(&file, include_str!("checked.rs"))?;
    let rustc = Rustc { toolchain: toolchain.clone(), crates: &[], folder };
    stdout(rustc.check(&file, "2021", []).args(&flags).arg("--crate-type=lib"), &toolchain.cancel)?;
    flags.push(format!("--extern={CRATE}={}", library.display()));

    let mut skipped = BTreeSet::new();
    write_copies(&compiled.sources, folder, &skipped)?;
    for index in own_crates(&crates) {
        let unit = &crates[index];
        let rustc = Rustc { crates: &crates, ..rustc.clone() };
        let mut command = rustc.check_as(unit, &copy_of(&unit.source(), folder));
        command
            .args(&flags)
            .args([format!("-Cmetadata={index}"), format!("-Cextra-filename={index}")]);
        command.args(if index == SOLUTION { &LINK[..] } else { &[] });
        loop {
            let mut errors = rustc.run(&mut command)?;
            // A check can change the type of a literal, which must not be cut short in silence.
            errors.retain(|error| is_error(error) || code(error) == "overflowing_literals");
            let Some(first) = errors.first() else { break };
            // Only the compiler knows which operands are no numbers, such as enums and pointers.
            let count = skipped.len();
            skipped.extend(errors.iter().filter_map(|error| error.message.parse::<usize>().ok()));
            if skipped.len() == count {
                return Ok(Err(rendered(first)));
            }
            write_copies(&compiled.sources, folder, &skipped)?;
        }
        crates[index].artifact = folder.join(format!("lib{}{index}.rlib", unit.name()));
    }
    Ok(Ok(fs::read(folder.join(format!("{}{SOLUTION}.wasm", crates[SOLUTION].name())))?))
}

/// The user's libraries, each after those that it depends on, and then the solution.
fn own_crates(crates: &[Crate]) -> Vec<usize> {
    let is_own =
        |unit: &Crate| unit.is_local() && !unit.is_judge_io() && !unit.target.is_proc_macro();
    let mut own: Vec<_> =
        closure(crates, SOLUTION).into_iter().filter(|&at| is_own(&crates[at])).collect();
    own.sort_by_key(|&at| closure(crates, at).len());
    own
}

/// Where the copy of a path is. Paths between the copies are those between the originals.
fn copy_of(path: &Path, folder: &Path) -> PathBuf {
    let parts = path
        .components()
        .filter(|part| matches!(part, Component::Normal(_) | Component::ParentDir));
    folder.join("sources").join(parts.collect::<PathBuf>())
}

fn write_copies(sources: &[PathBuf], folder: &Path, skipped: &BTreeSet<usize>) -> Result<()> {
    let mut count = 0;
    for source in sources.iter().filter(|source| source.is_file()) {
        let (copy, mut content) = (copy_of(source, folder), fs::read(source)?);
        if has_extension(source, &["rs"]) {
            let checked = instrument(&String::from_utf8_lossy(&content), &mut count, skipped);
            content = checked.with_context(|| source.display().to_string())?.into();
        }
        fs::create_dir_all(copy.with_file_name(""))?;
        fs::write(copy, content)?;
    }
    Ok(())
}
