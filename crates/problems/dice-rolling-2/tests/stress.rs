use itertools::{iproduct, Itertools};
use judge_stress::Random;
use proconio::{input, source::once::OnceSource};

/// A map often uses only a few numbers, so that regions are large and have holes.
fn generate(random: &mut Random) -> String {
    let side = random.pick(&[8, 8, 4, 20]);
    let (n, m) = (random.int(2..=8), random.int(2..=side));
    let (n, m) = random.pick(&[(n, m), (m, n)]);
    let moves = random.pick(&[40..=200, 1..=40, 1..=1000]);
    let k = random.int(moves);
    let mut numbers = vec![random.int(2..=5)];
    numbers.extend(random.list(1..=8, |random| random.int(1..=9)));
    scattered(random, n, m, k, &numbers)
}

/// Rotates a vector in space for each face. Regions come from merging equal neighbours, by
/// renaming one of their regions in the whole map.
fn brute_force(input: &str) -> String {
    input! { from OnceSource::from(input), n: usize, m: usize, k: usize, map: [usize; n * m] }
    let across = (0..n * m).filter(|at| at % m > 0).map(|at| (at - 1, at));
    let mut names = (0..n * m).collect_vec();
    for (a, b) in across.chain((m..n * m).map(|at| (at - m, at))) {
        let (old, new) = (names[a], names[b]);
        if map[a] == map[b] {
            names.iter_mut().filter(|name| **name == old).for_each(|name| *name = new);
        }
    }
    let sizes = names.iter().counts();
    // Where the faces 1 to 6 point: x is east, y is south and z is up.
    let mut faces = [(0, 0, 1), (0, -1, 0), (1, 0, 0), (-1, 0, 0), (0, 1, 0), (0, 0, -1)];
    let (mut x, mut y, mut dx, mut dy, mut total) = (0, 0, 1, 0, 0);
    for _ in 0..k {
        if !(0..m as i32).contains(&(x + dx)) || !(0..n as i32).contains(&(y + dy)) {
            (dx, dy) = (-dx, -dy);
        }
        (x, y) = (x + dx, y + dy);
        faces = faces.map(|(x, y, z)| match dy {
            0 => (z * dx, y, -x * dx),
            _ => (x, z * dy, -y * dy),
        });
        let at = y as usize * m + x as usize;
        total += map[at] * sizes[&names[at]];
        let bottom = 1 + faces.iter().position(|&face| face == (0, 0, -1)).unwrap();
        if bottom != map[at] {
            (dx, dy) = if bottom > map[at] { (-dy, dx) } else { (dy, -dx) };
        }
    }
    total.to_string()
}

/// The largest answer, and the most work for a flood fill after each move.
fn all_nines(_: &mut Random) -> String {
    text(20, 1000, &[9; 400])
}

/// One region winds through the whole map, and the die wanders as far as the last row and column.
fn winding_region(_: &mut Random) -> String {
    let is_road = |row, column| row % 2 == 0 || column == if row % 4 == 1 { 19 } else { 0 };
    let map = iproduct!(0..20, 0..20).map(|(row, column)| if is_road(row, column) { 3 } else { 4 });
    text(20, 1000, &map.collect_vec())
}

/// Many small regions on the largest map.
fn many_regions(random: &mut Random) -> String {
    scattered(random, 20, 20, 1000, &[1, 2, 3, 4, 5, 6, 7, 8, 9])
}

/// The die keeps meeting the edge.
fn narrow(random: &mut Random) -> String {
    scattered(random, 2, 20, 1000, &[1, 2, 3, 4, 5, 6])
}

fn scattered(random: &mut Random, n: usize, m: usize, k: usize, numbers: &[u8]) -> String {
    text(m, k, &(0..n * m).map(|_| random.pick(numbers)).collect_vec())
}

fn text(m: usize, k: usize, map: &[u8]) -> String {
    let rows = map.chunks(m).map(|row| row.iter().join(" ")).join("\n");
    format!("{} {m} {k}\n{rows}", map.len() / m)
}

judge_stress::stress!(generate, brute_force, [all_nines, winding_region, many_regions, narrow]);
