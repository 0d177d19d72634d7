//! # Shark classroom (Baekjoon 21608)
//!
//! Students take seats one by one in a room of up to 20×20, each next to as many of their four
//! favourites as they can. Print how satisfied the class is in the end.
//!
//! **Idea.** For each student, look at every empty seat. Put the rules into one tuple, the most
//! important first: the favourites next to the seat, the empty seats next to it, and its place
//! in reverse order. The largest tuple wins.
//!
//! **Why it is right.** Tuples are compared from the left, so a rule counts only where all earlier
//! rules tie. No two seats have the same place, so there is exactly one winner.
//!
//! **Traps.** The best seat may have no favourite and no empty seat next to it. A search that
//! starts from a best of (0, 0) and wants something better then finds nothing. Satisfaction is
//! counted only when everyone sits, as a favourite may come later. The students do not come in the
//! order of their numbers, and liking is not mutual.
//!
//! **Complexity.** O(N⁴): N² students each look at N² seats, 160,000 in all.

use std::cmp::Reverse;

use itertools::{iproduct, Itertools};
use judge_io::{bad_input, integer, Program};
use proconio::input;

/// Each student is a number and four favourites.
fn solve(n: usize, students: &[(usize, Vec<usize>)]) -> u32 {
    let mut room = Room { seats: vec![vec![EMPTY; n]; n] };
    let mut seated = Vec::new();
    for (number, favourites) in students {
        let (row, column) = room.choose_seat(favourites);
        room.seats[row][column] = *number;
        seated.push(((row, column), favourites));
    }
    seated.iter().map(|&(seat, favourites)| SATISFACTION[room.next_to(seat, favourites)]).sum()
}

struct Room {
    /// The number of the student in each seat, or `EMPTY`.
    seats: Vec<Vec<usize>>,
}

impl Room {
    fn choose_seat(&self, favourites: &[usize]) -> Seat {
        let n = self.seats.len();
        iproduct!(0..n, 0..n)
            .filter(|&(row, column)| self.seats[row][column] == EMPTY)
            .max_by_key(|&seat| {
                (self.next_to(seat, favourites), self.next_to(seat, &[EMPTY]), Reverse(seat))
            })
            .expect("there is a seat for every student")
    }

    /// How many of the seats next to this one hold one of the `wanted` numbers.
    fn next_to(&self, (row, column): Seat, wanted: &[usize]) -> usize {
        // At the edge, `wrapping_sub` gives a huge index, for which `get` finds nothing.
        let (up, left) = (row.wrapping_sub(1), column.wrapping_sub(1));
        [(up, column), (row + 1, column), (row, left), (row, column + 1)]
            .into_iter()
            .filter_map(|(row, column)| self.seats.get(row)?.get(column))
            .filter(|number| wanted.contains(number))
            .count()
    }
}

/// A row and a column.
type Seat = (usize, usize);

const EMPTY: usize = 0;

/// By the number of favourites next to a student.
const SATISFACTION: [u32; 5] = [0, 1, 10, 100, 1000];

const FORMAT: &str = "\
N                      the side of the room
N*N rows of 5 numbers  a student, then the four students whom they like";

fn main() {
    Program::stdin(FORMAT).run(|source| {
        input! {
            from source,
            n: with integer("the side of the room", 3..=40),
            students: [(usize, [usize; 4]); n * n],
        }
        if !students.iter().map(|&(number, _)| number).sorted().eq(1..=n * n) {
            bad_input("expected each student from 1 to N*N once");
        }
        for (number, favourites) in &students {
            let is_other = |other| other != number && (1..=n * n).contains(other);
            if !favourites.iter().all(is_other) || !favourites.iter().all_unique() {
                bad_input("expected each student to like four different classmates");
            }
        }
        solve(n, &students)
    });
}
