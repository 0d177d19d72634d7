//! The signature of the function that a problem asks for.

use std::fmt;

use anyhow::{ensure, Context, Result};
use itertools::Itertools;
use syn::{FnArg, Pat, ReturnType};

use super::types::Type;

/// The most arguments that judge-io can pass.
const MOST_PARAMETERS: usize = 12;

#[derive(Clone, Default)]
pub(crate) struct Signature {
    pub(crate) name: String,
    pub(crate) parameters: Vec<(String, Type)>,
    pub(crate) result: Option<Type>,
    /// Whether the result counts the items that it keeps at the front of its `&mut` list. The answer
    /// is then the count with those items.
    pub(crate) keeps_items: bool,
    pub(crate) takes_self: bool,
}

impl Signature {
    /// Refuses a function that judge-io cannot call. A class's method needs no such check.
    pub(crate) fn checked(self) -> Result<Self> {
        ensure!(
            !self.takes_self,
            "a function that takes `self` calls the site's API, and cannot be judged"
        );
        Self::check_count(self.parameters.len())?;
        ensure!(
            self.result.is_some() || self.first_mutable().is_some(),
            "`{}` has no result and no `&mut` argument, so it gives no answer",
            self.name
        );
        Ok(self)
    }

    /// Refuses a number of arguments that judge-io cannot pass.
    pub(crate) fn check_count(count: usize) -> Result<()> {
        ensure!(
            count > 0,
            "the function has no argument, so its input is hidden or comes from the site's API, and it cannot be judged"
        );
        ensure!(
            count <= MOST_PARAMETERS,
            "a function takes 1 to {MOST_PARAMETERS} arguments, and this one has {count}"
        );
        Ok(())
    }

    /// Converts what syn has parsed. A parameter that is a pattern or `_` gets a numbered name.
    pub(super) fn of(written: &syn::Signature) -> Result<Self> {
        let convert = |written: &syn::Type, name: &str| {
            Type::of(written).with_context(|| format!(
                "no example can hold the type of {name}; if only the site's API or its own tests make one, the problem cannot be judged"
            ))
        };
        let mut parameters = Vec::new();
        for (input, number) in written.inputs.iter().zip(1..) {
            let FnArg::Typed(input) = input else { continue };
            let name = match &*input.pat {
                Pat::Ident(pattern) => pattern.ident.to_string(),
                _ => format!("arg{number}"),
            };
            let kind = convert(&input.ty, &format!("`{name}`"))?;
            parameters.push((name, kind));
        }
        let is_unit =
            |kind: &syn::Type| matches!(kind, syn::Type::Tuple(own) if own.elems.is_empty());
        let result = match &written.output {
            _ if written.ident == "new" => None,
            ReturnType::Type(_, kind) if !is_unit(kind) => Some(convert(kind, "the result")?),
            _ => None,
        };
        let (name, takes_self) = (written.ident.to_string(), written.receiver().is_some());
        Ok(Self { name, parameters, result, keeps_items: false, takes_self })
    }

    pub(crate) fn names(&self) -> Vec<String> {
        self.parameters.iter().map(|(name, _)| name.clone()).collect()
    }

    /// The type of the result, or else of the argument that is changed in place.
    pub(crate) fn answer(&self) -> Type {
        let mut parts =
            self.result.iter().chain(self.first_mutable().map(|(_, kind)| kind)).cloned();
        if self.keeps_items {
            return Type::Tuple(parts.collect());
        }
        parts.next().expect("a checked function has an answer")
    }

    fn first_mutable(&self) -> Option<&(String, Type)> {
        self.parameters.iter().find(|(_, kind)| matches!(kind, Type::Mutable(_)))
    }

    /// The `&mut` list whose items the result could count.
    pub(crate) fn counted_list(&self) -> Option<&str> {
        let (name, Type::Mutable(list)) = self.first_mutable()? else { return None };
        let is_count = matches!(self.result, Some(Type::Scalar(name)) if Type::is_integer(name));
        (is_count && matches!(**list, Type::Vec(_))).then_some(name)
    }

    /// The same function, with no node and no reference among its arguments and its result.
    pub(crate) fn plain(&self) -> Self {
        let parameters = self.parameters.iter().map(|(name, kind)| (name.clone(), kind.plain()));
        let result = self.result.as_ref().map(Type::plain);
        Self { parameters: parameters.collect(), result, keeps_items: false, ..self.clone() }
    }

    /// The types of its arguments and of its result.
    pub(crate) fn types(&self) -> impl Iterator<Item = &Type> {
        self.parameters.iter().map(|(_, kind)| kind).chain(&self.result)
    }

    pub(crate) fn uses(&self, part: &Type) -> bool {
        self.types().any(|kind| kind.contains(part))
    }
}

impl fmt::Display for Signature {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let parameters = self.parameters.iter().map(|(name, kind)| format!("{name}: {kind}"));
        write!(formatter, "fn {}({})", self.name, parameters.into_iter().join(", "))?;
        // An answer outlives the arguments, so it cannot borrow from them.
        let result =
            self.result.as_ref().map(|result| result.to_string().replace('&', "&'static "));
        result.iter().try_for_each(|result| write!(formatter, " -> {result}"))
    }
}
