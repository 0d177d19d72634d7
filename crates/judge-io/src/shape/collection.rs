//! Lists, pairs and grids. In statement notation each stands in brackets.

use std::ops::RangeBounds;

use super::{Shape, Size};
use crate::scanner::Scanner;
use crate::Grid;

/// A list of `len` items. Judge format gives their count first. A list of lists may be jagged.
pub fn list<T: 'static>(
    name: &'static str,
    len: impl RangeBounds<usize>,
    item: Shape<T>,
) -> Shape<Vec<T>> {
    let size = Size::of(len);
    Shape::new(move |scanner| {
        if scanner.in_statement(b'[') {
            return scanner.listed(name, size, &item);
        }
        let count = scanner.count(&format!("the length of {name}"), size);
        item.0.repeated(scanner, count)
    })
}

/// A list whose length is known, so that judge format gives no count.
pub fn exactly<T: 'static>(count: usize, item: Shape<T>) -> Shape<Vec<T>> {
    Shape::new(move |scanner| {
        if scanner.in_statement(b'[') {
            return scanner.listed("a list", Size::of(count..=count), &item);
        }
        item.0.repeated(scanner, count)
    })
}

/// Two values: `1 2`, or `[1, 2]`.
pub fn pair<A: 'static, B: 'static>(first: Shape<A>, second: Shape<B>) -> Shape<(A, B)> {
    Shape::new(move |scanner| {
        if !scanner.in_statement(b'[') {
            return (first.0.one(scanner), second.0.one(scanner));
        }
        scanner.expect(b'[', "`[` to open a pair");
        let first = first.0.one(scanner);
        scanner.expect(b',', "`,` and the second item of a pair");
        let second = second.0.one(scanner);
        scanner.expect(b']', "`]` after the two items of a pair");
        (first, second)
    })
}

/// A rectangle with both sides in `sides` and at most `max_cells` cells. Judge format gives the
/// numbers of rows and columns first.
pub fn grid<T: 'static>(
    sides: impl RangeBounds<usize>,
    max_cells: usize,
    cell: Shape<T>,
) -> Shape<Grid<T>> {
    let sides = Size::of(sides);
    // The sizes that one side may have, given the size of the other.
    let across = move |other: usize| Size { max: sides.max.min(max_cells / other.max(1)), ..sides };
    Shape::new(move |scanner| {
        if !scanner.in_statement(b'[') {
            let rows = scanner.count("the number of rows", across(sides.min));
            let columns = scanner.count("the number of columns", across(rows));
            return Grid { rows, columns, cells: cell.0.repeated(scanner, rows * columns) };
        }
        let (mut cells, mut columns) = (Vec::new(), None);
        let rows = scanner.bracketed("a grid", across(sides.min), |scanner, row| {
            let (name, size) = match columns {
                None => ("a row", across(sides.min)),
                Some(len) if row < across(len).max => {
                    ("a row as long as the first", Size::of(len..=len))
                }
                Some(_) => scanner.unexpected(&format!("a grid of at most {max_cells} cells")),
            };
            columns =
                Some(scanner.bracketed(name, size, |scanner, _| cells.push(cell.0.one(scanner))));
        });
        Grid { rows, columns: columns.unwrap_or(0), cells }
    })
}

impl Scanner {
    fn count(&mut self, name: &str, size: Size) -> usize {
        self.integer(name, size.min as i128, size.max as i128) as usize
    }

    fn listed<T>(&mut self, name: &str, size: Size, item: &Shape<T>) -> Vec<T> {
        let mut items = Vec::new();
        self.bracketed(name, size, |scanner, _| items.push(item.0.one(scanner)));
        items
    }

    /// Reads `[a, b, …]`, calling `item` with each index, and gives the number of items.
    fn bracketed(
        &mut self,
        name: &str,
        size: Size,
        mut item: impl FnMut(&mut Self, usize),
    ) -> usize {
        let whole = || size.describe(name, "item");
        if self.peek() != Some(b'[') {
            self.unexpected(&format!("`[` to open {}", whole()));
        }
        self.advance(1);
        let mut count = 0;
        while self.peek() != Some(b']') {
            if count > 0 {
                self.expect(b',', "`,` or `]`");
            }
            if count == size.max {
                self.unexpected(&format!("`]` to close {}", whole()));
            }
            item(self, count);
            count += 1;
        }
        if count < size.min {
            self.fail(&whole(), &format!("`]` after {count}"));
        }
        self.advance(1);
        count
    }
}
