//! The site accepts solutions that try every order of the nodes. So no tree here has many orders.

use std::iter::from_fn;

use itertools::Itertools;
use judge_stress::Random;

type Edge = (usize, usize);
type Arguments = (Vec<u8>, Vec<Edge>);
/// A node's parent and its animal. A list of these holds nodes 1, 2, 3 and so on.
type Node = (usize, u8);

const MOST_ORDERS: usize = 2000;

/// Grows a tree from branches that have wolves first and sheep behind them. A branch may cost more
/// than it brings, so the order of the branches matters.
fn generate(random: &mut Random) -> Arguments {
    let n = random.pick(&[17, 17, 17, 17, 16, 0]).max(random.int(2..=17));
    // Below the root is a chain of `lead` sheep, which is enough to pass that many wolves.
    let lead: usize = random.pick(&[3, 2, 4, 3, 2, 1, 0]);
    let mut nodes: Vec<Node> = (0..lead).map(|parent| (parent, 0)).collect();
    let near_lead = lead.saturating_sub(1)..=lead.max(1);
    let pack_sizes = random.pick(&[near_lead.clone(), near_lead, 1..=lead + 1, 0..=2]);
    while nodes.len() < n - 1 {
        let has_room = |&at: &usize| nodes.iter().filter(|node| node.0 == at).count() < 2;
        let forks = (0..=nodes.len()).filter(has_room).take(random.pick(&[3, 2, 17])).collect_vec();
        let mut parent = random.pick(&forks);
        let wolves = random.int(pack_sizes.clone());
        let sheep = random.int(1..=wolves + 1);
        for animal in [vec![1; wolves], vec![0; sheep]].concat() {
            nodes.push((parent, animal));
            parent = nodes.len();
        }
    }
    nodes.truncate(n - 1);
    loop {
        let (info, edges) = renumbered(random, &nodes);
        if sheep_of_each_order(&info, &edges).nth(MOST_ORDERS).is_none() {
            return (info, edges);
        }
        nodes.pop();
    }
}

fn brute_force(info: Vec<u8>, edges: Vec<Edge>) -> u32 {
    sheep_of_each_order(&info, &edges).max().unwrap()
}

/// Tries every safe order of first visits, and gives the number of sheep that each collects.
fn sheep_of_each_order<'a>(info: &'a [u8], edges: &'a [Edge]) -> impl Iterator<Item = u32> + 'a {
    let mut stack = vec![(0, [false; 17], [0, 0])];
    from_fn(move || {
        let (node, mut visited, mut herd) = stack.pop()?;
        visited[node] = true;
        herd[info[node] as usize] += 1;
        for &(parent, child) in edges {
            if visited[parent] && !visited[child] && (info[child] == 0 || herd[1] + 1 < herd[0]) {
                stack.push((child, visited, herd));
            }
        }
        Some(herd[0])
    })
}

/// The deepest tree, with the largest answer.
fn chain_of_sheep(random: &mut Random) -> Arguments {
    renumbered(random, &(0..16).map(|parent| (parent, 0)).collect_vec())
}

/// Two chains of eight sheep, which can be mixed in 12,870 ways.
fn two_chains(random: &mut Random) -> Arguments {
    renumbered(random, &(0..16).map(|at| (usize::max(at, 1) - 1, 0)).collect_vec())
}

/// A balanced tree of sheep, but two wolves keep you at the root.
fn blocked_root(random: &mut Random) -> Arguments {
    renumbered(random, &(0..16).map(|at| (at / 2, u8::from(at < 2))).collect_vec())
}

/// Eight sheep are just enough to pass seven wolves, and reach one more sheep.
fn long_pack(random: &mut Random) -> Arguments {
    let wolves = 7..14;
    let mut nodes = (0..15).map(|at| (at, u8::from(wolves.contains(&at)))).collect_vec();
    nodes[7].0 = 0;
    nodes.push((7, 1));
    renumbered(random, &nodes)
}

/// Shuffles the edges, and the numbers of all nodes but the root.
fn renumbered(random: &mut Random, nodes: &[Node]) -> Arguments {
    let n = nodes.len() + 1;
    let mut number = (0..n).collect_vec();
    (1..n).for_each(|at| number.swap(at, random.int(at..n)));
    let (mut info, mut edges) = (vec![0; n], Vec::new());
    for (&(parent, animal), &child) in nodes.iter().zip(&number[1..]) {
        info[child] = animal;
        edges.insert(random.int(0..=edges.len()), (number[parent], child));
    }
    (info, edges)
}

judge_stress::stress_function!(
    generate,
    brute_force,
    [chain_of_sheep, two_chains, blocked_root, long_pack]
);
