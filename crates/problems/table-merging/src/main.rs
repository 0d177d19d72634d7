//! # Table merging (Programmers 150366)
//!
//! Run up to 1,000 commands that write, replace, merge, unmerge and print the cells of a 50 × 50
//! table.
//!
//! **Idea.** Merging suggests union-find, but union-find cannot split a group. So look at the
//! limits: 1,000 commands times 2,500 positions is only 2.5 million steps, and every command can
//! afford a pass over the whole table. Let each position name the *leader* of its cell directly,
//! and keep the cell's value at the leader. A merge or an unmerge is then one pass that changes
//! leaders.
//!
//! **Why it is right.** After every command, two positions are in the same cell exactly when they
//! have the same leader, and only leaders hold values. So a value is stored once, and no old copy
//! can come back after an unmerge.
//!
//! **Traps.** If only the second cell of a merge has a value, that value stays. Two different
//! positions may already be one cell, and merging them must not erase its value. An unmerge leaves
//! the value at the position in the command, which may not be the leader. With union-find, list all
//! members before you reset any, or you cut the links that lead to the rest. A value may look like
//! a number, so tell the two kinds of `UPDATE` apart by counting words.
//!
//! **Complexity.** O(50²) for each command.

use itertools::Itertools;
use judge_io::{bad_input, call};

const SIDE: usize = 50;

fn solution(commands: Vec<String>) -> Vec<String> {
    let mut table = Table::new();
    let mut printed = Vec::new();
    for command in &commands {
        match command.split_whitespace().collect_vec()[..] {
            ["UPDATE", r, c, value] => table.update(position(r, c), value),
            ["UPDATE", old, new] => table.replace(old, new),
            ["MERGE", r1, c1, r2, c2] => table.merge(position(r1, c1), position(r2, c2)),
            ["UNMERGE", r, c] => table.unmerge(position(r, c)),
            ["PRINT", r, c] => printed.push(table.print(position(r, c))),
            _ => unreachable!("there are only five commands"),
        }
    }
    printed
}

/// Numbers the positions from 0, row by row.
fn position(r: &str, c: &str) -> usize {
    let index = |word: &str| word.parse::<usize>().expect("it is a number") - 1;
    index(r) * SIDE + index(c)
}

struct Table<'a> {
    /// For each position, the one position that stands for its whole cell.
    leader: Vec<usize>,
    /// Each cell's value, at its leader. All other positions have `None`.
    value: Vec<Option<&'a str>>,
}

impl<'a> Table<'a> {
    fn new() -> Self {
        Self { leader: (0..SIDE * SIDE).collect(), value: vec![None; SIDE * SIDE] }
    }

    fn update(&mut self, at: usize, value: &'a str) {
        self.value[self.leader[at]] = Some(value);
    }

    fn replace(&mut self, old: &str, new: &'a str) {
        for value in self.value.iter_mut().flatten() {
            if *value == old {
                *value = new;
            }
        }
    }

    /// Both values are taken out before one is put back, so a cell can be merged with itself.
    fn merge(&mut self, first: usize, second: usize) {
        let (first, second) = (self.leader[first], self.leader[second]);
        let first_value = self.value[first].take();
        let second_value = self.value[second].take();
        self.value[first] = first_value.or(second_value);
        for leader in &mut self.leader {
            if *leader == second {
                *leader = first;
            }
        }
    }

    fn unmerge(&mut self, at: usize) {
        let old_leader = self.leader[at];
        self.value[at] = self.value[old_leader].take();
        for (position, leader) in self.leader.iter_mut().enumerate() {
            if *leader == old_leader {
                *leader = position;
            }
        }
    }

    fn print(&self, at: usize) -> String {
        self.value[self.leader[at]].unwrap_or("EMPTY").to_owned()
    }
}

fn main() {
    call(|commands: Vec<String>| {
        if commands.len() > 10_000 {
            bad_input("expected up to 10,000 commands");
        }
        let fits = |word: &str| matches!(word.parse(), Ok(1..=SIDE));
        let is_valid = |command: &String| match command.split_whitespace().collect_vec()[..] {
            ["UPDATE", _, _] => true,
            ["UPDATE", r, c, _] | ["UNMERGE" | "PRINT", r, c] => fits(r) && fits(c),
            ["MERGE", r1, c1, r2, c2] => [r1, c1, r2, c2].into_iter().all(fits),
            _ => false,
        };
        if !commands.iter().all(is_valid) {
            bad_input(r#"expected commands such as ["PRINT 1 2"], with positions from 1 to 50"#);
        }
        solution(commands)
    });
}
