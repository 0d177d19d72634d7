//! One word out of a few.

use super::Shape;
use crate::notation::Notation;
use crate::scanner::{Scanner, Window};
use crate::tokens::MAX_SCALAR;

/// One of a few words, in any letter case, read as the value beside it.
pub fn one_of<T: Copy + 'static>(name: &'static str, choices: &[(&'static str, T)]) -> Shape<T> {
    let (words, values): (Vec<_>, Vec<_>) = choices.iter().copied().unzip();
    for (index, word) in words.iter().enumerate() {
        let twin = words[..index].iter().any(|other| other.eq_ignore_ascii_case(word));
        assert!(!twin, "one_of ignores letter case, so it cannot take {word:?} twice");
    }
    let are_plain = words.iter().all(|word| word.bytes().all(|byte| byte.is_ascii_alphanumeric()));
    Shape::new(
        #[inline(always)]
        move |scanner| {
            let at = scanner.skip_blanks();
            match find(&words, scanner.window(at), scanner.notation).filter(|_| are_plain) {
                Some((index, len)) => {
                    scanner.advance(len);
                    values[index]
                }
                None => values[read(&words, name, scanner)],
            }
        },
    )
}

/// The fast path: the index of the word in the window, and how many bytes it takes.
#[inline(always)]
fn find(words: &[&str], window: &Window, notation: Notation) -> Option<(usize, usize)> {
    let (text, quotes) = match (notation, window[0]) {
        (Notation::Judge, _) => (&window[..], 0),
        (Notation::Statement, b'"') => (&window[1..], 2),
        _ => return None,
    };
    let is_end = |&next: &u8| if quotes > 0 { next == b'"' } else { next.is_ascii_whitespace() };
    let index = words.iter().position(|word| {
        text.get(word.len()).is_some_and(is_end) && text[..word.len()] == *word.as_bytes()
    })?;
    Some((index, words[index].len() + quotes))
}

#[inline(never)]
fn read(words: &[&str], name: &str, scanner: &mut Scanner) -> usize {
    let expected = || format!("{name} (one of {})", words.join(", "));
    let token = scanner.any_scalar(MAX_SCALAR, &expected);
    let found = words.iter().position(|word| word.eq_ignore_ascii_case(&token));
    found.unwrap_or_else(|| scanner.reject(&expected(), &token))
}

#[cfg(test)]
mod tests {
    use super::*;

    /// If the fast path is not taken, the answer is still right. So only this test would notice.
    #[test]
    fn short_keywords_take_the_fast_path() {
        let find = |text: &str, notation| {
            let window = format!("{text:x<31}");
            find(&["Up", "UpAndAwayAgain", "7"], window.as_bytes().try_into().unwrap(), notation)
        };
        assert_eq!(find("Up 7", Notation::Judge), Some((0, 2)));
        assert_eq!(find("7\n", Notation::Judge), Some((2, 1)));
        assert_eq!(find("\"UpAndAwayAgain\"", Notation::Statement), Some((1, 16)));
    }
}
