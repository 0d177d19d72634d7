//! A dialogue as lines, each marked with who wrote it.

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

/// Prints a piece of a dialogue as it is written. A line that is written in pieces is shown in pieces.
pub(crate) fn print_live(speaker: Speaker, bytes: &[u8]) {
    for line in lines(bytes).map(<[u8]>::trim_ascii_end).filter(|line| !line.is_empty()) {
        // Ignore a closed stdout, so that the dialogue still gets its verdict.
        let _ = console::stdout(format!("{DIM}{}{DIM:#} {}", mark(speaker), visible(line)));
    }
}
