//! Numbers within a tolerance.

/// From here on an `f64` no longer holds every integer.
const LARGE: f64 = (1_u64 << 53) as f64;

/// Whether two tokens are finite numbers within either error. An integer must be met exactly by
/// another integer, and by anything if it is large.
pub(super) fn close(want: &str, got: &str, (absolute, relative): (f64, f64)) -> bool {
    let finite = |token: &str| token.parse::<f64>().ok().filter(|number| number.is_finite());
    let (Some(wanted), Some(given)) = (finite(want), finite(got)) else {
        return false;
    };
    if let Some(whole) = integer(want).filter(|_| integer(got).is_some() || wanted.abs() >= LARGE) {
        let zero_fraction =
            got.split_once('.').filter(|(_, fraction)| fraction.bytes().all(|digit| digit == b'0'));
        return Some(whole) == integer(zero_fraction.map_or(got, |(digits, _)| digits));
    }
    let allowed = absolute.max(relative * wanted.abs());
    // Allow for rounding: as doubles, 0.3 and 0.4 are a little more than 0.1 apart.
    let rounding = (wanted.abs() * f64::EPSILON).min(allowed / 1024.0);
    (wanted - given).abs() <= allowed + rounding
}

/// Whether an integer is negative, and its digits without leading zeros.
fn integer(token: &str) -> Option<(bool, &str)> {
    let digits = token.trim_start_matches(['+', '-']).trim_start_matches('0');
    let negative = token.starts_with('-') && !digits.is_empty();
    digits.bytes().all(|digit| digit.is_ascii_digit()).then_some((negative, digits))
}
