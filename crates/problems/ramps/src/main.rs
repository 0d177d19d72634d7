//! # Ramps (Baekjoon 14890)
//!
//! Each row and each column of a map of up to 100×100 heights is a road. Count the roads on which
//! every change of height can get a ramp, which is 1 high and L cells long.
//!
//! **Idea.** Cut a road into runs of equal height. Between two runs there is a step. It must be 1
//! high, and its ramp uses up L cells of the lower run. So it is enough to count the free cells of
//! each run, and going up is the same case as going down.
//!
//! **Why it is right.** There is nothing to choose: a ramp must lie on level ground, at the foot of
//! its step. A run gets at most two ramps, one at each end, and they fit without overlap exactly
//! when the run has 2·L cells or more.
//!
//! **Traps.** A valley needs two ramps, so `2 1 2` is not passable even when L is 1. A ramp may end
//! at the edge of the map, but not past it. Each road starts with no ramps: those of a row do not
//! block a column.
//!
//! **Complexity.** O(N²): one pass over each of the 2·N roads.

use itertools::Itertools;
use judge_io::{integer, Program};
use proconio::input;

fn solve(heights: &[Vec<i32>], ramp_length: usize) -> usize {
    let column = |at: usize| heights.iter().map(|row| row[at]).collect_vec();
    let columns = (0..heights.len()).map(column).collect_vec();
    heights.iter().chain(&columns).filter(|road| is_passable(road, ramp_length)).count()
}

fn is_passable(road: &[i32], ramp_length: usize) -> bool {
    let runs = road.iter().dedup_with_count();
    let mut runs = runs.map(|(length, &height)| Run { height, free: length }).collect_vec();
    for (left, right) in (0..runs.len()).tuple_windows() {
        let step = runs[left].height.abs_diff(runs[right].height);
        let lower = if runs[left].height < runs[right].height { left } else { right };
        if step > 1 || runs[lower].free < ramp_length {
            return false;
        }
        runs[lower].free -= ramp_length;
    }
    true
}

/// A level stretch of a road, from one step or edge to the next.
struct Run {
    height: i32,
    /// How many of its cells have no ramp yet.
    free: usize,
}

const FORMAT: &str = "\
N L                  the side of the map, and the length of a ramp
N rows of N numbers  the heights";

fn main() {
    Program::stdin(FORMAT).run(|source| {
        input! {
            from source,
            n: with integer("the side of the map", 1..=1000),
            l: with integer("the length of a ramp", 1..=1000),
            heights: [[i32; n]; n],
        }
        solve(&heights, l)
    });
}
