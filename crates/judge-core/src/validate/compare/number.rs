//! Numbers within a tolerance.

/// From here on an `f64` no longer holds every integer.
const LARGE: f64 = (1_u64 << 53) as f64;

/// As [`within`], but an integer must be met exactly by another integer, and by anything if it is large.
pub(super) fn close(want: &str, got: &str, errors: (f64, f64)) -> bool {
    let is_large = || finite(want).is_some_and(|wanted| wanted.abs() >= LARGE);
    let Some(whole) = integer(want).filter(|_| integer(got).is_some() || is_large()) else {
        return within(want, got, errors);
    };
    let zero_fraction =
        got.split_once('.').filter(|(_, fraction)| fraction.bytes().all(|digit| digit == b'0'));
    finite(want).and(finite(got)).is_some()
        && Some(whole) == integer(zero_fraction.map_or(got, |(digits, _)| digits))
}

/// Whether two tokens are finite numbers within either error.
pub(super) fn within(want: &str, got: &str, (absolute, relative): (f64, f64)) -> bool {
    let Some((wanted, given)) = finite(want).zip(finite(got)) else { return false };
    let allowed = absolute.max(relative * wanted.abs());
    // Allow for rounding: as doubles, 0.3 and 0.4 are a little more than 0.1 apart.
    let rounding = (wanted.abs() * f64::EPSILON).min(allowed / 1024.0);
    (wanted - given).abs() <= allowed + rounding
}

fn finite(token: &str) -> Option<f64> {
    token.parse().ok().filter(|number: &f64| number.is_finite())
}

/// Whether an integer is negative, and its digits without leading zeros.
fn integer(token: &str) -> Option<(bool, &str)> {
    let digits = token.trim_start_matches(['+', '-']).trim_start_matches('0');
    let negative = token.starts_with('-') && !digits.is_empty();
    digits.bytes().all(|digit| digit.is_ascii_digit()).then_some((negative, digits))
}
