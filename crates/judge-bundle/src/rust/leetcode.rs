//! What goes into LeetCode's editor, and what the site supplies itself.

use anyhow::{bail, ensure, Result};
use syn::spanned::Spanned;
use syn::{Item, Type, UseTree};

use super::edits::Edits;
use super::solution::names_crate;
use super::tokens::lex;

/// A solution in two parts. Together they are a program again.
pub(super) struct Split {
    pub(super) editor: String,
    /// `main`, `Solution`, `ListNode` and `TreeNode`. They stand in for the site's.
    pub(super) site: String,
}

pub(super) fn split(text: &str) -> Result<Split> {
    let file = syn::parse_file(text)?;
    ensure!(
        file.items.iter().any(is_impl_solution),
        "LeetCode calls a function of `impl Solution`, and this problem has none; put the editor's stub into main.rs, with `struct Solution;` and `judge_io::call(Solution::NAME)`"
    );
    let (mut edits, mut site) = (Edits::new(text), String::new());
    // The site puts its own code first, and nothing may stand before an inner attribute.
    for attribute in &file.attrs {
        match attribute.span().byte_range() {
            range if text[range.clone()].starts_with('/') => {
                edits.replace(range.start + 2..range.start + 3, String::new())
            }
            _ => edits.remove(attribute.span()),
        }
    }
    for item in file.items.iter().filter(|item| is_supplied(item)) {
        let range = item.span().byte_range();
        site += &format!("{}\n", &text[range.clone()]);
        let is_comment = |line: &&str| line.starts_with("//") && !line.starts_with("//!");
        let above = text[..range.start].split_inclusive('\n').rev().take_while(is_comment);
        let start = range.start - above.map(str::len).sum::<usize>();
        let end = range.end + usize::from(text[range.end..].starts_with('\n'));
        edits.replace(start..end, String::new());
    }
    let editor = edits.apply().trim().to_owned() + "\n";
    if names_crate(lex(&editor)?, "judge_io") {
        bail!("LeetCode has no judge-io, so only `main` may use it");
    }
    Ok(Split { editor, site })
}

fn is_impl_solution(item: &Item) -> bool {
    let Item::Impl(block) = item else { return false };
    matches!(&*block.self_ty, Type::Path(name) if name.path.is_ident("Solution"))
}

fn is_supplied(item: &Item) -> bool {
    match item {
        Item::Fn(function) => function.sig.ident == "main",
        Item::Struct(structure) => structure.ident == "Solution",
        Item::Use(import) => {
            matches!(&import.tree, UseTree::Path(path) if path.ident == "judge_io")
        }
        Item::Macro(call) => (call.mac.path.segments.last())
            .is_some_and(|name| name.ident == "list_node" || name.ident == "tree_node"),
        _ => false,
    }
}
