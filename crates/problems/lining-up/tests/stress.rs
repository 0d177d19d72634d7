use itertools::Itertools;
use judge_stress::Random;
use proconio::{input, source::once::OnceSource};

fn generate(random: &mut Random) -> String {
    let students = random.int(2..=5);
    with_pairs(random, students, 0..=6)
}

/// Tries every order. The checker holds both this one and the solution's to the pairs.
fn brute_force(input: &str) -> String {
    input! { from OnceSource::from(input), students: usize, pairs: [(usize, usize)] }
    let agrees = |line: &Vec<usize>| {
        let place = |student| line.iter().position(|&other| other == student);
        pairs.iter().all(|&(first, second)| place(first) < place(second))
    };
    (1..=students).permutations(students).find(agrees).unwrap().iter().join(" ")
}

fn largest(random: &mut Random) -> String {
    with_pairs(random, 32_000, 100_000..=100_000)
}

/// All pairs agree with one hidden order, so they have no cycle.
fn with_pairs(
    random: &mut Random,
    students: usize,
    count: std::ops::RangeInclusive<usize>,
) -> String {
    let order = (1..=students).sorted_by_cached_key(|_| random.int(0..students)).collect_vec();
    let pairs = random.list(count, |random| {
        let first = random.int(0..students - 1);
        format!("{} {}", order[first], order[random.int(first + 1..students)])
    });
    format!("{students} {}\n{}", pairs.len(), pairs.join("\n"))
}

judge_stress::stress!(generate, brute_force, [largest]);
