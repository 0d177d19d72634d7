use itertools::Itertools;
use judge_stress::Random;
use proconio::{input, source::once::OnceSource};

/// A random question nearly always has the answer -1, so most rounds aim at a chosen second.
fn generate(random: &mut Random) -> String {
    let most = random.pick(&[100, 10, 5, 3]);
    let numbers = random.list(9..=9, |random| random.int(1..=most));
    let second = match random.int(0..=15) {
        0..=11 => random.int(1..=12),
        12 => 0,
        13 => random.int(13..=101),
        14 => random.int(99..=101),
        _ => return text([(); 3].map(|()| random.int(1..=most)), &numbers),
    };
    text(random.pick(&newest_questions(&numbers, second)), &numbers)
}

fn brute_force(input: &str) -> String {
    input! { from OnceSource::from(input), r: usize, c: usize, k: u8, numbers: [u8; 9] }
    let (mut sheet, mut second) = (Sheet::new(&numbers), 0);
    while sheet.cells[r - 1][c - 1] != k {
        if second == 100 {
            return "-1".into();
        }
        (sheet, second) = (sheet.next(), second + 1);
    }
    second.to_string()
}

/// The array, in the top left corner of a fixed sheet of zeros.
struct Sheet {
    cells: [[u8; 100]; 100],
    rows: usize,
    columns: usize,
}

impl Sheet {
    fn new(numbers: &[u8]) -> Sheet {
        let mut cells = [[0; 100]; 100];
        (0..9).for_each(|at| cells[at / 3][at % 3] = numbers[at]);
        Sheet { cells, rows: 3, columns: 3 }
    }

    /// Counts each line in a table, and writes it to a new sheet, whose size grows as it is filled.
    fn next(&self) -> Sheet {
        let mut next = Sheet { cells: [[0; 100]; 100], rows: 0, columns: 0 };
        let place = |line, at| if self.rows < self.columns { (at, line) } else { (line, at) };
        let (lines, length) = place(self.rows, self.columns);
        for line in 0..lines {
            let (mut counts, mut numbers) = ([0; 101], Vec::new());
            for at in 0..length {
                let (row, column) = place(line, at);
                let number = self.cells[row][column];
                counts[number as usize] += 1;
                if number > 0 && counts[number as usize] == 1 {
                    numbers.push(number);
                }
            }
            numbers.sort_by_key(|&number| (counts[number as usize], number));
            for at in 0..100.min(2 * numbers.len()) {
                let ((row, column), number) = (place(line, at), numbers[at / 2]);
                next.cells[row][column] = [number, counts[number as usize]][at % 2];
                (next.rows, next.columns) = (next.rows.max(row + 1), next.columns.max(column + 1));
            }
        }
        next
    }
}

/// Each `[r, c, k]` that first comes true at this second, or else at the latest second before it.
fn newest_questions(numbers: &[u8], second: usize) -> Vec<[u8; 3]> {
    let (mut sheet, mut newest) = (Sheet::new(numbers), Vec::new());
    let mut has_held = vec![false; 100 * 100 * 101];
    for _ in 0..=second {
        let mut questions = Vec::new();
        for row in 0..sheet.rows {
            for column in 0..sheet.columns {
                let k = sheet.cells[row][column];
                let seen = &mut has_held[(k as usize * 100 + row) * 100 + column];
                if k > 0 && !std::mem::replace(seen, true) {
                    questions.push([row as u8 + 1, column as u8 + 1, k]);
                }
            }
        }
        if !questions.is_empty() {
            newest = questions;
        }
        sheet = sheet.next();
    }
    newest
}

/// Most arrays soon repeat themselves, but this one still changes after 101 seconds. It reaches a
/// side of 40, the longest that a search of random arrays found.
const RESTLESS: [u8; 9] = [24, 24, 92, 12, 58, 52, 48, 23, 55];

/// The answer is 100.
fn just_in_time(random: &mut Random) -> String {
    text(random.pick(&newest_questions(&RESTLESS, 100)), &RESTLESS)
}

/// The cell first holds the number after 101 seconds.
fn just_too_late(random: &mut Random) -> String {
    text(random.pick(&newest_questions(&RESTLESS, 101)), &RESTLESS)
}

/// The cell is in row 40, which the array reaches after 83 seconds.
fn deep_row(_: &mut Random) -> String {
    text([40, 3, 12], &[71, 95, 12, 23, 34, 21, 63, 54, 63])
}

/// The largest question, about a cell that is never inside the array.
fn far_corner(_: &mut Random) -> String {
    text([100, 100, 100], &RESTLESS)
}

/// The array starts with the largest number only, and shrinks at once.
fn all_equal(random: &mut Random) -> String {
    text(random.pick(&newest_questions(&[100; 9], 100)), &[100; 9])
}

fn text(question: [u8; 3], numbers: &[u8]) -> String {
    let rows = numbers.chunks(3).map(|row| row.iter().join(" ")).join("\n");
    format!("{}\n{rows}", question.iter().join(" "))
}

judge_stress::stress!(
    generate,
    brute_force,
    [just_in_time, just_too_late, deep_row, far_corner, all_equal]
);
