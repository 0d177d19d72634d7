//! # Firestorm (Baekjoon 20058)
//!
//! Each of up to 1,000 firestorms cuts a sheet of up to 64×64 cells into squares, turns each square
//! clockwise, and melts the cells with fewer than three icy neighbours. Print how much ice is left,
//! and the size of the largest lump.
//!
//! **Idea.** Let each step read the old sheet and write a new one. A turn is then one formula: in a
//! square of side s, the ice at (r, c) goes to (c, s - 1 - r). At the end, a flood fill measures
//! each lump, and takes its ice away to mark it as seen.
//!
//! **Why it is right.** A clockwise turn makes the top row the right column, the next row the
//! column before it, and so on. What ran from left to right now runs from top to bottom. That is
//! the formula. Melting counts neighbours on the old sheet, so all cells melt at the same time.
//!
//! **Traps.** Melting in place lets one cell change its neighbour's count. A cell with no ice must
//! not go below 0. Level 0 moves nothing, but it still melts. A lump's size is its cells, not its
//! ice, and there may be no lump at all. A recursive flood fill can go 4,096 calls deep.
//!
//! **Complexity.** O(Q·4^N): about 4 million cells for each of the two steps.

use itertools::iproduct;
use judge_io::{bad_input, integer, Program};
use proconio::input;

/// The ice that is left, and the size of the largest lump.
fn solve(mut sheet: Sheet, levels: &[usize]) -> (u32, usize) {
    for &level in levels {
        sheet = sheet.turn(1 << level).melt();
    }
    let total = sheet.ice.iter().flatten().sum();
    let largest = sheet.places().map(|place| sheet.take_lump(place)).max();
    (total, largest.expect("the sheet has cells"))
}

#[derive(Clone)]
struct Sheet {
    ice: Vec<Vec<u32>>,
}

impl Sheet {
    /// Turns each square of this side clockwise.
    fn turn(&self, side: usize) -> Self {
        let mut next = self.clone();
        let starts = (0..self.ice.len()).step_by(side);
        for (top, left) in iproduct!(starts.clone(), starts) {
            for (row, column) in iproduct!(0..side, 0..side) {
                next.ice[top + column][left + side - 1 - row] = self.ice[top + row][left + column];
            }
        }
        next
    }

    fn melt(&self) -> Self {
        let mut next = self.clone();
        for place @ (row, column) in self.places() {
            let icy = neighbours(place).into_iter().filter(|&other| self.has_ice(other)).count();
            if self.has_ice(place) && icy < 3 {
                next.ice[row][column] -= 1;
            }
        }
        next
    }

    /// Removes the lump at `start`, and returns its size: 0 if that cell has no ice.
    fn take_lump(&mut self, start: Place) -> usize {
        let (mut size, mut stack) = (0, vec![start]);
        while let Some(place @ (row, column)) = stack.pop() {
            if self.has_ice(place) {
                self.ice[row][column] = 0;
                size += 1;
                stack.extend(neighbours(place));
            }
        }
        size
    }

    /// A place outside the sheet has none.
    fn has_ice(&self, (row, column): Place) -> bool {
        row < self.ice.len() && column < self.ice[row].len() && self.ice[row][column] > 0
    }

    fn places(&self) -> impl Iterator<Item = Place> {
        iproduct!(0..self.ice.len(), 0..self.ice.len())
    }
}

/// At the edge, `wrapping_sub` gives a huge index, which fails the bounds check.
fn neighbours((row, column): Place) -> [Place; 4] {
    let (up, left) = (row.wrapping_sub(1), column.wrapping_sub(1));
    [(up, column), (row + 1, column), (row, left), (row, column + 1)]
}

/// A row and a column.
type Place = (usize, usize);

const FORMAT: &str = "\
N Q                      the sheet's side is 2^N, and there are Q firestorms
2^N rows of 2^N numbers  the ice in each cell, 0 to 100
Q levels                 0 to N; a firestorm of level L turns squares of side 2^L";

fn main() {
    Program::stdin(FORMAT).run(|source| {
        input! {
            from source,
            n: with integer("the power of two that is the sheet's side", 1..=7),
            q: with integer("the number of firestorms", 1..=1000),
            ice: [[u32; 1 << n]; 1 << n],
            levels: [usize; q],
        }
        if ice.iter().flatten().any(|&amount| amount > 100) {
            bad_input("expected amounts of ice from 0 to 100");
        }
        if levels.iter().any(|&level| level > n) {
            bad_input("expected levels from 0 to N");
        }
        let (total, largest) = solve(Sheet { ice }, &levels);
        format!("{total}\n{largest}")
    });
}
