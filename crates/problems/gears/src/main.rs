//! # Gears (Baekjoon 14891)
//!
//! Four gears with magnetic teeth stand in a row. A gear that turns drives its neighbour the other
//! way if their touching teeth differ. Make up to 100 turns, and score the teeth on top.
//!
//! **Idea.** Split each turn in two. First decide the direction of every gear, going outwards from
//! the chosen one. Then rotate them all. A gear is a list of teeth that starts at the top, so a
//! clockwise step moves its last tooth to the front.
//!
//! **Why it is right.** A gear can only be driven by its neighbour on the side of the chosen gear,
//! and that neighbour is decided before it. Nothing moves while the contacts are read.
//!
//! **Traps.** Rotating a gear before looking at its neighbour compares the wrong teeth. A gear that
//! stays still drives nothing, even if the next contact differs. Gears are numbered from 1.
//!
//! **Complexity.** O(K): a turn moves at most 32 teeth.

use judge_io::{bad_input, integer, Program};
use proconio::{input, marker::Chars};

fn solve(mut gears: Vec<Gear>, turns: &[(usize, i32)]) -> u32 {
    for &(number, direction) in turns {
        let directions = spread(&gears, number - 1, direction);
        for (gear, direction) in gears.iter_mut().zip(directions) {
            match direction {
                CLOCKWISE => gear.rotate_right(1),
                ANTICLOCKWISE => gear.rotate_left(1),
                _ => {}
            }
        }
    }
    score(&gears)
}

/// The direction of every gear when the chosen one is turned. A gear that stays still has 0.
fn spread(gears: &[Gear], chosen: usize, direction: i32) -> [i32; 4] {
    let poles_differ = |left: usize, right: usize| gears[left][RIGHT] != gears[right][LEFT];
    let mut directions = [0; 4];
    directions[chosen] = direction;
    for gear in (0..chosen).rev() {
        if poles_differ(gear, gear + 1) {
            directions[gear] = -directions[gear + 1];
        }
    }
    for gear in chosen + 1..4 {
        if poles_differ(gear - 1, gear) {
            directions[gear] = -directions[gear - 1];
        }
    }
    directions
}

fn score(gears: &[Gear]) -> u32 {
    let worth = gears.iter().zip([1, 2, 4, 8]);
    worth.filter(|(gear, _)| gear[TOP] == SOUTH).map(|(_, points)| points).sum()
}

/// The poles of eight teeth, clockwise from the top.
type Gear = Vec<char>;

const TOP: usize = 0;
const RIGHT: usize = 2;
const LEFT: usize = 6;

const NORTH: char = '0';
const SOUTH: char = '1';

const CLOCKWISE: i32 = 1;
const ANTICLOCKWISE: i32 = -1;

const FORMAT: &str = "\
4 rows of 8 digits  a gear's teeth, clockwise from the top: 0 north, 1 south
K                   the number of turns
K rows of G D       a gear from 1 to 4; 1 clockwise, -1 anticlockwise";

fn main() {
    Program::stdin(FORMAT).run(|source| {
        input! {
            from source,
            gears: [Chars; 4],
            k: with integer("the number of turns", 1..=1000),
            turns: [(usize, i32); k],
        }
        let is_pole = |tooth: &char| [NORTH, SOUTH].contains(tooth);
        if !gears.iter().all(|gear| gear.len() == 8 && gear.iter().all(is_pole)) {
            bad_input("expected eight digits of 0 or 1 for each gear");
        }
        if !turns.iter().all(|turn| matches!(turn, (1..=4, CLOCKWISE | ANTICLOCKWISE))) {
            bad_input("expected a gear from 1 to 4 and a direction of 1 or -1 for each turn");
        }
        solve(gears, &turns)
    });
}
