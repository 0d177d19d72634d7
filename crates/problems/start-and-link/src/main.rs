//! # Start and Link (Baekjoon 14889)
//!
//! Split up to 20 players into two teams of the same size. Each pair of teammates adds to the
//! strength of their team. Make the two strengths as close as possible.
//!
//! **Slow way.** Line the players up in every order, and cut the line in half. That tries each
//! split (10!)² times.
//!
//! **Idea.** Try each of the at most 184,756 combinations as team Start. Adding up the pairs of
//! both teams each time is quick enough, but there is a shorter way. Let a player's *weight* be the
//! sum of their row and their column. Then Start's strength minus Link's is the weight of Start's
//! players minus the sum of the whole table.
//!
//! **Why it is right.** The weights of Start's players count an entry twice if both its players
//! are in Start, once if they are opponents, and never if both are in Link. Taking every entry away
//! once leaves it counted +1, 0 or -1 times, which is just how it counts in the difference.
//!
//! **Traps.** The table is not symmetric, so a pair adds both of its entries. The teams must have
//! the same size. A recursion that picks players must go on from its last pick, or it becomes the
//! slow way.
//!
//! **Complexity.** O(N·C(N, N/2)): under 2 million additions.

use itertools::Itertools;
use judge_io::{bad_input, integer, Program};
use proconio::input;

fn solve(bonus: &[Vec<u32>]) -> u32 {
    let n = bonus.len();
    let total: u32 = bonus.iter().flatten().sum();
    let weights = (0..n).map(|player| weight(bonus, player));
    let differences =
        weights.combinations(n / 2).map(|start| total.abs_diff(start.into_iter().sum()));
    differences.min().expect("there is a way to split the players")
}

/// The sum of the player's row and column.
fn weight(bonus: &[Vec<u32>], player: usize) -> u32 {
    (0..bonus.len()).map(|other| bonus[player][other] + bonus[other][player]).sum()
}

const FORMAT: &str = "\
N                    the number of players, which is even
N rows of N numbers  the bonus of each pair: up to 100, and 0 on the diagonal";

fn main() {
    Program::stdin(FORMAT).run(|source| {
        input! {
            from source,
            n: with integer("the number of players", 2..=22),
            bonus: [[u32; n]; n],
        }
        if n % 2 == 1 {
            bad_input("expected an even number of players");
        }
        if bonus.iter().flatten().any(|&entry| entry > 100) || (0..n).any(|i| bonus[i][i] != 0) {
            bad_input("expected bonuses of at most 100, and 0 on the diagonal");
        }
        solve(&bonus)
    });
}
