use itertools::Itertools;
use judge_stress::Random;

/// A rate and a limit.
type User = (u32, u32);
type Arguments = (Vec<User>, Vec<u32>);

const MOST: u32 = 1_000_000;

/// With prices in whole thousands, a bill can be exactly a user's limit.
fn generate(random: &mut Random) -> Arguments {
    let (unit, most) = random.pick(&[(1000, 50), (100, 20), (1000, 400), (100, 10_000)]);
    let count = random.pick(&[2, 3, 4, 1, 5]);
    let prices = random.list(count..=count, |random| unit * random.int(1..=most));
    (random.list(1..=8, |random| user(random, &prices)), prices)
}

/// Offers the emoticons one by one, and keeps every list of bills that can result.
fn brute_force(users: Vec<User>, emoticons: Vec<u32>) -> (u32, u32) {
    let mut outcomes = vec![vec![0; users.len()]];
    for price in emoticons {
        let offer = |(bills, tenths): (&Vec<u32>, u32)| {
            let paid = |rate| if rate > 10 * tenths { 0 } else { price - price * tenths / 10 };
            bills.iter().zip(&users).map(|(bill, &(rate, _))| bill + paid(rate)).collect()
        };
        outcomes = outcomes.iter().cartesian_product(1..=4).map(offer).collect();
    }
    let mut best = (0, 0);
    for bills in outcomes {
        let buyers = bills.into_iter().zip(&users).filter(|(bill, (_, limit))| bill < limit);
        let paid = buyers.map(|(bill, _)| bill).collect_vec();
        let (subscribers, sales) = ((users.len() - paid.len()) as u32, paid.iter().sum());
        if subscribers > best.0 || subscribers == best.0 && sales > best.1 {
            best = (subscribers, sales);
        }
    }
    best
}

/// 100 users and 7 emoticons.
fn largest(random: &mut Random) -> Arguments {
    let prices = random.list(7..=7, |random| 100 * random.int(1..=3000));
    (random.list(100..=100, |random| user(random, &prices)), prices)
}

/// Everyone buys everything, and stays just under the limit: sales of nearly 10⁸.
fn highest_sales(_: &mut Random) -> Arguments {
    (vec![(1, MOST); 100], vec![158_700; 7])
}

/// Everyone subscribes, but only if all seven discounts are 40%.
fn all_subscribe(_: &mut Random) -> Arguments {
    (vec![(40, 420_000); 100], vec![100_000; 7])
}

/// Winning the last user as a subscriber costs a third of the sales, and is still the better way.
fn costly_subscriber(_: &mut Random) -> Arguments {
    let users = [vec![(10, MOST); 99], vec![(31, 663_600)]].concat();
    (users, vec![158_000; 7])
}

/// The highest prices and limits.
fn dearest(random: &mut Random) -> Arguments {
    (random.list(100..=100, |random| (random.int(1..=40), MOST)), vec![MOST; 7])
}

/// The rate is often at or just above a discount, and the limit near a bill that the user can get.
fn user(random: &mut Random, prices: &[u32]) -> User {
    let rate: u32 = match random.int(0..2) {
        0 => random.pick(&[30, 10, 20, 40, 11, 21, 31]),
        _ => random.int(1..=40),
    };
    let discount = rate.next_multiple_of(10);
    let picked = &prices[random.pick(&[0, 0, 1]).min(prices.len() - 1)..];
    let discounted = |price: &u32| match random.int(0..4) {
        0 => price * 60 / 100,
        _ => price * (100 - discount) / 100,
    };
    let hundreds = picked.iter().map(discounted).sum::<u32>() / 100;
    let hundreds = match random.int(0..4) {
        0 | 1 => hundreds,
        2 => hundreds + 1,
        _ => random.int(0..=2 * hundreds),
    };
    (rate, (100 * hundreds).clamp(100, MOST))
}

judge_stress::stress_function!(
    generate,
    brute_force,
    [largest, highest_sales, all_subscribe, costly_subscriber, dearest]
);
