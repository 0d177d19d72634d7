//! # Cash withdrawal (Woowacourse onboarding 5)
//!
//! Pay a sum with the fewest notes and coins, from 50,000 won down to 1. Print how many of each.
//!
//! **Idea.** Be greedy: take as many of the largest as fit, and go on with the rest.
//!
//! **Why it is right.** Each value divides the one above it. So smaller pieces that add up to a
//! larger value or more always include some that make it exactly, and one piece could take their
//! place. The best payment therefore leaves less than each value to the smaller ones, as we do.
//!
//! **Trap.** That argument needs the dividing. With coins of 1, 3 and 4, greed pays 6 as 4 + 1 + 1
//! and misses 3 + 3.
//!
//! **Complexity.** O(1): nine divisions.

use judge_io::{integer, Program};
use proconio::input;

const FORMAT: &str = "one sum of money, from 0 to 10^18";
const MAX: u64 = 10_u64.pow(18);
const VALUES: [u64; 9] = [50_000, 10_000, 5_000, 1_000, 500, 100, 50, 10, 1];

fn main() {
    Program::function(FORMAT).run(|source| {
        input! { from source, money: with integer("a sum of money", 0..=MAX) }
        solve(money)
    });
}

fn solve(mut money: u64) -> [u64; 9] {
    VALUES.map(|value| {
        let count = money / value;
        money %= value;
        count
    })
}
