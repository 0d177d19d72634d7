use std::collections::BTreeSet;

use itertools::Itertools;
use judge_stress::Random;
use Shape::{Donut, Eight, Stick};

type Edge = (usize, usize);

const HIGHEST: usize = 1_000_000;

#[derive(Clone, Copy)]
enum Shape {
    Donut,
    Stick,
    Eight,
}

/// A few small graphs. Their numbers often have gaps, and now and then they are large.
fn generate(random: &mut Random) -> Vec<Edge> {
    let (most, largest) = (random.pick(&[2, 4, 7]), random.pick(&[2, 1, 4]));
    let graphs = random
        .list(2..=most, |random| (random.pick(&[Donut, Stick, Eight]), random.int(1..=largest)));
    let unused = match random.int(0..50) {
        25 => random.int(0..HIGHEST - 100),
        _ => random.pick(&[0, 0, 1, 10, 2000]),
    };
    joined(random, &graphs, unused)
}

/// Tries each vertex as the hub. Without it, a graph shows its shape by how many more edges than
/// vertices it has.
fn brute_force(edges: Vec<Edge>) -> (usize, usize, usize, usize) {
    let vertices: BTreeSet<usize> = edges.iter().flat_map(|&(a, b)| [a, b]).collect();
    let answers = vertices.iter().filter_map(|&hub| {
        if edges.iter().any(|&(_, b)| b == hub) {
            return None;
        }
        let mut graphs = vertices.iter().filter(|&&v| v != hub).map(|&v| vec![v]).collect_vec();
        for (a, b) in edges.iter().filter(|&&(a, _)| a != hub) {
            let (touched, others): (Vec<_>, _) =
                graphs.into_iter().partition(|graph| graph.contains(a) || graph.contains(b));
            graphs = others;
            graphs.push(touched.concat());
        }
        let inside = |graph: &[usize]| edges.iter().filter(|(a, _)| graph.contains(a)).count();
        let count = |extra: isize| {
            graphs
                .iter()
                .filter(|graph| inside(graph) as isize - graph.len() as isize == extra)
                .count()
        };
        (graphs.len() >= 2).then(|| (hub, count(0), count(-1), count(1)))
    });
    answers.exactly_one().ok().unwrap()
}

/// The most graphs: every vertex but the hub is a stick.
fn most_sticks(random: &mut Random) -> Vec<Edge> {
    joined(random, &vec![(Stick, 1); HIGHEST - 1], 0)
}

/// 40,000 small graphs of each shape, so that a new table for each search is too slow.
fn many_small(random: &mut Random) -> Vec<Edge> {
    joined(random, &[(Donut, 2), (Stick, 2), (Eight, 1)].repeat(40_000), 0)
}

/// One huge graph of each shape, so that a search goes deep.
fn three_giants(random: &mut Random) -> Vec<Edge> {
    joined(random, &[(Donut, 140_000), (Stick, 140_000), (Eight, 70_000)], 0)
}

/// The highest numbers with very few edges, for tables that are sized by the number of edges.
fn far_apart(_: &mut Random) -> Vec<Edge> {
    vec![(1, 1), (HIGHEST, 500_000), (HIGHEST - 1, 500_000), (HIGHEST, 1)]
}

/// Builds graphs of these shapes and sizes, and a hub. Then shuffles the numbers and the edges.
fn joined(random: &mut Random, graphs: &[(Shape, usize)], unused: usize) -> Vec<Edge> {
    let mut edges = Vec::new();
    // The hub is vertex 0, and each graph takes the vertices from `first` to `last`.
    let mut last = 0;
    for &(shape, size) in graphs {
        let first = last + 1;
        last += if let Eight = shape { 2 * size + 1 } else { size };
        edges.extend((first..last).map(|at| (at, at + 1)));
        match shape {
            Donut => edges.push((last, first)),
            Stick => {}
            Eight => edges.extend([(first + size, first), (last, first + size)]),
        }
        edges.push((0, random.int(first..=last)));
    }
    let mut numbers = (1..=last + 1 + unused).collect_vec();
    shuffle_front(random, &mut numbers, last + 1);
    let count = edges.len();
    shuffle_front(random, &mut edges, count);
    edges.into_iter().map(|(a, b)| (numbers[a], numbers[b])).collect()
}

/// Moves `count` random items to the front, in random order.
fn shuffle_front<T>(random: &mut Random, items: &mut [T], count: usize) {
    (0..count).for_each(|at| items.swap(at, random.int(at..items.len())));
}

judge_stress::stress_function!(
    generate,
    brute_force,
    [most_sticks, many_small, three_giants, far_apart]
);
