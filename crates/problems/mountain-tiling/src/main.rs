//! # Mountain tiling (Programmers 258705)
//!
//! A row of 2n + 1 triangles has peaks on some of the n that point down. Count the ways to cover it
//! with triangles and rhombuses, modulo 10,007. n is up to 100,000.
//!
//! **Slow way.** List the tilings. Their number more than doubles each time n grows by 1.
//!
//! **Idea.** A huge count along a thin strip suggests dynamic programming from left to right. To
//! find the state, notice that every rhombus covers exactly one triangle that points down. So a
//! tiling is one choice for each of those: stay alone, join the peak, join the left, or join the
//! right. Single tiles fill the rest. The only conflict is when two neighbours both want the
//! triangle between them. So keep two counts: the ways that leave the next such triangle free, and
//! the ways that have taken it.
//!
//! **Why it is right.** Choices without a conflict give exactly one tiling, and each tiling comes
//! from just one list of choices. Of all earlier choices, only the last can rule out the next one,
//! and the two counts tell those cases apart.
//!
//! **Traps.** The counts overflow within a few dozen steps, so take the remainder at each step, and
//! again after the last sum. A formula that subtracts can give a negative remainder. A recursive
//! version goes 100,000 calls deep.
//!
//! **Complexity.** O(n) time, and O(1) extra memory.

use judge_io::{bad_input, call};

const MODULUS: u32 = 10_007;

fn solution(n: usize, tops: Vec<u32>) -> u32 {
    // The ways so far, by the state of the triangle to the left of the next one that points down.
    let (mut free, mut taken) = (1, 0);
    for top in &tops[..n] {
        let all = free + taken;
        let alone = all;
        let with_peak = all * top;
        let with_left = free;
        let with_right = all;
        free = (alone + with_peak + with_left) % MODULUS;
        taken = with_right % MODULUS;
    }
    (free + taken) % MODULUS
}

fn main() {
    call(|n: usize, tops: Vec<u32>| {
        if tops.len() != n || tops.iter().any(|&top| top > 1) {
            bad_input("expected n tops, each 0 or 1");
        }
        solution(n, tops)
    });
}
