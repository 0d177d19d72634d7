use itertools::Itertools;
use judge_stress::Random;

/// Letters are put in one or two at a time, anywhere, so that deletions set off others.
fn generate(random: &mut Random) -> String {
    let mut word = String::new();
    for (letter, copies, place) in random.list(1..=12, |random| {
        (random.pick(&["a", "b", "c"]), random.int(1..=2), random.int(0..24))
    }) {
        word.insert_str(place % (word.len() + 1), &letter.repeat(copies));
    }
    word
}

/// Scans the whole word in every round.
fn brute_force(input: &str) -> String {
    let word = input.trim();
    let next: String =
        word.chars().dedup_with_count().filter(|run| run.0 == 1).map(|run| run.1).collect();
    if next == word {
        next
    } else {
        brute_force(&next)
    }
}

/// A million rounds. At the official 1,000 letters, a quadratic solution would pass.
fn deepest_nesting(_: &mut Random) -> String {
    "ab".repeat(500_000) + &"ba".repeat(500_000)
}

fn long_answer(random: &mut Random) -> String {
    random.text(200_000..=200_000, "abcd")
}

fn one_run(_: &mut Random) -> String {
    "a".repeat(2_000_000)
}

judge_stress::stress!(generate, brute_force, [deepest_nesting, long_answer, one_run]);
