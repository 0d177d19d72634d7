//! # Emoticon sale (Programmers 150368)
//!
//! Give each of up to 7 emoticons a discount of 10, 20, 30 or 40 percent. Win the most subscribers
//! among up to 100 users, and then the highest sales.
//!
//! **Idea.** A deeper discount brings more buyers, but lowers what the others spend, so no greedy
//! rule is safe. The limit of 7 is the hint that none is needed: there are only 4⁷ = 16,384 ways to
//! set the discounts. With 100 users and 7 prices for each way, that is 11 million steps. Try all.
//!
//! **Why it is right.** Once the discounts are set, each user decides alone, by the statement's
//! rule. Pairs are compared by their first number and then by their second, so the largest
//! `(subscribers, sales)` meets the two goals in their order.
//!
//! **Traps.** Both of a user's conditions are "at least". A subscriber adds nothing to the sales.
//! Keep to integers: `700.0 * 0.7` is just under 490. Prices are multiples of 100, so dividing by
//! 100 is exact.
//!
//! **Complexity.** O(4ᵐ·n·m) for n users and m emoticons.

use itertools::Itertools;
use judge_io::{bad_input, call};

const DISCOUNTS: [u32; 4] = [10, 20, 30, 40];

fn solution(users: Vec<(u32, u32)>, emoticons: Vec<u32>) -> (u32, u32) {
    let ways = emoticons.iter().map(|_| DISCOUNTS).multi_cartesian_product();
    ways.map(|discounts| hold_sale(&users, &emoticons, &discounts)).max().expect("there is a way")
}

/// The subscribers and the sales that these discounts bring.
fn hold_sale(users: &[(u32, u32)], prices: &[u32], discounts: &[u32]) -> (u32, u32) {
    let (mut subscribers, mut sales) = (0, 0);
    for &(rate, limit) in users {
        let picked = prices.iter().zip(discounts).filter(|&(_, &discount)| discount >= rate);
        let bill: u32 = picked.map(|(price, discount)| price / 100 * (100 - discount)).sum();
        if bill >= limit {
            subscribers += 1;
        } else {
            sales += bill;
        }
    }
    (subscribers, sales)
}

fn main() {
    call(|users: Vec<(u32, u32)>, emoticons: Vec<u32>| {
        if users.len() > 1000 || emoticons.len() > 8 {
            bad_input("expected up to 1000 users and up to 8 emoticons");
        }
        let mut amounts = users.iter().map(|(_, limit)| limit).chain(&emoticons);
        if amounts.any(|&won| won > 1_000_000 || won % 100 != 0) {
            bad_input("expected limits and prices that are multiples of 100, up to 10^6");
        }
        solution(users, emoticons)
    });
}
