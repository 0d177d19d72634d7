//! # Card pairs (Programmers 258707)
//!
//! Each round draws two cards, which cost a coin each to keep. To go on, you must play two cards
//! that add up to n + 1. Find the last round that you can reach, with up to 996 cards.
//!
//! **Slow way.** Try all four ways to keep or discard in each round. There are up to 332 rounds.
//!
//! **Idea.** The hard part is that a card must be bought long before it may be played. So put
//! that choice off: lay every drawn card aside, and pay for it only when it is played. Then notice
//! that a card has just one partner, so pairs never compete for a card. A pair is ready once both
//! its cards are drawn, and costs 0, 1 or 2 coins. Every pair buys one round, so play the cheapest.
//!
//! **Why it is right.** Coins are never earned, so only the total spent matters, and not when. A
//! player who knows the deck can keep exactly the cards that we pay for later. If a plan plays a
//! dearer pair while a cheaper one is ready, swap the two. The dearer one is still ready whenever
//! the cheaper one would have been played, and the plan costs no more up to any round.
//!
//! **Traps.** The round in which the game ends counts, even the one that finds the deck empty. So
//! the answer is from 1 to n/3 + 1. Two coins spent early on one pair might have bought two pairs
//! later. Having no coins does not end the game, since pairs from the starting hand are free. Nor
//! does an empty hand, since two drawn cards can make a pair.
//!
//! **Complexity.** O(n).

use itertools::Itertools;
use judge_io::{bad_input, call};

fn solution(mut coin: usize, cards: Vec<usize>) -> usize {
    let n = cards.len();
    let (hand, deck) = cards.split_at(n / 3);
    let mut table = Table { n, price_of: vec![None; n + 1], ready_pairs: [0; 3] };
    for &card in hand {
        table.draw(card, 0);
    }

    let mut round = 1;
    for drawn in deck.chunks(2) {
        for &card in drawn {
            table.draw(card, 1);
        }
        match table.take_cheapest_pair() {
            Some(price) if price <= coin => coin -= price,
            _ => break,
        }
        round += 1;
    }
    round
}

/// All cards drawn so far. None of them is paid for until it is played.
struct Table {
    n: usize,
    /// Each card's price in coins, or `None` while it is in the deck.
    price_of: Vec<Option<usize>>,
    /// How many unplayed pairs cost 0, 1 and 2 coins.
    ready_pairs: [usize; 3],
}

impl Table {
    fn draw(&mut self, card: usize, price: usize) {
        self.price_of[card] = Some(price);
        if let Some(partner_price) = self.price_of[self.n + 1 - card] {
            self.ready_pairs[price + partner_price] += 1;
        }
    }

    /// Removes the cheapest ready pair, and returns its price.
    fn take_cheapest_pair(&mut self) -> Option<usize> {
        let price = self.ready_pairs.iter().position(|&count| count > 0)?;
        self.ready_pairs[price] -= 1;
        Some(price)
    }
}

fn main() {
    call(|coin: usize, cards: Vec<usize>| {
        if !(6..=996).step_by(6).contains(&cards.len()) {
            bad_input("expected the number of cards to be a multiple of 6, from 6 to 996");
        }
        if !cards.iter().copied().sorted().eq(1..=cards.len()) {
            bad_input("expected each card from 1 to n exactly once");
        }
        solution(coin, cards)
    });
}
