use judge_io::{integer, list, Program};
use proconio::input;

const FORMAT: &str = "N, then N numbers";

fn main() {
    Program::function(FORMAT).run(|source| {
        input! { from source, numbers: with list("the numbers", .., integer("a number", ..)) }
        solve(&numbers)
    });
}

fn solve(numbers: &[i64]) -> i64 {
    numbers.iter().sum()
}
