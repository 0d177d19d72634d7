//! Lists that may come in any order.

use serde::{Deserialize, Serialize};

use crate::json::Json;
use crate::validate::Comparison;

/// Which lists of a JSON answer may be in any order.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum AnyOrder {
    /// The answer itself, but not the lists in it.
    Outer,
    EveryDepth,
}

impl AnyOrder {
    /// Whether `got` is `want` with its lists in some order.
    pub(super) fn accepts(self, comparison: Comparison, want: &Json, got: &Json) -> bool {
        let mut numbers = Vec::new();
        for_each_number(want, &mut |number| numbers.push(number));
        let mut ranges: Vec<_> =
            numbers.into_iter().map(|number| comparison.accepted_range(number)).collect();
        ranges.sort_by(|a, b| a.0.total_cmp(&b.0));
        ranges.dedup_by(|next, last| {
            let overlaps = next.0 <= last.1;
            if overlaps {
                last.1 = last.1.max(next.1);
            }
            overlaps
        });
        Matcher { comparison, ranges, is_deep: self == Self::EveryDepth }.same(want, got, true)
    }
}

/// Pairs the items of two lists. Sorting cannot do that alone, because under a tolerance an item may
/// equal two others that do not equal each other. So sorting only splits the lists into small groups
/// with the same [`Key`], and a bipartite matching pairs the items of each group.
struct Matcher {
    comparison: Comparison,
    /// The numbers that are close to an expected one, as sorted ranges that do not overlap.
    ranges: Vec<(f64, f64)>,
    /// Whether the order of inner lists is free too.
    is_deep: bool,
}

/// Values that count as equal have the same key.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum Key {
    /// The number of ranges that start at or below the number.
    Number(usize),
    Text(String),
    List(Vec<Key>),
    Other(Option<bool>),
}

impl Matcher {
    fn same(&self, want: &Json, got: &Json, is_free: bool) -> bool {
        let (Json::Array(wants), Json::Array(gots), true) = (want, got, is_free) else {
            return self.comparison.same_json(want, got);
        };
        let (wants, gots) = (self.sorted(wants), self.sorted(gots));
        let [want_groups, got_groups] =
            [&wants, &gots].map(|items| items.chunk_by(|a, b| a.0 == b.0));
        wants.iter().map(|item| &item.0).eq(gots.iter().map(|item| &item.0))
            && want_groups.zip(got_groups).all(|(wants, gots)| {
                has_perfect_matching(wants.len(), |want, got| {
                    self.same(wants[want].2, gots[got].2, self.is_deep)
                })
            })
    }

    /// The items by key, and then by the sum of their numbers. That puts most partners side by side.
    fn sorted<'a>(&self, items: &'a [Json]) -> Vec<(Key, f64, &'a Json)> {
        let with_key = |item| {
            let mut sum = 0.0;
            for_each_number(item, &mut |number| sum += number);
            (self.key(item), sum, item)
        };
        let mut keyed: Vec<_> = items.iter().map(with_key).collect();
        keyed.sort_by(|a, b| a.0.cmp(&b.0).then(a.1.total_cmp(&b.1)));
        keyed
    }

    fn key(&self, value: &Json) -> Key {
        match value {
            Json::Number(number) => {
                let number = number.as_f64().unwrap_or_default();
                Key::Number(self.ranges.partition_point(|range| range.0 <= number))
            }
            Json::String(text) if self.comparison.ignores_case() => {
                Key::Text(text.chars().flat_map(char::to_lowercase).collect())
            }
            Json::String(text) => Key::Text(text.clone()),
            Json::Array(items) => {
                let mut keys: Vec<_> = items.iter().map(|item| self.key(item)).collect();
                if self.is_deep {
                    keys.sort();
                }
                Key::List(keys)
            }
            Json::Bool(truth) => Key::Other(Some(*truth)),
            Json::Null | Json::Object(_) => Key::Other(None),
        }
    }
}

fn for_each_number(value: &Json, visit: &mut impl FnMut(f64)) {
    match value {
        Json::Number(number) => visit(number.as_f64().unwrap_or_default()),
        Json::Array(items) => items.iter().for_each(|item| for_each_number(item, visit)),
        _ => {}
    }
}

/// Whether each of `count` wanted items can have a given item of its own that `fits` it. This is
/// Kuhn's algorithm, which starts from the pairs that stand at the same place.
fn has_perfect_matching(count: usize, fits: impl Fn(usize, usize) -> bool) -> bool {
    let mut owners: Vec<_> = (0..count).map(|at| fits(at, at).then_some(at)).collect();
    let unpaired: Vec<_> = (0..count).filter(|&at| owners[at].is_none()).collect();
    unpaired.into_iter().all(|start| {
        // A search for an augmenting path. Each step is a wanted item, the step before it, and its partner.
        let (mut steps, mut at) = (vec![(start, 0, 0)], 0);
        let mut unseen: Vec<_> = (0..count).collect();
        while let Some(&(want, ..)) = steps.get(at) {
            for mut got in unseen.extract_if(.., |&mut got| fits(want, got)) {
                let Some(owner) = owners[got] else {
                    loop {
                        owners[got] = Some(steps[at].0);
                        if at == 0 {
                            return true;
                        }
                        (_, at, got) = steps[at];
                    }
                };
                steps.push((owner, at, got));
            }
            at += 1;
        }
        false
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    fn accepts(lists: AnyOrder, comparison: Comparison, want: &str, got: &str) -> bool {
        lists.accepts(comparison, &want.parse().unwrap(), &got.parse().unwrap())
    }

    #[test]
    fn only_the_named_lists_are_free() {
        let close = Comparison::Float { absolute: 1e-6, relative: 0.0 };
        for (comparison, want, got, outer, deep) in [
            (Comparison::Lines, "[[1,2],[3]]", "[[3],[1,2]]", true, true),
            (Comparison::Lines, "[[1,2],[3]]", "[[3],[2,1]]", false, true),
            (Comparison::Lines, "[[1,1],[2]]", "[[1],[1,2]]", false, false),
            (Comparison::Lines, "[1,1,2]", "[1,2,2]", false, false),
            (Comparison::Lines, "[0,1,null,true]", "[true,1.0,null,-0.0]", true, true),
            (Comparison::Lines, "[9007199254740993,1]", "[1,9007199254740992]", false, false),
            (Comparison::Lines, r#"["a","B"]"#, r#"["b","A"]"#, false, false),
            (
                Comparison::CaseInsensitive,
                r#"[["a","x"],["a","y"]]"#,
                r#"[["A","y"],["a","x"]]"#,
                true,
                true,
            ),
            (close, "[[0.3,1.0],[0.3,2.0]]", "[[0.3,2.0],[0.30000001,1.0]]", true, true),
            (close, "[[0.3,1.0],[0.3,2.0]]", "[[0.3,2.0],[0.301,1.0]]", false, false),
        ] {
            let verdicts = [AnyOrder::Outer, AnyOrder::EveryDepth]
                .map(|lists| accepts(lists, comparison, want, got));
            assert_eq!(verdicts, [outer, deep], "{want} {got}");
        }
    }

    #[test]
    fn under_a_tolerance_it_agrees_with_trying_every_order() {
        fn can_pair(wants: &[[i32; 2]], gots: &[[i32; 2]]) -> bool {
            let [want, rest @ ..] = wants else { return true };
            (0..gots.len()).any(|at| {
                (0..2).all(|side| want[side].abs_diff(gots[at][side]) <= 1)
                    && can_pair(rest, &[&gots[..at], &gots[at + 1..]].concat())
            })
        }
        let (mut random, mut accepted) = (fastrand::Rng::with_seed(1), 0);
        for _ in 0..2000 {
            let [wants, gots] =
                [(); 2].map(|()| [(); 5].map(|()| [random.i32(0..4), random.i32(0..4)]));
            let [want, got] = [wants, gots]
                .map(|points| format!("{:?}", points.map(|point| point.map(f64::from))));
            let close = Comparison::Float { absolute: 1.0, relative: 0.0 };
            let is_accepted = accepts(AnyOrder::Outer, close, &want, &got);
            assert_eq!(is_accepted, can_pair(&wants, &gots), "{want} {got}");
            accepted += usize::from(is_accepted);
        }
        assert!((200..1800).contains(&accepted), "{accepted}");
    }
}
