use itertools::Itertools;
use judge_stress::Random;
use proconio::{input, source::once::OnceSource};

/// Every move changes a shark's colour on a chessboard, so sharks on different colours never meet.
/// Most rounds use one colour, as an answer of -1 shows few mistakes.
fn generate(random: &mut Random) -> String {
    let largest = random.pick(&[5, 4, 7]);
    let fewest = random.pick(&[4, 3, 2]);
    let n = random.int(fewest..=largest);
    let longest = random.pick(&[6, 3, 6, 12, 12, 40, 1000]);
    let k = random.int(1..=longest);
    let mut cells = match random.int(0..=9) {
        9 => (0..n * n).collect(),
        choice => one_colour(n, choice % 2),
    };
    shuffle(random, &mut cells);
    cells.truncate(random.int(2..=cells.len()));
    scattered(random, n, k, cells)
}

/// Counts each scent down, and moves the sharks onto a new grid, where the strong replace the weak.
fn brute_force(input: &str) -> String {
    input! {
        from OnceSource::from(input),
        n: usize,
        m: usize,
        k: usize,
        mut sea: [usize; n * n],
        mut facing: [usize; m],
        priorities: [[[usize; 4]; 4]; m],
    }
    let mut owners = sea.clone();
    let mut left = sea.iter().map(|&shark| if shark > 0 { k } else { 0 }).collect_vec();
    for second in 1..=1000 {
        let mut next = vec![0; n * n];
        for at in sea.iter().positions(|&shark| shark > 0) {
            let shark = sea[at];
            let ranked = priorities[shark - 1][facing[shark - 1] - 1].iter().enumerate();
            let allowed = ranked.filter_map(|(rank, &way)| {
                let to = step(n, at, way)?;
                (left[to] == 0 || owners[to] == shark).then_some((left[to] > 0, rank, way, to))
            });
            let (_, _, way, to) = allowed.min().unwrap();
            facing[shark - 1] = way;
            if next[to] == 0 || next[to] > shark {
                next[to] = shark;
            }
        }
        sea = next;
        if sea.iter().all(|&shark| shark <= 1) {
            return second.to_string();
        }
        for (at, &shark) in sea.iter().enumerate() {
            if shark > 0 {
                (owners[at], left[at]) = (shark, k);
            } else if left[at] > 0 {
                left[at] -= 1;
            }
        }
    }
    "-1".to_string()
}

/// Shark 1 is left alone in second 1,000, the last that counts.
fn last_second(_: &mut Random) -> String {
    let sharks = [
        (16, 4, "2413 3214 3142 3124"),
        (50, 4, "4312 2431 1423 2341"),
        (49, 3, "2341 4231 3214 2413"),
    ];
    text(10, 44, &sharks)
}

/// Shark 1 would be left alone in second 1,001.
fn one_second_too_late(_: &mut Random) -> String {
    let sharks = [
        (67, 4, "4321 1423 4123 1423"),
        (89, 3, "3142 4312 4321 2314"),
        (29, 4, "3412 3142 3241 4231"),
    ];
    text(10, 41, &sharks)
}

/// The last two sharks meet only after scent of 900 seconds has faded.
fn lasting_scent(_: &mut Random) -> String {
    let sharks = [
        (38, 3, "2413 1234 4321 2413"),
        (4, 2, "3412 1432 4321 2134"),
        (2, 1, "3241 4213 1234 2413"),
    ];
    text(7, 900, &sharks)
}

/// About 300 sharks, nearly as many as can all have an empty cell next to them.
fn most_sharks(random: &mut Random) -> String {
    let mut cells = (0..400).filter(|at| (at / 20 + 2 * (at % 20)) % 5 > 0).collect_vec();
    shuffle(random, &mut cells);
    scattered(random, 20, 1000, cells)
}

/// The most work: 200 sharks each keep to two cells for ever.
fn endless_crowd(_: &mut Random) -> String {
    text(20, 1000, &(0..200).map(|i| (2 * i, 4, "4123 4123 4123 4123")).collect_vec())
}

/// 200 sharks head for the top left corner, and drive each other out until one is left.
fn crowd_that_ends(random: &mut Random) -> String {
    let mut cells = one_colour(20, 0);
    shuffle(random, &mut cells);
    let lists = ["1324 3124 1342 3142", "3142 1342 3124 1324", "1342 1324 3142 3124"];
    let sharks = cells.into_iter().map(|at| (at, random.int(1..=4), random.pick(&lists)));
    text(20, 1, &sharks.collect_vec())
}

/// Puts sharks with random priorities on these cells, but for any that would be hemmed in.
fn scattered(random: &mut Random, n: usize, k: usize, mut cells: Vec<usize>) -> String {
    for at in cells.clone() {
        if (1..=4).filter_map(|way| step(n, at, way)).all(|next| cells.contains(&next)) {
            cells.retain(|&other| other != at);
        }
    }
    let lists = "1234".chars().permutations(4).map(|list| list.iter().join("")).collect_vec();
    let sharks = cells.into_iter().map(|at| {
        let priorities = (0..4).map(|_| random.pick(&lists)).join(" ");
        (at, random.int(1..=4), priorities)
    });
    text(n, k, &sharks.collect_vec())
}

/// The next cell in a direction. Cells count from 0, row after row.
fn step(n: usize, at: usize, way: usize) -> Option<usize> {
    let (row, column) = (at / n, at % n);
    match way {
        1 if row > 0 => Some(at - n),
        2 if row < n - 1 => Some(at + n),
        3 if column > 0 => Some(at - 1),
        4 if column < n - 1 => Some(at + 1),
        _ => None,
    }
}

fn one_colour(n: usize, colour: usize) -> Vec<usize> {
    (0..n * n).filter(|at| (at / n + at % n) % 2 == colour).collect()
}

fn shuffle(random: &mut Random, cells: &mut [usize]) {
    (0..cells.len()).for_each(|at| cells.swap(at, random.int(at..cells.len())));
}

/// A shark is its cell, its direction, and its four lists as words of digits.
fn text(n: usize, k: usize, sharks: &[(usize, usize, impl AsRef<str>)]) -> String {
    let mut sea = vec![0; n * n];
    sharks.iter().zip(1..).for_each(|(&(at, ..), number)| sea[at] = number);
    let rows = sea.chunks(n).map(|row| row.iter().join(" ")).join("\n");
    let directions = sharks.iter().map(|(_, direction, _)| direction).join(" ");
    let lists = sharks.iter().flat_map(|(.., lists)| lists.as_ref().split(' '));
    let priorities = lists.map(|list| list.chars().join(" ")).join("\n");
    format!("{n} {} {k}\n{rows}\n{directions}\n{priorities}", sharks.len())
}

judge_stress::stress!(
    generate,
    brute_force,
    [last_second, one_second_too_late, lasting_scent, most_sharks, endless_crowd, crowd_that_ends]
);
