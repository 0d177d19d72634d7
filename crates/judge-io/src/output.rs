//! Standard output through one small buffer, in either notation.

use crate::host;

/// The buffer is flushed when it holds this much. A number may reach eight bytes further.
const CHUNK: usize = 32 << 10;

/// Where an [`Answer`](crate::Answer) is written. No other crate can name it.
pub struct Output {
    buffer: [u8; CHUNK + 8],
    len: usize,
    pub(crate) json: bool,
}

impl Output {
    pub(crate) fn new(json: bool) -> Self {
        Self { buffer: [0; CHUNK + 8], len: 0, json }
    }

    pub(crate) fn flush(&mut self) {
        host::write(&self.buffer[..self.len]);
        self.len = 0;
    }

    /// Writes the first `count` of eight bytes.
    #[inline(always)]
    fn put(&mut self, bytes: u64, count: usize) {
        if self.len >= CHUNK {
            self.flush();
        }
        let at = self.len;
        self.buffer[at..at + 8].copy_from_slice(&bytes.to_le_bytes());
        self.len = at + count;
    }

    #[inline(always)]
    pub(crate) fn mark(&mut self, byte: u8) {
        self.put(byte.into(), 1);
    }

    pub(crate) fn raw(&mut self, text: &str) {
        text.bytes().for_each(|byte| self.mark(byte));
    }

    /// Writes a number below 10^8, all digits at once: it is split into halves, those into pairs
    /// and those into digits, each step one multiplication over the lanes of a `u64`.
    #[inline]
    pub(crate) fn small_number(&mut self, number: u32) {
        let halves = u64::from(number / 10_000) | u64::from(number % 10_000) << 32;
        let hundreds = ((halves * 10_486) >> 20) & 0x7f_0000_007f;
        let pairs = hundreds | (halves - hundreds * 100) << 16;
        let tens = ((pairs * 103) >> 10) & 0x000f_000f_000f_000f;
        let digits = tens | (pairs - tens * 10) << 8;
        let zeros = (digits | 1 << 56).trailing_zeros() as usize / 8;
        self.put((digits | 0x3030_3030_3030_3030) >> (8 * zeros), 8 - zeros);
    }

    pub(crate) fn string(&mut self, text: &str) {
        if !self.json {
            return self.raw(text);
        }
        self.mark(b'"');
        for byte in text.bytes() {
            match byte {
                b'"' | b'\\' => self.raw(&format!("\\{}", char::from(byte))),
                0..=0x1f => self.raw(&format!("\\u{byte:04x}")),
                _ => self.mark(byte),
            }
        }
        self.mark(b'"');
    }

    /// Writes a list within a line: `[1,2]` or `1 2`.
    #[inline(always)]
    pub(crate) fn list(&mut self, len: usize, mut write: impl FnMut(&mut Self, usize)) {
        let separator = if self.json { b',' } else { b' ' };
        if self.json {
            self.mark(b'[');
        }
        for index in 0..len {
            if index > 0 {
                self.mark(separator);
            }
            write(self, index);
        }
        if self.json {
            self.mark(b']');
        }
    }

    /// Writes a list as a whole answer: an item a line, or all on one.
    pub(crate) fn lines(
        &mut self,
        len: usize,
        each: bool,
        mut write: impl FnMut(&mut Self, usize),
    ) {
        if self.json || !each {
            self.list(len, write);
            return self.mark(b'\n');
        }
        for index in 0..len {
            write(self, index);
            self.mark(b'\n');
        }
    }
}
