//! Commands as people type them on Windows, where a backslash is part of a path.

#[cfg(windows)]
use std::{os::windows::process::CommandExt, process::Command};

use anyhow::{bail, ensure, Result};

/// How `cmd` is told to run the one argument that follows, as it is written.
const SHELL: [&str; 4] = ["cmd", "/d", "/s", "/c"];

/// The words of a command. One with the operators of `cmd` is left to `cmd`, unless `is_callable`
/// says that it takes arguments and that its exit code counts.
pub(super) fn split(command: &str, is_callable: bool) -> Result<Vec<String>> {
    let (mut words, mut word, mut quote) = (Vec::new(), None::<String>, None);
    for c in command.chars() {
        match (quote, c) {
            (Some(open), _) if c == open => quote = None,
            // A `'` inside a word is an apostrophe, not a quote.
            (None, '"') | (None, '\'') if c == '"' || word.is_none() => {
                quote = Some(c);
                word.get_or_insert_default();
            }
            (None, '|' | '&' | '<' | '>') if is_callable => {
                bail!("`{command}` has a `{c}`, which could hide its exit code; put the command in a .bat file")
            }
            (None, '|' | '&' | '<' | '>') => {
                return Ok(SHELL.into_iter().chain([command]).map(String::from).collect())
            }
            (None, _) if c.is_whitespace() => words.extend(word.take()),
            _ => word.get_or_insert_default().push(c),
        }
    }
    ensure!(quote.is_none(), "a quote is left open in `{command}`");
    words.extend(word);
    ensure!(!words.is_empty(), "the command is empty");
    ensure!(
        !is_callable || !words.iter().any(|word| ["$1", "$2", "$3"].contains(&&**word)),
        "`{command}` is for sh; on Windows, `$@` stands for all three paths"
    );
    Ok(words)
}

/// The command with these words. A script for `cmd` is passed as it is written, in one pair of quotes.
#[cfg(windows)]
pub(super) fn command(words: &[&str]) -> Command {
    let mut command = Command::new(words[0]);
    match words.strip_prefix(&SHELL) {
        Some([script, rest @ ..]) => {
            command.args(&SHELL[1..]).raw_arg(format!("\"{script}")).args(rest).raw_arg("\"")
        }
        _ => command.args(&words[1..]),
    };
    command
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn backslashes_and_apostrophes_are_part_of_a_path() {
        let words = split(r#""C:\내 폴더\a" .\O'Neil\b.py 'c & d' """#, true).unwrap();
        assert_eq!(words, [r"C:\내 폴더\a", r".\O'Neil\b.py", "c & d", ""]);
        assert_eq!(split("a | b", false).unwrap(), ["cmd", "/d", "/s", "/c", "a | b"]);
        assert!(["a | b", "a \"$2\"", "\"a", " "]
            .iter()
            .all(|command| split(command, true).is_err()));
    }
}
