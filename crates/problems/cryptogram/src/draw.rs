//! `--trace`: the word in each round, with a mark under the letters that are about to go.

use crate::Chain;

/// The most letters that are drawn.
const MOST: usize = 72;

pub(crate) fn round(chain: &Chain, runs: &[usize]) -> Vec<String> {
    marked(
        chain.places().map(|at| (char::from(chain.letters[at]), runs.binary_search(&at).is_ok())),
    )
}

/// With `--pairs` a step is the stack, whose last letter goes with the first of the rest.
pub(crate) fn pair(stack: &str, rest: &str) -> Vec<String> {
    let pair = stack.len() - 1..=stack.len();
    marked(
        stack
            .chars()
            .chain(rest.chars())
            .enumerate()
            .map(|(at, letter)| (letter, pair.contains(&at))),
    )
}

fn marked(mut letters: impl Iterator<Item = (char, bool)>) -> Vec<String> {
    let mark = |(letter, goes)| (letter, if goes { '^' } else { ' ' });
    let (word, marks): (String, String) = letters.by_ref().take(MOST).map(mark).unzip();
    let mut lines = vec![if word.is_empty() { "(nothing is left)".into() } else { word }];
    lines.extend(marks.contains('^').then_some(marks));
    lines.extend(letters.next().map(|_| format!("… cut short: the first {MOST} letters")));
    lines
}
