use itertools::{iproduct, Itertools};
use judge_stress::Random;

type Place = (usize, usize);
type Arguments = (Vec<Vec<u8>>, Place, Place);

/// Most boards are large and have few holes, so that both players have real choices.
fn generate(random: &mut Random) -> Arguments {
    let mut side = || random.pick(&[4, 3, 5, 4, 5, 3, 2, 1]);
    let (rows, columns) = (side(), side());
    let mut tiles = iproduct!(0..rows, 0..columns).collect_vec();
    // The brute force is too slow for more than 20 tiles.
    let most = tiles.len().min(20);
    let kept = most - random.int(0..=most / 2).min(random.int(0..most));
    (0..kept).for_each(|at| tiles.swap(at, random.int(at..rows * columns)));
    let mut board = vec![vec![0; columns]; rows];
    tiles[..kept].iter().for_each(|&(r, c)| board[r][c] = 1);
    let a = random.int(0..kept);
    (board, tiles[a], tiles[(a + random.int(1..=kept)) % kept])
}

/// The fewest moves within which either player can force a win.
fn brute_force(board: Vec<Vec<u8>>, aloc: Place, bloc: Place) -> u32 {
    // Each cell is a bit. Rows are 6 bits apart and start after an empty one, so no step wraps.
    let bit = |(r, c): Place| 1 << (6 * (r + 1) + c);
    let cells = iproduct!(0..board.len(), 0..board[0].len());
    let tiles = cells.filter(|&(r, c)| board[r][c] == 1).map(bit).sum();
    let at = [bit(aloc), bit(bloc)];
    (0..).find(|&moves| (0..2).any(|hero| wins_within(moves, hero, 0, tiles, at))).unwrap()
}

/// Whether the player `hero` can force a win in at most `moves` more moves.
fn wins_within(moves: u32, hero: usize, turn: usize, tiles: u64, at: [u64; 2]) -> bool {
    let here = at[turn];
    let steps = [here >> 6, here << 6, here >> 1, here << 1];
    if steps.iter().all(|next| next & tiles == 0) {
        return turn != hero;
    }
    if moves == 0 {
        return false;
    }
    if at[0] == at[1] {
        return turn == hero;
    }
    let mut results = steps.into_iter().filter(|next| next & tiles != 0).map(|next| {
        let mut at = at;
        at[turn] = next;
        wins_within(moves - 1, hero, 1 - turn, tiles - here, at)
    });
    if turn == hero {
        results.any(|wins| wins)
    } else {
        results.all(|wins| wins)
    }
}

/// The full board with the players in opposite corners has the most games.
fn opposite_corners(_: &mut Random) -> Arguments {
    (vec![vec![1; 5]; 5], (0, 0), (4, 4))
}

/// Best play takes 24 moves, the most that there can be.
fn longest_game(_: &mut Random) -> Arguments {
    (vec![vec![1; 5]; 5], (1, 1), (1, 3))
}

/// B wins in 6 moves, though the board has room for long games.
fn quick_win(_: &mut Random) -> Arguments {
    (vec![vec![1; 5]; 5], (0, 2), (1, 2))
}

/// A's first move takes the tile from under B.
fn same_tile(_: &mut Random) -> Arguments {
    (vec![vec![1; 5]; 5], (2, 2), (2, 2))
}

/// The players start at the two ends of one long path, and meet in its middle.
fn winding_path(_: &mut Random) -> Arguments {
    let board = [[1; 5], [0, 0, 0, 0, 1], [1; 5], [1, 0, 0, 0, 0], [1; 5]];
    (board.map(Vec::from).to_vec(), (4, 4), (0, 0))
}

judge_stress::stress_function!(
    generate,
    brute_force,
    [opposite_corners, longest_game, quick_win, same_tile, winding_path]
);
