use itertools::Itertools;
use judge_stress::Random;
use proconio::{input, marker::Bytes, source::once::OnceSource};

fn generate(random: &mut Random) -> String {
    let most = random.pick(&[10, 100, 3]);
    let turns = random.list(1..=most, turn);
    text(&gears(random), &turns)
}

/// Leaves the teeth as they were given, and counts each gear's clockwise steps. A gear moves if no
/// contact between it and the chosen gear has equal poles.
fn brute_force(input: &str) -> String {
    input! { from OnceSource::from(input), gears: [Bytes; 4], k: usize, turns: [(usize, i32); k] }
    let pole = |steps: [i32; 4], gear: usize, tooth: i32| {
        gears[gear][(tooth - steps[gear]).rem_euclid(8) as usize] - b'0'
    };
    let mut steps = [0; 4];
    for (number, direction) in turns {
        let before = steps;
        for (gear, steps) in steps.iter_mut().enumerate() {
            let (first, last) = (gear.min(number - 1), gear.max(number - 1));
            if (first..last).all(|left| pole(before, left, 2) != pole(before, left + 1, 6)) {
                *steps += if (last - first) % 2 == 0 { direction } else { -direction };
            }
        }
    }
    (0..4).map(|gear| pole(steps, gear, 0) << gear).sum::<u8>().to_string()
}

/// The most turns, of any gear in either direction.
fn most_turns(random: &mut Random) -> String {
    text(&gears(random), &random.list(100..=100, turn))
}

/// Each gear mirrors its neighbour with the poles swapped, so every turn moves all four.
fn all_move(random: &mut Random) -> String {
    text(&[0b11010000, 0b01111010].repeat(2), &random.list(100..=100, turn))
}

/// The first gear goes round twelve times, so an index of its top tooth has to wrap.
fn always_clockwise(random: &mut Random) -> String {
    text(&gears(random), &[(1, 1); 100])
}

/// The same for the last gear, in the other direction.
fn always_anticlockwise(random: &mut Random) -> String {
    text(&gears(random), &[(4, -1); 100])
}

/// Each gear's teeth are the bits of a byte.
fn gears(random: &mut Random) -> Vec<u8> {
    random.list(4..=4, |random| random.int(0..=255))
}

fn turn(random: &mut Random) -> (usize, i32) {
    (random.int(1..=4), random.pick(&[1, -1]))
}

fn text(gears: &[u8], turns: &[(usize, i32)]) -> String {
    let gears = gears.iter().map(|teeth| format!("{teeth:08b}")).join("\n");
    let lines = turns.iter().map(|(number, direction)| format!("{number} {direction}")).join("\n");
    format!("{gears}\n{}\n{lines}", turns.len())
}

judge_stress::stress!(
    generate,
    brute_force,
    [most_turns, all_move, always_clockwise, always_anticlockwise]
);
