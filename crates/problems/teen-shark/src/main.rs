//! # Teen shark (Baekjoon 19236)
//!
//! In a sea of 4×4 cells, numbered fish and a shark take turns to move. The shark eats a fish ahead
//! of it and takes over its direction. Find the largest sum of numbers that it can eat.
//!
//! **Idea.** The fish have no choices, and the shark has at most three, so try them all by
//! recursion. The sea is small enough to pass by value. Each call then has its own copy, and
//! nothing has to be undone.
//!
//! **Why it is right.** The sea and the shark's next cell decide all that can follow, and every
//! cell ahead is tried. An empty one gives 0, which is the same as going home.
//!
//! **Traps.** The largest fish ahead is not always the best choice. The shark can swim over empty
//! cells. A fish keeps its new direction after it turns. A swap can move a fish before its own
//! turn, so look for it only when that turn comes. The cell that the shark leaves is free again.
//!
//! **Complexity.** At most 16 meals with up to three choices each. Most choices are empty or off
//! the grid, so even a hard sea needs only a few hundred calls.

use std::iter::successors;

use itertools::{iproduct, Itertools};
use judge_io::{bad_input, Program};
use proconio::input;

fn solve(fish: &[Vec<(usize, usize)>]) -> usize {
    let mut sea = Sea::default();
    for (row, column) in iproduct!(0..4, 0..4) {
        let (number, direction) = fish[row][column];
        sea[row][column] = Some(Fish { number, direction: direction - 1 });
    }
    hunt(sea, (0, 0))
}

/// The most that the shark can eat from now on, starting with the fish in this cell.
fn hunt(mut sea: Sea, shark: Place) -> usize {
    let Some(prey) = sea[shark.0][shark.1].take() else { return 0 };
    for number in 1..=16 {
        move_fish(&mut sea, number, shark);
    }
    let ahead = successors(Some(shark), |&place| step(place, prey.direction)).skip(1);
    prey.number + ahead.map(|place| hunt(sea, place)).max().unwrap_or(0)
}

fn move_fish(sea: &mut Sea, number: usize, shark: Place) {
    let Some((from, mut fish)) = find(sea, number) else { return };
    // Every cell has at least three neighbours, and the shark blocks only one.
    let to = loop {
        match step(from, fish.direction) {
            Some(to) if to != shark => break to,
            _ => fish.direction = (fish.direction + 1) % 8,
        }
    };
    sea[from.0][from.1] = sea[to.0][to.1];
    sea[to.0][to.1] = Some(fish);
}

/// The fish with this number and its place, unless it has been eaten.
fn find(sea: &Sea, number: usize) -> Option<(Place, Fish)> {
    iproduct!(0..4, 0..4)
        .filter_map(|(row, column)| Some(((row, column), sea[row][column]?)))
        .find(|(_, fish)| fish.number == number)
}

/// The next cell in this direction, unless it is off the grid.
fn step((row, column): Place, direction: usize) -> Option<Place> {
    let (down, right) = DIRECTIONS[direction];
    let (row, column) = (row.checked_add_signed(down)?, column.checked_add_signed(right)?);
    (row < 4 && column < 4).then_some((row, column))
}

/// A row and a column.
type Place = (usize, usize);

type Sea = [[Option<Fish>; 4]; 4];

#[derive(Clone, Copy)]
struct Fish {
    number: usize,
    /// An index into `DIRECTIONS`.
    direction: usize,
}

/// Anticlockwise, starting with up.
const DIRECTIONS: [(isize, isize); 8] =
    [(-1, 0), (-1, -1), (0, -1), (1, -1), (1, 0), (1, 1), (0, 1), (-1, 1)];

const FORMAT: &str = "\
4 rows of 4 pairs A B  a fish's number, and its direction: 1 up, then anticlockwise to 8";

fn main() {
    Program::stdin(FORMAT).run(|source| {
        input! {
            from source,
            fish: [[(usize, usize); 4]; 4],
        }
        if !fish.iter().flatten().map(|&(number, _)| number).sorted().eq(1..=16) {
            bad_input("expected each number from 1 to 16 once");
        }
        if !fish.iter().flatten().all(|(_, direction)| (1..=8).contains(direction)) {
            bad_input("expected directions from 1 to 8");
        }
        solve(&fish)
    });
}
