//! What goes into LeetCode's editor, and what the site supplies itself.

use anyhow::{bail, ensure, Context, Result};
use quote::{format_ident, quote, ToTokens};
use syn::spanned::Spanned;
use syn::{FnArg, ImplItem, Item, Type, UseTree};

use crate::rust::read::solution::names_crate;
use crate::rust::syntax::edits::Edits;
use crate::rust::syntax::tokens::{lex, mentions, minify};

/// A solution, split into the code for the editor and the code that the site supplies.
pub(crate) struct Split {
    pub(crate) editor: String,
    /// `main`, `Solution`, `ListNode` and `TreeNode`. They take the place of the site's own.
    pub(crate) site: String,
}

pub(crate) fn split(text: &str) -> Result<Split> {
    let file = syn::parse_file(text)?;
    // A class is the user's own, even if its name is `Solution`.
    let is_class = file.items.iter().any(is_main_of_class);
    let is_supplied =
        |item: &Item| is_supplied(item) && !(is_class && matches!(item, Item::Struct(_)));
    ensure!(
        is_class || file.items.iter().any(is_impl_solution),
        "LeetCode calls a function of `impl Solution`, and this problem has none; put the editor's stub into main.rs, with `struct Solution;` and `judge_io::call(Solution::NAME)`"
    );
    // proconio reads stdin only once, so a `main` without judge-io may not work a second time.
    let can_repeat = names_crate(lex(text)?, "judge_io") || !names_crate(lex(text)?, "proconio");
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
    // What the file allows is allowed for each item instead, since a lint may be an error by default.
    let allows = file.attrs.iter().filter(|attribute| attribute.path().is_ident("allow"));
    let allowed: String =
        allows.map(|allow| format!("#[{}]\n", minify(allow.meta.to_token_stream()))).collect();
    let has_code = |item: &Item| !matches!(item, Item::Use(_) | Item::Struct(_) | Item::Macro(_));
    for item in file.items.iter().filter(|item| !is_supplied(item) && has_code(item)) {
        edits.insert(item.span().byte_range().start, allowed.clone());
    }
    for item in file.items.iter().filter(|item| is_supplied(item)) {
        let range = item.span().byte_range();
        site += &match item {
            Item::Struct(own) if !own.fields.is_empty() => {
                bail!("LeetCode supplies `struct Solution`, so it can have no fields; put them into a struct of your own")
            }
            // LeetCode's `Solution` has none of the user's derives.
            Item::Struct(_) => "pub struct Solution;".into(),
            Item::Fn(main) if can_repeat => {
                let (result, body) = (&main.sig.output, &main.block);
                let test = quote!(fn judge_one_test() #result #body);
                format!("{}{test}", include_str!("leetcode/one_process.rs"))
            }
            _ => text[range.clone()].to_owned(),
        };
        site.push('\n');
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

/// Code that calls each function of the editor's `stub` with the stub's own types, as the site does.
pub(crate) fn calls_of(stub: &str) -> Result<String> {
    let mut code =
        String::from("mod judge_stub {\nuse {super::*, std::{cell::RefCell, rc::Rc}};\n");
    for item in syn::parse_file(stub).context("`stub` in Cargo.toml is not valid Rust")?.items {
        let Item::Impl(syn::ItemImpl { self_ty, items, .. }) = item else { continue };
        for item in items {
            let ImplItem::Fn(syn::ImplItemFn { sig: mut signature, .. }) = item else { continue };
            let (name, mut callee, mut names) = (signature.ident, quote!(Self::), Vec::new());
            signature.ident = format_ident!("stub_{name}");
            for input in &mut signature.inputs {
                match input {
                    FnArg::Typed(input) => {
                        names.extend(input.pat.to_token_stream().into_iter().last())
                    }
                    // The site's object is mutable, so `&self` may have become `&mut self`.
                    own => (*own, callee) = (syn::parse_quote!(&mut self), quote!(self.)),
                }
            }
            let [head, call] =
                [quote!(impl #self_ty), quote!(#callee #name(#(#names),*))].map(minify);
            code += &format!(
                "{head} {{ {} {{\n    {call} // LeetCode calls it with the types of its stub\n}} }}\n",
                minify(signature.to_token_stream())
            );
        }
    }
    Ok(code + "}\n")
}

fn is_impl_solution(item: &Item) -> bool {
    let Item::Impl(block) = item else { return false };
    matches!(&*block.self_ty, Type::Path(name) if name.path.is_ident("Solution"))
}

fn is_main_of_class(item: &Item) -> bool {
    let Item::Fn(function) = item else { return false };
    function.sig.ident == "main" && mentions(function.to_token_stream()).contains(&"class!".into())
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_editor_gets_what_the_site_does_not_supply() {
        let main = "// Only here.\nfn main() {}\n";
        for (start, expected) in [
            ("", "impl Solution {}\n"),
            ("//! Idea.\n", "// Idea.\nimpl Solution {}\n"),
            ("use judge_io::call;\n", "impl Solution {}\n"),
            ("#![warn(dead_code)]\n", "impl Solution {}\n"),
            ("#![allow(static_mut_refs)]\n", "#[allow(static_mut_refs)]\nimpl Solution {}\n"),
        ] {
            let text =
                format!("{start}impl Solution {{}}\n#[derive(Debug)]\nstruct Solution;\n{main}");
            let Split { editor, site } = split(&text).unwrap();
            assert_eq!(editor, expected);
            assert!(
                site.contains("pub struct Solution;\n") && site.contains("fn main()"),
                "{site}"
            );
        }
    }

    #[test]
    fn a_main_that_reads_with_proconio_alone_runs_once() {
        for (body, is_repeated) in [("proconio::input!()", false), ("judge_io::call(f)", true)] {
            let site = split(&format!("impl Solution {{}} fn main() {{ {body} }}")).unwrap().site;
            assert_eq!(site.contains("JUDGE_EARLIER_CASES"), is_repeated);
        }
    }

    #[test]
    fn a_stub_is_called_with_its_own_types() {
        let stub = "impl A { fn new(mut r#box: i32) -> Self {} fn get(&self, key: u8) -> u8 {} }";
        let code = calls_of(stub).unwrap();
        for call in ["Self::new(r#box)", "fn stub_get(&mut self,key:u8)->u8 {\n    self.get(key)"] {
            assert!(code.contains(call), "{code}");
        }
        assert!(calls_of("impl A {").is_err_and(|error| error.to_string().contains("`stub`")));
    }

    #[test]
    fn a_class_goes_into_the_editor_whatever_its_name() {
        for name in ["Stack", "Solution"] {
            let class = format!("struct {name}(u8);\nimpl {name} {{}}\n");
            let text = format!("{class}fn main() {{ judge_io::class!({name} {{ new() }}); }}");
            assert_eq!(split(&text).unwrap().editor, class);
        }
    }

    #[test]
    fn what_the_site_cannot_compile_is_refused() {
        for (text, expected) in [
            ("fn main() {}", "this problem has none"),
            ("struct Solution(u8); impl Solution {}", "can have no fields"),
            ("impl Solution { fn f() { judge_io::g() } }", "only `main` may use it"),
        ] {
            assert!(split(text).is_err_and(|error| error.to_string().contains(expected)), "{text}");
        }
    }
}
