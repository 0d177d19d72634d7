use itertools::Itertools;
use judge_stress::Random;
use proconio::{input, source::once::OnceSource};

const MAX: u64 = 1_000_000;
const MAX_ROOMS: usize = 1_000_000;

/// About half of the rooms are within one candidate of what some proctors can just watch.
fn generate(random: &mut Random) -> String {
    let (b, c) = (count(random), count(random));
    let rooms = random.list(1..=8, |random| {
        let near_full = b + c * random.int(0..=3) + random.int(0..=2) - 1;
        let any = count(random);
        random.pick(&[any, near_full.clamp(1, MAX)])
    });
    text(&rooms, b, c)
}

/// Finds each room's assistants by binary search, with products in place of a quotient.
fn brute_force(input: &str) -> String {
    input! { from OnceSource::from(input), n: usize, rooms: [i64; n], b: i64, c: i64 }
    let mut total = 0;
    for candidates in rooms {
        let (mut too_few, mut enough) = (-1, candidates);
        while too_few + 1 < enough {
            let assistants = (too_few + enough) / 2;
            if b + assistants * c >= candidates {
                enough = assistants;
            } else {
                too_few = assistants;
            }
        }
        total += 1 + enough;
    }
    total.to_string()
}

/// The longest input, and an answer of 10¹².
fn largest_answer(_: &mut Random) -> String {
    text(&vec![MAX; MAX_ROOMS], 1, 1)
}

/// Rooms of all sizes, with all remainders, and an answer past 32 bits.
fn many_assistants(random: &mut Random) -> String {
    text(&most_rooms(random), 1234, 7)
}

/// Half of the rooms need no assistant, and their chiefs could watch many more.
fn strong_chiefs(random: &mut Random) -> String {
    text(&most_rooms(random), MAX / 2, 3)
}

/// Every room needs only its chief, and one assistant could watch it too.
fn chiefs_only(random: &mut Random) -> String {
    text(&most_rooms(random), MAX, MAX)
}

/// A number of candidates, as likely to be tiny as to be huge.
fn count(random: &mut Random) -> u64 {
    let most = random.pick(&[5, 30, 1000, MAX]);
    random.int(1..=most)
}

fn most_rooms(random: &mut Random) -> Vec<u64> {
    (0..MAX_ROOMS).map(|_| random.int(1..=MAX)).collect()
}

fn text(rooms: &[u64], b: u64, c: u64) -> String {
    format!("{}\n{}\n{b} {c}", rooms.len(), rooms.iter().join(" "))
}

judge_stress::stress!(
    generate,
    brute_force,
    [largest_answer, many_assistants, strong_chiefs, chiefs_only]
);
