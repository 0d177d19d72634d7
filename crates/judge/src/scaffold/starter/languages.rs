//! The function that Programmers' or LeetCode's editor starts with, in the languages other than Rust.

use heck::ToLowerCamelCase;
use itertools::Itertools;
use judge_core::cases::table::Row;
use judge_core::languages::SOLUTION;

use crate::import::function::signature::Signature;
use crate::import::function::types::Type;

/// What a list holds on the sites. Of two numbers or two texts, the later one can hold the other.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
enum Item {
    Bool,
    Int,
    Long,
    Double,
    Char,
    Text,
}

/// A type as the sites have it: an item, and how many lists it is in. A tuple is one more list there.
#[derive(Clone, Copy)]
struct SiteType(Item, usize);

/// For each `Item`: its type in C++ and in Java, and the value that an answer starts with.
const ITEMS: [[&str; 3]; 6] = [
    ["bool", "boolean", "true"],
    ["int", "int", "0"],
    ["long long", "long", "0"],
    ["double", "double", "0"],
    ["char", "char", "' '"],
    ["string", "String", "\"\""],
];

impl SiteType {
    /// Gives nothing for a tuple of several types. `is_long` says whether an `i64` needs its 64 bits.
    fn of(kind: &Type, is_long: bool) -> Option<Self> {
        let in_list = |Self(item, depth)| Self(item, depth + 1);
        Some(match kind {
            Type::Scalar("bool") => Self(Item::Bool, 0),
            Type::Scalar("char") => Self(Item::Char, 0),
            Type::Scalar("String") => Self(Item::Text, 0),
            Type::Scalar("f32" | "f64") => Self(Item::Double, 0),
            Type::Scalar("u64" | "i128" | "u128") => Self(Item::Long, 0),
            Type::Scalar("i64") if is_long => Self(Item::Long, 0),
            Type::Scalar(_) => Self(Item::Int, 0),
            Type::Vec(item) => in_list(Self::of(item, is_long)?),
            Type::Tuple(items) => {
                let widest = |a: Option<Self>, b: Option<Self>| {
                    let (a, b) = (a?, b?);
                    let is_alike = a.1 == b.1 && (a.0 >= Item::Char) == (b.0 >= Item::Char);
                    is_alike.then_some(if a.0 < b.0 { b } else { a })
                };
                in_list(items.iter().map(|item| Self::of(item, is_long)).reduce(widest)??)
            }
            _ => return None,
        })
    }

    fn cpp(self) -> String {
        "vector<".repeat(self.1) + ITEMS[self.0 as usize][0] + &">".repeat(self.1)
    }

    fn java(self) -> String {
        ITEMS[self.0 as usize][1].to_owned() + &"[]".repeat(self.1)
    }

    fn value(self, empty_list: &'static str) -> &'static str {
        if self.1 > 0 {
            empty_list
        } else {
            ITEMS[self.0 as usize][2]
        }
    }
}

/// The starter of the function with this `name`, or nothing if the language has no type for it.
pub(super) fn function(
    language: &str,
    name: &str,
    signature: &Signature,
    rows: &[Row],
) -> Option<String> {
    let (signature, is_leetcode) = (signature.plain(), name != SOLUTION);
    // A pasted table makes every integer an `i64`, and Programmers has `int` wherever that will do.
    let site_type = |(column, kind)| {
        let cells = rows.iter().map(|row| row.arguments.get(column).unwrap_or(&row.result));
        let mut numbers = cells.flat_map(|cell| cell.split(|c: char| !c.is_ascii_digit()));
        SiteType::of(
            kind,
            is_leetcode || numbers.any(|own| own.len() > 9 && own.parse::<i32>().is_err()),
        )
    };
    let mut types: Vec<_> = signature.types().enumerate().map(site_type).collect();
    let result = types.pop().flatten();
    let names = signature.names().into_iter().map(|own| {
        let own = own.trim_start_matches("r#");
        let own = if is_leetcode { own.to_lower_camel_case() } else { own.into() };
        if KEYWORDS.contains(&&*own) {
            own + "_"
        } else {
            own
        }
    });
    let names: Vec<_> = names.collect();
    let typed = |spell: fn(SiteType) -> String| {
        let each = types
            .iter()
            .zip(&names)
            .map(|(kind, name)| Some(format!("{} {name}", spell((*kind)?))));
        Some((spell(result?), each.collect::<Option<Vec<_>>>()?.join(", ")))
    };
    let (names, value) = (names.iter().join(", "), result.map_or("[]", |own| own.value("[]")));
    Some(match language {
        "python" => {
            let value = value.replace("true", "True").replace('"', "'");
            match is_leetcode {
                true => format!(
                    "class Solution:\n    def {name}(self, {names}):\n        return {value}\n"
                ),
                false => format!("def {name}({names}):\n    answer = {value}\n    return answer\n"),
            }
        }
        "javascript" => {
            format!(
                "function {name}({names}) {{\n    var answer = {value};\n    return answer;\n}}\n"
            )
        }
        "java" => {
            let ((kind, parameters), value) = (typed(SiteType::java)?, result?.value("{}"));
            format!("class Solution {{\n    public {kind} {name}({parameters}) {{\n        {kind} answer = {value};\n        return answer;\n    }}\n}}\n")
        }
        _ => {
            let (kind, parameters) = typed(SiteType::cpp)?;
            let value = if result?.1 > 0 { String::new() } else { format!(" = {value}") };
            let function = format!(
                "{kind} {name}({parameters}) {{\n    {kind} answer{value};\n    return answer;\n}}"
            );
            let code = match is_leetcode {
                true => format!(
                    "class Solution {{\npublic:\n    {}\n}};",
                    function.replace('\n', "\n    ")
                ),
                false => function,
            };
            format!("#include <string>\n#include <vector>\n\nusing namespace std;\n\n{code}\n")
        }
    })
}

/// Names that a statement may give an argument, and that one of these languages reserves.
const KEYWORDS: [&str; 16] = [
    "case", "char", "class", "def", "default", "del", "delete", "double", "from", "function",
    "int", "lambda", "long", "new", "pass", "switch",
];
