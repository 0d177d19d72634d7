//! # Most gifts (Programmers 258712)
//!
//! Up to 10,000 past gifts among up to 50 friends decide who in each pair gets a gift next month.
//! Find the most gifts that one friend gets.
//!
//! **Slow way.** Read the whole record again for each pair. With n friends and G gifts that is
//! O(n²·G), some 25 million comparisons of strings.
//!
//! **Idea.** There are far more gifts than pairs, and the rules only ever ask "how many". So number
//! the friends, and read the record once into a table of counts and a list of gift indexes. Then
//! notice that the rules are one comparison with a tie-break, which is how tuples compare: `a` gets
//! a gift from `b` if (gifts to the other, gift index) is greater for `a` than for `b`.
//!
//! **Why it is right.** A pair that exchanged nothing is a tie at 0, so it needs no rule of its
//! own. If both parts tie, neither tuple is greater and no gift moves. That also covers `a` = `b`.
//!
//! **Traps.** The one who gave more receives. The gift index is given minus received, and may be
//! negative. It counts every gift, not every partner, and next month's gifts do not change it. One
//! name can be part of another, so compare whole names.
//!
//! **Complexity.** O(G + n²).

use std::collections::HashMap;

use itertools::Itertools;
use judge_io::{bad_input, call};

fn solution(friends: Vec<String>, gifts: Vec<String>) -> usize {
    let n = friends.len();
    let number: HashMap<&str, usize> = friends.iter().map(String::as_str).zip(0..).collect();
    let mut given = vec![vec![0; n]; n];
    let mut gift_index = vec![0; n];
    for gift in &gifts {
        let (giver, receiver) = gift.split_once(' ').expect("a gift has two names");
        let (giver, receiver) = (number[giver], number[receiver]);
        given[giver][receiver] += 1;
        gift_index[giver] += 1;
        gift_index[receiver] -= 1;
    }
    let claim = |a: usize, b: usize| (given[a][b], gift_index[a]);
    let next_month = |a: usize| (0..n).filter(|&b| claim(a, b) > claim(b, a)).count();
    (0..n).map(next_month).max().expect("there are friends")
}

fn main() {
    call(|friends: Vec<String>, gifts: Vec<String>| {
        if !(2..=1000).contains(&friends.len()) || !friends.iter().all_unique() {
            bad_input("expected 2 to 1000 friends, all with different names");
        }
        let is_friend = |name: &str| friends.iter().any(|friend| friend == name);
        let is_gift = |(a, b): (&str, &str)| a != b && is_friend(a) && is_friend(b);
        if !gifts.iter().all(|gift| gift.split_once(' ').is_some_and(is_gift)) {
            bad_input("expected each gift to name two different friends, in quotes: \"ann bob\"");
        }
        solution(friends, gifts)
    });
}
