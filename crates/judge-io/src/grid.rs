//! A rectangle of cells in one allocation.

use std::ops::{Index, IndexMut};

/// What [`grid`](crate::grid()) reads. `grid[row][column]` is a cell.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Grid<T> {
    /// The number of rows.
    pub rows: usize,
    /// The number of columns.
    pub columns: usize,
    /// All `rows * columns` cells, row after row.
    pub cells: Vec<T>,
}

impl<T> Index<usize> for Grid<T> {
    type Output = [T];

    fn index(&self, row: usize) -> &[T] {
        &self.cells[row * self.columns..][..self.columns]
    }
}

impl<T> IndexMut<usize> for Grid<T> {
    fn index_mut(&mut self, row: usize) -> &mut [T] {
        &mut self.cells[row * self.columns..][..self.columns]
    }
}
