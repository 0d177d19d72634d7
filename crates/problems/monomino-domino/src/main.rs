//! # Monomino domino (Baekjoon 20061)
//!
//! Each of up to 10,000 blocks slides down onto a green board, and right onto a blue one. Full
//! lines score and vanish, and a pile that grows too high is pushed out at the far end. Print the
//! score, and how many tiles are left.
//!
//! **Idea.** Blue is green with rows and columns swapped, so write one board, and give blue the
//! transposed block. Hold a board as a list of its rows from the floor up, each as four bits. To
//! remove a row from the list is then to move everything above it down.
//!
//! **Why it is right.** A block comes from above, so it stops on the highest row that has a tile in
//! its columns. Every row in the list has a tile, so each row past the fourth is a pale row with a
//! tile. Rows move only as a whole, so clearing one never fills another, and one pass is enough.
//!
//! **Traps.** Clear the full rows first, and only then look at the pale ones. Tiles do not fall
//! into gaps after a clear. A search for a free place from the floor up puts a block under others.
//! A flat domino stops as soon as either half is blocked. Rows that are pushed out score nothing.
//!
//! **Complexity.** O(N): a board has at most six rows.

use judge_io::{bad_input, integer, Program};
use proconio::input;

/// The score, and the number of tiles left.
fn solve(blocks: &[Block]) -> (usize, u32) {
    let (mut green, mut blue) = (Board::default(), Board::default());
    let mut score = 0;
    for &block in blocks {
        for (board, block) in [(&mut green, block), (&mut blue, block.transposed())] {
            board.slide(block);
            score += board.clear();
            board.push_out();
        }
    }
    (score, green.tiles() + blue.tiles())
}

#[derive(Default)]
struct Board {
    /// From the floor to the top of the pile. Bit `y` is set if column `y` has a tile.
    rows: Vec<u8>,
}

impl Board {
    fn slide(&mut self, block: Block) {
        let columns: u8 = (block.y..block.y + block.width).map(|y| 1 << y).sum();
        let obstacle = self.rows.iter().rposition(|row| row & columns != 0);
        let bottom = obstacle.map_or(0, |at| at + 1);
        for at in bottom..bottom + block.height {
            match self.rows.get_mut(at) {
                Some(row) => *row |= columns,
                None => self.rows.push(columns),
            }
        }
    }

    /// Removes the full rows, and returns how many there were.
    fn clear(&mut self) -> usize {
        let before = self.rows.len();
        self.rows.retain(|&row| row != FULL_ROW);
        before - self.rows.len()
    }

    fn push_out(&mut self) {
        let pale_rows = self.rows.len().saturating_sub(DARK_ROWS);
        self.rows.drain(..pale_rows);
    }

    fn tiles(&self) -> u32 {
        self.rows.iter().map(|row| row.count_ones()).sum()
    }
}

/// A rectangle on the red board, whose top left tile is in row `x` and column `y`.
#[derive(Clone, Copy)]
struct Block {
    x: usize,
    y: usize,
    height: usize,
    width: usize,
}

impl Block {
    fn transposed(self) -> Self {
        Self { x: self.y, y: self.x, height: self.width, width: self.height }
    }
}

const FULL_ROW: u8 = 0b1111;
/// The rows below the pale ones.
const DARK_ROWS: usize = 4;

const FORMAT: &str = "\
N                 the number of blocks
N lines of t x y  shape (1 one tile, 2 two in a row, 3 two in a column), row and column from 0";

fn main() {
    Program::stdin(FORMAT).run(|source| {
        input! {
            from source,
            n: with integer("the number of blocks", 1..=100_000),
            blocks: [(u8, usize, usize); n],
        }
        let block = |(t, x, y)| match (t, x, y) {
            (1, 0..=3, 0..=3) => Block { x, y, height: 1, width: 1 },
            (2, 0..=3, 0..=2) => Block { x, y, height: 1, width: 2 },
            (3, 0..=2, 0..=3) => Block { x, y, height: 2, width: 1 },
            _ => bad_input("expected blocks of shape 1, 2 or 3, within rows and columns 0 to 3"),
        };
        let blocks: Vec<Block> = blocks.into_iter().map(block).collect();
        let (score, tiles) = solve(&blocks);
        format!("{score}\n{tiles}")
    });
}
