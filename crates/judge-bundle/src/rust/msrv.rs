//! Finding what the file uses of a newer standard library than the judge's, with clippy.

use std::env::consts::EXE_SUFFIX;
use std::fs;
use std::path::Path;
use std::process::Command;

use anyhow::Result;
use cargo_metadata::diagnostic::Diagnostic;
use judge_core::process::tool::stdout;

use super::rustc::{code, first_error, primary_span};
use super::Bundle;

const LINT: &str = "clippy::incompatible_msrv";

impl Bundle<'_> {
    /// A note for each use of something newer than Rust `version`, or `None` if clippy cannot tell.
    pub fn newer_than(&self, version: &str) -> Result<Option<Vec<String>>> {
        let rustc = &self.rustc;
        // Only the clippy of the workspace's compiler can read the libraries that Cargo has built.
        let sysroot =
            stdout(rustc.toolchain.rustc().arg("--print=sysroot"), &rustc.toolchain.cancel)?;
        let driver = Path::new(sysroot.trim()).join(format!("bin/clippy-driver{EXE_SUFFIX}"));
        if !driver.exists() {
            return Ok(None);
        }
        let file = rustc.folder.join("msrv.rs");
        // The site's part goes last, so that the lines have the numbers that they have in the file.
        fs::write(&file, format!("{}{}", self.text, self.site))?;
        fs::write(rustc.folder.join("clippy.toml"), format!("msrv = {version:?}"))?;
        let check = rustc.check(&file, self.edition, self.offered.clone());
        let mut clippy = Command::new(driver);
        clippy.args(check.get_args()).args(&self.request.profile.flags);
        clippy.args(["-Awarnings", "--force-warn", LINT]).env("CLIPPY_CONF_DIR", rustc.folder);
        let lints = rustc.run(&mut clippy)?;
        if first_error(&lints).is_some() {
            return Ok(None);
        }
        let mut notes: Vec<_> =
            lints.iter().filter(|lint| code(lint) == LINT).filter_map(note).collect();
        notes.retain(|(number, _)| *number <= self.text.lines().count());
        notes.sort();
        Ok(Some(notes.into_iter().map(|(_, note)| note).collect()))
    }
}

/// The lint's line number, and what to tell the user.
fn note(lint: &Diagnostic) -> Option<(usize, String)> {
    let span = primary_span(lint)?;
    let (number, line) = (span.line_start, span.text.first()?);
    let item = line.text.chars().take(line.highlight_end - 1).skip(line.highlight_start - 1);
    let item: String = item.take_while(|&c| c != '(').collect();
    // The message ends with "is stable since `1.82.0`".
    let since = lint.message.rsplit('`').nth(1)?;
    Some((
        number,
        format!("`{item}` needs Rust {since}\n  line {number}: {:.120}", line.text.trim()),
    ))
}
