//! A dialogue as lines, each marked with who wrote it.

use std::sync::Mutex;

use judge_core::execute::{Dialogue, Speaker};

use super::excerpt::{lines, section, visible};
use crate::system::console::{self, DIM};

/// How many lines of a dialogue a failure shows.
const MOST_LINES: usize = 20;

fn mark(speaker: Speaker) -> &'static str {
    match speaker {
        Speaker::Solution => "  solution:",
        Speaker::Interactor => "interactor:",
    }
}

/// Its first and last lines, as a titled block.
pub(super) fn excerpt(dialogue: &Dialogue) -> String {
    let title =
        if dialogue.turns.is_empty() { "dialogue (nothing was written)" } else { "dialogue" };
    section(title, &whole(dialogue), MOST_LINES)
}

/// All that is kept of it.
pub(super) fn whole(dialogue: &Dialogue) -> Vec<u8> {
    let mut text = Vec::from(if dialogue.is_cut { "…\n" } else { "" });
    for (speaker, turn) in &dialogue.turns {
        for line in lines(turn) {
            text.extend([mark(*speaker).as_bytes(), b" ", line.trim_ascii_end(), b"\n"].concat());
        }
    }
    text
}

/// Prints a dialogue on stdout as it happens.
#[derive(Default)]
pub(crate) struct LiveDialogue {
    /// A line that has no end yet, with who is writing it.
    open: Mutex<Option<(Speaker, Vec<u8>)>>,
}

impl LiveDialogue {
    pub(crate) fn hear(&self, speaker: Speaker, bytes: &[u8]) {
        let mut open = self.open.lock().unwrap();
        print(open.take_if(|(last, _)| *last != speaker));
        for piece in lines(bytes) {
            open.get_or_insert((speaker, Vec::new())).1.extend_from_slice(piece);
            print(open.take_if(|_| piece.ends_with(b"\n")));
        }
    }
}

impl Drop for LiveDialogue {
    fn drop(&mut self) {
        print(self.open.get_mut().unwrap().take());
    }
}

fn print(line: Option<(Speaker, Vec<u8>)>) {
    if let Some((speaker, text)) = line {
        // Ignore a closed stdout, so that the dialogue still gets its verdict.
        let _ = console::stdout(format!(
            "{DIM}{}{DIM:#} {}",
            mark(speaker),
            visible(text.trim_ascii_end())
        ));
    }
}
