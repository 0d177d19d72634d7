use itertools::Itertools;
use judge_stress::Random;
use proconio::{input, source::once::OnceSource};

/// Most games never end, and a -1 shows few mistakes. So this draws up to eight games, and takes
/// the first that ends.
fn generate(random: &mut Random) -> String {
    let largest = random.pick(&[6, 8, 12]);
    let n = random.int(4..=largest);
    let fewest = random.pick(&[8, 6, 4]);
    let k = random.int(fewest..=10);
    let colours = random.pick(&["0101012", "01012", "0101010101012", "11112", "00002", "012"]);
    let mut game = scattered(random, n, k, colours);
    for _ in 1..8 {
        if brute_force(&game) != "-1" {
            break;
        }
        game = scattered(random, n, k, colours);
    }
    game
}

/// Keeps no stacks. One list orders all the pieces, and of two on one cell the later is higher.
fn brute_force(input: &str) -> String {
    input! {
        from OnceSource::from(input),
        n: usize,
        k: usize,
        board: [[u8; n]; n],
        mut pieces: [(usize, usize, usize); k],
    }
    let ahead = |(r, c, d): (usize, usize, usize)| {
        let (r, c) = [(r, c + 1), (r, c - 1), (r - 1, c), (r + 1, c)][d - 1];
        let is_outside = r == 0 || c == 0 || r > n || c > n;
        (r, c, if is_outside { 2 } else { board[r - 1][c - 1] })
    };
    let mut order = (0..k).collect_vec();
    let mut earlier = (pieces.clone(), order.clone());
    for turn in 1..=1000_u32 {
        for mover in 0..k {
            if ahead(pieces[mover]).2 == 2 {
                pieces[mover].2 = [2, 1, 4, 3][pieces[mover].2 - 1];
            }
            let (r, c, colour) = ahead(pieces[mover]);
            if colour == 2 {
                continue;
            }
            let cell = |id: usize| (pieces[id].0, pieces[id].1);
            let later = order.iter().copied().skip_while(|&id| id != mover);
            let mut group = later.filter(|&id| cell(id) == cell(mover)).collect_vec();
            if group.len() + (0..k).filter(|&id| cell(id) == (r, c)).count() > 3 {
                return turn.to_string();
            }
            order.retain(|id| !group.contains(id));
            while !group.is_empty() {
                let id = group.remove(if colour == 1 { group.len() - 1 } else { 0 });
                pieces[id] = (r, c, pieces[id].2);
                order.push(id);
            }
        }
        // A game that comes back to an earlier position never ends.
        if earlier.0 == pieces && earlier.1 == order {
            break;
        }
        if turn.is_power_of_two() {
            earlier = (pieces.clone(), order.clone());
        }
    }
    "-1".to_string()
}

/// The game ends in turn 1,000, the last that counts.
fn last_turn(_: &mut Random) -> String {
    let board = "1111000112 1110111022 0002012020 1111011112 0021101220 \
                 1021012112 1022112002 1220000111 1100020101 0201020211";
    text(board, "5 3 4, 4 3 2, 9 2 2, 4 8 4, 2 8 4, 1 10 3, 9 8 1, 10 1 2, 8 2 4, 9 5 3")
}

/// The game would end in turn 1,001.
fn one_turn_too_late(_: &mut Random) -> String {
    let board = "1210111000 1201000000 0010100210 2112110002 2010120210 \
                 0210001012 0210010000 1102021100 1010012000 0102020100";
    text(board, "6 1 2, 2 5 3, 7 1 1, 8 4 2, 10 1 3, 4 7 3, 1 1 2, 3 3 4, 5 10 2, 4 9 3")
}

/// The most work: stacks of three go up and down the last columns of a red board for ever.
fn endless_stacks(_: &mut Random) -> String {
    let pieces = (0..10).map(|id| format!("{} {} 4", id % 3 + 1, 12 - id / 3)).join(", ");
    text(&"111111111111 ".repeat(12), &pieces)
}

/// No piece can ever move.
fn all_blue(random: &mut Random) -> String {
    scattered(random, 12, 10, "2")
}

/// Each cell's colour is one of the digits of `colours`.
fn scattered(random: &mut Random, n: usize, k: usize, colours: &str) -> String {
    let board = (0..n).map(|_| random.text(n..=n, colours)).join(" ");
    let mut free = (1..=n).cartesian_product(1..=n).collect_vec();
    let mut pieces = (0..k).map(|_| {
        let (row, column) = free.remove(random.int(0..free.len()));
        format!("{row} {column} {}", random.int(1..=4))
    });
    text(&board, &pieces.join(", "))
}

/// Takes rows of digits with spaces between them, and pieces with commas between them.
fn text(board: &str, pieces: &str) -> String {
    let rows = board.split_whitespace().map(|row| row.chars().join(" ")).collect_vec();
    let pieces = pieces.split(", ").collect_vec();
    format!("{} {}\n{}\n{}", rows.len(), pieces.len(), rows.join("\n"), pieces.join("\n"))
}

judge_stress::stress!(
    generate,
    brute_force,
    [last_turn, one_turn_too_late, endless_stacks, all_blue]
);
