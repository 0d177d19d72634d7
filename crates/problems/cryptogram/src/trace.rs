//! `--trace`: the word in each round, with a mark under the letters that are about to go.

use judge_io::Trace;

use crate::Chain;

/// The most letters that are drawn.
const MOST: usize = 72;

pub(crate) fn draw(trace: &mut Trace, chain: &Chain, doomed: &[usize]) {
    let is_doomed = |at| doomed.binary_search(&at).is_ok();
    word(trace, chain.places().map(|at| (char::from(chain.letters[at]), is_doomed(at))));
}

/// With `--pairs` a step is the stack, whose last letter goes with the first of the rest.
pub(crate) fn draw_pair(trace: &mut Trace, stack: &str, rest: &str) {
    let letters = stack.chars().chain(rest.chars());
    word(
        trace,
        letters
            .zip(1..)
            .map(|(letter, count)| (letter, (stack.len()..stack.len() + 2).contains(&count))),
    );
}

fn word(trace: &mut Trace, mut letters: impl Iterator<Item = (char, bool)>) {
    trace.step(|| {
        let mark = |(letter, goes)| (letter, if goes { '^' } else { ' ' });
        let (word, marks): (String, String) = letters.by_ref().take(MOST).map(mark).unzip();
        let mut lines = vec![if word.is_empty() { "(nothing is left)".into() } else { word }];
        lines.extend(marks.contains('^').then_some(marks));
        lines.extend(letters.next().map(|_| format!("… cut short: the first {MOST} letters")));
        lines
    });
}
