//! # Laboratory 3 (Baekjoon 17142)
//!
//! A grid of up to 50×50 cells holds up to ten inactive viruses. Activate M of them, so that they
//! spread to every empty cell as soon as possible.
//!
//! **Slow way.** Run a breadth-first search for each of the up to 252 choices. That can pass, but
//! the time limit is tight, and it finds the same distances again and again.
//!
//! **Idea.** Search once from each virus alone. For any choice, a cell fills when the nearest
//! active virus arrives, and the laboratory is full when its last empty cell fills.
//!
//! **Why it is right.** An inactive virus wakes when it is reached and spreads a second later, just
//! as a newly filled cell does. So only walls are in the way, and the distance from a virus to a
//! cell does not depend on the choice.
//!
//! **Traps.** The spread passes through inactive viruses, and that takes time, but it need not
//! reach them. With no empty cell the answer is 0. One choice that fails does not make it -1.
//!
//! **Complexity.** O((V + C(V, M)·M)·N²) for V viruses: about three million steps.

use std::collections::VecDeque;

use itertools::{iproduct, Itertools};
use judge_io::{bad_input, integer, Program};
use proconio::input;

fn solve(lab: &[Vec<u8>], m: usize) -> Option<i32> {
    let empty = places(lab, EMPTY);
    let arrivals = places(lab, VIRUS).into_iter().map(|virus| spread(lab, virus)).collect_vec();
    let trials = arrivals.iter().combinations(m).map(|active| seconds_to_fill(&empty, &active));
    trials.min().filter(|&seconds| seconds != NEVER)
}

/// When one virus alone would reach each cell.
fn spread(lab: &[Vec<u8>], virus: Place) -> Arrivals {
    let n = lab.len();
    let mut seconds = vec![vec![NEVER; n]; n];
    seconds[virus.0][virus.1] = 0;
    let mut queue = VecDeque::from([virus]);
    while let Some((row, column)) = queue.pop_front() {
        let next_second = seconds[row][column] + 1;
        // At the edge, `wrapping_sub` gives a huge index, which fails the bounds check.
        let (up, left) = (row.wrapping_sub(1), column.wrapping_sub(1));
        for (row, column) in [(up, column), (row + 1, column), (row, left), (row, column + 1)] {
            if row < n && column < n && lab[row][column] != WALL && seconds[row][column] == NEVER {
                seconds[row][column] = next_second;
                queue.push_back((row, column));
            }
        }
    }
    seconds
}

/// When the active viruses together fill the last empty cell, which may be `NEVER`.
fn seconds_to_fill(empty: &[Place], active: &[&Arrivals]) -> i32 {
    let first_arrival = |&(row, column): &Place| {
        active.iter().map(|seconds| seconds[row][column]).min().unwrap_or(NEVER)
    };
    empty.iter().map(first_arrival).max().unwrap_or(0)
}

fn places(lab: &[Vec<u8>], kind: u8) -> Vec<Place> {
    let n = lab.len();
    iproduct!(0..n, 0..n).filter(|&(row, column)| lab[row][column] == kind).collect()
}

/// A row and a column.
type Place = (usize, usize);

/// For each cell, the second at which one virus reaches it, or `NEVER`.
type Arrivals = Vec<Vec<i32>>;

const NEVER: i32 = i32::MAX;

const EMPTY: u8 = 0;
const WALL: u8 = 1;
const VIRUS: u8 = 2;

const FORMAT: &str = "\
N M                  the side of the laboratory, and how many viruses to activate
N rows of N numbers  0 empty, 1 wall, 2 inactive virus";

fn main() {
    Program::stdin(FORMAT).run(|source| {
        input! {
            from source,
            n: with integer("the side of the laboratory", 1..=50),
            m: with integer("the number of viruses to activate", 1..=10),
            lab: [[u8; n]; n],
        }
        let viruses = places(&lab, VIRUS).len();
        if lab.iter().flatten().any(|&cell| cell > VIRUS) || !(m..=10).contains(&viruses) {
            bad_input("expected cells of 0, 1 or 2, and from M to 10 viruses");
        }
        solve(&lab, m).unwrap_or(-1)
    });
}
