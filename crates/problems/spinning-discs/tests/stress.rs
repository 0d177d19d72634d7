use std::collections::BTreeMap;

use itertools::{iproduct, Itertools};
use judge_stress::Random;
use proconio::{input, source::once::OnceSource};

/// The numbers mostly come from a narrow band, so that they match and often equal the average.
fn generate(random: &mut Random) -> String {
    let smallest = random.pick(&[3, 3, 2]);
    let (n, m) = (random.int(smallest..=7), random.int(smallest..=7));
    let width = random.pick(&[10, 30, 4, 100, 1000]);
    let lowest = random.int(1..=1001 - width);
    let numbers = random.list(n * m..=n * m, |random| lowest + random.int(0..width));
    let most_rounds = random.pick(&[6, 15, 50]);
    let rounds = random.list(1..=most_rounds, |random| round(random, n, m));
    text(m, &numbers, &rounds)
}

/// Keeps only the remaining numbers, by disc and place. Looks at every pair of them, and takes the
/// average as a float.
fn brute_force(input: &str) -> String {
    input! {
        from OnceSource::from(input),
        n: usize, m: usize, t: usize,
        numbers: [f64; n * m],
        rounds: [(usize, u8, usize); t],
    }
    let mut left: BTreeMap<_, _> = iproduct!(1..=n, 0..m).zip(numbers).collect();
    for (x, d, k) in rounds {
        let shift = if d == 0 { k } else { m - k };
        let moved = |(i, j)| if i % x == 0 { (i, (j + shift) % m) } else { (i, j) };
        left = left.into_iter().map(|(at, number)| (moved(at), number)).collect();
        let mut erased = Vec::new();
        for ((&a, first), (&b, second)) in left.iter().tuple_combinations() {
            let gap = (a.0.abs_diff(b.0), a.1.abs_diff(b.1));
            if first == second && [(1, 0), (0, 1), (0, m - 1)].contains(&gap) {
                erased.extend([a, b]);
            }
        }
        let average = left.values().sum::<f64>() / left.len() as f64;
        for number in left.values_mut().filter(|number| erased.is_empty() && **number != average) {
            *number += (average - *number).signum();
        }
        left.retain(|at, _| !erased.contains(at));
    }
    (left.values().sum::<f64>() as u32).to_string()
}

/// Any numbers: a few match in most rounds.
fn any_numbers(random: &mut Random) -> String {
    largest(random, |random, _, _| random.int(1..=1000))
}

/// Many matches at first, and then many gaps.
fn few_values(random: &mut Random) -> String {
    largest(random, |random, _, _| random.int(981..=1000))
}

/// One group of 2,500 equal numbers goes at once, and 49 rounds have no average.
fn all_equal(random: &mut Random) -> String {
    largest(random, |_, _, _| 1000)
}

/// Neighbours are always in different bands, so every round adjusts all 2,500 numbers.
fn never_matching(random: &mut Random) -> String {
    let bands = [[1..=100, 101..=200], [801..=900, 901..=1000]];
    largest(random, |random, disc, place| random.int(bands[disc % 2][place % 2].clone()))
}

/// Only the smallest and the largest disc have numbers in common, and they must not match.
fn first_and_last_disc(random: &mut Random) -> String {
    largest(random, |random, disc, place| match disc {
        0 | 49 => 999 + place % 2,
        _ => random.int(1..=800),
    })
}

/// 50 discs of 50 numbers, and 50 rounds. `number` is given a disc and a place, both from 0.
fn largest(random: &mut Random, number: impl Fn(&mut Random, usize, usize) -> usize) -> String {
    let numbers = iproduct!(0..50, 0..50).map(|(i, j)| number(random, i, j)).collect_vec();
    text(50, &numbers, &random.list(50..=50, |random| round(random, 50, 50)))
}

/// A small `x` turns more discs, so it is favoured.
fn round(random: &mut Random, n: usize, m: usize) -> String {
    let largest_x = random.pick(&[n, n.min(3)]);
    format!("{} {} {}", random.int(2..=largest_x), random.int(0..=1), random.int(1..m))
}

fn text(m: usize, numbers: &[usize], rounds: &[String]) -> String {
    let discs = numbers.chunks(m).map(|disc| disc.iter().join(" ")).join("\n");
    format!("{} {m} {}\n{discs}\n{}", numbers.len() / m, rounds.len(), rounds.join("\n"))
}

judge_stress::stress!(
    generate,
    brute_force,
    [any_numbers, few_values, all_equal, never_matching, first_and_last_disc]
);
