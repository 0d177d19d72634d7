use std::collections::BTreeMap;

use itertools::{iproduct, Itertools};
use judge_stress::Random;
use proconio::{input, source::once::OnceSource};

/// A row, a column, a speed, a direction and a size.
type Shark = [i32; 5];

/// Small pools with many sharks, so that they often meet, and some of them stand still.
fn generate(random: &mut Random) -> String {
    let (tallest, widest) = random.pick(&[(5, 7), (3, 12), (12, 5), (9, 9)]);
    let (rows, columns) = (random.int(2..=tallest), random.int(2..=widest));
    let fastest = random.pick(&[3, 1000, 25, 1000]);
    let most = (rows * columns).min(30) as usize;
    let fewest = random.pick(&[most, most / 2, 0]);
    let sharks = random.list(fewest..=most, |random| {
        let (row, column) = (random.int(1..=rows), random.int(1..=columns));
        [row, column, random.int(0..=fastest), random.int(1..=4), random.int(1..=10_000)]
    });
    let apart = sharks.into_iter().unique_by(|&[row, column, ..]| (row, column));
    text(rows, columns, &apart.unique_by(|&[.., size]| size).collect_vec())
}

/// Keeps a map from cells to sharks, and moves each shark one cell at a time.
fn brute_force(input: &str) -> String {
    input! {
        from OnceSource::from(input),
        rows: i32, columns: i32, m: usize, sharks: [((i32, i32), i32, usize, i32); m],
    }
    let mut pool = BTreeMap::new();
    for (cell, speed, direction, size) in sharks {
        pool.insert(cell, (size, speed, [0, -1, 1, 0, 0][direction], [0, 0, 0, 1, -1][direction]));
    }
    let mut total = 0;
    for angler in 1..=columns {
        if let Some((size, ..)) = (1..=rows).find_map(|row| pool.remove(&(row, angler))) {
            total += size;
        }
        for ((mut row, mut column), (size, speed, mut down, mut right)) in std::mem::take(&mut pool)
        {
            for _ in 0..speed {
                let ahead = (row + down, column + right);
                if ahead.0 < 1 || ahead.0 > rows || ahead.1 < 1 || ahead.1 > columns {
                    (down, right) = (-down, -right);
                }
                (row, column) = (row + down, column + right);
            }
            let shark = (size, speed, down, right);
            let winner = pool.entry((row, column)).or_insert(shark);
            *winner = shark.max(*winner);
        }
    }
    total.to_string()
}

/// The most sharks, at any speed. They soon eat each other.
fn crowded(random: &mut Random) -> String {
    full(random, 100, 100, 1000)
}

/// Half of the sharks stand still while others land on them.
fn slow_sharks(random: &mut Random) -> String {
    full(random, 100, 100, 1)
}

/// A shark that swims up or down turns at every step.
fn two_rows(random: &mut Random) -> String {
    full(random, 2, 100, 1000)
}

/// The round trips of rows and columns differ, and both are long.
fn oblong(random: &mut Random) -> String {
    full(random, 97, 62, 1000)
}

/// Every shark makes five round trips a second, so none is eaten, and moving cell by cell is too
/// slow. The top row has the largest sharks, which gives the largest answer.
fn round_trips(random: &mut Random) -> String {
    let cells = iproduct!(1..=100, 1..=100).zip((1..=10_000).rev());
    let sharks = cells.map(|((row, column), size)| [row, column, 990, random.int(1..=4), size]);
    text(100, 100, &sharks.collect_vec())
}

/// One shark in each column, in the bottom row, where a search that stops early misses it.
fn bottom_row(random: &mut Random) -> String {
    let sharks = (1..=100).map(|column| [100, column, 0, random.int(1..=4), column]);
    text(100, 100, &sharks.collect_vec())
}

/// A shark in every cell, listed in a random order.
fn full(random: &mut Random, rows: i32, columns: i32, fastest: i32) -> String {
    let cells = shuffled(random, iproduct!(1..=rows, 1..=columns).collect());
    let sizes = shuffled(random, (1..=10_000).collect());
    let shark =
        |((row, column), size)| [row, column, random.int(0..=fastest), random.int(1..=4), size];
    text(rows, columns, &cells.into_iter().zip(sizes).map(shark).collect_vec())
}

fn shuffled<T>(random: &mut Random, mut items: Vec<T>) -> Vec<T> {
    (1..items.len()).for_each(|at| items.swap(at, random.int(0..=at)));
    items
}

fn text(rows: i32, columns: i32, sharks: &[Shark]) -> String {
    let lines = sharks.iter().map(|shark| shark.iter().join(" ") + "\n").join("");
    format!("{rows} {columns} {}\n{lines}", sharks.len())
}

judge_stress::stress!(
    generate,
    brute_force,
    [crowded, slow_sharks, two_rows, oblong, round_trips, bottom_row]
);
