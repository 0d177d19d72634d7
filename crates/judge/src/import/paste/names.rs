//! The names of arguments, as Rust wants them.

use heck::ToSnakeCase;

use crate::naming::is_keyword;

/// Distinct, valid names in snake_case.
pub(super) fn identifiers<'a>(written: impl Iterator<Item = &'a str>) -> Vec<String> {
    let mut names = Vec::new();
    for (written, number) in written.zip(1..) {
        let mut name = snake_case(written).unwrap_or(format!("arg{number}"));
        while names.contains(&name) || is_keyword(&name) {
            name.push('_');
        }
        names.push(name);
    }
    names
}

/// The first ASCII name in a heading, in snake_case: `cache_size` for `캐시크기(cacheSize)`.
pub(super) fn snake_case(heading: &str) -> Option<String> {
    let is_inside = |c: char| c.is_ascii_alphanumeric() || "_ -".contains(c);
    let mut names = heading.split(|c| !is_inside(c)).map(|name| name.trim_matches(['_', ' ', '-']));
    Some(names.find(|name| name.starts_with(|c: char| c.is_ascii_alphabetic()))?.to_snake_case())
}
