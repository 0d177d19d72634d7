use itertools::{iproduct, Itertools};
use judge_stress::Random;
use proconio::{input, source::once::OnceSource};

/// Random populations favour a border near the middle, so half of the cities are made to suit a
/// border that may lie anywhere.
fn generate(random: &mut Random) -> String {
    let largest = random.pick(&[6, 7, 10]);
    let n = random.int(5..=largest);
    match random.int(0..4) {
        0 | 1 => {
            let border = random.pick(&borders(n));
            suited_to(random, n, border)
        }
        2 => text(n, &random.list(n * n..=n * n, |random| random.int(1..=100))),
        _ => text(n, &random.list(n * n..=n * n, |random| random.pick(&[1, 100, 2, 3]))),
    }
}

/// Paints a map of the districts for each border.
fn brute_force(input: &str) -> String {
    input! { from OnceSource::from(input), n: usize, city: [usize; n * n] }
    let gap = |border| {
        let mut totals = [0; 5];
        for (district, people) in paint(n, border).into_iter().zip(&city) {
            totals[district] += people;
        }
        totals.iter().max().unwrap() - totals.iter().min().unwrap()
    };
    borders(n).into_iter().map(gap).min().unwrap().to_string()
}

/// The task's `x`, `y`, `d1` and `d2`, but rows, columns and districts count from 0 in this file.
type Border = (usize, usize, usize, usize);

fn borders(n: usize) -> Vec<Border> {
    let sides = iproduct!(1..n, 1..n).filter(|(d1, d2)| d1 + d2 < n);
    let placed = |(d1, d2)| iproduct!(0..n - d1 - d2, d1..n - d2, [d1], [d2]);
    sides.flat_map(placed).collect()
}

/// Walks down both sides of the border. In each row, district 5 lies between them, and one district
/// fills the rest on either hand. Above and below the border, those two meet.
fn paint(n: usize, (x, y, d1, d2): Border) -> Vec<usize> {
    let bottom = y - d1 + d2;
    let left_side = (y - d1..=y).rev().chain(y - d1 + 1..=bottom);
    let right_side = (y..y + d2).chain((bottom..=y + d2).rev());
    let mut spans = vec![y + 1..y + 1; x];
    spans.extend(left_side.zip(right_side).map(|(left, right)| left..right + 1));
    spans.resize(n, bottom..bottom);
    let mut map = vec![4; n * n];
    for (row, (cells, span)) in map.chunks_mut(n).zip(spans).enumerate() {
        cells[..span.start].fill(if row < x + d1 { 0 } else { 2 });
        cells[span.end..].fill(if row <= x + d2 { 1 } else { 3 });
    }
    map
}

/// The largest city, with any populations.
fn largest(random: &mut Random) -> String {
    text(20, &random.list(400..=400, |random| random.int(1..=100)))
}

/// The most people, and many borders tie.
fn all_full(_: &mut Random) -> String {
    text(20, &[100; 400])
}

/// The best border touches all four edges, and is long towards the right.
fn long_right_side(random: &mut Random) -> String {
    suited_to(random, 20, (0, 2, 2, 17))
}

/// The same, but long towards the left.
fn long_left_side(random: &mut Random) -> String {
    suited_to(random, 20, (0, 17, 17, 2))
}

/// The best border is the smallest possible, near the bottom right corner.
fn small_and_far(random: &mut Random) -> String {
    suited_to(random, 20, (16, 17, 1, 1))
}

/// Nearly everyone lives along the top and left edges, so even the best gap is over a thousand.
fn crowded_edges(_: &mut Random) -> String {
    let people = |(row, column)| if row < 2 || column < 2 { 100 } else { 1 };
    text(20, &iproduct!(0..20, 0..20).map(people).collect_vec())
}

/// A city in which this border gives five nearly equal populations.
fn suited_to(random: &mut Random, n: usize, border: Border) -> String {
    let map = paint(n, border);
    let districts =
        [0, 1, 2, 3, 4].map(|district| map.iter().positions(|&it| it == district).collect_vec());
    let most = 100 * districts.iter().map(Vec::len).min().unwrap();
    let mut city = vec![0; n * n];
    for cells in districts {
        let total = most - random.int(0..=15);
        for (index, &cell) in cells.iter().enumerate() {
            city[cell] = ((total + index) / cells.len()).max(1);
        }
    }
    text(n, &city)
}

fn text(n: usize, city: &[usize]) -> String {
    format!("{n}\n{}", city.chunks(n).map(|row| row.iter().join(" ")).join("\n"))
}

judge_stress::stress!(
    generate,
    brute_force,
    [largest, all_full, long_right_side, long_left_side, small_and_far, crowded_edges]
);
