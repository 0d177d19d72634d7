use itertools::{iproduct, Itertools};
use judge_stress::Random;
use proconio::{input, source::once::OnceSource};

/// Most grids have little water, because only nearly empty baskets show where a cloud went.
fn generate(random: &mut Random) -> String {
    let (widest, longest) = random.pick(&[(7, 12), (7, 12), (14, 20), (5, 100), (50, 3)]);
    let n = random.int(2..=widest);
    let most = random.pick(&[3, 1, 8, 100]);
    let water = random.list(n * n..=n * n, |random| random.int(0..=most));
    text(n, &water, &random.list(1..=longest, command))
}

/// Keeps the sky as a grid, and rotates its rows and columns one step at a time. Water is copied
/// by looking at a snapshot of the baskets, which has a border of empty ones.
fn brute_force(input: &str) -> String {
    input! {
        from OnceSource::from(input),
        n: usize, m: usize, mut baskets: [[u32; n]; n], commands: [(u8, usize); m],
    }
    let mut sky = vec![vec![false; n]; n];
    sky[n - 2][..2].fill(true);
    sky[n - 1][..2].fill(true);
    for (d, s) in commands {
        (0..s).for_each(|_| blow(&mut sky, d));
        let mut snapshot = vec![vec![0; n + 2]; n + 2];
        for (r, c) in iproduct!(0..n, 0..n) {
            baskets[r][c] += u32::from(sky[r][c]);
            snapshot[r + 1][c + 1] = baskets[r][c].min(1);
        }
        for (r, c) in iproduct!(0..n, 0..n) {
            if sky[r][c] {
                let (above, below) = (&snapshot[r], &snapshot[r + 2]);
                baskets[r][c] += above[c] + above[c + 2] + below[c] + below[c + 2];
                sky[r][c] = false;
            } else if baskets[r][c] > 1 {
                baskets[r][c] -= 2;
                sky[r][c] = true;
            }
        }
    }
    baskets.concat().iter().sum::<u32>().to_string()
}

fn blow(sky: &mut [Vec<bool>], direction: u8) {
    match direction {
        2..=4 => sky.rotate_left(1),
        6..=8 => sky.rotate_right(1),
        _ => {}
    }
    match direction {
        8 | 1 | 2 => sky.iter_mut().for_each(|row| row.rotate_left(1)),
        4..=6 => sky.iter_mut().for_each(|row| row.rotate_right(1)),
        _ => {}
    }
}

/// The largest input, with any amounts of water.
fn largest(random: &mut Random) -> String {
    let water = random.list(2500..=2500, |random| random.int(0..=100));
    text(50, &water, &random.list(100..=100, command))
}

/// Full baskets make the most clouds, and a very large total.
fn full_baskets(random: &mut Random) -> String {
    text(50, &[100; 2500], &random.list(100..=100, command))
}

/// Many baskets are empty or hold 1, so each rule matters all over the largest grid.
fn nearly_dry(random: &mut Random) -> String {
    let water = random.list(2500..=2500, |random| random.int(0..=2));
    text(50, &water, &random.list(100..=100, command))
}

/// All the water comes from the first four clouds, and the sky is often clear.
fn empty_baskets(random: &mut Random) -> String {
    text(50, &[0; 2500], &random.list(100..=100, command))
}

/// Each move takes the clouds more than 16 times around a tiny grid.
fn many_laps(random: &mut Random) -> String {
    let water = random.list(9..=9, |random| random.int(0..=3));
    text(3, &water, &random.list(100..=100, |random| (random.int(1..=8), random.int(49..=50))))
}

fn command(random: &mut Random) -> (u8, u8) {
    (random.int(1..=8), random.int(1..=50))
}

fn text(n: usize, water: &[u8], commands: &[(u8, u8)]) -> String {
    let rows = water.chunks(n).map(|row| row.iter().join(" ")).join("\n");
    let lines = commands.iter().map(|(d, s)| format!("{d} {s}")).join("\n");
    format!("{n} {}\n{rows}\n{lines}", commands.len())
}

judge_stress::stress!(
    generate,
    brute_force,
    [largest, full_baskets, nearly_dry, empty_baskets, many_laps]
);
