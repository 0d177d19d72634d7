//! # Best album (Programmers 42579)
//!
//! Song `i` is of genre `genres[i]` and was played `plays[i]` times. Give the indices of the two
//! most played songs of each genre. Genres come in descending order of their total plays, of which
//! no two are equal. Songs come in descending order of plays, and then by lower index.
//!
//! **Slow way.** For each song, add up its genre and count the songs that beat it. That is
//! quadratic.
//!
//! **Idea.** Group the songs by genre once. Then sort the groups by their totals, and take the best
//! two of each.
//!
//! **Why it is right.** The two rules never meet: totals order the groups, and plays order the songs
//! within one. So each can be applied alone.
//!
//! **Trap.** Plays descend while indices ascend. `Reverse` on the plays alone puts both rules into
//! one key. A genre with one song gives one index.
//!
//! **Complexity.** O(n log g) for n songs in g genres.

use std::cmp::Reverse;

use itertools::Itertools;

fn solution(genres: Vec<String>, plays: Vec<i64>) -> Vec<i64> {
    if genres.len() != plays.len() {
        judge_io::bad_input("expected as many plays as genres");
    }
    let total = |songs: &[(i64, i64)]| songs.iter().map(|&(plays, _)| plays).sum::<i64>();
    let by_genre = genres.into_iter().zip(plays.into_iter().zip(0..)).into_group_map();
    by_genre
        .into_values()
        .sorted_unstable_by_key(|songs| Reverse(total(songs)))
        .flat_map(|songs| songs.into_iter().map(|(plays, id)| (Reverse(plays), id)).k_smallest(2))
        .map(|(_, id)| id)
        .collect()
}

fn main() {
    judge_io::call(solution);
}
