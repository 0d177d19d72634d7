//! # Dice yut (Baekjoon 17825)
//!
//! Four pieces race along a track with three short cuts, and score the squares that they land on.
//! Ten rolls are known. Choose the piece to move on each turn, so that the score is highest.
//!
//! **Idea.** There are at most 4¹⁰ games, about a million, so try them all. The hard part is the
//! board. Give each square its own index, and let the arrows be functions from index to index.
//!
//! **Why it is right.** A square has one index, whichever way a piece came to it, so two pieces
//! meet exactly when their indices are equal. Pieces on the start are alike, so trying one of them
//! is enough. No game gets stuck: the piece furthest along can always move, and ten turns are too
//! few to bring all four to the goal.
//!
//! **Traps.** Points do not identify a square: 16, 22, 24, 26, 28 and 30 each occur twice, and
//! only the outer 30 is blue. If each route is a list of its own, the routes still share 25, 30, 35
//! and 40. A blue arrow counts only on the first step of a move. The goal holds any number of
//! pieces. A turn cannot be skipped, not even by choosing a piece that is on the goal.
//!
//! **Complexity.** O(4¹⁰) as a bound. Trying only one piece from the start leaves under 44,000
//! games.

use judge_io::{bad_input, Program};
use proconio::input;

fn solve(rolls: &[u32]) -> u32 {
    best_score([START; 4], rolls)
}

/// The most that the remaining rolls can score, with the pieces on these squares.
fn best_score(pieces: [Square; 4], rolls: &[u32]) -> u32 {
    let Some((&roll, later_rolls)) = rolls.split_first() else { return 0 };
    let mut best = 0;
    for (piece, &from) in pieces.iter().enumerate() {
        if from == GOAL || pieces[..piece].contains(&from) {
            continue;
        }
        let to = destination(from, roll);
        if to == GOAL || !pieces.contains(&to) {
            let mut moved = pieces;
            moved[piece] = to;
            best = best.max(POINTS[to] + best_score(moved, later_rolls));
        }
    }
    best
}

fn destination(from: Square, roll: u32) -> Square {
    let first = blue_arrow(from).unwrap_or(red_arrow(from));
    (1..roll).fold(first, |square, _| red_arrow(square))
}

/// The numbers here and in `red_arrow` are indices into `POINTS`, not points.
fn blue_arrow(square: Square) -> Option<Square> {
    match square {
        5 => Some(20),
        10 => Some(23),
        15 => Some(25),
        _ => None,
    }
}

fn red_arrow(square: Square) -> Square {
    match square {
        19 => FORTY,
        22 | 24 | 27 => CENTRE,
        GOAL => GOAL,
        _ => square + 1,
    }
}

/// An index into `POINTS`.
type Square = usize;

const START: Square = 0;
const CENTRE: Square = 28;
const FORTY: Square = 31;
const GOAL: Square = 32;

const POINTS: [u32; 33] = [
    0, 2, 4, 6, 8, 10, 12, 14, 16, 18, // 0 to 9: the start and the outer track
    20, 22, 24, 26, 28, 30, 32, 34, 36, 38, // 10 to 19: the outer track goes on
    13, 16, 19, // 20 to 22: the short cut from 10 points
    22, 24, // 23 and 24: the short cut from 20 points
    28, 27, 26, // 25 to 27: the short cut from 30 points
    25, 30, 35, 40, 0, // 28 to 32: from the centre to the goal
];

const FORMAT: &str = "10 numbers  the rolls, each from 1 to 5";

fn main() {
    Program::stdin(FORMAT).run(|source| {
        input! {
            from source,
            rolls: [u32; 10],
        }
        if !rolls.iter().all(|roll| (1..=5).contains(roll)) {
            bad_input("expected rolls from 1 to 5");
        }
        solve(&rolls)
    });
}
