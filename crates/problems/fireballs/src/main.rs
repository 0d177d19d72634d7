//! # Fireballs (Baekjoon 20056)
//!
//! Fireballs fly over a grid of up to 50×50 cells whose edges wrap around. Those that land in one
//! cell merge, and split into four. Print their total mass after up to 1,000 commands.
//!
//! **Slow way.** Move a fireball one cell at a time, which takes up to 1,000 steps, or compare
//! every pair of fireballs to find those that meet.
//!
//! **Idea.** One multiplication and one remainder give the cell where a fireball lands. Move each
//! fireball from the list into its cell of a grid. Then empty the cells back into the list, merging
//! and splitting wherever there are two or more.
//!
//! **Why it is right.** The grid is empty before each command, and no cell is looked at until the
//! list is empty. So every fireball moves exactly once, and meets only those that have moved too.
//!
//! **Traps.** `%` can be negative, so use `rem_euclid`. Keep the full speed: reducing it modulo N
//! changes later averages. An even sum of directions does not mean that all are even or all odd.
//! The four pieces stay in their cell until the next command. Pieces of mass 0 must go, or they
//! would merge with others.
//!
//! **Complexity.** O(K·N²): a cell never has more than four fireballs after a command.

use itertools::Itertools;
use judge_io::{bad_input, integer, Program};
use proconio::input;

fn solve(n: usize, mut fireballs: Vec<Fireball>, commands: usize) -> usize {
    let mut grid = vec![vec![Vec::new(); n]; n];
    for _ in 0..commands {
        for fireball in fireballs.drain(..) {
            let moved = fly(fireball, n);
            grid[moved.row][moved.column].push(moved);
        }
        for cell in grid.iter_mut().flatten() {
            if cell.len() >= 2 {
                *cell = merge_and_split(cell);
            }
            fireballs.append(cell);
        }
    }
    fireballs.iter().map(|fireball| fireball.mass).sum()
}

fn fly(fireball: Fireball, n: usize) -> Fireball {
    let Fireball { row, column, speed, direction, .. } = fireball;
    let advance = |index: usize, step: isize| {
        (index as isize + step * speed as isize).rem_euclid(n as isize) as usize
    };
    let (down, right) = STEPS[direction];
    Fireball { row: advance(row, down), column: advance(column, right), ..fireball }
}

/// The pieces that the fireballs of one cell become: four, or none.
fn merge_and_split(cell: &[Fireball]) -> Vec<Fireball> {
    let mass = cell.iter().map(|fireball| fireball.mass).sum::<usize>() / 5;
    if mass == 0 {
        return Vec::new();
    }
    let speed = cell.iter().map(|fireball| fireball.speed).sum::<usize>() / cell.len();
    let same_parity = cell.iter().map(|fireball| fireball.direction % 2).all_equal();
    let directions = if same_parity { [0, 2, 4, 6] } else { [1, 3, 5, 7] };
    directions.map(|direction| Fireball { mass, speed, direction, ..cell[0] }).to_vec()
}

/// Its row and column are counted from 0.
#[derive(Clone, Copy)]
struct Fireball {
    row: usize,
    column: usize,
    mass: usize,
    speed: usize,
    direction: usize,
}

/// The change of row and column for each direction, clockwise from up.
const STEPS: [(isize, isize); 8] =
    [(-1, 0), (-1, 1), (0, 1), (1, 1), (1, 0), (1, -1), (0, -1), (-1, -1)];

const FORMAT: &str = "\
N M K                 the side of the grid, fireballs and commands
M lines of 5 numbers  row and column from 1, mass, speed, and direction: 0 up, clockwise to 7";

fn main() {
    Program::stdin(FORMAT).run(|source| {
        input! {
            from source,
            n: with integer("the side of the grid", 1..=50),
            m: with integer("the number of fireballs", 0..=2500),
            k: with integer("the number of commands", 1..=1000),
            fireballs: [(usize, usize, usize, usize, usize); m],
        }
        let fireballs = fireballs.into_iter().map(|(row, column, mass, speed, direction)| {
            if row.min(column) == 0 || row.max(column) > n {
                bad_input("expected a row and a column from 1 to N");
            }
            if mass.max(speed) > 1000 || direction > 7 {
                bad_input("expected a mass and a speed up to 1000, and a direction from 0 to 7");
            }
            Fireball { row: row - 1, column: column - 1, mass, speed, direction }
        });
        solve(n, fireballs.collect(), k)
    });
}
