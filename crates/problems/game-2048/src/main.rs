//! # 2048 (Baekjoon 12100)
//!
//! On a board of up to 20×20 cells, a move slides all blocks one way and merges equal pairs. Print
//! the largest block that at most five moves can make.
//!
//! **Idea.** There are only 4⁵ = 1,024 sequences of five moves, so try them all. Write just the
//! move to the left. For the other three, rotate the board first.
//!
//! **Why it is right.** The rules are the same on every side, so a rotated board has the same
//! answer and need not be rotated back. No move makes the largest block smaller, so it is enough
//! to look at the boards after exactly five moves.
//!
//! **Traps.** A block merges once in a move: `2 2 4` becomes `4 4`, not `8`. The blocks in front
//! merge first: `2 2 2` becomes `4 2`, not `2 4`. Equal blocks merge across empty cells, but not
//! across another block. If nothing can ever move, the answer is the largest block at the start.
//!
//! **Complexity.** O(4⁵·N²): 1,364 moves of at most 400 cells.

use judge_io::{bad_input, integer, Program};
use proconio::input;

fn solve(board: Board) -> u32 {
    largest_block(board, 5)
}

/// The largest block that this many more moves can make.
fn largest_block(mut board: Board, moves: u32) -> u32 {
    if moves == 0 {
        return board.into_iter().flatten().max().expect("the board has a cell");
    }
    let mut best = 0;
    for _ in 0..4 {
        let moved = board.iter().map(|row| slide_left(row)).collect();
        best = best.max(largest_block(moved, moves - 1));
        board = rotate(&board);
    }
    best
}

/// Takes the blocks from the left. Each absorbs the next one if the two are equal.
fn slide_left(row: &[u32]) -> Vec<u32> {
    let mut blocks = row.iter().copied().filter(|&cell| cell != EMPTY).peekable();
    let mut slid = Vec::with_capacity(row.len());
    while let Some(block) = blocks.next() {
        let merges = blocks.next_if_eq(&block).is_some();
        slid.push(if merges { 2 * block } else { block });
    }
    slid.resize(row.len(), EMPTY);
    slid
}

/// A quarter turn clockwise: each column, read from the bottom, becomes a row.
fn rotate(board: &Board) -> Board {
    (0..board.len()).map(|column| board.iter().rev().map(|row| row[column]).collect()).collect()
}

type Board = Vec<Vec<u32>>;

const EMPTY: u32 = 0;

const FORMAT: &str = "\
N                    the side of the board
N rows of N numbers  0 empty, or a block: 2, 4, 8, ..., 1024";

fn main() {
    Program::stdin(FORMAT).run(|source| {
        input! {
            from source,
            n: with integer("the side of the board", 1..=50),
            board: [[u32; n]; n],
        }
        let is_block = |cell: u32| cell.is_power_of_two() && (2..=1024).contains(&cell);
        if board.iter().flatten().any(|&cell| cell != EMPTY && !is_block(cell)) {
            bad_input("expected cells of 0, or powers of two from 2 to 1024");
        }
        if board.iter().flatten().all(|&cell| cell == EMPTY) {
            bad_input("expected at least one block");
        }
        solve(board)
    });
}
