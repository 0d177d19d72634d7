//! Making examples fit a function that is known already, and the order of its arguments.

use anyhow::{bail, Result};
use judge_core::cases::table;
use judge_core::workspace::Problem;

use super::conform::conform;
use super::{names, shown, Cell, Example, Notes, Paste};
use crate::import::function::{Call, Interface};

impl Paste {
    /// Prepares the examples for a problem that exists, by its function and its table's header.
    pub(crate) fn fit(&mut self, problem: &Problem) {
        // Errors in these files are ignored here, since `check` reports them.
        let call = Call::of(problem.solution()).ok().flatten();
        let table = table::path(&problem.samples).and_then(|path| table::read(&path));
        let header = table.map(|table| table.header).unwrap_or_default();
        self.fit_to(call.map(|call| call.interface).as_ref(), &header);
    }

    /// The function may still change, so an example that does not fit only gets a note.
    pub(super) fn fit_to(&mut self, interface: Option<&Interface>, header: &[String]) {
        let in_header = header.split_last().filter(|(_, names)| names.len() == self.names.len());
        let in_header = in_header.map(|(_, own)| names::identifiers(own.iter().map(|own| &**own)));
        let known = interface.map(Interface::argument_names).into_iter().chain(in_header);
        let given: Vec<_> = keys(&self.names).flatten().collect();
        let shared = |own: &Vec<_>| keys(own).flatten().filter(|key| given.contains(key)).count();
        if let Some(own) = known.filter(|own| own.len() == self.names.len()).max_by_key(shared) {
            match positions(&own, &self.names, &mut self.notes) {
                Ok(order) => {
                    self.examples.iter_mut().for_each(|own| reorder(&mut own.cells, &order))
                }
                Err(error) => {
                    self.notes.push(format!("{error}, so they stay in the paste's order"))
                }
            }
        }
        let Some(Interface::Function(function)) = interface else { return };
        let mut misfit = None;
        for Example { line, cells } in &mut self.examples {
            if let Err(error) = conform(cells, function, self.kept.as_deref(), &mut self.notes) {
                misfit.get_or_insert(format!("line {line} does not fit main.rs: {error:#}"));
            }
        }
        self.notes.extend(misfit);
    }
}

/// Names are matched in snake_case.
fn keys(names: &[String]) -> impl Iterator<Item = Option<String>> + '_ {
    names.iter().map(|name| names::snake_case(name))
}

/// For each of the function's `own` arguments, its position among the `given` ones. If no name is
/// out of place, the order stays, even if the names differ.
pub(super) fn positions(own: &[String], given: &[String], notes: &mut Notes) -> Result<Vec<usize>> {
    let mut unused: Vec<_> = keys(given).collect();
    let mut pairs = keys(own).zip(&unused);
    if !pairs.any(|(key, here)| key.is_some() && key != *here && unused.contains(&key)) {
        return Ok((0..given.len()).collect());
    }
    let take = |key: Option<String>| {
        let at = unused.iter().position(|other| key.is_some() && *other == key)?;
        unused[at] = None;
        Some(at)
    };
    let Some(positions) = keys(own).map(take).collect() else {
        let [given, own] = [given, own].map(|names| shown(&names.join(", ")));
        bail!("the arguments {given} cannot be matched with {own}");
    };
    notes.push("arguments that are printed in another order are matched by name".into());
    Ok(positions)
}

/// Moves the cell at `positions[i]` to `i`.
pub(super) fn reorder(cells: &mut [Cell], positions: &[usize]) {
    let ordered: Vec<_> = positions.iter().map(|&at| cells[at].clone()).collect();
    cells[..ordered.len()].clone_from_slice(&ordered);
}
