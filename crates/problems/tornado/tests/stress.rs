use itertools::{iproduct, Itertools};
use judge_stress::Random;
use proconio::{input, source::once::OnceSource};

/// Small amounts test the rounding, and empty cells test programs that skip them.
fn generate(random: &mut Random) -> String {
    let n = 2 * random.int(1..=7) + 1;
    let most = random.pick(&[1000, 1000, 120, 20]);
    let percent = random.pick(&[100, 100, 50, 10]);
    text(n, |_, _| match random.int(0..100) < percent {
        true => most - random.int(0..=most),
        false => 0,
    })
}

/// The percentages for a step to the left. The cell α is marked with -1.
const PICTURE: [[i32; 5]; 5] =
    [[0, 0, 2, 0, 0], [0, 10, 7, 1, 0], [5, -1, 0, 0, 0], [0, 10, 7, 1, 0], [0, 0, 2, 0, 0]];

/// Finds each step from the diagonals of the grid, and lays the picture over a grid with a margin
/// of two cells. The answer is the sand in the margin.
fn brute_force(input: &str) -> String {
    input! { from OnceSource::from(input), n: usize, sand: [[i32; n]; n] }
    let mut field = vec![vec![0; n + 4]; n + 4];
    iproduct!(0..n, 0..n).for_each(|(r, c)| field[r + 2][c + 2] = sand[r][c]);
    let (mut row, mut column) = (n / 2, n / 2);
    while (row, column) != (0, 0) {
        let turns;
        (row, column, turns) = match row + column < n {
            true if row <= column => (row, column - 1, 0),
            true if row + column < n - 1 => (row + 1, column, 1),
            _ if row > column => (row, column + 1, 2),
            _ => (row - 1, column, 3),
        };
        let amount = std::mem::take(&mut field[row + 2][column + 2]);
        let scattered: i32 = PICTURE.iter().flatten().map(|&p| amount * p.max(0) / 100).sum();
        for (r, c) in iproduct!(0..5, 0..5) {
            let percent = PICTURE[r][c];
            let (r, c) = (0..turns).fold((r, c), |(r, c), _| (4 - c, r));
            field[row + r][column + c] += match percent {
                -1 => amount - scattered,
                _ => amount * percent / 100,
            };
        }
    }
    iproduct!(0..n, 0..n).for_each(|(r, c)| field[r + 2][c + 2] = 0);
    field.iter().flatten().sum::<i32>().to_string()
}

fn largest(random: &mut Random) -> String {
    text(499, |_, _| random.int(0..=1000))
}

/// The longest input, with the most sand.
fn full(_: &mut Random) -> String {
    text(499, |_, _| 1000)
}

/// Single grains are never shared out, until the tornado has swept enough of them together.
fn grains(_: &mut Random) -> String {
    text(497, |_, _| 1)
}

/// Only the very last step finds any sand.
fn last_cell(_: &mut Random) -> String {
    text(499, |row, column| if (row, column) == (0, 0) { 1000 } else { 0 })
}

/// The smallest grid has no sand, so the answer is 0.
fn no_sand(_: &mut Random) -> String {
    text(3, |_, _| 0)
}

fn text(n: usize, mut sand: impl FnMut(usize, usize) -> u32) -> String {
    let row = |r| (0..n).map(|c| if (r, c) == (n / 2, n / 2) { 0 } else { sand(r, c) }).join(" ");
    format!("{n}\n{}", (0..n).map(row).join("\n"))
}

judge_stress::stress!(generate, brute_force, [largest, full, grains, last_cell, no_sand]);
