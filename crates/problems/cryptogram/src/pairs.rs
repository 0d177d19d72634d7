//! `--pairs`: the other reading of the statement, which deletes two letters at a time.

use judge_io::Trace;

use crate::draw;

/// The stack holds what is left of the letters so far, so it never has two equal neighbours.
pub(crate) fn solve(word: &str, trace: &mut Trace) -> String {
    let mut stack = String::new();
    for (at, letter) in word.char_indices() {
        if stack.ends_with(letter) {
            trace.step(|| draw::pair(&stack, &word[at..]));
            stack.pop();
        } else {
            stack.push(letter);
        }
    }
    stack
}

#[cfg(test)]
mod tests {
    use itertools::Itertools;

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
            assert_eq!(solve(&word, &mut Trace::off()), rest, "{word}");
        }
    }
}
