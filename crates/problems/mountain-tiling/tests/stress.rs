use std::collections::BTreeMap;

use judge_stress::Random;

type Arguments = (usize, Vec<u32>);

const LONGEST: usize = 100_000;

/// Up to 40 places, which is enough to overflow 64 bits. A half, a quarter or most have peaks.
fn generate(random: &mut Random) -> Arguments {
    let lengths = random.pick(&[1..=6, 7..=15, 16..=40, 7..=40]);
    let choices = random.pick(&[[0, 1, 0, 1], [0, 0, 0, 1], [1, 1, 1, 0]]);
    let tops = random.list(lengths, |random| random.pick(&choices));
    (tops.len(), tops)
}

/// Lays a tile on the first bare triangle in every way, and counts the ways to each set of covered
/// triangles. The count is exact until the end.
fn brute_force(n: usize, tops: Vec<u32>) -> u32 {
    // A triangle is a column and a row. The peaks are in row 1.
    let mut triangles: Vec<(usize, usize)> = (0..=2 * n).map(|column| (column, 0)).collect();
    triangles.extend((0..n).filter(|&at| tops[at] == 1).map(|at| (2 * at + 1, 1)));
    triangles.sort();
    let touch = |a: (usize, usize), b: (usize, usize)| a.0.abs_diff(b.0) + a.1.abs_diff(b.1) == 1;

    let mut ways = BTreeMap::from([(0_u128, 1_u128)]);
    loop {
        // A tile only adds bits, so all ways to the lowest set are already counted.
        let (covered, count) = ways.pop_first().unwrap();
        let first = covered.trailing_ones() as usize;
        if first == triangles.len() {
            return (count % 10_007) as u32;
        }
        for second in (first..triangles.len()).filter(|second| covered >> second & 1 == 0) {
            if second == first || touch(triangles[first], triangles[second]) {
                *ways.entry(covered | 1 << first | 1 << second).or_default() += count;
            }
        }
    }
}

/// The longest row, with peaks at random.
fn longest(random: &mut Random) -> Arguments {
    (LONGEST, random.list(LONGEST..=LONGEST, |random| random.int(0..=1)))
}

/// The most triangles, and the most tilings.
fn all_peaks(_: &mut Random) -> Arguments {
    (LONGEST, vec![1; LONGEST])
}

/// A bare row, whose count is a Fibonacci number.
fn no_peaks(_: &mut Random) -> Arguments {
    (LONGEST, vec![0; LONGEST])
}

judge_stress::stress_function!(generate, brute_force, [longest, all_peaks, no_peaks]);
