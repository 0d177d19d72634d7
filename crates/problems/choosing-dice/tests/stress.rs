use std::ops::RangeInclusive;

use itertools::Itertools;
use judge_stress::Random;

type Dice = Vec<Vec<usize>>;

/// Up to six dice. Most rounds have few different faces, so that draws decide the answer.
fn generate(random: &mut Random) -> Dice {
    let n = random.pick(&[4, 2, 4, 6, 4, 6]);
    let spread = random.pick(&[2, 3, 99, 2, 5, 20]);
    let lowest = random.int(1..=100 - spread);
    let is_balanced = random.pick(&[true, false]);
    let mut tries = (0..20).map(|_| match is_balanced {
        true => balanced(random, n, lowest..=lowest + spread),
        false => random_dice(random, n, lowest..=lowest + spread),
    });
    let valid = tries.find(|dice| all_differ(dice) && best_choices(dice).len() == 1);
    valid.unwrap_or_else(|| (lowest..lowest + 2).map(|face| vec![face; 6]).collect())
}

fn brute_force(dice: Dice) -> Vec<usize> {
    best_choices(&dice).remove(0)
}

/// Lists every roll of each side, and looks up each of A's rolls among B's sorted ones.
fn best_choices(dice: &Dice) -> Vec<Vec<usize>> {
    let totals = |numbers: &[usize]| {
        numbers.iter().fold(vec![0], |totals, number| {
            dice[number - 1].iter().flat_map(|face| totals.iter().map(move |t| t + face)).collect()
        })
    };
    let halves = (0..1_u32 << dice.len()).filter(|set| set.count_ones() as usize == dice.len() / 2);
    let splits =
        halves.map(|set| (1..=dice.len()).partition(|number| set >> (number - 1) & 1 == 1));
    let best = splits.max_set_by_key(|(a, b): &(Vec<usize>, Vec<usize>)| {
        let rolls_of_b = totals(b).into_iter().sorted_unstable().collect_vec();
        totals(a).iter().map(|a| rolls_of_b.partition_point(|b| b < a)).sum::<usize>()
    });
    best.into_iter().map(|(a, _)| a).collect()
}

/// The most dice, with the most different totals.
fn ten_dice(random: &mut Random) -> Dice {
    different(|| random_dice(random, 10, 1..=100))
}

/// All dice have the same average, so the best choice is ahead by very little.
fn close_race(random: &mut Random) -> Dice {
    different(|| balanced(random, 10, 1..=100))
}

/// Totals up to 500, with many draws.
fn highest_faces(random: &mut Random) -> Dice {
    different(|| random_dice(random, 10, 95..=100))
}

/// The last five dice win all 6¹⁰ outcomes. Every other choice can draw or lose.
fn certain_win(_: &mut Random) -> Dice {
    let low = (0..5).map(|at| vec![50, 1, 2, 3, 4, 5 + at]);
    let high = (0..5).map(|at| vec![51, 100, 99, 98, 97, 96 - at]);
    low.chain(high).collect()
}

/// The one size that is neither the largest nor among the random rounds.
fn eight_dice(random: &mut Random) -> Dice {
    different(|| balanced(random, 8, 1..=9))
}

fn random_dice(random: &mut Random, n: usize, faces: RangeInclusive<usize>) -> Dice {
    random.list(n..=n, |random| random.list(6..=6, |random| random.int(faces.clone())))
}

/// Dice with equal sums. Each starts with the middle value, and its faces trade points.
fn balanced(random: &mut Random, n: usize, faces: RangeInclusive<usize>) -> Dice {
    let (lowest, highest) = faces.into_inner();
    random.list(n..=n, |random| {
        let mut die = vec![(lowest + highest) / 2; 6];
        for from in 0..6 {
            let to = random.int(0..6);
            let points = random.int(0..=usize::min(die[from] - lowest, highest - die[to]));
            die[from] -= points;
            die[to] += points;
        }
        die
    })
}

/// Draws again until no two dice are the same. A tie for the best choice is slow to find at this
/// size, so that is left to the solution, which refuses it.
fn different(draw: impl FnMut() -> Dice) -> Dice {
    std::iter::repeat_with(draw).find(all_differ).unwrap()
}

fn all_differ(dice: &Dice) -> bool {
    dice.iter().map(|die| die.iter().sorted().collect_vec()).all_unique()
}

judge_stress::stress_function!(
    generate,
    brute_force,
    [ten_dice, close_race, highest_faces, certain_win, eight_dice]
);
