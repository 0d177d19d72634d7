use itertools::{iproduct, Itertools};
use judge_stress::Random;
use proconio::{input, source::once::OnceSource};

/// A shape, a row and a column.
type Block = (u8, usize, usize);

/// Shapes and columns that end by filling two rows at once, with tiles above and below them.
const TWO_ROWS: [(u8, usize); 7] = [(1, 0), (2, 2), (2, 0), (2, 0), (3, 2), (1, 1), (3, 3)];
/// Shapes and columns whose last block fills a row, and also reaches a pale one.
const FULL_AND_PALE: [(u8, usize); 7] = [(2, 2), (2, 2), (2, 2), (2, 1), (3, 0), (3, 0), (3, 3)];

/// Chance seldom brings those two situations, so some games open with one, on either board. Such a
/// game ends soon after, before the tiles that a mistake moved are pushed out.
fn generate(random: &mut Random) -> String {
    let (opening, fewest, most) =
        random.pick(&[(&[][..], 15, 60), (&TWO_ROWS, 0, 6), (&FULL_AND_PALE, 0, 3), (&[], 1, 15)]);
    let on_blue = random.pick(&[false, true]);
    let mut blocks = Vec::new();
    for &(t, y) in opening {
        let x = random.int(0..=if t == 3 { 2 } else { 3 });
        blocks.push(if on_blue { ([1, 3, 2][t as usize - 1], y, x) } else { (t, x, y) });
    }
    let shapes = random.pick::<&[u8]>(&[&[1, 2, 3], &[2, 3], &[1, 2, 2, 2], &[1, 3, 3, 3], &[1]]);
    blocks.extend(game(random, fewest, most, shapes));
    text(&blocks)
}

/// Keeps the tiles of each board as places in one 10×10 picture, and moves them a cell at a time.
/// Green is rows 4 to 9, along axis 0. Blue is columns 4 to 9, along axis 1.
fn brute_force(input: &str) -> String {
    input! { from OnceSource::from(input), n: usize, blocks: [(u8, usize, usize); n] }
    let (mut score, mut left) = (0, 0);
    for axis in [0, 1] {
        let mut tiles: Vec<[usize; 2]> = Vec::new();
        let ahead = |mut tile: [usize; 2]| {
            tile[axis] += 1;
            tile
        };
        let remove_line = |tiles: &mut Vec<[usize; 2]>, line| {
            tiles.retain(|tile| tile[axis] != line);
            tiles.iter_mut().filter(|tile| tile[axis] < line).for_each(|tile| *tile = ahead(*tile));
        };
        for &(t, x, y) in &blocks {
            let mut ends = [[x, y], [x + usize::from(t == 3), y + usize::from(t == 2)]];
            while ends.map(ahead).iter().all(|tile| tile[axis] < 10 && !tiles.contains(tile)) {
                ends = ends.map(ahead);
            }
            tiles.extend(ends.into_iter().dedup());
            for line in 4..10 {
                if tiles.iter().filter(|tile| tile[axis] == line).count() == 4 {
                    remove_line(&mut tiles, line);
                    score += 1;
                }
            }
            while tiles.iter().any(|tile| tile[axis] < 6) {
                remove_line(&mut tiles, 9);
            }
        }
        left += tiles.len();
    }
    format!("{score}\n{left}")
}

/// The longest game, with every kind of block.
fn longest(random: &mut Random) -> String {
    text(&game(random, 10_000, 10_000, &[1, 2, 3]))
}

/// Many overhangs, and many turns that clear or push out two lines.
fn only_dominoes(random: &mut Random) -> String {
    text(&game(random, 10_000, 10_000, &[2, 3]))
}

/// Every tile ends in a full line, which gives the largest score.
fn highest_score(_: &mut Random) -> String {
    text(&[(3, 0, 0), (3, 2, 1), (3, 0, 2), (3, 2, 3)].repeat(2500))
}

/// Nothing scores, and nearly every block pushes lines out of both boards.
fn tower(_: &mut Random) -> String {
    text(&[(2, 3, 2)].repeat(10_000))
}

/// Draws blocks of these shapes, anywhere that they fit on the red board.
fn game(random: &mut Random, fewest: usize, most: usize, shapes: &[u8]) -> Vec<Block> {
    let blocks = iproduct!(shapes.iter().copied(), 0..4, 0..4);
    let fitting = blocks.filter(|block| !matches!(block, (2, _, 3) | (3, 3, _))).collect_vec();
    random.list(fewest..=most, |random| random.pick(&fitting))
}

fn text(blocks: &[Block]) -> String {
    let lines = blocks.iter().map(|(t, x, y)| format!("{t} {x} {y}")).join("\n");
    format!("{}\n{lines}", blocks.len())
}

judge_stress::stress!(generate, brute_force, [longest, only_dominoes, highest_score, tower]);
