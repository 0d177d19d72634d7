use itertools::Itertools;
use judge_stress::Random;
use proconio::{input, source::once::OnceSource};

/// Pieces get in each other's way most when the rolls repeat, so some games use only a few faces.
fn generate(random: &mut Random) -> String {
    let few = random.list(2..=3, |random| random.pick(&[5, 4, 3, 2, 1]));
    let faces = random.pick(&[vec![5, 4, 3, 2, 1], vec![5, 5, 4, 3, 2, 1], few]);
    (0..10).map(|_| random.pick(&faces)).join(" ")
}

/// Each whole route, up to the square before the goal. A square is its points, plus 100 if it is
/// off the outer track.
const ROUTES: [&[u32]; 4] = [
    &[0, 2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 22, 24, 26, 28, 30, 32, 34, 36, 38, 40],
    &[10, 113, 116, 119, 125, 130, 135, 40],
    &[20, 122, 124, 125, 130, 135, 40],
    &[30, 128, 127, 126, 125, 130, 135, 40],
];

/// Holds each piece as the rest of its route, which is empty at the goal. A game is dropped when
/// 40 points on every remaining turn could not make it the best.
fn brute_force(input: &str) -> String {
    input! { from OnceSource::from(input), rolls: [usize; 10] }
    let mut best = 0;
    let mut games = vec![(0, 0, 0, [ROUTES[0]; 4])];
    while let Some((turn, score, entered, pieces)) = games.pop() {
        if turn == 10 {
            best = best.max(score);
        } else if score + 40 * (10 - turn as u32) > best {
            for piece in (0..4.min(entered + 1)).filter(|&piece| !pieces[piece].is_empty()) {
                let mut next = pieces;
                next[piece] = match pieces[piece].get(rolls[turn]..).unwrap_or(&[]) {
                    [square @ (10 | 20 | 30), ..] => ROUTES[*square as usize / 10],
                    rest => rest,
                };
                let square = next[piece].first();
                if square.is_none() || pieces.iter().all(|other| other.first() != square) {
                    let points = square.map_or(0, |square| square % 100);
                    games.push((turn + 1, score + points, entered.max(piece + 1), next));
                }
            }
        }
    }
    best.to_string()
}

/// The pieces seldom block each other, so there are very many games to try.
fn many_games(_: &mut Random) -> String {
    "3 4 5 2 4 5 1 1 1 1".into()
}

/// The score is 272, which is too much for one byte.
fn high_score(_: &mut Random) -> String {
    "4 5 5 4 5 2 3 1 1 1".into()
}

/// The best game has pieces on both squares of 22 points at once. Random rolls seldom need that.
fn both_22s(_: &mut Random) -> String {
    "4 4 2 2 5 1 4 3 2 4".into()
}

/// The best game has pieces on both squares of 24 points at once.
fn both_24s(_: &mut Random) -> String {
    "4 4 2 2 1 1 5 5 4 2".into()
}

/// The best game has pieces on both squares of 26 points at once.
fn both_26s(_: &mut Random) -> String {
    "2 3 5 5 3 3 5 5 4 5".into()
}

/// The best game has pieces on both squares of 28 points at once.
fn both_28s(_: &mut Random) -> String {
    "3 5 4 3 1 4 5 5 5 1".into()
}

judge_stress::stress!(
    generate,
    brute_force,
    [many_games, high_score, both_22s, both_24s, both_26s, both_28s]
);
