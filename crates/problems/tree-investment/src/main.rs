//! # Tree investment (Baekjoon 16235)
//!
//! On a field of up to 10×10 cells, trees eat, die and seed through the four seasons. Count the
//! trees after up to 1,000 years.
//!
//! **Slow way.** Keep every tree in a heap, or sort them all each spring. Thousands of trees are
//! alive at once, so that is millions of heap operations, and the limit is only 0.3 seconds.
//!
//! **Idea.** Trees of one age in one cell are all alike, so keep them as a group: an age and a
//! count. One division tells how many of a group can eat. Each cell lists its groups from oldest
//! to youngest, and new trees go on the end.
//!
//! **Why it is right.** A cell starts with at most one tree. All survivors age together, and new
//! trees are younger than any survivor, so the list stays in order with no sorting.
//!
//! **Traps.** Dead trees become nutrients only after all trees of the cell have had their turn to
//! eat. Each dead tree's age is halved and rounded down on its own. A tree seeds by its new age,
//! after spring. Its place is given as row, then column, although they are called x and y.
//!
//! **Complexity.** O(K·N²·G), with G groups in a cell. G stays small, because trees of G different
//! ages need about G²/2 nutrients every year.

use itertools::{iproduct, Itertools};
use judge_io::{bad_input, integer, Program};
use proconio::input;

fn solve(fertiliser: &[Vec<u32>], trees: &[(usize, usize, u32)], years: usize) -> u32 {
    let n = fertiliser.len();
    let mut field = vec![vec![Cell { nutrients: 5, groups: Vec::new() }; n]; n];
    for &(row, column, age) in trees {
        field[row - 1][column - 1].groups.push(Group { age, count: 1 });
    }
    for _ in 0..years {
        for cell in field.iter_mut().flatten() {
            let dead = spring(cell);
            summer(cell, &dead);
        }
        autumn(&mut field);
        winter(&mut field, fertiliser);
    }
    field.iter().flatten().flat_map(|cell| &cell.groups).map(|group| group.count).sum()
}

/// The trees eat and grow, youngest first. Returns those that starve.
fn spring(cell: &mut Cell) -> Vec<Group> {
    let mut dead = Vec::new();
    for group in cell.groups.iter_mut().rev() {
        let Group { age, count } = *group;
        let fed = count.min(cell.nutrients / age);
        cell.nutrients -= fed * age;
        *group = Group { age: age + 1, count: fed };
        if fed < count {
            dead.push(Group { age, count: count - fed });
        }
    }
    cell.groups.retain(|group| group.count > 0);
    dead
}

fn summer(cell: &mut Cell, dead: &[Group]) {
    for group in dead {
        cell.nutrients += group.age / 2 * group.count;
    }
}

/// Each cell gets one new tree for each seeding tree in the eight cells around it.
fn autumn(field: &mut [Vec<Cell>]) {
    let n = field.len();
    let seeding = field.iter().map(|row| row.iter().map(seeding_trees).collect_vec()).collect_vec();
    let near = |index: usize| index.saturating_sub(1)..n.min(index + 2);
    for (row, column) in iproduct!(0..n, 0..n) {
        let around = iproduct!(near(row), near(column)).filter(|&place| place != (row, column));
        let count = around.map(|(row, column)| seeding[row][column]).sum();
        field[row][column].groups.push(Group { age: 1, count });
    }
}

fn seeding_trees(cell: &Cell) -> u32 {
    cell.groups.iter().filter(|group| group.age % 5 == 0).map(|group| group.count).sum()
}

fn winter(field: &mut [Vec<Cell>], fertiliser: &[Vec<u32>]) {
    for (cell, amount) in field.iter_mut().flatten().zip(fertiliser.iter().flatten()) {
        cell.nutrients += amount;
    }
}

#[derive(Clone)]
struct Cell {
    nutrients: u32,
    /// From oldest to youngest.
    groups: Vec<Group>,
}

/// The trees of one age in one cell.
#[derive(Clone, Copy)]
struct Group {
    age: u32,
    count: u32,
}

const FORMAT: &str = "\
N M K                the side of the field, trees and years
N rows of N numbers  the nutrients that each cell gets in winter
M lines of x y z     a tree's row and column, from 1, and its age";

fn main() {
    Program::stdin(FORMAT).run(|source| {
        input! {
            from source,
            n: with integer("the side of the field", 1..=10),
            m: with integer("the number of trees", 1..=100),
            k: with integer("the number of years", 1..=1000),
            fertiliser: [[u32; n]; n],
            trees: [(usize, usize, u32); m],
        }
        if fertiliser.iter().flatten().any(|&amount| amount > 100) {
            bad_input("expected at most 100 nutrients for a cell in winter");
        }
        let is_inside = |index| (1..=n).contains(&index);
        if !trees.iter().all(|&(x, y, z)| is_inside(x) && is_inside(y) && (1..=10).contains(&z)) {
            bad_input("expected trees with a row and column from 1 to N, and an age from 1 to 10");
        }
        if !trees.iter().map(|&(x, y, _)| (x, y)).all_unique() {
            bad_input("expected each tree in a different cell");
        }
        solve(&fertiliser, &trees, k)
    });
}
