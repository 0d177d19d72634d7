//! A solution of twenty lines, for `save-to-verdict` to edit: Dijkstra's algorithm from node 1.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use itertools::Itertools;
use proconio::{input, marker::Usize1};

const FAR: u64 = 1_000_000;

fn main() {
    input! { n: usize, edges: [(Usize1, Usize1, u64)] }
    let mut graph = vec![Vec::new(); n];
    for (from, to, cost) in edges {
        graph[from].push((to, cost));
    }
    let (mut best, mut heap) = (vec![FAR; n], BinaryHeap::from([(Reverse(0), 0)]));
    while let Some((Reverse(cost), at)) = heap.pop() {
        if cost < best[at] {
            best[at] = cost;
            heap.extend(graph[at].iter().map(|&(to, more)| (Reverse(cost + more), to)));
        }
    }
    println!("{}", best.iter().join(" "));
}
