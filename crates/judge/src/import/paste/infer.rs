//! Choosing the type of an argument from its values in the examples.

use anyhow::{bail, Result};
use judge_core::json::Json;

use super::Notes;
use crate::import::function::types::{Type, LONGEST_TUPLE};
use crate::import::shown;

/// A list that is nested deeper is not tried as a tuple. Each level that is tried doubles the work.
const DEEPEST_TUPLE: usize = 4;

/// A value with the number of its line.
type Value<'a> = (usize, &'a Json);

/// The type that holds all `values` of the argument `name`. They are inside `depth` lists.
pub(super) fn infer(values: &[Value], name: &str, depth: usize, notes: &mut Notes) -> Result<Type> {
    let given: Vec<_> = values.iter().copied().filter(|(_, value)| **value != Json::Null).collect();
    if given.len() < values.len() {
        return Ok(Type::Option(infer(&given, name, depth, notes)?.into()));
    }
    let Some(&(line, first)) = given.first() else {
        notes.push(format!("no example shows what `{name}` holds, so i64 is a guess"));
        return Ok(Type::Scalar("i64"));
    };
    let kind = std::mem::discriminant::<Json>;
    if let Some((other_line, other)) = given.iter().find(|(_, value)| kind(value) != kind(first)) {
        let [first, other] = [first, other].map(|value| shown(&value.to_string()));
        bail!("line {other_line} has {other}, but line {line} has {first}");
    }
    if first.is_array() {
        return infer_list(&given, name, depth, notes);
    }
    let holds_all = |scalar: &&str| given.iter().all(|(_, value)| Type::is_scalar(scalar, value));
    let is_integer = |(_, value): &Value| !value.to_string().contains(['.', 'e', 'E']);
    match ["i64", "i128", "f64", "bool", "String"].into_iter().find(holds_all) {
        // As floats they would lose digits.
        Some("f64") if given.iter().all(is_integer) => {
            bail!("line {line}: the integers are too large even for i128")
        }
        Some(scalar) => Ok(Type::Scalar(scalar)),
        None => bail!("line {line} has an object, which no solution takes"),
    }
}

/// A `Vec` if all items have one type. Otherwise a tuple, if the items in each position have.
fn infer_list(lists: &[Value], name: &str, depth: usize, notes: &mut Notes) -> Result<Type> {
    let lists: Vec<_> =
        lists.iter().filter_map(|(line, list)| Some((*line, list.as_array()?))).collect();
    let items = lists.iter().flat_map(|&(line, items)| items.iter().map(move |item| (line, item)));
    let error = match infer(&items.into_iter().collect::<Vec<_>>(), name, depth + 1, notes) {
        Ok(item) => return Ok(Type::Vec(item.into())),
        Err(error) => error,
    };
    let len = lists[0].1.len();
    let may_be_tuple = depth <= DEEPEST_TUPLE
        && (2..=LONGEST_TUPLE).contains(&len)
        && lists.iter().all(|(_, items)| items.len() == len);
    if !may_be_tuple {
        return Err(error);
    }
    let position =
        |at: usize| lists.iter().map(|(line, items)| (*line, &items[at])).collect::<Vec<_>>();
    let types = (0..len).map(|at| infer(&position(at), name, depth + 1, notes));
    types.collect::<Result<_>>().map(Type::Tuple)
}
