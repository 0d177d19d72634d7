use itertools::{iproduct, Itertools};
use judge_stress::Random;
use proconio::{input, source::once::OnceSource};

/// A level and the left pole, both from 1.
type Rung = (usize, usize);

/// A random ladder nearly always gives -1, so this takes a few rungs out of a rigged one. Large
/// ladders are crowded, which keeps the brute force quick.
fn generate(random: &mut Random) -> String {
    let n = random.pick(&[5, 4, 6, 7, 3, 8, 2, 9, 10]);
    let (levels, percent) = random.pick(&[(24 / n, 70), (12 / n, 40), (10, 90), (30 - n, 100)]);
    let levels = levels - random.int(0..=levels / 2);
    let mut rungs = rigged(random, n, levels, percent);
    let h = rungs.last().map_or(1, |&(level, _)| level).max(levels);
    for _ in 0..random.pick(&[3, 2, 1, 0, 3, 4]).min(rungs.len() / 2) {
        rungs.remove(random.int(0..rungs.len()));
    }
    // Without its last level, a ladder may have too little room to be rigged.
    let cut = random.pick(&[0, 0, 1]);
    let h = (h - cut).clamp(1, 30);
    rungs.retain(|&(level, _)| level <= h);
    if random.pick(&[false, true]) {
        rungs = rungs.iter().map(|&(level, pole)| (h + 1 - level, n - pole)).collect();
    }
    (0..rungs.len()).rev().for_each(|at| rungs.swap(at, random.int(0..=at)));
    text(n, h, &rungs)
}

/// Fills `levels` levels at random, and then adds levels that sort the paths back.
fn rigged(random: &mut Random, n: usize, levels: usize, percent: u32) -> Vec<Rung> {
    let home = (0..=n).collect_vec();
    let (mut path_on, mut rungs, mut level) = (home.clone(), Vec::new(), 1);
    while level <= levels || path_on != home {
        for pole in random.int(1..=2)..n {
            let is_wanted = match level <= levels {
                true => random.int(0..100) < percent,
                false => path_on[pole] > path_on[pole + 1],
            };
            if is_wanted && rungs.last() != Some(&(level, pole - 1)) {
                rungs.push((level, pole));
                path_on.swap(pole, pole + 1);
            }
        }
        level += 1;
    }
    rungs
}

/// Tries every set of up to three free places, and walks down from one pole at a time.
fn brute_force(input: &str) -> String {
    input! {
        from OnceSource::from(input),
        n: usize, m: usize, h: usize,
        rungs: [(usize, usize); m],
    }
    let touch = |a: &Rung, b: &Rung| a.0 == b.0 && a.1.abs_diff(b.1) <= 1;
    let is_free = |place: &Rung| !rungs.iter().any(|rung| touch(rung, place));
    let free = iproduct!(1..=h, 1..n).filter(is_free).collect_vec();
    let mut old = [0_u16; 31];
    rungs.iter().for_each(|&(level, pole)| old[level] |= 1 << pole);
    let works = |new: &Vec<&Rung>| {
        let mut bits = old;
        new.iter().for_each(|&&(level, pole)| bits[level] |= 1 << pole);
        (1..n).all(|pole| end(&bits[1..=h], pole) == pole)
            && !new.iter().tuple_combinations().any(|(a, b)| touch(a, b))
    };
    let fewest = (0..=3).flat_map(|count| free.iter().combinations(count)).find(works);
    fewest.map_or(-1, |new| new.len() as i32).to_string()
}

/// Where the path from `pole` ends. Each level has a bit for each rung, at its left pole.
fn end(levels: &[u16], mut pole: usize) -> usize {
    for level in levels {
        if level >> pole & 1 == 1 {
            pole += 1;
        } else if level >> (pole - 1) & 1 == 1 {
            pole -= 1;
        }
    }
    pole
}

/// The most places, but no rung is needed.
fn empty(_: &mut Random) -> String {
    text(10, 30, &[])
}

/// Four rungs are needed, so a plain search tries nearly three million choices.
fn four_needed(_: &mut Random) -> String {
    text(10, 30, &[(1, 1), (9, 3), (20, 6), (30, 9)])
}

/// Only four paths are wrong, so the search is long even with pruning. Three rungs are needed.
fn three_needed(_: &mut Random) -> String {
    text(10, 30, &[(28, 1), (29, 2), (30, 3)])
}

/// The most rungs, and no room for another.
fn full(_: &mut Random) -> String {
    text(10, 30, &iproduct!(1..=30, [1, 3, 5, 7, 9]).collect_vec())
}

/// Only the very last place is free, and a rung there rigs the ladder.
fn last_place(_: &mut Random) -> String {
    text(10, 30, &iproduct!(1..=30, [1, 3, 5, 7, 9]).take(149).collect_vec())
}

/// Three braids of six rungs. Six gaps have an odd number of rungs, and yet every path comes home.
fn braids(_: &mut Random) -> String {
    let rungs = iproduct!(25..=30, [1, 4, 8]).map(|(level, pole)| (level, pole + level % 2));
    text(10, 30, &rungs.collect_vec())
}

fn text(n: usize, h: usize, rungs: &[Rung]) -> String {
    let lines = rungs.iter().map(|(level, pole)| format!("\n{level} {pole}")).join("");
    format!("{n} {} {h}{lines}", rungs.len())
}

judge_stress::stress!(
    generate,
    brute_force,
    [empty, four_needed, three_needed, full, last_place, braids]
);
