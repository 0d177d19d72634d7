//! The few calls that a generator makes.

use std::iter::Empty;
use std::ops::{Bound, RangeBounds, RangeInclusive};

use chaos_theory::{make, Effect, SourceEx};

use crate::{terminated, Generator};

/// A generator's only source of chance.
///
/// A failing input is shrunk by replaying these calls with numbers nearer to zero, earlier choices
/// and shorter lists, so a shrunk input is always one that the generator could have made. Small
/// values and the ends of ranges are favoured, except in worst cases, where all are equally likely.
pub struct Random<'a, 'env>(Source<'a, 'env>);

enum Source<'a, 'env> {
    Shrinking(&'a mut SourceEx<'env>),
    Plain(fastrand::Rng),
}

impl Random<'_, '_> {
    /// An integer in a range such as `1..=9` or `0..n`.
    #[track_caller]
    pub fn int<T: Copy + TryInto<i128> + TryFrom<i128>>(
        &mut self,
        range: impl RangeBounds<T>,
    ) -> T {
        let (min, max) = closed(range).into_inner();
        let number = match (&mut self.0, i64::try_from(max)) {
            (Source::Plain(random), _) => random.i128(min..=max),
            (Source::Shrinking(source), Ok(max)) => {
                source.any_of("int", make::int_in(min as i64..=max), None).into()
            }
            (Source::Shrinking(source), _) => {
                source.any_of("int", make::int_in(min as u64..=max as u64), None).into()
            }
        };
        T::try_from(number).ok().expect("it is within a range of that type")
    }

    /// One of `choices`.
    #[track_caller]
    pub fn pick<T: Clone>(&mut self, choices: &[T]) -> T {
        choices[self.int(0..choices.len())].clone()
    }

    /// A list with a length in `len`; `n..=n` fixes it. Shrinking can drop any of its items, which
    /// it cannot do for a loop that runs `int` times.
    #[track_caller]
    pub fn list<T>(
        &mut self,
        len: impl RangeBounds<usize>,
        mut item: impl FnMut(&mut Random) -> T,
    ) -> Vec<T> {
        let (min, max) = closed(len).into_inner();
        let len = min as usize..=max as usize;
        let Source::Shrinking(source) = &mut self.0 else {
            return (0..self.int(len)).map(|_| item(self)).collect();
        };
        let mut items = Vec::new();
        source.repeat("list", None::<Empty<()>>, len, drop, |(), source, _| {
            items.push(item(&mut Random(Source::Shrinking(source))));
            Effect::Success
        });
        items
    }

    /// A string of characters from `alphabet`, with a length in `len`.
    #[track_caller]
    pub fn text(&mut self, len: impl RangeBounds<usize>, alphabet: &str) -> String {
        let alphabet: Vec<_> = alphabet.chars().collect();
        self.list(len, |random| random.pick(&alphabet)).into_iter().collect()
    }

    /// Runs a generator with uniform chance and a fixed seed.
    pub(crate) fn plain(generate: Generator) -> String {
        terminated(generate(&mut Random(Source::Plain(fastrand::Rng::with_seed(0)))))
    }

    /// A generator as the shrinking library takes it.
    pub(crate) fn shrinking(generate: Generator) -> impl chaos_theory::Generator<Item = String> {
        make::from_next(move |source, _| {
            terminated(generate(&mut Random(Source::Shrinking(source))))
        })
    }
}

#[track_caller]
fn closed<T: Copy + TryInto<i128>>(range: impl RangeBounds<T>) -> RangeInclusive<i128> {
    let end = |bound: Bound<&T>, inward| match bound {
        Bound::Included(&end) => end.try_into().ok(),
        Bound::Excluded(&end) => end.try_into().ok().map(|end: i128| end + inward),
        Bound::Unbounded => None,
    };
    let (Some(min), Some(max)) = (end(range.start_bound(), 1), end(range.end_bound(), -1)) else {
        panic!("a range to draw from needs both of its ends");
    };
    assert!(min <= max, "there is nothing to draw from {min}..={max}");
    let fits = i64::try_from(min).and(i64::try_from(max)).is_ok()
        || u64::try_from(min).and(u64::try_from(max)).is_ok();
    assert!(fits, "{min}..={max} does not fit 64 bits");
    min..=max
}
