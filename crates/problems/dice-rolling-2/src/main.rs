//! # Dice rolling 2 (Baekjoon 23288)
//!
//! A die makes up to 1,000 moves over a map of up to 20×20 numbers, and steers by its bottom face.
//! Each move scores the cell's number times the size of its region. Print the total.
//!
//! **Slow way.** Measure the region with a new flood fill after each move. That is O(K·N·M), which
//! still passes.
//!
//! **Idea.** The map never changes, so score every region once, before the first move. Keep only
//! the die's bottom, east and south faces. With directions in clockwise order, each turn is an
//! addition modulo 4.
//!
//! **Why it is right.** All cells of a region have the same number and reach the same cells, so
//! they have the same score. Opposite faces add up to 7, so three faces give the other three. A
//! roll puts the leading face at the bottom, and the old top in its place.
//!
//! **Traps.** At the edge the die still moves, and then turns from the reversed direction.
//! A turn changes the direction only, not the faces. A region includes the die's own cell, and
//! scores again on every visit. The start scores nothing until the die comes back.
//!
//! **Complexity.** O(N·M + K).

use std::cmp::Ordering;

use itertools::iproduct;
use judge_io::{bad_input, integer, Program};
use proconio::input;

fn solve(map: &[Vec<usize>], moves: usize) -> usize {
    let scores = scores(map);
    let mut die = Die { bottom: 6, east: 3, south: 5 };
    let (mut place, mut direction) = ((0, 0), EAST);
    let mut total = 0;
    for _ in 0..moves {
        if neighbour(map, place, direction).is_none() {
            direction = (direction + 2) % 4;
        }
        place = neighbour(map, place, direction).expect("the map is at least 2×2");
        die = die.rolled(direction);
        let (row, column) = place;
        total += scores[row][column];
        direction = turned(direction, die.bottom, map[row][column]);
    }
    total
}

fn turned(direction: usize, bottom: usize, number: usize) -> usize {
    match bottom.cmp(&number) {
        Ordering::Greater => (direction + 1) % 4,
        Ordering::Less => (direction + 3) % 4,
        Ordering::Equal => direction,
    }
}

/// Each cell's number times the size of its region.
fn scores(map: &[Vec<usize>]) -> Vec<Vec<usize>> {
    let (n, m) = (map.len(), map[0].len());
    let mut scores = vec![vec![0; m]; n];
    let mut seen = vec![vec![false; m]; n];
    for (row, column) in iproduct!(0..n, 0..m) {
        if seen[row][column] {
            continue;
        }
        seen[row][column] = true;
        let number = map[row][column];
        let (mut region, mut done) = (vec![(row, column)], 0);
        while let Some(&place) = region.get(done) {
            for (row, column) in (0..4).filter_map(|direction| neighbour(map, place, direction)) {
                if map[row][column] == number && !seen[row][column] {
                    seen[row][column] = true;
                    region.push((row, column));
                }
            }
            done += 1;
        }
        for &(row, column) in &region {
            scores[row][column] = number * region.len();
        }
    }
    scores
}

fn neighbour(map: &[Vec<usize>], (row, column): Place, direction: usize) -> Option<Place> {
    let (row, column) = match direction {
        EAST => (row, column + 1),
        SOUTH => (row + 1, column),
        WEST => (row, column.checked_sub(1)?),
        NORTH => (row.checked_sub(1)?, column),
        _ => unreachable!("there are four directions"),
    };
    (row < map.len() && column < map[0].len()).then_some((row, column))
}

struct Die {
    bottom: usize,
    east: usize,
    south: usize,
}

impl Die {
    fn rolled(self, direction: usize) -> Self {
        let Self { bottom, east, south } = self;
        let (top, west, north) = (7 - bottom, 7 - east, 7 - south);
        match direction {
            EAST => Self { bottom: east, east: top, south },
            SOUTH => Self { bottom: south, east, south: top },
            WEST => Self { bottom: west, east: bottom, south },
            NORTH => Self { bottom: north, east, south: bottom },
            _ => unreachable!("there are four directions"),
        }
    }
}

/// A row and a column, from 0.
type Place = (usize, usize);

// The directions, in clockwise order.
const EAST: usize = 0;
const SOUTH: usize = 1;
const WEST: usize = 2;
const NORTH: usize = 3;

const FORMAT: &str = "\
N M K                rows, columns and moves
N rows of M numbers  each from 1 to 9";

fn main() {
    Program::stdin(FORMAT).run(|source| {
        input! {
            from source,
            n: with integer("the number of rows", 2..=1000),
            m: with integer("the number of columns", 2..=1000),
            k: with integer("the number of moves", 0..=1_000_000),
            map: [[usize; m]; n],
        }
        if !map.iter().flatten().all(|number| (1..=9).contains(number)) {
            bad_input("expected numbers from 1 to 9 on the map");
        }
        solve(&map, k)
    });
}
