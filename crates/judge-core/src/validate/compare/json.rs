//! Outputs as JSON values. Numbers are compared from their text, so that none is rounded.

use std::collections::BTreeMap;

use serde::de::IgnoredAny;
use serde::Deserialize;
use serde_json::value::RawValue;

use super::{number, offset, without_bom, Comparison, Mismatch};

impl Comparison {
    /// The first value in which `actual` differs from the JSON `expected`, if there is one.
    pub(crate) fn json_mismatch(self, expected: &[u8], actual: &[u8]) -> Option<Mismatch> {
        let value = |output| serde_json::from_slice::<&RawValue>(without_bom(output));
        let (want, got) = match (value(expected), value(actual)) {
            (Ok(want), Ok(got)) => self
                .differing(want, got)
                .map(|(want, got)| (want.get().as_bytes(), got.get().as_bytes()))?,
            _ => (expected, actual),
        };
        Some(Mismatch { expected: offset(expected, want), actual: offset(actual, got) })
    }

    fn differing<'a>(
        self,
        want: &'a RawValue,
        got: &'a RawValue,
    ) -> Option<(&'a RawValue, &'a RawValue)> {
        let same = if let Some((wants, gots)) = both::<Vec<&RawValue>>(want, got) {
            let lengths = (wants.len() != gots.len()).then_some((want, got));
            return wants
                .into_iter()
                .zip(gots)
                .find_map(|(want, got)| self.differing(want, got))
                .or(lengths);
        } else if let Some((wants, gots)) = both::<BTreeMap<String, &RawValue>>(want, got) {
            wants.keys().eq(gots.keys())
                && wants.iter().all(|(key, want)| self.differing(want, gots[key]).is_none())
        } else if let Some((want, got)) = both::<String>(want, got) {
            want == got
                || self.ignores_case()
                    && Self::CaseInsensitive.same(want.as_bytes(), got.as_bytes())
        } else {
            self.same(want.get().as_bytes(), got.get().as_bytes())
                || number::close(want.get(), got.get(), 0.0, 0.0)
        };
        (!same).then_some((want, got))
    }
}

fn both<'a, T: Deserialize<'a>>(want: &'a RawValue, got: &'a RawValue) -> Option<(T, T)> {
    serde_json::from_str(want.get())
        .ok()
        .and_then(|want| Some((want, serde_json::from_str(got.get()).ok()?)))
}

/// Whether a text is one JSON value.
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

/// One spelling for all texts of the same JSON value. Integers keep all their digits.
pub fn canonical_json(text: &str) -> String {
    let canonical = |value: &RawValue| canonical_json(value.get());
    let text = text.trim();
    let spelled = match text.as_bytes().first() {
        Some(b'[') => serde_json::from_str::<Vec<&RawValue>>(text).map(|items| {
            format!("[{}]", Vec::from_iter(items.into_iter().map(canonical)).join(","))
        }),
        Some(b'{') => serde_json::from_str::<BTreeMap<String, &RawValue>>(text).map(|fields| {
            format!(
                "{:?}",
                BTreeMap::from_iter(fields.into_iter().map(|(key, value)| (key, canonical(value))))
            )
        }),
        Some(b'"') => serde_json::from_str::<String>(text).map(|string| format!("{string:?}")),
        _ if text.contains(['.', 'e', 'E']) => {
            serde_json::from_str::<f64>(text).map(|number| number.to_string())
        }
        _ => return text.into(),
    };
    spelled.unwrap_or_else(|_| text.into())
}
