//! The shape that each type of argument is read with.

use crate::notation::Notation;
use crate::scanner::Scanner;
use crate::tokens::MAX_SCALAR;
use crate::{boolean, float, integer, list, word, Answer, Shape};

/// A type that [`call`](crate::call) can read: an integer, a float, `bool`, `char` or `String`, or
/// an `Option`, a tuple or a `Vec` of arguments. So are the links of
/// [`list_node!`](crate::list_node) and [`tree_node!`](crate::tree_node).
pub trait Argument: Answer + Sized + 'static {
    /// `name` is what an error calls the value.
    #[doc(hidden)]
    fn shape(name: &'static str) -> Shape<Self>;

    #[doc(hidden)]
    fn optional(name: &'static str) -> Shape<Option<Self>> {
        let some = Self::shape(name);
        Shape::new(move |scanner| (!scanner.take_null()).then(|| some.0.one(scanner)))
    }
}

/// Leaks a name to get the `'static` reference that a shape needs. A program makes only a few.
pub(super) fn leak(text: String) -> &'static str {
    Box::leak(text.into_boxed_str())
}

pub(super) fn item_of(name: &'static str) -> &'static str {
    if name.starts_with("an item") {
        name
    } else {
        leak(format!("an item of {name}"))
    }
}

macro_rules! arguments {
    ($($($type:ty)* => |$name:ident| $shape:expr;)*) => {$($(
        impl Argument for $type {
            fn shape($name: &'static str) -> Shape<Self> {
                $shape
            }
        }
    )*)*};
}

arguments! {
    i8 i16 i32 i64 isize u8 u16 u32 u64 usize => |name| integer(name, ..);
    i128 u128 => |name| Shape::new(move |scanner| {
        let token = scanner.bare(MAX_SCALAR);
        let expected = || format!("{name} (an integer from {} to {})", Self::MIN, Self::MAX);
        let number = token.parse().ok().filter(|_| token.len() <= MAX_SCALAR);
        number.unwrap_or_else(|| scanner.misread(&expected(), &token))
    });
    f64 => |name| float(name);
    f32 => |name| float(name).require(name, |&wide| (wide as f32).is_finite()).map(|wide| wide as f32);
    bool => |name| boolean(name);
    char => |name| String::shape(name)
        .require(leak(format!("{name} (1 character)")), |text| text.chars().count() == 1)
        .map(|text| text.chars().next().unwrap());
    String => |name| {
        let text = word(name, ..);
        // A bracket would be taken for the start of a word in judge format.
        Shape::new(move |scanner| {
            if scanner.opens_list() {
                scanner.unexpected(&format!("{name} in double quotes"))
            } else {
                text.0.one(scanner)
            }
        })
    };
}

impl<T: Argument> Argument for Option<T> {
    fn shape(name: &'static str) -> Shape<Self> {
        T::optional(name)
    }
}

impl<T: Argument> Argument for Vec<T> {
    fn shape(name: &'static str) -> Shape<Self> {
        list(name, .., T::shape(item_of(name)))
    }
}

/// Implements [`Argument`] for a tuple of these types, and for each shorter one down to a pair.
macro_rules! tuple_arguments {
    ($last:ident $Last:ident) => {};
    ($first:ident $First:ident $($item:ident $Item:ident)*) => {
        impl<$First: Argument, $($Item: Argument),*> Argument for ($First, $($Item),*) {
            fn shape(name: &'static str) -> Shape<Self> {
                let $first = $First::shape(item_of(name));
                $(let $item = $Item::shape(item_of(name));)*
                Shape::new(move |scanner| {
                    scanner.tuple_mark(b'[', "`[` to open", name);
                    let tuple = ($first.0.one(scanner), $({
                        scanner.tuple_mark(b',', "`,` and another item of", name);
                        $item.0.one(scanner)
                    }),*);
                    scanner.tuple_mark(b']', "`]` to close", name);
                    tuple
                })
            }
        }
        tuple_arguments!($($item $Item)*);
    };
}

tuple_arguments!(a A b B c C d D e E f F g G h H);

impl Scanner {
    /// Takes the next token if it is `null`.
    pub(super) fn take_null(&mut self) -> bool {
        self.peek();
        let is_null = matches!(
            self.upcoming(),
            [b'n', b'u', b'l', b'l', b',' | b']' | 0..=b' ' | 0xc2 | 0xe2 | 0xe3, ..]
        );
        self.advance(if is_null { 4 } else { 0 });
        is_null
    }

    /// Whether a JSON list comes next, and not a word of brackets such as `[()]` or `[]`.
    fn opens_list(&mut self) -> bool {
        self.peek();
        let is_undecided = self.notation == Notation::Either;
        is_undecided && matches!(self.upcoming(), [b'[', b'"' | b'-' | b'0'..=b'9', ..])
    }

    /// Takes a bracket or a comma of a tuple. Judge format has none.
    pub(super) fn tuple_mark(&mut self, mark: u8, expected: &str, name: &str) {
        if self.in_statement(b'[') {
            self.expect(mark, format_args!("{expected} {name}"));
        }
    }
}
