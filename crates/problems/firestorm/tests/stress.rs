use itertools::Itertools;
use judge_stress::Random;
use proconio::{input, source::once::OnceSource};

/// Thin ice and holes make cells run dry, and lumps break up. Thick ice gets more firestorms, and
/// a large sheet fewer, which keeps the brute force quick.
fn generate(random: &mut Random) -> String {
    let n = random.pick(&[3, 2, 4, 3, 2, 3, 4, 3, 5, 2, 3, 4, 3, 4, 5, 6]);
    let thickest = random.pick(&[4, 2, 9, 30, 100]);
    let holes = random.pick(&[10, 0, 2, 25, 45]);
    let cells = 1 << (2 * n);
    let ice = random.list(cells..=cells, |random| {
        let is_hole = random.int(0..100) >= 100 - holes;
        if is_hole {
            0
        } else {
            random.int(1..=thickest)
        }
    });
    let most = (2 * thickest).min(8192 / cells);
    text(n, &ice, &random.list(1..=most, |random| random.int(0..=n)))
}

/// Turns a square by moving its four quarters round, and then turning each of those. For lumps,
/// each cell takes the smallest label of its icy neighbours, until nothing changes.
fn brute_force(input: &str) -> String {
    input! {
        from OnceSource::from(input),
        n: usize,
        q: usize,
        mut ice: [usize; 1 << (2 * n)],
        levels: [usize; q],
    }
    let (width, cells) = (1 << n, ice.len());
    let across = (0..cells).filter(|at| at % width > 0).map(|at| (at - 1, at));
    let pairs = across.chain((width..cells).map(|at| (at - width, at))).collect_vec();
    for level in levels {
        for half in (0..level).rev().map(|power| 1 << power) {
            for at in (0..cells).filter(|at| at & half == 0 && at & (half * width) == 0) {
                for quarter in [half, half * width + half, half * width] {
                    ice.swap(at, at + quarter);
                }
            }
        }
        let mut support = vec![0; cells];
        for &(a, b) in pairs.iter().filter(|&&(a, b)| ice[a] > 0 && ice[b] > 0) {
            support[a] += 1;
            support[b] += 1;
        }
        for at in (0..cells).filter(|&at| support[at] <= 2) {
            ice[at] = ice[at].saturating_sub(1);
        }
    }
    let joined = pairs.into_iter().filter(|&(a, b)| ice[a] > 0 && ice[b] > 0).collect_vec();
    let (mut labels, mut before) = ((0..cells).collect_vec(), Vec::new());
    while labels != before {
        before.clone_from(&labels);
        for &(a, b) in &joined {
            let smaller = labels[a].min(labels[b]);
            (labels[a], labels[b]) = (smaller, smaller);
        }
    }
    let sizes = (0..cells).filter(|&at| ice[at] > 0).counts_by(|at| labels[at]);
    format!("{}\n{}", ice.iter().sum::<usize>(), sizes.values().max().unwrap_or(&0))
}

/// The most work: every cell keeps some ice through 1,000 firestorms of all levels.
fn thick_ice(random: &mut Random) -> String {
    let ice = random.list(4096..=4096, |random| random.int(90..=100));
    text(6, &ice, &random.list(1000..=1000, |random| random.int(0..=6)))
}

/// Holes grow through all 1,000 firestorms, so an early mistake spreads far.
fn growing_holes(random: &mut Random) -> String {
    let ice = random.list(4096..=4096, |random| random.int(0..=100));
    text(6, &ice, &random.list(1000..=1000, |random| random.int(0..=6)))
}

/// The most squares: every firestorm has level 0 or 1.
fn smallest_squares(random: &mut Random) -> String {
    let ice = random.list(4096..=4096, |random| random.int(50..=100));
    text(6, &ice, &random.list(1000..=1000, |random| random.int(0..=1)))
}

/// The largest answers, and the deepest recursion.
fn one_lump(_: &mut Random) -> String {
    text(6, &[100; 4096], &[6])
}

/// One long path: every other column has ice, and they are joined at the top and bottom in turn.
fn winding_lump(_: &mut Random) -> String {
    let is_ice = |at: usize| matches!((at / 64, at % 4), (_, 0 | 2) | (0, 1) | (63, 3));
    text(6, &(0..4096).map(|at| if is_ice(at) { 100 } else { 0 }).collect_vec(), &[6, 0])
}

fn text(n: usize, ice: &[usize], levels: &[usize]) -> String {
    let rows = ice.chunks(1 << n).map(|row| row.iter().join(" ")).join("\n");
    format!("{n} {}\n{rows}\n{}", levels.len(), levels.iter().join(" "))
}

judge_stress::stress!(
    generate,
    brute_force,
    [thick_ice, growing_holes, smallest_squares, one_lump, winding_lump]
);
