use itertools::{iproduct, Itertools};
use judge_stress::Random;
use proconio::{input, source::once::OnceSource};

/// The curves crowd around one point, often at an edge, so that they complete each other's squares.
fn generate(random: &mut Random) -> String {
    let mut coordinate = || {
        let any = random.int(0..=100);
        random.pick(&[any, 100, 0])
    };
    let (x, y) = (coordinate(), coordinate());
    let (reach, oldest) = random.pick(&[(2, 3), (1, 1), (4, 5), (10, 7), (20, 10), (100, 10)]);
    let most = random.pick(&[20, 4]);
    let curves = random.list(1..=most, |random| {
        let start = (x + random.int(-reach..=reach), y + random.int(-reach..=reach));
        fitted(start, random.int(0..=3), random.int(0..=oldest))
    });
    text(&curves)
}

/// Marks the points of each curve in a table, and then looks at all 10,000 squares.
fn brute_force(input: &str) -> String {
    input! { from OnceSource::from(input), n: usize, curves: [(i32, i32, usize, u32); n] }
    let mut marked = [[false; 101]; 101];
    for (x, y, d, g) in curves {
        for (right, down) in shape(d, g) {
            marked[(y + down) as usize][(x + right) as usize] = true;
        }
    }
    let mut squares = 0;
    for (upper, lower) in marked.iter().tuple_windows() {
        squares +=
            (0..100).filter(|&x| upper[x] && upper[x + 1] && lower[x] && lower[x + 1]).count();
    }
    squares.to_string()
}

/// The points of a curve that starts at (0, 0). Each generation turns them around the end point,
/// and the copy of the start point is the new end point.
fn shape(d: usize, g: u32) -> Vec<(i32, i32)> {
    let mut end = ([1, 0, -1, 0][d], [0, -1, 0, 1][d]);
    let mut points = vec![(0, 0), end];
    for _ in 0..g {
        let turned = move |(x, y)| (end.0 - (y - end.1), end.1 + (x - end.0));
        points.extend(points.clone().into_iter().map(turned));
        end = turned((0, 0));
    }
    points
}

/// The most steps, anywhere on the grid.
fn largest(random: &mut Random) -> String {
    text(&random.list(20..=20, |random| {
        fitted((random.int(0..=100), random.int(0..=100)), random.int(0..=3), 10)
    }))
}

/// The largest curves cover nearly the whole grid, and touch all its edges.
fn widest_cover(_: &mut Random) -> String {
    let starts = [(0, 0), (0, 100), (100, 0), (100, 100), (50, 50)];
    text(&iproduct!(starts, 0..4).map(|(start, d)| fitted(start, d, 10)).collect_vec())
}

/// Every square is drawn 20 times, and counts once.
fn all_equal(_: &mut Random) -> String {
    text(&vec![fitted((100, 100), 3, 10); 20])
}

/// A square in each corner of the grid, drawn by four curves of one step.
fn corner_squares(_: &mut Random) -> String {
    let square = [(0, 0, 0), (1, 0, 3), (1, 1, 2), (0, 1, 1)];
    let sides = iproduct!([0, 99], [0, 99], square);
    text(&sides.map(|(x, y, (right, down, d))| fitted((x + right, y + down), d, 0)).collect_vec())
}

/// Curves face each other across the grid. A square that wraps around an edge would be complete.
fn opposite_edges(_: &mut Random) -> String {
    let curves = iproduct!([0, 100], 40..45)
        .flat_map(|(edge, at)| [fitted((edge, at), 3, 0), fitted((at, edge), 0, 0)]);
    text(&curves.collect_vec())
}

/// The line of a curve, with its start moved just far enough to keep the curve on the grid.
fn fitted((x, y): (i32, i32), d: usize, g: u32) -> String {
    let fit = |start: i32, offsets: Vec<i32>| {
        let (least, most) = offsets.into_iter().minmax().into_option().unwrap();
        start.clamp(-least, 100 - most)
    };
    let (rights, downs) = shape(d, g).into_iter().unzip();
    format!("{} {} {d} {g}", fit(x, rights), fit(y, downs))
}

fn text(curves: &[String]) -> String {
    format!("{}\n{}", curves.len(), curves.join("\n"))
}

judge_stress::stress!(
    generate,
    brute_force,
    [largest, widest_cover, all_equal, corner_squares, opposite_edges]
);
