//! The user's progress on a problem, computed from the log.

use judge_core::workspace::log::{Entry, Event, UNWRITTEN};
use judge_core::workspace::Problem;

/// A longer time without a check was a break, such as a night. It is in seconds.
const LONGEST_WORK: u64 = 5 * 3600;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Progress {
    Todo,
    Tried,
    /// An attempt has passed `check --full`.
    Solved,
}

impl Progress {
    pub(crate) const WORDS: [&str; 3] = ["todo", "tried", "solved"];

    pub(crate) fn of(problem: &Problem) -> Self {
        if Effort::of(&problem.history).is_solved {
            Self::Solved
        } else if problem.is_tried() {
            Self::Tried
        } else {
            Self::Todo
        }
    }

    pub(crate) fn word(self) -> &'static str {
        Self::WORDS[self as usize]
    }
}

/// What a problem took until it was first solved, or has taken so far.
#[derive(Debug, Default, PartialEq)]
pub(crate) struct Effort {
    pub(crate) is_solved: bool,
    /// The checks in which an attempt ran and failed, and the one that solved it.
    pub(crate) tries: u64,
    /// From each attempt's start to its last check, without the breaks.
    pub(crate) seconds: u64,
}

impl Effort {
    pub(crate) fn of(entries: &[Entry]) -> Self {
        let (mut effort, mut since) = (Self::default(), None);
        for Entry { time, event, .. } in entries {
            match event {
                Event::Start { .. } => since = Some(*time),
                Event::Check { verdict, full, .. } if !effort.is_solved => {
                    let passed = since.replace(*time).map(|since| time.saturating_sub(since));
                    effort.seconds += passed.filter(|&passed| passed <= LONGEST_WORK).unwrap_or(0);
                    effort.is_solved = *full && verdict == "AC";
                    let has_failed = !["AC", UNWRITTEN, "CE"].contains(&verdict.as_str());
                    effort.tries += u64::from(has_failed || effort.is_solved);
                }
                _ => {}
            }
        }
        effort
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn effort_counts_failures_and_working_time_until_the_first_full_pass() {
        let start = || Event::Start { attempt: "a".into(), language: None, starter: None };
        let check = |verdict: &str, full| Event::Check {
            attempt: "a".into(),
            verdict: verdict.into(),
            full,
        };
        let entries = [
            (100, start()),
            (110, check("unwritten", false)),
            (120, check("CE", false)),
            (130, check("AC", false)),
            (160, check("TLE", true)),
            (9000, start()),
            (9010, Event::Hint { step: 1 }),
            (9030, check("AC", false)),
            (90_000, check("AC", true)),
            (90_900, check("WA", true)),
        ]
        .map(|(time, event)| Entry { time, problem: "p".into(), own: false, event });
        assert_eq!(Effort::of(&entries[..4]), Effort { is_solved: false, tries: 0, seconds: 30 });
        assert_eq!(Effort::of(&entries[..7]), Effort { is_solved: false, tries: 1, seconds: 60 });
        assert_eq!(Effort::of(&entries), Effort { is_solved: true, tries: 2, seconds: 90 });
    }
}
