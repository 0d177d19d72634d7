use itertools::Itertools;
use judge_stress::Random;
use proconio::{input, source::once::OnceSource};

/// Many players with random bonuses can nearly always be split evenly. So some tables have a star,
/// whose bonuses are larger than all others.
fn generate(random: &mut Random) -> String {
    let n = random.pick(&[4, 6, 6, 8, 8, 10, 10, 12]);
    let most = random.pick(&[100, 100, 30, 5]);
    let star = random.int(0..n);
    table(n, |i, j| match i == star || j == star {
        true => random.int(1..=100),
        false => random.int(1..=most),
    })
}

/// Takes each set of players as bits, and adds up the pairs of both teams.
fn brute_force(input: &str) -> String {
    input! { from OnceSource::from(input), n: usize, bonus: [[i32; n]; n] }
    let mut best = i32::MAX;
    for start in (0..1_usize << n).filter(|start| start.count_ones() as usize == n / 2) {
        let mut strengths = [0, 0];
        for (i, j) in (0..n).tuple_combinations() {
            if start >> i & 1 == start >> j & 1 {
                strengths[start >> i & 1] += bonus[i][j] + bonus[j][i];
            }
        }
        best = best.min((strengths[0] - strengths[1]).abs());
    }
    best.to_string()
}

fn largest(random: &mut Random) -> String {
    table(20, |_, _| random.int(1..=100))
}

/// One team's strength always ends in 5, so a search cannot stop early at a difference of 0.
fn never_even(random: &mut Random) -> String {
    table(20, |i, _| 10 * random.int(1..=10) - if i == 7 { 5 } else { 0 })
}

/// Every split is very uneven: the answer is 1,782.
fn one_star(_: &mut Random) -> String {
    table(20, |i, j| if i.max(j) == 19 { 100 } else { 1 })
}

/// The one best split is the first ten players against the last ten.
fn first_choice(random: &mut Random) -> String {
    star_and_weak_players(random, 20, 0, |player| player < 10)
}

/// The one best split is the last that a search meets if it keeps the first player in one team.
fn last_choice(random: &mut Random) -> String {
    star_and_weak_players(random, 20, 0, |player| player > 10)
}

/// Each team has an odd size, and the one best split takes every second player.
fn alternating(random: &mut Random) -> String {
    star_and_weak_players(random, 18, 17, |player| player % 2 == 1)
}

/// The star is so strong that the best split gives the star all the weak players.
fn star_and_weak_players(
    random: &mut Random,
    n: usize,
    star: usize,
    is_weak: fn(usize) -> bool,
) -> String {
    table(n, |i, j| {
        if i == star || j == star {
            random.int(95..=100)
        } else if is_weak(i) || is_weak(j) {
            random.int(1..=3)
        } else {
            random.int(8..=12)
        }
    })
}

fn table(n: usize, mut bonus: impl FnMut(usize, usize) -> u32) -> String {
    let row = |i| (0..n).map(|j| if i == j { 0 } else { bonus(i, j) }).join(" ");
    format!("{n}\n{}", (0..n).map(row).join("\n"))
}

judge_stress::stress!(
    generate,
    brute_force,
    [largest, never_even, one_star, first_choice, last_choice, alternating]
);
