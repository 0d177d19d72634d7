use itertools::Itertools;
use judge_stress::Random;
use proconio::{input, source::once::OnceSource};

/// At most five cameras, which keeps the brute force quick.
fn generate(random: &mut Random) -> String {
    let shortest = random.pick(&[4, 4, 1]);
    let (n, m) = (random.int(shortest..=8), random.int(shortest..=8));
    let fewest = random.pick(&[3, 2, 0]).min(n * m);
    let cameras = random.list(fewest..=5.min(n * m), |random| random.pick(&[1, 2, 3, 4, 5, 3, 4]));
    let room = n * m - cameras.len();
    let most_walls = random.pick(&[room / 4, room / 4, room]);
    let walls = random.int(0..=most_walls);
    scattered(random, n, m, &cameras, walls)
}

/// Asks of each empty cell which cameras it can see, and so which ways to turn them would watch it.
fn brute_force(input: &str) -> String {
    input! { from OnceSource::from(input), n: usize, m: usize, cells: [usize; n * m] }
    let cameras = cells.iter().positions(|cell| (1..=5).contains(cell)).collect_vec();
    // The side of a camera on which a cell lies, if no wall is between them.
    let side = |camera: usize, cell: usize| {
        let (sides, step) = match (camera / m == cell / m, camera % m == cell % m) {
            (true, _) => (['L', 'R'], 1),
            (_, true) => (['U', 'D'], m),
            _ => return None,
        };
        let is_clear = (camera.min(cell)..camera.max(cell)).step_by(step).all(|at| cells[at] != 6);
        is_clear.then_some(sides[usize::from(cell > camera)])
    };
    let empty = cells.iter().positions(|&cell| cell == 0);
    let sides = empty.map(|cell| cameras.iter().map(|&camera| side(camera, cell)).collect_vec());
    let sides = sides.collect_vec();
    let kinds = ["U D L R", "UD LR", "UL UR DL DR", "UDL UDR ULR DLR", "UDLR"];
    let ways = cameras.iter().map(|&camera| kinds[cells[camera] - 1].split(' '));
    let blind_spots = ways.multi_cartesian_product().map(|way| {
        let watches =
            |(side, looks): (&Option<char>, &&str)| side.is_some_and(|side| looks.contains(side));
        sides.iter().filter(|sides| !sides.iter().zip(&way).any(watches)).count()
    });
    blind_spots.min().unwrap().to_string()
}

/// The most ways to turn the cameras, and long lines of sight. The cameras share the middle four
/// rows and columns, so no way watches everything and a search cannot stop early.
fn most_work(_: &mut Random) -> String {
    drawn("00000000 00000000 00440000 00440000 00004400 00004400 00000000 00000000")
}

/// Eight cameras with four different views each, among walls.
fn some_walls(random: &mut Random) -> String {
    scattered(random, 8, 8, &[1, 1, 1, 3, 3, 3, 4, 4], 10)
}

/// Eight cameras, with each kind among them.
fn every_kind(random: &mut Random) -> String {
    scattered(random, 8, 8, &[1, 1, 2, 2, 3, 3, 4, 5], 6)
}

/// The answer is 0, but only if all eight cameras look along their rows.
fn all_needed(_: &mut Random) -> String {
    drawn("10000000 00000001 10000000 00000001 10000000 00000001 10000000 00000001")
}

/// The largest answer: all 64 cells are blind spots.
fn no_camera(random: &mut Random) -> String {
    scattered(random, 8, 8, &[], 0)
}

/// No cell is empty, so the answer is 0.
fn no_empty_cell(random: &mut Random) -> String {
    scattered(random, 8, 8, &[1, 2, 3, 4, 5], 59)
}

fn scattered(random: &mut Random, n: usize, m: usize, cameras: &[u8], walls: usize) -> String {
    let mut cells = [cameras, &vec![6; walls]].concat();
    cells.resize(n * m, 0);
    (1..n * m).for_each(|at| cells.swap(at, random.int(0..=at)));
    text(m, &cells)
}

fn drawn(rows: &str) -> String {
    text(8, &rows.bytes().filter(u8::is_ascii_digit).map(|digit| digit - b'0').collect_vec())
}

fn text(m: usize, cells: &[u8]) -> String {
    let rows = cells.chunks(m).map(|row| row.iter().join(" ")).join("\n");
    format!("{} {m}\n{rows}", cells.len() / m)
}

judge_stress::stress!(
    generate,
    brute_force,
    [most_work, some_walls, every_kind, all_needed, no_camera, no_empty_cell]
);
