//! Drawings of a solution's steps, on stderr.

use std::io::{stderr, Write};

/// The most steps that are drawn.
const MOST: usize = 50;

/// Where the drawings for a `--trace` option go. It stops after 50, with a line that says so.
pub struct Trace {
    /// How many steps there have been, or `None` if tracing is off.
    pub(crate) steps: Option<usize>,
}

impl Trace {
    /// A trace that draws nothing, for calling a solution from a test.
    pub fn off() -> Self {
        Self { steps: None }
    }

    /// Prints the lines that `draw` gives, and a blank one. `draw` is not called if tracing is off
    /// or past the limit.
    #[inline(always)]
    pub fn step(&mut self, draw: impl FnOnce() -> Vec<String>) {
        if let Some(steps) = &mut self.steps {
            *steps += 1;
            print(*steps, draw);
        }
    }
}

#[cold]
#[inline(never)]
fn print(step: usize, draw: impl FnOnce() -> Vec<String>) {
    let text = match step {
        ..=MOST => draw().iter().map(|line| line.trim_end().to_owned() + "\n").collect::<String>(),
        _ if step == MOST + 1 => format!("… cut short: only the first {MOST} steps are drawn"),
        _ => return,
    };
    // The answer must still be printed if stderr is closed.
    let _ = writeln!(stderr(), "{text}");
}
