//! # Fine dust (Baekjoon 17144)
//!
//! Each second, the dust in a room of up to 50×50 cells spreads, and then a purifier blows it one
//! cell along two loops. Print how much dust is left after up to 1,000 seconds.
//!
//! **Idea.** Simulate each second. The winds never change, so list the cells of each one once, by
//! walking from corner to corner. Blowing is then one loop over a list, in place of eight loops
//! over the sides of two rectangles.
//!
//! **Why it is right.** What a cell gives away is read from a copy of the room, so all cells spread
//! at the same time. A wind starts with no dust, and swaps what it carries with each cell in turn.
//! So each cell gets the dust of the one before it, and the dust of the last is dropped.
//!
//! **Traps.** Dust that has just arrived must not spread in the same second. A cell keeps the share
//! that the edge of the grid or the purifier blocks. The purifier's two -1s are not dust, so keep
//! them out of the sum.
//!
//! **Complexity.** O(T·R·C): 2.5 million cells, with four neighbours each.

use std::mem::swap;

use itertools::{iproduct, Itertools};
use judge_io::{bad_input, integer, Program};
use proconio::input;

/// The purifier stands in the rows `upper` and `upper + 1`.
fn solve(mut room: Room, upper: usize, seconds: usize) -> i32 {
    let (bottom, right) = (room.len() - 1, room[0].len() - 1);
    let winds = [wind(upper, 0, right), wind(upper + 1, bottom, right)];
    for _ in 0..seconds {
        room = spread(&room);
        for wind in &winds {
            blow(&mut room, wind);
        }
    }
    room.iter().flatten().filter(|&&cell| cell != PURIFIER).sum()
}

/// The cells of a wind, in order. It goes out along `out_row`, and comes back along `back_row`.
fn wind(out_row: usize, back_row: usize, right: usize) -> Vec<Place> {
    // One step from `from` towards `to`, or no step if they are equal.
    let towards = |from: usize, to: usize| to.clamp(from.saturating_sub(1), from + 1);
    let purifier = (out_row, 0);
    let (mut place, mut cells) = (purifier, Vec::new());
    for corner in [(out_row, right), (back_row, right), (back_row, 0), purifier] {
        while place != corner {
            place = (towards(place.0, corner.0), towards(place.1, corner.1));
            cells.push(place);
        }
    }
    cells.pop(); // The last step entered the purifier.
    cells
}

fn spread(room: &Room) -> Room {
    let (rows, columns) = (room.len(), room[0].len());
    let mut next = room.clone();
    for (row, column) in iproduct!(0..rows, 0..columns) {
        // Division rounds towards zero, so the purifier's share is 0.
        let share = room[row][column] / 5;
        // At the edge, `wrapping_sub` gives a huge index, which fails the bounds check.
        let (up, left) = (row.wrapping_sub(1), column.wrapping_sub(1));
        for (r, c) in [(up, column), (row + 1, column), (row, left), (row, column + 1)] {
            if r < rows && c < columns && room[r][c] != PURIFIER {
                next[r][c] += share;
                next[row][column] -= share;
            }
        }
    }
    next
}

fn blow(room: &mut Room, wind: &[Place]) {
    let mut carried = 0;
    for &(row, column) in wind {
        swap(&mut carried, &mut room[row][column]);
    }
}

/// Each cell holds its amount of dust, or `PURIFIER`.
type Room = Vec<Vec<i32>>;

/// A row and a column.
type Place = (usize, usize);

const PURIFIER: i32 = -1;

const FORMAT: &str = "\
R C T                rows, columns and seconds
R rows of C numbers  0 to 1000 dust, or -1 for the two cells of the purifier";

fn main() {
    Program::stdin(FORMAT).run(|source| {
        input! {
            from source,
            r: with integer("the number of rows", 4..=100),
            c: with integer("the number of columns", 2..=100),
            t: with integer("the number of seconds", 0..=1000),
            room: [[i32; c]; r],
        }
        if room.iter().flatten().any(|cell| !(PURIFIER..=1000).contains(cell)) {
            bad_input("expected cells from -1 to 1000");
        }
        let purifier = iproduct!(0..r, 0..c).filter(|&(row, column)| room[row][column] == PURIFIER);
        match purifier.collect_vec()[..] {
            [(upper @ 1.., 0), (lower, 0)] if lower == upper + 1 && lower < r - 1 => {
                solve(room, upper, t)
            }
            _ => bad_input("expected two adjacent -1s in column 1, not in the first or last row"),
        }
    });
}
