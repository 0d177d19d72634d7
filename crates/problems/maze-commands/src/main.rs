//! # Maze commands (Programmers 150365)
//!
//! Walk from one square of an open grid to another in exactly k moves, so that the letters of the
//! moves come first in dictionary order. The grid is up to 50 × 50, and k is up to 2,500.
//!
//! **Slow way.** Trying the routes in order takes up to 4ᵏ steps. A search over (square, moves
//! made) has 6 million states, which a compiled language can afford. But no search is needed.
//!
//! **Idea.** In dictionary order, an earlier letter outweighs all later ones. So choose the letters
//! one at a time, each the first of `d`, `l`, `r`, `u` after which the walk can still be finished.
//! That needs a quick test, and the maze has no walls: the exit is |row − r| + |column − c| moves
//! away, and spare moves can be used up in pairs, by stepping aside and back. So the walk can be
//! finished exactly when the number of spare moves is even and not negative.
//!
//! **Why it is right.** Each move changes the distance to the exit by 1, so it uses up either 0 or
//! 2 spare moves. An odd number therefore never reaches 0, and an even one stays even. The test is
//! exact, so the walk never gets stuck, and a letter is skipped only if no route can use it there.
//!
//! **Traps.** The order is `d`, `l`, `r`, `u`. `x` is the row, and `y` the column. The walk may
//! pass the exit and come back. Spare moves do not belong at the end: they go down and left first,
//! and then `rl` beats `ud`. A depth-first search that checks only the distance, and not whether
//! the spare moves are even, takes exponential time to find that there is no route.
//!
//! **Complexity.** O(k).

use judge_io::{bad_input, call};

/// Each letter with its change of row and column, in alphabetical order.
const MOVES: [(char, i32, i32); 4] = [('d', 1, 0), ('l', 0, -1), ('r', 0, 1), ('u', -1, 0)];

fn solution(n: i32, m: i32, x: i32, y: i32, r: i32, c: i32, k: i32) -> String {
    let is_inside = |row, column| (1..=n).contains(&row) && (1..=m).contains(&column);
    let can_finish = |row: i32, column: i32, moves_left: i32| {
        let spare = moves_left - (row - r).abs() - (column - c).abs();
        is_inside(row, column) && spare >= 0 && spare % 2 == 0
    };
    if !can_finish(x, y, k) {
        return "impossible".to_owned();
    }

    let (mut row, mut column) = (x, y);
    let mut route = String::new();
    for moves_left in (0..k).rev() {
        let (letter, down, right) = MOVES
            .into_iter()
            .find(|&(_, down, right)| can_finish(row + down, column + right, moves_left))
            .expect("a walk that can be finished has a next move");
        route.push(letter);
        row += down;
        column += right;
    }
    route
}

fn main() {
    call(|n: i32, m: i32, x: i32, y: i32, r: i32, c: i32, k: i32| {
        if n.min(m) < 2 || k < 1 || n.max(m).max(k) > 1_000_000 {
            bad_input("expected n and m from 2 to 10^6, and k from 1 to 10^6");
        }
        if x.min(y).min(r).min(c) < 1 || x.max(r) > n || y.max(c) > m {
            bad_input("expected x and r from 1 to n, and y and c from 1 to m");
        }
        solution(n, m, x, y, r, c, k)
    });
}
