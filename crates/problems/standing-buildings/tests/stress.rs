use itertools::iproduct;
use judge_stress::Random;

type Skill = (u8, usize, usize, usize, usize, i32);
type Arguments = (Vec<Vec<i32>>, Vec<Skill>);

const SIDE: usize = 1000;
const SKILLS: usize = 250_000;

/// Keeps to the limits of the accuracy tests. Small values make buildings often end at 0 or 1.
fn generate(random: &mut Random) -> Arguments {
    let mut size = || {
        let most = random.pick(&[4, 6, 8, 12, 100]);
        random.int(1..=most)
    };
    let (rows, columns, skills) = (size(), size(), size());
    let strongest = random.pick(&[2, 5, 100]);
    let board = board(random, rows, columns, strongest);
    (board, random.list(1..=skills, |random| skill(random, rows, columns, strongest)))
}

/// Follows one building at a time through all the skills.
fn brute_force(board: Vec<Vec<i32>>, skill: Vec<Skill>) -> usize {
    let stands = |&(r, c): &(usize, usize)| {
        let mut durability = board[r][c];
        for &(kind, r1, c1, r2, c2, degree) in &skill {
            if r1 <= r && r <= r2 && c1 <= c && c <= c2 {
                durability += if kind == 2 { degree } else { -degree };
            }
        }
        durability >= 1
    };
    iproduct!(0..board.len(), 0..board[0].len()).filter(stands).count()
}

/// The most skills on the largest board, with rectangles of all sizes.
fn largest(random: &mut Random) -> Arguments {
    scattered(random, SIDE, SIDE)
}

/// A single row, for a solution that mixes up N and M.
fn one_row(random: &mut Random) -> Arguments {
    scattered(random, 1, SIDE)
}

/// A single column, for the same mistake the other way round.
fn one_column(random: &mut Random) -> Arguments {
    scattered(random, SIDE, 1)
}

/// Every skill covers nearly the whole board, but few rectangles are alike. The attacks come first,
/// and take the middle over 60 million below 0. The repairs then undo all but 499 of that.
fn huge_rectangles(random: &mut Random) -> Arguments {
    let skills = (0..SKILLS).map(|at| {
        let (r1, c1) = (random.int(0..30), random.int(0..30));
        let (r2, c2) = (random.int(SIDE - 30..SIDE), random.int(SIDE - 30..SIDE));
        let degree = if at == SKILLS - 1 { 1 } else { 500 };
        (if at < SKILLS / 2 { 1 } else { 2 }, r1, c1, r2, c2, degree)
    });
    let skills = skills.collect();
    (board(random, SIDE, SIDE, 1000), skills)
}

/// Every skill repairs the whole board, which gives the greatest durability and the largest answer.
fn only_repairs(_: &mut Random) -> Arguments {
    (vec![vec![1000; SIDE]; SIDE], vec![(2, 0, 0, SIDE - 1, SIDE - 1, 500); SKILLS])
}

fn scattered(random: &mut Random, rows: usize, columns: usize) -> Arguments {
    let board = board(random, rows, columns, 1000);
    (board, random.list(SKILLS..=SKILLS, |random| skill(random, rows, columns, 500)))
}

fn board(random: &mut Random, rows: usize, columns: usize, strongest: i32) -> Vec<Vec<i32>> {
    (0..rows).map(|_| (0..columns).map(|_| random.int(1..=strongest)).collect()).collect()
}

fn skill(random: &mut Random, rows: usize, columns: usize, strongest: i32) -> Skill {
    let mut ends = |side: usize| {
        let (a, b) = (random.int(0..side), random.int(0..side));
        (a.min(b), a.max(b))
    };
    let ((r1, r2), (c1, c2)) = (ends(rows), ends(columns));
    (random.int(1..=2), r1, c1, r2, c2, random.int(1..=strongest))
}

judge_stress::stress_function!(
    generate,
    brute_force,
    [largest, one_row, one_column, huge_rectangles, only_repairs]
);
