//! The clipboard and the browser.

use anyhow::{bail, ensure, Result};
use judge_core::sites::address::Address;

#[cfg(windows)]
pub(crate) fn copy(text: &str) -> Result<()> {
    Ok(clipboard_win::set_clipboard_string(text)?)
}

/// On X11 and Wayland, copied text is lost when its process ends. These programs stay running after the tool.
#[cfg(unix)]
pub(crate) fn copy(text: &str) -> Result<()> {
    use std::io::{self, Write};
    use std::process::{Command, Stdio};

    const COPIERS: [&[&str]; 4] = [
        &["env", "LC_CTYPE=UTF-8", "pbcopy"],
        &["wl-copy"],
        &["xclip", "-selection", "clipboard"],
        &["xsel", "--clipboard", "--input"],
    ];
    let works = |words: &[&str]| -> io::Result<bool> {
        let mut command = Command::new(words[0]);
        command.args(&words[1..]).stdin(Stdio::piped()).stdout(Stdio::null()).stderr(Stdio::null());
        let mut child = command.spawn()?;
        let written = child.stdin.take().expect("stdin is piped").write_all(text.as_bytes());
        Ok(child.wait()?.success() && written.is_ok())
    };
    let is_copied = COPIERS.into_iter().any(|words| works(words).unwrap_or(false));
    ensure!(is_copied, "it needs a desktop, and on Linux wl-copy, xclip or xsel");
    Ok(())
}

pub(crate) fn open(url: &str) -> Result<()> {
    ensure!(Address::parse(url, None).is_some(), "`{url}` is not a web address");
    // Only the detached call keeps the url away from a shell on Windows.
    let opened = if cfg!(windows) { open::that_detached(url) } else { open::that(url) };
    opened.or_else(|error| bail!("{error}; the page is {url}"))
}
