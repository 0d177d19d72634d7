use itertools::Itertools;
use judge_stress::Random;
use proconio::{input, source::once::OnceSource};

/// Most grids have few walls, so that they can be filled. Some have hardly any empty cells.
fn generate(random: &mut Random) -> String {
    let largest = random.pick(&[5, 6, 10]);
    let n = random.int(4..=largest);
    let viruses = 11 - random.int(1..=10);
    let most_active = random.pick(&[viruses, viruses.min(2)]);
    let m = random.int(1..=most_active);
    let room = n * n - viruses;
    let walls = match random.int(0..8) {
        0..=4 => random.int(room / 8..=room / 3),
        5 | 6 => random.int(0..=room),
        _ => room - random.int(0..=2),
    };
    text(n, m, &scattered(random, n, viruses, walls))
}

/// Plays each choice a second at a time. A set of cells is held as bits, eleven to a row so that no
/// row touches the next.
fn brute_force(input: &str) -> String {
    input! { from OnceSource::from(input), n: usize, m: usize, cells: [u8; n * n] }
    let bits = |kind| {
        cells.iter().positions(move |&cell| cell == kind).map(|at| 1_u128 << (at / n * 11 + at % n))
    };
    let (empty, viruses): (u128, u128) = (bits(0).sum(), bits(2).sum());
    let play = |choice: Vec<u128>| {
        let (mut active, mut seconds): (u128, i32) = (choice.iter().sum(), 0);
        while active & empty != empty {
            let beside = active << 1 | active >> 1 | active << 11 | active >> 11;
            let new = beside & (empty | viruses) & !active;
            if new == 0 {
                return None;
            }
            active |= new;
            seconds += 1;
        }
        Some(seconds)
    };
    bits(2).combinations(m).filter_map(play).min().unwrap_or(-1).to_string()
}

/// The most choices, and each one fills the whole grid.
fn open(random: &mut Random) -> String {
    text(50, 5, &scattered(random, 50, 10, 0))
}

/// All ten viruses are active. That is one choice, but 3,628,800 orders.
fn all_active(random: &mut Random) -> String {
    text(50, 10, &scattered(random, 50, 10, 100))
}

/// The very last cell is walled in, so every choice fails after filling all the rest.
fn sealed_corner(random: &mut Random) -> String {
    let mut cells = scattered(random, 50, 10, 0);
    (cells[2449], cells[2498], cells[2499]) = (1, 1, 0);
    text(50, 5, &cells)
}

/// One winding corridor with all the viruses at its start takes over 1,200 seconds.
fn corridor(_: &mut Random) -> String {
    let is_wall = |row, column| row % 4 == 1 && column != 49 || row % 4 == 3 && column != 0;
    let mut cells = (0..2500).map(|at| u8::from(is_wall(at / 50, at % 50))).collect_vec();
    cells[..10].fill(2);
    text(50, 5, &cells)
}

/// Only the last of the 252 choices works: each of the last five viruses has a room to itself.
fn last_choice(_: &mut Random) -> String {
    let is_wall = |row, column| row < 2 || column % 10 == 0;
    let mut cells = (0..2500).map(|at| u8::from(is_wall(at / 50, at % 50))).collect_vec();
    cells[..5].fill(2);
    for column in [9, 19, 29, 39, 49] {
        cells[49 * 50 + column] = 2;
    }
    text(50, 5, &cells)
}

/// There is nothing to fill, and half of the viruses stay inactive.
fn no_empty_cell(random: &mut Random) -> String {
    text(50, 5, &scattered(random, 50, 10, 2490))
}

fn scattered(random: &mut Random, n: usize, viruses: usize, walls: usize) -> Vec<u8> {
    let mut cells = [vec![2; viruses], vec![1; walls], vec![0; n * n - viruses - walls]].concat();
    (0..viruses + walls).for_each(|at| cells.swap(at, random.int(at..n * n)));
    cells
}

fn text(n: usize, m: usize, cells: &[u8]) -> String {
    format!("{n} {m}\n{}", cells.chunks(n).map(|row| row.iter().join(" ")).join("\n"))
}

judge_stress::stress!(
    generate,
    brute_force,
    [open, all_active, sealed_corner, corridor, last_choice, no_empty_cell]
);
