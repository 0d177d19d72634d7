//! # Fish tanks (Baekjoon 23291)
//!
//! A row of up to 100 fish tanks is rolled up, laid out, folded and laid out again, and in each
//! pile neighbours share their fish. Print how many such rounds it takes until no two tanks differ
//! by more than K fish.
//!
//! **Idea.** Keep the pile as a list of columns, each from the bottom up. Then no turn needs index
//! arithmetic: take the lifted columns from right to left, and push their tanks onto the columns
//! that stay. To lay the pile out, join its columns.
//!
//! **Why it is right.** A quarter turn clockwise makes the rightmost column the lowest row, with
//! its bottom at the left. A half turn reverses the order of the columns, and each column too.
//!
//! The rounds come to an end. A tank has at most four neighbours, and moves at most a fifth of the
//! way towards each, so balancing makes no new minimum or maximum. Adding fish raises the minimum,
//! so each round narrows the gap by at least 1.
//!
//! **Traps.** The answer can be 0. Every tank with the fewest fish gets one. A block that fits
//! exactly is still rolled. All fish move at once, so read the old counts and write new ones, and
//! visit each pair of neighbours only once.
//!
//! **Complexity.** O(N) for each round. The proof allows 9,999 rounds, but balancing shrinks a
//! large gap quickly, and a few dozen are enough in practice.

use std::iter::zip;

use judge_io::{bad_input, integer, Program};
use proconio::input;

fn solve(mut tanks: Vec<i32>, allowed_gap: i32) -> u32 {
    let mut rounds = 0;
    while gap(&tanks) > allowed_gap {
        add_fish(&mut tanks);
        tanks = balance(&roll(on_floor(&tanks))).concat();
        tanks = balance(&fold(fold(on_floor(&tanks)))).concat();
        rounds += 1;
    }
    rounds
}

fn gap(tanks: &[i32]) -> i32 {
    tanks.iter().max().unwrap() - tanks.iter().min().unwrap()
}

fn add_fish(tanks: &mut [i32]) {
    let fewest = *tanks.iter().min().unwrap();
    for fish in tanks.iter_mut().filter(|fish| **fish == fewest) {
        *fish += 1;
    }
}

fn on_floor(tanks: &[i32]) -> Pile {
    tanks.iter().map(|&fish| vec![fish]).collect()
}

fn roll(mut pile: Pile) -> Pile {
    // The size of the block to lift. The first block is the leftmost tank alone.
    let (mut width, mut height) = (1, 1);
    while width + height <= pile.len() {
        let mut rest = pile.split_off(width);
        for lifted in pile.into_iter().rev() {
            for (column, fish) in zip(&mut rest, lifted) {
                column.push(fish);
            }
        }
        pile = rest;
        (width, height) = (height, width + 1);
    }
    pile
}

fn fold(mut pile: Pile) -> Pile {
    let mut rest = pile.split_off(pile.len() / 2);
    for (column, lifted) in zip(&mut rest, pile.iter().rev()) {
        column.extend(lifted.iter().rev());
    }
    rest
}

fn balance(pile: &Pile) -> Pile {
    let mut balanced = pile.clone();
    for (x, column) in pile.iter().enumerate() {
        for (y, fish) in column.iter().enumerate() {
            for (next_x, next_y) in [(x + 1, y), (x, y + 1)] {
                if next_x < pile.len() && next_y < pile[next_x].len() {
                    // Division rounds towards zero, so this is right in both directions.
                    let moved = (fish - pile[next_x][next_y]) / 5;
                    balanced[x][y] -= moved;
                    balanced[next_x][next_y] += moved;
                }
            }
        }
    }
    balanced
}

/// The fish in each tank: columns from left to right, and each column from the bottom up.
type Pile = Vec<Vec<i32>>;

const FORMAT: &str = "\
N K        the number of tanks, a multiple of 4, and the allowed gap
N numbers  the fish in each tank, from left to right";

fn main() {
    Program::stdin(FORMAT).run(|source| {
        input! {
            from source,
            n: with integer("the number of tanks", 4..=100),
            k: i32,
            tanks: [i32; n],
        }
        if n % 4 != 0 || k < 0 {
            bad_input("expected an N that is a multiple of 4, and a K of at least 0");
        }
        if tanks.iter().any(|fish| !(1..=10_000).contains(fish)) {
            bad_input("expected from 1 to 10000 fish in each tank");
        }
        solve(tanks, k)
    });
}
