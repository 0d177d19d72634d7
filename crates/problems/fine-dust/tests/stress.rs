use itertools::Itertools;
use judge_stress::Random;
use proconio::{input, source::once::OnceSource};

/// Only the total is printed, so most rounds run long enough for misplaced dust to reach the
/// purifier.
fn generate(random: &mut Random) -> String {
    let (r, c) = (random.int(6..=9), random.int(6..=9));
    let long = random.int(6..=50);
    let (r, c) = random.pick(&[(r, c), (r, c), (r, c), (long, c), (r, long)]);
    let upper = random.int(2..=r - 4);
    let longest = 3000 / (r * c);
    let t = longest - random.int(0..longest);
    let most = random.pick(&[1000, 1000, 100, 9]);
    let percent = random.pick(&[100, 50, 10]);
    text(r, c, t, upper, || match random.int(0..100) < percent {
        true => most - random.int(0..=most),
        false => 0,
    })
}

/// Each two adjacent cells trade dust. Then each cell works out from its own row and column which
/// cell the wind brings to it.
fn brute_force(input: &str) -> String {
    input! { from OnceSource::from(input), r: usize, c: usize, t: usize, mut room: [i32; r * c] }
    let upper = room.iter().position(|&cell| cell == -1).unwrap() / c;
    let across = (1..r * c).filter(|at| at % c > 0).map(|at| (at - 1, at));
    let pairs = across.chain((c..r * c).map(|at| (at - c, at)));
    let pairs = pairs.filter(|&(a, b)| room[a] != -1 && room[b] != -1).collect_vec();
    let upwind = |at: usize| match (at / c, at % c) {
        (row, 1..) if row == upper || row == upper + 1 => at - 1,
        (row, column) if (row == 0 || row == r - 1) && column < c - 1 => at + 1,
        (row, 0) if row < upper => at - c,
        (row, 0) if row > upper + 1 => at + c,
        (row, column) if column == c - 1 && row < upper => at + c,
        (_, column) if column == c - 1 => at - c,
        _ => at,
    };
    for _ in 0..t {
        let mut spread = room.clone();
        for &(a, b) in &pairs {
            let flow = room[a] / 5 - room[b] / 5;
            spread[a] -= flow;
            spread[b] += flow;
        }
        for at in 0..r * c {
            room[at] = spread[upwind(at)].max(0);
        }
    }
    room.iter().sum::<i32>().to_string()
}

fn largest(random: &mut Random) -> String {
    text(50, 50, 1000, 24, || random.int(0..=1000))
}

/// Every cell spreads in every second, and the purifier is as high as it can be.
fn full(_: &mut Random) -> String {
    text(50, 50, 1000, 2, || 1000)
}

/// Nearly 2.5 million is left after one second.
fn largest_answer(_: &mut Random) -> String {
    text(50, 50, 1, 46, || 1000)
}

/// A few heaps in a clean room, and the purifier is as low as it can be.
fn heaps(random: &mut Random) -> String {
    text(50, 49, 1000, 46, || if random.int(0..40) == 0 { 1000 } else { 0 })
}

/// The smallest room for the longest time: only dust that is too thin to spread is left.
fn settled(random: &mut Random) -> String {
    text(6, 6, 1000, 2, || random.int(0..=1000))
}

/// There is no dust, so the answer is 0.
fn clean(_: &mut Random) -> String {
    text(6, 50, 1000, 2, || 0)
}

fn text(r: usize, c: usize, t: usize, upper: usize, mut dust: impl FnMut() -> i32) -> String {
    let mut room = (0..r * c).map(|_| dust()).collect_vec();
    (room[upper * c], room[(upper + 1) * c]) = (-1, -1);
    format!("{r} {c} {t}\n{}", room.chunks(c).map(|row| row.iter().join(" ")).join("\n"))
}

judge_stress::stress!(
    generate,
    brute_force,
    [largest, full, largest_answer, heaps, settled, clean]
);
