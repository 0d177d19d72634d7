//! Kept parts, put back together as code.

use std::ops::Range;

use anyhow::Result;

use super::{is_piece_of_rule, Kind, Part};

/// The code of the kept parts, and where each part's own text is in it. With `merge`, adjacent
/// imports share one `use`, and the ranges are not valid.
pub(crate) fn render(
    parts: &[Part],
    kept: &[bool],
    merge: bool,
) -> (String, Vec<(Range<usize>, usize)>) {
    let (mut text, mut ranges, mut open) = (String::new(), Vec::new(), Vec::new());
    // The first part is the module that holds them all, which the caller writes.
    let shown: Vec<_> =
        (1..parts.len()).filter(|&at| kept[at] && !parts[at].text.is_empty()).collect();
    let stem = |at: usize| Some((parts[at].parent, &parts[at].import().filter(|_| merge)?.stem));
    for run in shown.chunk_by(|&a, &b| stem(a).is_some() && stem(a) == stem(b)) {
        let (at, part) = (run[0], &parts[run[0]]);
        let is_piece = is_piece_of_rule(parts, part);
        while !is_piece && open.pop_if(|block| part.parent != Some(*block)).is_some() {
            text += "}";
        }
        ranges.push((text.len()..text.len() + part.text.len(), at));
        let imports = run.iter().filter_map(|&at| parts[at].import());
        let leaves: Vec<_> = imports.map(|import| import.leaf.as_str()).collect();
        match stem(at) {
            Some((_, stem)) if run.len() > 1 => text += &format!("{stem}{{{}}};", leaves.join(",")),
            _ => text += &part.text,
        }
        if matches!(part.kind, Kind::Module | Kind::Trait(_) | Kind::Impl { .. } | Kind::Macro(_)) {
            text += "{";
            open.push(at);
        }
        text += "\n";
    }
    (text + &"}".repeat(open.len()) + "\n", ranges)
}

/// Formats code, indented with tabs: spaces would be a third of the file.
pub(crate) fn readable(code: &str) -> Result<String> {
    let formatted = prettyplease::unparse(&syn::parse_file(code)?);
    // Strings were put on one line when they were read, so no line here starts inside one.
    let tabbed = formatted.lines().map(|line| {
        let text = line.trim_start_matches(' ');
        format!("{}{text}\n", "\t".repeat((line.len() - text.len()) / 4))
    });
    Ok(tabbed.collect())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn readable_code_is_indented_with_tabs_and_keeps_its_strings() {
        let code = "mod a{fn f(){g(\"    x\");}}";
        assert_eq!(readable(code).unwrap(), "mod a {\n\tfn f() {\n\t\tg(\"    x\");\n\t}\n}\n");
    }
}
