//! Commands as people type them on Linux and macOS.

use std::process::Command;

use anyhow::{bail, Context, Result};

/// The words of a command. The shell is only started for its own syntax, since it would hide a missing
/// program and a signal. `is_callable` says that it takes arguments and that its exit code counts.
pub(super) fn split(command: &str, is_callable: bool) -> Result<Vec<String>> {
    let words =
        shlex::split(command).with_context(|| format!("a quote is left open in `{command}`"))?;
    let assigns = words.first().context("the command is empty")?.contains('=');
    if !assigns && !command.contains(['|', '&', ';', '<', '>', '$', '`', '*', '~', '(', '\n']) {
        return Ok(words);
    }
    let script = if is_callable { callable(command)? } else { command.into() };
    Ok(["sh", "-c", &script, "sh"].map(String::from).into())
}

pub(super) fn command(words: &[&str]) -> Command {
    let mut command = Command::new(words[0]);
    command.args(&words[1..]);
    command
}

/// A script that gives its arguments to `command`, and fails if any step of it does.
///
/// A command that could lose either the arguments or the exit code is refused.
fn callable(command: &str) -> Result<String> {
    let (mut quote, mut substitutions, mut previous) = (None, 0, ' ');
    let (mut end, mut takes_arguments) = (0, false);
    let mut chars = command.char_indices().peekable();
    while let Some((at, c)) = chars.next() {
        let next = chars.peek().map_or(' ', |next| next.1);
        let mut len = c.len_utf8();
        match (quote, c) {
            (Some(open), _) if c == open => quote = None,
            (Some('\''), _) => {}
            (_, '\\') => len += chars.next().map_or(0, |escaped| escaped.1.len_utf8()),
            (_, '$') => {
                let name = command[at + 1..].trim_start_matches('{');
                takes_arguments |= name.starts_with(['1', '2', '3', '@', '*']);
            }
            (Some(_), _) => {}
            (None, '\'' | '"' | '`') => quote = Some(c),
            (None, '(') if previous == '$' || substitutions > 0 => substitutions += 1,
            (None, ')') if substitutions > 0 => substitutions -= 1,
            _ if substitutions > 0 => {}
            (None, '#') if previous.is_whitespace() => {
                while chars.next_if(|next| next.1 != '\n').is_some() {}
                continue;
            }
            (None, '&') if next == '&' || matches!(previous, '&' | '>' | '<') => {}
            (None, '|' | '&') => bail!(
                "`{command}` has a `{c}`, which would hide its exit code; remove it, or put the command in a script"
            ),
            _ => {}
        }
        if !c.is_whitespace() && c != ';' {
            end = at + len;
        }
        previous = c;
    }
    let arguments = if takes_arguments { "" } else { " \"$@\"" };
    Ok(format!("set -e\n{}{arguments}", &command[..end]))
}

#[cfg(test)]
mod tests {
    use super::callable;

    #[test]
    fn the_arguments_go_to_the_last_command() {
        for (command, script) in [
            ("./chk 2>&1", "./chk 2>&1 \"$@\""),
            ("cd x && ./chk;\n", "cd x && ./chk \"$@\""),
            ("# it's | mine\n./chk 'a|b' # why\n", "# it's | mine\n./chk 'a|b' \"$@\""),
            ("./chk $(ls | head -1) \\|", "./chk $(ls | head -1) \\| \"$@\""),
            ("cmp \"$2\" \"${3}\"; echo done", "cmp \"$2\" \"${3}\"; echo done"),
        ] {
            assert_eq!(callable(command).unwrap(), format!("set -e\n{script}"));
        }
    }

    #[test]
    fn what_hides_the_exit_code_is_refused() {
        for command in ["./chk | head", "./chk || true", "./chk &", "./chk &>log", "./chk $@|cat"] {
            assert!(callable(command).is_err(), "{command}");
        }
    }
}
