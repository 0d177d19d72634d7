//! # Guess the number (Kattis "guess")
//!
//! Find a number from 1 to 1,000 in at most ten guesses. Each guess is answered with `lower` (the
//! number is lower), `higher` or `correct`. Here, `src/bin/interactor.rs` gives those answers.
//!
//! **Slow way.** Guess 1, 2, 3 and so on. That takes up to 1,000 guesses.
//!
//! **Idea.** Binary search: keep the range that is still possible, and guess its middle.
//!
//! **Why it is right.** A wrong guess leaves at most half of the range. From 1,000 that is 500, 250,
//! 125, 62, 31, 15, 7, 3 and 1, so the tenth guess is certain.
//!
//! **Trap.** The last number must still be guessed, and the program must then end. Each guess must be
//! flushed, or both sides wait. `println!` does that, but a `BufWriter` does not.
//!
//! **Complexity.** O(log n) guesses.

use std::cmp::Ordering::{self, Equal, Greater, Less};

use judge_io::bad_input;
use proconio::{input_interactive, is_stdin_empty};

/// `compare` tells how the number compares with a guess. `None` if no number fits its answers.
fn solve(mut compare: impl FnMut(u32) -> Ordering) -> Option<u32> {
    let (mut low, mut high) = (1, 1000);
    while low <= high {
        let guess = (low + high) / 2;
        match compare(guess) {
            Less => high = guess - 1,
            Greater => low = guess + 1,
            Equal => return Some(guess),
        }
    }
    None
}

fn ask(guess: u32) -> Ordering {
    println!("{guess}");
    if is_stdin_empty() {
        bad_input("expected lower, higher or correct, found the end of the input");
    }
    input_interactive! { answer: String }
    match answer.as_str() {
        "lower" => Less,
        "higher" => Greater,
        "correct" => Equal,
        _ => bad_input(&format!("expected lower, higher or correct, found {answer:?}")),
    }
}

fn main() {
    solve(ask).unwrap_or_else(|| bad_input("no number from 1 to 1000 fits these answers"));
}
