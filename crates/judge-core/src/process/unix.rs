//! Processes on Linux and macOS.
//!
//! The system counts a parent's memory at the fork towards its child's peak. So programs are not
//! forked from the judge, which may be large, but from a launcher: a fresh copy of this executable
//! that does nothing else. A launcher runs one program at a time, and is used again.

mod channel;
mod launcher;
mod process_tree;

use std::fs::File;
use std::io::{self, PipeReader, PipeWriter, Read};
use std::os::fd::{AsFd, OwnedFd};
use std::os::unix::net::UnixStream;
use std::os::unix::process::CommandExt;
use std::process::{Child, Command, Stdio};
use std::sync::Mutex;
use std::time::Duration;

use libc::pid_t;
use rustix::process::Signal;

use super::{CommandLine, Exit, Resources, Sample, Sink, Stream, Streams};
use channel::{readable, Channel};
pub use launcher::serve_if_launcher;
use launcher::Reply;

/// The most that is read from a pipe at once, which is what Linux lets it hold.
const PIPE_SIZE: usize = 64 << 10;

/// macOS marks a new pipe as close-on-exec in a second call. A launcher that starts between the two
/// would keep the pipe open for as long as it lives. So both hold this lock.
static INHERITANCE: Mutex<()> = Mutex::new(());

/// Starts programs, from any number of threads.
pub struct Spawner {
    arguments: &'static [&'static str],
    idle: Mutex<Vec<Launcher>>,
}

impl Spawner {
    /// With these `arguments`, the current executable must call [`serve_if_launcher`] on its main
    /// thread before it does any other work.
    pub fn new(arguments: &'static [&'static str]) -> Self {
        Self { arguments, idle: Mutex::default() }
    }

    pub(crate) fn start(
        &self,
        command: &CommandLine,
        streams: Streams,
        resources: Resources,
    ) -> io::Result<Process<'_>> {
        let idle = self.idle.lock().unwrap().pop();
        let launcher = idle.map_or_else(|| Launcher::start(self.arguments), Ok)?;
        let (stdout, stderr) = (pipe()?, pipe()?);
        let files = [
            streams.stdin.as_fd(),
            streams.stdout.as_ref().map_or(stdout.1.as_fd(), File::as_fd),
            streams.stderr.as_ref().map_or(stderr.1.as_fd(), File::as_fd),
        ];
        launcher.channel.send(&(command, resources), &files)?;
        Ok(Process { spawner: self, launcher: Some(launcher), pipes: [stdout, stderr] })
    }
}

/// Dropping a launcher ends its program, with all that it started.
struct Launcher {
    child: Child,
    channel: Channel,
}

impl Launcher {
    fn start(arguments: &[&str]) -> io::Result<Self> {
        let _lock = INHERITANCE.lock().unwrap();
        let (ours, theirs) = UnixStream::pair()?;
        // Cargo may replace the tool's file while it runs. On Linux this link still leads to ours.
        let own_file = if cfg!(target_os = "linux") {
            "/proc/self/exe".into()
        } else {
            std::env::current_exe()?
        };
        let child = Command::new(own_file)
            .args(arguments)
            .env(launcher::VARIABLE, "")
            .stdin(OwnedFd::from(theirs))
            .stdout(Stdio::null())
            .stderr(Stdio::null())
            // Ctrl-C must not end it before it has ended its program.
            .process_group(0)
            .spawn()?;
        Ok(Self { child, channel: Channel(ours) })
    }
}

impl Drop for Launcher {
    fn drop(&mut self) {
        self.channel.hang_up();
        let _ = self.child.wait();
    }
}

/// A running program. Nothing that it started outlives it.
pub(crate) struct Process<'a> {
    spawner: &'a Spawner,
    /// `None` once the program has ended.
    launcher: Option<Launcher>,
    /// Stdout and stderr. We hold their write ends too, so only output wakes us, and not their end.
    pipes: [(PipeReader, PipeWriter); 2],
}

impl Process<'_> {
    /// Waits until the program prints or ends, or `timeout` is over.
    pub(crate) fn wait(&mut self, timeout: Duration, sink: Sink) -> io::Result<Option<Exit>> {
        let [_, _, has_replied] = self.read(timeout, sink)?;
        if !has_replied {
            return Ok(None);
        }
        let exit = self.exit(sink)?;
        self.spawner.idle.lock().unwrap().extend(self.launcher.take());
        Ok(Some(exit))
    }

    pub(crate) fn stop(&mut self, sink: Sink) -> io::Result<Exit> {
        self.launcher().channel.hang_up();
        self.exit(sink)
    }

    pub(crate) fn sample(&mut self) -> Sample {
        process_tree::sample(self.launcher().child.id() as pid_t)
    }

    fn launcher(&self) -> &Launcher {
        self.launcher.as_ref().expect("the program has not ended")
    }

    /// Takes the launcher's reply, and then what the program left in its pipes.
    fn exit(&mut self, sink: Sink) -> io::Result<Exit> {
        let (reply, _) = self.launcher().channel.receive::<Reply>()?;
        // The count has a bound because on macOS a process can escape and go on writing.
        for _ in 0..32 {
            if let [false, false, _] = self.read(Duration::ZERO, sink)? {
                break;
            }
        }
        reply.map_err(io::Error::other)
    }

    /// Reads once from each pipe that has something. Tells whether stdout, stderr and the launcher
    /// had something.
    fn read(&mut self, timeout: Duration, sink: Sink) -> io::Result<[bool; 3]> {
        let [stdout, stderr] = self.pipes.each_ref().map(|pipe| &pipe.0);
        let ready = readable(
            [stdout.as_fd(), stderr.as_fd(), self.launcher().channel.0.as_fd()],
            Some(timeout),
        )?;
        for (stream, mut pipe, is_ready) in
            [(Stream::Stdout, stdout, ready[0]), (Stream::Stderr, stderr, ready[1])]
        {
            if is_ready {
                let mut buffer = [0; PIPE_SIZE];
                let count = pipe.read(&mut buffer)?;
                sink(stream, &buffer[..count]);
            }
        }
        Ok(ready)
    }
}

/// A pipe that no launcher inherits.
pub(crate) fn pipe() -> io::Result<(PipeReader, PipeWriter)> {
    let _lock = INHERITANCE.lock().unwrap();
    io::pipe()
}

/// Waits for bytes in a pipe. Returns 0 only when the pipe is closed.
pub(crate) fn read_pipe<'a>(pipe: &PipeReader, buffer: &'a mut [u8]) -> &'a [u8] {
    let count = rustix::io::retry_on_intr(|| rustix::io::read(pipe, &mut *buffer));
    &buffer[..count.unwrap_or(0)]
}

/// A second handle on a pipe or a standard stream, to give to a program.
pub(crate) fn duplicate(stream: impl AsFd) -> io::Result<File> {
    Ok(stream.as_fd().try_clone_to_owned()?.into())
}

/// Whether another thread has yet to read what is in a pipe.
pub(crate) fn is_reader_behind(pipe: &PipeReader) -> bool {
    !matches!(rustix::io::ioctl_fionread(pipe), Ok(0))
}

/// Asks a child and all its descendants to end, so that they can remove their temporary files.
pub(super) fn terminate(child: &mut Child) {
    let root = child.id() as pid_t;
    let mut tree = vec![root];
    // Each is stopped before its children are listed, so that it can start no new one unseen.
    let mut stopped = 0;
    while stopped < tree.len() {
        process_tree::signal(&tree[stopped..], Signal::STOP);
        stopped = tree.len();
        let new = process_tree::descendants(root).into_iter().filter(|id| !tree.contains(id));
        tree.extend(new.collect::<Vec<_>>());
    }
    process_tree::signal(&tree, Signal::TERM);
    process_tree::signal(&tree, Signal::CONT);
}

/// A signal's usual name, such as `SIGSEGV`.
pub fn signal_name(signal: i32) -> String {
    signal_hook::low_level::signal_name(signal).map_or(format!("signal {signal}"), String::from)
}
