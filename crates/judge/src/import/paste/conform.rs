//! Checking an example against the types of a function.

use anyhow::{bail, ensure, Result};

use super::{shown, Cell, Notes};
use crate::import::function::signature::Signature;
use crate::import::function::types::Type;

/// Refuses an example whose values do not fit the types. `kept` names the list that the paste's
/// outputs show after the count.
pub(super) fn conform(
    cells: &mut [Cell],
    function: &Signature,
    kept: Option<&str>,
    notes: &mut Notes,
) -> Result<()> {
    let (result, arguments) = cells.split_last_mut().expect("an example has a result");
    let (given, count) = (arguments.len(), function.parameters.len());
    ensure!(given == count, "it has {given} arguments, but `{}` has {count}", function.name);
    let mut follows_tree = false;
    for (cell, (name, kind)) in arguments.iter_mut().zip(&function.parameters) {
        conform_cell(cell, kind, follows_tree, &format!("`{name}`"))?;
        follows_tree |= kind.contains(&Type::TreeNode);
    }
    let answer = function.answer();
    if let (Some(list), Some([count, _])) = (kept, result.value.as_array().map(Vec::as_slice)) {
        if answer.conform(&result.value).is_none() && !function.keeps_items {
            notes.push(format!(
                "{} after the output is left out: only the result is judged",
                shown(list)
            ));
            *result = count.clone().into();
        }
    }
    let is_node = function.uses(&Type::TreeNode) && !result.value.is_array();
    conform_cell(result, &answer, is_node, "the output")
}

/// If `follows_tree`, a node of that tree may be given by its value.
fn conform_cell(cell: &mut Cell, kind: &Type, follows_tree: bool, name: &str) -> Result<()> {
    match kind.conform(&cell.value) {
        Some(conformed) if conformed != cell.value => *cell = conformed.into(),
        None if !(follows_tree && kind.is_node_value(&cell.value)) => {
            bail!("{name} is {}, but the function has the type `{kind}`", shown(&cell.text))
        }
        _ => {}
    }
    Ok(())
}
