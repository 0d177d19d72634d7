//! Ctrl-C and other signals that end the tool.

use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering};
use std::sync::{Arc, LazyLock};

use judge_core::Cancel;
use signal_hook::consts::signal;
use signal_hook::{flag, low_level};

#[derive(Default)]
struct Flags {
    /// Whether a signal ends the process at once.
    is_fatal: Arc<AtomicBool>,
    is_cancelled: Arc<AtomicBool>,
    /// The signal that has come, or 0.
    received: Arc<AtomicUsize>,
}

static FLAGS: LazyLock<Flags> = LazyLock::new(|| {
    let flags = Flags::default();
    let register = |signal| {
        flag::register_conditional_default(signal, Arc::clone(&flags.is_fatal))?;
        flag::register_usize(signal, Arc::clone(&flags.received), signal as usize)?;
        flag::register(signal, Arc::clone(&flags.is_cancelled))
    };
    for signal in ending_signals() {
        register(signal).expect("these signals can be caught");
    }
    // Once this is caught, a write past `ulimit -f` fails as it does on a full disk.
    #[cfg(unix)]
    flag::register(signal::SIGXFSZ, Arc::default()).expect("it can be caught");
    flags
});

/// Runs work that starts processes or makes temporary files. A signal cancels it, and ends the tool
/// only after the work has cleaned up.
pub(crate) fn deferred<T>(work: impl FnOnce(&Cancel) -> T) -> T {
    FLAGS.is_fatal.store(false, Ordering::SeqCst);
    let result = work(&Arc::clone(&FLAGS.is_cancelled).into());
    FLAGS.is_fatal.store(true, Ordering::SeqCst);
    if let signal @ 1.. = FLAGS.received.load(Ordering::SeqCst) {
        let _ = low_level::emulate_default_handler(signal as i32);
        // Windows has no default for Ctrl-Break. This is how a shell reports a signal.
        std::process::exit(128 + signal as i32);
    }
    result
}

/// Ctrl-C and Ctrl-Break.
#[cfg(windows)]
fn ending_signals() -> Vec<i32> {
    vec![signal::SIGINT, signal::SIGBREAK]
}

#[cfg(unix)]
fn ending_signals() -> Vec<i32> {
    let hang_up = (!is_under_nohup()).then_some(signal::SIGHUP);
    [signal::SIGINT, signal::SIGTERM].into_iter().chain(hang_up).collect()
}

#[cfg(unix)]
fn is_under_nohup() -> bool {
    // SAFETY: with no new action, `sigaction` only fills in the old one, which is plain data.
    unsafe {
        let mut action: libc::sigaction = std::mem::zeroed();
        libc::sigaction(signal::SIGHUP, std::ptr::null(), &mut action);
        action.sa_sigaction == libc::SIG_IGN
    }
}
