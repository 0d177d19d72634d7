//! A design problem: one object, and a list of calls to make on it.

use super::argument::leak;
use super::{AnyAnswer, Argument, Parameter, Returned};
use crate::input::with_scanner;
use crate::notation::Notation;
use crate::output::Output;
use crate::{Answer, Program};

/// Reads the calls of a design problem, makes them on one object, and prints their results.
///
/// ```no_run
/// struct Counter(i32);
///
/// impl Counter {
///     fn new(start: i32) -> Self {
///         Self(start)
///     }
///
///     fn add_up(&mut self, amounts: &[i32]) -> i32 {
///         self.0 += amounts.iter().sum::<i32>();
///         self.0
///     }
/// }
///
/// judge_io::class!(Counter { new(start), add_up(amounts) });
/// ```
///
/// The input is `["Counter","addUp"] [[5],[[1,2]]]`, and the answer `[null,8]`. The first call is
/// the constructor. The methods take and return what a function given to [`call`](crate::call) does.
#[macro_export]
macro_rules! class {
    (@make $class:ty {
        $new:ident($($setting:ident),* $(,)?) $(, $method:ident($($argument:ident),* $(,)?))* $(,)?
    }) => {
        |calls: &mut $crate::Calls| {
            $crate::class!(@read calls $new $($setting)*);
            #[allow(unused_mut)]
            let mut object = <$class>::$new($($setting),*);
            calls.record(());
            while calls.advance() {
                $(if calls.is(stringify!($method)) {
                    $crate::class!(@read calls $method $($argument)*);
                    calls.record(object.$method($($argument),*));
                    continue;
                })*
                calls.refuse(stringify!($($method),*));
            }
            // Dropping a long chain of nodes recurses.
            let _ = std::mem::ManuallyDrop::new(object);
        }
    };
    (@read $calls:ident $method:ident $($argument:ident)*) => {
        $(#[allow(non_snake_case)] let $argument =
            $calls.read(concat!("argument `", stringify!($argument), "` of ", stringify!($method)));)*
        $calls.end_arguments();
    };
    ($class:ty { $($methods:tt)* }) => {
        $crate::Calls::answer($crate::class!(@make $class { $($methods)* }))
    };
}

/// What [`class!`] reads its calls from, and records their results in.
#[doc(hidden)]
pub struct Calls {
    names: Vec<String>,
    /// How many calls have been made.
    made: usize,
    /// How many arguments of the next call have been read.
    arguments: usize,
    /// A result is written down at once, since a later call may change a tree that was returned.
    results: Output,
}

impl Calls {
    pub fn answer(make: impl FnOnce(&mut Self)) {
        let format = "A list of the calls' names, then a list of their arguments:\n  \
            [\"Class\",\"method\"] [[],[1,2]]";
        Program::function(format).run(|_| Self::read_and_make(make));
    }

    pub(crate) fn read_and_make(make: impl FnOnce(&mut Self)) -> AnyAnswer {
        let names = with_scanner(|scanner| {
            scanner.notation = Notation::Statement;
            scanner.start_argument();
            let names = crate::list("the calls", 1.., String::shape("a call")).0.one(scanner);
            scanner.start_argument();
            scanner.tuple_mark(b'[', "`[` to open", "the calls' arguments");
            scanner.tuple_mark(b'[', "`[` to open", "the arguments of call 1");
            names
        });
        let mut calls = Self { names, made: 0, arguments: 0, results: Output::in_memory() };
        make(&mut calls);
        let results = leak(calls.results.into_text());
        AnyAnswer(Box::leak(Box::new(move |output: &mut Output| {
            output.raw(results);
            output.raw("]\n");
        })))
    }

    /// Goes on to the arguments of the next call, if there is one.
    pub fn advance(&mut self) -> bool {
        let is_left = self.made < self.names.len();
        if is_left {
            self.expect(b',', "`,` and the arguments of");
            self.expect(b'[', "`[` to open the arguments of");
        } else {
            with_scanner(|scanner| scanner.tuple_mark(b']', "`]` after", "the last call"));
        }
        is_left
    }

    /// Whether the next call is of `method`. The statement's `getMin` is `get_min` in Rust.
    pub fn is(&self, method: &str) -> bool {
        fn letters(name: &str) -> impl Iterator<Item = u8> + '_ {
            let name = name.trim_start_matches("r#").bytes();
            name.filter(|&byte| byte != b'_').map(|byte| byte.to_ascii_lowercase())
        }
        let name = &self.names[self.made];
        // LeetCode's stubs avoid the keyword in this way.
        letters(name).eq(letters(method)) || name == "move" && method == "make_a_move"
    }

    pub fn refuse(&self, methods: &str) -> ! {
        let expected = format!("call {} to be one of {methods}", self.made + 1);
        with_scanner(|scanner| scanner.reject(&expected, &self.names[self.made]))
    }

    pub fn read<P: Parameter<Passing>, Passing>(&mut self, name: &'static str) -> P {
        if self.arguments > 0 {
            self.expect(b',', "`,` and another argument of");
        }
        self.arguments += 1;
        P::give(with_scanner(|scanner| P::Owned::shape(name).0.one(scanner)))
    }

    pub fn end_arguments(&mut self) {
        with_scanner(|scanner| {
            scanner.tree = None;
            // Older statements write `[null]` for no arguments.
            self.arguments == 0 && scanner.take_null()
        });
        self.expect(b']', "`]` to close the arguments of");
        self.arguments = 0;
    }

    pub fn record(&mut self, result: impl Returned) {
        self.results.byte(if self.made == 0 { b'[' } else { b',' });
        result.answer().write(&mut self.results);
        self.made += 1;
    }

    fn expect(&self, mark: u8, expected: &str) {
        let (number, name) = (self.made + 1, self.names[self.made].escape_debug());
        with_scanner(|scanner| {
            scanner.expect(mark, format_args!("{expected} call {number}, {name}"))
        });
    }
}
