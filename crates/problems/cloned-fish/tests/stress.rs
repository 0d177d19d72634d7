use itertools::Itertools;
use judge_stress::Random;
use proconio::{input, source::once::OnceSource};

/// A row and a column.
type Place = (i32, i32);
/// A row, a column and a direction.
type Fish = (i32, i32, usize);

/// Fish that start close together are more often hemmed in, or kept few for all 100 rounds. A game
/// stops before it has over 1,000 fish, which keeps the promise, and keeps a list of fish quick.
fn generate(random: &mut Random) -> String {
    let side = random.pick(&[4, 2, 4, 1]);
    let (top, left) = (random.int(1..=5 - side), random.int(1..=5 - side));
    let fish = random.list(1..=10, |random| {
        (random.int(top..top + side), random.int(left..left + side), random.int(1..=8))
    });
    let shark = (random.int(1..=4), random.int(1..=4));
    let most = totals(fish.clone(), shark).take(100).take_while(|&total| total <= 1000).count();
    let fewest = random.pick(&[most, most / 2, 1]);
    text(&fish, shark, random.int(fewest..=most))
}

fn brute_force(input: &str) -> String {
    input! {
        from OnceSource::from(input),
        m: usize,
        s: usize,
        fish: [(i32, i32, usize); m],
        shark: (i32, i32),
    }
    totals(fish, shark).nth(s - 1).unwrap().to_string()
}

/// The number of fish after each round. Moves the fish one by one, and lists every smell with the
/// round that left it.
fn totals(mut fish: Vec<Fish>, mut shark: Place) -> impl Iterator<Item = usize> {
    let mut smells: Vec<(Place, i32)> = Vec::new();
    (1..).map(move |round| {
        let blocked = smells.iter().map(|&(place, _)| place).chain([shark]).collect_vec();
        let mut moved = fish.iter().map(|&one| swim(one, &blocked)).collect_vec();
        let mut crowds = [[0; 5]; 5];
        moved.iter().for_each(|&(row, column, _)| crowds[row as usize][column as usize] += 1);
        let crowd = |(row, column): Place| crowds[row as usize][column as usize];
        let (_, route) = best_route(&[shark], &crowd);
        moved.retain(|&(row, column, _)| !route.contains(&(row, column)));
        smells.extend(route.iter().filter(|&&at| crowd(at) > 0).map(|&at| (at, round)));
        smells.retain(|&(_, left_in)| left_in != round - 2);
        shark = route[2];
        fish.extend(moved);
        fish.len()
    })
}

fn swim((row, column, mut way): Fish, blocked: &[Place]) -> Fish {
    for _ in 0..8 {
        let down = i32::from(matches!(way, 6..=8)) - i32::from(matches!(way, 2..=4));
        let right = i32::from(matches!(way, 4..=6)) - i32::from(matches!(way, 8 | 1 | 2));
        let to = (row + down, column + right);
        if is_inside(to) && !blocked.contains(&to) {
            return (to.0, to.1, way);
        }
        way = if way == 1 { 8 } else { way - 1 };
    }
    (row, column, way)
}

/// The best catch and route that begin with this path. Its first place is where the shark starts.
fn best_route(path: &[Place], crowd: &impl Fn(Place) -> usize) -> (usize, Vec<Place>) {
    if let [_, a, b, c] = *path {
        return (crowd(a) + crowd(b) + if c == a { 0 } else { crowd(c) }, vec![a, b, c]);
    }
    let (row, column) = path[path.len() - 1];
    let next = [(row - 1, column), (row, column - 1), (row + 1, column), (row, column + 1)];
    let inside = next.into_iter().filter(|&to| is_inside(to));
    let choices = inside.map(|to| best_route(&[path, &[to]].concat(), crowd));
    choices.reduce(|best, other| if other.0 > best.0 { other } else { best }).unwrap()
}

fn is_inside((row, column): Place) -> bool {
    matches!((row, column), (1..=4, 1..=4))
}

/// The largest answer: exactly 1,000,000 fish.
fn million(_: &mut Random) -> String {
    text(&[(3, 4, 6), (3, 4, 3), (2, 3, 4), (2, 3, 4)], (4, 3), 28)
}

/// Ten fish, spread out, become over 700,000 in only 22 rounds.
fn fast_growth(_: &mut Random) -> String {
    let upper = [(1, 3, 2), (1, 3, 4), (2, 1, 1), (2, 4, 4)];
    let lower = [(3, 1, 1), (3, 1, 3), (3, 2, 6), (3, 3, 8), (3, 4, 6), (4, 2, 3)];
    text(&[&upper[..], &lower].concat(), (4, 2), 22)
}

/// The shark holds the fish back for many rounds before they multiply.
fn late_growth(_: &mut Random) -> String {
    text(&[(2, 1, 4), (2, 1, 7)], (1, 4), 55)
}

/// The most rounds. The shark keeps the fish few, but their number still rises.
fn longest(_: &mut Random) -> String {
    text(&[(4, 3, 5), (4, 3, 6), (4, 3, 6), (4, 3, 7), (4, 3, 1)], (2, 1), 100)
}

fn text(fish: &[Fish], (row, column): Place, rounds: usize) -> String {
    let lines = fish.iter().map(|(row, column, way)| format!("{row} {column} {way}")).join("\n");
    format!("{} {rounds}\n{lines}\n{row} {column}", fish.len())
}

judge_stress::stress!(generate, brute_force, [million, fast_growth, late_growth, longest]);
