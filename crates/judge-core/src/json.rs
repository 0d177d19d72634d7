//! JSON values. Their numbers keep their text, so that none is rounded.

use serde::de::IgnoredAny;
pub use serde_json::Value as Json;

/// The same value with each number in one spelling. Integers keep all their digits.
pub fn canonical(value: Json) -> Json {
    match value {
        Json::Number(ref number) if number.is_f64() => {
            number.as_f64().and_then(|float| float.to_string().parse().ok()).unwrap_or(value)
        }
        Json::Array(items) => items.into_iter().map(canonical).collect(),
        Json::Object(fields) => {
            fields.into_iter().map(|(key, own)| (key, canonical(own))).collect()
        }
        other => other,
    }
}

pub(crate) fn is_json(text: &[u8]) -> bool {
    serde_json::from_slice::<IgnoredAny>(text).is_ok()
}

/// Whether a text is JSON values with white space or commas between them.
pub(crate) fn is_json_sequence(mut text: &[u8]) -> bool {
    loop {
        let mut values = serde_json::Deserializer::from_slice(text).into_iter::<IgnoredAny>();
        match values.next() {
            Some(Ok(_)) => text = text[values.byte_offset()..].trim_ascii_start(),
            end => return end.is_none(),
        }
        text = text.strip_prefix(b",").unwrap_or(text);
    }
}
