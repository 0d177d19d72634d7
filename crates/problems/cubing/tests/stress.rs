use itertools::Itertools;
use judge_stress::Random;
use proconio::{input, source::once::OnceSource};

const FACES: &str = "UDFBLR";

/// A mistake on another face shows only when later turns bring it to the top, so some lists are long.
fn generate(random: &mut Random) -> String {
    let cases = random.list(1..=4, |random| {
        let most = random.pick(&[5, 20, 60]);
        random.list(1..=most, |random| turn(random, FACES, "+-"))
    });
    text(&cases)
}

/// Keeps all 54 stickers, and shifts them along two rings for each turn.
fn brute_force(input: &str) -> String {
    input! { from OnceSource::from(input), t: usize, cases: [[String]; t] }
    let mut rows: Vec<String> = Vec::new();
    for turns in cases {
        let mut cube = ['w', 'y', 'r', 'o', 'g', 'b'].map(|colour| [colour; 9]);
        for turn in turns {
            let face = FACES.find(&turn[..1]).unwrap();
            for _ in 0..if turn.ends_with('+') { 1 } else { 3 } {
                let old = cube;
                cube[face] = [6, 3, 0, 7, 4, 1, 8, 5, 2].map(|at| old[face][at]);
                for (&(from, taken), &(to, put)) in STRIPS[face].iter().circular_tuple_windows() {
                    (0..3).for_each(|i| cube[to][put[i]] = old[from][taken[i]]);
                }
            }
        }
        rows.extend(cube[U].chunks(3).map(|row| row.iter().collect()));
    }
    rows.join("\n")
}

const U: usize = 0;
const D: usize = 1;
const F: usize = 2;
const B: usize = 3;
const L: usize = 4;
const R: usize = 5;

/// The four strips around each face, clockwise. A face's stickers are numbered row by row, in the
/// net that has L, F, R and B side by side, with U above F and D below it.
const STRIPS: [[(usize, [usize; 3]); 4]; 6] = [
    [(B, [2, 1, 0]), (R, [2, 1, 0]), (F, [2, 1, 0]), (L, [2, 1, 0])],
    [(F, [6, 7, 8]), (R, [6, 7, 8]), (B, [6, 7, 8]), (L, [6, 7, 8])],
    [(U, [6, 7, 8]), (R, [0, 3, 6]), (D, [2, 1, 0]), (L, [8, 5, 2])],
    [(U, [2, 1, 0]), (L, [0, 3, 6]), (D, [6, 7, 8]), (R, [8, 5, 2])],
    [(U, [0, 3, 6]), (F, [0, 3, 6]), (D, [0, 3, 6]), (B, [8, 5, 2])],
    [(U, [8, 5, 2]), (B, [0, 3, 6]), (D, [8, 5, 2]), (F, [8, 5, 2])],
];

/// The most test cases, each with the most turns.
fn largest(random: &mut Random) -> String {
    most_cases(random, 1000, |random| turn(random, FACES, "+-"))
}

/// The most work for a program that makes each anticlockwise turn from three clockwise ones.
fn anticlockwise(random: &mut Random) -> String {
    most_cases(random, 1000, |random| turn(random, FACES, "-"))
}

/// Two opposite faces, with long runs of turns that add up or cancel.
fn one_axis(random: &mut Random) -> String {
    most_cases(random, 999, |random| turn(random, "FB", "+++-"))
}

/// Each of the twelve turns alone, on a cube that must be solved again every time.
fn single_turns(random: &mut Random) -> String {
    most_cases(random, 1, |random| turn(random, FACES, "+-"))
}

fn turn(random: &mut Random, faces: &str, signs: &str) -> String {
    random.text(1..=1, faces) + &random.text(1..=1, signs)
}

fn most_cases(random: &mut Random, n: usize, turn: fn(&mut Random) -> String) -> String {
    text(&random.list(100..=100, |random| random.list(n..=n, turn)))
}

fn text(cases: &[Vec<String>]) -> String {
    let lines = cases.iter().map(|turns| format!("{}\n{}", turns.len(), turns.join(" ")));
    format!("{}\n{}", cases.len(), lines.format("\n"))
}

judge_stress::stress!(generate, brute_force, [largest, anticlockwise, one_axis, single_turns]);
