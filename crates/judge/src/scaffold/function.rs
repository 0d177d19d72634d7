//! The solution and the stress file that a function or a class starts with.

use itertools::Itertools;

use crate::import::function::signature::Signature;
use crate::import::function::types::Type;
use crate::import::function::Interface;
use crate::pattern::pattern;

/// A solution with no bodies. `is_in_solution` puts a function in LeetCode's `impl Solution`.
pub(super) fn blank(interface: &Interface, is_in_solution: bool) -> String {
    let code = match interface {
        Interface::Class(class) => class.blank(),
        Interface::Function(signature) if is_in_solution => {
            format!("impl Solution {{\n    pub {signature} {{\n        todo!()\n    }}\n}}\n")
        }
        Interface::Function(signature) => format!("{signature} {{\n    todo!()\n}}\n"),
    };
    around(&code, interface, is_in_solution)
}

/// The `stub` setting: the signatures that LeetCode calls, on one line.
pub(super) fn stub(interface: &Interface) -> String {
    let code = match interface {
        Interface::Class(class) => class.blank().replace("todo!()", ""),
        Interface::Function(signature) => format!("impl Solution {{ {signature} {{ }} }}"),
    };
    code.split_whitespace().join(" ")
}

/// `code` as it is, with the imports that it lacks, all that the site adds to it, and `main`.
pub(super) fn around(code: &str, interface: &Interface, is_in_solution: bool) -> String {
    let has_tree = interface.uses(&Type::TreeNode);
    let is_imported = |name: &str| pattern(&format!(r"(?m)^\s*use [^;]*\b{name}\b")).is_match(code);
    let imports = [("RefCell", "use std::cell::RefCell;\n"), ("Rc", "use std::rc::Rc;\n\n")];
    let lacking = imports.into_iter().filter(|(name, _)| has_tree && !is_imported(name));
    let imports: String = lacking.map(|(_, import)| import).collect();
    let (mut supplied, call) = match interface {
        Interface::Class(class) => (String::new(), format!("class!({class})")),
        Interface::Function(signature) if is_in_solution => {
            ("struct Solution;\n".into(), call_of(signature, "Solution::"))
        }
        Interface::Function(signature) => (String::new(), call_of(signature, "")),
    };
    for (node, name) in [(Type::ListNode, "list_node"), (Type::TreeNode, "tree_node")] {
        supplied.extend(interface.uses(&node).then(|| format!("judge_io::{name}!();\n")));
    }
    if !supplied.is_empty() {
        supplied.insert_str(0, "\n// The site supplies the rest.\n");
    }
    format!("{imports}{code}{supplied}\nfn main() {{\n    judge_io::{call};\n}}\n")
}

/// `call(…)` for a function whose path starts with `owner`.
fn call_of(signature: &Signature, owner: &str) -> String {
    let function = format!("{owner}{}", signature.name);
    let Some(list) = signature.counted_list().filter(|_| signature.keeps_items) else {
        return format!("call({function})");
    };
    let parameters = signature.parameters.iter().map(|(name, kind)| format!("{name}: {kind}"));
    format!(
        "call(|{}| {{
        let kept_count = {function}({});
        {list}.truncate(kept_count as usize);
        (kept_count, std::mem::take({list}))
    }})",
        parameters.into_iter().join(", "),
        signature.names().join(", ")
    )
}
