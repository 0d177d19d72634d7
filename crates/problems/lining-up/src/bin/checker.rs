//! Accepts any order that has each student once and agrees with all pairs.

use judge_io::{Tokens, Verdict};
use proconio::input;

fn check(input: Tokens, output: Tokens, _answer: Tokens) -> Verdict {
    input! { from input, students: usize, pairs: [(usize, usize)] }
    input! { from output, line: [usize; students] }
    let mut places = vec![None; students + 1];
    for (place, student) in line.into_iter().enumerate() {
        if !(1..=students).contains(&student) {
            return Err(format!("there is no student {student}"));
        }
        if places[student].replace(place).is_some() {
            return Err(format!("student {student} stands twice"));
        }
    }
    match pairs.iter().find(|&&(first, second)| places[first] >= places[second]) {
        Some((first, second)) => Err(format!("{first} must stand before {second}")),
        None => Ok(()),
    }
}

fn main() {
    judge_io::checker(check);
}
