//! # Archery contest (Programmers 92342)
//!
//! Each ring's points go to the archer with more arrows in it, and to Apeach on a tie. Given her n
//! arrows, place Ryan's n so that he wins by the most points. n is at most 10.
//!
//! **Slow way.** Try all 11 rings for each arrow in turn, which is 11¹⁰ ways, or about 2.6·10¹⁰.
//! The order of the arrows does not matter, and without it there are 184,756 ways. That is few
//! enough to pass, but most of them waste arrows.
//!
//! **Idea.** Look at one ring. Ryan wins it with one arrow more than Apeach has there. More arrows
//! gain nothing, and fewer are as good as none. So the only choice is which of the rings from 10 to
//! 1 to win, and there are just 2¹⁰ sets. Try each that he has the arrows for, and put the spare
//! arrows in ring 0.
//!
//! **Why it is right.** The margin depends only on the set of rings that Ryan wins. Among the ways
//! to win one set, the tie-break prefers the most arrows in ring 0, and that is the way we try.
//!
//! **Traps.** Aim for the margin, not for Ryan's score: a ring taken from Apeach is worth double.
//! A ring that nobody hits scores for nobody. A draw is a loss. All n arrows must be shot. The
//! tie-break reads the list from its end, and may need to go past the lowest ring that is hit.
//!
//! **Complexity.** 2¹⁰ sets, with a few passes over the 11 rings for each.

use itertools::{izip, Itertools};
use judge_io::{bad_input, call};

/// The last place of a list is ring 0, and the places before it are rings 10 to 1.
const RING_ZERO: usize = 10;

fn solution(n: i32, info: Vec<i32>) -> Vec<i32> {
    (0..RING_ZERO)
        .powerset()
        .filter_map(|places| arrows_to_win(&places, n, &info))
        .filter(|ryan| margin(ryan, &info) > 0)
        .max_by_key(|ryan| (margin(ryan, &info), ryan.iter().rev().copied().collect_vec()))
        .unwrap_or(vec![-1])
}

/// Ryan's list if he wins just the rings at these places, or `None` if n arrows are too few.
fn arrows_to_win(places: &[usize], n: i32, apeach: &[i32]) -> Option<Vec<i32>> {
    let mut ryan = vec![0; apeach.len()];
    for &place in places {
        ryan[place] = apeach[place] + 1;
    }
    let spare = n - ryan.iter().sum::<i32>();
    ryan[RING_ZERO] = spare;
    (spare >= 0).then_some(ryan)
}

/// Ryan's score minus Apeach's.
fn margin(ryan: &[i32], apeach: &[i32]) -> i32 {
    let mut margin = 0;
    for (points, &his, &hers) in izip!((0..=10).rev(), ryan, apeach) {
        if his > hers {
            margin += points;
        } else if hers > 0 {
            margin -= points;
        }
    }
    margin
}

fn main() {
    call(|n: i32, info: Vec<i32>| {
        if !(1..=1_000_000).contains(&n) {
            bad_input("expected n from 1 to 10^6");
        }
        let in_range = info.iter().all(|arrows| (0..=n).contains(arrows));
        if info.len() != 11 || !in_range || info.iter().sum::<i32>() != n {
            bad_input("expected 11 counts from 0 to n that add up to n");
        }
        solution(n, info)
    });
}
