//! # Dice rolling (Baekjoon 14499)
//!
//! A die with 0 on every face is rolled over a map of numbers. A cell that holds 0 takes a copy of
//! the bottom face; any other gives its number to that face and becomes 0. Print the top face after
//! each roll. A command that would leave the map is ignored and prints nothing.
//!
//! **Idea.** Name the faces by where they point now, not by which side of the die they are:
//!
//! ```text
//!          north
//!   west    top    east      Rolling east: west → top → east → bottom → west
//!          south
//!          bottom
//! ```
//!
//! **Why it is right.** A roll turns the die about one axis. The two faces on that axis stay, and
//! each of the other four moves on one place, so the die's orientation needs no other record.
//!
//! **Trap.** `x` is the row and `y` the column. Every official example has x = y, so none of them
//! catches a swap.
//!
//! **Complexity.** O(1) a command, O(N·M + K) in all.

mod draw;

use std::mem::take;

use judge_io::{exactly, integer, one_of, Grid, Lines, Program, Trace};
use proconio::input;

use Direction::{East, North, South, West};

/// The top face after each roll.
fn solve(map: Grid<i32>, start: Place, commands: &[Direction], trace: &mut Trace) -> Vec<i32> {
    let mut game = Game { map, place: start, die: Die::default() };
    let mut tops = Vec::new();
    for &direction in commands {
        let top = game.roll(direction);
        tops.extend(top);
        trace.step(|| draw::after(direction, top, &game));
    }
    tops
}

#[derive(Clone, Copy, Debug)]
enum Direction {
    East,
    West,
    North,
    South,
}

/// A row and a column.
type Place = (usize, usize);

struct Game {
    map: Grid<i32>,
    place: Place,
    die: Die,
}

impl Game {
    /// Rolls the die and gives its top face, unless the map ends there.
    fn roll(&mut self, direction: Direction) -> Option<i32> {
        self.place = self.neighbour(direction)?;
        self.die = self.die.rolled(direction);
        match &mut self.map[self.place.0][self.place.1] {
            cell @ 0 => *cell = self.die.bottom,
            cell => self.die.bottom = take(cell),
        }
        Some(self.die.top)
    }

    fn neighbour(&self, direction: Direction) -> Option<Place> {
        let (row, column) = self.place;
        let (row, column) = match direction {
            East => (row, column + 1),
            West => (row, column.checked_sub(1)?),
            North => (row.checked_sub(1)?, column),
            South => (row + 1, column),
        };
        (row < self.map.rows && column < self.map.columns).then_some((row, column))
    }
}

#[derive(Clone, Copy, Default)]
struct Die {
    top: i32,
    bottom: i32,
    east: i32,
    west: i32,
    north: i32,
    south: i32,
}

impl Die {
    #[rustfmt::skip]
    fn rolled(self, direction: Direction) -> Self {
        let Self { top, bottom, east, west, north, south } = self;
        match direction {
            East  => Self { top: west,  east: top,  bottom: east,  west: bottom,  ..self },
            West  => Self { top: east,  west: top,  bottom: west,  east: bottom,  ..self },
            North => Self { top: south, north: top, bottom: north, south: bottom, ..self },
            South => Self { top: north, south: top, bottom: south, north: bottom, ..self },
        }
    }
}

const FORMAT: &str = "\
N M x y K            rows, columns, start row and column (from 0), commands
N rows of M numbers  N*M up to 10^7
K commands           1 east, 2 west, 3 north, 4 south; K up to 10^7";
const MAX: usize = 10_000_000;

fn main() {
    let directions = [("1", East), ("2", West), ("3", North), ("4", South)];
    Program::stdin(FORMAT).traced().run(|source| {
        let mut trace = source.tracer();
        input! {
            from source,
            rows: with integer("the number of rows", 1..=MAX),
            columns: with integer("the number of columns", 1..=MAX / rows),
            x: with integer("a start row on the map", 0..rows),
            y: with integer("a start column on the map", 0..columns),
            count: with integer("the number of commands", 0..=MAX),
            cells: with exactly(rows * columns, integer("a cell", ..)),
            commands: with exactly(count, one_of("a command", &directions)),
        }
        let map = Grid { rows, columns, cells };
        trace.step(|| draw::start(&map, (x, y)));
        Lines(solve(map, (x, y), &commands, &mut trace))
    });
}
