//! A JSON value whose numbers keep their text, so that none is rounded.

use std::fmt;

use serde_json::value::RawValue;
use serde_json::Value;

/// One JSON value.
#[derive(Clone, Debug, PartialEq)]
pub enum Json {
    /// `null`.
    Null,
    /// `true` or `false`.
    Bool(bool),
    /// A number, as it was written.
    Number(String),
    /// A string.
    Text(String),
    /// A list.
    List(Vec<Json>),
    /// An object, as it was written. No solution takes or returns one.
    Object(String),
}

impl Json {
    /// Reads one value.
    pub fn parse(text: &str) -> serde_json::Result<Self> {
        // Unlike a `RawValue`, a `Value` has a limit on its depth.
        serde_json::from_str::<Value>(text)?;
        Self::of(text.trim())
    }

    fn of(text: &str) -> serde_json::Result<Self> {
        Ok(match text.as_bytes()[0] {
            b'n' => Self::Null,
            b't' | b'f' => Self::Bool(text == "true"),
            b'"' => Self::Text(serde_json::from_str(text)?),
            b'{' => Self::Object(text.into()),
            b'[' => {
                let items = serde_json::from_str::<Vec<&RawValue>>(text)?.into_iter();
                Self::List(items.map(|item| Self::of(item.get())).collect::<Result<_, _>>()?)
            }
            _ => Self::Number(text.into()),
        })
    }

    /// Its items, if it is a list.
    pub fn items(&self) -> Option<&[Self]> {
        match self {
            Self::List(items) => Some(items),
            _ => None,
        }
    }
}

impl fmt::Display for Json {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Null => formatter.write_str("null"),
            Self::Bool(truth) => truth.fmt(formatter),
            Self::Number(text) | Self::Object(text) => formatter.write_str(text),
            Self::Text(text) => Value::from(&**text).fmt(formatter),
            Self::List(items) => {
                write!(
                    formatter,
                    "[{}]",
                    Vec::from_iter(items.iter().map(Self::to_string)).join(",")
                )
            }
        }
    }
}
