//! # Privacy expiry (Programmers 150370)
//!
//! Each of up to 100 records may be kept for some months after it was collected. Find those whose
//! time is over today. Every month has 28 days.
//!
//! **Idea.** The limits are tiny, so the only risk is the calendar: months carry into years, and
//! the day before the 1st is in another month. But all months are equally long, so a date is just a
//! number of days, as a time is a number of seconds. Convert each date, then add and compare.
//!
//! **Why it is right.** The next day always has the next number, also at the end of a month or a
//! year. So `m` months later is exactly `28 * m` days later.
//!
//! **Traps.** A record expires exactly `period` months after its date, so compare with `<=`. A
//! period can have three digits, and span several years. If you do carry months, `month % 12` turns
//! December into month 0. Records are numbered from 1.
//!
//! **Complexity.** O(t + n) for t terms and n records.

use std::collections::HashMap;

use itertools::Itertools;
use judge_io::{bad_input, call};

const DAYS_IN_MONTH: u32 = 28;

fn solution(today: String, terms: Vec<String>, privacies: Vec<String>) -> Vec<usize> {
    let today = day_number(&today);
    let period: HashMap<&str, u32> =
        terms.iter().map(|term| (&term[..1], number(&term[2..]))).collect();
    let has_expired = |record: &String| {
        let (date, kind) = record.split_once(' ').expect("a date and a kind");
        day_number(date) + period[kind] * DAYS_IN_MONTH <= today
    };
    privacies.iter().positions(has_expired).map(|index| index + 1).collect()
}

/// Turns `YYYY.MM.DD` into a number that grows by 1 each day.
fn day_number(date: &str) -> u32 {
    let (year, month, day) = (number(&date[..4]), number(&date[5..7]), number(&date[8..]));
    (year * 12 + month) * DAYS_IN_MONTH + day
}

fn number(digits: &str) -> u32 {
    digits.parse().expect("only digits")
}

fn main() {
    call(|today: String, terms: Vec<String>, privacies: Vec<String>| {
        let zeroed = |text: &str| text.replace(|c: char| c.is_ascii_digit(), "0");
        let is_date = |text: &str| {
            zeroed(text) == "0000.00.00"
                && ("01"..="12").contains(&&text[5..7])
                && ("01"..="28").contains(&&text[8..])
        };
        let is_term = |term: &String| matches!(zeroed(term).get(1..), Some(" 0" | " 00" | " 000"));
        if !terms.iter().all(is_term) || !terms.iter().map(|term| &term[..1]).all_unique() {
            bad_input("expected terms such as \"A 6\", of different kinds and up to 999 months");
        }
        let is_kind = |kind: &str| terms.iter().any(|term| &term[..1] == kind);
        let is_record = |(date, kind)| is_date(date) && is_kind(kind);
        if !privacies.iter().all(|record| record.split_once(' ').is_some_and(is_record)) {
            bad_input("expected records such as \"2021.12.28 A\": a date and a kind from terms");
        }
        if !is_date(&today) {
            bad_input("expected today as YYYY.MM.DD, with months up to 12 and days up to 28");
        }
        solution(today, terms, privacies)
    });
}
