use itertools::Itertools;
use judge_stress::Random;
use proconio::{input, source::once::OnceSource};

/// A long belt has weak cells, which keeps the rounds few. Some belts have many cells of
/// durability 1, which wear out early and make the robots queue up.
fn generate(random: &mut Random) -> String {
    let (longest, strongest) = random.pick(&[(8, 10), (20, 40), (6, 1000), (100, 6), (4, 3)]);
    let n = random.int(2..=longest);
    let has_weak_cells = random.pick(&[false, true]);
    let durability = random.list(2 * n..=2 * n, |random| {
        let is_weak = has_weak_cells && random.int(0..=3) == 3;
        random.int(1..=if is_weak { 1 } else { strongest })
    });
    let fewest = random.pick(&[n, 1, 1, 2 * n]);
    text(random.int(fewest..=2 * n), &durability)
}

/// The cells stand still, and the two ends of the conveyor go round them backwards. Each cell
/// knows whether it has a robot, and the worn-out cells are counted anew in each round.
fn brute_force(input: &str) -> String {
    input! { from OnceSource::from(input), n: usize, k: usize, mut left: [u32; 2 * n] }
    let mut has_robot = vec![false; 2 * n];
    let (mut round, mut entrance) = (0, 0);
    while left.iter().filter(|&&uses| uses == 0).count() < k {
        round += 1;
        entrance = (entrance + 2 * n - 1) % (2 * n);
        let exit = (entrance + n - 1) % (2 * n);
        has_robot[exit] = false;
        for offset in (0..n - 1).rev() {
            let (from, to) = ((entrance + offset) % (2 * n), (entrance + offset + 1) % (2 * n));
            if has_robot[from] && !has_robot[to] && left[to] >= 1 {
                (has_robot[from], has_robot[to]) = (false, to != exit);
                left[to] -= 1;
            }
        }
        if left[entrance] >= 1 {
            has_robot[entrance] = true;
            left[entrance] -= 1;
        }
    }
    round.to_string()
}

/// The most wear: every cell is as strong as it can be, and all must wear out.
fn all_strong(_: &mut Random) -> String {
    text(200, &[1000; 200])
}

/// The longest belt, with any durabilities, runs until all are worn out.
fn to_the_end(random: &mut Random) -> String {
    text(200, &random.list(200..=200, |random| random.int(1..=1000)))
}

/// The belt stops while it is still busy with robots.
fn half_worn(random: &mut Random) -> String {
    text(100, &random.list(200..=200, |random| random.int(1..=1000)))
}

/// One strong cell loses only 1 in each full turn, so the answer is close to 200,000.
fn one_strong_cell(_: &mut Random) -> String {
    text(200, &[vec![1000], vec![1; 199]].concat())
}

/// On the shortest belt, each robot is carried off before it can walk.
fn shortest(_: &mut Random) -> String {
    text(4, &[1000; 4])
}

fn text(k: usize, durability: &[u32]) -> String {
    format!("{} {k}\n{}", durability.len() / 2, durability.iter().join(" "))
}

judge_stress::stress!(
    generate,
    brute_force,
    [all_strong, to_the_end, half_worn, one_strong_cell, shortest]
);
