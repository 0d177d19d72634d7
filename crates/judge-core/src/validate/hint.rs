//! What may explain a wrong answer. A hint never changes a verdict.

use super::{AnyOrder, Rules};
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
}

impl Rules {
    /// The first of the looser rules that would accept `actual`.
    pub(crate) fn hint(self, expected: &[u8], actual: &[u8]) -> Option<Hint> {
        let accepts = |(_, rules): &(Hint, Self)| rules.mismatch(expected, actual).is_none();
        let is_small = expected.len().max(actual.len()) <= LARGEST;
        Some(is_small.then(|| self.looser())?.into_iter().find(accepts)?.0)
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
