// Written for "N, then N numbers; print their sum". Change `check` to fit the problem.

use judge_io::{Tokens, Verdict};
use proconio::input;

/// Output that cannot be read, or that is left unread, is a wrong answer.
/// In a table's row, each list is its length and then its items, so `[i64]` reads one.
fn check(_input: Tokens, output: Tokens, answer: Tokens) -> Verdict {
    input! { from output, sum: i64 }
    input! { from answer, right: i64 }
    if sum != right {
        return Err(format!("the sum is {right}, not {sum}"));
    }
    Ok(())
}

fn main() {
    judge_io::checker(check);
}
