use itertools::{iproduct, Itertools};
use judge_stress::Random;

type Position = (usize, usize);

/// Values that look like a position, like an empty cell, or like a part of another value.
const TRICKY: [&str; 8] = ["a", "aa", "1", "01", "0", "50", "empty", "null"];

/// Commands on a few positions and values, so that they meet often. Then each position is printed.
fn generate(random: &mut Random) -> Vec<String> {
    // (1, 11) and (11, 1) have the same digits, and (1, 50) and (2, 1) follow each other.
    let lines = random.pick(&[vec![1, 2, 3], vec![1, 11], vec![1, 2, 49, 50], (1..=50).collect()]);
    let positions = random.list(3..=10, |random| (random.pick(&lines), random.pick(&lines)));
    let values = random.list(2..=5, |random| match random.int(0..3) {
        0 => word(random),
        _ => random.pick(&TRICKY).to_owned(),
    });
    let mut commands = random.list(0..=60, |random| command(random, &positions, &values));
    commands.extend(positions.into_iter().unique().map(print));
    commands
}

/// Keeps a list of the cells in use, each with all its positions and its value.
fn brute_force(commands: Vec<String>) -> Vec<String> {
    let mut cells = Vec::new();
    let mut printed = Vec::new();
    for command in &commands {
        let words = command.split(' ').collect_vec();
        let at = |word: usize| (words[word].parse().unwrap(), words[word + 1].parse().unwrap());
        if words[0] == "UPDATE" && words.len() == 3 {
            let matching = cells.iter_mut().filter(|(_, value)| *value == words[1]);
            matching.for_each(|(_, value)| *value = words[2]);
            continue;
        }
        let (mut positions, mut value) = take_cell(&mut cells, at(1));
        match words[0] {
            "UPDATE" => value = words[3],
            "MERGE" if !positions.contains(&at(3)) => {
                let (other_positions, other_value) = take_cell(&mut cells, at(3));
                positions.extend(other_positions);
                value = if value == "EMPTY" { other_value } else { value };
            }
            "UNMERGE" => positions = vec![at(1)],
            "PRINT" => printed.push(value.to_owned()),
            _ => {}
        }
        cells.push((positions, value));
    }
    printed
}

/// Removes the cell at a position from the list. One that is not listed is single and empty.
fn take_cell<'a>(
    cells: &mut Vec<(Vec<Position>, &'a str)>,
    at: Position,
) -> (Vec<Position>, &'a str) {
    match cells.iter().position(|(positions, _)| positions.contains(&at)) {
        Some(index) => cells.remove(index),
        None => (vec![at], "EMPTY"),
    }
}

/// 1,000 commands of all kinds on 25 positions, which are merged and unmerged again and again.
fn busy(random: &mut Random) -> Vec<String> {
    let positions = iproduct!([1, 2, 11, 49, 50], [1, 2, 11, 49, 50]).collect_vec();
    let values = TRICKY.map(String::from);
    let mut commands = random.list(975..=975, |random| command(random, &positions, &values));
    commands.extend(positions.into_iter().map(print));
    commands
}

/// 900 merges make one cell, which is then unmerged. Half of them add to its end, and half to its
/// start, so links from member to member form a long chain whichever way they point.
fn one_large_cell(random: &mut Random) -> Vec<String> {
    let positions = iproduct!(1..=50, 1..=50).skip(1599).collect_vec();
    let mut commands = vec![update((50, 50), "last")];
    commands.extend((0..450).map(|at| merge(positions[at], positions[at + 1])));
    commands.extend((450..900).map(|at| merge(positions[at + 1], positions[at])));
    let watched = random.list(48..=48, |random| random.pick(&positions));
    commands.extend(watched.iter().copied().map(print));
    commands.push(unmerge(watched[0]));
    commands.extend(watched.into_iter().chain([positions[0], (50, 50)]).map(print));
    commands
}

/// 400 cells hold the same value of ten characters, which is then replaced 500 times.
fn many_replacements(_: &mut Random) -> Vec<String> {
    let positions = iproduct!(31..=50, 31..=50).collect_vec();
    let mut commands = positions.iter().map(|&at| update(at, "0000000000")).collect_vec();
    commands.extend((0..500).map(|old| format!("UPDATE {old:010} {:010}", old + 1)));
    commands.extend(positions.into_iter().step_by(4).map(print));
    commands
}

/// The longest answer.
fn only_prints(random: &mut Random) -> Vec<String> {
    random.list(1000..=1000, |random| print((random.int(1..=50), random.int(1..=50))))
}

fn command(random: &mut Random, positions: &[Position], values: &[String]) -> String {
    match random.int(0..12) {
        0..=2 => update(random.pick(positions), &random.pick(values)),
        3..=7 => merge(random.pick(positions), random.pick(positions)),
        8 => unmerge(random.pick(positions)),
        9 => format!("UPDATE {} {}", random.pick(values), random.pick(values)),
        _ => print(random.pick(positions)),
    }
}

fn word(random: &mut Random) -> String {
    random.text(1..=10, "abcdefghijklmnopqrstuvwxyz0123456789")
}

fn update((r, c): Position, value: &str) -> String {
    format!("UPDATE {r} {c} {value}")
}

fn merge((r1, c1): Position, (r2, c2): Position) -> String {
    format!("MERGE {r1} {c1} {r2} {c2}")
}

fn unmerge((r, c): Position) -> String {
    format!("UNMERGE {r} {c}")
}

fn print((r, c): Position) -> String {
    format!("PRINT {r} {c}")
}

judge_stress::stress_function!(
    generate,
    brute_force,
    [busy, one_large_cell, many_replacements, only_prints]
);
