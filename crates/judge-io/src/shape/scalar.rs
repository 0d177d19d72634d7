//! Numbers, booleans and keywords.

use std::ops::RangeBounds;

use super::{ends, Shape};
use crate::notation::{Notation, MAX_SCALAR};
use crate::scanner::{Scanner, Window};

/// The integer types of up to 64 bits.
pub trait Integer: Copy + 'static {
    #[doc(hidden)]
    const ENDS: (i128, i128);
    #[doc(hidden)]
    fn widen(self) -> i128;
    #[doc(hidden)]
    fn narrow(wide: i128) -> Self;
}

macro_rules! integers {
    ($($type:ty)*) => {$(
        impl Integer for $type {
            const ENDS: (i128, i128) = (Self::MIN as i128, Self::MAX as i128);

            fn widen(self) -> i128 {
                self as i128
            }

            fn narrow(wide: i128) -> Self {
                wide as Self
            }
        }
    )*};
}

integers!(i8 i16 i32 i64 isize u8 u16 u32 u64 usize);

/// An integer within `range`; `..` takes any that fits the type.
pub fn integer<T: Integer>(name: &'static str, range: impl RangeBounds<T>) -> Shape<T> {
    let (min, max) = ends(range);
    Shape::new(move |scanner| T::narrow(scanner.integer(name, min, max)))
}

/// A finite number, with or without a fraction.
pub fn float(name: &'static str) -> Shape<f64> {
    Shape::new(move |scanner| {
        let token = scanner.bare(MAX_SCALAR);
        match token.parse::<f64>() {
            Ok(number) if number.is_finite() && token.len() <= MAX_SCALAR => number,
            _ => scanner.misread(&format!("{name} (a number)"), &token),
        }
    })
}

/// `true` or `false`, in any letter case.
pub fn boolean(name: &'static str) -> Shape<bool> {
    Shape::new(move |scanner| {
        let token = scanner.bare(MAX_SCALAR);
        let truth = token.to_ascii_lowercase().parse();
        truth.unwrap_or_else(|_| scanner.misread(&format!("{name} (true or false)"), &token))
    })
}

/// One of a few words, in any letter case, read as the value beside it.
pub fn one_of<T: Copy + 'static>(name: &'static str, choices: &[(&'static str, T)]) -> Shape<T> {
    let (words, values): (Vec<_>, Vec<_>) = choices.iter().copied().unzip();
    let keys: Vec<_> = words.iter().map(|word| key(word)).collect();
    for (at, word) in words.iter().enumerate() {
        let twin = words[..at].iter().any(|other| other.eq_ignore_ascii_case(word));
        assert!(!twin, "one_of ignores letter case, so it cannot take {word:?} twice");
    }
    Shape::new(move |scanner| {
        let notation = scanner.notation;
        let quick = scanner.quickly(|window| match (notation, window[0]) {
            (Notation::Judge, _) => quick_keyword::<0>(window, &keys),
            (Notation::Statement, b'"') => quick_keyword::<1>(window, &keys),
            _ => None,
        });
        values[quick.unwrap_or_else(|| scanner.keyword(name, &words))]
    })
}

/// `byte` in each of the sixteen lanes.
const fn lanes(byte: u8) -> u128 {
    u128::from_le_bytes([byte; 16])
}

/// A word as `quick_keyword` sees it. Only ASCII letters and digits get a key that can match.
fn key(word: &str) -> u128 {
    if word.len() > 14 || !word.bytes().all(|byte| byte.is_ascii_alphanumeric()) {
        return u128::MAX;
    }
    word.bytes().rev().fold(0, |key, byte| key << 8 | u128::from(byte | 0x20))
}

/// Matches a short word, within so many `QUOTES`, against all keys. Which one comes next is
/// anyone's guess, so this takes no branch on it.
#[inline(always)]
fn quick_keyword<const QUOTES: usize>(window: &Window, keys: &[u128]) -> Option<(usize, usize)> {
    let bytes = u128::from_le_bytes(window[QUOTES..][..16].try_into().unwrap());
    // The lowest lane that is flagged holds the first byte below `#`: a blank or a quote.
    let stops = bytes.wrapping_sub(lanes(b'#')) & !bytes & lanes(0x80) | 1 << 127;
    let len = stops.trailing_zeros() as usize / 8;
    let key = (bytes | lanes(0x20)) & (stops ^ (stops - 1)) >> 8;
    let mut found = None;
    for (at, &known) in keys.iter().enumerate() {
        found = if known == key { Some(at) } else { found };
    }
    let stop = window[QUOTES + len];
    let whole = if QUOTES == 0 { stop.is_ascii_whitespace() } else { stop == b'"' };
    whole.then_some((found?, len + 2 * QUOTES))
}

/// Reads up to seven digits at once, a byte a lane, and gives their value and their count.
#[inline(always)]
fn quick_digits(window: &Window) -> Option<(u64, usize)> {
    let digits = u64::from_le_bytes(window[..8].try_into().unwrap()) ^ lanes(b'0') as u64;
    let others = (digits | digits.wrapping_add(lanes(6) as u64)) & lanes(0xf0) as u64;
    let len = others.trailing_zeros() as usize / 8;
    (1..8).contains(&len).then(|| {
        let digits = digits << (64 - 8 * len);
        let pairs = (digits.wrapping_mul(10) + (digits >> 8)) & 0x00ff_00ff_00ff_00ff;
        let halves = (pairs * 100 + (pairs >> 16)) & 0xffff_0000_ffff;
        ((halves & 0xffff) * 10_000 + (halves >> 32), len)
    })
}

impl Scanner {
    #[inline(always)]
    pub(super) fn integer(&mut self, name: &str, min: i128, max: i128) -> i128 {
        let punctuated = self.notation != Notation::Judge;
        let quick = self.quickly(|window| {
            let (number, len) = quick_digits(window)?;
            let whole = window[len].is_ascii_whitespace()
                || punctuated && matches!(window[len], b',' | b']');
            (whole && (min..=max).contains(&number.into())).then_some((number.into(), len))
        });
        quick.unwrap_or_else(|| self.any_integer(name, min, max))
    }

    #[inline(never)]
    fn any_integer(&mut self, name: &str, min: i128, max: i128) -> i128 {
        let token = self.bare(MAX_SCALAR);
        match token.parse() {
            Ok(number) if (min..=max).contains(&number) && token.len() <= MAX_SCALAR => number,
            _ => self.misread(&format!("{name} (an integer from {min} to {max})"), &token),
        }
    }

    #[inline(never)]
    fn keyword(&mut self, name: &str, words: &[&str]) -> usize {
        let expected = || format!("{name} (one of {})", words.join(", "));
        let token = self.any_scalar(MAX_SCALAR, &expected);
        let found = words.iter().position(|word| word.eq_ignore_ascii_case(&token));
        found.unwrap_or_else(|| self.reject(&expected(), &token))
    }
}

/// A fast path that misses is only slow, so no test of whole programs would notice.
#[cfg(test)]
mod tests {
    use super::*;

    fn window(text: &str) -> Window {
        format!("{text:x<17}").as_bytes().try_into().unwrap()
    }

    #[test]
    fn short_numbers_take_the_fast_path() {
        assert_eq!(quick_digits(&window("0 ")), Some((0, 1)));
        assert_eq!(quick_digits(&window("9012345,")), Some((9_012_345, 7)));
        assert_eq!(quick_digits(&window("12345678 ")), None);
    }

    #[test]
    fn short_keywords_take_the_fast_path() {
        let keys = ["Up", "UpAndAwayAgain", "7"].map(key);
        assert_eq!(quick_keyword::<0>(&window("uP Up"), &keys), Some((0, 2)));
        assert_eq!(quick_keyword::<0>(&window("7\n"), &keys), Some((2, 1)));
        assert_eq!(quick_keyword::<1>(&window("\"UpAndAwayAgain\""), &keys), Some((1, 16)));
    }
}
