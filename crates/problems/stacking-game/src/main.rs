//! # Stacking game (Baekjoon 17837)
//!
//! Up to 10 pieces move in order over a white, red and blue board, and each carries the pieces on
//! top of it. Print the turn in which a stack first has four pieces, or -1 after 1,000 turns.
//!
//! **Idea.** Keep two views of the game: each cell's stack, and each piece's place and direction.
//! A move has two steps. First find the target cell, which settles blue cells and the edge. Then
//! split the stack at the piece, reverse the upper part if the target is red, and append it there.
//!
//! **Why it is right.** A piece that has turned round moves like any other, so the same code
//! serves both cases. Every carried piece gets its new place, so the two views always agree. Only
//! the target's stack grows, so no other needs to be checked.
//!
//! **Traps.** Check after every move, as a stack of four may split again before the turn ends. A
//! stack can also jump from three pieces to five or six. Red reverses only the pieces that arrive.
//! A piece that cannot move still turns round, but reverses nothing, even on a red cell. Carried
//! pieces keep their directions. Turn 1,000 counts.
//!
//! **Complexity.** O(1) a move, as it carries at most three pieces, and at most 1,000·K moves.

use itertools::Itertools;
use judge_io::{bad_input, integer, Program};
use proconio::input;

/// The turn in which the game ends.
fn solve(board: Vec<Vec<u8>>, pieces: Vec<Piece>) -> Option<i32> {
    let mut stacks = vec![vec![Vec::new(); board.len()]; board.len()];
    for (id, &Piece { place: (row, column), .. }) in pieces.iter().enumerate() {
        stacks[row][column].push(id);
    }
    let mut game = Game { board, stacks, pieces };
    for turn in 1..=1000 {
        for id in 0..game.pieces.len() {
            let Some((row, column)) = game.aim(id) else { continue };
            game.carry(id, (row, column));
            if game.stacks[row][column].len() >= 4 {
                return Some(turn);
            }
        }
    }
    None
}

struct Game {
    board: Vec<Vec<u8>>,
    /// The pieces on each cell, from the bottom up, as indices into `pieces`.
    stacks: Vec<Vec<Vec<usize>>>,
    pieces: Vec<Piece>,
}

impl Game {
    /// Turns a piece round if its way is blocked, and gives its target, unless it must stay.
    fn aim(&mut self, id: usize) -> Option<Place> {
        if self.open_cell_ahead(id).is_none() {
            let (down, right) = self.pieces[id].direction;
            self.pieces[id].direction = (-down, -right);
        }
        self.open_cell_ahead(id)
    }

    /// The cell that a piece faces, unless that is blue or off the board.
    fn open_cell_ahead(&self, id: usize) -> Option<Place> {
        let Piece { place: (row, column), direction: (down, right) } = self.pieces[id];
        let (row, column) = (row.checked_add_signed(down)?, column.checked_add_signed(right)?);
        let colour = *self.board.get(row)?.get(column)?;
        (colour != BLUE).then_some((row, column))
    }

    /// Moves a piece, and all those above it, onto the target's stack.
    fn carry(&mut self, id: usize, target: Place) {
        let (row, column) = self.pieces[id].place;
        let stack = &mut self.stacks[row][column];
        let height = stack.iter().position(|&other| other == id).expect("it is in its stack");
        let mut carried = stack.split_off(height);
        let (row, column) = target;
        if self.board[row][column] == RED {
            carried.reverse();
        }
        for id in carried {
            self.pieces[id].place = target;
            self.stacks[row][column].push(id);
        }
    }
}

struct Piece {
    place: Place,
    /// What one step adds to the row and to the column.
    direction: (isize, isize),
}

/// A row and a column, from 0.
type Place = (usize, usize);

const RED: u8 = 1;
const BLUE: u8 = 2;
/// Right, left, up and down.
const DIRECTIONS: [(isize, isize); 4] = [(0, 1), (0, -1), (-1, 0), (1, 0)];

const FORMAT: &str = "\
N K                  the side of the board, and the number of pieces
N rows of N numbers  0 white, 1 red, 2 blue
K lines: r c d       row and column (from 1); 1 right, 2 left, 3 up, 4 down";

fn main() {
    Program::stdin(FORMAT).run(|source| {
        input! {
            from source,
            n: with integer("the side of the board", 1..=100),
            k: with integer("the number of pieces", 1..=100),
            board: [[u8; n]; n],
            pieces: [(usize, usize, usize); k],
        }
        if board.iter().flatten().any(|&colour| colour > BLUE) {
            bad_input("expected colours of 0, 1 or 2");
        }
        if !pieces.iter().map(|&(row, column, _)| (row, column)).all_unique() {
            bad_input("expected pieces on different cells");
        }
        let piece = |(row, column, direction): (usize, usize, usize)| {
            if !(1..=n).contains(&row)
                || !(1..=n).contains(&column)
                || !(1..=4).contains(&direction)
            {
                bad_input("expected rows and columns from 1 to N, and directions from 1 to 4");
            }
            Piece { place: (row - 1, column - 1), direction: DIRECTIONS[direction - 1] }
        };
        solve(board, pieces.into_iter().map(piece).collect()).unwrap_or(-1)
    });
}
