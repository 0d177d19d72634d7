//! # Gerrymandering 2 (Baekjoon 17779)
//!
//! A tilted rectangle divides a city of up to 20×20 cells into five districts: itself and the four
//! corners. Place it so that the largest and the smallest population differ the least.
//!
//! **Idea.** There are at most 10,830 borders, so try each, and ask every cell for its district.
//! The border need not be drawn. Its sides are diagonals, and along a diagonal either `r + c` or
//! `r - c` stays the same. So one comparison tells whether a cell lies beyond a side.
//!
//! **Why it is right.** Measure from the top corner. A step down and right adds 2 to the sum, and a
//! step down and left adds 2 to the difference. So the sides are where the sum is 0 or `2 * d2`,
//! and where the difference is 0 or `2 * d1`. Districts 1 to 4 each take the cells in their ranges
//! that lie beyond their side, and what is left is district 5.
//!
//! **Traps.** The ranges of rows and columns are not enough: around a long, thin border, those of
//! opposite districts overlap, and no order of testing them is right. The ranges are not mirror
//! images, so copy each `<` and `≤` with care. `x` is a row and `y` is a column. A flood fill from
//! one inner cell fails on a thin border, whose inner cells touch only diagonally.
//!
//! **Complexity.** O(N⁶): about 4.3 million cells for all borders together.

use itertools::iproduct;
use judge_io::{bad_input, integer, Program};
use proconio::input;

fn solve(city: &[Vec<u32>]) -> u32 {
    let n = city.len() as i32;
    let borders = iproduct!(1..=n, 1..=n, 1..n, 1..n).map(|(x, y, d1, d2)| Border { x, y, d1, d2 });
    let gaps = borders.filter(|border| border.fits(n)).map(|border| gap(city, &border));
    gaps.min().expect("the smallest border fits")
}

/// The population of the largest district minus that of the smallest.
fn gap(city: &[Vec<u32>], border: &Border) -> u32 {
    let mut populations = [0; 5];
    for (r, row) in (1..).zip(city) {
        for (c, people) in (1..).zip(row) {
            populations[border.district(r, c) - 1] += people;
        }
    }
    populations.sort_unstable();
    populations[4] - populations[0]
}

/// Rows and columns count from 1, so that the task's formulas need no change.
struct Border {
    /// The row of the top corner.
    x: i32,
    /// The column of the top corner.
    y: i32,
    /// The steps down and left from it.
    d1: i32,
    /// The steps down and right from it.
    d2: i32,
}

impl Border {
    fn fits(&self, n: i32) -> bool {
        let &Border { x, y, d1, d2 } = self;
        x + d1 + d2 <= n && y - d1 >= 1 && y + d2 <= n
    }

    fn district(&self, r: i32, c: i32) -> usize {
        let &Border { x, y, d1, d2 } = self;
        let (sum, difference) = ((r - x) + (c - y), (r - x) - (c - y));
        if r < x + d1 && c <= y && sum < 0 {
            1
        } else if r <= x + d2 && c > y && difference < 0 {
            2
        } else if r >= x + d1 && c < y - d1 + d2 && difference > 2 * d1 {
            3
        } else if r > x + d2 && c >= y - d1 + d2 && sum > 2 * d2 {
            4
        } else {
            5
        }
    }
}

const FORMAT: &str = "\
N                    the side of the city
N rows of N numbers  the people in each cell";

fn main() {
    Program::stdin(FORMAT).run(|source| {
        input! {
            from source,
            n: with integer("the side of the city", 3..=25),
            city: [[u32; n]; n],
        }
        if city.iter().flatten().any(|&people| people > 1_000_000) {
            bad_input("expected at most 1,000,000 people in a cell");
        }
        solve(&city)
    });
}
