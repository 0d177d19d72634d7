//! What a solution can answer with.

use crate::output::Output;
use crate::Grid;

/// A number, `bool`, `char` or string, or a `Vec`, array, slice, [`Grid`] or [`Lines`] of answers.
///
/// In judge format a list of numbers is one line, a list of strings is one a line, and a grid or a
/// list of lists is a row a line.
pub trait Answer {
    /// Whether a list of these puts each on a line of its own.
    #[doc(hidden)]
    const OWN_LINE: bool = true;

    /// Writes the value within a line.
    #[doc(hidden)]
    fn write(&self, output: &mut Output);

    /// Writes the value as the whole answer.
    #[doc(hidden)]
    fn write_whole(&self, output: &mut Output) {
        self.write(output);
        output.mark(b'\n');
    }
}

/// A list that is printed an item a line, whatever its items are.
pub struct Lines<T>(pub Vec<T>);

macro_rules! scalars {
    ($($type:ty)* => |$value:ident, $output:ident| $write:expr) => {$(
        impl Answer for $type {
            const OWN_LINE: bool = false;

            #[inline]
            fn write(&self, $output: &mut Output) {
                let $value = *self;
                $write
            }
        }
    )*};
}

scalars!(i8 i16 i32 i64 i128 isize u8 u16 u32 u64 u128 usize => |number, output| {
    match number as u128 {
        small @ 0..=99_999_999 => output.small_number(small as u32),
        _ => output.raw(&number.to_string()),
    }
});
scalars!(f32 f64 => |number, output| {
    assert!(number.is_finite(), "the answer holds {number}, which is not a finite number");
    // `{:?}` keeps a point or an exponent, so that JSON shows which numbers are exact integers.
    output.raw(&if output.json { format!("{number:?}") } else { number.to_string() })
});
scalars!(bool => |truth, output| output.raw(&truth.to_string()));

impl Answer for str {
    fn write(&self, output: &mut Output) {
        output.string(self);
    }
}

impl Answer for String {
    fn write(&self, output: &mut Output) {
        output.string(self);
    }
}

impl Answer for char {
    fn write(&self, output: &mut Output) {
        output.string(&self.to_string());
    }
}

impl<T: Answer + ?Sized> Answer for &T {
    const OWN_LINE: bool = T::OWN_LINE;

    fn write(&self, output: &mut Output) {
        T::write(self, output);
    }

    fn write_whole(&self, output: &mut Output) {
        T::write_whole(self, output);
    }
}

macro_rules! lists {
    ($([$($generics:tt)*] $type:ty => |$list:ident| $len:expr, $items:expr, $each:expr;)*) => {$(
        impl<T: Answer, $($generics)*> Answer for $type {
            #[inline]
            fn write(&self, output: &mut Output) {
                let $list = self;
                output.list($len, |output, index| $items[index].write(output));
            }

            fn write_whole(&self, output: &mut Output) {
                let $list = self;
                output.lines($len, $each, |output, index| $items[index].write(output));
            }
        }
    )*};
}

lists! {
    [] [T] => |list| list.len(), list, T::OWN_LINE;
    [] Vec<T> => |list| list.len(), list, T::OWN_LINE;
    [const N: usize] [T; N] => |list| N, list, T::OWN_LINE;
    [] Lines<T> => |lines| lines.0.len(), lines.0, true;
    [] Grid<T> => |grid| grid.rows, grid, true;
}
