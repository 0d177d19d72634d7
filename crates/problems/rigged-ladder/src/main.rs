//! # Rigged ladder (Baekjoon 15684)
//!
//! A ladder game has up to 10 poles and 30 levels. Add the fewest rungs, and at most three, so that
//! every path ends on the pole where it starts.
//!
//! **Slow way.** Try all 3.2 million ways to choose three of the 270 places, and follow the paths
//! for each. A compiled program that gives up at the first wrong path is just quick enough.
//!
//! **Idea.** Backtrack with 0 spare rungs, then with 1, 2 and 3, so that the first success is the
//! answer. Go back as soon as the wrong paths are more than twice the spare rungs.
//!
//! **Why it is right.** Exactly two paths cross a new rung. They swap their ends, and all other
//! paths stay as they were. So one rung mends at most two paths, and going back loses no answer.
//!
//! **Traps.** A new rung may not touch a rung on either side, be it old or new. The answer can be
//! 0. It is tempting to require an even number of rungs between each two poles, but that is wrong:
//! six rungs that alternate between poles 1–2 and poles 2–3 bring every path home.
//!
//! **Complexity.** O((N·H)⁴) as a bound, but the search seldom gets to its third rung.

use judge_io::{bad_input, integer, Program};
use proconio::input;

fn solve(mut ladder: Ladder) -> Option<usize> {
    let places: Vec<Place> = (0..ladder.rungs.len())
        .flat_map(|level| (1..ladder.poles).map(move |pole| (level, pole)))
        .collect();
    (0..=3).find(|&spare| can_rig(&mut ladder, &places, spare))
}

/// Whether at most `spare` new rungs, in some of `places`, bring every path home.
fn can_rig(ladder: &mut Ladder, places: &[Place], spare: usize) -> bool {
    let wrong = ladder.wrong_paths();
    if wrong == 0 {
        return true;
    }
    if wrong > 2 * spare {
        return false;
    }
    for (index, &(level, pole)) in places.iter().enumerate() {
        if ladder.has_room((level, pole)) {
            ladder.rungs[level][pole] = true;
            let is_rigged = can_rig(ladder, &places[index + 1..], spare - 1);
            ladder.rungs[level][pole] = false;
            if is_rigged {
                return true;
            }
        }
    }
    false
}

struct Ladder {
    poles: usize,
    /// `rungs[level][pole]` joins `pole` to `pole + 1`. Poles count from 1, so each level has an
    /// unused entry at both ends, and `has_room` needs no bounds check.
    rungs: Vec<Vec<bool>>,
}

impl Ladder {
    fn has_room(&self, (level, pole): Place) -> bool {
        !self.rungs[level][pole - 1..=pole + 1].contains(&true)
    }

    /// Follows all paths at once, and counts those that end on another pole than their own.
    fn wrong_paths(&self) -> usize {
        let mut path_on: Vec<usize> = (0..=self.poles).collect();
        for level in &self.rungs {
            for pole in (1..self.poles).filter(|&pole| level[pole]) {
                path_on.swap(pole, pole + 1);
            }
        }
        (1..=self.poles).filter(|&pole| path_on[pole] != pole).count()
    }
}

/// A level, from 0, and the pole at the left end of a rung, from 1.
type Place = (usize, usize);

const FORMAT: &str = "\
N M H           poles, rungs and levels
M lines of A B  a rung on level A, from pole B to pole B + 1; both count from 1";

fn main() {
    Program::stdin(FORMAT).run(|source| {
        input! {
            from source,
            n: with integer("the number of poles", 2..=10),
            m: with integer("the number of rungs", 0..=270),
            h: with integer("the number of levels", 1..=30),
            rungs: [(usize, usize); m],
        }
        let mut ladder = Ladder { poles: n, rungs: vec![vec![false; n + 1]; h] };
        for (a, b) in rungs {
            if !(1..=h).contains(&a) || !(1..n).contains(&b) || !ladder.has_room((a - 1, b)) {
                bad_input("expected rungs within the ladder, and no two that touch");
            }
            ladder.rungs[a - 1][b] = true;
        }
        solve(ladder).map_or(-1, |added| added as i32)
    });
}
