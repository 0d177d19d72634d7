//! # Dragon curves (Baekjoon 15685)
//!
//! Draw up to 20 dragon curves, of generation 10 or less, on a grid of 101×101 points. Count the
//! unit squares whose four corners are all on curves.
//!
//! **Idea.** Hold a curve as the directions of its steps. The next generation has the same steps,
//! and then those steps in reverse order, each turned 90° to the left. In the task's numbers a left
//! turn adds 1, modulo 4: `0` grows into `0 1`, then `0 1 2 1`, then `0 1 2 1 2 3 2 1`. Walk each
//! curve, and put its points in a set.
//!
//! **Why it is right.** The copy turns around the end point, so we walk it from its end back to its
//! start. That reverses the order of the steps, and turns each by 180°. Together with the copy's
//! 90° clockwise, this is 90° to the left. Each square is counted once, at its top left corner.
//!
//! **Traps.** `x` is the column, and `y` grows downwards. Coordinates go up to 100, so an array
//! needs 101 places, but no square starts at 100. The start point is on the curve too. Only the
//! corners of a square matter, not its sides, and they may be on different curves.
//!
//! **Complexity.** O(N·2^G) for generation G: about 20,000 steps in all.

use std::collections::HashSet;

use itertools::Itertools;
use judge_io::{bad_input, integer, Program};
use proconio::input;

fn solve(curves: &[Curve]) -> usize {
    let drawn: HashSet<Point> = curves.iter().flat_map(Curve::points).collect();
    let is_top_left_corner = |&&(x, y): &&Point| {
        [(x + 1, y), (x, y + 1), (x + 1, y + 1)].iter().all(|corner| drawn.contains(corner))
    };
    drawn.iter().filter(is_top_left_corner).count()
}

struct Curve {
    start: Point,
    direction: usize,
    generation: usize,
}

impl Curve {
    /// The direction of each step, from the start point to the end point.
    fn directions(&self) -> Vec<usize> {
        let mut directions = vec![self.direction];
        for _ in 0..self.generation {
            let copy = directions.iter().rev().map(|direction| (direction + 1) % 4).collect_vec();
            directions.extend(copy);
        }
        directions
    }

    fn points(&self) -> Vec<Point> {
        let (mut x, mut y) = self.start;
        let mut points = vec![self.start];
        for direction in self.directions() {
            let (dx, dy) = STEPS[direction];
            (x, y) = (x + dx, y + dy);
            points.push((x, y));
        }
        points
    }
}

/// An `x` and a `y`.
type Point = (i32, i32);

/// Right, up, left and down.
const STEPS: [Point; 4] = [(1, 0), (0, -1), (-1, 0), (0, 1)];

const FORMAT: &str = "\
N                   the number of curves
N lines of x y d g  start point, direction (0 right, 1 up, 2 left, 3 down), generation";

fn main() {
    Program::stdin(FORMAT).run(|source| {
        input! {
            from source,
            n: with integer("the number of curves", 1..=100),
            curves: [(i32, i32, usize, usize); n],
        }
        let curve = |(x, y, direction, generation)| Curve { start: (x, y), direction, generation };
        let curves = curves.into_iter().map(curve).collect_vec();
        if curves.iter().any(|curve| curve.direction > 3 || curve.generation > 10) {
            bad_input("expected directions from 0 to 3, and generations from 0 to 10");
        }
        let is_on_grid = |(x, y): Point| (0..=100).contains(&x) && (0..=100).contains(&y);
        let fits =
            |curve: &Curve| is_on_grid(curve.start) && curve.points().into_iter().all(is_on_grid);
        if !curves.iter().all(fits) {
            bad_input("expected curves whose x and y stay from 0 to 100");
        }
        solve(&curves)
    });
}
