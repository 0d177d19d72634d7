//! # Vanishing tiles (Programmers 92345)
//!
//! Two players take turns to step on a board of up to 5×5, and each tile vanishes when it is left.
//! The winner hurries and the loser holds out. Count the moves of the game.
//!
//! **Idea.** No simple rule tells the best move, and the tiny board suggests trying all games.
//! Check that there are few enough: every move removes a tile, there is no way back, and the
//! players soon wall themselves in. Counting the calls shows under 140,000 on a full board.
//!
//! Then ask what a player must know to choose a move: whether it wins, and after how many moves.
//! Let the search return both, as seen by the player whose turn it is. Both players follow the same
//! rules, so one function serves both, and swaps them at each move. This is minimax.
//!
//! **Why it is right.** A move wins exactly if it leaves the opponent with a loss. `Outcome` is
//! ordered as the players prefer: any win beats any loss, a quicker win is better, and so is a
//! slower loss. So the greatest outcome over all moves is the result of best play.
//!
//! **Traps.** Who wins is decided again at each position, not once for the game. The first winning
//! move found need not be the quickest. A player may step onto the opponent's tile, and that does
//! not lose at once: the opponent must still be able to leave. Put the tile back after the search.
//!
//! **Complexity.** O(3ᵀ) for T tiles, as a loose bound. The recursion is at most T deep.

use std::cmp::Reverse;

use judge_io::{bad_input, call};

fn solution(mut board: Vec<Vec<u8>>, aloc: Place, bloc: Place) -> u32 {
    match play(&mut board, aloc, bloc) {
        Outcome::Loss(moves) | Outcome::Win(Reverse(moves)) => moves,
    }
}

/// The outcome of best play for the player at `mover`, whose turn it is.
fn play(board: &mut [Vec<u8>], mover: Place, opponent: Place) -> Outcome {
    let mut best = Outcome::Loss(0);
    if !has_tile(board, mover) {
        return best;
    }
    board[mover.0][mover.1] = EMPTY;
    for next in neighbours(mover) {
        if has_tile(board, next) {
            let outcome = match play(board, opponent, next) {
                Outcome::Loss(moves) => Outcome::Win(Reverse(moves + 1)),
                Outcome::Win(Reverse(moves)) => Outcome::Loss(moves + 1),
            };
            best = best.max(outcome);
        }
    }
    board[mover.0][mover.1] = TILE;
    best
}

fn has_tile(board: &[Vec<u8>], (row, column): Place) -> bool {
    board.get(row).and_then(|cells| cells.get(column)) == Some(&TILE)
}

/// At the edge, `wrapping_sub` gives a huge index, which is off the board.
fn neighbours((row, column): Place) -> [Place; 4] {
    let (up, left) = (row.wrapping_sub(1), column.wrapping_sub(1));
    [(up, column), (row + 1, column), (row, left), (row, column + 1)]
}

/// How the game ends for one player, and after how many more moves. The derived order goes from
/// worst to best: it compares the variants first, and then their numbers.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum Outcome {
    Loss(u32),
    Win(Reverse<u32>),
}

/// A row and a column.
type Place = (usize, usize);

const EMPTY: u8 = 0;
const TILE: u8 = 1;

fn main() {
    call(|board: Vec<Vec<u8>>, aloc: Place, bloc: Place| {
        if board.len() > 5 || board.iter().any(|row| row.len() > 5 || row.len() != board[0].len()) {
            bad_input("expected a rectangular board of up to 5 rows and 5 columns");
        }
        if board.iter().flatten().any(|&cell| cell > TILE) {
            bad_input("expected each cell to be 0 or 1");
        }
        if !has_tile(&board, aloc) || !has_tile(&board, bloc) {
            bad_input("expected both players to start on a tile");
        }
        solution(board, aloc, bloc)
    });
}
