//! # Choosing dice (Programmers 258709)
//!
//! Take half of up to 10 dice, and leave the rest to an opponent. Find the half that is the most
//! likely to roll a higher total than the other half.
//!
//! **Slow way.** Try all 6¹⁰ rolls for each of the 252 choices. That is 1.5 × 10¹⁰ rolls.
//!
//! **Idea.** 252 choices are few, so try them all, and make each one cheap. Notice that the two
//! sides roll independently, and that only their totals meet. Five dice have 6⁵ = 7,776 rolls, but
//! no total above 500. So count each side's rolls by total, adding one die at a time. Then go up
//! through the totals, with a running count of the opponent's rolls that are lower.
//!
//! **Why it is right.** Each of my rolls can happen with each of theirs, so I win with a total `t`
//! in (my rolls of `t`) × (their rolls below `t`) ways. Every choice has the same 6ⁿ equally likely
//! outcomes, so the most wins is the highest chance.
//!
//! **Traps.** A draw is not a win for either side. So the best choice need not have the fewest
//! losses, and the other half's wins are not 6ⁿ minus mine. The dice with the highest averages need
//! not be the best. Equal totals count once for each roll, so a set of totals is not enough.
//!
//! **Complexity.** O(C(n, n/2) · n · 6 · T), where T ≤ 500 is the highest total. That is a few
//! million steps.

use itertools::Itertools;
use judge_io::{bad_input, call};

fn solution(dice: Vec<Vec<usize>>) -> Vec<usize> {
    choices(dice.len()).max_by_key(|choice| wins(&dice, choice)).expect("there is a choice")
}

/// Every way to take half of the dice 1 to `n`, each in ascending order.
fn choices(n: usize) -> impl Iterator<Item = Vec<usize>> {
    (1..=n).combinations(n / 2)
}

/// In how many of all 6ⁿ outcomes the chosen dice beat the others.
fn wins(dice: &[Vec<usize>], choice: &[usize]) -> usize {
    // `mine[total]` counts the rolls with that total. With no dice there is one roll, of total 0.
    let (mut mine, mut theirs) = (vec![1], vec![1]);
    for (number, die) in (1..).zip(dice) {
        let side = if choice.contains(&number) { &mut mine } else { &mut theirs };
        *side = add_die(side, die);
    }
    let (mut wins, mut theirs_below) = (0, 0);
    for (total, count) in mine.into_iter().enumerate() {
        wins += count * theirs_below;
        theirs_below += theirs.get(total).unwrap_or(&0);
    }
    wins
}

/// The number of rolls with each total, after one more die is thrown with the others.
fn add_die(rolls: &[usize], die: &[usize]) -> Vec<usize> {
    let highest_face = die.iter().max().expect("a die has faces");
    let mut with_die = vec![0; rolls.len() + highest_face];
    for (total, count) in rolls.iter().enumerate() {
        for face in die {
            with_die[total + face] += count;
        }
    }
    with_die
}

fn main() {
    call(|dice: Vec<Vec<usize>>| {
        if ![2, 4, 6, 8, 10].contains(&dice.len()) {
            bad_input("expected 2, 4, 6, 8 or 10 dice");
        }
        if dice.iter().any(|die| die.len() != 6 || die.iter().any(|f| !(1..=100).contains(f))) {
            bad_input("expected six faces from 1 to 100 on each die");
        }
        if choices(dice.len()).map(|choice| wins(&dice, &choice)).max_set().len() > 1 {
            bad_input("expected exactly one best choice");
        }
        solution(dice)
    });
}
