//! The function that a solution gives to `judge_io::call`, or the class that it gives to
//! `judge_io::class!`. It is read for drafts and notes, and decides no verdict.

pub(crate) mod class;
pub(crate) mod outline;
pub(crate) mod signature;
pub(crate) mod types;

use std::fmt;
use std::path::Path;

use anyhow::{bail, Context, Result};
use itertools::Itertools;
use judge_core::cases::Data;
use judge_core::workspace::Solution;
use proc_macro2::TokenTree::{self, Group, Ident};

use class::Class;
use outline::{text, CallSite, Outline};
use signature::Signature;

/// What the judge calls.
#[derive(Clone)]
pub(crate) enum Interface {
    Function(Signature),
    Class(Class),
}

impl Interface {
    /// The names of a table's columns before the result.
    pub(crate) fn argument_names(&self) -> Vec<String> {
        match self {
            Self::Function(signature) => signature.names(),
            Self::Class(_) => class::COLUMNS.map(String::from).into(),
        }
    }

    pub(crate) fn uses(&self, part: &types::Type) -> bool {
        match self {
            Self::Function(signature) => signature.uses(part),
            Self::Class(class) => class.methods.iter().any(|method| method.uses(part)),
        }
    }
}

impl fmt::Display for Interface {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Function(signature) => signature.fmt(formatter),
            Self::Class(class) => class.fmt(formatter),
        }
    }
}

/// What a solution gives to judge-io.
pub(crate) struct Call {
    pub(crate) interface: Interface,
    /// Whether the function is in `impl Solution`, as on LeetCode.
    pub(crate) is_in_solution: bool,
}

impl Call {
    /// Gives `None` if the solution's file gives judge-io no function and no class.
    pub(crate) fn of(solution: Solution) -> Result<Option<Self>> {
        let source = solution.source()?;
        Self::read(&code(source)?).with_context(|| source.display().to_string())
    }

    fn read(code: &str) -> Result<Option<Self>> {
        let outline = Outline::read(code)?;
        let is_for_judge_io = |site: &&CallSite| {
            let name = &*site.name;
            let is_imported = code.contains("judge_io") && outline.find("", name).is_none();
            ["call", "class"].contains(&name)
                && (is_imported || code.contains(&format!("judge_io::{name}")))
        };
        let sites = outline.calls.iter().filter(is_for_judge_io);
        let Some(site) = sites.min_by_key(|site| site.caller != "main") else { return Ok(None) };
        let read = if site.name == "class" { listed_class } else { function };
        read(&outline, &site.arguments).map(Some)
    }
}

/// The text of a source file.
pub(crate) fn code(file: &Path) -> Result<String> {
    Ok(String::from_utf8_lossy(&Data::File(file.into()).bytes()?).into())
}

/// The class in `class!(path { new(…), method(…) })`.
fn listed_class(outline: &Outline, argument: &[TokenTree]) -> Result<Call> {
    let [.., Ident(name), Group(list)] = argument else {
        bail!("`class!` has no `NAME {{ … }}`")
    };
    let name = name.to_string();
    let find = |method: TokenTree| {
        let found = outline.find(&name, &method.to_string());
        found.with_context(|| format!("cannot find `fn {name}::{method}`"))
    };
    let methods = list.stream().into_iter().filter(|token| matches!(token, Ident(_)));
    let class = Class::of(&name, &methods.map(find).collect::<Result<Vec<_>>>()?)?;
    Ok(Call { interface: Interface::Class(class), is_in_solution: false })
}

/// The function in `call(path)` or `call(closure)`.
fn function(outline: &Outline, argument: &[TokenTree]) -> Result<Call> {
    let call = |signature: Signature, parent: &str| {
        let interface = Interface::Function(signature.checked()?);
        Ok(Call { interface, is_in_solution: parent == "Solution" })
    };
    let argument = text(argument);
    let compact = argument.replace(' ', "");
    let Some((_, parameters, rest)) = argument.splitn(3, '|').collect_tuple() else {
        let path = compact.trim_end_matches(',').trim_start_matches("crate::");
        let mut names = path.rsplit("::");
        let (name, parent) = (names.next().unwrap_or(path), names.next().unwrap_or_default());
        let found =
            outline.find(parent, name).with_context(|| format!("cannot find `fn {path}`"))?;
        return call(found.signature()?, &found.parent);
    };
    // `new` writes a closure that calls the function, and cuts a list to the function's result.
    for called in outline.functions.iter().filter(|own| compact.contains(&format!("{}(", own.name)))
    {
        let Ok(signature) = called.signature() else { continue };
        if signature
            .counted_list()
            .is_some_and(|list| compact.contains(&format!("{list}.truncate(")))
        {
            return call(Signature { keeps_items: true, ..signature }, &called.parent);
        }
    }
    let result = rest.split('{').next().unwrap_or(rest);
    let typed = outline::signature(&format!("fn solution({parameters}) {result}"));
    typed
        .and_then(|typed| call(typed, ""))
        .context("its argument is no closure with all types written")
}

#[cfg(test)]
mod tests;
