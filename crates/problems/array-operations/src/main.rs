//! # Array operations (Baekjoon 17140)
//!
//! Each second, every row or every column of an array is replaced by its numbers and their counts.
//! Print the first second, up to 100, at which a given cell holds K.
//!
//! **Idea.** Simulate it, but write only the R operation. The C operation is the same one between
//! two transposes. Build a new array each time, so that its own lengths are its size.
//!
//! **Why it is right.** A transpose turns the columns into rows and keeps the order within each.
//! Pairs of `(count, number)` sort by count first and by number second, as the task asks.
//!
//! **Traps.** The array can shrink as well as grow, and nothing of the old one may be left behind.
//! The wanted cell may be outside the array for now. Zeros are not counted, and may stand in the
//! middle of a line. A square array takes R. Both 0 and 100 are possible answers.
//!
//! **Complexity.** O(T·L² log L), for T = 100 seconds and sides of at most L = 100.

use itertools::Itertools;
use judge_io::{bad_input, integer, Program};
use proconio::input;

/// The row and the column count from 0.
fn solve(mut array: Array, row: usize, column: usize, wanted: usize) -> Option<i32> {
    for second in 0..=MAX_SECONDS {
        let (height, width) = (array.len(), array[0].len());
        if row < height && column < width && array[row][column] == wanted {
            return Some(second);
        }
        array = if height >= width { r_operation(&array) } else { c_operation(&array) };
    }
    None
}

fn r_operation(array: &Array) -> Array {
    let mut rows = array.iter().map(|row| tally(row)).collect_vec();
    let longest = rows.iter().map(Vec::len).max().expect("there is a row");
    for row in &mut rows {
        row.resize(longest.min(MAX_SIDE), 0);
    }
    rows
}

fn c_operation(array: &Array) -> Array {
    transpose(&r_operation(&transpose(array)))
}

/// Each number but 0, followed by its count. The rarest come first, and then the smallest.
fn tally(line: &[usize]) -> Vec<usize> {
    let counted = line.iter().filter(|&&number| number != 0).sorted().dedup_with_count();
    counted.sorted().flat_map(|(count, &number)| [number, count]).collect()
}

fn transpose(array: &Array) -> Array {
    (0..array[0].len()).map(|column| array.iter().map(|row| row[column]).collect()).collect()
}

type Array = Vec<Vec<usize>>;

const MAX_SECONDS: i32 = 100;
const MAX_SIDE: usize = 100;

const FORMAT: &str = "\
R C K                a row, a column, and the number to wait for there
3 rows of 3 numbers  the array, with numbers from 1 to 100";

fn main() {
    Program::stdin(FORMAT).run(|source| {
        input! {
            from source,
            r: with integer("a row", 1..=100),
            c: with integer("a column", 1..=100),
            k: with integer("the number to wait for", 1..=100),
            array: [[usize; 3]; 3],
        }
        if array.iter().flatten().any(|number| !(1..=100).contains(number)) {
            bad_input("expected an array of numbers from 1 to 100");
        }
        solve(array, r - 1, c - 1, k).unwrap_or(-1)
    });
}
