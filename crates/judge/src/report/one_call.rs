//! Which call of a design problem a wrong result belongs to. It only adds to a report.

use judge_core::validate::Difference;
use serde_json::value::RawValue;

use super::excerpt;

/// The line `call 7, get(2): expected -1, got 2`, if the input is names and their lists of
/// arguments, with a result for each. The constructor is call 1.
pub(super) fn line(input: &[u8], actual: &[u8], difference: &Difference) -> Option<String> {
    let list = |text| serde_json::from_slice::<Vec<&RawValue>>(text).ok();
    let (input, expected) = (input.trim_ascii_start(), &difference.expected[..]);
    let mut values = serde_json::Deserializer::from_slice(input).into_iter::<Vec<String>>();
    let names = values.next()?.ok()?;
    let rest = input[values.byte_offset()..].trim_ascii_start();
    let lists = [rest.strip_prefix(b",").unwrap_or(rest), expected, actual];
    let [arguments, wants, gots] =
        lists.map(|text| list(text).filter(|all| all.len() == names.len()));
    let wants = wants.filter(|wants| wants.first().is_some_and(|first| first.get() == "null"))?;
    let start = |want: &RawValue| want.get().as_ptr().addr() - expected.as_ptr().addr();
    let at = wants.iter().rposition(|want| start(want) <= difference.at.expected)?;
    let given = arguments?[at].get().strip_prefix('[')?.strip_suffix(']')?;
    let cut = |text: &str| excerpt::around(text.as_bytes(), 0);
    let [name, given, want, got] = [&names[at], given, wants[at].get(), gots?[at].get()].map(cut);
    Some(format!("\n  call {}, {name}({given}): expected {want}, got {got}", at + 1))
}

#[cfg(test)]
mod tests {
    use judge_core::validate::{Comparison, Mismatch};

    use super::*;

    #[test]
    fn the_call_is_the_one_whose_result_holds_the_difference() {
        let line_at = |input: &str, offset| {
            let difference = Difference {
                expected: b"[null, [1,2], -1]".into(),
                at: Mismatch { expected: offset, actual: 0 },
                comparison: Comparison::Lines,
                hint: None,
            };
            line(input.as_bytes(), b"[null,[1,3],2]\n", &difference)
        };
        let calls = "[\"C\",\"list\",\"get\"]\t[[],[],[2, \"a\"]]\n";
        assert_eq!(line_at(calls, 10).unwrap(), "\n  call 2, list(): expected [1,2], got [1,3]");
        assert_eq!(line_at(calls, 14).unwrap(), "\n  call 3, get(2, \"a\"): expected -1, got 2");
        assert_eq!(line_at(calls, 0), None);
        assert_eq!(line_at("[\"a\",\"b\",\"c\"]\t[1,2,3]", 14), None);
    }
}
