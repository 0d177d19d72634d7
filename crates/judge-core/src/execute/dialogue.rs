//! What a solution and an interactor have written to each other.

use std::collections::VecDeque;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Speaker {
    Solution,
    Interactor,
}

/// A callback for each piece of a dialogue as it is written.
pub type Listener<'a> = &'a (dyn Fn(Speaker, &[u8]) + Sync);

/// The end of a dialogue, in the order in which it was written.
pub struct Dialogue {
    /// A turn is all that one side wrote before the other side wrote again.
    pub turns: VecDeque<(Speaker, Vec<u8>)>,
    /// Whether its start has been dropped.
    pub is_cut: bool,
    /// Whether it ended because each side waited for the other.
    pub is_deadlocked: bool,
    size: usize,
    most: usize,
}

/// The memory that a turn needs, apart from its text.
const OVERHEAD: usize = 64;

impl Dialogue {
    /// An empty dialogue that keeps its last turns, up to about this many bytes.
    pub(super) fn keeping(most: usize) -> Self {
        Self { turns: VecDeque::new(), is_cut: false, is_deadlocked: false, size: 0, most }
    }

    pub(super) fn push(&mut self, speaker: Speaker, bytes: &[u8]) {
        self.size += bytes.len();
        match self.turns.back_mut() {
            Some((last, text)) if *last == speaker && text.len() < self.most => {
                text.extend_from_slice(bytes)
            }
            _ => {
                self.size += OVERHEAD;
                self.turns.push_back((speaker, bytes.into()));
            }
        }
        while self.size - OVERHEAD - self.turns[0].1.len() > self.most {
            self.size -= self.turns.pop_front().map_or(0, |(_, text)| OVERHEAD + text.len());
            self.is_cut = true;
        }
    }

    /// Whether the last thing written is a whole line of the solution's.
    pub(super) fn awaits_interactor(&self) -> bool {
        matches!(self.turns.back(), Some((Speaker::Solution, text)) if text.ends_with(b"\n"))
    }
}
