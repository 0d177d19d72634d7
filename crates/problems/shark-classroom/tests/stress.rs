use itertools::{iproduct, Itertools};
use judge_stress::Random;
use proconio::{input, source::once::OnceSource};

/// Random favourites rarely sit together, so most rounds choose them from a smaller circle.
fn generate(random: &mut Random) -> String {
    let largest = random.pick(&[5, 6, 4, 6, 10]);
    let n = random.int(3..=largest);
    let circles = match random.int(0..=3) {
        0 => vec![vec![]; n * n],
        1 => (0..n * n).map(|i| (i.saturating_sub(5)..(i + 3).min(n * n)).collect()).collect(),
        2 => vec![random.list(5..=8, |random| random.int(0..n * n)); n * n],
        _ => planned_neighbours(n),
    };
    class(random, n, circles)
}

/// Has no grid, only lists of seats. Narrows the free ones down, one rule after another.
fn brute_force(input: &str) -> String {
    input! { from OnceSource::from(input), n: usize, lines: [[usize; 5]; n * n] }
    let mut free = iproduct!(0..n, 0..n).collect_vec();
    let mut seat_of = vec![None; n * n + 1];
    let liked = |seat, line: &[usize], seat_of: &[Option<Seat>]| {
        line[1..].iter().filter(|&&other| seat_of[other].is_some_and(|at| touch(seat, at))).count()
    };
    for line in &lines {
        let tied = free.iter().copied().max_set_by_key(|&seat| liked(seat, line, &seat_of));
        let room_around = |&seat: &Seat| free.iter().filter(|&&at| touch(seat, at)).count();
        let seat = tied.into_iter().max_set_by_key(room_around)[0];
        free.retain(|&at| at != seat);
        seat_of[line[0]] = Some(seat);
    }
    let counts = lines.iter().map(|line| liked(seat_of[line[0]].unwrap(), line, &seat_of));
    counts.map(|count| 10_u32.pow(count as u32) / 10).sum::<u32>().to_string()
}

fn largest(random: &mut Random) -> String {
    class(random, 20, vec![vec![]; 400])
}

/// Nearly everyone away from the walls sits among all four favourites, for a very large answer.
fn happy_class(random: &mut Random) -> String {
    class(random, 20, planned_neighbours(20))
}

/// Everyone likes the first five students, who soon have no empty seat next to them.
fn popular_few(random: &mut Random) -> String {
    class(random, 20, vec![(0..5).collect(); 400])
}

/// Everyone likes the next four students, so the first rule decides almost nothing.
fn favourites_come_later(random: &mut Random) -> String {
    class(random, 20, (0..400).map(|i| (1..=4).map(|k| (i + k) % 400).collect()).collect())
}

/// Everyone likes the four students before them, so each choice depends on the last.
fn favourites_come_first(random: &mut Random) -> String {
    class(random, 19, (0..361_usize).map(|i| (i.saturating_sub(4)..i).collect()).collect())
}

/// Each student's neighbours in a seating plan that the rules nearly follow: the inner seats of one
/// chessboard colour, then those of the other, then the seats by the walls.
fn planned_neighbours(n: usize) -> Vec<Vec<usize>> {
    let by_wall = |line| line == 0 || line == n - 1;
    let plan = iproduct!(0..n, 0..n)
        .sorted_by_key(|&(row, column)| (by_wall(row) || by_wall(column), (row + column) % 2))
        .collect_vec();
    plan.iter().map(|&seat| plan.iter().positions(|&at| touch(seat, at)).collect()).collect()
}

/// Each student takes favourites from their circle, and then from the whole class if that is too
/// small. The circles count students from 0 as they come in. Their numbers are shuffled.
fn class(random: &mut Random, n: usize, circles: Vec<Vec<usize>>) -> String {
    let numbers = shuffled(random, (1..=n * n).collect());
    let mut lines = circles.into_iter().enumerate().map(|(student, circle)| {
        let circle = shuffled(random, circle);
        let anyone = random.list(4..=4, |random| random.int(0..n * n));
        let line = [student].into_iter().chain(circle).chain(anyone).chain(0..5);
        line.unique().take(5).map(|i| numbers[i]).join(" ")
    });
    format!("{n}\n{}", lines.join("\n"))
}

fn shuffled(random: &mut Random, mut items: Vec<usize>) -> Vec<usize> {
    let len = items.len();
    (0..len).for_each(|at| items.swap(at, random.int(at..len)));
    items
}

fn touch(a: Seat, b: Seat) -> bool {
    a.0.abs_diff(b.0) + a.1.abs_diff(b.1) == 1
}

type Seat = (usize, usize);

judge_stress::stress!(
    generate,
    brute_force,
    [largest, happy_class, popular_few, favourites_come_later, favourites_come_first]
);
