use itertools::{iproduct, Itertools};
use judge_stress::Random;
use proconio::{input, source::once::OnceSource};

/// Mostly small, crowded grids, so that fireballs meet often. Light ones soon vanish.
fn generate(random: &mut Random) -> String {
    let widest = random.pick(&[5, 7, 7, 7, 12, 50]);
    let n = random.int(4..=widest);
    let (heaviest, most_commands) = random.pick(&[(1000, 8), (1000, 40), (40, 8), (6, 4)]);
    let fastest = random.pick(&[1000, 1000, 10]);
    let most = (n * n).min(100);
    let fewest = random.pick(&[most / 2, n, 0]);
    let mut free = iproduct!(1..=n, 1..=n).collect_vec();
    let fireballs = random.list(fewest..=most, |random| {
        let (row, column) = free.remove(random.int(0..free.len()));
        [row, column, random.int(1..=heaviest), random.int(1..=fastest), random.int(0..=7)]
    });
    let fewest_commands = random.pick(&[3, 1]);
    text(n, random.int(fewest_commands..=most_commands), &fireballs)
}

/// Has no grid: it sorts the fireballs by place. They fly one cell at a time, without whole laps.
fn brute_force(input: &str) -> String {
    input! { from OnceSource::from(input), n: usize, m: usize, k: usize, mut all: [[usize; 5]; m] }
    let step = |index: usize, direction: usize, back: [usize; 3], on: [usize; 3]| match index {
        1 if back.contains(&direction) => n,
        _ if back.contains(&direction) => index - 1,
        _ if on.contains(&direction) => index % n + 1,
        _ => index,
    };
    for _ in 0..k {
        for ball in &mut all {
            for _ in 0..ball[3] % n {
                ball[0] = step(ball[0], ball[4], [7, 0, 1], [3, 4, 5]);
                ball[1] = step(ball[1], ball[4], [5, 6, 7], [1, 2, 3]);
            }
        }
        let mut next = Vec::new();
        for ((row, column), met) in &all.into_iter().sorted().chunk_by(|ball| (ball[0], ball[1])) {
            let met = met.collect_vec();
            let total = |field: usize| met.iter().map(|ball| ball[field]).sum::<usize>();
            let odd = met.iter().filter(|ball| ball[4] % 2 == 1).count();
            let first = usize::from(0 < odd && odd < met.len());
            let piece = |d| vec![row, column, total(2) / 5, total(3) / met.len(), d];
            match met.len() {
                1 => next.push(met[0].clone()),
                _ => next.extend((first..8).step_by(2).map(piece).filter(|ball| ball[2] > 0)),
            }
        }
        all = next;
    }
    all.iter().map(|ball| ball[2]).sum::<usize>().to_string()
}

/// A fireball in every cell, and the most commands.
fn longest(random: &mut Random) -> String {
    text(50, 1000, &full_grid(random, 1))
}

/// Heavy fireballs, counted while there are still thousands of them.
fn crowded(random: &mut Random) -> String {
    text(50, 20, &full_grid(random, 900))
}

/// All fly side by side and never meet, so all 2,500,000 of mass is left.
fn largest_answer(_: &mut Random) -> String {
    let fireballs = iproduct!(1..=50, 1..=50).map(|(row, column)| [row, column, 1000, 999, 7]);
    text(50, 100, &fireballs.collect_vec())
}

/// 192 fireballs come from all eight directions, and land in one cell.
fn pile_up(_: &mut Random) -> String {
    let behind = [(1, 0), (1, -1), (0, -1), (-1, -1), (-1, 0), (-1, 1), (0, 1), (1, 1)];
    let fireballs = iproduct!(0..8, 1..=24).map(|(direction, distance)| {
        let (down, right) = behind[direction];
        let at = |step: isize| 25_usize.wrapping_add_signed(step * distance as isize);
        [at(down), at(right), 1000, 900 + distance, direction]
    });
    text(50, 60, &fireballs.collect_vec())
}

fn no_fireball(_: &mut Random) -> String {
    text(50, 1000, &[])
}

fn full_grid(random: &mut Random, lightest: usize) -> Vec<[usize; 5]> {
    let fireballs = iproduct!(1..=50, 1..=50).map(|(row, column)| {
        [row, column, random.int(lightest..=1000), random.int(1..=1000), random.int(0..=7)]
    });
    fireballs.collect()
}

fn text(n: usize, commands: usize, fireballs: &[[usize; 5]]) -> String {
    let lines = fireballs.iter().map(|fireball| format!("\n{}", fireball.iter().join(" ")));
    format!("{n} {} {commands}{}", fireballs.len(), lines.format(""))
}

judge_stress::stress!(
    generate,
    brute_force,
    [longest, crowded, largest_answer, pile_up, no_fireball]
);
