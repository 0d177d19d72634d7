//! # Parcel delivery (Programmers 150369)
//!
//! A truck that holds `cap` boxes takes parcels to up to 100,000 houses along a road, and brings
//! their empty boxes back to the depot. Find the shortest distance that it can drive.
//!
//! **Slow way.** Drive trip after trip, and each time search all the houses for the farthest one
//! with work left. There can be 5 million trips, so that is over 10¹¹ steps. It passes if each
//! search goes on from where the last one stopped, but counting the trips is simpler still.
//!
//! **Idea.** The limits leave no room to compare plans, so ask what every plan must pay. Look at
//! one stretch of road, between two neighbours. All parcels for the houses beyond it must cross it
//! outwards, and all their empty boxes must cross it back, at most `cap` at a time. So the larger
//! of those two totals, divided by `cap` and rounded up, is the fewest trips over that stretch. Add
//! this up from the far end, where both totals start at 0.
//!
//! **Why it is right.** No plan can drive less, and one plan drives exactly that. Let each trip
//! deliver the `cap` farthest parcels on its way out, and collect the `cap` farthest empty boxes on
//! its way back. The two loads are never on the truck together. A trip then crosses a stretch only
//! while work is left beyond it, and takes a full load off both totals, or all that is left.
//!
//! **Traps.** The answer reaches 5·10¹¹, so it needs 64 bits. The last houses may need nothing, so
//! the first trip need not go to house `n`. One house can need many trips.
//!
//! **Complexity.** O(n), however many trips there are.

use judge_io::{bad_input, call};

#[allow(clippy::manual_div_ceil)] // `div_ceil` needs Rust 1.73.
fn solution(cap: u32, n: usize, deliveries: Vec<u32>, pickups: Vec<u32>) -> u64 {
    let (mut parcels, mut empty_boxes) = (0, 0);
    let mut distance = 0;
    for house in (0..n).rev() {
        parcels += deliveries[house];
        empty_boxes += pickups[house];
        // These trips cross the stretch just before this house, once out and once back.
        let trips = (u32::max(parcels, empty_boxes) + cap - 1) / cap;
        distance += 2 * u64::from(trips);
    }
    distance
}

fn main() {
    call(|cap: u32, n: usize, deliveries: Vec<u32>, pickups: Vec<u32>| {
        if n > 1_000_000 || deliveries.len() != n || pickups.len() != n {
            bad_input("expected n deliveries and n pickups, and n up to 10^6");
        }
        if !(1..=1000).contains(&cap) || deliveries.iter().chain(&pickups).any(|&x| x > 1000) {
            bad_input("expected cap from 1 to 1000, and deliveries and pickups up to 1000 each");
        }
        solution(cap, n, deliveries, pickups)
    });
}
