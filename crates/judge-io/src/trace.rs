//! Drawings of a solution's steps, on stderr.

use std::io::{stderr, Write};

/// The most steps that are drawn.
const MOST: usize = 50;

/// Where the drawings for a `--trace` option go. It stops after 50, with a line that says so.
pub struct Trace {
    pub(crate) steps: usize,
}

impl Trace {
    /// Prints the lines that `draw` gives, and a blank one. Past the limit, `draw` is not called.
    pub fn step(&mut self, draw: impl FnOnce() -> Vec<String>) {
        self.steps += 1;
        let text = match self.steps {
            ..=MOST => {
                draw().iter().map(|line| line.trim_end().to_owned() + "\n").collect::<String>()
            }
            steps if steps == MOST + 1 => {
                format!("… cut short: only the first {MOST} steps are drawn")
            }
            _ => return,
        };
        // Nobody may be reading, and the answer is still owed.
        let _ = writeln!(stderr(), "{text}");
    }
}
