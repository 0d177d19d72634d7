//! # Exam proctors (Baekjoon 13458)
//!
//! Each of up to a million rooms has exactly one chief proctor, who watches B candidates, and any
//! number of assistants, who watch C each. Print the fewest proctors that watch everyone.
//!
//! **Slow way.** Add assistants one at a time until a room is covered. That is up to 10¹² steps.
//!
//! **Idea.** Take the chief's B candidates off each room. Divide the rest by C, and round up.
//!
//! **Why it is right.** No proctor works in two rooms, so each room is a problem of its own. With
//! k assistants a room is covered if k·C is at least the rest, and rounding up gives the least
//! such k.
//!
//! **Traps.** The answer reaches 10¹², which does not fit in 32 bits. If the chief can watch more
//! than the whole room, the rest is 0, not negative. A room needs its chief even if an assistant
//! can watch more people.
//!
//! **Complexity.** O(N).

use judge_io::{bad_input, integer, Program};
use proconio::input;

#[allow(clippy::manual_div_ceil)] // `div_ceil` needs Rust 1.73.
fn solve(rooms: &[u64], per_chief: u64, per_assistant: u64) -> u64 {
    let proctors = |candidates: u64| {
        let rest = candidates.saturating_sub(per_chief);
        let assistants = (rest + per_assistant - 1) / per_assistant;
        1 + assistants
    };
    rooms.iter().copied().map(proctors).sum()
}

const FORMAT: &str = "\
N          the number of rooms
N numbers  the candidates in each room
B C        how many a chief can watch, and how many an assistant can";

fn main() {
    Program::stdin(FORMAT).run(|source| {
        input! {
            from source,
            n: with integer("the number of rooms", 1..=1_000_000),
            rooms: [u64; n],
            b: u64,
            c: u64,
        }
        if rooms.iter().chain([&b, &c]).any(|count| !(1..=1_000_000).contains(count)) {
            bad_input("expected the rooms' sizes, B and C from 1 to 1000000");
        }
        solve(&rooms, b, c)
    });
}
