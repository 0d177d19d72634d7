//! # Cloned fish (Baekjoon 23290)
//!
//! In each of up to 100 rounds on a 4×4 grid, the fish swim, a shark hunts along its best route of
//! three steps, and every fish of the round's start comes back as a clone. Print how many fish
//! there are at the end.
//!
//! **Slow way.** Keep a list of the fish, and move each one. The list grows to a million.
//!
//! **Idea.** Count the fish by cell and direction: 128 numbers, however many fish there are. The
//! shark has at most 64 routes, so try them all. Give each smell the last round in which it counts,
//! and fading needs no step of its own.
//!
//! **Why it is right.** Fish never block each other, so all that share a cell and a direction do
//! the same thing. The routes are listed in the order of the tie-break, and the first best is kept.
//!
//! **Traps.** The shark may enter a cell twice, but it catches those fish only once. Fish in the
//! cell where it starts are caught only if it comes back. It moves even if it can catch nothing,
//! and only cells that had fish get a smell. A smell blocks the next two rounds. A fish that cannot
//! swim keeps its direction. Directions are numbered clockwise, but fish turn the other way.
//!
//! **Complexity.** O(M + S): a round tries 8 directions for each of 128 counts, and 64 routes.

use std::cmp::Reverse;

use itertools::{iproduct, Itertools};
use judge_io::{bad_input, integer, Program};
use proconio::input;

fn solve(fish: Fish, shark: Cell, rounds: usize) -> Count {
    let mut sea = Sea { fish, shark, smells_until: [0; CELLS] };
    for round in 1..=rounds {
        let clones = sea.fish;
        sea.swim(round);
        sea.hunt(round);
        sea.appear(&clones);
    }
    sea.fish.iter().flatten().sum()
}

struct Sea {
    fish: Fish,
    shark: Cell,
    /// For each cell, the last round in which a smell keeps the fish out.
    smells_until: [usize; CELLS],
}

impl Sea {
    fn swim(&mut self, round: usize) {
        let is_open = |cell| cell != self.shark && self.smells_until[cell] < round;
        let mut next = Fish::default();
        for (cell, direction) in iproduct!(0..CELLS, 0..8) {
            let (to, facing) = (0..8)
                .map(|turns| (direction + 8 - turns) % 8)
                .filter_map(|facing| Some((step(cell, FISH_STEPS[facing])?, facing)))
                .find(|&(to, _)| is_open(to))
                .unwrap_or((cell, direction));
            next[to][facing] += self.fish[cell][direction];
        }
        self.fish = next;
    }

    fn hunt(&mut self, round: usize) {
        // Of equal routes, `min_by_key` keeps the first, but `max_by_key` would keep the last.
        let best = routes(self.shark).min_by_key(|route| Reverse(self.catch(route)));
        for cell in best.expect("every cell has a route") {
            self.shark = cell;
            if self.fish[cell] != [0; 8] {
                self.fish[cell] = [0; 8];
                self.smells_until[cell] = round + 2;
            }
        }
    }

    /// How many fish the shark would catch on this route.
    fn catch(&self, route: &Route) -> Count {
        route.iter().unique().flat_map(|&cell| self.fish[cell]).sum()
    }

    fn appear(&mut self, clones: &Fish) {
        for (cell, direction) in iproduct!(0..CELLS, 0..8) {
            self.fish[cell][direction] += clones[cell][direction];
        }
    }
}

/// The routes that stay on the grid, in the order of the tie-break.
fn routes(start: Cell) -> impl Iterator<Item = Route> {
    iproduct!(SHARK_STEPS, SHARK_STEPS, SHARK_STEPS).filter_map(move |(a, b, c)| {
        let first = step(start, a)?;
        let second = step(first, b)?;
        Some([first, second, step(second, c)?])
    })
}

fn step(cell: Cell, (down, right): (isize, isize)) -> Option<Cell> {
    let row = (cell / SIDE).checked_add_signed(down)?;
    let column = (cell % SIDE).checked_add_signed(right)?;
    (row < SIDE && column < SIDE).then_some(row * SIDE + column)
}

/// Cells count from 0, row after row.
type Cell = usize;
/// The cells that the shark enters.
type Route = [Cell; 3];
/// How many fish are in each cell and face each direction.
type Fish = [[Count; 8]; CELLS];
/// The task promises at most a million fish, so 32 bits would do. 128 bits are enough even without
/// that promise, as a round at most doubles the fish.
type Count = u128;

const SIDE: usize = 4;
const CELLS: usize = SIDE * SIDE;
/// Clockwise from left.
const FISH_STEPS: [(isize, isize); 8] =
    [(0, -1), (-1, -1), (-1, 0), (-1, 1), (0, 1), (1, 1), (1, 0), (1, -1)];
/// Up, left, down, right.
const SHARK_STEPS: [(isize, isize); 4] = [(-1, 0), (0, -1), (1, 0), (0, 1)];

const FORMAT: &str = "\
M S               the number of fish, and of rounds
M lines of r c d  a fish: row and column 1 to 4, direction 1 (left) to 8, clockwise
r c               the shark";

fn main() {
    Program::stdin(FORMAT).run(|source| {
        input! {
            from source,
            m: with integer("the number of fish", 1..=1000),
            s: with integer("the number of rounds", 1..=100),
            fish: [(usize, usize, usize); m],
            shark: (usize, usize),
        }
        let cell = |(row, column)| match (row, column) {
            (1..=SIDE, 1..=SIDE) => (row - 1) * SIDE + column - 1,
            _ => bad_input("expected rows and columns from 1 to 4"),
        };
        let mut counts = Fish::default();
        for (row, column, direction) in fish {
            if !(1..=8).contains(&direction) {
                bad_input("expected directions from 1 to 8");
            }
            counts[cell((row, column))][direction - 1] += 1;
        }
        solve(counts, cell(shark), s)
    });
}
