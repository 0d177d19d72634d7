//! Every input worth trying, in process, against the brute force of the stress file.

#[allow(dead_code)]
#[path = "../src/main.rs"]
mod solution;
mod stress;

use itertools::{iproduct, Itertools};

fn agree(pobi: (i64, i64), crong: (i64, i64)) {
    let input = format!("{} {}\n{} {}", pobi.0, pobi.1, crong.0, crong.1);
    let answer = solution::solve(pobi, crong)
        .map_or("-1", |order| ["2", "0", "1"][(order as i8 + 1) as usize]);
    assert_eq!(answer, stress::brute_force(&input), "{input}");
}

#[test]
fn every_two_openings_of_the_book() {
    let openings = (1..=400).tuples().collect_vec();
    iproduct!(&openings, &openings).for_each(|(&pobi, &crong)| agree(pobi, crong));
}

#[test]
fn every_two_pages_in_and_around_the_book() {
    for pages in iproduct!(-3..=403, -3..=403) {
        agree(pages, (97, 98));
        agree((97, 98), pages);
    }
}
