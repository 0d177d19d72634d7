//! Outputs as JSON values. Numbers are compared from their text, so that none is rounded.

use std::collections::BTreeMap;

use serde::Deserialize;
use serde_json::value::RawValue;

use super::{number, offset, without_mark, Comparison, Mismatch};

impl Comparison {
    /// The first value in which `actual` differs from the JSON `expected`, if there is one.
    pub fn json_mismatch(self, expected: &[u8], actual: &[u8]) -> Option<Mismatch> {
        let value = |output| serde_json::from_slice::<&RawValue>(without_mark(output));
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
                || self == Self::CaseInsensitive && self.same(want.as_bytes(), got.as_bytes())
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
