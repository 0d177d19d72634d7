use itertools::Itertools;
use judge_stress::Random;
use proconio::marker::Chars;
use proconio::{input, source::once::OnceSource};

fn generate(random: &mut Random) -> String {
    written(
        random.list(1..=6, |random| (random.text(1..=2, "abc"), random.text(1..=4, "가나다라"))),
    )
}

/// Compares every two forms.
fn brute_force(input: &str) -> String {
    input! { from OnceSource::from(input), forms: [(String, Chars)] }
    let share = |a: &[char], b: &[char]| a.windows(2).any(|two| b.windows(2).contains(&two));
    let clashing = forms.iter().permutations(2).filter(|two| share(&two[0].1, &two[1].1));
    clashing.map(|two| &two[0].0).unique().sorted().join("\n")
}

fn few_clash(random: &mut Random) -> String {
    largest(random, ('가'..='힣').collect())
}

fn all_clash(random: &mut Random) -> String {
    largest(random, vec!['가', '나'])
}

fn largest(random: &mut Random, letters: Vec<char>) -> String {
    written(random.list(10_000..=10_000, |random| {
        (random.text(9..=9, "abcdefghij"), (0..19).map(|_| random.pick(&letters)).collect())
    }))
}

fn written(forms: Vec<(String, String)>) -> String {
    let lines = forms.iter().map(|(name, nickname)| format!("{name}@email.com {nickname}"));
    format!("{}\n{}", forms.len(), lines.format("\n"))
}

judge_stress::stress!(generate, brute_force, [few_clash, all_clash]);
