use itertools::Itertools;
use judge_stress::Random;
use proconio::{input, source::once::OnceSource};

/// Most maps have only a few heights, so that the roads across the drawn ones are often passable.
fn generate(random: &mut Random) -> String {
    let side = random.pick(&[7, 11, 18]);
    let n = random.int(2..=side);
    let longest = random.pick(&[n / 2, 2, n / 3 + 1, n]);
    let l = random.int(1..=longest);
    let spread = random.pick(&[1, 2, 3, 9]);
    let lowest = random.int(1..=10 - spread);
    let mut rows = Vec::new();
    while rows.len() < n {
        let copies = random.pick(&[1, 1, 1, l, 2 * l]);
        rows.extend(vec![road(random, n, l, lowest, lowest + spread); copies]);
    }
    rows.truncate(n);
    let columns = transposed(&rows);
    text(l, &random.pick(&[rows, columns]))
}

/// Most steps are 1 high, and most level stretches just fit, or just miss, one ramp or two.
fn road(random: &mut Random, n: usize, l: usize, lowest: i32, highest: i32) -> Vec<i32> {
    let mut height = random.int(lowest..=highest);
    let (any, cliff) = (random.int(1..=n), random.int(-9..=9));
    let mut road = Vec::new();
    while road.len() < n {
        road.extend(vec![height; random.pick(&[l, 2 * l, l - 1, 2 * l - 1, l + 1, 1, any])]);
        height = (height + random.pick(&[1, -1, 1, -1, 1, -1, cliff])).clamp(lowest, highest);
    }
    road[..n].to_vec()
}

/// Lists the cells under every ramp. Each must be on the map, be 1 below the top of its ramp, and
/// be in the list only once.
fn brute_force(input: &str) -> String {
    input! { from OnceSource::from(input), n: usize, l: usize, rows: [[i32; n]; n] }
    let can_cross = |road: &&Vec<i32>| {
        let mut covered = Vec::new();
        for (top, &height) in road.iter().enumerate() {
            for side in [-1, 1] {
                let cell = |distance| top.checked_add_signed(side * distance).filter(|&at| at < n);
                if cell(1).is_some_and(|at| road[at] < height) {
                    for distance in 1..=l as isize {
                        covered.push(cell(distance).filter(|&at| road[at] == height - 1));
                    }
                }
            }
        }
        !covered.contains(&None) && covered.iter().all_unique()
    };
    rows.iter().chain(&transposed(&rows)).filter(can_cross).count().to_string()
}

/// The largest answer, with the greatest height and the longest ramp.
fn level(_: &mut Random) -> String {
    largest(100, |_, _| 10)
}

/// All 200 roads go up and down in turn, with the shortest ramps and no cell to spare in a valley.
fn most_ramps(_: &mut Random) -> String {
    largest(1, |row, column| 8 + i32::from(row % 3 == 0) + i32::from(column % 3 == 0))
}

/// Roads with one step, in every place. A ramp has room only if the step is at an edge.
fn longest_ramps(_: &mut Random) -> String {
    largest(99, |row, column| 1 + i32::from(column < row))
}

/// Row `r` has a valley of `r` cells in its middle, and two ramps need 60.
fn wide_valleys(_: &mut Random) -> String {
    largest(30, |row, column| 5 - i32::from((100 - row..100 + row).contains(&(2 * column))))
}

/// Passable columns with many steps, and then one cell changed in half of them.
fn one_flaw(random: &mut Random) -> String {
    let roads = random.list(100..=100, |random| {
        let mut road = vec![random.int(1..=10); 6];
        while road.len() < 94 {
            let height: i32 = road[road.len() - 1] + random.pick(&[1, -1]);
            road.extend(vec![height.clamp(1, 10); random.int(6..=7)]);
        }
        road.resize(100, road[road.len() - 1]);
        if random.pick(&[false, true]) {
            road[random.int(0..100)] = random.int(1..=10);
        }
        road
    });
    text(3, &transposed(&roads))
}

fn largest(l: usize, height: fn(usize, usize) -> i32) -> String {
    let row = |row| (0..100).map(|column| height(row, column)).collect();
    text(l, &(0..100).map(row).collect_vec())
}

fn transposed(rows: &[Vec<i32>]) -> Vec<Vec<i32>> {
    (0..rows.len()).map(|column| rows.iter().map(|row| row[column]).collect()).collect()
}

fn text(l: usize, rows: &[Vec<i32>]) -> String {
    format!("{} {l}\n{}", rows.len(), rows.iter().map(|row| row.iter().join(" ")).join("\n"))
}

judge_stress::stress!(
    generate,
    brute_force,
    [level, most_ramps, longest_ramps, wide_valleys, one_flaw]
);
