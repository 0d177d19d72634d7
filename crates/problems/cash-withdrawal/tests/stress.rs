use std::sync::LazyLock;

use itertools::Itertools;
use judge_stress::Random;

const VALUES: [usize; 9] = [50_000, 10_000, 5_000, 1_000, 500, 100, 50, 10, 1];
const MOST: usize = 120_000;

fn generate(random: &mut Random) -> String {
    random.int(0..=MOST).to_string()
}

/// Assumes nothing of the values: tries each as the last piece of every sum.
fn brute_force(input: &str) -> String {
    static BEST: LazyLock<Vec<[u32; 9]>> = LazyLock::new(|| {
        let mut best = vec![[0; 9]];
        for sum in 1..=MOST {
            let fitting = (0..9).filter(|&piece| VALUES[piece] <= sum);
            let last =
                fitting.min_by_key(|&piece| best[sum - VALUES[piece]].iter().sum::<u32>()).unwrap();
            best.push(best[sum - VALUES[last]]);
            best[sum][last] += 1;
        }
        best
    });
    BEST[input.trim().parse::<usize>().unwrap()].iter().join(" ")
}

fn largest(_: &mut Random) -> String {
    "1000000".into()
}

judge_stress::stress!(generate, brute_force, [largest]);
