// Written for "N, then N numbers; print their sum". Change the three functions to fit the problem.

use itertools::Itertools;
use judge_stress::Random;
use proconio::{input, source::once::OnceSource};

/// A small random input. Tiny ranges find the most bugs.
fn generate(random: &mut Random) -> String {
    let numbers = random.list(1..=5, |random| random.int(-9..=9));
    format!("{}\n{}", numbers.len(), numbers.iter().join(" "))
}

/// The answer, in the slowest and surest way.
fn brute_force(input: &str) -> String {
    input! { from OnceSource::from(input), n: usize, numbers: [i64; n] }
    numbers.iter().sum::<i64>().to_string()
}

/// An input at the official maximum, for `cargo judge check --full`.
fn largest(random: &mut Random) -> String {
    let numbers = random.list(100_000..=100_000, |random| random.int(1..=1_000_000_000));
    format!("{}\n{}", numbers.len(), numbers.iter().join(" "))
}

judge_stress::stress!(generate, brute_force, [largest]);
