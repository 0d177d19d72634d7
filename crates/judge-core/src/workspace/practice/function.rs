//! The function that a problem asks for in another language than Rust.

use std::fs;

use anyhow::{ensure, Result};
use heck::ToLowerCamelCase;

use crate::languages::{Language, SOLUTION};
use crate::workspace::{Io, Problem};

impl Problem {
    /// The name of the function that a file in this language must define, unless it is a whole program.
    /// That is `solution`, or the name in LeetCode's `stub`. It refuses what no driver can call.
    pub fn function_for(&self, language: &Language) -> Result<Option<String>> {
        let (settings, stub) = (self.settings()?, self.stub().unwrap_or_default());
        if settings.io != Io::Function {
            return Ok(None);
        }
        let main = fs::read(self.solution().source()?).unwrap_or_default();
        let main = String::from_utf8_lossy(&main);
        let is_rust_only = settings.answer_has_parts
            || ["class!", "list_node!", "tree_node!"].iter().any(|name| main.contains(name))
            || ["ListNode", "TreeNode", "&mut"].iter().any(|name| stub.contains(name));
        ensure!(
            !is_rust_only,
            "{} can only be solved in Rust, since it has a class, a linked list, a tree or an argument that is changed in place",
            self.name
        );
        language.ensure_driver()?;
        let name = stub.split_once("fn ").and_then(|(_, rest)| rest.split(['(', '<']).next());
        Ok(Some(name.map_or(SOLUTION.into(), |name| name.trim().to_lower_camel_case())))
    }
}
