use std::ops::RangeInclusive;

use itertools::Itertools;
use judge_stress::Random;

type Arguments = (String, Vec<String>, Vec<String>);
type Term = (char, i32);

// Lengths in days. Day 0 is 2000.01.01, and the last day is 2022.12.28.
const MONTH: i32 = 28;
const YEAR: i32 = 12 * MONTH;
const LAST_DAY: i32 = 23 * YEAR - 1;

/// Today is often at an end of a month or a year, and most records expire close to it.
fn generate(random: &mut Random) -> Arguments {
    let periods = random.pick(&[1..=12, 1..=100, 11..=25, 96..=100]);
    let count = random.int(1..=6);
    let terms = terms(random, count, periods);
    let month = random.pick(&[0..=11, 0..=0, 11..=11]);
    let day = random.pick(&[0..=27, 0..=0, 27..=27]);
    let today = random.int(0..23) * YEAR + random.int(month) * MONTH + random.int(day);

    // One record must have expired, so today leaves room for the first period.
    let (kind, period) = terms[0];
    let today = today.max(period * MONTH);
    let expired = (random.int(0..=today - period * MONTH), kind);
    let mut records = random.list(0..=14, |random| record(random, today, &terms));
    records.insert(random.int(0..=records.len()), expired);
    written(today, &terms, &records)
}

/// Turns the calendar month by month, goes back to the last day of keeping, and compares the texts.
fn brute_force(today: String, terms: Vec<String>, privacies: Vec<String>) -> Vec<usize> {
    let mut expired = Vec::new();
    for (number, record) in (1..).zip(privacies) {
        let (year, month, day, kind) = record.split(['.', ' ']).collect_tuple().unwrap();
        let [mut year, mut month, day] = [year, month, day].map(|x| x.parse::<i32>().unwrap());
        let period = terms.iter().find_map(|term| term.strip_prefix(kind)).unwrap();
        for _ in 0..period.trim().parse().unwrap() {
            (year, month) = if month == 12 { (year + 1, 1) } else { (year, month + 1) };
        }
        let (year, month, day) = match (month, day) {
            (1, 1) => (year - 1, 12, 28),
            (_, 1) => (year, month - 1, 28),
            _ => (year, month, day - 1),
        };
        if format!("{year}.{month:02}.{day:02}") < today {
            expired.push(number);
        }
    }
    expired
}

/// 20 terms and 100 records.
fn largest(random: &mut Random) -> Arguments {
    let terms = terms(random, 20, 1..=100);
    let mut records = random.list(99..=99, |random| record(random, LAST_DAY, &terms));
    records.push((0, terms[19].0));
    written(LAST_DAY, &terms, &records)
}

/// The longest answer: 100 equal records, from the first day.
fn all_expired(_: &mut Random) -> Arguments {
    written(LAST_DAY, &[('Z', 100)], &[(0, 'Z'); 100])
}

/// Records of the longest period, from 100 days in a row. Only the last one listed has expired.
fn only_the_last(_: &mut Random) -> Arguments {
    let today = 22 * YEAR;
    let records = (0..100).rev().map(|days| (today - 100 * MONTH + days, 'A')).collect_vec();
    written(today, &[('A', 100)], &records)
}

fn terms(random: &mut Random, count: usize, periods: RangeInclusive<i32>) -> Vec<Term> {
    let mut kinds = ('A'..='Z').collect_vec();
    let term = |_| (kinds.remove(random.int(0..kinds.len())), random.int(periods.clone()));
    (0..count).map(term).collect()
}

/// A day before today, and a kind.
fn record(random: &mut Random, today: i32, terms: &[Term]) -> (i32, char) {
    let (kind, period) = random.pick(terms);
    let spread = random.pick(&[1, 1, MONTH, YEAR, LAST_DAY]);
    let day = today - period * MONTH + random.int(-spread..=spread);
    (day.clamp(0, today - 1), kind)
}

fn written(today: i32, terms: &[Term], records: &[(i32, char)]) -> Arguments {
    let date = |day: i32| {
        format!("{}.{:02}.{:02}", 2000 + day / YEAR, day % YEAR / MONTH + 1, day % MONTH + 1)
    };
    let terms = terms.iter().map(|(kind, period)| format!("{kind} {period}"));
    let records = records.iter().map(|&(day, kind)| format!("{} {kind}", date(day)));
    (date(today), terms.collect(), records.collect())
}

judge_stress::stress_function!(generate, brute_force, [largest, all_expired, only_the_last]);
