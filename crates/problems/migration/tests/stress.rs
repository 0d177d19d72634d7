use itertools::{iproduct, Itertools};
use judge_stress::Random;
use proconio::{input, source::once::OnceSource};

/// The gaps are drawn to suit the populations, so that some borders open and others stay closed.
fn generate(random: &mut Random) -> String {
    let fewest = random.pick(&[5, 3, 1]);
    let n = random.int(fewest..=10);
    let spread = random.pick(&[100, 100, 30, 10, 4]);
    let lowest = random.int(0..=100 - spread);
    let reach = random.pick(&[spread / 3, spread / 2, spread / 3, spread]);
    let l = random.int(1..=reach);
    let r = random.int(l..=(l + reach).min(100));
    let land = (0..n * n).map(|_| lowest + random.int(0..=spread)).collect_vec();
    text(n, l, r, &land)
}

/// Lists the open borders. Each of them merges two unions, by renaming one in the whole land.
fn brute_force(input: &str) -> String {
    input! { from OnceSource::from(input), n: usize, l: i32, r: i32, mut land: [i32; n * n] }
    let across = (0..n * n).filter(|at| at % n > 0).map(|at| (at - 1, at));
    let borders = across.chain((n..n * n).map(|at| (at - n, at))).collect_vec();
    for days in 0..=2000 {
        let is_open = |&&(a, b): &&(usize, usize)| (l..=r).contains(&(land[a] - land[b]).abs());
        let open = borders.iter().filter(is_open).collect_vec();
        if open.is_empty() {
            return days.to_string();
        }
        let mut names = (0..n * n).collect_vec();
        for &(a, b) in open {
            let (old, new) = (names[a], names[b]);
            names.iter_mut().filter(|name| **name == old).for_each(|name| *name = new);
        }
        let (mut totals, mut sizes) = (vec![0; n * n], vec![0; n * n]);
        for (&name, people) in names.iter().zip(land) {
            totals[name] += people;
            sizes[name] += 1;
        }
        land = names.iter().map(|&name| totals[name] / sizes[name]).collect();
    }
    panic!("the migration lasts more than 2,000 days");
}

/// The slowest input: on each of 1,274 days, all countries but two stay alone.
fn long_road(_: &mut Random) -> String {
    road(50, 1274, 1)
}

/// Five waves take 398 + 399 + 400 + 401 + 402 = 2,000 days, the largest answer.
fn most_days(_: &mut Random) -> String {
    road(28, 398, 5)
}

/// The first union holds all but one corner, which joins later only if the average is exact.
fn largest_union(_: &mut Random) -> String {
    let mut land =
        iproduct!(0..50, 0..50).map(|(row, column)| 99 + (row + column) % 2).collect_vec();
    land[0] = 98;
    text(50, 1, 1, &land)
}

/// Hundreds of unions on one day.
fn many_unions(random: &mut Random) -> String {
    text(50, 10, 25, &(0..2500).map(|_| random.int(0..=100)).collect_vec())
}

/// Only the very last country has open borders, and they have the greatest gap.
fn greatest_gap(_: &mut Random) -> String {
    text(50, 100, 100, &[vec![0; 2499], vec![100]].concat())
}

/// A winding road of `length` countries of 50, between countries of 100. Its two ends take turns
/// to send a wave along it, which lowers one more country by 1 each day.
fn road(n: usize, length: usize, waves: usize) -> String {
    let mut people = vec![50; length];
    for wave in 1..=waves {
        people.insert(if wave % 2 == 0 { 0 } else { people.len() }, 50 - wave);
    }
    let places = (0..n).flat_map(|row| match row % 4 {
        0 => (row * n..row * n + n).collect(),
        1 => vec![row * n + n - 1],
        2 => (row * n..row * n + n).rev().collect(),
        _ => vec![row * n],
    });
    let mut land = vec![100; n * n];
    places.zip(people).for_each(|(at, people)| land[at] = people);
    text(n, 1, 1, &land)
}

fn text(n: usize, l: usize, r: usize, land: &[usize]) -> String {
    format!("{n} {l} {r}\n{}", land.chunks(n).map(|row| row.iter().join(" ")).join("\n"))
}

judge_stress::stress!(
    generate,
    brute_force,
    [long_road, most_days, largest_union, many_unions, greatest_gap]
);
