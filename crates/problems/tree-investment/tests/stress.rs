use itertools::{iproduct, Itertools};
use judge_stress::Random;
use proconio::{input, source::once::OnceSource};

/// A larger field gets fewer years, which keeps the brute force quick.
fn generate(random: &mut Random) -> String {
    let (side, most_years) = random.pick(&[(4, 40), (4, 40), (2, 150), (10, 10)]);
    let smallest = random.pick(&[2, 2, 2, 1]);
    let n = random.int(smallest..=side);
    let richest = random.pick(&[10, 30, 100, 5]);
    let fertiliser = random.list(n * n..=n * n, |random| random.int(1..=richest));
    // A tree older than 5 starves in the first spring.
    let oldest = random.pick(&[4, 5, 10]);
    let ages = random.list(1..=n * n, |random| random.int(1..=oldest));
    let fewest_years = random.pick(&[most_years / 2, 1]);
    let years = random.int(fewest_years..=most_years);
    planted(random, n, years, &fertiliser, &ages)
}

/// Keeps every single tree in one list, and sorts it each spring.
fn brute_force(input: &str) -> String {
    input! {
        from OnceSource::from(input),
        n: usize, m: usize, k: usize,
        fertiliser: [u32; n * n],
        mut trees: [(usize, usize, u32); m],
    }
    let mut soil = vec![5; n * n];
    for _ in 0..k {
        let (mut alive, mut dead) = (Vec::new(), Vec::new());
        trees.sort_by_key(|&(_, _, age)| age);
        for (x, y, age) in trees {
            let at = (x - 1) * n + y - 1;
            if soil[at] >= age {
                soil[at] -= age;
                alive.push((x, y, age + 1));
            } else {
                dead.push((at, age));
            }
        }
        dead.into_iter().for_each(|(at, age)| soil[at] += age / 2);
        trees = alive.clone();
        for (x, y, _) in alive.into_iter().filter(|&(_, _, age)| age % 5 == 0) {
            for (r, c) in iproduct!(x - 1..=x + 1, y - 1..=y + 1) {
                if (r, c) != (x, y) && r.min(c) >= 1 && r.max(c) <= n {
                    trees.push((r, c, 1));
                }
            }
        }
        (0..n * n).for_each(|at| soil[at] += fertiliser[at]);
    }
    trees.len().to_string()
}

/// The richest soil and a tree in every cell, so the most trees live.
fn full_forest(random: &mut Random) -> String {
    planted(random, 10, 1000, &[100; 100], &[1; 100])
}

/// Any amounts and any ages, for the most years.
fn uneven(random: &mut Random) -> String {
    let fertiliser = random.list(100..=100, |random| random.int(1..=100));
    let ages = random.list(100..=100, |random| random.int(1..=10));
    planted(random, 10, 1000, &fertiliser, &ages)
}

/// Nutrients pile up until the forest arrives, and then feed a great many young trees at once.
fn one_tree(random: &mut Random) -> String {
    planted(random, 10, 1000, &[100; 100], &[1])
}

/// A tree with no neighbours lives on what it has saved, and is 199 years old at the end.
fn old_tree(random: &mut Random) -> String {
    planted(random, 1, 198, &[100], &[1])
}

/// Every tree starves in the first spring, and the answer is 0.
fn all_starve(random: &mut Random) -> String {
    planted(random, 10, 1000, &[1; 100], &[10; 100])
}

/// Plants trees of these ages in different cells.
fn planted(random: &mut Random, n: usize, years: u32, fertiliser: &[u32], ages: &[u32]) -> String {
    let mut free = iproduct!(1..=n, 1..=n).collect_vec();
    let mut trees = ages.iter().map(|age| {
        let (x, y) = free.remove(random.int(0..free.len()));
        format!("{x} {y} {age}")
    });
    let rows = fertiliser.chunks(n).map(|row| row.iter().join(" ")).join("\n");
    format!("{n} {} {years}\n{rows}\n{}", ages.len(), trees.join("\n"))
}

judge_stress::stress!(generate, brute_force, [full_forest, uneven, one_tree, old_tree, all_starve]);
