//! # Tornado (Baekjoon 20057)
//!
//! A tornado spirals out from the centre of a grid of up to 499×499 cells. It scatters the sand of
//! each cell that it enters in a fixed pattern. Print how much sand leaves the grid.
//!
//! **Idea.** Simulate each step. Write the pattern once, as cells *forward* and *sideways*, so that
//! it turns with the tornado. The spiral is runs of 1, 1, 2, 2, 3, 3, … steps, with a left turn
//! after each. It ends at the top left cell, part of the way through a run.
//!
//! **Why it is right.** If forward is (dr, dc), then (-dc, dr) is at a right angle to it, and the
//! two give the pattern for any direction. The pattern is the same on both sides, so left and right
//! cannot be mixed up. Every grain lands on a cell or is counted as lost.
//!
//! **Traps.** The cell α gets what is left after rounding each share down, which can be more than
//! 55%. Subtract the shares that leave the grid too. The cell α itself can be outside. The pattern
//! lies around the cell that the tornado enters, not the one that it leaves.
//!
//! **Complexity.** O(N²): ten heaps for each of 249,000 steps.

use std::mem::take;

use judge_io::{bad_input, integer, Program};
use proconio::input;

fn solve(sand: Vec<Vec<u64>>) -> u64 {
    let n = sand.len();
    let mut field = Field { sand, lost: 0 };
    let mut place = (n as i32 / 2, n as i32 / 2);
    for direction in spiral().take(n * n - 1) {
        place = shift(place, direction, 1, 0);
        field.scatter(place, direction);
    }
    field.lost
}

/// The direction of each step of an endless spiral.
fn spiral() -> impl Iterator<Item = Direction> {
    let directions = [(0, -1), (1, 0), (0, 1), (-1, 0)]; // Left, down, right and up.
    (0..).flat_map(move |run| vec![directions[run % 4]; run / 2 + 1])
}

fn shift((row, column): Place, (dr, dc): Direction, forward: i32, sideways: i32) -> Place {
    (row + forward * dr - sideways * dc, column + forward * dc + sideways * dr)
}

struct Field {
    sand: Vec<Vec<u64>>,
    /// The sand that has left the grid.
    lost: u64,
}

impl Field {
    fn scatter(&mut self, place: Place, direction: Direction) {
        let amount = take(self.heap(place));
        let mut rest = amount;
        for (forward, sideways, percent) in SHARES {
            let share = amount * percent / 100;
            *self.heap(shift(place, direction, forward, sideways)) += share;
            rest -= share;
        }
        *self.heap(shift(place, direction, 1, 0)) += rest;
    }

    /// The sand at a place. Everything outside the grid is one heap.
    fn heap(&mut self, (row, column): Place) -> &mut u64 {
        let inside = 0..self.sand.len() as i32;
        if inside.contains(&row) && inside.contains(&column) {
            &mut self.sand[row as usize][column as usize]
        } else {
            &mut self.lost
        }
    }
}

/// A row and a column, which may be outside the grid.
type Place = (i32, i32);

/// What one step adds to the row and to the column.
type Direction = (i32, i32);

/// Cells forward, cells sideways, and the percentage that lands there.
const SHARES: [(i32, i32, u64); 9] = [
    (2, 0, 5),
    (1, -1, 10),
    (1, 1, 10),
    (0, -2, 2),
    (0, -1, 7),
    (0, 1, 7),
    (0, 2, 2),
    (-1, -1, 1),
    (-1, 1, 1),
];

const FORMAT: &str = "\
N                    the side of the grid, which is odd
N rows of N numbers  the sand in each cell, from 0 to 1000";

fn main() {
    Program::stdin(FORMAT).run(|source| {
        input! {
            from source,
            n: with integer("the side of the grid", 1..=999),
            sand: [[u64; n]; n],
        }
        if n % 2 == 0 || sand.iter().flatten().any(|&amount| amount > 1000) {
            bad_input("expected an odd side, and at most 1000 sand in each cell");
        }
        solve(sand)
    });
}
