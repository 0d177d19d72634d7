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
    let table = table(&words);
    Shape::new(
        #[inline(always)]
        move |scanner| {
            let at = scanner.skip_blanks();
            match find(&table, scanner.window(at), scanner.notation) {
                Some((index, len)) => {
                    scanner.advance(len);
                    values[index]
                }
                None => values[read(&words, name, scanner)],
            }
        },
    )
}

/// By its first letter, a short and plain word's index, length and bytes. The processor cannot predict
/// which word comes next, and a look-up needs no branch on that.
type Table = [(usize, usize, u128); 32];

fn table(words: &[&str]) -> Table {
    let mut table = [(0, 0, 1); 32];
    for (index, word) in words.iter().map(|word| word.as_bytes()).enumerate() {
        if (1..16).contains(&word.len()) && word.iter().all(u8::is_ascii_alphanumeric) {
            let bytes = word.iter().rfold(0, |bytes, &byte| bytes << 8 | u128::from(byte));
            table[usize::from(word[0] % 32)] = (index, word.len(), bytes);
        }
    }
    table
}

/// The fast path: the index of the word in the window, and how many bytes it takes.
#[inline(always)]
fn find(table: &Table, window: &Window, notation: Notation) -> Option<(usize, usize)> {
    let (text, quotes) = match (notation, window[0]) {
        (Notation::Judge, _) => (&window[..], 0),
        (Notation::Statement, b'"') => (&window[1..], 2),
        _ => return None,
    };
    let (index, len, bytes) = table[usize::from(text[0] % 32)];
    let start = u128::from_le_bytes(text[..16].try_into().unwrap()) & ((1 << (8 * len)) - 1);
    let is_end = if quotes > 0 { text[len] == b'"' } else { text[len].is_ascii_whitespace() };
    (start == bytes && is_end).then_some((index, len + quotes))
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
            find(
                &table(&["Up", "AwayAndUpAgain", "7"]),
                window.as_bytes().try_into().unwrap(),
                notation,
            )
        };
        assert_eq!(find("Up 7", Notation::Judge), Some((0, 2)));
        assert_eq!(find("7\n", Notation::Judge), Some((2, 1)));
        assert_eq!(find("\"AwayAndUpAgain\"", Notation::Statement), Some((1, 16)));
    }
}
