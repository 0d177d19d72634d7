//! # Standing buildings (Programmers 92344)
//!
//! Each of up to 250,000 skills lowers or raises the durability of a rectangle, on a board of up to
//! 1,000×1,000 buildings. Count the buildings that end above 0.
//!
//! **Slow way.** Apply each skill to each of its cells. With K skills that is O(K·N·M): a million
//! steps in the accuracy tests, but 2.5·10¹¹ at the full limits.
//!
//! **Idea.** The limits leave time for a few steps for each skill and a few passes over the board.
//! Notice that nothing is asked until the end, so a skill can be noted now and applied later. Try
//! one row first: to add d to a range, write +d at its start and −d just past its end, and take
//! running sums at the end. A rectangle needs those two marks in each of its rows. But the marks
//! then form two ranges down the columns, so the same trick works again, and leaves four corners:
//!
//! ```text
//! marks            summed down      then across
//! +d  .  . -d      +d  .  . -d       d  d  d  .
//!  .  .  .  .      +d  .  . -d       d  d  d  .
//! -d  .  . +d       .  .  .  .       .  .  .  .
//! ```
//!
//! **Why it is right.** After both passes, a cell holds the sum of the marks that are neither below
//! it nor to its right. Inside a rectangle, that is only its first +d. Outside, it is no mark, or
//! marks that cancel. Sums can be taken in any order, so all skills can share one table.
//!
//! **Traps.** The marks need one more row and column than the board. They add up, and must not
//! overwrite each other. Keep the starting durabilities out of the running sums. A building at 0 is
//! destroyed, but it still takes damage and can be repaired, so nothing stops at 0.
//!
//! **Complexity.** O(K + N·M). The changes reach 250,000 × 500 at most, which fits in 32 bits.

use itertools::iproduct;
use judge_io::{bad_input, call};

/// `[type, r1, c1, r2, c2, degree]`.
type Skill = (u8, usize, usize, usize, usize, i32);

const ATTACK: u8 = 1;
const REPAIR: u8 = 2;

fn solution(board: Vec<Vec<i32>>, skill: Vec<Skill>) -> usize {
    let (rows, columns) = (board.len(), board[0].len());
    let mut change = vec![vec![0; columns + 1]; rows + 1];
    for (kind, r1, c1, r2, c2, degree) in skill {
        let amount = if kind == ATTACK { -degree } else { degree };
        change[r1][c1] += amount;
        change[r1][c2 + 1] -= amount;
        change[r2 + 1][c1] -= amount;
        change[r2 + 1][c2 + 1] += amount;
    }
    for (r, c) in iproduct!(1..rows, 0..columns) {
        change[r][c] += change[r - 1][c];
    }
    for (r, c) in iproduct!(0..rows, 1..columns) {
        change[r][c] += change[r][c - 1];
    }
    iproduct!(0..rows, 0..columns).filter(|&(r, c)| board[r][c] + change[r][c] > 0).count()
}

fn main() {
    call(|board: Vec<Vec<i32>>, skill: Vec<Skill>| {
        let (rows, columns) = (board.len(), board.first().map_or(0, Vec::len));
        if columns == 0 || board.iter().any(|row| row.len() != columns) {
            bad_input("expected a board whose rows have the same length, at least 1");
        }
        if skill.len() > 1_000_000 || !board.iter().flatten().all(|at| (1..=1000).contains(at)) {
            bad_input("expected durabilities from 1 to 1000, and up to 10^6 skills");
        }
        for &(kind, r1, c1, r2, c2, degree) in &skill {
            if !matches!((kind, degree), (ATTACK | REPAIR, 1..=500)) {
                bad_input("expected each skill to have type 1 or 2, and a degree from 1 to 500");
            }
            if r1 > r2 || r2 >= rows || c1 > c2 || c2 >= columns {
                bad_input("expected each skill to lie on the board, with r1 <= r2 and c1 <= c2");
            }
        }
        solution(board, skill)
    });
}
