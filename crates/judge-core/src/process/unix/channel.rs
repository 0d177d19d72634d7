//! Messages, with open files attached, between the judge and a launcher.

use std::io::{self, ErrorKind, IoSlice, IoSliceMut, Read, Write};
use std::mem::MaybeUninit;
use std::net::Shutdown;
use std::os::fd::{BorrowedFd, OwnedFd};
use std::os::unix::net::UnixStream;
use std::time::Duration;

use rustix::event::{poll, PollFd, PollFlags, Timespec};
use rustix::io::{fcntl_setfd, retry_on_intr, FdFlags};
use rustix::net::{
    recvmsg, sendmsg, RecvAncillaryBuffer, RecvAncillaryMessage, RecvFlags, SendAncillaryBuffer,
    SendAncillaryMessage, SendFlags,
};
use serde::de::DeserializeOwned;
use serde::Serialize;

/// Room for stdin, stdout and stderr.
const SPACE: usize = rustix::cmsg_space!(ScmRights(3));

/// A message is its length in four bytes, then JSON.
pub(super) struct Channel(pub(super) UnixStream);

impl Channel {
    pub(super) fn send(&self, message: &impl Serialize, files: &[BorrowedFd]) -> io::Result<()> {
        let json = serde_json::to_vec(message)?;
        let bytes = [&(json.len() as u32).to_le_bytes()[..], &json].concat();
        let mut space = [MaybeUninit::uninit(); SPACE];
        let mut attached = SendAncillaryBuffer::new(&mut space);
        if !files.is_empty() {
            attached.push(SendAncillaryMessage::ScmRights(files));
        }
        let parts = [IoSlice::new(&bytes)];
        let sent = retry_on_intr(|| sendmsg(&self.0, &parts, &mut attached, SendFlags::empty()))?;
        (&self.0).write_all(&bytes[sent..])
    }

    pub(super) fn receive<T: DeserializeOwned>(&self) -> io::Result<(T, Vec<OwnedFd>)> {
        let (mut len, mut space) = ([0; 4], [MaybeUninit::uninit(); SPACE]);
        let mut attached = RecvAncillaryBuffer::new(&mut space);
        let mut parts = [IoSliceMut::new(&mut len)];
        let got =
            retry_on_intr(|| recvmsg(&self.0, &mut parts, &mut attached, RecvFlags::empty()))?;
        if got.bytes == 0 {
            return Err(io::Error::new(ErrorKind::UnexpectedEof, "its parent process was killed"));
        }
        let mut files = Vec::new();
        for message in attached.drain() {
            if let RecvAncillaryMessage::ScmRights(received) = message {
                files.extend(received);
            }
        }
        files.iter().try_for_each(|file| fcntl_setfd(file, FdFlags::CLOEXEC))?;
        (&self.0).read_exact(&mut len[got.bytes..])?;
        let mut json = vec![0; u32::from_le_bytes(len) as usize];
        (&self.0).read_exact(&mut json)?;
        Ok((serde_json::from_slice(&json)?, files))
    }

    /// Tells the other end that no more will come. It can still reply.
    pub(super) fn hang_up(&self) {
        let _ = self.0.shutdown(Shutdown::Write);
    }
}

/// Waits until a file can be read or `timeout` is over, and tells which files can be read.
pub(super) fn readable<const N: usize>(
    files: [BorrowedFd; N],
    timeout: Option<Duration>,
) -> io::Result<[bool; N]> {
    let mut polled = files.map(|file| PollFd::from_borrowed_fd(file, PollFlags::IN));
    let timeout = timeout.and_then(|timeout| Timespec::try_from(timeout).ok());
    retry_on_intr(|| poll(&mut polled, timeout.as_ref()))?;
    Ok(polled.map(|file| !file.revents().is_empty()))
}
