//! Building a file in another language than Rust. It is copied into a folder that is named after its
//! content and its commands, so each content is built once.

use std::fs;
use std::path::Path;

use anyhow::{anyhow, Context, Result};
use xxhash_rust::xxh3::xxh3_128;

use super::Builder;
use crate::languages::{Language, Layout};
use crate::process::{tool, CommandLine};

pub(crate) struct Source<'a> {
    pub(crate) language: &'a Language,
    pub(crate) code: Vec<u8>,
    /// The name that errors give the file.
    pub(crate) shown: String,
    /// The function that a driver calls, unless the file is a whole program.
    pub(crate) function: Option<String>,
}

impl Builder<'_> {
    /// The command that runs a source once `build` has built it, or else the compiler's errors.
    pub(crate) fn program(
        &self,
        source: &Source,
        build: Option<&str>,
    ) -> Result<Result<CommandLine, String>> {
        let built = self.compile(source, build)?;
        if built.is_err() {
            self.ensure_installed(source.language)?;
        }
        Ok(built)
    }

    /// Builds a language's starter. If even that fails, the fault is the compiler's or its command's.
    pub fn ensure_installed(&self, language: &Language) -> Result<()> {
        if !language.starter.is_empty() {
            let (code, shown) = (language.starter.clone().into(), "the starter".into());
            let starter = Source { language, code, shown, function: None };
            self.compile(&starter, language.build.as_deref())?
                .map_err(|errors| anyhow!("{}\n{errors}", cannot_build(language)))?;
        }
        Ok(())
    }

    fn compile(&self, source: &Source, build: Option<&str>) -> Result<Result<CommandLine, String>> {
        let Source { language, code, shown, function } = source;
        let layout = language.layout(code, function.as_deref())?;
        // Another PATH may lead to another compiler.
        let key = serde_json::to_vec(&(build, std::env::var("PATH").ok(), &layout.files))?;
        let programs = self.workspace.own_folder("programs")?;
        let folder = programs.join(format!("{:032x}", xxh3_128(&key)));
        let command = |text| command(text, &folder, &layout, shown);
        let _lock = self.workspace.lock("programs", self.cancel)?;
        if !folder.join("built").exists() {
            let _ = fs::remove_dir_all(&folder);
            fs::create_dir(&folder)?;
            // The sites read a JavaScript file as CommonJS, whatever a package.json further up says.
            fs::write(folder.join("package.json"), r#"{ "type": "commonjs" }"#)?;
            layout.files.iter().try_for_each(|(name, text)| fs::write(folder.join(name), text))?;
            if let Some(build) = build.map(command).transpose()? {
                let output = tool::output(&mut build.to_command(), self.cancel);
                self.cancel.check()?;
                let output = output.with_context(|| cannot_build(language))?;
                if !output.status.success() {
                    let errors = [output.stdout, output.stderr].concat();
                    return Ok(Err(build.with_users_path(&String::from_utf8_lossy(&errors))));
                }
            }
            fs::write(folder.join("built"), "")?;
        }
        let mut run = command(&language.run)?;
        run.is_ours = Path::new(&run.to_string()).starts_with(&folder);
        Ok(Ok(run))
    }
}

/// A command of the table, with its placeholders filled in. It runs in the program's folder.
fn command(
    text: &str,
    folder: &Path,
    Layout { files, class }: &Layout,
    shown: &str,
) -> Result<CommandLine> {
    let (source, main) = (&files[0].0, &files[files.len() - 1].0);
    let command =
        CommandLine::parse(text, folder)?.replace("{source}", source).replace("{main}", main);
    // In another locale, Java cannot open a class with a Korean name.
    Ok(command
        .replace("{class}", class)
        .env("LC_ALL", "C.UTF-8")
        .with_copy(folder.join(source), shown))
}

fn cannot_build(Language { name, install, .. }: &Language) -> String {
    let install = install.as_ref().map_or("its compiler", String::as_str);
    format!("{name} cannot be built here; install {install}, or set its commands under [workspace.metadata.judge.languages.{name}]")
}
