use itertools::Itertools;
use judge_stress::Random;
use proconio::{input, source::once::OnceSource};

const IDS: &str = "abcdefghi";

fn generate(random: &mut Random) -> String {
    let pairs =
        random.list(1..=12, |random| [random.text(1..=1, IDS), random.text(1..=1, IDS)].join(" "));
    written("a", pairs, random.list(0..=24, |random| random.text(1..=1, IDS)))
}

/// Scores each person straight from the rules.
fn brute_force(input: &str) -> String {
    input! { from OnceSource::from(input), user: char, pairs: [(char, char)], visitors: [char] }
    let know = |a, b| pairs.contains(&(a, b)) || pairs.contains(&(b, a));
    let score = |id| {
        let shared = IDS.chars().filter(|&other| know(user, other) && know(other, id));
        10 * shared.count() + visitors.iter().filter(|&&visitor| visitor == id).count()
    };
    let candidates = IDS.chars().filter(|&id| id != user && !know(user, id) && score(id) > 0);
    candidates.sorted_by(|&a, &b| score(b).cmp(&score(a))).take(5).join("\n")
}

/// Half of the pairs are the user's friends, and each of those knows a stranger.
fn largest(random: &mut Random) -> String {
    let ids = random.list(20_000..=20_000, |random| random.text(30..=30, IDS));
    let pairs = ids[..10_000]
        .iter()
        .tuples()
        .flat_map(|(friend, other)| [format!("a {friend}"), format!("{friend} {other}")]);
    written("a", pairs.collect(), ids[10_000..].into())
}

fn written(user: &str, pairs: Vec<String>, visitors: Vec<String>) -> String {
    format!(
        "{user}\n{}\n{}\n{}\n{}",
        pairs.len(),
        pairs.join("\n"),
        visitors.len(),
        visitors.join(" ")
    )
}

judge_stress::stress!(generate, brute_force, [largest]);
