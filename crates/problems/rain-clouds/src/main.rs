//! # Rain clouds (Baekjoon 21610)
//!
//! Clouds move over a grid of up to 50×50 baskets, rain into them, and form again from their water.
//! Print how much water is left after M commands.
//!
//! **Slow way.** To learn whether a cell had rain, search the list of clouds. That is O(N⁴) for
//! each command.
//!
//! **Idea.** Simulate it, with a function for each step. A cloud moves its whole distance at once,
//! with a remainder. Before new clouds form, mark the cells that had rain in a grid of flags.
//!
//! **Why it is right.** All clouds move by the same amount, so two never share a cell. Copying
//! water needs no second grid: it asks only whether a basket is empty, and it adds only to baskets
//! that had rain, which are not empty either way.
//!
//! **Traps.** Clouds wrap around the edges, but diagonal neighbours do not. The distance can be
//! many times N, and `%` of a negative number is negative. All the rain must fall before any water
//! is copied. A cell that had rain forms no cloud, but only in this command. A command with no
//! clouds can still form new ones. The last command forms clouds too, which lowers the total.
//!
//! **Complexity.** O(M·N²).

use itertools::iproduct;
use judge_io::{bad_input, integer, Program};
use proconio::input;

fn solve(water: Vec<Vec<usize>>, commands: &[(usize, i32)]) -> usize {
    let n = water.len();
    let mut field = Field { n, water, clouds: iproduct!(n - 2..n, 0..2).collect() };
    for &(direction, distance) in commands {
        field.move_clouds(DIRECTIONS[direction - 1], distance);
        field.rain();
        field.copy_water();
        field.form_clouds();
    }
    field.water.iter().flatten().sum()
}

struct Field {
    n: usize,
    water: Vec<Vec<usize>>,
    /// The row and the column of each cloud, from 0. Clouds that have rained stay in this list
    /// until new ones form.
    clouds: Vec<(usize, usize)>,
}

impl Field {
    fn move_clouds(&mut self, (down, right): (i32, i32), distance: i32) {
        let wrap = |at: i32| at.rem_euclid(self.n as i32) as usize;
        for (row, column) in &mut self.clouds {
            *row = wrap(*row as i32 + down * distance);
            *column = wrap(*column as i32 + right * distance);
        }
    }

    fn rain(&mut self) {
        for &(row, column) in &self.clouds {
            self.water[row][column] += 1;
        }
    }

    fn copy_water(&mut self) {
        for &(row, column) in &self.clouds {
            // At the edge, `wrapping_sub` gives a huge index, which fails the bounds check.
            let (up, left) = (row.wrapping_sub(1), column.wrapping_sub(1));
            let diagonals = iproduct!([up, row + 1], [left, column + 1]);
            let inside = diagonals.filter(|&(row, column)| row < self.n && column < self.n);
            let with_water = inside.filter(|&(row, column)| self.water[row][column] > 0).count();
            self.water[row][column] += with_water;
        }
    }

    fn form_clouds(&mut self) {
        let mut had_rain = vec![vec![false; self.n]; self.n];
        for (row, column) in self.clouds.drain(..) {
            had_rain[row][column] = true;
        }
        for (row, column) in iproduct!(0..self.n, 0..self.n) {
            if self.water[row][column] >= 2 && !had_rain[row][column] {
                self.water[row][column] -= 2;
                self.clouds.push((row, column));
            }
        }
    }
}

/// Steps down and to the right. The first direction is left, and the others follow clockwise.
const DIRECTIONS: [(i32, i32); 8] =
    [(0, -1), (-1, -1), (-1, 0), (-1, 1), (0, 1), (1, 1), (1, 0), (1, -1)];

const FORMAT: &str = "\
N M                  the side of the grid, and the number of commands
N rows of N numbers  the water in each basket, from 0 to 100
M lines of d s       a direction (1 left, then clockwise up to 8), and a distance from 1 to 50";

fn main() {
    Program::stdin(FORMAT).run(|source| {
        input! {
            from source,
            n: with integer("the side of the grid", 2..=50),
            m: with integer("the number of commands", 1..=100),
            water: [[usize; n]; n],
            commands: [(usize, i32); m],
        }
        if water.iter().flatten().any(|&units| units > 100) {
            bad_input("expected from 0 to 100 units of water in each basket");
        }
        if commands.iter().any(|(d, s)| !(1..=8).contains(d) || !(1..=50).contains(s)) {
            bad_input("expected directions from 1 to 8, and distances from 1 to 50");
        }
        solve(water, &commands)
    });
}
