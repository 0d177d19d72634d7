//! Package names that cannot break the workspace.

use std::fs;

use anyhow::{bail, ensure, Result};
use itertools::Itertools;
use judge_core::digest::digest;
use judge_core::sites::address::{slug, Address};
use judge_core::workspace::Workspace;

use crate::pattern::pattern;

pub(crate) const KEYWORDS: &str = "abstract as async await become box break const continue crate do dyn else enum extern \
    false final fn for gen if impl in let loop macro match mod move mut override priv pub ref return self static struct \
    super trait true try type typeof unsafe unsized use virtual where while yield";
/// Rust's own crates, Cargo's folders, and what every problem depends on.
const RESERVED: &str =
    "alloc core proc-macro std test build deps examples incremental either itertools proconio";
const LONGEST: usize = 60;

/// The package's name for what a user typed: the text itself, its slug, or a name from the url.
pub(crate) fn choose(workspace: &Workspace, typed: &str, url: Option<&str>) -> Result<String> {
    let name = slug(typed);
    if typed.contains(['/', '\\']) && !typed.contains("://") {
        let is_host = pattern(r"^[^./]+\.[^/]+/").is_match(typed);
        ensure!(!is_host, "`{typed}` is not a name; if it is a url, start it with https://");
        bail!(
            "`{typed}` is a path, not a name; try `{}`",
            if name.is_empty() { "my-problem".into() } else { usable(workspace, &name) }
        );
    }
    let is_title =
        name.is_empty() || typed.contains(|c: char| c.is_alphanumeric() && !c.is_ascii());
    let is_number = name.bytes().all(|byte| byte.is_ascii_digit());
    let takes_url = is_title || is_number || typed.contains("://");
    if let Some(address) =
        url.filter(|_| takes_url).and_then(|url| Address::parse(url, Some(typed)))
    {
        return Ok(usable(workspace, &address.name));
    }
    ensure!(!is_title, "a package's name is in ASCII; try one such as `my-problem`, or add --url to take it from the address");
    let usable = usable(workspace, &name);
    ensure!(!is_reserved(workspace, &name), "`{name}` is taken by Rust, by Windows or by a package that the workspace uses; try `{usable}`");
    Ok(usable)
}

/// Makes a slug a valid package name that nothing else has taken.
pub(crate) fn usable(workspace: &Workspace, slug: &str) -> String {
    let prefix = if slug.starts_with(|c: char| c.is_ascii_lowercase()) { "" } else { "p" };
    let name = format!("{prefix}{slug}");
    if name.len() > LONGEST {
        format!("{}-{}", name[..LONGEST - 9].trim_end_matches('-'), digest(&name))
    } else if is_reserved(workspace, &name) {
        name + "-problem"
    } else {
        name
    }
}

/// Whether Rust, Windows or a package that is no problem has this name. A second package of one name
/// would make `cargo build --package` ambiguous.
fn is_reserved(workspace: &Workspace, name: &str) -> bool {
    let lock = fs::read_to_string(workspace.root.join("Cargo.lock")).unwrap_or_default();
    let lock: toml_edit::DocumentMut = lock.parse().unwrap_or_default();
    let locked = lock.get("package").and_then(|all| all.as_array_of_tables()).into_iter().flatten();
    let fetched =
        locked.filter_map(|package| package.get("source").and(package.get("name"))?.as_str());
    let members = workspace.other_packages.iter().map(|package| package.name.as_str());
    let mut taken = RESERVED.split_whitespace().chain(fetched).chain(members);
    is_device(name) || is_keyword(name) || taken.any(|other| slug(other) == name)
}

pub(crate) fn is_keyword(word: &str) -> bool {
    KEYWORDS.split_whitespace().contains(&word)
}

/// Whether Windows takes a file with this name for a device, whatever its extension.
pub(crate) fn is_device(name: &str) -> bool {
    pattern(r"(?i)^(aux|con|nul|prn|com\d|lpt\d)(\.|$)").is_match(name)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::tests::Scratch;

    #[test]
    fn a_name_is_made_valid_or_refused_with_a_suggestion() {
        let scratch = Scratch::with_problem();
        scratch.package("lib/mine", "mine", "src/lib.rs");
        scratch.write(
            "Cargo.toml",
            &scratch.read("Cargo.toml").replace("members = [", "members = ['lib/mine', "),
        );
        let workspace = scratch.workspace();
        scratch.write("Cargo.lock", "[[package]]\nname = 'serde_json'\nsource = 'registry'");
        let codeforces = "https://codeforces.com/contest/4/problem/A";
        for (typed, url, name) in [
            ("1000", None, "p1000"),
            ("Two Sum_II", None, "two-sum-ii"),
            ("stress", None, "stress"),
            ("mine-2", Some("https://boj.kr/1001"), "mine-2"),
            ("1001", Some("https://boj.kr/1001"), "boj-1001"),
            ("주사위 \"굴리기\"", Some("https://boj.kr/14499"), "boj-14499"),
            (codeforces, Some(codeforces), "cf-4-a"),
        ] {
            assert_eq!(choose(&workspace, typed, url).unwrap(), name);
        }
        assert_eq!(choose(&workspace, &"a".repeat(99), None).unwrap().len(), LONGEST);
        for (typed, advice) in [
            ("std", "try `std-problem`"),
            ("con", "try `con-problem`"),
            ("COM1", "try `com1-problem`"),
            ("build", "try `build-problem`"),
            ("proconio", "try `proconio-problem`"),
            ("mine", "try `mine-problem`"),
            ("serde_json", "try `serde-json-problem`"),
            ("../x", "try `x`"),
            ("boj.kr/1000", "start it with https://"),
            ("주사위", "add --url"),
            ("", "try one such as"),
        ] {
            let error = choose(&workspace, typed, None).unwrap_err().to_string();
            assert!(error.contains(advice), "{typed}: {error}");
        }
    }
}
