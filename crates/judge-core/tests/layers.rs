//! The modules of the tool form layers, so there is no cycle among them.

use std::fs;
use std::path::{Path, PathBuf};

/// A crate, a module in it, and that module's children. Each child may use only those before it.
const LAYERS: [(&str, &[&str], &str); 4] = [
    ("judge-core", &[], "cancel digest unwritten json parallel paths process cases execute validate sites languages workspace build outcome judge harness session"),
    ("judge", &[], "system status flags pattern naming import scaffold report practice exam commands"),
    ("judge-bundle", &[], "toolchain graph notice rust javascript"),
    ("judge-bundle", &["rust"], "syntax rustc parts read link trim emit compile"),
];

fn src(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).with_file_name(name).join("src")
}

fn children(src: &Path, module: &[&str]) -> Vec<String> {
    let entries = fs::read_dir(src.join(module.join("/"))).into_iter().flatten();
    let files = entries.map(|entry| entry.unwrap().file_name().into_string().unwrap());
    let names = files.filter_map(|file| file.strip_suffix(".rs").map(String::from));
    names.filter(|name| !["lib", "main"].contains(&&**name)).collect()
}

/// The paths that start with `crate` or `super`, from the crate's root, with groups spelled out.
fn paths(source: &str, module: &[&str]) -> Vec<Vec<String>> {
    let lines = source.lines().filter(|line| !line.trim_start().starts_with("//"));
    let mut code = lines.collect::<Vec<_>>().join(" ").replace("::", " \0 ");
    for mark in "{}()[]<>,;:&!|=.*".chars() {
        code = code.replace(mark, &format!(" {mark} "));
    }
    let words: Vec<_> = code.split_whitespace().collect();
    let (mut found, mut rest) = (Vec::new(), &words[..]);
    while let [first, tail @ ..] = rest {
        match *first {
            "crate" | "super" => read_tree(&mut rest, module.to_vec(), &mut found),
            _ => rest = tail,
        }
    }
    found
}

/// Reads `a::b` or `a::{b, c::{d, e}}` from the start of `words`.
fn read_tree<'a>(words: &mut &[&'a str], mut path: Vec<&'a str>, found: &mut Vec<Vec<String>>) {
    match *words.split_off_first().unwrap() {
        "{" => {
            while words[0] != "}" {
                match words[0] {
                    "," => *words = &words[1..],
                    "as" => *words = &words[2..],
                    _ => read_tree(words, path.clone(), found),
                }
            }
            *words = &words[1..];
            return;
        }
        "crate" => path.clear(),
        "super" => drop(path.pop()),
        name => path.push(name),
    }
    match words.strip_prefix(&["\0"]) {
        Some(rest) => {
            *words = rest;
            read_tree(words, path, found);
        }
        None => found.push(path.into_iter().map(String::from).collect()),
    }
}

/// The siblings of a module that it, or any module inside it, uses. Test helpers do not count.
fn siblings_used(src: &Path, module: &[&str]) -> Vec<String> {
    fn all_paths(src: &Path, module: &[&str]) -> Vec<Vec<String>> {
        let source = fs::read_to_string(src.join(module.join("/") + ".rs")).unwrap();
        let (code, tests) = source.split_once("\nmod tests {").unwrap_or((&source, ""));
        let mut found =
            [paths(code, module), paths(tests, &[module, &["tests"]].concat())].concat();
        for child in children(src, module) {
            found.extend(all_paths(src, &[module, &[&child]].concat()));
        }
        found
    }
    let (own, parent) = module.split_last().unwrap();
    let below_parent = |path: &Vec<String>| path.iter().take(parent.len()).eq(parent);
    let paths = all_paths(src, module).into_iter().filter(below_parent);
    let siblings = children(src, parent);
    let names = paths.filter_map(|path| path.get(parent.len()).cloned());
    names.filter(|name| name != own && name != "tests" && siblings.contains(name)).collect()
}

#[test]
fn no_module_uses_a_later_one() {
    let mut faults = Vec::new();
    for (name, parent, layers) in LAYERS {
        let layers: Vec<_> = layers.split(' ').collect();
        for child in children(&src(name), parent).into_iter().filter(|child| child != "tests") {
            let at = layers.iter().position(|layer| *layer == child);
            let earlier = &layers[..at.unwrap_or_else(|| panic!("add {child} to {name}'s layers"))];
            let used = siblings_used(&src(name), &[parent, &[&child]].concat());
            let later = used.iter().filter(|used| !earlier.contains(&used.as_str()));
            faults.extend(later.map(|later| format!("in {name}, {child} uses {later}")));
        }
    }
    assert!(faults.is_empty(), "{faults:#?}");
}

#[test]
fn no_command_uses_another() {
    for command in children(&src("judge"), &["commands"]) {
        let used = siblings_used(&src("judge"), &["commands", &command]);
        assert!(used.is_empty(), "{command} uses {used:?}");
    }
}

#[test]
fn grouped_and_relative_paths_are_found() {
    let source =
        "use crate::{a::{self, B as C}, d};\n// crate::no\nfn f(_: &super::super::e::F) {}";
    let found: Vec<_> = paths(source, &["x", "y"]).iter().map(|path| path.join("/")).collect();
    assert_eq!(found, ["a/self", "a/B", "d", "e/F"]);
}
