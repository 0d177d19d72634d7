use std::cmp::Ordering;

use itertools::Itertools;
use judge_stress::Random;

type Arguments = (Vec<String>, Vec<String>);

const LETTERS: &str = "abcdefghijklmnopqrstuvwxyz";

/// Some gifts are returned, so ties are common. Names are often parts of each other.
fn generate(random: &mut Random) -> Arguments {
    let most = random.pick(&[4, 6, 8, 16]);
    let n = usize::max(random.int(2..=most), random.int(2..=most));
    let (longest, letters) = random.pick(&[(4, "ab"), (10, "a"), (10, LETTERS)]);
    let friends = names(random, n, longest, letters);
    let per_friend = random.pick(&[2, 1, 5]);
    let exchanges = random.list(1..=n * per_friend, |random| {
        let (a, b) = pair(random, n);
        random.pick(&[vec![(a, b)], vec![(a, b), (b, a)], vec![(a, b); 2]])
    });
    shuffled(random, friends, exchanges.concat())
}

/// Takes each pair once, and counts in the record for each question that the rules ask.
fn brute_force(friends: Vec<String>, gifts: Vec<String>) -> usize {
    let count = |test: &dyn Fn(&str) -> bool| gifts.iter().filter(|gift| test(gift)).count() as i32;
    let gave = |a: &str, b: &str| {
        let line = format!("{a} {b}");
        count(&|gift| gift == line)
    };
    let index = |name: &str| {
        let (start, end) = (format!("{name} "), format!(" {name}"));
        count(&|gift| gift.starts_with(&start)) - count(&|gift| gift.ends_with(&end))
    };
    let mut receivers = Vec::new();
    for (a, b) in friends.iter().tuple_combinations() {
        match gave(a, b).cmp(&gave(b, a)).then_with(|| index(a).cmp(&index(b))) {
            Ordering::Greater => receivers.push(a),
            Ordering::Less => receivers.push(b),
            Ordering::Equal => {}
        }
    }
    receivers.into_iter().counts().into_values().max().unwrap_or(0)
}

/// The most friends and the most gifts.
fn largest(random: &mut Random) -> Arguments {
    let friends = names(random, 50, 10, LETTERS);
    let gifts = random.list(10_000..=10_000, |random| pair(random, 50));
    shuffled(random, friends, gifts)
}

/// One friend gives all gifts to one other. That is the greatest gift index, and the answer is 49.
fn one_giver(random: &mut Random) -> Arguments {
    let friends = names(random, 50, 10, LETTERS);
    shuffled(random, friends, vec![(49, 0); 10_000])
}

/// Every pair exchanges four gifts each way, so nobody receives anything.
fn all_even(random: &mut Random) -> Arguments {
    let friends = names(random, 50, 10, LETTERS);
    let gifts = (0..50).tuple_combinations().flat_map(|(a, b)| [(a, b), (b, a)].repeat(4));
    shuffled(random, friends, gifts.collect())
}

/// The winner ties with two others at over 1,000 gifts each way, and leads them by one and by two
/// in gift index. Java's `==` fails on an `Integer` so large.
fn large_ties(random: &mut Random) -> Arguments {
    let friends = names(random, 50, 10, LETTERS);
    let ties = [(0, 1), (1, 0), (0, 2), (2, 0)].repeat(1500);
    let gifts = [ties, vec![(0, 3); 1302], vec![(1, 4); 1301], vec![(2, 5); 1300]];
    shuffled(random, friends, gifts.concat())
}

/// A name that is taken gets another last letter, until it is new.
fn names(random: &mut Random, n: usize, longest: usize, letters: &str) -> Vec<String> {
    let mut names = Vec::new();
    for _ in 0..n {
        let name = random.text(1..=longest, letters);
        let others = LETTERS.chars().map(|last| format!("{}{last}", &name[..name.len() - 1]));
        let mut choices = [name.clone()].into_iter().chain(others);
        names.push(choices.find(|name| !names.contains(name)).unwrap());
    }
    names
}

fn pair(random: &mut Random, n: usize) -> (usize, usize) {
    let giver = random.int(0..n);
    (giver, (giver + random.int(1..n)) % n)
}

/// Writes the gifts with names, in a random order.
fn shuffled(
    random: &mut Random,
    friends: Vec<String>,
    mut gifts: Vec<(usize, usize)>,
) -> Arguments {
    (0..gifts.len()).for_each(|at| gifts.swap(at, random.int(0..=at)));
    let gifts = gifts.iter().map(|&(a, b)| format!("{} {}", friends[a], friends[b])).collect();
    (friends, gifts)
}

judge_stress::stress_function!(generate, brute_force, [largest, one_giver, all_even, large_ties]);
