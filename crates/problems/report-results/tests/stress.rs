use itertools::{iproduct, Itertools};
use judge_stress::Random;

type Arguments = (Vec<String>, Vec<String>, usize);

const LETTERS: &str = "abcdefghijklmnopqrstuvwxyz";
const REPORTS: usize = 200_000;

/// Few users, so that repeats are common. Ids of `a` and `b` alone are often parts of each other.
fn generate(random: &mut Random) -> Arguments {
    let (lengths, letters) = random.pick(&[(1..=3, "ab"), (1..=10, "a"), (1..=10, LETTERS)]);
    let drawn = random.list(2..=10, |random| random.text(lengths.clone(), letters));
    let mut ids = drawn.into_iter().unique().collect_vec();
    if ids.len() == 1 {
        ids.push(if ids[0] == "z" { "y" } else { "z" }.to_owned());
    }
    let report = random.list(1..=30, |random| any_report(random, &ids));
    let highest_k = random.pick(&[2, 3, 3, 4, 5, 200]);
    (ids, report, random.int(1..=highest_k))
}

/// Looks through the whole list for each pair of users.
fn brute_force(id_list: Vec<String>, report: Vec<String>, k: usize) -> Vec<usize> {
    let has_reported = |from: &str, to: &str| report.contains(&format!("{from} {to}"));
    let times_reported = |to: &str| id_list.iter().filter(|from| has_reported(from, to)).count();
    let suspended = id_list.iter().filter(|id| times_reported(id) >= k).collect_vec();
    id_list.iter().map(|id| suspended.iter().filter(|to| has_reported(id, to)).count()).collect()
}

/// Random reports, of which about a tenth are repeats. About half of the users are suspended.
fn largest(random: &mut Random) -> Arguments {
    let ids = thousand_ids(random);
    let report = (0..REPORTS).map(|_| any_report(random, &ids)).collect();
    (ids, report, 181)
}

/// No report is a repeat. Users have 199, 200 or 201 reporters, and k is 200.
fn close_to_k(random: &mut Random) -> Arguments {
    let ids = thousand_ids(random);
    let pairs = iproduct!(1..=201, 0..1000).filter(|&(step, to)| step <= 199 + to % 3);
    let report = pairs.map(|(step, to)| format!("{} {}", ids[(to + step) % 1000], ids[to]));
    (ids.clone(), report.collect(), 200)
}

/// One user reports all others, and they all report that user: the most mails, and most reporters.
fn one_against_all(random: &mut Random) -> Arguments {
    let ids = thousand_ids(random);
    let both_ways = |id| [format!("{} {id}", ids[999]), format!("{id} {}", ids[999])];
    let report = ids[..999].iter().flat_map(both_ways).collect();
    (ids, report, 1)
}

/// The same report 200,000 times still earns one mail.
fn one_report_repeated(_: &mut Random) -> Arguments {
    (vec!["b".to_owned(), "a".to_owned()], vec!["a b".to_owned(); REPORTS], 1)
}

fn thousand_ids(random: &mut Random) -> Vec<String> {
    std::iter::repeat_with(|| random.text(10..=10, LETTERS)).unique().take(1000).collect()
}

fn any_report(random: &mut Random, ids: &[String]) -> String {
    let from = random.int(0..ids.len());
    let to = (from + random.int(1..ids.len())) % ids.len();
    format!("{} {}", ids[from], ids[to])
}

judge_stress::stress_function!(
    generate,
    brute_force,
    [largest, close_to_k, one_against_all, one_report_repeated]
);
