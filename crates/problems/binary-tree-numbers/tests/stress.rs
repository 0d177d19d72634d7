use judge_stress::Random;

const COUNT: usize = 10_000;
const LARGEST: u64 = 10_u64.pow(15);
/// Keeps the lowest 48 digits. That cuts whole subtrees off, and leaves a number within the limit.
const TREE_DIGITS: u64 = (1 << 48) - 1;

/// Few random numbers are trees, so most of these are trees, or trees with one digit changed.
fn generate(random: &mut Random) -> Vec<u64> {
    random.list(1..=12, |random| {
        let levels = random.int(1..=6);
        match random.int(0..5) {
            0 | 1 => tree(random, levels),
            2 | 3 => changed_tree(random, levels),
            _ => (random.int(1..=LARGEST) >> random.int(0..50)).max(1),
        }
    })
}

/// For each height, grows the largest tree that has only the number's ones, and reads it back.
fn brute_force(numbers: Vec<u64>) -> Vec<u32> {
    /// The value of the subtree whose root is digit `place`, with children `step` to each side.
    fn grow(number: u64, place: u32, step: u32) -> u64 {
        let node = number & (1 << place);
        if node == 0 || step == 0 {
            return node;
        }
        grow(number, place + step, step / 2) + node + grow(number, place - step, step / 2)
    }
    let roots = [(0, 0), (1, 1), (3, 2), (7, 4), (15, 8), (31, 16)];
    let fits = |number| roots.iter().any(|&(place, step)| grow(number, place, step) == number);
    numbers.into_iter().map(|number| fits(number).into()).collect()
}

/// Trees of six levels, so that no check can stop early.
fn tall_trees(random: &mut Random) -> Vec<u64> {
    (0..COUNT).map(|_| tree(random, 6)).collect()
}

/// Trees of five or six levels, each with one digit changed.
fn nearly_trees(random: &mut Random) -> Vec<u64> {
    (0..COUNT).map(|at| changed_tree(random, 5 + at as u32 % 2)).collect()
}

/// Every number from 1 to 10,000.
fn smallest(_: &mut Random) -> Vec<u64> {
    (1..=COUNT as u64).collect()
}

/// The 10,000 numbers that end at the limit.
fn largest(_: &mut Random) -> Vec<u64> {
    (0..COUNT as u64).map(|below| LARGEST - below).collect()
}

/// The numbers around each power of two, where the count of digits changes.
fn powers_of_two(_: &mut Random) -> Vec<u64> {
    (1..50).map(|exponent| 1 << exponent).flat_map(|power| power - 1..=power + 1).collect()
}

/// The number of a random tree, filled up to this many levels.
fn tree(random: &mut Random, levels: u32) -> u64 {
    let rarity = random.pick(&[4, 2, 12]);
    subtree(random, levels, rarity) & TREE_DIGITS
}

/// One child in `rarity` is a dummy.
fn subtree(random: &mut Random, levels: u32, rarity: u32) -> u64 {
    let half = (1 << (levels - 1)) - 1;
    let mut child = || match levels > 1 && random.int(0..rarity) > 0 {
        true => subtree(random, levels - 1, rarity),
        false => 0,
    };
    (child() << (half + 1)) | (1 << half) | child()
}

fn changed_tree(random: &mut Random, levels: u32) -> u64 {
    let digits = u32::min((1 << levels) - 1, 50);
    (tree(random, levels) ^ (1 << random.int(0..digits))).max(1)
}

judge_stress::stress_function!(
    generate,
    brute_force,
    [tall_trees, nearly_trees, smallest, largest, powers_of_two]
);
