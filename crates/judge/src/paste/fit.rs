//! Making examples fit a function that is known already: the order of its arguments, and its types.

use anyhow::{bail, Result};
use judge_core::cases::table;
use judge_core::{Data, Problem};

use super::{names, shown, Cell, Notes, Paste, Signature};

/// At most this many examples that do not fit get a note.
const MOST_MISFITS: usize = 3;

impl Paste {
    /// Prepares the examples for a problem that exists. Its function may still change, so an example
    /// of another type only gets a note.
    pub(crate) fn fit(&mut self, problem: &Problem) -> Result<()> {
        let signature = Signature::of(problem);
        let own = header(problem).or(signature.as_ref().map(Signature::names)).unwrap_or_default();
        let mut misfits = Vec::new();
        for example in &mut self.examples {
            if own.len() == self.names.len() {
                order(&mut example.cells, &self.names, &own, &mut self.notes)?;
            }
            let Some(signature) = &signature else { continue };
            if let Err(error) = conform(&mut example.cells, signature, &mut self.notes) {
                misfits.push(format!("line {} does not fit the solution: {error}", example.line));
            }
        }
        self.notes.0.extend(misfits.into_iter().take(MOST_MISFITS));
        if Signature::called_by(problem).is_some_and(|own| own.is_example()) {
            if let Some(fitting) = self.signature().ok().filter(|fitting| !fitting.is_example()) {
                self.notes.add(format!(
                    "main.rs still has the example function; these rows fit\n  {fitting}"
                ));
            }
        }
        Ok(())
    }
}

/// The arguments' names above a problem's table.
fn header(problem: &Problem) -> Option<Vec<String>> {
    let bytes = Data::File(table::path(&problem.samples).ok()?).bytes().ok()?;
    let cells = table::cells(table::text(&bytes).ok()?.lines().find(|line| !table::is_rule(line))?);
    let (_, arguments) = cells.split_last()?;
    let names = names::identifiers(arguments.iter().map(String::as_str), &mut Notes::default());
    cells.iter().all(|cell| table::is_heading(cell)).then_some(names)
}

/// Puts the arguments with the `given` names into the order of the function's `own`. If the names
/// are not the same, the arguments stay in their places.
pub(super) fn order(
    cells: &mut [Cell],
    given: &[String],
    own: &[String],
    notes: &mut Notes,
) -> Result<()> {
    let is_same = |one: &String, other: &String| {
        names::snake_case(one).is_some_and(|name| Some(name) == names::snake_case(other))
    };
    let is_moved = |(here, name): (&String, &String)| {
        !is_same(here, name) && given.iter().any(|other| is_same(other, name))
    };
    if !given.iter().zip(own).any(is_moved) {
        return Ok(());
    }
    let mut left = Vec::from_iter(given.iter().zip(cells.to_vec()));
    for (cell, name) in cells.iter_mut().zip(own) {
        let Some(at) = left.iter().position(|(given, _)| is_same(given, name)) else {
            let [given, own] = [given, own].map(|names| shown(&names.join(", ")));
            bail!("the arguments {given} cannot be matched with {own}; give them the same names");
        };
        *cell = left.remove(at).1;
    }
    notes.add("arguments that are printed in another order are matched by name");
    Ok(())
}

/// Refuses an example that the function could not take or return.
pub(super) fn conform(cells: &mut [Cell], signature: &Signature, notes: &mut Notes) -> Result<()> {
    let (count, function) = (signature.parameters.len(), &signature.name);
    if cells.len() != count + 1 {
        bail!("it has {} arguments, but `{function}` has {count}", cells.len() - 1);
    }
    let parameters = signature.parameters.iter().map(|(name, kind)| (format!("`{name}`"), kind));
    let all = parameters.chain([("the output".into(), signature.answer())]);
    for (cell, (name, kind)) in cells.iter_mut().zip(all) {
        let Some(value) = kind.conform(&cell.value) else {
            bail!("{name} is {}, but `{function}` has the type `{kind}`", shown(&cell.text));
        };
        if value != cell.value {
            notes.add("a list or a tree is read without the `null`s at its end");
            *cell = value.into();
        }
    }
    Ok(())
}
