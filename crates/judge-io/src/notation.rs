//! The two notations, and the escapes of a JSON string.

/// The notation that the input is in.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Notation {
    /// Only numbers and booleans so far, which look the same in both.
    Either,
    Judge,
    Statement,
}

/// The most that `limit` characters take in quotes: twelve each, as in `\ud83d\ude00`.
pub(crate) fn escaped_limit(limit: usize) -> usize {
    limit.saturating_mul(12).saturating_add(2)
}

/// The text that the inside of a JSON string stands for, if it is one.
pub(crate) fn unescape(raw: &str) -> Option<String> {
    let mut units = Vec::new();
    let mut chars = raw.chars();
    while let Some(c) = chars.next() {
        match c {
            '"' => return None,
            '\\' => units.push(match chars.next()? {
                'u' => (0..4)
                    .try_fold(0, |unit, _| Some(unit * 16 + chars.next()?.to_digit(16)? as u16))?,
                letter => b"\"\\/\x08\x0c\n\r\t"["\"\\/bfnrt".find(letter)?].into(),
            }),
            _ => units.extend_from_slice(c.encode_utf16(&mut [0; 2])),
        }
    }
    String::from_utf16(&units).ok()
}
