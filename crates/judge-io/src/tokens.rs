//! The tokens of the two notations, and the choice between them.

use std::fmt::Display;

use crate::notation::{escaped_limit, unescape, Notation};
use crate::scanner::{is_blank, is_curly_quote, Scanner, SHOWN};

/// No number or keyword is longer than this.
pub(crate) const MAX_SCALAR: usize = 1000;

impl Scanner {
    /// Whether the next value is in statement notation, where it would start with `opener`.
    /// The first value that differs between the notations decides for the whole input.
    #[inline]
    pub(crate) fn in_statement(&mut self, opener: u8) -> bool {
        if self.notation == Notation::Either {
            let opens = self.peek() == Some(opener);
            if self.peek_char().is_some_and(is_curly_quote) {
                self.unexpected("a value");
            }
            self.notation = if opens { Notation::Statement } else { Notation::Judge };
        }
        self.notation == Notation::Statement
    }

    /// Takes the comma that may stand between two arguments.
    pub(crate) fn start_argument(&mut self) {
        if self.notation == Notation::Judge {
            return;
        }
        if self.started && self.peek() == Some(b',') {
            self.notation = Notation::Statement;
            self.advance(1);
        }
        self.started = true;
    }

    /// Takes a bracket or a comma, which must come next.
    #[inline]
    pub(crate) fn expect(&mut self, mark: u8, expected: impl Display) {
        if self.peek() != Some(mark) {
            self.unexpected(&expected.to_string());
        }
        self.advance(1);
    }

    /// Refuses any input that is left.
    pub(crate) fn expect_end(&mut self, expected: &str) {
        if self.peek().is_some() {
            self.unexpected(expected);
        }
    }

    /// The next token that is not in quotes, cut one character past `limit`; empty at the end.
    pub(crate) fn bare(&mut self, limit: usize) -> String {
        let punctuated = self.notation != Notation::Judge;
        match self.peek() {
            Some(mark @ (b',' | b'[' | b']')) if punctuated => {
                self.advance(1);
                char::from(mark).into()
            }
            _ => self.take_while(limit, |c| {
                !(is_blank(c) || punctuated && matches!(c, ',' | '[' | ']'))
            }),
        }
    }

    /// The next string: in quotes in statement notation, else up to a blank. One that is longer
    /// than `limit` comes back cut, but still longer than `limit`.
    pub(crate) fn string(&mut self, limit: usize, expected: &dyn Fn() -> String) -> String {
        if self.peek().is_none() {
            self.unexpected(&expected());
        }
        if !self.in_statement(b'"') {
            let word = self.bare(limit);
            if word.contains(char::is_control) {
                self.reject(&format!("{} with no control character", expected()), &word);
            }
            if word.starts_with(is_curly_quote) {
                self.reject(&expected(), &word);
            }
            return word;
        }
        if self.peek() != Some(b'"') {
            self.unexpected(&format!("{} in double quotes", expected()));
        }
        self.advance(1);
        let mut escaped = false;
        let raw = self.take_while(escaped_limit(limit), |c| {
            let inside = !matches!(c, '\n' | '\r') && (escaped || c != '"');
            escaped = !escaped && c == '\\';
            inside
        });
        if raw.chars().count() > escaped_limit(limit) {
            return raw;
        }
        if self.peek_char() != Some('"') {
            self.reject("a string with a closing quote", &format!("\"{raw}"));
        }
        self.advance(1);
        unescape(&raw).unwrap_or_else(|| self.reject("a string with JSON escapes", &raw))
    }

    /// The next number, boolean or string, whichever it is.
    pub(crate) fn any_scalar(&mut self, limit: usize, expected: &dyn Fn() -> String) -> String {
        let next = self.peek();
        let start = self.upcoming();
        if matches!(next, Some(b'-' | b'0'..=b'9'))
            || start.starts_with(b"true")
            || start.starts_with(b"false")
        {
            return self.bare(limit);
        }
        if next == Some(b'[') && self.notation != Notation::Judge {
            self.unexpected(&expected());
        }
        self.string(limit, expected)
    }

    /// Fails, and names the next token as the cause.
    #[cold]
    pub(crate) fn unexpected(&mut self, expected: &str) -> ! {
        let token = self.bare(SHOWN);
        self.misread(expected, &token)
    }

    /// Fails, and names a token that `bare` gave as the cause.
    #[cold]
    pub(crate) fn misread(&self, expected: &str, token: &str) -> ! {
        match token {
            "" => self.fail(expected, "the end of the input"),
            _ => self.reject(expected, token),
        }
    }
}
