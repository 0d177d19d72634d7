//! # Migration (Baekjoon 16234)
//!
//! In a grid of up to 50×50 countries, neighbours whose populations differ by L to R open their
//! border, and each connected union shares its people equally. Count the days on which this
//! happens.
//!
//! **Slow way.** Scan the whole grid once for each union, to clear the marks or to write the
//! average. A day can have N² unions, so that is O(N⁴) a day.
//!
//! **Idea.** Each day, start a flood fill from every country that is not yet seen. Keep the
//! countries that it finds in a list, which is both the queue and the union to average.
//!
//! **Why it is right.** All borders open before anybody moves, yet a union can be averaged as soon
//! as it is found: its countries are seen, and no later fill of that day enters them. So each fill
//! compares only the morning's populations.
//!
//! **Traps.** The answer counts days, not unions, and not the last day, when no border opens.
//! Compare a country with its neighbour, not with the start of the fill. A country behind a closed
//! border may still join through another, so mark it as seen only when it joins.
//!
//! **Complexity.** O(N²) a day, for at most 2,000 days.

use std::ops::RangeInclusive;

use itertools::iproduct;
use judge_io::{bad_input, integer, Program};
use proconio::input;

/// The days of migration, or `None` if there are more than the task allows.
fn solve(mut land: Vec<Vec<usize>>, open_gaps: RangeInclusive<usize>) -> Option<u32> {
    let mut days = 0;
    while migrate(&mut land, &open_gaps) {
        days += 1;
        if days > 2000 {
            return None;
        }
    }
    Some(days)
}

/// Plays one day, and tells whether any border opened.
fn migrate(land: &mut [Vec<usize>], open_gaps: &RangeInclusive<usize>) -> bool {
    let n = land.len();
    let mut seen = vec![vec![false; n]; n];
    let mut union = Vec::new();
    let mut has_opened = false;
    for (row, column) in iproduct!(0..n, 0..n) {
        if seen[row][column] {
            continue;
        }
        seen[row][column] = true;
        union.clear();
        union.push((row, column));
        grow(&mut union, &mut seen, land, open_gaps);
        if union.len() > 1 {
            share_people(land, &union);
            has_opened = true;
        }
    }
    has_opened
}

/// Adds to a union every country that it can reach through open borders.
fn grow(
    union: &mut Vec<Place>,
    seen: &mut [Vec<bool>],
    land: &[Vec<usize>],
    open_gaps: &RangeInclusive<usize>,
) {
    let n = land.len();
    let mut done = 0;
    while let Some(&(row, column)) = union.get(done) {
        let people = land[row][column];
        // At the edge, `wrapping_sub` gives a huge index, which fails the bounds check.
        let (up, left) = (row.wrapping_sub(1), column.wrapping_sub(1));
        for (row, column) in [(up, column), (row + 1, column), (row, left), (row, column + 1)] {
            let is_new = row < n && column < n && !seen[row][column];
            if is_new && open_gaps.contains(&people.abs_diff(land[row][column])) {
                seen[row][column] = true;
                union.push((row, column));
            }
        }
        done += 1;
    }
}

fn share_people(land: &mut [Vec<usize>], union: &[Place]) {
    let total: usize = union.iter().map(|&(row, column)| land[row][column]).sum();
    for &(row, column) in union {
        land[row][column] = total / union.len();
    }
}

/// A row and a column.
type Place = (usize, usize);

const FORMAT: &str = "\
N L R                the side of the land; the least and greatest gap that opens a border
N rows of N numbers  populations, 0 to 100";

fn main() {
    Program::stdin(FORMAT).run(|source| {
        input! {
            from source,
            n: with integer("the side of the land", 1..=50),
            l: with integer("the least gap", 1..=100),
            r: with integer("the greatest gap", l..=100),
            land: [[usize; n]; n],
        }
        if land.iter().flatten().any(|&people| people > 100) {
            bad_input("expected populations from 0 to 100");
        }
        solve(land, l..=r).unwrap_or_else(|| bad_input("expected at most 2000 days of migration"))
    });
}
