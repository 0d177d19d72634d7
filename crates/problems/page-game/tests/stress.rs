use itertools::{iproduct, Itertools};
use judge_stress::Random;
use proconio::{input, source::once::OnceSource};

fn generate(random: &mut Random) -> String {
    let mut opening = || {
        // Mostly legal, or nearly every answer would be -1.
        let mut slip = || random.pick(&[0, 0, 0, 0, 0, 0, 1, -1]);
        let (left, right) = (1 + slip(), 2 + slip());
        let leaves = random.int(0..=200);
        format!("{} {}\n", 2 * leaves + left, 2 * leaves + right)
    };
    opening() + &opening()
}

fn brute_force(input: &str) -> String {
    input! { from OnceSource::from(input), openings: [[i64; 2]; 2] }
    let mut scores = Vec::new();
    for pages in openings {
        if !(2..200).any(|leaf| pages == [2 * leaf - 1, 2 * leaf]) {
            return "-1".into();
        }
        let mut best = 0;
        for page in pages {
            let digits: Vec<u32> =
                page.to_string().bytes().map(|digit| (digit - b'0').into()).collect();
            best = best.max(digits.iter().sum()).max(digits.iter().product());
        }
        scores.push(best);
    }
    (u8::from(scores[0] > scores[1]) + 2 * u8::from(scores[0] < scores[1])).to_string()
}

fn last_pages(_: &mut Random) -> String {
    "397 398\n395 396".into()
}

judge_stress::stress!(generate, brute_force, [last_pages]);

// The official inputs are so few that we also try them all, in this process.
#[allow(dead_code)]
#[path = "../src/main.rs"]
mod solution;

fn agree(pobi: (i64, i64), crong: (i64, i64)) {
    let input = format!("{} {}\n{} {}", pobi.0, pobi.1, crong.0, crong.1);
    assert_eq!(solution::solve(pobi, crong).to_string(), brute_force(&input), "{input}");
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
