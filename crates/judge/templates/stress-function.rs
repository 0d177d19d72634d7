// Written for "the sum of a list". Change the three functions to fit the problem. Several arguments
// are generated as a tuple.

use judge_stress::Random;

/// Small random arguments. Tiny ranges find the most bugs.
fn generate(random: &mut Random) -> Vec<i64> {
    random.list(1..=5, |random| random.int(-9..=9))
}

/// The answer, in the slowest and surest way.
fn brute_force(numbers: Vec<i64>) -> i64 {
    numbers.iter().sum()
}

/// Arguments at the official maximum, for `cargo judge check --full`.
fn largest(random: &mut Random) -> Vec<i64> {
    random.list(100_000..=100_000, |random| random.int(1..=1_000_000_000))
}

judge_stress::stress_function!(generate, brute_force, [largest]);
