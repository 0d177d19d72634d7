//! # Blizzard (Baekjoon 21611)
//!
//! Marbles lie along a spiral in a grid of up to 49×49 cells. Each spell destroys a few. Then
//! groups of four or more explode, and each remaining group changes into two marbles. Print the sum
//! of the numbers on all marbles that explode.
//!
//! **Slow way.** Keep the marbles in the grid, and move them one cell at a time until no gap is
//! left. Closing the gaps just once can then take O(N⁴), and every step has to follow the spiral.
//!
//! **Idea.** Unroll the spiral into a list, and note the index of each cell in it. Only the aim of
//! a spell needs the grid. To close the gaps is to filter the list, and both exploding and changing
//! work on its groups of equal marbles.
//!
//! **Why it is right.** Marbles never pass each other, so the list keeps their order. Each wave of
//! explosions builds a new list from the groups of the old one, so these explode at the same time.
//! Afterwards no group has more than three marbles, so its size is a valid number for a marble.
//!
//! **Traps.** Destroyed marbles score nothing. A stack that removes groups one by one is wrong: in
//! `11 2222 11 3333 1`, all five 1s meet and explode. The last group counts too, even if it ends
//! in the last cell. Groups that form in the change wait for the next spell. The grid may be empty.
//!
//! **Complexity.** O(N²) for each spell and each wave. A wave removes at least four marbles, so a
//! spell has at most 600 waves, and usually only a few.

use itertools::{repeat_n, Itertools};
use judge_io::{bad_input, integer, Program};
use proconio::input;

/// Each spell is a direction and a distance.
fn solve(grid: &[Vec<usize>], spells: &[(u8, usize)]) -> usize {
    let n = grid.len();
    let mut marbles = Vec::new();
    let mut index = vec![vec![0; n]; n];
    for (row, column) in spiral(n) {
        index[row][column] = marbles.len();
        marbles.push(grid[row][column]);
    }
    let cells = marbles.len();
    let mut score = 0;
    for &(direction, distance) in spells {
        let hit = walk(n, repeat_n(direction, distance));
        destroy(&mut marbles, hit.map(|(row, column)| index[row][column]));
        score += explode(&mut marbles);
        marbles = change(&marbles);
        // Drops the marbles that do not fit, or adds the cells that stay empty.
        marbles.resize(cells, EMPTY);
    }
    score
}

/// Empties the cells at these indices, and closes the gaps.
fn destroy(marbles: &mut Vec<usize>, hit: impl Iterator<Item = usize>) {
    for index in hit {
        marbles[index] = EMPTY;
    }
    marbles.retain(|&marble| marble != EMPTY);
}

/// Removes the large groups, wave after wave. Gives the sum of their marbles.
fn explode(marbles: &mut Vec<usize>) -> usize {
    let before: usize = marbles.iter().sum();
    while groups(marbles).any(|(size, _)| size >= 4) {
        let small = groups(marbles).filter(|&(size, _)| size < 4);
        *marbles = small.flat_map(|(size, number)| repeat_n(number, size)).collect();
    }
    before - marbles.iter().sum::<usize>()
}

fn change(marbles: &[usize]) -> Vec<usize> {
    groups(marbles).flat_map(|(size, number)| [size, number]).collect()
}

/// The size of each group, and the number on its marbles.
fn groups(marbles: &[usize]) -> impl Iterator<Item = (usize, usize)> + '_ {
    marbles.iter().copied().dedup_with_count()
}

/// The cells from number 1 on. The straight legs have the lengths 1, 1, 2, 2, 3, 3, …
fn spiral(n: usize) -> impl Iterator<Item = Place> {
    let legs = [LEFT, DOWN, RIGHT, UP].into_iter().cycle().enumerate();
    let steps = legs.flat_map(|(leg, direction)| repeat_n(direction, leg / 2 + 1));
    walk(n, steps.take(n * n - 1))
}

/// The cells that these steps lead to, starting from the shark.
fn walk(n: usize, steps: impl Iterator<Item = u8>) -> impl Iterator<Item = Place> {
    let (mut row, mut column) = (n / 2, n / 2);
    steps.map(move |direction| {
        match direction {
            UP => row -= 1,
            DOWN => row += 1,
            LEFT => column -= 1,
            _ => column += 1,
        }
        (row, column)
    })
}

/// A row and a column.
type Place = (usize, usize);

const EMPTY: usize = 0;

const UP: u8 = 1;
const DOWN: u8 = 2;
const LEFT: u8 = 3;
const RIGHT: u8 = 4;

const FORMAT: &str = "\
N M                  the side of the grid, which is odd, and the number of spells
N rows of N numbers  0 no marble, 1 to 3 a marble with that number
M rows of D S        a direction (1 up, 2 down, 3 left, 4 right) and a distance";

fn main() {
    Program::stdin(FORMAT).run(|source| {
        input! {
            from source,
            n: with integer("the side of the grid", 3..=49),
            m: with integer("the number of spells", 1..=100),
            grid: [[usize; n]; n],
            spells: [(u8, usize); m],
        }
        if n % 2 == 0 || grid[n / 2][n / 2] != EMPTY {
            bad_input("expected an odd N, and 0 in the centre");
        }
        if grid.iter().flatten().any(|&cell| cell > 3) {
            bad_input("expected cells from 0 to 3");
        }
        for (direction, distance) in &spells {
            if !(UP..=RIGHT).contains(direction) || !(1..=n / 2).contains(distance) {
                bad_input("expected directions from 1 to 4, and distances from 1 to (N-1)/2");
            }
        }
        solve(&grid, &spells)
    });
}
