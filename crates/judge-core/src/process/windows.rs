//! Processes on Windows. Each program starts in a job object of its own, which measures it and ends
//! it with all that it has started.

mod job;
mod stack;

use std::fs::File;
pub(crate) use std::io::pipe;
use std::io::{self, PipeReader, Read};
use std::marker::PhantomData;
use std::os::windows::io::{AsHandle, AsRawHandle, OwnedHandle};
use std::os::windows::process::CommandExt;
use std::process::Child;
use std::ptr::null_mut;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, SyncSender};
use std::thread;
use std::time::{Duration, Instant};

use windows_sys::Win32::System::Diagnostics::Debug::{
    SetErrorMode, SEM_FAILCRITICALERRORS, SEM_NOGPFAULTERRORBOX, SEM_NOOPENFILEERRORBOX,
};
use windows_sys::Win32::System::Pipes::PeekNamedPipe;
use windows_sys::Win32::System::Threading::{
    WaitForSingleObject, CREATE_NEW_PROCESS_GROUP, CREATE_SUSPENDED, INFINITE,
};

use super::{Activity, CommandLine, Exit, Resources, Sample, Sink, Status, Stream, Streams, Usage};
use job::Job;

/// No documented call tells a thread that waits for a core from one that sleeps. So a program counts
/// as running for this long after it last got CPU time.
const LONGEST_WAIT_FOR_A_CORE: Duration = Duration::from_millis(500);
/// How long the pipes of a program that has ended are read. Another process can have inherited one.
const DRAIN: Duration = Duration::from_secs(2);

/// The exceptions that a solution meets, by their `NTSTATUS`.
const EXCEPTIONS: [(u32, &str); 11] = [
    (0x8000_0003, "a breakpoint"),
    (0xC000_0005, "an access violation"),
    (0xC000_0017, "a lack of memory"),
    (0xC000_001D, "an illegal instruction"),
    (0xC000_0094, "a division by zero"),
    (0xC000_0095, "an integer overflow"),
    (0xC000_00FD, "a stack overflow"),
    (0xC000_0135, "a missing DLL"),
    (0xC000_0374, "a corrupted heap"),
    (0xC000_0409, "an abort"),
    (0xE06D_7363, "an uncaught C++ exception"),
];

/// Starts programs, from any number of threads.
pub struct Spawner(());

/// Windows needs no launcher.
pub fn serve_if_launcher() {}

impl Spawner {
    /// The arguments are for the launcher of other systems.
    pub fn new(_: &'static [&'static str]) -> Self {
        // SAFETY: it takes only flags. Programs inherit them, so that no crash opens a dialog.
        unsafe {
            SetErrorMode(SEM_FAILCRITICALERRORS | SEM_NOGPFAULTERRORBOX | SEM_NOOPENFILEERRORBOX)
        };
        Self(())
    }

    pub(crate) fn start(
        &self,
        command: &CommandLine,
        streams: Streams,
        resources: Resources,
    ) -> io::Result<Process<'_>> {
        if command.is_ours {
            stack::reserve(command.words[0].as_ref(), resources.stack)?;
        }
        let (sender, events) = mpsc::sync_channel(16);
        let output = |given: Option<File>, stream| {
            given.map_or_else(|| captured(stream, sender.clone()), Ok)
        };
        let job = Job::new(resources)?;
        let child = command
            .to_command()
            .stdin(streams.stdin)
            .stdout(output(streams.stdout, Stream::Stdout)?)
            .stderr(output(streams.stderr, Stream::Stderr)?)
            // In a group of its own it ignores Ctrl-C, which the tool handles.
            .creation_flags(CREATE_SUSPENDED | CREATE_NEW_PROCESS_GROUP)
            .spawn()?;
        let child = job.adopt(child)?;
        let awaited = child.as_handle().try_clone_to_owned()?;
        thread::spawn(move || {
            // SAFETY: the handle is open until this thread drops it.
            unsafe { WaitForSingleObject(awaited.as_raw_handle(), INFINITE) };
            sender.send(Event::Ended)
        });
        Ok(Process {
            job,
            child,
            events,
            last_progress: (Duration::ZERO, Instant::now()),
            spawner: PhantomData,
        })
    }
}

enum Event {
    Printed(Stream, Vec<u8>),
    Ended,
}

/// The write end of a pipe that a thread reads. Anonymous pipes cannot be waited for together.
fn captured(stream: Stream, events: SyncSender<Event>) -> io::Result<File> {
    let (reader, writer) = io::pipe()?;
    thread::spawn(move || {
        let mut buffer = vec![0; 64 << 10];
        while let bytes @ [_, ..] = read_pipe(&reader, &mut buffer) {
            if events.send(Event::Printed(stream, bytes.into())).is_err() {
                break;
            }
        }
    });
    Ok(OwnedHandle::from(writer).into())
}

/// A running program. Nothing that it started outlives it.
pub(crate) struct Process<'a> {
    job: Job,
    child: Child,
    events: Receiver<Event>,
    /// Its CPU time, and when that last grew.
    last_progress: (Duration, Instant),
    spawner: PhantomData<&'a Spawner>,
}

impl Process<'_> {
    /// Waits until the program prints or ends, or `timeout` is over.
    pub(crate) fn wait(&mut self, timeout: Duration, sink: Sink) -> io::Result<Option<Exit>> {
        match self.events.recv_timeout(timeout) {
            Ok(Event::Printed(stream, bytes)) => sink(stream, &bytes),
            Err(RecvTimeoutError::Timeout) => {}
            Ok(Event::Ended) | Err(RecvTimeoutError::Disconnected) => {
                return self.stop(sink).map(Some)
            }
        }
        Ok(None)
    }

    /// Ends whatever still runs, and takes what is left in the pipes.
    pub(crate) fn stop(&mut self, sink: Sink) -> io::Result<Exit> {
        self.job.end();
        while let Ok(event) = self.events.recv_timeout(DRAIN) {
            if let Event::Printed(stream, bytes) = event {
                sink(stream, &bytes);
            }
        }
        let code = self.child.wait()?.code().unwrap_or_default() as u32;
        // C's `exit(-1)` is no exception, though its highest bits are set too.
        let is_exception = code == job::KILLED || matches!(code >> 28, 0x8 | 0xC | 0xE);
        let status =
            if is_exception { Status::Signal(code as i32) } else { Status::Code(code as i32) };
        Ok(Exit {
            status,
            usage: Usage {
                time: self.job.time(),
                memory: job::memory(&self.child).PeakWorkingSetSize as u64,
            },
        })
    }

    pub(crate) fn sample(&mut self) -> Sample {
        let usage = Usage { time: self.job.time(), memory: self.job.resident_memory() };
        if usage.time > self.last_progress.0 {
            self.last_progress = (usage.time, Instant::now());
        }
        let is_asleep = self.last_progress.1.elapsed() >= LONGEST_WAIT_FOR_A_CORE;
        Sample { usage, activity: if is_asleep { Activity::Asleep } else { Activity::Running } }
    }
}

/// A second handle on a pipe or a standard stream, to give to a program.
pub(crate) fn duplicate(stream: impl AsHandle) -> io::Result<File> {
    Ok(stream.as_handle().try_clone_to_owned()?.into())
}

/// Waits for bytes in a pipe. Returns 0 only when the pipe is closed.
pub(crate) fn read_pipe<'a>(mut pipe: &PipeReader, buffer: &'a mut [u8]) -> &'a [u8] {
    loop {
        match pipe.read(buffer) {
            // A write of no bytes, which is allowed here, reads the same as the end.
            Ok(0) if is_open(pipe) => {}
            count => return &buffer[..count.unwrap_or(0)],
        }
    }
}

/// Whether a pipe has bytes or a writer.
fn is_open(pipe: &PipeReader) -> bool {
    let none = null_mut();
    // SAFETY: the handle is open, and nothing is written.
    unsafe { PeekNamedPipe(pipe.as_raw_handle(), null_mut(), 0, none, none, none) != 0 }
}

/// Windows cannot tell, since a look at the pipe would wait for the other thread's read. That
/// thread's delays are covered by [`LONGEST_WAIT_FOR_A_CORE`] instead.
pub(crate) fn is_reader_behind(_: &PipeReader) -> bool {
    false
}

/// Ends a tool. Cargo, rustup and a stress file keep what they start in jobs that end with them.
pub(super) fn terminate(child: &mut Child) {
    let _ = child.kill();
}

/// An exception in words, such as `a stack overflow (0xC00000FD)`.
pub fn signal_name(code: i32) -> String {
    let name = EXCEPTIONS
        .iter()
        .find(|(known, _)| *known == code as u32)
        .map_or("an exception", |(_, name)| name);
    if code as u32 == job::KILLED {
        "the judge".into()
    } else {
        format!("{name} ({code:#010X})")
    }
}

/// The error of a call that has returned zero.
fn checked(result: i32) -> io::Result<()> {
    if result == 0 {
        Err(io::Error::last_os_error())
    } else {
        Ok(())
    }
}
