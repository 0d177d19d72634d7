//! # Conveyor robots (Baekjoon 20055)
//!
//! A belt of 2N cells rotates, while robots are loaded onto it, walk along it and wear its cells
//! out. Print the round in which at least K cells are worn out for the first time.
//!
//! **Idea.** Simulate it. Keep the durabilities in a deque, so that a rotation is O(1) and an index
//! is always a position. Keep the robots' positions in a queue, oldest first. Count a cell at the
//! moment that it wears out, so that no round has to look at the whole belt.
//!
//! **Why it is right.** Robots never pass each other. So only the oldest can be at the unloading
//! position, and a robot can only be blocked by the one before it in the queue. Unloading can wait
//! until all have walked: if one walks to the end, the next is at least two cells from there, and
//! cannot reach it in this round. The belt always stops, because every 2N rounds each cell passes
//! the loading position, where it loses 1 unless it is already worn out.
//!
//! **Traps.** Unload twice in a round: after the rotation, and after the walk. Robots get off at
//! position N, not 2N. The front robot walks first, and makes room for the next. Several cells can
//! wear out in one round, so the count may jump past K.
//!
//! **Complexity.** O(N²·A), for durabilities up to A: at most 2N·A = 200,000 rounds, each with
//! fewer than N robots.

use std::collections::VecDeque;

use judge_io::{bad_input, integer, Program};
use proconio::input;

fn solve(durability: Vec<u32>, k: usize) -> u32 {
    let mut belt = Belt { durability: durability.into(), robots: VecDeque::new(), worn_out: 0 };
    let mut rounds = 0;
    while belt.worn_out < k {
        belt.rotate();
        belt.walk();
        belt.load();
        rounds += 1;
    }
    rounds
}

/// Positions count from 0.
struct Belt {
    /// The durability of the cell that is now at each position.
    durability: VecDeque<u32>,
    /// The position of each robot, the oldest first.
    robots: VecDeque<usize>,
    /// How many cells have durability 0.
    worn_out: usize,
}

impl Belt {
    fn rotate(&mut self) {
        self.durability.rotate_right(1);
        for position in &mut self.robots {
            *position += 1;
        }
        self.unload();
    }

    fn walk(&mut self) {
        for robot in 0..self.robots.len() {
            let next = self.robots[robot] + 1;
            let is_taken = robot > 0 && self.robots[robot - 1] == next;
            if !is_taken && self.durability[next] > 0 {
                self.robots[robot] = next;
                self.wear(next);
            }
        }
        self.unload();
    }

    /// No robot is in the way, because the cell has just come up from underneath.
    fn load(&mut self) {
        if self.durability[0] > 0 {
            self.robots.push_back(0);
            self.wear(0);
        }
    }

    fn unload(&mut self) {
        let last_on_top = self.durability.len() / 2 - 1;
        if self.robots.front() == Some(&last_on_top) {
            self.robots.pop_front();
        }
    }

    fn wear(&mut self, position: usize) {
        self.durability[position] -= 1;
        if self.durability[position] == 0 {
            self.worn_out += 1;
        }
    }
}

const FORMAT: &str = "\
N K         the cells on top of the belt, and how many cells must wear out
2N numbers  the durability of each cell, from 1 to 1000";

fn main() {
    Program::stdin(FORMAT).run(|source| {
        input! {
            from source,
            n: with integer("the number of cells on top", 2..=100),
            k: with integer("the number of cells to wear out", 1..=2 * n),
            durability: [u32; 2 * n],
        }
        if durability.iter().any(|cell| !(1..=1000).contains(cell)) {
            bad_input("expected durabilities from 1 to 1000");
        }
        solve(durability, k)
    });
}
