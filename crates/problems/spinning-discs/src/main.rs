//! # Spinning discs (Baekjoon 17822)
//!
//! Up to 50 discs with one centre each carry a ring of numbers. In each round some discs turn. Then
//! equal neighbours are erased or, if there are none, all numbers move towards their average. Print
//! the sum at the end.
//!
//! **Idea.** Unroll each disc into a row of a grid, so that a turn is a rotation of that row. List
//! all numbers that have an equal neighbour, and only then erase them.
//!
//! **Why it is right.** Whether a number goes depends only on its neighbours before anything is
//! erased, so no flood fill is needed. A 0 can stand for an erased number, because a number only
//! falls while it is above the average, and so never falls below 1.
//!
//! **Traps.** A row wraps around from its last place to its first, but a column does not. The
//! average is a fraction, and leaves out erased numbers: compare `number * count` with `sum`. That
//! also avoids a division by zero when nothing is left. A number equal to the average stays.
//!
//! **Complexity.** O(T·N·M).

use std::cmp::Ordering;

use itertools::iproduct;
use judge_io::{bad_input, integer, Program};
use proconio::input;

fn solve(mut discs: Vec<Vec<u32>>, rounds: &[(usize, u8, usize)]) -> u32 {
    for &(every, direction, steps) in rounds {
        turn(&mut discs, every, direction, steps);
        let matches = find_matches(&discs);
        if matches.is_empty() {
            adjust(&mut discs);
        }
        for (disc, place) in matches {
            discs[disc][place] = ERASED;
        }
    }
    discs.iter().flatten().sum()
}

/// Turns the discs whose number, counted from 1, is a multiple of `every`.
fn turn(discs: &mut [Vec<u32>], every: usize, direction: u8, steps: usize) {
    for disc in discs.iter_mut().skip(every - 1).step_by(every) {
        match direction {
            CLOCKWISE => disc.rotate_right(steps),
            _ => disc.rotate_left(steps),
        }
    }
}

/// The disc and place of each number that has an equal neighbour.
fn find_matches(discs: &[Vec<u32>]) -> Vec<(usize, usize)> {
    let (n, m) = (discs.len(), discs[0].len());
    let has_match = |&(disc, place): &(usize, usize)| {
        let number = discs[disc][place];
        let (before, after) = ((place + m - 1) % m, (place + 1) % m);
        let on_this_disc = discs[disc][before] == number || discs[disc][after] == number;
        let inwards = disc > 0 && discs[disc - 1][place] == number;
        let outwards = disc + 1 < n && discs[disc + 1][place] == number;
        number != ERASED && (on_this_disc || inwards || outwards)
    };
    iproduct!(0..n, 0..m).filter(has_match).collect()
}

/// Moves each remaining number by 1 towards the average.
fn adjust(discs: &mut [Vec<u32>]) {
    let sum: u32 = discs.iter().flatten().sum();
    let numbers: Vec<_> = discs.iter_mut().flatten().filter(|number| **number != ERASED).collect();
    let count = numbers.len() as u32;
    for number in numbers {
        match (*number * count).cmp(&sum) {
            Ordering::Less => *number += 1,
            Ordering::Equal => {}
            Ordering::Greater => *number -= 1,
        }
    }
}

const ERASED: u32 = 0;
const CLOCKWISE: u8 = 0;

const FORMAT: &str = "\
N M T                discs, numbers on a disc, and rounds
N rows of M numbers  each disc clockwise, the smallest disc first
T lines of x d k     turn every x-th disc by k places: d is 0 clockwise, 1 anticlockwise";

fn main() {
    Program::stdin(FORMAT).run(|source| {
        input! {
            from source,
            n: with integer("the number of discs", 2..=100),
            m: with integer("the count of numbers on a disc", 2..=100),
            t: with integer("the number of rounds", 1..=100),
            discs: [[u32; m]; n],
            rounds: [(usize, u8, usize); t],
        }
        if discs.iter().flatten().any(|number| !(1..=1000).contains(number)) {
            bad_input("expected numbers from 1 to 1000 on the discs");
        }
        if rounds.iter().any(|&(x, d, k)| x == 0 || d > 1 || k >= m) {
            bad_input("expected rounds with x above 0, d of 0 or 1, and k below M");
        }
        solve(discs, &rounds)
    });
}
