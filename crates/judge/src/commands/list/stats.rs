//! `judge list --stats`: how practice has gone for each technique.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use judge_core::workspace::Problem;

use crate::practice::Effort;
use crate::system::console::one_line;

/// A header, and a row for each technique of the problems that have had a try. The weakest comes first:
/// the lowest share solved, then the most tries for a problem, then the most time.
pub(super) fn table<'a>(problems: impl Iterator<Item = &'a Problem>) -> Vec<Vec<String>> {
    let mut all: BTreeMap<_, [u64; 4]> = BTreeMap::new();
    let efforts = problems
        .filter(|problem| !problem.is_in_exam)
        .map(|problem| (problem, Effort::of(&problem.history)));
    for (problem, effort) in efforts.filter(|(_, effort)| effort.tries > 0) {
        for technique in problem.techniques() {
            let [tried, solved, tries, seconds] = all.entry(technique).or_default();
            *tried += 1;
            *solved += u64::from(effort.is_solved);
            *tries += effort.tries;
            *seconds += effort.seconds;
        }
    }
    let mut all: Vec<_> = all.into_iter().collect();
    all.sort_by_key(|&(_, [tried, solved, tries, seconds])| {
        Reverse([tried - solved, tries, seconds].map(|sum| 1000 * sum / tried))
    });
    let row = |(technique, [tried, solved, tries, seconds]): (_, [u64; 4])| {
        let (share, minutes) = (format!("{solved} of {tried}"), seconds.div_ceil(60));
        vec![one_line(technique), share, tries.to_string(), minutes.to_string()]
    };
    let header = ["technique", "solved", "tries", "minutes"].map(String::from).into();
    [header].into_iter().chain(all.into_iter().map(row)).collect()
}
