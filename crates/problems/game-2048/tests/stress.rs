use std::collections::BTreeSet;

use itertools::{iproduct, Itertools};
use judge_stress::Random;
use proconio::{input, source::once::OnceSource};

/// The blocks have a few neighbouring sizes, so that many merge and the order of moves matters.
fn generate(random: &mut Random) -> String {
    let n = random.pick(&[6, 6, 5, 6, 5, 6, 4, 3, 2, 1]);
    let sizes = random.pick(&[3, 3, 4, 3, 2, 6]);
    let smallest = 2 << random.int(0..=10 - sizes);
    let mut choices = (0..sizes).map(|size| smallest << size).collect_vec();
    choices.extend(vec![0; random.int(0..=2)]);
    let mut cells = scattered(random, n, &choices);
    if cells.iter().all(|&cell| cell == 0) {
        cells[0] = smallest;
    }
    text(n, &cells)
}

/// Keeps the set of all boards that can be reached, and looks at each of them.
fn brute_force(input: &str) -> String {
    input! { from OnceSource::from(input), n: usize, cells: [u32; n * n] }
    let mut seen = BTreeSet::from([cells.clone()]);
    let mut newest = vec![cells];
    for _ in 0..5 {
        let next = iproduct!(&newest, "LRUD".chars()).map(|(cells, way)| push(cells, n, way));
        newest = next.filter(|cells| seen.insert(cells.clone())).collect();
    }
    seen.iter().flatten().max().unwrap().to_string()
}

/// Walks each block one cell at a time, starting with the blocks nearest to the edge.
fn push(cells: &[u32], n: usize, way: char) -> Vec<u32> {
    let (mut cells, mut has_merged) = (cells.to_vec(), vec![false; n * n]);
    let index = |line: usize, depth: usize| match way {
        'L' => line * n + depth,
        'R' => line * n + (n - 1 - depth),
        'U' => depth * n + line,
        _ => (n - 1 - depth) * n + line,
    };
    for line in 0..n {
        for start in 1..n {
            for depth in (1..=start).rev() {
                let (from, to) = (index(line, depth), index(line, depth - 1));
                let can_merge = cells[to] == cells[from] && !has_merged[to] && !has_merged[from];
                if cells[from] == 0 || (cells[to] != 0 && !can_merge) {
                    break;
                }
                has_merged[to] = can_merge;
                cells[to] += cells[from];
                cells[from] = 0;
            }
        }
    }
    cells
}

/// Every move doubles every block, up to 32,768, which is too large for a signed 16-bit integer.
fn largest_answer(_: &mut Random) -> String {
    text(20, &[1024; 400])
}

/// A full board of all sizes, on which most sequences of moves give different boards.
fn crowded(random: &mut Random) -> String {
    text(20, &scattered(random, 20, &[2, 4, 8, 16, 32, 64, 128, 256, 512, 1024]))
}

/// Blocks slide a long way before they meet.
fn sparse(random: &mut Random) -> String {
    let choices = [vec![0; 30], vec![2, 4, 8, 16]].concat();
    text(20, &scattered(random, 20, &choices))
}

/// Nothing can move, and the largest block is in the last cell.
fn stuck(_: &mut Random) -> String {
    let mut cells = iproduct!(0..20, 0..20).map(|(r, c)| 2 << ((r + c) % 2)).collect_vec();
    cells[399] = 1024;
    text(20, &cells)
}

/// The blocks lie far apart in the last row. Each move can merge one pair, and so could a sixth.
fn chain(_: &mut Random) -> String {
    let row = vec![1024, 0, 0, 512, 0, 0, 256, 0, 0, 128, 0, 0, 64, 0, 0, 32, 0, 0, 0, 32];
    text(20, &[vec![0; 380], row].concat())
}

fn scattered(random: &mut Random, n: usize, choices: &[u32]) -> Vec<u32> {
    (0..n * n).map(|_| random.pick(choices)).collect()
}

fn text(n: usize, cells: &[u32]) -> String {
    format!("{n}\n{}", cells.chunks(n).map(|row| row.iter().join(" ")).join("\n"))
}

judge_stress::stress!(generate, brute_force, [largest_answer, crowded, sparse, stuck, chain]);
