//! The one comparison of an output with the expected one. It copies neither.

mod json;
mod number;

use serde::{Deserialize, Serialize};

/// How an output is compared with the expected one. Bytes that are not UTF-8 compare as bytes, and
/// all but `Exact` ignore a byte-order mark.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Comparison {
    /// Line by line, ignoring CRLF, trailing spaces and trailing blank lines.
    Lines,
    /// Byte by byte.
    Exact,
    /// Token by token, however they are spaced.
    Tokens,
    /// As `Lines`, in any letter case.
    CaseInsensitive,
    /// As `Tokens`, in any letter case, with any absolute and relative error. It is Kattis's.
    CaseInsensitiveTokens(Option<(f64, f64)>),
    /// As `Tokens`, with numbers that are within either error.
    Float {
        absolute: f64,
        /// The allowed difference, as a share of the expected number.
        relative: f64,
    },
    /// As `Tokens`, with an absolute and a relative error that apply to integers too, as on Kattis.
    TolerantIntegers { errors: (f64, f64), ignores_case: bool },
}

/// Where two outputs first differ, as a byte offset into each.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Mismatch {
    pub expected: usize,
    pub actual: usize,
}

impl Comparison {
    /// The first difference that counts, if there is one.
    pub fn mismatch(self, expected: &[u8], actual: &[u8]) -> Option<Mismatch> {
        if expected == actual {
            return None;
        }
        let mut pieces = (self.pieces(expected), self.pieces(actual));
        loop {
            let (want, got) = match (pieces.0.next(), pieces.1.next()) {
                (None, None) => return None,
                (Some(want), Some(got)) if self.same(want, got) => continue,
                (want, got) => (want.unwrap_or(end_of(expected)), got.unwrap_or(end_of(actual))),
            };
            let shared = self.shared_start(want, got);
            return Some(Mismatch {
                expected: offset(expected, want) + shared,
                actual: offset(actual, got) + shared,
            });
        }
    }

    /// The lines or tokens that are compared.
    fn pieces(self, output: &[u8]) -> Box<dyn Iterator<Item = &[u8]> + '_> {
        let text = without_bom(output).trim_ascii_end();
        match self {
            Self::Exact => Box::new([output].into_iter()),
            Self::Lines | Self::CaseInsensitive => {
                // memchr is optimised even where this crate is not.
                let ends = memchr::memchr_iter(b'\n', text)
                    .chain((!text.is_empty()).then_some(text.len()));
                Box::new(ends.scan(0, move |start, end| {
                    Some(text[std::mem::replace(start, end + 1)..end].trim_ascii_end())
                }))
            }
            _ => Box::new(text.split(u8::is_ascii_whitespace).filter(|token| !token.is_empty())),
        }
    }

    fn same(self, want: &[u8], got: &[u8]) -> bool {
        want == got
            || match (str::from_utf8(want), str::from_utf8(got)) {
                (Ok(want), Ok(got)) => {
                    let is_tolerant = matches!(self, Self::TolerantIntegers { .. });
                    let close = if is_tolerant { number::within } else { number::close };
                    self.ignores_case() && lowered(want).eq(lowered(got))
                        || self.errors().is_some_and(|errors| close(want, got, errors))
                }
                _ => self.ignores_case() && want.eq_ignore_ascii_case(got),
            }
    }

    /// The absolute and the relative error that it allows.
    pub(super) fn errors(self) -> Option<(f64, f64)> {
        match self {
            Self::Float { absolute, relative } => Some((absolute, relative)),
            Self::CaseInsensitiveTokens(errors) => errors,
            Self::TolerantIntegers { errors, .. } => Some(errors),
            _ => None,
        }
    }

    /// Two numbers between which lie all those that count as equal to the expected one.
    pub(super) fn accepted_range(self, wanted: f64) -> (f64, f64) {
        let Some((absolute, relative)) = self.errors() else { return (wanted, wanted) };
        // A little more than is allowed, to cover rounding.
        let reach = 1.01 * absolute.max(relative * wanted.abs());
        ((wanted - reach).next_down(), (wanted + reach).next_up())
    }

    pub(super) fn ignores_case(self) -> bool {
        matches!(
            self,
            Self::CaseInsensitive
                | Self::CaseInsensitiveTokens(_)
                | Self::TolerantIntegers { ignores_case: true, .. }
        )
    }

    /// How many bytes two pieces that differ have in common at their start.
    fn shared_start(self, want: &[u8], got: &[u8]) -> usize {
        let any_case = self.ignores_case();
        want.iter()
            .zip(got)
            .take_while(|(a, b)| a == b || any_case && a.eq_ignore_ascii_case(b))
            .count()
    }
}

fn without_bom(output: &[u8]) -> &[u8] {
    output.strip_prefix("\u{feff}".as_bytes()).unwrap_or(output)
}

fn lowered(text: &str) -> impl Iterator<Item = char> + '_ {
    text.chars().flat_map(char::to_lowercase)
}

fn end_of(output: &[u8]) -> &[u8] {
    &output[output.len()..]
}

/// Where `part`, a slice of `whole`, starts in it.
fn offset(whole: &[u8], part: &[u8]) -> usize {
    part.as_ptr().addr() - whole.as_ptr().addr()
}

#[cfg(test)]
mod tests;
