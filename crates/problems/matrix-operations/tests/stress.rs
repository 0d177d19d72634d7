use itertools::{chain, Itertools};
use judge_stress::Random;
use proconio::{input, source::once::OnceSource};

fn generate(random: &mut Random) -> String {
    let columns = random.int(2..=5);
    let rows =
        random.list(2..=5, |random| random.list(columns..=columns, |random| random.int(1..=9)));
    written(&rows, &random.list(1..=12, operation))
}

/// Moves every cell.
fn brute_force(input: &str) -> String {
    input! { from OnceSource::from(input), r: usize, c: usize, mut rows: [[i32; c]; r], operations: [String] }
    let border = chain!(
        (0..c - 1).map(|x| (0, x)),
        (0..r - 1).map(|y| (y, c - 1)),
        (1..c).rev().map(|x| (r - 1, x)),
        (1..r).rev().map(|y| (y, 0)),
    );
    for operation in operations {
        let before = rows.clone();
        if operation == "ShiftRow" {
            rows.rotate_right(1);
        } else {
            for ((y, x), (to_y, to_x)) in
                border.clone().collect_vec().into_iter().circular_tuple_windows()
            {
                rows[to_y][to_x] = before[y][x];
            }
        }
    }
    lines(&rows)
}

fn tall(random: &mut Random) -> String {
    largest(random, 50_000, 2)
}

fn wide(random: &mut Random) -> String {
    largest(random, 2, 50_000)
}

fn square(random: &mut Random) -> String {
    largest(random, 316, 316)
}

fn largest(random: &mut Random, r: usize, c: usize) -> String {
    let rows = random.list(r..=r, |random| random.list(c..=c, |random| random.int(1..=1_000_000)));
    written(&rows, &random.list(100_000..=100_000, operation))
}

fn operation(random: &mut Random) -> &'static str {
    random.pick(&["Rotate", "ShiftRow"])
}

fn written(rows: &[Vec<i32>], operations: &[&str]) -> String {
    format!(
        "{} {}\n{}\n{}\n{}",
        rows.len(),
        rows[0].len(),
        lines(rows),
        operations.len(),
        operations.join(" ")
    )
}

fn lines(rows: &[Vec<i32>]) -> String {
    rows.iter().map(|row| row.iter().join(" ")).join("\n")
}

judge_stress::stress!(generate, brute_force, [tall, wide, square]);
