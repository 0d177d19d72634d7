use std::cmp::Reverse;

use itertools::{iproduct, Itertools};
use judge_stress::Random;
use proconio::{input, source::once::OnceSource};

fn generate(random: &mut Random) -> String {
    match random.int(0..=15) {
        0..=8 => small(random),
        9..=12 => tied_columns(random),
        13..=14 => tied_hook(random),
        _ => large(random),
    }
}

/// Mostly many colours, so that groups are small and often tied.
fn small(random: &mut Random) -> String {
    let fewest = random.pick(&[6, 5, 4, 1]);
    let n = random.int(fewest..=8);
    let m = random.pick(&[5, 4, 3, 5, 4, 3, 2, 1]);
    let (black, rainbow) = (random.pick(&[1, 2, 0, 5]), random.pick(&[2, 1, 3, 0, 6]));
    scattered(random, n, m, black, rainbow)
}

/// The first and last columns are groups that only their anchors tell apart, and often a rainbow
/// block is above the anchor.
fn tied_columns(random: &mut Random) -> String {
    let n = random.int(5..=8);
    let mut blocks = (0..n * n).map(|_| random.pick(&[-1, 1, 2, 3])).collect_vec();
    let rainbows = random.int(1..=3);
    for (column, colour) in [(0, 4), (n - 1, 5)] {
        let first = random.int(0..=1);
        for row in 0..n {
            let is_rainbow = (first..first + rainbows).contains(&row);
            blocks[row * n + column] = if is_rainbow { 0 } else { colour };
        }
    }
    text(n, 5, &blocks)
}

/// A rectangle and a hook around it have eight blocks each. The hook's anchor is further right,
/// although the hook reaches further left.
fn tied_hook(random: &mut Random) -> String {
    let n = random.int(6..=8);
    let (height, width) = random.pick(&[(2, 4), (4, 2)]);
    let blocks = iproduct!(0..n, 0..n).map(|(row, column)| {
        if row < height && (1..=width).contains(&column) {
            4
        } else if (row == height && column <= width) || (row <= height && column == width + 1) {
            5
        } else {
            random.pick(&[-1, 1, 2, 3])
        }
    });
    text(n, 5, &blocks.collect_vec())
}

/// Groups stay small, which keeps the brute force quick.
fn large(random: &mut Random) -> String {
    let (n, m) = (random.int(9..=20), random.int(3..=5));
    scattered(random, n, m, 3, 1)
}

const EMPTY: i32 = -2;

/// Blocks fall one cell at a time, and a rotation is a mirror image and then a transposition.
fn brute_force(input: &str) -> String {
    input! { from OnceSource::from(input), n: usize, _m: usize, mut board: [i32; n * n] }
    let fall = |board: &mut [i32]| {
        while let Some(at) = (n..n * n).find(|&at| board[at] == EMPTY && board[at - n] >= 0) {
            board.swap(at, at - n);
        }
    };
    let mut score = 0;
    loop {
        let mut ranked = Vec::new();
        for start in board.iter().positions(|&block| block > 0) {
            let mut group = Vec::new();
            visit(&board, n, board[start], start, &mut group);
            let coloured = group.iter().copied().filter(|&at| board[at] > 0).collect_vec();
            ranked.push((group.len(), Reverse(coloured.len()), coloured.into_iter().min(), group));
        }
        let Some((size @ 2.., _, _, group)) = ranked.into_iter().max() else {
            return score.to_string();
        };
        score += size * size;
        group.into_iter().for_each(|at| board[at] = EMPTY);
        fall(&mut board);
        board.chunks_mut(n).for_each(|row| row.reverse());
        board = (0..n * n).map(|at| board[at % n * n + at / n]).collect();
        fall(&mut board);
    }
}

/// A depth-first search. Cells count from 0, row after row.
fn visit(board: &[i32], n: usize, colour: i32, at: usize, group: &mut Vec<usize>) {
    if (board[at] != colour && board[at] != 0) || group.contains(&at) {
        return;
    }
    group.push(at);
    let (row, column) = (at / n, at % n);
    let around = [
        (row > 0).then(|| at - n),
        (row < n - 1).then_some(at + n),
        (column > 0).then(|| at - 1),
        (column < n - 1).then_some(at + 1),
    ];
    around.into_iter().flatten().for_each(|next| visit(board, n, colour, next, group));
}

/// The board starts as 200 groups of two, all tied.
fn pairs(_: &mut Random) -> String {
    let blocks = iproduct!(0..20, 0..20).map(|(row, column)| (row + column / 2 * 2) % 5 + 1);
    text(20, 5, &blocks.collect_vec())
}

/// A long game, with black blocks to land on and rainbow blocks to share.
fn all_kinds(random: &mut Random) -> String {
    scattered(random, 20, 5, 2, 2)
}

/// Groups of all colours share most of the board.
fn mostly_rainbow(random: &mut Random) -> String {
    scattered(random, 20, 5, 1, 25)
}

/// The largest answer: the last block makes one group with 399 rainbow blocks.
fn one_group(_: &mut Random) -> String {
    text(20, 1, &[vec![0; 399], vec![1]].concat())
}

/// Rainbow blocks alone are no group.
fn only_rainbow(_: &mut Random) -> String {
    text(20, 5, &[0; 400])
}

/// `black` and `rainbow` are weights, and each colour has a weight of 3.
fn scattered(random: &mut Random, n: usize, m: i32, black: usize, rainbow: usize) -> String {
    let kinds = [(1..=m).collect_vec().repeat(3), vec![0; rainbow], vec![-1; black]].concat();
    text(n, m, &(0..n * n).map(|_| random.pick(&kinds)).collect_vec())
}

fn text(n: usize, m: i32, blocks: &[i32]) -> String {
    format!("{n} {m}\n{}", blocks.chunks(n).map(|row| row.iter().join(" ")).join("\n"))
}

judge_stress::stress!(
    generate,
    brute_force,
    [pairs, all_kinds, mostly_rainbow, one_group, only_rainbow]
);
