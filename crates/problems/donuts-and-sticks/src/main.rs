//! # Donuts and sticks (Programmers 258711)
//!
//! A hub has one edge into each of several graphs: cycles (donuts), paths (sticks), and pairs of
//! cycles that share a vertex (eights). Find the hub and count each shape, from up to 10⁶ edges.
//!
//! **Slow way.** Remove each vertex in turn, and see if the rest falls into such shapes. That is
//! O(V·E), and a million edges allow only a few passes.
//!
//! **Idea.** We need only count the shapes, so look for a vertex that a shape has exactly once.
//! Draw each shape, and write down how many edges leave each vertex. It is 1 everywhere, except for
//! 0 at the end of a stick and 2 at the centre of an eight. A donut has no such vertex. But the hub
//! has one edge for each graph, so the donuts are the graphs that are left over.
//!
//! **Why it is right.** The hub's edges change only how many edges enter the other vertices, so
//! the ends and centres keep their marks. No edge enters the hub, and at least two leave it. Any
//! other vertex with no edge in is the start of a stick, and has just one edge out.
//!
//! **Traps.** The numbers may have gaps, and an unused number is not the end of a stick. A hub with
//! two edges is not a centre. The hub's edge may enter any vertex: a centre then has three edges
//! in, and a search from the middle of a stick misses its start. A recursive search may go 10⁶
//! calls deep.
//!
//! **Complexity.** O(V + E), where V is the highest vertex number.

use judge_io::{bad_input, call};

fn solution(edges: Vec<(usize, usize)>) -> (usize, usize, usize, usize) {
    let vertices = count_edges(&edges);
    let hub = vertices.iter().position(|vertex| vertex.is_hub()).expect("there is a hub");
    let sticks = vertices.iter().filter(|vertex| vertex.is_end_of_stick()).count();
    let eights = vertices.iter().filter(|vertex| vertex.is_centre_of_eight()).count();
    let donuts = vertices[hub].edges_out - sticks - eights;
    (hub, donuts, sticks, eights)
}

/// The vertices by their number. An unused number has no edges.
fn count_edges(edges: &[(usize, usize)]) -> Vec<Vertex> {
    let highest = edges.iter().map(|&(a, b)| a.max(b)).max().unwrap_or(0);
    let mut vertices = vec![Vertex::default(); highest + 1];
    for &(a, b) in edges {
        vertices[a].edges_out += 1;
        vertices[b].edges_in += 1;
    }
    vertices
}

#[derive(Clone, Default)]
struct Vertex {
    edges_in: usize,
    edges_out: usize,
}

impl Vertex {
    fn is_hub(&self) -> bool {
        self.edges_in == 0 && self.edges_out >= 2
    }

    fn is_end_of_stick(&self) -> bool {
        self.edges_in > 0 && self.edges_out == 0
    }

    fn is_centre_of_eight(&self) -> bool {
        self.edges_in > 0 && self.edges_out == 2
    }
}

fn main() {
    call(|edges: Vec<(usize, usize)>| {
        if edges.iter().any(|&(a, b)| a.min(b) == 0 || a.max(b) > 1_000_000) {
            bad_input("expected vertices from 1 to 10^6");
        }
        let (hubs, rest): (Vec<_>, _) = count_edges(&edges).into_iter().partition(Vertex::is_hub);
        if hubs.len() != 1 {
            bad_input("expected exactly one hub, with no edge in and at least two out");
        }
        // This checks degrees only. Finding a donut that the hub misses would take a search.
        let fits = |v: &Vertex| matches!((v.edges_in, v.edges_out), (0..=2, 0..=1) | (2..=3, 2));
        let marks = rest.iter().filter(|v| v.is_end_of_stick() || v.is_centre_of_eight()).count();
        if !rest.iter().all(fits) || marks > hubs[0].edges_out {
            bad_input("expected only donuts, sticks and eights, each with an edge from the hub");
        }
        solution(edges)
    });
}
