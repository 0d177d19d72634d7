//! # Fishing king (Baekjoon 17143)
//!
//! An angler walks along a pool of up to 100×100 cells, and catches the top shark of each column.
//! After each catch the sharks swim, turn back at the walls, and eat each other. Add up his catch.
//!
//! **Slow way.** Move each shark one cell at a time. With 10,000 sharks, 100 seconds and a speed of
//! 1,000, that is up to a billion steps.
//!
//! **Idea.** Let a shark swim straight on through the walls, to `start + velocity · seconds`, and
//! fold that place back into the pool. Then its direction never has to change. Keep the sharks
//! sorted from large to small, so that the first one to claim a cell is the one that survives.
//!
//! **Why it is right.** In a line of 4 cells, a shark visits 0 1 2 3 2 1, again and again. This
//! round trip has T = 2·(length − 1) steps. After `k` of them the shark is in cell `k` on the way
//! out, and in cell T − `k` on the way back: always the smaller of the two. Swimming the other way
//! is the same trip, backwards. Eating does not change the survivor, so its formula still holds.
//!
//! **Traps.** Sharks eat only when all have moved: a shark that arrives must not meet one that has
//! yet to leave. The round trip is 2·(length − 1), not 2·length, and differs for rows and columns.
//! Direction 3 is right and 4 is left. There may be no sharks at all.
//!
//! **Complexity.** O(M log M + C·(M + R·C)): at most a million moves.

use std::cmp::Reverse;

use itertools::Itertools;
use judge_io::{bad_input, integer, Program};
use proconio::input;

fn solve(rows: usize, columns: usize, mut sharks: Vec<Shark>) -> u32 {
    sharks.sort_by_key(|shark| Reverse(shark.size));
    let mut pool = Pool { rows, columns, sharks, seconds: 0 };
    let mut total = 0;
    for column in 0..columns {
        total += pool.catch(column).map_or(0, |shark| shark.size);
        pool.swim();
        pool.eat();
    }
    total
}

struct Pool {
    rows: usize,
    columns: usize,
    /// The largest comes first.
    sharks: Vec<Shark>,
    /// How long the sharks have been swimming.
    seconds: i32,
}

impl Pool {
    fn catch(&mut self, column: usize) -> Option<Shark> {
        let in_column = self.sharks.iter().positions(|shark| shark.column == column);
        let nearest = in_column.min_by_key(|&at| self.sharks[at].row)?;
        Some(self.sharks.remove(nearest))
    }

    fn swim(&mut self) {
        self.seconds += 1;
        for shark in &mut self.sharks {
            shark.row = fold(shark.start.0 + shark.velocity.0 * self.seconds, self.rows);
            shark.column = fold(shark.start.1 + shark.velocity.1 * self.seconds, self.columns);
        }
    }

    fn eat(&mut self) {
        let mut claimed = vec![vec![false; self.columns]; self.rows];
        self.sharks.retain(|shark| {
            let is_largest = !claimed[shark.row][shark.column];
            claimed[shark.row][shark.column] = true;
            is_largest
        });
    }
}

/// Where a shark is in a line of `length` cells, if without walls it would be at `place`.
fn fold(place: i32, length: usize) -> usize {
    let round_trip = 2 * (length as i32 - 1);
    let steps = place.rem_euclid(round_trip);
    steps.min(round_trip - steps) as usize
}

/// Rows and columns count from 0, and each pair has the row first.
struct Shark {
    row: usize,
    column: usize,
    start: (i32, i32),
    velocity: (i32, i32),
    size: u32,
}

impl Shark {
    /// Takes the five numbers of the input, which count from 1.
    fn new((row, column, speed, direction, size): (usize, usize, i32, usize, u32)) -> Self {
        let (row, column) = (row - 1, column - 1);
        let velocity = [(-speed, 0), (speed, 0), (0, speed), (0, -speed)][direction - 1];
        Self { row, column, start: (row as i32, column as i32), velocity, size }
    }
}

const FORMAT: &str = "\
R C M                 rows, columns and the number of sharks
M lines of r c s d z  row, column, speed, direction (1 up, 2 down, 3 right, 4 left), size";

fn main() {
    Program::stdin(FORMAT).run(|source| {
        input! {
            from source,
            rows: with integer("the number of rows", 2..=100),
            columns: with integer("the number of columns", 2..=100),
            m: with integer("the number of sharks", 0..=10_000),
            sharks: [(usize, usize, i32, usize, u32); m],
        }
        for (r, c, s, d, z) in &sharks {
            if !(1..=rows).contains(r) || !(1..=columns).contains(c) || !(1..=4).contains(d) {
                bad_input("expected sharks inside the pool, with directions from 1 to 4");
            }
            if !(0..=1000).contains(s) || !(1..=10_000).contains(z) {
                bad_input("expected speeds from 0 to 1000, and sizes from 1 to 10000");
            }
        }
        let sharks = sharks.into_iter().map(Shark::new).collect_vec();
        let are_apart = sharks.iter().map(|shark| shark.start).all_unique();
        if !are_apart || !sharks.iter().map(|shark| shark.size).all_unique() {
            bad_input("expected sharks in different cells, and of different sizes");
        }
        solve(rows, columns, sharks)
    });
}
