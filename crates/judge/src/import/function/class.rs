//! The class that a design problem asks for.

use std::fmt;

use anyhow::{ensure, Context, Result};
use itertools::Itertools;

use super::outline::Function;
use super::signature::Signature;

/// The names of its table's columns before the result.
pub(crate) const COLUMNS: [&str; 2] = ["calls", "arguments"];

#[derive(Clone)]
pub(crate) struct Class {
    pub(crate) name: String,
    /// The constructor first. `self` and the constructor's result are left out.
    pub(crate) methods: Vec<Signature>,
}

impl Class {
    /// Reads the `functions` of one type, of which the first is its constructor.
    pub(crate) fn of(name: &str, functions: &[&Function]) -> Result<Self> {
        ensure!(!functions.is_empty(), "`{name}` has no constructor");
        let method = |function: &&Function| {
            function.signature().with_context(|| format!("in `{name}::{}`", function.name))
        };
        let methods = functions.iter().map(method).try_collect()?;
        Ok(Self { name: name.into(), methods })
    }

    /// A struct with no fields, and methods with no bodies.
    pub(crate) fn blank(&self) -> String {
        let method = |(at, method): (usize, &Signature)| {
            let head = match (at, method.parameters.len()) {
                (0, _) => format!("{method} -> Self"),
                (_, 0) => method.to_string().replacen('(', "(&mut self", 1),
                _ => method.to_string().replacen('(', "(&mut self, ", 1),
            };
            format!("    {head} {{\n        todo!()\n    }}\n")
        };
        let methods = self.methods.iter().enumerate().map(method).join("\n");
        format!("struct {0} {{}}\n\nimpl {0} {{\n{methods}}}\n", self.name)
    }
}

/// As `class!` and `stress_class!` take it.
impl fmt::Display for Class {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let call = |method: &Signature| format!("{}({})", method.name, method.names().join(", "));
        write!(formatter, "{} {{ {} }}", self.name, self.methods.iter().map(call).join(", "))
    }
}
