//! The small process that programs are forked from.
//!
//! It takes a command with its three streams, runs it, and replies when it has ended. If the judge
//! hangs up or dies before that, it kills the program.

use std::io::{self, Read};
use std::os::fd::{AsFd, OwnedFd};
use std::os::unix::net::UnixStream;
use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::path::PathBuf;
use std::process::ExitStatus;
use std::time::Duration;
use std::{env, process};

use libc::pid_t;
use rustix::io::retry_on_intr;
use rustix::process::{
    getrlimit, kill_process_group, setrlimit, wait, waitid, Pid, Resource, Rlimit, Signal, WaitId,
    WaitIdOptions, WaitOptions,
};

use super::channel::{readable, Channel};
use super::process_tree;
use crate::process::{CommandLine, Exit, Resources, Status, Usage};

/// Set in a process that is to be a launcher. Its stdin is the channel to the judge.
pub(super) const VARIABLE: &str = "JUDGE_LAUNCHER";

const LIBRARY_PATH: &str = "LD_LIBRARY_PATH";

/// How the program ended, or why it could not start.
pub(super) type Reply = Result<Exit, String>;

/// If a [`Spawner`](super::Spawner) started this process, serves it and exits.
pub fn serve_if_launcher() {
    if env::var_os(VARIABLE).is_some() {
        clean_environment();
        // It ends when the judge hangs up. If a user has set the variable, that must not look like success.
        let _ = serve();
        process::exit(2);
    }
}

/// Removes what no online judge would pass on to a program.
fn clean_environment() {
    env::remove_var(VARIABLE);
    // `cargo run` adds its own folders, and searching them is a fifth of a small program's time.
    if let (Some(paths), Ok(tool)) = (env::var_os(LIBRARY_PATH), env::current_exe()) {
        let is_cargos = |path: &PathBuf| {
            tool.parent().is_some_and(|own| path.starts_with(own))
                || path.iter().any(|part| part == "rustlib" || part == ".rustup")
        };
        let kept = env::join_paths(env::split_paths(&paths).filter(|path| !is_cargos(path)));
        env::set_var(LIBRARY_PATH, kept.unwrap_or(paths));
    }
}

fn serve() -> io::Result<()> {
    let channel = Channel(io::stdin().as_fd().try_clone_to_owned()?.into());
    let (child_ended, notifier) = UnixStream::pair()?;
    signal_hook::low_level::pipe::register(libc::SIGCHLD, notifier)?;
    // Orphans become our children, so they are measured and killed with the rest.
    #[cfg(target_os = "linux")]
    rustix::process::set_child_subreaper(Some(rustix::process::getpid()))?;
    loop {
        let ((command, resources), streams) = channel.receive()?;
        let reply: Reply = match spawn(&command, resources, streams) {
            Ok(id) => {
                wait_for_end_or_hang_up(id, &child_ended, &channel)?;
                Ok(kill_and_reap(id)?)
            }
            Err(error) => Err(error.to_string()),
        };
        channel.send(&reply, &[])?;
    }
}

fn spawn(command: &CommandLine, resources: Resources, streams: Vec<OwnedFd>) -> io::Result<Pid> {
    let [stdin, stdout, stderr] =
        streams.try_into().map_err(|_| io::Error::other("too many files are open"))?;
    let mut command = command.to_command();
    command.stdin(stdin).stdout(stdout).stderr(stderr).process_group(0);
    // SAFETY: `confine` only makes system calls, which is allowed between fork and exec.
    unsafe { command.pre_exec(move || confine(resources)) };
    Ok(Pid::from_child(&command.spawn()?))
}

/// Sets a new child's limits. Memory is sampled instead: macOS honours no limit on it, and one on
/// address space would fail runtimes that reserve much and use little.
fn confine(Resources { stack, cpu_seconds }: Resources) -> io::Result<()> {
    for (resource, wanted) in
        [(Resource::Stack, stack), (Resource::Cpu, cpu_seconds), (Resource::Core, 0)]
    {
        let maximum = getrlimit(resource).maximum;
        let current = Some(wanted.min(maximum.unwrap_or(u64::MAX)));
        // macOS refuses some stack sizes. The program then runs with the one that it inherited.
        let _ = setrlimit(resource, Rlimit { current, maximum });
    }
    #[cfg(target_os = "linux")]
    rustix::process::set_parent_process_death_signal(Some(Signal::KILL))?;
    Ok(())
}

/// Does not reap the program, so that its id cannot be reused before its group is killed.
fn has_ended(id: Pid) -> io::Result<bool> {
    let options = WaitIdOptions::EXITED | WaitIdOptions::NOHANG | WaitIdOptions::NOWAIT;
    // macOS also reports a stopped child here, because its kernel's `WSTOPPED` includes the bit of `WEXITED`.
    Ok(waitid(WaitId::Pid(id), options)?.is_some_and(|status| !status.stopped()))
}

fn wait_for_end_or_hang_up(
    id: Pid,
    mut child_ended: &UnixStream,
    judge: &Channel,
) -> io::Result<()> {
    while !has_ended(id)? && !readable([judge.0.as_fd(), child_ended.as_fd()], None)?[0] {
        let _ = child_ended.read(&mut [0; 64])?;
    }
    Ok(())
}

/// Ends whatever still runs, and gives the system's account of the program.
fn kill_and_reap(id: Pid) -> io::Result<Exit> {
    let kill_all =
        || process_tree::signal(&process_tree::descendants(process::id() as pid_t), Signal::KILL);
    if !has_ended(id)? {
        kill_all();
    }
    let _ = kill_process_group(id, Signal::KILL);
    let exit = reap(id)?;
    // This fails once no child is left, which is at once for nearly every program.
    while let Ok(reaped) = wait(WaitOptions::NOHANG) {
        if reaped.is_none() {
            kill_all();
            retry_on_intr(|| wait(WaitOptions::empty()))?;
        }
    }
    Ok(exit)
}

fn reap(id: Pid) -> io::Result<Exit> {
    // SAFETY: `wait4` fills in both, which are plain data. rustix has no call that gives the usage.
    let (reaped, status, usage) = unsafe {
        let (mut status, mut usage) = (0, std::mem::zeroed::<libc::rusage>());
        (libc::wait4(id.as_raw_nonzero().get(), &mut status, 0, &mut usage), status, usage)
    };
    if reaped == -1 {
        return Err(io::Error::last_os_error());
    }
    let status = ExitStatus::from_raw(status);
    let duration =
        |time: libc::timeval| Duration::new(time.tv_sec as u64, time.tv_usec as u32 * 1000);
    Ok(Exit {
        status: status.signal().map_or(Status::Code(status.code().unwrap_or(-1)), Status::Signal),
        usage: Usage {
            time: duration(usage.ru_utime) + duration(usage.ru_stime),
            memory: usage.ru_maxrss as u64 * if cfg!(target_os = "macos") { 1 } else { 1024 },
        },
    })
}
