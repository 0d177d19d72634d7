//! The source files that a new problem starts with.

use judge_core::execute::Files;

use super::draft::Draft;
use super::function::{around, blank};
use super::stress;
use crate::import::function::Interface;
use crate::import::paste::Stub;

/// What a new problem's `main.rs` holds.
#[derive(Default)]
pub(crate) enum Form {
    /// A program that reads stdin with proconio.
    #[default]
    Stdin,
    /// A program that reads what the samples have, from stdin or from its files.
    Drafted(Draft, Files),
    /// A program that talks to an interactor.
    Interactive,
    /// An example of a function.
    Function,
    /// An example of LeetCode's `impl Solution`.
    LeetCode,
    /// The function or the class that a paste describes, with the editor's stub if the paste has one.
    Pasted(Interface, Option<Stub>),
}

impl Form {
    pub(crate) fn is_function(&self) -> bool {
        !matches!(self, Self::Stdin | Self::Drafted(..) | Self::Interactive)
    }

    pub(super) fn main(&self) -> String {
        match self {
            Self::Stdin => include_str!("../../templates/stdin.rs").into(),
            Self::Drafted(draft, files) => draft.main(files),
            Self::Interactive => include_str!("../../templates/interactive.rs").into(),
            Self::Function => include_str!("../../templates/function.rs").into(),
            Self::LeetCode => include_str!("../../templates/leetcode.rs").into(),
            Self::Pasted(interface, Some(stub)) => around(&stub.code, interface, true),
            Self::Pasted(interface, None) => blank(interface, false),
        }
    }

    pub(super) fn stress_file(&self) -> String {
        match self {
            Self::Stdin => include_str!("../../templates/stress.rs").into(),
            Self::Drafted(draft, _) => draft.stress_file(),
            Self::Interactive => include_str!("../../templates/stress-interactive.rs").into(),
            Self::Function | Self::LeetCode => {
                include_str!("../../templates/stress-function.rs").into()
            }
            Self::Pasted(Interface::Function(signature), _) => stress::for_function(signature),
            Self::Pasted(Interface::Class(class), _) => stress::for_class(class),
        }
    }
}
