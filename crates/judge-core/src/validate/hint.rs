//! What may explain a wrong answer. A hint never changes a verdict.

use super::{AnyOrder, Difference, Rules};
use crate::validate::Comparison;

/// Larger outputs get no hint, since finding one would hold up the verdict.
const LARGEST: usize = 1 << 20;

/// A likely cause of a difference.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Hint {
    /// Only the order of these lists differs.
    Order(AnyOrder),
    /// The problem has a checker, but rows are not sent to it.
    CheckerNotAsked,
    /// All numbers are within this error.
    CloseFloats(f64),
    LetterCase,
    WhiteSpace,
    /// Only letter case and white space differ, beyond what is allowed already.
    CaseAndSpace,
    /// A number has the sign and the size of one that wrapped around.
    Overflow,
}

impl Rules {
    /// The first of the looser rules that would accept `actual`, or else a sign of an overflow.
    pub(crate) fn hint(self, difference: &Difference, actual: &[u8]) -> Option<Hint> {
        let expected = &difference.expected[..];
        let is_small = expected.len().max(actual.len()) <= LARGEST;
        let looser = if is_small { self.looser() } else { Vec::new() }.into_iter();
        let mut hints = looser.filter(|(_, rules)| rules.mismatch(expected, actual).is_none());
        let overflow = || has_wrapped(difference, actual).then_some(Hint::Overflow);
        hints.next().map(|(hint, _)| hint).or_else(overflow)
    }

    /// Each looser rule includes the present ones, so following a hint never undoes an earlier one.
    fn looser(self) -> Vec<(Hint, Self)> {
        use Comparison::{CaseInsensitive, CaseInsensitiveTokens, Exact, Float, Lines, Tokens};
        let (own, with) = (self.comparison, |comparison| Self { comparison, ..self });
        let mut looser = Vec::new();
        if self.is_json {
            let orders = [AnyOrder::Outer, AnyOrder::EveryDepth];
            looser.extend(
                orders.map(|lists| (Hint::Order(lists), Self { any_order: Some(lists), ..self })),
            );
        }
        if matches!(own, Lines | Exact) && !self.is_json {
            looser.push((Hint::WhiteSpace, with(Tokens)));
        }
        if matches!(own, Lines | Exact) {
            looser.push((Hint::LetterCase, with(CaseInsensitive)));
        }
        looser.push((Hint::CaseAndSpace, with(CaseInsensitiveTokens(own.errors()))));
        looser.extend([1e-9, 1e-6, 1e-4].map(|error| {
            let tolerant = if own.ignores_case() {
                CaseInsensitiveTokens(Some((error, error)))
            } else {
                Float { absolute: error, relative: error }
            };
            (Hint::CloseFloats(error), with(tolerant))
        }));
        looser
    }
}

/// Whether the first wrong number is negative, though the right one is not, and one of the two is
/// large. A small negative number, such as -1, is more likely a wrong answer.
fn has_wrapped(Difference { expected, at, .. }: &Difference, actual: &[u8]) -> bool {
    // Numbers with different signs differ at their first byte.
    let integer_at = |text: &[u8], at: usize| {
        let is_inside = |byte: &&u8| matches!(byte, b'-' | b'.' | b'0'..=b'9');
        let end = at + text[at..].iter().take(40).take_while(is_inside).count();
        str::from_utf8(&text[at..end]).ok()?.parse::<i128>().ok()
    };
    matches!(
        (integer_at(expected, at.expected), integer_at(actual, at.actual)),
        (Some(0..), Some(..-100_000)) | (Some(0x8000_0000..), Some(..-1))
    )
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::validate::Comparison;

    #[test]
    fn only_a_number_that_is_wrong_can_have_wrapped() {
        for (expected, actual, wrapped) in [
            ("7 3000000000\n", "7 -1294967296\n", true),
            ("7 5", "7 -1", false),
            ("-200000\n5\n", "-200000", false),
            ("5", "5\n-200000\n", false),
        ] {
            let (comparison, hint) = (Comparison::Lines, None);
            let at = comparison.mismatch(expected.as_bytes(), actual.as_bytes()).unwrap();
            let difference = Difference { expected: expected.into(), at, comparison, hint };
            assert_eq!(has_wrapped(&difference, actual.as_bytes()), wrapped, "{actual}");
        }
    }
}
