//! # Heaters (Baekjoon 23289)
//!
//! Heaters blow into a house of up to 20×20 cells with thin walls. In each round the heat also
//! spreads, and leaks out at the rim. Count the rounds until every sensor is warm enough.
//!
//! **Idea.** Simulate at most 100 rounds. Let one function, `step`, know about the walls and the
//! edges. A wind then moves by an optional step sideways and a step forward, which covers all
//! twelve cases of direction and slant. The winds never change, so add them up only once.
//!
//! **Why it is right.** Each move takes a wind one cell further forward, so a cell can be in only
//! one of its five layers. Repeated cells are dropped before each step forward, so a heater
//! warms no cell twice. Spreading reads the old temperatures, and meets each pair of neighbours
//! once, from the upper or the left one.
//!
//! **Traps.** A slanting move goes sideways first: the other way round meets other walls. A wall
//! blocks both ways, and a cell can have several. Heaters do not block a wind. A corner cools by 1,
//! not by 2, and no cell goes below 0. Sensors are read after the cooling, and one that was warm
//! enough can be too cold again in the next round.
//!
//! **Complexity.** O(R·C) for each round, and at most 25 cells for each heater.

use std::collections::HashSet;

use itertools::{iproduct, Itertools};
use judge_io::{bad_input, integer, Program};
use proconio::input;

fn solve(house: &House, heaters: &[Heater], sensors: &[Place], k: i32) -> u32 {
    let mut warmth = vec![vec![0; house.columns]; house.rows];
    for heater in heaters {
        house.blow(heater, &mut warmth);
    }
    let mut temperatures = vec![vec![0; house.columns]; house.rows];
    for round in 1..=100 {
        for (row, column) in house.places() {
            temperatures[row][column] += warmth[row][column];
        }
        house.spread(&mut temperatures);
        house.cool(&mut temperatures);
        if sensors.iter().all(|&(row, column)| temperatures[row][column] >= k) {
            return round;
        }
    }
    101
}

struct House {
    rows: usize,
    columns: usize,
    /// The two cells that each wall separates, with the upper or the left one first.
    walls: HashSet<(Place, Place)>,
}

impl House {
    /// Adds the wind of one heater to `warmth`.
    fn blow(&self, heater: &Heater, warmth: &mut Grid) {
        let forward @ (dr, dc) = heater.direction;
        // A cell and its neighbours to the left and right of the wind, where no wall is between.
        let with_sides = |at| [Some(at), self.step(at, (dc, -dr)), self.step(at, (-dc, dr))];
        // The cells from which the wind takes its next step forward.
        let mut starts = vec![heater.place];
        for degrees in (1..=5).rev() {
            let layer = starts.iter().filter_map(|&at| self.step(at, forward)).collect_vec();
            for &(row, column) in &layer {
                warmth[row][column] += degrees;
            }
            starts = layer.into_iter().flat_map(with_sides).flatten().unique().collect();
        }
    }

    fn spread(&self, temperatures: &mut Grid) {
        let before = temperatures.clone();
        for ((row, column), direction) in iproduct!(self.places(), [RIGHT, DOWN]) {
            if let Some((r, c)) = self.step((row, column), direction) {
                // Division rounds towards zero, so this is also right when the heat flows back.
                let flow = (before[row][column] - before[r][c]) / 4;
                temperatures[row][column] -= flow;
                temperatures[r][c] += flow;
            }
        }
    }

    fn cool(&self, temperatures: &mut Grid) {
        let (bottom, right) = (self.rows - 1, self.columns - 1);
        for (row, column) in self.places() {
            let on_rim = row == 0 || row == bottom || column == 0 || column == right;
            if on_rim && temperatures[row][column] > 0 {
                temperatures[row][column] -= 1;
            }
        }
    }

    /// The next cell in a direction, unless a wall or the edge of the house is in the way.
    fn step(&self, from: Place, (dr, dc): Direction) -> Option<Place> {
        let to = (from.0.checked_add_signed(dr)?, from.1.checked_add_signed(dc)?);
        let is_inside = to.0 < self.rows && to.1 < self.columns;
        (is_inside && !self.walls.contains(&(from.min(to), from.max(to)))).then_some(to)
    }

    fn places(&self) -> impl Iterator<Item = Place> {
        iproduct!(0..self.rows, 0..self.columns)
    }
}

struct Heater {
    place: Place,
    direction: Direction,
}

/// A number of degrees for each cell.
type Grid = Vec<Vec<i32>>;

/// A row and a column, counted from 0.
type Place = (usize, usize);

/// What one step adds to the row and to the column.
type Direction = (isize, isize);

const RIGHT: Direction = (0, 1);
const LEFT: Direction = (0, -1);
const UP: Direction = (-1, 0);
const DOWN: Direction = (1, 0);

/// In the order of the input's numbers.
const DIRECTIONS: [Direction; 4] = [RIGHT, LEFT, UP, DOWN];

const FORMAT: &str = "\
R C K                rows, columns and the temperature to reach
R rows of C numbers  0 empty, 1 to 4 a heater (facing right, left, up, down), 5 a sensor
W                    the number of walls
W lines of x y t     a wall above (t = 0) or to the right of (t = 1) row x, column y";

fn main() {
    Program::stdin(FORMAT).run(|source| {
        input! {
            from source,
            rows: with integer("the number of rows", 2..=50),
            columns: with integer("the number of columns", 2..=50),
            k: i32,
            cells: [[usize; columns]; rows],
            w: with integer("the number of walls", 0..=5000),
            walls: [(usize, usize, u8); w],
        }
        let walls = walls.into_iter().map(|wall| match wall {
            (x @ 2.., y @ 1.., 0) if x <= rows && y <= columns => ((x - 2, y - 1), (x - 1, y - 1)),
            (x @ 1.., y @ 1.., 1) if x <= rows && y < columns => ((x - 1, y - 1), (x - 1, y)),
            _ => bad_input("expected walls of type 0 or 1, each between two cells"),
        });
        let house = House { rows, columns, walls: walls.collect() };
        let (mut heaters, mut sensors) = (Vec::new(), Vec::new());
        for place in house.places() {
            match cells[place.0][place.1] {
                0 => {}
                d @ 1..=4 => heaters.push(Heater { place, direction: DIRECTIONS[d - 1] }),
                5 => sensors.push(place),
                _ => bad_input("expected cells from 0 to 5"),
            }
        }
        let is_blocked = |heater: &Heater| house.step(heater.place, heater.direction).is_none();
        if sensors.is_empty() || heaters.iter().any(is_blocked) {
            bad_input("expected a sensor, and no heater that faces a wall or the edge");
        }
        solve(&house, &heaters, &sensors, k)
    });
}
