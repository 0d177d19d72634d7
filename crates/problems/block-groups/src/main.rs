//! # Block groups (Baekjoon 21609)
//!
//! On a board of up to 20×20 blocks, keep removing the best group of one colour and rainbow blocks.
//! After each removal the blocks fall, the board turns, and they fall again. Print the total score.
//!
//! **Slow way.** Start a flood fill, with fresh marks, from every coloured block. That finds each
//! group many times, and is O(N⁴) a round.
//!
//! **Idea.** Find the groups of one colour at a time, with fresh marks for each colour. Rank them
//! by the tuple `(size, rainbow blocks, anchor)`, and take the greatest.
//!
//! **Why it is right.** The largest group cannot grow, so it is a whole flood fill. Fills of
//! different colours may share a rainbow block, but fills of one colour never meet. The scan goes
//! row by row and starts fills only at coloured blocks, so each fill starts at its group's anchor.
//!
//! **Traps.** One set of marks for all colours loses shared rainbow blocks. The anchor is a group's
//! first coloured block in reading order, and need not be in its leftmost column. Between tied
//! groups, the later anchor wins. Black blocks never fall, and others land on them. An empty cell
//! is not a rainbow block, so it cannot be stored as 0.
//!
//! **Complexity.** O(M·N²) a round, and at most N²/2 rounds.

use std::mem::replace;

use itertools::iproduct;
use judge_io::{bad_input, integer, Program};
use proconio::input;

use Cell::{Black, Colour, Empty, Rainbow};

fn solve(mut board: Board, colours: usize) -> usize {
    let mut score = 0;
    while let Some(group) = best_group(&board, colours) {
        score += group.len() * group.len();
        for (row, column) in group {
            board[row][column] = Empty;
        }
        fall(&mut board);
        board = rotated(&board);
        fall(&mut board);
    }
    score
}

fn best_group(board: &Board, colours: usize) -> Option<Vec<Place>> {
    let all = (1..=colours).flat_map(|colour| groups(board, Colour(colour)));
    all.filter(|group| group.len() >= 2).max_by_key(|group| {
        let rainbows = group.iter().filter(|&&(row, column)| board[row][column] == Rainbow);
        (group.len(), rainbows.count(), group[0])
    })
}

/// The groups of one colour, and its single blocks. Each list starts with its anchor.
fn groups(board: &Board, colour: Cell) -> Vec<Vec<Place>> {
    let n = board.len();
    let mut seen = vec![vec![false; n]; n];
    let mut groups = Vec::new();
    for (row, column) in iproduct!(0..n, 0..n) {
        if board[row][column] != colour || seen[row][column] {
            continue;
        }
        seen[row][column] = true;
        let (mut group, mut done) = (vec![(row, column)], 0);
        while let Some(&place) = group.get(done) {
            for (row, column) in neighbours(place, n) {
                if [colour, Rainbow].contains(&board[row][column]) && !seen[row][column] {
                    seen[row][column] = true;
                    group.push((row, column));
                }
            }
            done += 1;
        }
        groups.push(group);
    }
    groups
}

fn neighbours((row, column): Place, n: usize) -> impl Iterator<Item = Place> {
    // At the edge, `wrapping_sub` gives a huge index, which fails the bounds check.
    let (up, left) = (row.wrapping_sub(1), column.wrapping_sub(1));
    let places = [(up, column), (row + 1, column), (row, left), (row, column + 1)];
    places.into_iter().filter(move |&(row, column)| row < n && column < n)
}

fn fall(board: &mut Board) {
    let n = board.len();
    // In each column, the next block lands just above this row.
    let mut floors = vec![n; n];
    for (row, column) in iproduct!((0..n).rev(), 0..n) {
        match board[row][column] {
            Empty => {}
            Black => floors[column] = row,
            Rainbow | Colour(_) => {
                floors[column] -= 1;
                board[floors[column]][column] = replace(&mut board[row][column], Empty);
            }
        }
    }
}

/// A quarter turn anticlockwise: the last column becomes the first row.
fn rotated(board: &Board) -> Board {
    (0..board.len()).rev().map(|column| board.iter().map(|row| row[column]).collect()).collect()
}

#[derive(Clone, Copy, PartialEq)]
enum Cell {
    Empty,
    Black,
    Rainbow,
    Colour(usize),
}

type Board = Vec<Vec<Cell>>;

/// A row and a column.
type Place = (usize, usize);

const FORMAT: &str = "\
N M                  the side of the board, and the number of colours
N rows of N numbers  -1 black, 0 rainbow, 1 to M that colour";

fn main() {
    Program::stdin(FORMAT).run(|source| {
        input! {
            from source,
            n: with integer("the side of the board", 1..=50),
            m: with integer("the number of colours", 1..=20),
            board: [[i32; n]; n],
        }
        let cell = |&number: &i32| match number {
            -1 => Black,
            0 => Rainbow,
            1.. if number as usize <= m => Colour(number as usize),
            _ => bad_input("expected blocks from -1 to M"),
        };
        solve(board.iter().map(|row| row.iter().map(cell).collect()).collect(), m)
    });
}
