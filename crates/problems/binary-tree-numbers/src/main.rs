//! # Binary tree numbers (Programmers 150367)
//!
//! A binary tree is filled up with dummy nodes and read from left to right, 1 for a real node and 0
//! for a dummy. Tell which of up to 10,000 numbers can be written in binary that way.
//!
//! **Slow way.** List the numbers of all trees. There are only 458,329 trees of up to five
//! levels. But 10¹⁵ has 50 binary digits, so it needs six, and that list has over 300 million.
//!
//! **Idea.** Go the other way, from the number to the tree. A perfect tree has 1, 3, 7, 15, …
//! nodes, so put zeros in front until the digits have such a length. The middle digit is then the
//! root, and the two halves are its subtrees. Dummies were only added below the real tree, so the
//! one thing that cannot happen is a 1 below a 0.
//!
//! **Why it is right.** If no 1 is below a 0, the ones are joined to the root, and are the tree
//! that we need. Only the shortest length that fits can work: in any longer one, all the digits
//! fall in the right half, and the root is a 0.
//!
//! **Traps.** The zeros go in front, since zeros at the end change the number. A 0 with children is
//! fine if its whole subtree is 0. The numbers need 64 bits, and JavaScript's `>>` has only 32.
//!
//! **Complexity.** O(d log d) for a number of d binary digits. The recursion is at most 7 deep.

use judge_io::{bad_input, call};

fn solution(numbers: Vec<u64>) -> Vec<u32> {
    numbers.into_iter().map(|number| u32::from(is_tree(&padded(number)))).collect()
}

/// The binary digits, with the fewest zeros in front that make them fill a perfect tree.
fn padded(number: u64) -> String {
    let digits = format!("{number:b}");
    let nodes = (digits.len() + 1).next_power_of_two() - 1;
    "0".repeat(nodes - digits.len()) + &digits
}

/// Whether no real node of this subtree is below a dummy.
fn is_tree(digits: &str) -> bool {
    if !digits.contains('1') {
        return true;
    }
    let root = digits.len() / 2;
    digits.as_bytes()[root] == b'1' && is_tree(&digits[..root]) && is_tree(&digits[root + 1..])
}

fn main() {
    call(|numbers: Vec<u64>| {
        if numbers.contains(&0) {
            bad_input("expected numbers from 1");
        }
        solution(numbers)
    });
}
