//! Casts, shifts and methods that panic where a 32-bit `usize` or `isize` would change their result.
//!
//! This file is compiled as a crate of its own, and `instrument` writes the calls of its macros. The
//! functions are `const`, so a bad cast in a constant is a compile error.

/// A `usize` this close below 2³² is taken as a wrapped negative number, such as a step on a grid.
pub const WRAPPED: i64 = (1 << 32) - (1 << 24);

pub enum Kind {
    Usize,
    Isize,
    /// Up to 32 bits on every target.
    Narrow,
    /// A wider integer, or a float.
    Wide,
}

/// For any other type, the compiler's error message is the check's number. `wasm` then removes that check.
#[diagnostic::on_unimplemented(message = "{CHECK}")]
pub trait Number<const CHECK: usize>: Copy {
    const KIND: Kind;
}

macro_rules! numbers {
    ($($kind:ident: $($number:ty)*;)*) => {
        $($(impl<const CHECK: usize> Number<CHECK> for $number {
            const KIND: Kind = Kind::$kind;
        })*)*
    };
}
numbers!(Usize: usize; Isize: isize; Narrow: i8 u8 i16 u16 i32 u32; Wide: i64 u64 i128 u128 f32 f64;);

impl<const CHECK: usize, T: Number<CHECK>> Number<CHECK> for &T {
    const KIND: Kind = T::KIND;
}

#[track_caller]
pub const fn cast<const CHECK: usize, S: Number<CHECK>, T: Number<CHECK>>(
    _: S,
    value: i64,
    result: T,
) -> T {
    let fits = match (S::KIND, T::KIND) {
        (Kind::Usize, Kind::Wide) => value < WRAPPED,
        (Kind::Usize, Kind::Isize) => value < 1 << 31 || value >= WRAPPED,
        (_, Kind::Usize) => WRAPPED - (1 << 32) <= value && value < 1 << 32,
        (_, Kind::Isize) => value as i32 as i64 == value,
        _ => true,
    };
    assert!(fits, "this cast needs a usize or isize of 64 bits, and JavaScript's has 32; use i64");
    result
}

/// Checks a shift or a method. A wrapped operand is a step or a marker such as `MAX`, and may overflow.
#[track_caller]
pub const fn exact<const CHECK: usize, T: Number<CHECK>>(_: T, is_wrapped: bool, is_exact: bool) {
    let fits = match T::KIND {
        Kind::Usize => is_exact || is_wrapped,
        Kind::Isize => is_exact,
        _ => true,
    };
    assert!(fits, "this needs a usize or isize of 64 bits, and JavaScript's has 32; use i64");
}

/// How many more bits the number has in Cargo's build.
pub const fn missing_bits<const CHECK: usize, T: Number<CHECK>>(_: T) -> u32 {
    32 * matches!(T::KIND, Kind::Usize | Kind::Isize) as u32
}

#[macro_export]
macro_rules! cast {
    ($check:literal, $value:expr, $target:ty) => {
        match $value {
            value => $crate::cast::<$check, _, $target>(value, value as i64, value as $target),
        }
    };
}

#[macro_export]
macro_rules! shift {
    ($check:literal, $value:expr, $by:expr) => {
        match ($value, $by) {
            (value, by) => {
                // Shifting by zero first turns a reference into a number.
                let value = value << (by ^ by);
                let result = value << by;
                $crate::exact::<$check, _>(value, value as i64 >= $crate::WRAPPED, result >> by == value);
                result
            }
        }
    };
}

#[macro_export]
macro_rules! shift_assign {
    ($check:literal, $place:expr, $by:expr) => {
        match ($by, &mut $place) {
            (by, place) => *place = $crate::shift!($check, *place, by),
        }
    };
}

#[macro_export]
macro_rules! method {
    ($check:literal, $value:expr, zeros $name:ident()) => {
        match $value {
            value => value.$name() + $crate::missing_bits::<$check, _>(value),
        }
    };
    ($check:literal, $value:expr, $checked:ident $name:ident($($other:expr),* $(,)?)) => {
        match ($value, $($other)*) {
            (value, other) => {
                let result = value.$name(other);
                let is_wrapped = value.leading_ones() >= 8 || other.leading_ones() >= 8;
                $crate::exact::<$check, _>(value, is_wrapped, value.$checked(other).is_some());
                result
            }
        }
    };
    ($check:literal, $value:expr, $($call:tt)*) => {
        match $value {
            value => ($crate::exact::<$check, _>(value, false, false), value.$($call)*).1,
        }
    };
}
