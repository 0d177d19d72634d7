//! # Start taxi (Baekjoon 19238)
//!
//! In a city of up to 20×20 cells, a taxi keeps fetching the nearest passenger, and earns twice the
//! fuel that each ride uses. Print the fuel that is left at the end, or -1 if the taxi fails.
//!
//! **Slow way.** Before each ride, find the distance to each passenger with a search of its own.
//! That is O(M²·N²): 80,000 searches for 400 passengers.
//!
//! **Idea.** One breadth-first search gives the distances to all cells. Run it from the taxi, and
//! take the passenger with the smallest `(distance, row, column)`. Run it again from there, for the
//! length of the ride.
//!
//! **Why it is right.** The order of those triples is exactly the task's rule, so the order of the
//! search does not matter. Fuel only falls until the passenger gets out, so one check at that
//! moment covers both drives.
//!
//! **Traps.** Walls may cut off a passenger or a destination. A passenger may wait on the taxi's
//! own cell. Destinations may be shared, or be where others wait, so do not write them on the grid.
//! Arriving with no fuel is a success, but the reward cannot pay for the ride itself.
//!
//! **Complexity.** O(M·N²): two searches for each passenger.

use std::collections::{BTreeMap, VecDeque};

use judge_io::{bad_input, integer, Program};
use proconio::input;

/// The fuel that is left at the end. `waiting` maps each passenger's place to their destination.
fn solve(
    city: &[Vec<u8>],
    mut taxi: Place,
    mut fuel: usize,
    mut waiting: BTreeMap<Place, Place>,
) -> Option<usize> {
    while !waiting.is_empty() {
        let (fetch, passenger) = nearest(city, taxi, waiting.keys().copied())?;
        let destination = waiting.remove(&passenger).expect("the passenger is waiting");
        let (ride, _) = nearest(city, passenger, [destination])?;
        fuel = fuel.checked_sub(fetch + ride)? + 2 * ride;
        taxi = destination;
    }
    Some(fuel)
}

/// The nearest target and its distance, if any is in reach. Ties go by row, then by column.
fn nearest(
    city: &[Vec<u8>],
    start: Place,
    targets: impl IntoIterator<Item = Place>,
) -> Option<(usize, Place)> {
    let distances = distances(city, start);
    let with_distance = |(row, column): Place| Some((distances[row][column]?, (row, column)));
    targets.into_iter().filter_map(with_distance).min()
}

/// The steps from `start` to each cell that is in reach.
fn distances(city: &[Vec<u8>], start: Place) -> Vec<Vec<Option<usize>>> {
    let n = city.len();
    let mut distances = vec![vec![None; n]; n];
    distances[start.0][start.1] = Some(0);
    let mut queue = VecDeque::from([(start, 0)]);
    while let Some(((row, column), steps)) = queue.pop_front() {
        // At the edge, `wrapping_sub` gives a huge index, which fails the bounds check.
        let (up, left) = (row.wrapping_sub(1), column.wrapping_sub(1));
        for (row, column) in [(up, column), (row + 1, column), (row, left), (row, column + 1)] {
            let is_open = row < n && column < n && city[row][column] == EMPTY;
            if is_open && distances[row][column].is_none() {
                distances[row][column] = Some(steps + 1);
                queue.push_back(((row, column), steps + 1));
            }
        }
    }
    distances
}

/// A row and a column, from 0.
type Place = (usize, usize);

const EMPTY: u8 = 0;
const WALL: u8 = 1;

const FORMAT: &str = "\
N M fuel             the side of the city, the passengers, and the fuel at the start
N rows of N numbers  0 empty, 1 wall
r c                  the taxi's row and column (from 1)
M lines: r c r2 c2   where a passenger waits, and their destination";

fn main() {
    Program::stdin(FORMAT).run(|source| {
        input! {
            from source,
            n: with integer("the side of the city", 1..=50),
            m: with integer("the number of passengers", 0..=n * n),
            fuel: with integer("the fuel", 0..=1_000_000_000),
            city: [[u8; n]; n],
            taxi: (usize, usize),
            passengers: [(usize, usize, usize, usize); m],
        }
        if city.iter().flatten().any(|&cell| cell > WALL) {
            bad_input("expected cells of 0 or 1");
        }
        let place = |row: usize, column: usize| {
            let (row, column) = (row.wrapping_sub(1), column.wrapping_sub(1));
            if row >= n || column >= n || city[row][column] == WALL {
                bad_input("expected places on empty cells, with rows and columns from 1 to N");
            }
            (row, column)
        };
        let rides = passengers.into_iter().map(|(r, c, r2, c2)| (place(r, c), place(r2, c2)));
        let waiting: BTreeMap<_, _> = rides.collect();
        if waiting.len() < m {
            bad_input("expected passengers who wait on different cells");
        }
        solve(&city, place(taxi.0, taxi.1), fuel, waiting).map_or(-1, |fuel| fuel as i64)
    });
}
