//! Unix times in the user's time zone. A date crate would add 30 packages that Cargo reads at each command.

pub(crate) fn date(time: u64) -> String {
    let libc::tm { tm_year, tm_mon, tm_mday, .. } = local(time);
    format!("{}-{:02}-{tm_mday:02}", tm_year + 1900, tm_mon + 1)
}

pub(crate) fn time_and_date(time: u64) -> String {
    let libc::tm { tm_hour, tm_min, .. } = local(time);
    format!("{tm_hour:02}:{tm_min:02} on {}", date(time))
}

fn local(time: u64) -> libc::tm {
    // SAFETY: both pointers are to plain data, and the call keeps neither.
    unsafe {
        let mut parts = std::mem::zeroed();
        #[cfg(unix)]
        libc::localtime_r(&(time as _), &mut parts);
        #[cfg(windows)]
        libc::localtime_s(&mut parts, &(time as _));
        parts
    }
}
