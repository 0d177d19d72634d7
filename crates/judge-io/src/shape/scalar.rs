//! Numbers and booleans.

use std::ops::{RangeBounds, RangeInclusive};

use super::{ends, Shape};
use crate::notation::Notation;
use crate::scanner::{Scanner, Window};
use crate::tokens::MAX_SCALAR;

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
    let short = min.clamp(0, 1 << 32) as i64..=max.clamp(-1, 1 << 32) as i64;
    // Short numbers are read inside a list's loop, and all others in a call.
    Shape::new(
        #[inline(always)]
        move |scanner| match scanner.scan_integer(&short, short_integer) {
            Some(number) => T::narrow(number.into()),
            None => T::narrow(scanner.integer(name, min, max)),
        },
    )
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

/// `byte` in each of the eight bytes of a `u64`.
const fn lanes(byte: u8) -> u64 {
    u64::from_le_bytes([byte; 8])
}

/// Reads the digits among the first eight bytes at once, and gives their value and their count.
#[inline(always)]
fn eight_digits(bytes: &[u8]) -> (u64, usize) {
    let digits = u64::from_le_bytes(bytes[..8].try_into().unwrap()) ^ lanes(b'0');
    let others = (digits | digits.wrapping_add(lanes(6))) & lanes(0xf0);
    let len = others.trailing_zeros() as usize / 8;
    let digits = digits.checked_shl(64 - 8 * len as u32).unwrap_or(0);
    let pairs = (digits.wrapping_mul(10 << 8 | 1) >> 8) & 0x00ff_00ff_00ff_00ff;
    let halves = (pairs.wrapping_mul(100 << 16 | 1) >> 16) & 0xffff_0000_ffff;
    (halves.wrapping_mul(10_000 << 32 | 1) >> 32, len)
}

/// Reads a number of one to seven digits, and gives its value and its length.
#[inline(always)]
fn short_integer(window: &Window) -> Option<(i64, usize)> {
    let (number, len) = eight_digits(window);
    (1..8).contains(&len).then_some((number as i64, len))
}

/// Reads up to 19 digits after an optional `-`, and gives their value and their length.
fn long_integer(window: &Window) -> Option<(i128, usize)> {
    let sign = usize::from(window[0] == b'-');
    let (mut number, mut end) = (0_u64, sign);
    for _ in 0..3 {
        let (group, len) = eight_digits(&window[end..]);
        number = number.wrapping_mul(10_u64.pow(len as u32)).wrapping_add(group);
        end += len;
    }
    let number = if sign == 1 { -i128::from(number) } else { number.into() };
    (1..=19).contains(&(end - sign)).then_some((number, end))
}

impl Scanner {
    #[inline(never)]
    pub(super) fn integer(&mut self, name: &str, min: i128, max: i128) -> i128 {
        if let Some(number) = self.scan_integer(&(min..=max), long_integer) {
            return number;
        }
        let token = self.bare(MAX_SCALAR);
        match token.parse() {
            Ok(number) if (min..=max).contains(&number) && token.len() <= MAX_SCALAR => number,
            _ => self.misread(&format!("{name} (an integer from {min} to {max})"), &token),
        }
    }

    /// Takes the number that `parse` finds, if it is a whole token and in the range.
    #[inline(always)]
    fn scan_integer<T: PartialOrd>(
        &mut self,
        range: &RangeInclusive<T>,
        parse: impl Fn(&Window) -> Option<(T, usize)>,
    ) -> Option<T> {
        let at = self.skip_blanks();
        let (number, len) = parse(self.window(at))?;
        let next = self.window(at)[len];
        let is_whole = next.is_ascii_whitespace()
            || self.notation != Notation::Judge && matches!(next, b',' | b']');
        (is_whole && *range.start() <= number && number <= *range.end()).then(|| {
            self.advance(len);
            number
        })
    }
}

/// If a fast path is not taken, the answer is still right. So only these tests would notice.
#[cfg(test)]
mod tests {
    use super::*;

    fn window(text: &str) -> Window {
        format!("{text:x<31}").as_bytes().try_into().unwrap()
    }

    #[test]
    fn numbers_of_up_to_19_digits_take_a_fast_path() {
        assert_eq!(short_integer(&window("0 ")), Some((0, 1)));
        assert_eq!(short_integer(&window("9012345,")), Some((9_012_345, 7)));
        assert_eq!(short_integer(&window("12345678 ")), None);
        let digits = "9012345678901234567";
        for text in (1..=19).flat_map(|len| [digits[..len].into(), format!("-{}", &digits[..len])])
        {
            assert_eq!(long_integer(&window(&text)), Some((text.parse().unwrap(), text.len())));
        }
        for text in ["-", "x", "--1", "18446744073709551616"] {
            assert_eq!(long_integer(&window(text)), None);
        }
    }
}
