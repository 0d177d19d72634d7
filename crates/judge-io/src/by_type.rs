//! Calling an ordinary function with arguments that are read by their types.

pub(crate) mod argument;
pub(crate) mod class;
pub(crate) mod nodes;
mod parameter;
mod returned;

use crate::input::with_scanner;
use crate::output::Output;
use crate::{Answer, Program};
use argument::{leak, Argument};
use parameter::Parameter;

/// Reads the arguments of `solution` in either notation, calls it, and prints its answer.
///
/// ```no_run
/// fn solution(prices: Vec<i64>, budget: i64) -> bool {
///     prices.iter().sum::<i64>() <= budget
/// }
///
/// judge_io::call(solution);
/// ```
///
/// It may have up to twelve parameters, each an [`Argument`] or a reference to one, such as `&str`
/// or `&mut [i32]`. It returns an [`Answer`]. If it returns nothing, the answer is its first `&mut` argument.
pub fn call<Signature, F: Function<Signature>>(solution: F) {
    Program::function("The arguments in order. A list is its length, then its items.")
        .run(|_| solution.read_and_call());
}

/// A function that [`call`] can call. `Signature` only tells the implementations apart.
pub trait Function<Signature> {
    #[doc(hidden)]
    fn read_and_call(self) -> AnyAnswer;
}

/// An answer of any type. It is never dropped, since dropping a long chain of nodes recurses.
pub struct AnyAnswer(&'static dyn Fn(&mut Output));

impl AnyAnswer {
    fn of(answer: impl Answer + 'static) -> Self {
        Self(Box::leak(Box::new(move |output: &mut Output| answer.write_whole(output))))
    }
}

impl Answer for AnyAnswer {
    fn write(&self, output: &mut Output) {
        self.0(output);
    }

    fn write_whole(&self, output: &mut Output) {
        self.0(output);
    }
}

/// What a function or a method returns: an answer, or `()`.
pub trait Returned {
    type Answer: Answer;
    fn answer(self) -> Option<Self::Answer>;
}

impl<T: Answer> Returned for T {
    type Answer = T;

    fn answer(self) -> Option<T> {
        Some(self)
    }
}

impl Returned for () {
    type Answer = bool;

    fn answer(self) -> Option<bool> {
        None
    }
}

/// Reads the argument after the `count` that have been read.
fn read_next<T: Argument>(count: &mut usize) -> T {
    *count += 1;
    let shape = T::shape(leak(format!("argument {count}")));
    with_scanner(|scanner| {
        scanner.start_argument();
        shape.0.one(scanner)
    })
}

/// Extra input is refused before the call, so that a crash cannot hide it.
fn expect_end(count: usize) {
    with_scanner(|scanner| {
        scanner.start_argument();
        scanner.expect_end(&format!("the end of the input after argument {count}"));
        scanner.tree = None;
    });
}

/// Implements [`Function`] for these parameters, and for each shorter list of them.
macro_rules! functions {
    () => {};
    ($($value:ident $type:ident $passing:ident),*) => {
        // The first bound names the parameters' types. The second lets us pass them references.
        impl<Call, R: Returned + 'static, $($type: Parameter<$passing>, $passing),*>
            Function<(R, $(($type, $passing)),*)> for Call
        where
            Call: FnOnce($($type),*) -> R + for<'a> FnOnce($($type::Passed<'a>),*) -> R,
        {
            fn read_and_call(self) -> AnyAnswer {
                let mut count = 0;
                $(let mut $value = Some(read_next::<$type::Owned>(&mut count));)*
                expect_end(count);
                let returned = apply(self, $($type::pass(&mut $value)),*).answer().map(AnyAnswer::of);
                // Arguments that were passed by reference have not been moved, so one can be the answer.
                $(let $value = $value.map(AnyAnswer::of).filter(|_| $type::IS_MUTABLE);)*
                return returned$(.or($value))*
                    .expect("the solution needs a result, or a `&mut` argument to answer with");

                #[allow(clippy::too_many_arguments)]
                fn apply<R, $($type),*>(call: impl FnOnce($($type),*) -> R, $($value: $type),*) -> R {
                    call($($value),*)
                }
            }
        }
        shorter_functions!($($value $type $passing),*);
    };
}

macro_rules! shorter_functions {
    ($value:ident $type:ident $passing:ident $(, $($rest:tt)*)?) => {
        functions!($($($rest)*)?);
    };
}

functions!(
    a A AP, b B BP, c C CP, d D DP, e E EP, f F FP, g G GP, h H HP, i I IP, j J JP, k K KP, l L LP
);
