//! # Matrix operations (Programmers 118670)
//!
//! `ShiftRow` moves every row down by one, and the last to the top. `Rotate` moves every border
//! cell one step clockwise. Print the matrix after up to 100,000 operations.
//!
//! **Idea.** Moving the cells costs up to 100,000 steps an operation, so move ends instead. Cut the
//! matrix into its left column, its right column and the inner part of each row:
//!
//! ```text
//!   1 │  2  3 │  4               5 │  1  2 │  3
//!   5 │  6  7 │  8   Rotate →    9 │  6  7 │  4
//!   9 │ 10 11 │ 12              10 │ 11 12 │  8
//! ```
//!
//! `ShiftRow` turns both columns and the order of the rows by one. `Rotate` pushes a value into one
//! end of each of the four sides, and what drops out of the other end goes on into the next side.
//!
//! **Why it is right.** Within a side, `Rotate` keeps the order of the values, so only the four
//! that turn a corner change sides. No part ever changes its length, so each is a ring over cells
//! that stay where they were read, and we only remember where its front is.
//!
//! **Trap.** With two columns the inner parts are empty, and a value passes straight through.
//!
//! **Complexity.** O(1) an operation, O(R·C + K) in all.

mod trace;

use std::mem::swap;

use judge_io::{grid, integer, list, one_of, Grid, Program};
use proconio::input;

const FORMAT: &str = "\
R C                  at least 2 each, R*C up to 10^7
R rows of C numbers
K                    up to 10^7
K words              ShiftRow or Rotate";
const MAX: usize = 10_000_000;

#[derive(Clone, Copy, Debug)]
enum Operation {
    ShiftRow,
    Rotate,
}

fn main() {
    let words = [("ShiftRow", Operation::ShiftRow), ("Rotate", Operation::Rotate)];
    Program::function(FORMAT).traced().run(|source| {
        let mut trace = source.trace();
        input! {
            from source,
            cells: with grid(2.., MAX, integer("a cell", ..)),
            operations: with list("the list of operations", ..=MAX, one_of("an operation", &words)),
        }
        match &mut trace {
            Some(trace) => {
                solve(cells, &operations, |done, matrix| trace::draw(trace, done, matrix))
            }
            None => solve(cells, &operations, |_, _| {}),
        }
    });
}

/// `watch` sees the matrix at the start and after each operation.
fn solve(
    cells: Grid<i32>,
    operations: &[Operation],
    mut watch: impl FnMut(Option<Operation>, &Matrix),
) -> Grid<i32> {
    let mut matrix = Matrix::new(cells);
    watch(None, &matrix);
    for &operation in operations {
        match operation {
            Operation::ShiftRow => matrix.shift_row(),
            Operation::Rotate => matrix.rotate(),
        }
        watch(Some(operation), &matrix);
    }
    matrix.into_grid()
}

/// The cells, and the front of each ring over them.
#[derive(Clone)]
struct Matrix {
    cells: Grid<i32>,
    left: usize,
    right: usize,
    top: usize,
    inner: Vec<usize>,
}

impl Matrix {
    fn new(cells: Grid<i32>) -> Self {
        let inner = vec![0; cells.rows];
        Self { cells, left: 0, right: 0, top: 0, inner }
    }

    #[inline]
    fn shift_row(&mut self) {
        for front in [&mut self.left, &mut self.right, &mut self.top] {
            *front = before(*front, self.cells.rows);
        }
    }

    /// Carries the top left value along the top, down the right, along the bottom and up the left.
    #[inline]
    fn rotate(&mut self) {
        let (rows, width) = (self.cells.rows, self.cells.columns - 2);
        let (top, bottom) = (self.top, before(self.top, rows));
        let mut carried = self.cells[self.left][0];
        if width > 0 {
            self.inner[top] = before(self.inner[top], width);
            swap(&mut carried, &mut self.cells[top][1 + self.inner[top]]);
        }
        self.right = before(self.right, rows);
        swap(&mut carried, &mut self.cells[self.right][1 + width]);
        if width > 0 {
            swap(&mut carried, &mut self.cells[bottom][1 + self.inner[bottom]]);
            self.inner[bottom] = after(self.inner[bottom], width);
        }
        self.cells[self.left][0] = carried;
        self.left = after(self.left, rows);
    }

    /// Turns every ring until its front comes first.
    fn into_grid(mut self) -> Grid<i32> {
        let (rows, columns) = (self.cells.rows, self.cells.columns);
        if columns > 2 {
            for (row, &front) in self.inner.iter().enumerate() {
                self.cells[row][1..columns - 1].rotate_left(front);
            }
        }
        for (column, front) in [(0, self.left), (columns - 1, self.right)] {
            let mut side: Vec<_> = (0..rows).map(|row| self.cells[row][column]).collect();
            // Level with the top row, so that the last turn puts whole rows in place.
            side.rotate_left((front + rows - self.top) % rows);
            for (row, value) in side.into_iter().enumerate() {
                self.cells[row][column] = value;
            }
        }
        self.cells.cells.rotate_left(self.top * columns);
        self.cells
    }
}

/// The place before `at` on a ring of `len` places.
fn before(at: usize, len: usize) -> usize {
    at.checked_sub(1).unwrap_or(len - 1)
}

/// The place after `at` on a ring of `len` places.
fn after(at: usize, len: usize) -> usize {
    if at + 1 == len {
        0
    } else {
        at + 1
    }
}
