//! The languages other than Rust: a table of commands and limits, and a driver for functions.

mod java;

use std::borrow::Cow;
use std::collections::BTreeMap;
use std::path::Path;
use std::sync::Arc;

use anyhow::{bail, ensure, Context, Result};
use serde::Deserialize;
use serde_json::{Map, Value};

use crate::cases::NOT_UTF8;
use crate::execute::Limits;
use crate::paths::has_extension;

/// For each language that has one, the file that calls a function, and its text.
const DRIVERS: [(&str, &str, &str); 4] = [
    ("cpp", "driver.cpp", include_str!("languages/drivers/driver.cpp")),
    ("java", "JudgeDriver.java", include_str!("languages/drivers/JudgeDriver.java")),
    ("javascript", "driver.js", include_str!("languages/drivers/driver.js")),
    ("python", "driver.py", include_str!("languages/drivers/driver.py")),
];

/// What Programmers calls every function. Only LeetCode's have other names.
pub const SOLUTION: &str = "solution";

/// One row of the table. `[workspace.metadata.judge.languages.NAME]` overrides or adds one.
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields, rename_all = "kebab-case")]
pub struct Language {
    /// The name after `--lang`.
    #[serde(skip)]
    pub name: String,
    /// The extensions of its files. A new attempt gets the first.
    pub extensions: Vec<String>,
    /// What an attempt at a stdin problem starts with.
    pub starter: String,
    pub(crate) install: Option<String>,
    pub(crate) build: Option<String>,
    pub(crate) debug_build: Option<String>,
    pub(crate) run: String,
    time: Option<(f64, f64)>,
    memory: Option<(u32, u32)>,
    pub(crate) runtime_memory: u32,
}

/// The files that a program is built from, and the names that its commands need.
pub(crate) struct Layout {
    /// Each file's name and content. The user's code is first, and the program starts in the last.
    pub(crate) files: Vec<(String, Vec<u8>)>,
    /// The class that a JVM starts.
    pub(crate) class: String,
}

impl Language {
    /// A problem's limits with this language's extra time and memory. The extra time ends at `most_time`.
    pub(crate) fn limits(&self, limits: Limits, most_time: Option<f64>) -> Limits {
        let ((times, seconds), time) = (self.time.unwrap_or((1.0, 0.0)), limits.time.as_secs_f64());
        let longer = (times * time + seconds).min(most_time.unwrap_or(600.0)).max(time);
        let (times, megabytes) = self.memory.unwrap_or((1, 0));
        Limits {
            time: std::time::Duration::from_secs_f64(longer),
            memory: u64::from(times.max(1)).saturating_mul(limits.memory)
                + (u64::from(megabytes) << 20),
            ..limits
        }
    }

    /// Refuses a language that cannot call a function.
    pub fn ensure_driver(&self) -> Result<()> {
        self.driver().map(drop)
    }

    fn driver(&self) -> Result<(&'static str, &'static str)> {
        let name = &self.name;
        let Some((_, file, text)) = DRIVERS.into_iter().find(|(own, ..)| own == name) else {
            bail!(
                "this problem asks for a function, and {name} is only for programs that read stdin"
            )
        };
        let commands = format!("{} {}", self.build.as_deref().unwrap_or_default(), self.run);
        ensure!(
            commands.contains("{main}"),
            "the commands of {name} must have {{main}}, which is the file that calls a function"
        );
        Ok((file, text))
    }

    /// Lays out a whole program, or else the `function` with this name and its driver.
    pub(crate) fn layout(&self, code: &[u8], function: Option<&str>) -> Result<Layout> {
        let text = String::from_utf8_lossy(code);
        ensure!(
            matches!(text, Cow::Borrowed(_)) || !text.lines().any(has_lost_text_in_quotes),
            "the file has a string that {NOT_UTF8}"
        );
        let mut code = text.as_bytes().to_vec();
        let function = function.map(|name| as_spelled(name, &text));
        let is_leetcode = function.is_some_and(|name| name != SOLUTION);
        let (mut file, mut class) = (format!("solution.{}", self.extensions[0]), String::new());
        if self.name == "java" {
            (file, class) = java::file_and_class(&text, function.unwrap_or("main"));
            if is_leetcode {
                code.splice(..0, java::LEETCODE_IMPORTS.bytes());
            }
        }
        let mut files = vec![(file, code)];
        if let Some(function) = function {
            let (file, driver) = self.driver()?;
            let driver = driver
                .replace("IS_LEETCODE", if is_leetcode { "true" } else { "false" })
                .replace("FUNCTION_NAME", function)
                .replace("CLASS_NAME", &class);
            files.push((file.into(), driver.into()));
            class = "JudgeDriver".into();
        }
        Ok(Layout { files, class })
    }
}

/// Whether a line has lost bytes that were not UTF-8, after a quote. In a comment they do no harm.
fn has_lost_text_in_quotes(line: &str) -> bool {
    let before = line.split_once(char::REPLACEMENT_CHARACTER).unwrap_or_default().0;
    ['"', '\'', '`'].iter().any(|&quote| before.matches(quote).count() % 2 == 1)
}

/// A function's name as the code spells it. Rust's `is_valid_bst` is `isValidBST` elsewhere.
fn as_spelled<'a>(name: &'a str, code: &'a str) -> &'a str {
    let words = || code.split(|c: char| !c.is_alphanumeric() && c != '_');
    let is_alike =
        |word: &&str| word.eq_ignore_ascii_case(name) && word.starts_with(char::is_lowercase);
    let other = words().find(is_alike).filter(|_| name != SOLUTION);
    words().find(|&word| word == name).or(other).unwrap_or(name)
}

#[derive(Debug, Default)]
pub struct Languages(Vec<Arc<Language>>);

impl Languages {
    /// The built-in rows, overridden by those in `[workspace.metadata.judge]`.
    pub(crate) fn load(metadata: &Value) -> Result<Self> {
        type Rows = BTreeMap<String, Map<String, Value>>;
        let python = if cfg!(windows) { "python " } else { "python3 " };
        let table = include_str!("languages/languages.toml").replace("python3 ", python);
        let mut rows: Rows = toml_edit::de::from_str(&table)?;
        let own = Option::<Rows>::deserialize(&metadata["languages"])
            .context("in [workspace.metadata.judge.languages]")?;
        for (name, keys) in own.into_iter().flatten() {
            rows.entry(name).or_default().extend(keys);
        }
        let mut languages = Self::default();
        for (name, row) in rows {
            let place = format!("in [workspace.metadata.judge.languages.{name}]");
            languages.add(name, row).context(place)?;
        }
        Ok(languages)
    }

    fn add(&mut self, name: String, row: Map<String, Value>) -> Result<()> {
        let language = Language { name, ..serde_path_to_error::deserialize(row)? };
        ensure!(language.name != "rust", "Rust is built by Cargo, and has no row");
        ensure!(
            !language.extensions.is_empty() && !language.run.is_empty(),
            "a language needs `extensions` and `run`"
        );
        for extension in &language.extensions {
            let is_plain = !extension.is_empty() && extension.chars().all(char::is_alphanumeric);
            ensure!(
                is_plain,
                "write an extension with no dot, such as \"kt\", not \"{extension}\""
            );
            ensure!(
                !self.is_source(&Path::new("a").with_extension(extension)),
                "another language has the extension `{extension}`; override that one's row instead"
            );
        }
        self.0.push(language.into());
        Ok(())
    }

    /// The language with this name or extension. Rust is `None`.
    pub fn named(&self, name: &str) -> Result<Option<&Language>> {
        let name = name.to_lowercase().replace("c++", "cpp");
        let is_it = |own: &&Arc<Language>| {
            own.name.to_lowercase() == name || own.extensions.contains(&name)
        };
        match self.0.iter().find(is_it) {
            None if name == "rust" || name == "rs" => Ok(None),
            None => bail!("no language is named `{name}`; there are {}", self.names()),
            Some(language) => Ok(Some(language)),
        }
    }

    pub(crate) fn names(&self) -> String {
        self.0.iter().map(|own| format!("{}, ", own.name)).collect::<String>() + "rust"
    }

    /// The language of a file, by its extension, unless that is Rust or unknown.
    pub fn of(&self, file: &Path) -> Option<&Arc<Language>> {
        self.0.iter().find(|own| own.extensions.iter().any(|own| has_extension(file, &[own])))
    }

    /// Whether a file's extension is that of Rust or of one of these.
    pub fn is_source(&self, file: &Path) -> bool {
        has_extension(file, &["rs"]) || self.of(file).is_some()
    }
}

#[cfg(test)]
mod tests;
