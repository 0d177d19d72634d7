use itertools::{iproduct, Itertools};
use judge_stress::Random;

type Edge = (usize, usize);
type Arguments = (Vec<Edge>, Vec<i32>);

/// Random targets are nearly always impossible, so these come from a game that was really played.
/// Then up to two leaves get a slightly different target.
fn generate(random: &mut Random) -> Arguments {
    let most = random.pick(&[12, 4, 8, 25, 101]);
    let n = random.int(most / 2..=most);
    let is_bushy = random.pick(&[true, false]);
    let last_parent = |child: usize| if is_bushy { child.div_ceil(4) } else { child - 1 };
    let parents = (2..=n).map(|child| random.int(1..=last_parent(child))).collect_vec();
    let edges = shuffled_tree(random, &parents);

    let numbers = random.pick(&[1..=3, 1..=3, 1..=2, 2..=3, 3..=3]);
    let most_drops = random.pick(&[20, 6, 60, 200]);
    let drops = random.int(most_drops / 4..=most_drops);
    let mut target = played(random, &edges, drops, |random| random.int(numbers.clone()));
    let leaves = (1..=n).filter(|&node| edges.iter().all(|edge| edge.0 != node)).collect_vec();
    for _ in 0..random.int(0..=2) {
        let leaf = random.pick(&leaves) - 1;
        target[leaf] = (target[leaf] + random.int(-4..=4)).clamp(0, 100);
    }
    if target.iter().all(|&sum| sum == 0) {
        target[leaves[0] - 1] = 1;
    }
    (edges, target)
}

/// Tries each length in turn, with the set of all sums that each node can have by then.
fn brute_force(edges: Vec<Edge>, target: Vec<i32>) -> Vec<i32> {
    let order = landings(&edges).take(target.iter().sum::<i32>() as usize).collect_vec();
    // Bit s is set if the sum s is possible.
    let mut sums = vec![1_u128; target.len()];
    let Some(last) = order.iter().position(|&leaf| {
        sums[leaf] = (sums[leaf] << 1) | (sums[leaf] << 2) | (sums[leaf] << 3);
        sums.iter().zip(&target).all(|(sums, sum)| (sums >> sum) & 1 == 1)
    }) else {
        return vec![-1];
    };
    let order = &order[..=last];
    let counts = order.iter().counts();
    let pile = |node| first_pile(*counts.get(&node).unwrap_or(&0), target[node] as usize);
    let mut piles = (0..target.len()).map(pile).collect_vec();
    order.iter().map(|&leaf| piles[leaf].remove(0)).collect()
}

/// Tries every mix of `count` 1s, 2s and 3s, and returns the first list that adds up to `sum`.
fn first_pile(count: usize, sum: usize) -> Vec<i32> {
    let mixes = iproduct!(0..=count, 0..=count).filter(|(ones, twos)| ones + twos <= count);
    let mixes = mixes.map(|(ones, twos)| (ones, twos, count - ones - twos));
    let fitting = mixes.filter(|(ones, twos, threes)| ones + 2 * twos + 3 * threes == sum);
    let list = |(ones, twos, threes)| [vec![1; ones], vec![2; twos], vec![3; threes]].concat();
    fitting.map(list).min().unwrap()
}

/// The leaf of each drop, as an index of `target`. At a node with d children, its drop number i
/// (from 0) goes to child i % d, and is drop number i / d there.
fn landings(edges: &[Edge]) -> impl Iterator<Item = usize> {
    let mut children = vec![Vec::new(); edges.len() + 2];
    edges.iter().for_each(|&(parent, child)| children[parent].push(child));
    children.iter_mut().for_each(|list| list.sort());
    (0..).map(move |mut i: usize| {
        let mut node = 1;
        while let d @ 1.. = children[node].len() {
            (node, i) = (children[node][i % d], i / d);
        }
        node - 1
    })
}

/// The root has 96 leaves, and then a child with three more. The answer has 9,700 numbers.
fn longest_answer(_: &mut Random) -> Arguments {
    let edges = (2..=101).map(|child| (if child <= 98 { 1 } else { 98 }, child)).collect();
    (edges, [vec![0], vec![100; 96], vec![0, 100, 99, 99]].concat())
}

/// The same, but the last leaf wants one drop more. That shows only after 9,700 drops.
fn late_failure(random: &mut Random) -> Arguments {
    let (edges, mut target) = longest_answer(random);
    target[100] = 100;
    (edges, target)
}

/// A chain of 50 edges ends in 50 leaves with large targets, so many drops fall a long way.
fn broom(random: &mut Random) -> Arguments {
    let parents = (2..=101).map(|child| usize::min(child - 1, 51)).collect_vec();
    let edges = shuffled_tree(random, &parents);
    let target = played(random, &edges, 1700, |random| random.pick(&[3, 3, 2]));
    (edges, target)
}

/// The deepest tree, with the largest target.
fn chain(_: &mut Random) -> Arguments {
    ((1..=100).map(|parent| (parent, parent + 1)).collect(), [vec![0; 100], vec![100]].concat())
}

/// Each of 50 levels has a leaf that takes half of the drops, so the deep leaves never get one.
fn halving(random: &mut Random) -> Arguments {
    let edges = (2..=101).map(|child| (child / 2 * 2 - 1, child)).collect_vec();
    let target = played(random, &edges, 80, |random| random.int(1..=3));
    (edges, target)
}

/// The same, but the deepest leaf has a target. Its first drop would be number 2⁵⁰.
fn out_of_reach(random: &mut Random) -> Arguments {
    let (edges, mut target) = halving(random);
    target[100] = 1;
    (edges, target)
}

/// The sums after `drops` numbers, or before the first one that would take a leaf past 100.
fn played(
    random: &mut Random,
    edges: &[Edge],
    drops: usize,
    number: impl Fn(&mut Random) -> i32,
) -> Vec<i32> {
    let mut sums = vec![0; edges.len() + 1];
    for leaf in landings(edges).take(drops) {
        match sums[leaf] + number(random) {
            sum @ ..=100 => sums[leaf] = sum,
            _ => break,
        }
    }
    sums
}

/// Takes the parents of nodes 2, 3, …, and shuffles the edges and all numbers but the root's.
fn shuffled_tree(random: &mut Random, parents: &[usize]) -> Vec<Edge> {
    let n = parents.len() + 1;
    let mut number = (0..=n).collect_vec();
    (2..=n).for_each(|at| number.swap(at, random.int(at..=n)));
    let edges = parents.iter().zip(2..).map(|(&parent, child)| (number[parent], number[child]));
    let mut edges = edges.collect_vec();
    (0..n - 1).for_each(|at| edges.swap(at, random.int(at..n - 1)));
    edges
}

judge_stress::stress_function!(
    generate,
    brute_force,
    [longest_answer, late_failure, broom, chain, halving, out_of_reach]
);
