//! The stress file that `new` writes for a problem whose types or format it knows.

use crate::import::function::class::Class;
use crate::import::function::signature::Signature;
use crate::import::function::types::Type;

/// `top` has the imports, `input` is the type that is generated, and `generate` the generator's body.
/// `call` is the macro's call, up to the worst cases.
pub(super) fn file(top: &str, input: &str, generate: &str, reference: &str, call: &str) -> String {
    format!(
        "{top}
/// A small random input that keeps to the problem's constraints.
fn generate(random: &mut Random) -> {input} {{
{generate}
}}

/// The answer, in the slowest and surest way.
{reference}
/// An input at the official maximum, for `cargo judge check --full`.
fn largest(random: &mut Random) -> {input} {{
    todo!()
}}

judge_stress::{call}, [largest]);
"
    )
}

pub(super) fn for_function(signature: &Signature) -> String {
    let result = Some(signature.answer().plain());
    let brute_force = Signature { name: "brute_force".into(), result, ..signature.plain() };
    let mut top = String::from("use judge_stress::Random;\n");
    if signature.types().filter(|kind| kind.contains(&Type::TreeNode)).count() > 1 {
        top += "\n// Where the table gives a tree's node by its value, change its type here to `i32`.\n";
    }
    let input = match &brute_force.parameters[..] {
        [(_, only)] => only.to_string(),
        several => Type::Tuple(several.iter().map(|(_, kind)| kind.clone()).collect()).to_string(),
    };
    let generate = "    // Use `random.int`, `.list`, `.text` and `.pick`.\n    todo!()";
    let reference = format!("{brute_force} {{\n    todo!()\n}}\n");
    file(&top, &input, generate, &reference, "stress_function!(generate, brute_force")
}

pub(super) fn for_class(class: &Class) -> String {
    let methods = class.methods.iter().map(Signature::plain).collect();
    let simple = Class { name: class.name.clone(), methods }.blank();
    let top = "use judge_stress::{call, Call, Random};\n";
    let generate = "    // `call!(new(…))`, then others from `random.list`, so that shrinking can drop them.\n    todo!()";
    file(top, "Vec<Call>", generate, &simple, &format!("stress_class!(generate, {class}"))
}
