//! Outputs as JSON values. Numbers are compared from their text, so that none is rounded.

use serde_json::value::RawValue;

use super::{number, offset, without_bom, Comparison, Mismatch};
use crate::json::Json;
use crate::validate::Rules;

impl Rules {
    /// The first value in which `actual` differs from the JSON `expected`, if there is one.
    pub(in crate::validate) fn json_mismatch(
        self,
        expected: &[u8],
        actual: &[u8],
    ) -> Option<Mismatch> {
        let read = |output| serde_json::from_slice::<&RawValue>(without_bom(output)).ok();
        let Some((want, got)) = read(expected).zip(read(actual)) else {
            return Some(Mismatch { expected: 0, actual: 0 });
        };
        let [want, got] = self.first_difference(want, got)?.map(|value| value.get().as_bytes());
        Some(Mismatch { expected: offset(expected, want), actual: offset(actual, got) })
    }

    /// Goes down to the first items that differ. Raw values say where those are in the texts.
    fn first_difference<'a>(
        self,
        want: &'a RawValue,
        got: &'a RawValue,
    ) -> Option<[&'a RawValue; 2]> {
        let (Ok(wanted), Ok(given)) = (want.get().parse(), got.get().parse()) else {
            return Some([want, got]);
        };
        // The order is free within each part, and not among the parts.
        let (here, below) =
            if self.has_parts { (None, self.any_order) } else { (self.any_order, None) };
        if self.comparison.same_json(&wanted, &given)
            || here.is_some_and(|lists| lists.accepts(self.comparison, &wanted, &given))
        {
            return None;
        }
        let items = |list: &'a RawValue| serde_json::from_str::<Vec<&RawValue>>(list.get()).ok();
        let Some((wants, gots)) = items(want).zip(items(got)) else { return Some([want, got]) };
        let inner = Self { any_order: below, has_parts: false, ..self };
        let first =
            wants.iter().zip(&gots).find_map(|(want, got)| inner.first_difference(want, got));
        first.or((wants.len() != gots.len()).then_some([want, got]))
    }
}

impl Comparison {
    /// Whether two values count as equal, with their lists in the order that they have.
    pub(crate) fn same_json(self, want: &Json, got: &Json) -> bool {
        match (want, got) {
            (Json::Array(wants), Json::Array(gots)) => {
                wants.len() == gots.len()
                    && wants.iter().zip(gots).all(|(want, got)| self.same_json(want, got))
            }
            (Json::Object(wants), Json::Object(gots)) => {
                wants.keys().eq(gots.keys())
                    && wants.iter().all(|(key, want)| self.same_json(want, &gots[key]))
            }
            (Json::String(want), Json::String(got)) if self.ignores_case() => {
                Self::CaseInsensitive.same(want.as_bytes(), got.as_bytes())
            }
            (Json::Number(want), Json::Number(got)) => {
                let (want, got) = (want.as_str(), got.as_str());
                self.same(want.as_bytes(), got.as_bytes()) || number::close(want, got, (0.0, 0.0))
            }
            _ => want == got,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::validate::AnyOrder;

    #[test]
    fn the_order_is_free_within_a_part_but_not_among_the_parts() {
        let first_difference = |actual: &str| {
            let any_order = Some(AnyOrder::Outer);
            let rules =
                Rules { comparison: Comparison::Lines, is_json: true, any_order, has_parts: true };
            let at = rules.mismatch(b"[[1,2],3,4]", actual.as_bytes());
            at.map(|at| (at.expected, at.actual))
        };
        assert_eq!(first_difference("[[2,1],3,4]"), None);
        assert_eq!(first_difference("[[2,1], 4, 3]"), Some((7, 8)));
        assert_eq!(first_difference("[[1,5],3,4]"), Some((4, 4)));
        assert_eq!(first_difference("[[1,2],3]"), Some((0, 0)));
    }
}
