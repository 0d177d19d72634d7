//! A running child's descendants and what they use, as each system tells it.

use libc::pid_t;

use super::Usage;

/// A process and its living descendants, each after its parent.
pub(super) fn members(leader: pid_t) -> Vec<pid_t> {
    let mut members = vec![leader];
    let mut next = 0;
    while let Some(&parent) = members.get(next) {
        members.extend(system::children(parent));
        next += 1;
    }
    members
}

/// What a process and its descendants hold now, and the time that they have had.
pub(super) fn usage(leader: pid_t) -> Usage {
    let members = members(leader);
    // Forked processes share pages, which must count once.
    let each = members.iter().filter_map(|&id| system::usage(id, members.len() > 1));
    each.fold(Usage::default(), |sum, one| Usage {
        time: sum.time + one.time,
        memory: sum.memory + one.memory,
    })
}

#[cfg(target_os = "linux")]
mod system {
    use std::fs;
    use std::time::Duration;

    use super::{pid_t, Usage};

    pub(super) fn children(parent: pid_t) -> Vec<pid_t> {
        let threads = fs::read_dir(format!("/proc/{parent}/task")).into_iter().flatten().flatten();
        let lists: String = threads
            .filter_map(|thread| fs::read_to_string(thread.path().join("children")).ok())
            .collect();
        lists.split_whitespace().filter_map(|id| id.parse().ok()).collect()
    }

    pub(super) fn usage(id: pid_t, shares: bool) -> Option<Usage> {
        let stat = fs::read(format!("/proc/{id}/stat")).ok()?;
        let stat = String::from_utf8_lossy(&stat);
        // Fields are numbered as in proc_pid_stat(5). The second, the name, may hold anything.
        let fields: Vec<_> = stat.rsplit_once(')')?.1.split_whitespace().collect();
        let field = |number: usize| fields.get(number - 3)?.parse::<u64>().ok();
        // SAFETY: `sysconf` takes a plain number.
        let [ticks, page] = [libc::_SC_CLK_TCK, libc::_SC_PAGESIZE]
            .map(|name| unsafe { libc::sysconf(name) } as u64);
        let time = (14..=17).map(field).sum::<Option<u64>>()?;
        let memory = if shares { share(id).unwrap_or(0) } else { field(24)? * page };
        Some(Usage { time: Duration::from_millis(time * 1000 / ticks), memory })
    }

    /// Its resident bytes, with each page divided among the processes that hold it.
    fn share(id: pid_t) -> Option<u64> {
        let totals = fs::read_to_string(format!("/proc/{id}/smaps_rollup")).ok()?;
        let kilobytes = totals.split_once("\nPss:")?.1.split_whitespace().next()?;
        Some(kilobytes.parse::<u64>().ok()? << 10)
    }
}

#[cfg(target_os = "macos")]
mod system {
    use std::time::Duration;

    use super::{pid_t, Usage};

    pub(super) fn children(parent: pid_t) -> Vec<pid_t> {
        let mut ids: [pid_t; 1024] = [0; 1024];
        // SAFETY: the pointer and the size in bytes describe `ids`.
        unsafe {
            libc::proc_listchildpids(parent, ids.as_mut_ptr().cast(), size_of_val(&ids) as i32)
        };
        ids.into_iter().take_while(|&id| id > 0).collect()
    }

    #[allow(deprecated, reason = "libc points to another crate for one call")]
    pub(super) fn usage(id: pid_t, shares: bool) -> Option<Usage> {
        // SAFETY: both calls fill in plain data of the type that they are told of.
        let (info, base) = unsafe {
            let mut info: libc::rusage_info_v2 = std::mem::zeroed();
            let mut base = libc::mach_timebase_info { numer: 1, denom: 1 };
            libc::mach_timebase_info(&mut base);
            (libc::proc_pid_rusage(id, libc::RUSAGE_INFO_V2, (&raw mut info).cast()) == 0)
                .then_some((info, base))?
        };
        // These are Mach ticks, which are nanoseconds on Intel but not on Apple silicon.
        let ticks = info.ri_user_time
            + info.ri_system_time
            + info.ri_child_user_time
            + info.ri_child_system_time;
        let time = Duration::from_nanos(ticks * u64::from(base.numer) / u64::from(base.denom));
        // The footprint is the process's own pages, with those that the system has compressed.
        let resident = if shares { 0 } else { info.ri_resident_size };
        Some(Usage { time, memory: resident.max(info.ri_phys_footprint) })
    }
}
