//! # Cryptogram (Woowacourse onboarding 2)
//!
//! Delete consecutive equal letters until none are left, and print what remains. As in the
//! statement's example, this goes in rounds, and a round deletes every run of two or more at once:
//!
//! ```text
//!   browoanoommnaon → browoannaon → browoaaon → browoon → brown
//!          ^^^^             ^^           ^^         ^^
//! ```
//!
//! **Idea.** Scanning the word in every round is quadratic: `abc…cba` takes n/2 rounds. But a new
//! run can only form at a seam, where a deletion has just brought two letters together. So keep the
//! letters in a linked list, and in each round look at the last round's seams alone.
//!
//! **Why it is right.** Neighbours that were not equal stay so until one of them goes. A round
//! first marks all letters that have an equal neighbour and only then deletes them, so no deletion
//! can affect another in the same round.
//!
//! **Trap.** The well-known stack deletes two letters at a time, which is another rule: it leaves
//! `a` of `aaa`, and `bab` of `baaab`, where rounds leave nothing. `--pairs` gives that reading.
//!
//! **Complexity.** O(n): a letter is deleted once, and leaves one seam.

mod trace;

use std::iter::successors;

use itertools::Itertools;
use judge_io::{word, Program};
use proconio::input;

const FORMAT: &str = "one word of up to 10^7 lowercase letters";
const MAX: usize = 10_000_000;

fn main() {
    let letters = word("a word", ..=MAX).only("lowercase letters", char::is_ascii_lowercase);
    let program = Program::function(FORMAT).option("--pairs", "delete two letters at a time");
    program.traced().run(|source| {
        let (pairs, mut trace) = (source.has("--pairs"), source.trace());
        input! { from source, word: with letters }
        match (pairs, &mut trace) {
            (false, None) => solve(&word, |_, _| {}),
            (false, Some(trace)) => solve(&word, |chain, doomed| trace::draw(trace, chain, doomed)),
            (true, None) => solve_by_pairs(&word, |_, _| {}),
            (true, Some(trace)) => solve_by_pairs(&word, |a, b| trace::draw_pair(trace, a, b)),
        }
    });
}

/// `watch` sees the word before each round, with the places that are about to go.
fn solve(word: &str, mut watch: impl FnMut(&Chain, &[usize])) -> String {
    let mut chain = Chain::new(word);
    let mut doomed = chain.runs_at(chain.places());
    loop {
        watch(&chain, &doomed);
        if doomed.is_empty() {
            return chain.places().map(|at| char::from(chain.letters[at])).collect();
        }
        let seams = doomed.into_iter().map(|at| chain.delete(at)).dedup().collect_vec();
        doomed = chain.runs_at(seams);
    }
}

/// `watch` sees the stack and the rest of the word each time that they meet in a pair.
fn solve_by_pairs(word: &str, mut watch: impl FnMut(&str, &str)) -> String {
    let mut stack = String::new();
    for (at, letter) in word.char_indices() {
        if stack.ends_with(letter) {
            watch(&stack, &word[at..]);
            stack.pop();
        } else {
            stack.push(letter);
        }
    }
    stack
}

/// The word as a linked list, between two end marks that equal nothing.
struct Chain {
    letters: Vec<u8>,
    previous: Vec<usize>,
    next: Vec<usize>,
}

impl Chain {
    fn new(word: &str) -> Self {
        let letters = format!("^{word}$").into_bytes();
        let previous = (0..letters.len()).map(|at| at.saturating_sub(1)).collect();
        let next = (1..=letters.len()).collect();
        Self { letters, previous, next }
    }

    /// The places of the letters that are left.
    fn places(&self) -> impl Iterator<Item = usize> + '_ {
        successors(Some(self.next[0]), |&at| self.next.get(at).copied())
            .take_while(|&at| self.letters[at] != b'$')
    }

    /// The places on both sides of each seam that joins equal letters, from left to right.
    /// A seam is named by the place on its left.
    fn runs_at(&self, seams: impl IntoIterator<Item = usize>) -> Vec<usize> {
        seams
            .into_iter()
            .map(|at| [at, self.next[at]])
            .filter(|&[left, right]| self.letters[left] == self.letters[right])
            .flatten()
            .dedup()
            .collect()
    }

    /// Unlinks a letter and gives the seam. We delete from left to right, so that letter stays.
    fn delete(&mut self, at: usize) -> usize {
        let (left, right) = (self.previous[at], self.next[at]);
        self.next[left] = right;
        self.previous[right] = left;
        left
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn pairs_agree_with_deleting_the_first_pair_again_and_again() {
        for letters in
            (0..=8).flat_map(|len| vec![b"abc"; len].into_iter().multi_cartesian_product())
        {
            let word: String = letters.into_iter().map(|&letter| char::from(letter)).collect();
            let mut rest = word.clone();
            while let Some(at) = rest.bytes().tuple_windows().position(|(a, b)| a == b) {
                rest.replace_range(at..at + 2, "");
            }
            assert_eq!(solve_by_pairs(&word, |_, _| {}), rest, "{word}");
        }
    }
}
