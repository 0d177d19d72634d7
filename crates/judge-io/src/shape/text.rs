//! Strings. In statement notation each is a JSON string, which may be empty or hold anything.

use std::ops::RangeBounds;

use super::{Shape, Size};
use crate::notation::{escaped_limit, unescape, Notation};
use crate::scanner::{is_blank, quoted, Scanner};

/// A string of `len` characters that, in judge format, ends at a blank.
pub fn word(name: &'static str, len: impl RangeBounds<usize>) -> Shape<String> {
    sized(name, len, Scanner::string)
}

/// A string of `len` characters that, in judge format, ends with its line. Blanks before it are
/// skipped.
pub fn line(name: &'static str, len: impl RangeBounds<usize>) -> Shape<String> {
    sized(name, len, |scanner, limit, expected| {
        if scanner.peek().is_none() || scanner.in_statement(b'"') {
            return scanner.string(limit, expected);
        }
        scanner.rest_of_line(limit)
    })
}

/// A line that is all of the input, with every space kept. It may start with a quote or a bracket:
/// it is statement notation only if it is one whole JSON string.
pub fn sole_line(name: &'static str, len: impl RangeBounds<usize>) -> Shape<String> {
    sized(name, len, |scanner, limit, expected| {
        // Blank lines are skipped, unless there is no other.
        let mut text = String::new();
        while text.chars().all(is_blank) {
            match scanner.peek_char() {
                Some(end @ ('\n' | '\r')) => scanner.take(end),
                Some(_) => text = scanner.rest_of_line(escaped_limit(limit)),
                None if text.is_empty() => scanner.unexpected(&expected()),
                None => break,
            }
        }
        let inside =
            text.trim_matches(is_blank).strip_prefix('"').and_then(|t| t.strip_suffix('"'));
        match inside.and_then(unescape) {
            Some(string) if scanner.notation != Notation::Judge => {
                scanner.notation = Notation::Statement;
                string
            }
            _ => text,
        }
    })
}

fn sized(
    name: &'static str,
    len: impl RangeBounds<usize>,
    read: fn(&mut Scanner, usize, &dyn Fn() -> String) -> String,
) -> Shape<String> {
    let size = Size::of(len);
    Shape::new(move |scanner| {
        let expected = || size.describe(name, "character");
        let text = read(scanner, size.max.max(crate::scanner::SHOWN), &expected);
        if !(size.min..=size.max).contains(&text.chars().count()) {
            scanner.reject(&expected(), &text);
        }
        text
    })
}

impl Shape<String> {
    /// Refuses a string with a character that fails `test`, saying that `expected` was expected.
    pub fn only(self, expected: &'static str, test: impl Fn(&char) -> bool + 'static) -> Self {
        Self::new(move |scanner| {
            let text = self.0.one(scanner);
            if let Some(stray) = text.chars().find(|c| !test(c)) {
                scanner.fail(expected, &format!("{stray:?} in {}", quoted(&text)));
            }
            text
        })
    }
}

impl Scanner {
    fn rest_of_line(&mut self, limit: usize) -> String {
        self.take_while(limit, |c| c != '\n' && c != '\r')
    }
}
