//! Checking an example against the types of a function or a class.

use anyhow::{bail, ensure, Context, Result};
use judge_core::json::Json;

use super::{shown, Cell, Notes};
use crate::import::function::class::Class;
use crate::import::function::signature::Signature;
use crate::import::function::types::Type;
use crate::import::function::Interface;

pub(super) const NOT_CALLS: &str = "the stub is a class, but the example is not a list of calls with a list of their arguments; the site tests this class with code of its own, so it cannot be judged";

/// Refuses an example whose values do not fit the types. `kept` names the list that the paste's
/// outputs show after the count.
pub(super) fn conform(
    cells: &mut [Cell],
    interface: &Interface,
    kept: Option<&str>,
    notes: &mut Notes,
) -> Result<()> {
    let mut values: Vec<_> = cells.iter().map(|cell| cell.value.clone()).collect();
    match (interface, &mut values[..]) {
        (Interface::Function(signature), [arguments @ .., result]) => {
            let answer = signature.answer();
            if let (Some(list), Some([count, _])) = (kept, result.as_array().map(Vec::as_slice)) {
                if answer.conform(result).is_none() && !signature.keeps_items {
                    notes.push(only_the_result(list));
                    *result = count.clone();
                }
            }
            conform_arguments(arguments, signature, notes)?;
            let is_node = signature.uses(&Type::TreeNode) && !result.is_array();
            conform_value(result, &answer, is_node, ("the output", signature), notes)?;
        }
        (Interface::Class(class), [Json::Array(names), Json::Array(arguments), results]) => {
            conform_calls(class, names, arguments, results, notes)?
        }
        _ => bail!(NOT_CALLS),
    }
    for (cell, value) in cells.iter_mut().zip(values).filter(|(cell, value)| cell.value != *value) {
        *cell = value.into();
    }
    Ok(())
}

pub(super) fn only_the_result(list: &str) -> String {
    let list = shown(&format!("{list} = …"));
    format!("{list} after the output is left out: only the result is judged")
}

fn conform_calls(
    class: &Class,
    names: &[Json],
    arguments: &mut [Json],
    results: &mut Json,
    notes: &mut Notes,
) -> Result<()> {
    let count = names.len();
    let results = match results {
        Json::Array(results) if results.len() == count && arguments.len() == count => results,
        _ => bail!("it has {count} calls, but not as many lists of arguments and results"),
    };
    for (at, name) in names.iter().enumerate() {
        let (Json::String(name), Json::Array(arguments)) = (name, &mut arguments[at]) else {
            bail!(NOT_CALLS)
        };
        let mut conform_call = || {
            let method = if at == 0 { class.methods.first() } else { class.method(name) };
            let method = method.with_context(|| format!("`{}` has no such method", class.name))?;
            if !(method.parameters.is_empty() && *arguments == [Json::Null]) {
                conform_arguments(arguments, method, notes)?;
            }
            let result = &mut results[at];
            let Some(kind) = &method.result else {
                ensure!(*result == Json::Null, "it has a result, but `{}` has none", method.name);
                return Ok(());
            };
            conform_value(result, kind, false, ("the result", method), notes)
        };
        conform_call().with_context(|| format!("call {}, {}", at + 1, shown(name)))?;
    }
    Ok(())
}

fn conform_arguments(values: &mut [Json], function: &Signature, notes: &mut Notes) -> Result<()> {
    let (given, count) = (values.len(), function.parameters.len());
    ensure!(given == count, "it has {given} arguments, but `{}` has {count}", function.name);
    let mut follows_tree = false;
    for (value, (name, kind)) in values.iter_mut().zip(&function.parameters) {
        conform_value(value, kind, follows_tree, (&format!("`{name}`"), function), notes)?;
        follows_tree |= kind.contains(&Type::TreeNode);
    }
    Ok(())
}

/// If `follows_tree`, a node of that tree may be given by its value.
fn conform_value(
    value: &mut Json,
    kind: &Type,
    follows_tree: bool,
    (name, function): (&str, &Signature),
    notes: &mut Notes,
) -> Result<()> {
    match kind.conform(value) {
        Some(conformed) if conformed != *value => {
            notes.push("a list or a tree is read without the `null`s at its end".into());
            *value = conformed;
        }
        None if !(follows_tree && kind.is_node_value(value)) => {
            let (text, function) = (shown(&value.to_string()), &function.name);
            bail!("{name} is {text}, but `{function}` has the type `{kind}`")
        }
        _ => {}
    }
    Ok(())
}
