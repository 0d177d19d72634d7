use std::collections::BTreeSet;

use itertools::Itertools;
use judge_stress::Random;

type Arguments = (usize, Vec<usize>);

const MOST: usize = 996;

/// A plain shuffle often ends in round 1. So the starting hand and the deck each get their own
/// chance that a card completes a pair. The coins are often about as many as a full game needs.
fn generate(random: &mut Random) -> Arguments {
    let n = random.pick(&[12, 18, 6, 24, 18, 30, 36, 60]);
    let coins = random.pick(&[n / 6..=n / 2, 0..=n / 3, n / 3..=n / 2, 0..=n]);
    let (in_hand, in_deck) = (random.pick(&[30, 0, 15, 60]), random.pick(&[50, 65, 35, 85]));
    (random.int(coins), dealt(random, n, in_hand, in_deck))
}

/// Tries every choice of which pairs to keep, and pays for all that are kept, played or not.
/// A state is the coins left and the number of whole pairs in the hand.
fn brute_force(coin: usize, cards: Vec<usize>) -> usize {
    let n = cards.len();
    let partner_before = |at: usize| cards[..at].iter().position(|card| card + cards[at] == n + 1);
    let mut states = BTreeSet::from([(coin, (0..n / 3).filter_map(partner_before).count())]);
    for (round, first) in (1..).zip((n / 3..n).step_by(2)) {
        for partner in [first, first + 1].into_iter().filter_map(partner_before) {
            let cost = if partner < n / 3 { 1 } else { 2 };
            let can_pay = states.iter().filter(|&&(coins, _)| coins >= cost);
            let kept = can_pay.map(|(coins, pairs)| (coins - cost, pairs + 1)).collect_vec();
            states.extend(kept);
        }
        let can_play = states.into_iter().filter(|&(_, pairs)| pairs > 0);
        states = can_play.map(|(coins, pairs)| (coins, pairs - 1)).collect();
        if states.is_empty() {
            return round;
        }
    }
    n / 3 + 1
}

/// The longest game, with the most coins.
fn rich(random: &mut Random) -> Arguments {
    (MOST, dealt(random, MOST, 30, 60))
}

/// The coins run out late, so a search must rule out every other way to spend them.
fn short_of_coins(random: &mut Random) -> Arguments {
    (MOST / 4, dealt(random, MOST, 20, 50))
}

/// No coins, and a starting hand that is all pairs.
fn free_pairs_only(random: &mut Random) -> Arguments {
    (0, dealt(random, MOST, 100, 50))
}

/// Each round completes a pair that costs one coin, and the last coin goes in the last round.
fn just_enough(_: &mut Random) -> Arguments {
    let third = MOST / 3;
    let deck = (1..=third).flat_map(|card| [third + card, MOST + 1 - card]);
    (third, (1..=third).chain(deck).collect())
}

/// The pairs that cost two coins all come first, and the cheaper ones after them.
fn dear_pairs_first(_: &mut Random) -> Arguments {
    let third = MOST / 3;
    let dear = (third + 1..=MOST / 2).flat_map(|card| [card, MOST + 1 - card]);
    (third + 101, (1..=third).chain(dear).chain(MOST + 1 - third..=MOST).collect())
}

/// An order of `n` cards. `in_hand` and `in_deck` are the chances, in percent, that a card there
/// is the partner of an earlier one.
fn dealt(random: &mut Random, n: usize, in_hand: usize, in_deck: usize) -> Vec<usize> {
    let mut new_pairs = (1..=n / 2).collect_vec();
    let mut partners = Vec::new();
    let mut cards = Vec::new();
    for at in 0..n {
        let chance = if at < n / 3 { in_hand } else { in_deck };
        if new_pairs.is_empty() || (!partners.is_empty() && random.int(0..100) < chance) {
            cards.push(partners.swap_remove(random.int(0..partners.len())));
        } else {
            let low = new_pairs.swap_remove(random.int(0..new_pairs.len()));
            let card = random.pick(&[low, n + 1 - low]);
            cards.push(card);
            partners.push(n + 1 - card);
        }
    }
    cards
}

judge_stress::stress_function!(
    generate,
    brute_force,
    [rich, short_of_coins, free_pairs_only, just_enough, dear_pairs_first]
);
