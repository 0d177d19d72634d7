use itertools::{iproduct, Itertools};
use judge_stress::Random;
use proconio::{input, source::once::OnceSource};

/// Many rounds cast a long list of spells on a 5×5 grid. There the chains of explosions often reach
/// the last cells, so it matters which marbles were lost.
fn generate(random: &mut Random) -> String {
    let any = random.int(1..=8);
    let reach = random.pick(&[4, 2, any, 2, any]);
    let n = 2 * reach + 1;
    let lengths = random.pick(&[10..=30, 1..=10, 1..=2]);
    let spells = random.list(lengths, |random| {
        let distance = random.int(1..=reach);
        (random.int(1..=4), random.pick(&[reach, distance]))
    });
    let missing = random.pick(&[0, 0, 3, n * n - 1]);
    let count = n * n - 1 - random.int(0..=missing);
    text(n, &explosive(random, count as usize, spells[0]), &spells)
}

/// Finds the number of a cell by a formula, and explodes whatever lies in a window of four equal
/// marbles. Cell 0 of the array is the shark's.
fn brute_force(input: &str) -> String {
    input! {
        from OnceSource::from(input),
        n: i32,
        m: usize,
        grid: [u8; (n * n) as usize],
        spells: [(usize, i32); m],
    }
    let mut cells = vec![0; grid.len()];
    cell_numbers(n).zip(grid).for_each(|(at, marble)| cells[at] = marble);
    let cells = &mut cells[1..];
    let mut score = 0;
    for spell in spells {
        targets(spell).for_each(|at| cells[at - 1] = 0);
        loop {
            cells.sort_by_key(|&cell| cell == 0);
            let fours = cells.windows(4).positions(|four| four[0] > 0 && four == [four[0]; 4]);
            let doomed = fours.flat_map(|at| at..at + 4).collect_vec();
            if doomed.is_empty() {
                break;
            }
            doomed.into_iter().for_each(|at| score += u32::from(std::mem::take(&mut cells[at])));
        }
        let mut pairs: Vec<[u8; 2]> = Vec::new();
        for &marble in cells.iter().filter(|&&cell| cell > 0) {
            match pairs.last_mut() {
                Some([size, number]) if *number == marble => *size += 1,
                _ => pairs.push([1, marble]),
            }
        }
        for (at, cell) in cells.iter_mut().enumerate() {
            *cell = pairs.get(at / 2).map_or(0, |pair| pair[at % 2]);
        }
    }
    score.to_string()
}

/// A full grid, and the most spells, all at the greatest distance.
fn largest(random: &mut Random) -> String {
    let spells = random.list(100..=100, |random| (random.int(1..=4), 24));
    text(49, &explosive(random, 2400, spells[0]), &spells)
}

/// Every group is a single marble, so the first change makes twice as many as fit.
fn all_single(random: &mut Random) -> String {
    let spells = random.list(100..=100, |random| (random.int(1..=4), random.int(1..=24)));
    text(49, &[1, 2, 3].repeat(800), &spells)
}

/// Three marbles, which the first four spells barely touch, multiply until they fill the grid.
fn few_marbles(random: &mut Random) -> String {
    let spells = random.list(96..=96, |random| (random.int(1..=4), random.int(1..=24)));
    text(49, &[3, 1, 2], &[vec![(1, 1); 4], spells].concat())
}

/// The first spell joins two pairs in the middle. Nearly 600 waves follow, and clear the grid.
fn longest_chain(_: &mut Random) -> String {
    let half = [2, 2, 3, 3].repeat(300);
    let mut marbles = half[..1190].iter().chain(half[..1190].iter().rev()).copied().collect_vec();
    targets((1, 17)).for_each(|at| marbles.insert(at - 1, 1));
    text(49, &marbles, &[(1, 17); 100])
}

fn no_marbles(_: &mut Random) -> String {
    text(49, &[], &[(1, 24), (2, 24), (3, 24), (4, 24)].repeat(25))
}

/// Marbles in groups of up to three. Most of those that the spell hits part two equal groups, and
/// in many rounds the others have only two numbers, so that chains of explosions meet.
fn explosive(random: &mut Random, count: usize, spell: Spell) -> Vec<u8> {
    let hit = targets(spell).filter(|_| random.int(0..8) < 7).collect_vec();
    let [a, b, c] = random.pick(&[[1, 2, 3], [2, 3, 1], [3, 1, 2]]);
    let numbers = random.pick(&[[a, b, a, b], [a, b, a, b], [a, b, c, b]]);
    let mut cells = vec![0];
    for at in 1..=count {
        let last = cells[at - 1];
        let mut marble = if hit.contains(&at) {
            c
        } else if at > 2 && hit.contains(&(at - 1)) {
            cells[at - 2]
        } else if at > 1 && random.int(0..3) == 0 {
            last
        } else {
            random.pick(&numbers)
        };
        if cells.ends_with(&[marble; 3]) {
            marble = if marble == a { b } else { a };
        }
        cells.push(marble);
    }
    cells.split_off(1)
}

/// The numbers of the cells that a spell hits.
fn targets((direction, distance): Spell) -> impl Iterator<Item = usize> {
    let (down, right) = [(-1, 0), (1, 0), (0, -1), (0, 1)][direction - 1];
    (1..=distance).map(move |k| cell_number(k * down, k * right))
}

/// The numbers of all cells, row after row.
fn cell_numbers(n: i32) -> impl Iterator<Item = usize> {
    iproduct!(-n / 2..=n / 2, -n / 2..=n / 2).map(|(down, right)| cell_number(down, right))
}

/// The middles of the sides of ring k have the numbers 4k² - 3k, 4k² - k, 4k² + k and 4k² + 3k.
fn cell_number(down: i32, right: i32) -> usize {
    let k = down.abs().max(right.abs());
    let offset = match (down, right) {
        _ if down == -k => 3 * k - right,
        _ if right == k => k - down,
        _ if down == k => right - k,
        _ => down - 3 * k,
    };
    (4 * k * k + offset) as usize
}

fn text(n: i32, marbles: &[u8], spells: &[Spell]) -> String {
    let cells = [&[0], marbles].concat();
    let grid = cell_numbers(n).map(|at| cells.get(at).unwrap_or(&0)).collect_vec();
    let rows = grid.chunks(n as usize).map(|row| row.iter().join(" ")).join("\n");
    let mut lines = spells.iter().map(|(direction, distance)| format!("{direction} {distance}"));
    format!("{n} {}\n{rows}\n{}", spells.len(), lines.join("\n"))
}

/// A direction and a distance.
type Spell = (usize, i32);

judge_stress::stress!(
    generate,
    brute_force,
    [largest, all_single, few_marbles, longest_chain, no_marbles]
);
