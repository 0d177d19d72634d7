//! Standard input as characters and line numbers, through one small buffer.
//!
//! The page faults of a large buffer cost more than parsing, so the input is never held whole.

use crate::host;
use crate::notation::Notation;

/// Any index into a chunk fits a `u16`, so the fast paths need no bounds checks.
const CHUNK: usize = u16::MAX as usize;
const MAX_INPUT: usize = 256 << 20;
/// How far ahead the fast paths look: a separator, and any 64-bit number with its commas.
const LOOKAHEAD: usize = 32;
/// How many characters of an offending token an error shows.
pub(crate) const SHOWN: usize = 40;

/// The next bytes of the input, with zeros past its end.
pub(crate) type Window = [u8; LOOKAHEAD - 1];

pub(crate) struct Scanner {
    /// `at..end` is unread. Once the input has ended, zeros follow it.
    buffer: Box<[u8; CHUNK + LOOKAHEAD]>,
    at: usize,
    end: usize,
    total: usize,
    ended: bool,
    line: usize,
    pub(crate) notation: Notation,
    /// Whether an argument has been read, so that a comma may come next.
    pub(crate) started: bool,
    /// The last tree among the arguments, whose nodes a later argument may give by value.
    pub(crate) tree: Option<Box<dyn std::any::Any>>,
}

impl Scanner {
    pub(crate) fn new(notation: Notation) -> Self {
        let mut scanner = Self {
            buffer: zeroed(),
            at: 0,
            end: 0,
            total: 0,
            ended: false,
            line: 1,
            notation,
            started: false,
            tree: None,
        };
        scanner.refill();
        match scanner.buffer[..scanner.end] {
            // UTF-16 with no byte-order mark is valid UTF-8 with zeros in it.
            [_, 0, ..] | [0, ..] => scanner.refuse_encoding(),
            [0xef, 0xbb, 0xbf, ..] => scanner.at = 3,
            _ => {}
        }
        scanner
    }

    #[cold]
    fn refill(&mut self) {
        self.buffer.copy_within(self.at..self.end, 0);
        self.end -= self.at;
        self.at = 0;
        while !self.ended && self.end < LOOKAHEAD {
            let count = host::read(&mut self.buffer[self.end..CHUNK]);
            self.ended = count == 0;
            self.end += count;
            self.total += count;
        }
        if self.total > MAX_INPUT {
            self.fail("at most 256 MiB of input", "more");
        }
        self.buffer[self.end..][..LOOKAHEAD].fill(0);
    }

    /// Skips blanks, and gives the next byte without taking it.
    #[inline(always)]
    pub(crate) fn peek(&mut self) -> Option<u8> {
        let at = self.skip_blanks();
        (at < self.end).then(|| self.window(at)[0])
    }

    /// The next bytes, blank or not.
    pub(crate) fn upcoming(&mut self) -> &Window {
        self.peek_char();
        self.window(self.at)
    }

    #[inline(always)]
    pub(crate) fn window(&self, at: usize) -> &Window {
        self.buffer[at as u16 as usize..][..LOOKAHEAD - 1].try_into().unwrap()
    }

    /// Skips blanks, and gives the position of the next token, for `window`.
    #[inline(always)]
    pub(crate) fn skip_blanks(&mut self) -> usize {
        let (at, &[first, second, ..]) = (self.at, self.window(self.at));
        if at + LOOKAHEAD <= self.end {
            if matches!(first, b' ' | b'\n') && second.is_ascii_graphic() {
                self.line += usize::from(first == b'\n');
                self.at = at + 1;
                return at + 1;
            }
            if first.is_ascii_graphic() {
                return at;
            }
        }
        self.skip_any_blanks()
    }

    #[cold]
    fn skip_any_blanks(&mut self) -> usize {
        let line = self.line;
        while let Some(blank) = self.peek_char().filter(|&next| is_blank(next)) {
            self.take(blank);
        }
        if self.at == self.end {
            // Input that is cut short is reported where its last token stands.
            self.line = line;
        }
        self.at
    }

    /// Takes bytes that have been looked at and hold no line break.
    #[inline(always)]
    pub(crate) fn advance(&mut self, count: usize) {
        self.at += count;
    }

    /// The next character, blank or not.
    #[inline]
    pub(crate) fn peek_char(&mut self) -> Option<char> {
        if self.at + LOOKAHEAD > self.end {
            self.refill();
        }
        let unread = &self.buffer[self.at..self.end];
        let width = match *unread.first()? {
            byte @ 0..=0x7f => return Some(byte.into()),
            byte => byte.leading_ones() as usize,
        };
        match unread.get(..width).map(std::str::from_utf8) {
            Some(Ok(text)) => text.chars().next(),
            _ => self.refuse_encoding(),
        }
    }

    #[cold]
    fn refuse_encoding(&self) -> ! {
        self.fail("UTF-8 text", "another encoding; save the input as UTF-8")
    }

    /// Takes the character that `peek_char` gave.
    #[inline]
    pub(crate) fn take(&mut self, next: char) {
        self.at += next.len_utf8();
        self.line += usize::from(next == '\n' || next == '\r' && self.buffer[self.at] != b'\n');
    }

    /// Takes characters while they fit, and stops at one more than `limit`.
    pub(crate) fn take_while(
        &mut self,
        limit: usize,
        mut fits: impl FnMut(char) -> bool,
    ) -> String {
        let mut text = String::new();
        for _ in 0..=limit {
            let Some(next) = self.peek_char().filter(|&next| fits(next)) else {
                break;
            };
            self.take(next);
            text.push(next);
        }
        text
    }

    #[cold]
    pub(crate) fn fail(&self, expected: &str, found: &str) -> ! {
        host::fail(&format!("line {}: expected {expected}, found {found}", self.line))
    }

    /// Fails, and names a token that has been read as the cause.
    #[cold]
    pub(crate) fn reject(&self, expected: &str, token: &str) -> ! {
        self.fail(expected, &quoted(token))
    }
}

/// White space, and the invisible marks that come with text pasted from a page.
pub fn is_blank(c: char) -> bool {
    c.is_whitespace() || matches!(c, '\u{200b}' | '\u{200e}' | '\u{200f}' | '\u{2060}' | '\u{feff}')
}

pub(crate) fn is_curly_quote(c: char) -> bool {
    matches!(c, '\u{2018}'..='\u{201f}')
}

/// A token as an error shows it: short, on one line, and with nothing invisible.
pub(crate) fn quoted(token: &str) -> String {
    let mut shown = String::from("`");
    for c in token.chars().take(SHOWN) {
        match c {
            '"' | '\'' | '\\' => shown.push(c),
            _ => shown.extend(c.escape_debug()),
        }
    }
    shown += if token.chars().nth(SHOWN).is_some() { "...`" } else { "`" };
    if token.contains(is_curly_quote) {
        shown += " with a curly quote; type \" in its place";
    }
    shown
}

/// A buffer made on the heap. `unwrap` would add the code that prints a `Vec` to every program.
pub(crate) fn zeroed<const N: usize>() -> Box<[u8; N]> {
    vec![0; N].try_into().unwrap_or_else(|_| unreachable!())
}
