//! # Insert operators (Baekjoon 14888)
//!
//! Put a given supply of +, −, × and ÷ into the gaps between up to 11 numbers. Print the largest
//! and the smallest value of the expression, worked out from left to right.
//!
//! **Slow way.** Try all 10! = 3,628,800 permutations of the operators. Most of them are repeats,
//! because swapping two equal operators changes nothing.
//!
//! **Idea.** Fill the gaps from left to right by backtracking. Choose a *kind* of operator that is
//! still in supply, apply it at once, and go on with the new value and one operator fewer.
//!
//! **Why it is right.** There is no precedence, so the filled part of the expression matters only
//! through its value. Each distinct order of the operators is tried exactly once.
//!
//! **Traps.** Division rounds towards zero, as `/` does in Rust, C++ and Java; Python's `//` rounds
//! down. The largest value can be negative, so do not start it at 0. An answer can be exactly 10⁹,
//! and a Python program that starts from the float `1e9` then prints `1000000000.0`.
//!
//! **Complexity.** O(4ᴺ). The supply allows at most 10! / (3!·3!·2!·2!) = 25,200 orders.

use judge_io::{bad_input, integer, Program};
use proconio::input;

fn solve(numbers: &[i32], counts: &[usize]) -> Extremes {
    insert(numbers[0].into(), &numbers[1..], &mut counts.to_vec())
}

/// The extremes of all expressions that go on from `value`, with the operators that are `unused`.
fn insert(value: Value, numbers: &[i32], unused: &mut [usize]) -> Extremes {
    let Some((&number, rest)) = numbers.split_first() else {
        return Extremes { largest: value, smallest: value };
    };
    let mut best = Extremes { largest: Value::MIN, smallest: Value::MAX };
    for (kind, operator) in OPERATORS.iter().enumerate() {
        if unused[kind] > 0 {
            unused[kind] -= 1;
            let found = insert(operator(value, number.into()), rest, unused);
            unused[kind] += 1;
            best.largest = best.largest.max(found.largest);
            best.smallest = best.smallest.min(found.smallest);
        }
    }
    best
}

/// The task promises that 32 bits are enough. This type holds even 100¹¹.
type Value = i128;

struct Extremes {
    largest: Value,
    smallest: Value,
}

/// In the order of the counts in the input.
const OPERATORS: [fn(Value, Value) -> Value; 4] =
    [|a, b| a + b, |a, b| a - b, |a, b| a * b, |a, b| a / b];

const FORMAT: &str = "\
N          how many numbers
N numbers  each from 1 to 100
4 counts   of +, -, * and /, which add up to N - 1";

fn main() {
    Program::stdin(FORMAT).run(|source| {
        input! {
            from source,
            n: with integer("the count of numbers", 1..=12),
            numbers: [i32; n],
            counts: [usize; 4],
        }
        if numbers.iter().any(|number| !(1..=100).contains(number)) {
            bad_input("expected numbers from 1 to 100");
        }
        if counts.iter().any(|&count| count >= n) || counts.iter().sum::<usize>() != n - 1 {
            bad_input("expected counts of operators that add up to N - 1");
        }
        let Extremes { largest, smallest } = solve(&numbers, &counts);
        format!("{largest}\n{smallest}")
    });
}
