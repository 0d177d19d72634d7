//! The system calls that start, watch and end a child.

use std::fs::File;
use std::io::{self, Read};
use std::mem::zeroed;
use std::os::fd::{AsRawFd, OwnedFd};
use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::process::{Command, ExitStatus, Stdio};
use std::sync::{Mutex, Once, RwLock};
use std::thread;
use std::time::Duration;

use libc::{c_int, pid_t};
use signal_hook::iterator::Signals;

use super::{family, Limits, Usage};

/// The children that have not been reaped, so that their ids are still theirs.
static RUNNING: Mutex<Vec<pid_t>> = Mutex::new(Vec::new());
/// Held for reading while a child starts or ends, and for writing once all are to stop.
static GATE: RwLock<()> = RwLock::new(());

/// A child that leads a process group of its own. Dropping it ends the group.
pub(super) struct Process {
    id: pid_t,
    /// The bytes that it held as a copy of us, before it became the program. They count in its peak.
    pub(super) inherited: u64,
}

impl Process {
    /// Starts a child, and gives its stdout and stderr too.
    pub(super) fn start(
        mut command: Command,
        input: File,
        limits: &Limits,
    ) -> io::Result<(Self, [File; 2])> {
        static WATCH: Once = Once::new();
        WATCH.call_once(stop_all_on_interrupt);
        let (stack, seconds) = (limits.memory, limits.time.as_secs() + 2);
        command.stdin(input).stdout(Stdio::piped()).stderr(Stdio::piped()).process_group(0);
        // SAFETY: both only make system calls, which is allowed between fork and exec.
        unsafe { command.pre_exec(move || confine(stack, seconds).and_then(|()| tell_peak())) };
        let _open = GATE.read();
        let mut child = command.spawn()?;
        RUNNING.lock().unwrap().push(child.id() as pid_t);
        let pipes =
            [child.stdout.take().map(OwnedFd::from), child.stderr.take().map(OwnedFd::from)];
        let mut pipes = pipes.map(|pipe| File::from(pipe.expect("both are piped")));
        let mut peak = [0; 8];
        // Nothing comes only if the child was killed before it could start.
        let inherited = pipes[1].read_exact(&mut peak).map_or(0, |()| u64::from_ne_bytes(peak));
        Ok((Self { id: child.id() as pid_t, inherited }, pipes))
    }

    pub(super) fn id(&self) -> pid_t {
        self.id
    }

    /// Whether the child has ended. It is not reaped.
    pub(super) fn has_ended(&self) -> io::Result<bool> {
        // SAFETY: `info` is plain data that `waitid` fills in, or leaves zero.
        unsafe {
            let mut info: libc::siginfo_t = zeroed();
            let flags = libc::WEXITED | libc::WNOHANG | libc::WNOWAIT;
            retry(|| libc::waitid(libc::P_PID, self.id as libc::id_t, &mut info, flags))?;
            Ok(info.si_signo != 0)
        }
    }

    /// Ends whatever still runs, and gives the system's account of the child.
    pub(super) fn finish(self) -> io::Result<(ExitStatus, Usage)> {
        std::mem::ManuallyDrop::new(self).reap()
    }

    fn reap(&self) -> io::Result<(ExitStatus, Usage)> {
        let _open = GATE.read();
        if self.has_ended()? {
            signal(-self.id, libc::SIGKILL);
        } else {
            kill_family(self.id);
        }
        RUNNING.lock().unwrap().retain(|&id| id != self.id);
        // SAFETY: `wait4` fills in both, which are plain data.
        let (status, usage) = unsafe {
            let (mut status, mut usage) = (0, zeroed::<libc::rusage>());
            retry(|| libc::wait4(self.id, &mut status, 0, &mut usage))?;
            (status, usage)
        };
        let duration =
            |time: libc::timeval| Duration::new(time.tv_sec as u64, time.tv_usec as u32 * 1000);
        let time = duration(usage.ru_utime) + duration(usage.ru_stime);
        Ok((ExitStatus::from_raw(status), Usage { time, memory: peak(&usage) }))
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        let _ = self.reap();
    }
}

/// Peak resident bytes.
fn peak(usage: &libc::rusage) -> u64 {
    usage.ru_maxrss as u64 * if cfg!(target_os = "macos") { 1 } else { 1024 }
}

/// Starts a new child's stderr with its peak so far, which `Process::start` takes off again.
fn tell_peak() -> io::Result<()> {
    // SAFETY: `getrusage` fills in plain data, and `write` is given eight bytes.
    unsafe {
        let mut usage: libc::rusage = zeroed();
        retry(|| libc::getrusage(libc::RUSAGE_SELF, &mut usage))?;
        retry(|| libc::write(2, peak(&usage).to_ne_bytes().as_ptr().cast(), 8) as c_int)
    }
}

/// Sets a new child's limits. Memory is watched instead: macOS honours no limit on it, and one on
/// address space would fail runtimes that reserve much and use little.
fn confine(stack: u64, seconds: u64) -> io::Result<()> {
    // The CPU limit only matters if the judge is killed before it can stop the child.
    for (resource, wanted) in
        [(libc::RLIMIT_STACK, stack), (libc::RLIMIT_CPU, seconds), (libc::RLIMIT_CORE, 0)]
    {
        let mut limit = libc::rlimit { rlim_cur: 0, rlim_max: 0 };
        // SAFETY: both calls get a valid `rlimit`.
        unsafe {
            retry(|| libc::getrlimit(resource, &mut limit))?;
            limit.rlim_cur = wanted.min(limit.rlim_max);
            retry(|| libc::setrlimit(resource, &limit))?;
        }
    }
    // SAFETY: these take plain numbers. Orphans go to the child, where `family` finds them.
    #[cfg(target_os = "linux")]
    unsafe {
        libc::prctl(libc::PR_SET_CHILD_SUBREAPER, 1_usize);
        libc::prctl(libc::PR_SET_PDEATHSIG, libc::SIGKILL as usize);
    }
    Ok(())
}

/// Kills a child's group, and those of its descendants that have left the group.
fn kill_family(leader: pid_t) {
    // Stopped first, so that none can start another unseen.
    signal(-leader, libc::SIGSTOP);
    for member in family::members(leader).into_iter().rev() {
        signal(member, libc::SIGKILL);
    }
    signal(-leader, libc::SIGKILL);
}

fn signal(target: pid_t, signal: c_int) {
    // SAFETY: it takes plain numbers. A target that is gone already is no error here.
    unsafe { libc::kill(target, signal) };
}

/// Kills every running program and lets no other start or report. Call it just before exiting.
pub fn stop_all() {
    std::mem::forget(GATE.write());
    RUNNING.lock().unwrap().iter().copied().for_each(kill_family);
}

/// A child's group is not the terminal's, so Ctrl-C reaches it only through us.
fn stop_all_on_interrupt() {
    // SAFETY: with no new action, `sigaction` only fills in the old one, which is plain data.
    let under_nohup = unsafe {
        let mut action: libc::sigaction = zeroed();
        libc::sigaction(libc::SIGHUP, std::ptr::null(), &mut action);
        action.sa_sigaction == libc::SIG_IGN
    };
    let watched = [libc::SIGINT, libc::SIGTERM, libc::SIGQUIT]
        .into_iter()
        .chain((!under_nohup).then_some(libc::SIGHUP));
    let mut signals = Signals::new(watched).expect("these signals can be caught");
    thread::spawn(move || {
        if let Some(signal) = signals.forever().next() {
            stop_all();
            let _ = signal_hook::low_level::emulate_default_handler(signal);
        }
    });
}

/// Which of the open pipes can be read without waiting, once one can or `patience` is over.
pub(super) fn readable(pipes: &[Option<File>; 2], patience: Duration) -> io::Result<[bool; 2]> {
    let mut polled = pipes.each_ref().map(|pipe| libc::pollfd {
        fd: pipe.as_ref().map_or(-1, File::as_raw_fd),
        events: libc::POLLIN,
        revents: 0,
    });
    // SAFETY: the pointer and the count describe `polled`.
    retry(|| unsafe { libc::poll(polled.as_mut_ptr(), 2, patience.as_millis() as c_int) })?;
    Ok(polled.map(|pipe| pipe.revents != 0))
}

/// Makes a system call again for as long as a signal interrupts it.
fn retry(mut call: impl FnMut() -> c_int) -> io::Result<()> {
    while call() == -1 {
        let error = io::Error::last_os_error();
        if error.kind() != io::ErrorKind::Interrupted {
            return Err(error);
        }
    }
    Ok(())
}
