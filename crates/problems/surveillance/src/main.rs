//! # Surveillance (Baekjoon 15683)
//!
//! An office of up to 8×8 cells has walls and up to eight cameras. Turn the cameras so that the
//! fewest empty cells stay unwatched.
//!
//! **Slow way.** For each of the 4⁸ = 65,536 ways to turn the cameras, copy the grid and draw every
//! line of sight again. That passes, but it draws the same few lines many thousands of times.
//!
//! **Idea.** A set of cells fits in one `u64`. Work out the four views of each camera once. Then
//! keep a list of the possible sets of blind spots, and let each camera in turn remove each of its
//! views from each set.
//!
//! **Why it is right.** Cameras do not block each other, so a view does not depend on how the other
//! cameras are turned. At the end, the list has one set for every way to turn them all.
//!
//! **Traps.** Only a wall stops a line of sight: a camera or a watched cell does not. Giving each
//! camera its widest view is wrong, because views overlap. Erasing a view from a shared grid also
//! erases what other cameras watch. There may be no camera at all.
//!
//! **Complexity.** O(N·M + 4ᴷ) for K cameras, while a set fits in one word.

use itertools::iproduct;
use judge_io::{bad_input, integer, Program};
use proconio::input;

fn solve(office: &[Vec<u8>]) -> u32 {
    let places = iproduct!(0..office.len(), 0..office[0].len());
    let empty = places.clone().filter(|&(row, column)| office[row][column] == EMPTY);
    let mut blind_spots: Vec<Cells> = vec![empty.map(bit).sum()];
    for camera in places.filter(|&(row, column)| is_camera(office[row][column])) {
        let views = [0, 1, 2, 3].map(|turns| view(office, camera, turns));
        blind_spots = iproduct!(blind_spots, views).map(|(blind, view)| blind & !view).collect();
    }
    blind_spots.into_iter().map(Cells::count_ones).min().expect("the list is never empty")
}

/// What a camera watches after this many quarter turns.
fn view(office: &[Vec<u8>], camera: Place, turns: usize) -> Cells {
    let kind = usize::from(office[camera.0][camera.1]);
    let steps = DIRECTIONS[kind - 1].iter().map(|direction| STEPS[(direction + turns) % 4]);
    steps.fold(0, |watched, step| watched | line_of_sight(office, camera, step))
}

/// The cells from this place to the first wall or the edge.
fn line_of_sight(office: &[Vec<u8>], (mut row, mut column): Place, step: (isize, isize)) -> Cells {
    let mut watched = 0;
    while row < office.len() && column < office[row].len() && office[row][column] != WALL {
        watched |= bit((row, column));
        // A step below 0 gives a huge index, which fails the bounds check.
        (row, column) = (row.wrapping_add_signed(step.0), column.wrapping_add_signed(step.1));
    }
    watched
}

fn bit((row, column): Place) -> Cells {
    1 << (row * 8 + column)
}

fn is_camera(cell: u8) -> bool {
    cell != EMPTY && cell != WALL
}

/// A row and a column.
type Place = (usize, usize);

/// A set of cells, with one bit for each.
type Cells = u64;

const EMPTY: u8 = 0;
const WALL: u8 = 6;

/// Right, up, left and down: each is a quarter turn from the one before.
const STEPS: [(isize, isize); 4] = [(0, 1), (-1, 0), (0, -1), (1, 0)];

/// Where the cameras of kinds 1 to 5 look before they are turned, as indices of `STEPS`.
const DIRECTIONS: [&[usize]; 5] = [&[0], &[0, 2], &[0, 1], &[0, 1, 2], &[0, 1, 2, 3]];

const FORMAT: &str = "\
N M                  rows and columns
N rows of M numbers  0 empty, 1 to 5 a camera of that kind, 6 wall";

fn main() {
    Program::stdin(FORMAT).run(|source| {
        input! {
            from source,
            n: with integer("the number of rows", 1..=8),
            m: with integer("the number of columns", 1..=8),
            office: [[u8; m]; n],
        }
        let cells = office.iter().flatten().copied();
        if cells.clone().any(|cell| cell > WALL) {
            bad_input("expected cells from 0 to 6");
        }
        if cells.filter(|&cell| is_camera(cell)).count() > 8 {
            bad_input("expected at most 8 cameras");
        }
        solve(&office)
    });
}
