//! # Report results (Programmers 92334)
//!
//! A user whom at least k others report is suspended, and each of those others gets a mail. Count
//! each user's mails. There are up to 1,000 users and 200,000 reports, and a repeat does not count.
//!
//! **Slow way.** Find the repeats by comparing each report with all earlier ones. That is up to
//! 2·10¹⁰ comparisons, so the limits leave time for only a few steps for each report.
//!
//! **Idea.** Ask what the rules need to know about a user. Whether they are suspended depends on
//! how many different people reported them, and the mails go to those same people. So keep one
//! thing for each user: the set of their reporters. A hash set drops a repeat in one step.
//!
//! **Why it is right.** Suspensions are decided after the last report, so the order of the reports
//! does not matter. A user gets one mail for each set of at least k reporters that they are in.
//!
//! **Traps.** A repeat counts neither towards a suspension nor for a second mail. A suspended
//! user's own reports still count, and that user still gets mails. The answer follows the order of
//! `id_list`, and has a 0 for a user with no mail. Two ids joined without the space are not a safe
//! key: "a bc" and "ab c" are different reports.
//!
//! **Complexity.** O(U + R) for U users and R reports.

use std::collections::{HashMap, HashSet};

use itertools::Itertools;
use judge_io::{bad_input, call};

fn solution(id_list: Vec<String>, report: Vec<String>, k: usize) -> Vec<usize> {
    let mut reporters_of: HashMap<&str, HashSet<&str>> = HashMap::new();
    for line in &report {
        let (reporter, reported) = line.split_once(' ').expect("a report has two ids");
        reporters_of.entry(reported).or_default().insert(reporter);
    }
    let mailing_lists = reporters_of.into_values().filter(|reporters| reporters.len() >= k);
    let mails = mailing_lists.flatten().counts();
    id_list.iter().map(|id| mails.get(id.as_str()).copied().unwrap_or(0)).collect()
}

fn main() {
    call(|id_list: Vec<String>, report: Vec<String>, k: usize| {
        let ids: HashSet<&str> = id_list.iter().map(String::as_str).collect();
        if ids.len() < id_list.len() {
            bad_input("expected all ids to be different");
        }
        let are_two_users = |(a, b)| a != b && ids.contains(a) && ids.contains(b);
        if !report.iter().all(|line| line.split_once(' ').is_some_and(are_two_users)) {
            bad_input(r#"expected each report to be two different ids of the list, as in "a b""#);
        }
        solution(id_list, report, k)
    });
}
