//! # Dropping numbers (Programmers 150364)
//!
//! Numbers from 1 to 3 fall down a tree of up to 101 nodes, and each node sends them to its
//! children in turn. Find the shortest list of numbers that gives each leaf its target sum, and of
//! those the first in dictionary order.
//!
//! **Slow way.** Try all lists, shortest first. There are 3ᴸ of length L, and an answer can have
//! thousands of numbers.
//!
//! **Idea.** So the numbers must be worked out, not searched for. Notice that the path of a drop
//! does not depend on its number. We can let blanks fall first, and write on them later. A leaf
//! with `count` blanks can get any sum from `count` to 3 · `count`. So drop blanks until every leaf
//! has enough, and give up if one gets too many. Then go through the blanks in order, and write on
//! each the smallest number that lets its leaf reach the target with 3s on all its later blanks.
//!
//! **Why it is right.** Counts only grow. So the first moment at which all leaves have enough is
//! the shortest length, and a leaf with too many never recovers. The number on a blank matters only
//! to its own leaf, so taking the smallest possible one never harms another leaf. After each
//! number, the sum that is still missing is from 1 to 3 times the leaf's remaining blanks, so they
//! can make it.
//!
//! **Traps.** Sort the children: `edges` comes in any order, and a child's number may be lower than
//! its parent's. A leaf whose target is 0 needs no drop, and must not get one. Give up as soon as a
//! leaf has too many: waiting until every leaf has enough, or until the tree is back in its first
//! state, can take 2⁵⁰ drops.
//!
//! **Complexity.** No leaf takes more drops than its target, so there are at most T + 1 drops,
//! where T ≤ 10,000 is the sum of the targets. Each costs O(n) for n nodes: O(n·T).

use std::collections::{HashMap, VecDeque};
use std::iter::{successors, zip};

use itertools::Itertools;
use judge_io::{bad_input, call};

fn solution(edges: Vec<(usize, usize)>, target: Vec<i32>) -> Vec<i32> {
    // Nodes count from 0 here, as in `target`.
    let mut children = vec![VecDeque::new(); target.len()];
    for (parent, child) in edges.into_iter().sorted() {
        children[parent - 1].push_back(child - 1);
    }

    let mut landings = Vec::new();
    let mut blanks = vec![0; target.len()];
    while zip(&blanks, &target).any(|(&count, &sum)| 3 * count < sum) {
        let leaf = fall(&mut children);
        landings.push(leaf);
        blanks[leaf] += 1;
        if blanks[leaf] > target[leaf] {
            return vec![-1];
        }
    }

    let mut numbers = Vec::new();
    let mut missing = target;
    for leaf in landings {
        blanks[leaf] -= 1;
        let number = (missing[leaf] - 3 * blanks[leaf]).max(1);
        missing[leaf] -= number;
        numbers.push(number);
    }
    numbers
}

/// Lets one drop fall from the root, and returns its leaf. A node points at the front of its queue.
fn fall(children: &mut [VecDeque<usize>]) -> usize {
    let mut node = 0;
    while let Some(child) = children[node].pop_front() {
        children[node].push_back(child);
        node = child;
    }
    node
}

fn main() {
    call(|edges: Vec<(usize, usize)>, target: Vec<i32>| {
        let n = target.len();
        if n != edges.len() + 1 || n > 1000 || target.iter().any(|sum| !(0..=100).contains(sum)) {
            bad_input("expected up to 1,000 targets from 0 to 100, one more than there are edges");
        }
        let parent: HashMap<_, _> = edges.iter().map(|&(parent, child)| (child, parent)).collect();
        let way_up = |node| successors(Some(node), |node| parent.get(node).copied()).take(n);
        if !(2..=n).all(|node| way_up(node).contains(&1)) {
            bad_input("expected [parent, child] edges that form a tree with node 1 as its root");
        }
        solution(edges, target)
    });
}
