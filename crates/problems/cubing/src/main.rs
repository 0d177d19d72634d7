//! # Cubing (Baekjoon 5373)
//!
//! Give a solved Rubik's cube up to 1,000 quarter turns of its faces, and print the colours on top.
//!
//! **Idea.** Six 3×3 arrays need a table of 72 indices, and one slip in it is hard to find. Treat
//! each sticker as a point in space instead, with the cube's centre at the origin. The layers lie
//! at -1, 0 and 1 on each axis, and the stickers just outside, at -2 and 2. Then one formula serves
//! all twelve turns. Only nine stickers matter, so take each place on top and undo the turns, last
//! to first. The face that the point ends on gives its colour.
//!
//! **Why it is right.** Let `a` be the unit vector from the centre to the turning face. A point `p`
//! is in that face's layer if `a·p > 0`. A quarter turn keeps the part of `p` along `a`, which is
//! `(a·p)a`, and rotates the rest to `a×p` if it is anticlockwise, or to `p×a` if it is clockwise.
//! A sticker keeps its colour, and at the start its face decides the colour.
//!
//! **Traps.** Clockwise is as seen when looking at the turning face, so `U+` and `D+` go opposite
//! ways. The face's own nine stickers turn, as well as the twelve around it. The axes must be
//! right-handed, or every turn is reversed. Each test case starts from a solved cube.
//!
//! **Complexity.** O(N) for a test case: nine points for each turn.

use std::array;

use judge_io::{bad_input, integer, Lines, Program};
use proconio::input;

/// The rows of the top face, from back to front.
fn solve(turns: &[Turn]) -> [String; 3] {
    let colour_at = |end| solved_colour(turns.iter().rev().fold(end, undo));
    [-1, 0, 1].map(|z| (-1..=1).map(|x| colour_at([x, 2, z])).collect())
}

/// Where the sticker at this place was before the turn.
fn undo(place: Vector, &Turn { axis, is_clockwise }: &Turn) -> Vector {
    let height = dot(axis, place);
    if height <= 0 {
        return place;
    }
    // To undo a clockwise turn, rotate anticlockwise.
    let rotated = if is_clockwise { cross(axis, place) } else { cross(place, axis) };
    array::from_fn(|i| height * axis[i] + rotated[i])
}

fn solved_colour(place: Vector) -> char {
    let face = FACES.iter().find(|face| dot(face.axis, place) == 2);
    face.expect("a sticker is on a face").colour
}

fn dot([ax, ay, az]: Vector, [bx, by, bz]: Vector) -> i32 {
    ax * bx + ay * by + az * bz
}

fn cross([ax, ay, az]: Vector, [bx, by, bz]: Vector) -> Vector {
    [ay * bz - az * by, az * bx - ax * bz, ax * by - ay * bx]
}

/// x points right, y up, and z to the front.
type Vector = [i32; 3];

struct Turn {
    axis: Vector,
    is_clockwise: bool,
}

struct Face {
    letter: u8,
    colour: char,
    /// The unit vector from the cube's centre towards this face.
    axis: Vector,
}

const FACES: [Face; 6] = [
    Face { letter: b'U', colour: 'w', axis: [0, 1, 0] },
    Face { letter: b'D', colour: 'y', axis: [0, -1, 0] },
    Face { letter: b'F', colour: 'r', axis: [0, 0, 1] },
    Face { letter: b'B', colour: 'o', axis: [0, 0, -1] },
    Face { letter: b'L', colour: 'g', axis: [-1, 0, 0] },
    Face { letter: b'R', colour: 'b', axis: [1, 0, 0] },
];

fn parse_turn(word: &str) -> Option<Turn> {
    let &[letter, sign @ (b'+' | b'-')] = word.as_bytes() else { return None };
    let face = FACES.iter().find(|face| face.letter == letter)?;
    Some(Turn { axis: face.axis, is_clockwise: sign == b'+' })
}

const FORMAT: &str = "\
T        the number of test cases, and then for each:
N        the number of turns
N turns  a face (U, D, F, B, L, R), then + for clockwise or - for anticlockwise";

fn main() {
    Program::stdin(FORMAT).run(|source| {
        input! { from &mut *source, t: with integer("the number of test cases", 1..=1000) }
        let mut rows = Vec::new();
        for _ in 0..t {
            input! {
                from &mut *source,
                n: with integer("the number of turns", 1..=10_000),
                turns: [String; n],
            }
            let turns: Option<Vec<Turn>> = turns.iter().map(|word| parse_turn(word)).collect();
            let Some(turns) = turns else { bad_input("expected turns such as U+ or L-") };
            rows.extend(solve(&turns));
        }
        Lines(rows)
    });
}
