use itertools::Itertools;
use judge_stress::Random;

const GENRES: [&str; 3] = ["pop", "jazz", "rock"];

/// Each genre ends with a song whose plays are its own number. That keeps all totals apart.
fn generate(random: &mut Random) -> (Vec<String>, Vec<i64>) {
    let songs = random.list(0..=8, |random| (random.pick(&GENRES), 10 * random.int(0..=3)));
    let last = GENRES.into_iter().zip(1..).take(random.int(2..=3));
    songs.into_iter().chain(last).map(|(genre, plays)| (genre.to_owned(), plays)).unzip()
}

/// Keeps each song that fewer than two of its genre beat.
fn brute_force(genres: Vec<String>, plays: Vec<i64>) -> Vec<usize> {
    let genres = &genres;
    let peers = |id: usize| (0..plays.len()).filter(move |&other| genres[other] == genres[id]);
    let total = |id| peers(id).map(|other| plays[other]).sum::<i64>();
    let beats = |a: usize, b: usize| plays[a] > plays[b] || plays[a] == plays[b] && a < b;
    let rank = |id| peers(id).filter(|&other| beats(other, id)).count();
    (0..plays.len())
        .filter(|&id| rank(id) < 2)
        .sorted_by_key(|&id| (-total(id), rank(id)))
        .collect()
}

/// 10,000 songs in 99 genres, with totals that differ in their last four digits.
fn largest(random: &mut Random) -> (Vec<String>, Vec<i64>) {
    let song = |id| (id % 99, 10_000 * random.int(1..=100_000) + if id < 99 { id } else { 0 });
    (0..10_000).map(song).map(|(genre, plays)| (format!("genre{genre}"), plays)).unzip()
}

judge_stress::stress_function!(generate, brute_force, [largest]);
