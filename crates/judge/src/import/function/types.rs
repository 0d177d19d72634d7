//! The types that judge-io reads and prints.

use std::fmt;

use itertools::Itertools;
use judge_core::json::Json;
use syn::{GenericArgument, PathArguments};

/// The longest tuple that judge-io reads.
pub(crate) const LONGEST_TUPLE: usize = 8;
pub(crate) const SCALARS: [&str; 17] = [
    "i8", "i16", "i32", "i64", "i128", "isize", "u8", "u16", "u32", "u64", "u128", "usize", "f32",
    "f64", "bool", "char", "String",
];

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Type {
    /// An integer, a float, `bool`, `char` or `String`, by its name.
    Scalar(&'static str),
    Str,
    Option(Box<Type>),
    Vec(Box<Type>),
    Slice(Box<Type>),
    Tuple(Vec<Type>),
    /// `Box<ListNode>`.
    ListNode,
    /// `Rc<RefCell<TreeNode>>`.
    TreeNode,
    /// `&T`.
    Shared(Box<Type>),
    /// `&mut T`.
    Mutable(Box<Type>),
}

/// Gives `Vec` and `T` for `std::vec::Vec<T>`.
pub(super) fn name_and_argument(written: &syn::Type) -> Option<(String, Option<&syn::Type>)> {
    let syn::Type::Path(path) = written else { return None };
    let last = path.path.segments.last()?;
    let argument = match &last.arguments {
        PathArguments::AngleBracketed(list) => list.args.first(),
        _ => None,
    };
    let argument = if let Some(GenericArgument::Type(own)) = argument { Some(own) } else { None };
    Some((last.ident.to_string(), argument))
}

impl Type {
    /// The type that the source writes, if judge-io knows it.
    pub(super) fn of(written: &syn::Type) -> Option<Self> {
        let is_named = |written, name| name_and_argument(written).is_some_and(|own| own.0 == name);
        let of = Self::of;
        Some(match written {
            syn::Type::Slice(slice) => Self::Slice(of(&slice.elem)?.into()),
            syn::Type::Reference(to) if to.mutability.is_some() => {
                Self::Mutable(of(&to.elem)?.into())
            }
            syn::Type::Reference(to) => Self::Shared(of(&to.elem)?.into()),
            syn::Type::Tuple(tuple) if (2..=LONGEST_TUPLE).contains(&tuple.elems.len()) => {
                Self::Tuple(tuple.elems.iter().map(of).collect::<Option<_>>()?)
            }
            _ => {
                let (name, argument) = name_and_argument(written)?;
                match (&*name, argument) {
                    ("Vec", Some(item)) => Self::Vec(of(item)?.into()),
                    ("Option", Some(inner)) => Self::Option(of(inner)?.into()),
                    ("Box", Some(node)) if is_named(node, "ListNode") => Self::ListNode,
                    ("Rc", Some(cell)) if is_named(name_and_argument(cell)?.1?, "TreeNode") => {
                        Self::TreeNode
                    }
                    ("str", None) => Self::Str,
                    _ => Self::Scalar(SCALARS.into_iter().find(|scalar| *scalar == name)?),
                }
            }
        })
    }

    /// The value as a solution would print it, or `None` if it is not of this type.
    pub(crate) fn conform(&self, value: &Json) -> Option<Json> {
        let all = |item: &Self| {
            value.as_array()?.iter().map(|value| item.conform(value)).collect::<Option<Vec<_>>>()
        };
        match (self, value) {
            (Self::Scalar(name), _) => Self::is_scalar(name, value).then(|| value.clone()),
            (Self::Str, _) => Self::Scalar("String").conform(value),
            (Self::Option(inner), Json::Null) if inner.is_node() => Some(Json::Array(Vec::new())),
            (Self::Option(_), Json::Null) => Some(Json::Null),
            (Self::Option(inner) | Self::Shared(inner) | Self::Mutable(inner), _) => {
                inner.conform(value)
            }
            (Self::Vec(item) | Self::Slice(item), _) => all(item).map(Json::Array),
            (Self::Tuple(types), _) => {
                let items = value.as_array().filter(|items| items.len() == types.len())?;
                let items = types.iter().zip(items).map(|(kind, item)| kind.conform(item));
                items.collect::<Option<_>>().map(Json::Array)
            }
            (Self::ListNode, _) => all(&Self::Scalar("i32")).map(Json::Array),
            (Self::TreeNode, _) => {
                let mut nodes = all(&Self::Option(Self::Scalar("i32").into()))?;
                while nodes.pop_if(|node| *node == Json::Null).is_some() {}
                Some(Json::Array(nodes))
            }
        }
    }

    /// Whether the scalar type with this name can hold the value.
    pub(crate) fn is_scalar(name: &str, value: &Json) -> bool {
        match (name, value) {
            ("bool", Json::Bool(_))
            | ("String", Json::String(_))
            | ("f32" | "f64", Json::Number(_)) => true,
            ("char", Json::String(text)) => text.chars().count() == 1,
            (_, Json::Number(number)) if name.starts_with('u') => {
                let spare = 128 - name[1..].parse().unwrap_or(64);
                number.as_u128().is_some_and(|number| number.leading_zeros() >= spare)
            }
            (_, Json::Number(number)) if name.starts_with('i') => {
                let spare: u32 = 128 - name[1..].parse().unwrap_or(64);
                number.as_i128().is_some_and(|number| number << spare >> spare == number)
            }
            _ => false,
        }
    }

    pub(super) fn is_integer(name: &str) -> bool {
        name.starts_with(['i', 'u'])
    }

    /// Whether `value` gives a tree's node of this type by its value, or a list of nodes by theirs.
    pub(crate) fn is_node_value(&self, value: &Json) -> bool {
        match (self, value) {
            (Self::TreeNode, _) => Self::is_scalar("i32", value),
            (Self::Option(inner) | Self::Shared(inner), _) => inner.is_node_value(value),
            (Self::Vec(item), Json::Array(items)) => {
                items.iter().all(|own| item.is_node_value(own))
            }
            _ => false,
        }
    }

    fn is_node(&self) -> bool {
        matches!(self, Self::ListNode | Self::TreeNode)
    }

    /// Whether `other` is this type or a part of it.
    pub(crate) fn contains(&self, other: &Self) -> bool {
        self == other
            || match self {
                Self::Option(inner)
                | Self::Vec(inner)
                | Self::Slice(inner)
                | Self::Shared(inner)
                | Self::Mutable(inner) => inner.contains(other),
                Self::Tuple(types) => types.iter().any(|inner| inner.contains(other)),
                _ => false,
            }
    }

    /// The type that holds the same JSON values with no node and no reference.
    pub(crate) fn plain(&self) -> Self {
        match self {
            Self::Scalar(_) => self.clone(),
            Self::Str => Self::Scalar("String"),
            Self::ListNode => Self::Vec(Self::Scalar("i32").into()),
            Self::TreeNode => Self::Vec(Self::Option(Self::Scalar("i32").into()).into()),
            Self::Option(inner) if inner.is_node() => inner.plain(),
            Self::Option(inner) => Self::Option(inner.plain().into()),
            Self::Shared(inner) | Self::Mutable(inner) => inner.plain(),
            Self::Vec(item) | Self::Slice(item) => Self::Vec(item.plain().into()),
            Self::Tuple(types) => Self::Tuple(types.iter().map(Self::plain).collect()),
        }
    }
}

impl fmt::Display for Type {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Scalar(name) => formatter.write_str(name),
            Self::Str => formatter.write_str("str"),
            Self::Option(inner) => write!(formatter, "Option<{inner}>"),
            Self::Vec(item) => write!(formatter, "Vec<{item}>"),
            Self::Slice(item) => write!(formatter, "[{item}]"),
            Self::Tuple(types) => write!(formatter, "({})", types.iter().join(", ")),
            Self::ListNode => formatter.write_str("Box<ListNode>"),
            Self::TreeNode => formatter.write_str("Rc<RefCell<TreeNode>>"),
            Self::Shared(inner) => write!(formatter, "&{inner}"),
            Self::Mutable(inner) => write!(formatter, "&mut {inner}"),
        }
    }
}
