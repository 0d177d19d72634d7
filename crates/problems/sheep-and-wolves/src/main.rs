//! # Sheep and wolves (Programmers 92343)
//!
//! Walk a binary tree of up to 17 nodes, where the sheep or wolf of each visited node follows you.
//! Collect the most sheep, while the sheep always outnumber the wolves.
//!
//! **Slow way.** Try every order of visiting the nodes. The site's tests let this pass, and so do
//! ours. But the limits allow a balanced tree of 17 sheep, which has over 800 million orders.
//!
//! **Idea.** A limit as small as 17 points to a search over subsets, of which there are only 2¹⁷.
//! Notice that walking over visited nodes is free, so it does not matter where you stand, or in
//! which order you came. The set of visited nodes is the whole state. Keep it as a bit mask, and
//! grow each safe set by one node at a time, trying every child of a node in it.
//!
//! **Why it is right.** The visited nodes are connected and include the root, so the new nodes in
//! reach are exactly their children. Adding a node makes the mask larger, so a loop in increasing
//! order comes to each set after all sets that lead to it.
//!
//! **Traps.** The next node may be in another branch, so a search that only goes down misses
//! sheep. Going for the sheep behind the fewest wolves can use up the lead that a larger flock
//! needs. Your node and the two counts are not enough for a state, since different sets share them.
//! A tie between sheep and wolves already loses. A child may have a lower number than its parent.
//!
//! **Complexity.** O(2ⁿ·n) for n nodes.

use std::iter::successors;

use itertools::Itertools;
use judge_io::{bad_input, call};

const SHEEP: u8 = 0;
const WOLF: u8 = 1;

fn solution(info: Vec<u8>, edges: Vec<(usize, usize)>) -> u32 {
    let all_sheep: usize = info.iter().positions(|&animal| animal == SHEEP).map(bit).sum();
    let mut reached = vec![false; 1 << info.len()];
    reached[bit(0)] = true;
    let mut most_sheep = 0;
    for visited in 0..reached.len() {
        let sheep = (visited & all_sheep).count_ones();
        let wolves = visited.count_ones() - sheep;
        if !reached[visited] || wolves >= sheep {
            continue;
        }
        most_sheep = most_sheep.max(sheep);
        for &(parent, child) in &edges {
            if visited & bit(parent) != 0 {
                reached[visited | bit(child)] = true;
            }
        }
    }
    most_sheep
}

/// The set that holds only this node.
fn bit(node: usize) -> usize {
    1 << node
}

fn main() {
    call(|info: Vec<u8>, edges: Vec<(usize, usize)>| {
        let n = info.len();
        if n > 20 || info.first() != Some(&SHEEP) || info.iter().any(|&animal| animal > WOLF) {
            bad_input("expected up to 20 animals, each 0 or 1, and a 0 first");
        }
        let parent = |&node: &usize| edges.iter().find(|edge| edge.1 == node).map(|edge| edge.0);
        let leads_to_root = |node| successors(Some(node), parent).take(n).contains(&0);
        if edges.len() != n - 1 || !(1..n).all(leads_to_root) {
            bad_input("expected [parent, child] edges that join all nodes in a tree with root 0");
        }
        solution(info, edges)
    });
}
