use itertools::Itertools;
use judge_stress::Random;
use proconio::{input, source::once::OnceSource};

/// The first fish usually faces into the sea. Otherwise the shark would go home at once.
fn generate(random: &mut Random) -> String {
    let mut numbers = (1..=16).collect_vec();
    (0..16).for_each(|at| numbers.swap(at, random.int(at..16)));
    let mut directions = random.list(16..=16, |random| random.int(1..=8));
    if random.int(0..8) < 7 {
        directions[0] = random.pick(&[6, 5, 7]);
    }
    text(&numbers, &directions)
}

#[derive(Clone, Copy)]
struct Fish {
    number: i32,
    place: (i32, i32),
    heading: (i32, i32),
}

/// Has no grid, only a list of the living fish in the order of their numbers. Plays all games side
/// by side, one meal at a time.
fn brute_force(input: &str) -> String {
    input! { from OnceSource::from(input), cells: [(i32, usize); 16] }
    let all = (0..).zip(cells).map(|(at, (number, direction))| {
        let heading = (1..direction).fold((-1, 0), |heading, _| turned(heading));
        Fish { number, place: (at / 4, at % 4), heading }
    });
    let mut living = all.collect_vec();
    let shark = living.remove(0);
    living.sort_by_key(|fish| fish.number);
    let (mut games, mut best) = (vec![(shark, living)], 0);
    while !games.is_empty() {
        for (shark, mut living) in std::mem::take(&mut games) {
            best = best.max(136 - living.iter().map(|fish| fish.number).sum::<i32>());
            swim(&mut living, shark.place);
            let is_ahead = |fish: &Fish| (1..4).any(|cells| ahead(&shark, cells) == fish.place);
            for prey in living.iter().positions(is_ahead) {
                let mut rest = living.clone();
                games.push((rest.remove(prey), rest));
            }
        }
    }
    best.to_string()
}

fn swim(living: &mut [Fish], shark: (i32, i32)) {
    let is_open = |place| matches!(place, (0..=3, 0..=3)) && place != shark;
    for index in 0..living.len() {
        while !is_open(ahead(&living[index], 1)) {
            living[index].heading = turned(living[index].heading);
        }
        let (from, to) = (living[index].place, ahead(&living[index], 1));
        if let Some(other) = living.iter_mut().find(|other| other.place == to) {
            other.place = from;
        }
        living[index].place = to;
    }
}

fn ahead(fish: &Fish, cells: i32) -> (i32, i32) {
    (fish.place.0 + cells * fish.heading.0, fish.place.1 + cells * fish.heading.1)
}

/// Rotates by 45 degrees anticlockwise.
fn turned((down, right): (i32, i32)) -> (i32, i32) {
    ((down - right).signum(), (down + right).signum())
}

/// The shark can eat all sixteen fish, which gives the largest answer, 136.
fn eats_all(_: &mut Random) -> String {
    let numbers = [13, 3, 12, 10, 4, 8, 16, 5, 1, 14, 15, 6, 2, 7, 11, 9];
    text(&numbers, &[6, 2, 4, 7, 3, 4, 6, 5, 2, 5, 7, 8, 4, 3, 4, 3])
}

/// The shark has many choices: 205 meals in all of its games together.
fn many_choices(_: &mut Random) -> String {
    let numbers = [15, 16, 8, 11, 5, 10, 2, 6, 12, 13, 9, 3, 4, 7, 1, 14];
    text(&numbers, &[5, 3, 7, 3, 3, 8, 7, 8, 2, 2, 2, 2, 4, 8, 4, 1])
}

/// The shark eats fish 1 and faces the edge, which gives the smallest answer.
fn one_meal(_: &mut Random) -> String {
    text(&(1..=16).collect_vec(), &[1; 16])
}

/// All fish face down and right, so many are pushed before their turn, or turn at an edge.
fn same_direction(_: &mut Random) -> String {
    text(&(1..=16).rev().collect_vec(), &[6; 16])
}

fn text(numbers: &[u8], directions: &[u8]) -> String {
    let pairs = numbers.iter().interleave(directions).collect_vec();
    pairs.chunks(8).map(|row| row.iter().join(" ")).join("\n")
}

judge_stress::stress!(generate, brute_force, [eats_all, many_choices, one_meal, same_direction]);
