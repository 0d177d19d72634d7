//! One word out of a few.

use super::Shape;
use crate::notation::Notation;
use crate::scanner::{Scanner, Window};
use crate::tokens::MAX_SCALAR;

/// One of a few words, in any letter case, read as the value beside it.
pub fn one_of<T: Copy + 'static>(name: &'static str, choices: &[(&'static str, T)]) -> Shape<T> {
    let (words, values): (Vec<_>, Vec<_>) = choices.iter().copied().unzip();
    let keywords = Keywords::new(words);
    Shape::new(
        #[inline(always)]
        move |scanner| {
            let at = scanner.skip_blanks();
            match keywords.find(scanner.window(at), scanner.notation) {
                Some((index, len)) => {
                    scanner.advance(len);
                    values[index]
                }
                None => values[keywords.read(name, scanner)],
            }
        },
    )
}

struct Keywords {
    words: Vec<&'static str>,
    /// A hash table of the words of up to sixteen ASCII letters and digits, by their first letter.
    /// The processor cannot predict which word comes next, and a look-up needs no branch on it.
    slots: [Pattern; 32],
    /// The words whose slot was taken.
    collisions: Vec<Pattern>,
}

/// A word that is compared with sixteen bytes of input at once.
#[derive(Default)]
struct Pattern {
    index: usize,
    len: usize,
    bytes: u128,
    /// The bits that count: none past the word's end, and none for letter case.
    mask: u128,
}

impl Keywords {
    fn new(words: Vec<&'static str>) -> Self {
        let (mut slots, mut collisions) = (<[Pattern; 32]>::default(), Vec::new());
        for (index, word) in words.iter().enumerate() {
            let twin = words[..index].iter().any(|other| other.eq_ignore_ascii_case(word));
            assert!(!twin, "one_of ignores letter case, so it cannot take {word:?} twice");
            let (word, len) = (word.as_bytes(), word.len());
            if (1..=16).contains(&len) && word.iter().all(u8::is_ascii_alphanumeric) {
                let (mut bytes, mut mask) = (0, 0);
                for &byte in word.iter().rev() {
                    bytes = bytes << 8 | u128::from(byte);
                    mask = mask << 8 | if byte.is_ascii_digit() { 0xff } else { 0xdf };
                }
                let pattern = Pattern { index, len, bytes, mask };
                match &mut slots[usize::from(word[0] % 32)] {
                    free @ Pattern { len: 0, .. } => *free = pattern,
                    _ => collisions.push(pattern),
                }
            }
        }
        Self { words, slots, collisions }
    }

    /// The fast path: the index of the word in the window, and how many bytes it takes.
    #[inline(always)]
    fn find(&self, window: &Window, notation: Notation) -> Option<(usize, usize)> {
        match (notation, window[0]) {
            (Notation::Judge, _) => self.find_before(window, |next| next.is_ascii_whitespace()),
            (Notation::Statement, b'"') => {
                let (index, len) = self.find_before(&window[1..], |next| next == b'"')?;
                Some((index, len + 2))
            }
            _ => None,
        }
    }

    #[inline(always)]
    fn find_before(&self, text: &[u8], is_end: impl Fn(u8) -> bool) -> Option<(usize, usize)> {
        let start = u128::from_le_bytes(text[..16].try_into().unwrap());
        // The processor cannot predict which word comes next, so the loop takes no branch on it.
        let matches = |&Pattern { index, len, bytes, mask }: &Pattern| {
            ((start ^ bytes) & mask == 0 && len > 0 && is_end(text[len])).then_some((index, len))
        };
        matches(&self.slots[usize::from(text[0] % 32)])
            .or_else(|| self.collisions.iter().find_map(matches))
    }

    #[inline(never)]
    fn read(&self, name: &str, scanner: &mut Scanner) -> usize {
        let expected = || format!("{name} (one of {})", self.words.join(", "));
        let token = scanner.any_scalar(MAX_SCALAR, &expected);
        let found = self.words.iter().position(|word| word.eq_ignore_ascii_case(&token));
        found.unwrap_or_else(|| scanner.reject(&expected(), &token))
    }
}

/// If the fast path is not taken, the answer is still right. So only this test would notice.
#[test]
fn short_keywords_take_the_fast_path() {
    let keywords = Keywords::new(vec!["Up", "UpAndAwayAgain", "7"]);
    let find = |text: &str, notation| {
        keywords.find(format!("{text:x<31}").as_bytes().try_into().unwrap(), notation)
    };
    assert_eq!(find("uP Up", Notation::Judge), Some((0, 2)));
    assert_eq!(find("7\n", Notation::Judge), Some((2, 1)));
    assert_eq!(find("\"UpAndAwayAgain\"", Notation::Statement), Some((1, 16)));
}
