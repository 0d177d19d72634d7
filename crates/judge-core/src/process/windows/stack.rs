//! The size of a program's stack, which Windows takes from a field in its file.
//!
//! The linker fills that in. Changing it in our own copy saves linking anew for each memory limit.

use std::fs::File;
use std::io::{self, ErrorKind};
use std::os::windows::fs::FileExt;
use std::path::Path;
use std::sync::Mutex;

/// From the PE format: where the file says where its signature is, how far from there the optional
/// header starts, and where `SizeOfStackReserve` is in that.
const SIGNATURE_OFFSET: u64 = 0x3c;
const OPTIONAL_HEADER: u64 = 24;
const STACK_RESERVE: u64 = 72;
/// The first field of the optional header in a program of 64 bits.
const PE32_PLUS: u16 = 0x20b;

/// Makes an executable reserve this many bytes. Pages are only taken as the stack grows.
pub(super) fn reserve(executable: &Path, bytes: u64) -> io::Result<()> {
    // The file cannot be run while it is written, nor written once it runs.
    static TURN: Mutex<()> = Mutex::new(());
    let _turn = TURN.lock().unwrap();
    let file = File::open(executable)?;
    let header = u64::from(u32::from_le_bytes(read(&file, SIGNATURE_OFFSET)?)) + OPTIONAL_HEADER;
    let wanted = match u16::from_le_bytes(read(&file, header)?) {
        PE32_PLUS => &bytes.to_le_bytes()[..],
        _ => &bytes.min(1 << 30).to_le_bytes()[..4],
    };
    if !read::<8>(&file, header + STACK_RESERVE)?.starts_with(wanted) {
        File::options().write(true).open(executable)?.seek_write(wanted, header + STACK_RESERVE)?;
    }
    Ok(())
}

fn read<const N: usize>(file: &File, at: u64) -> io::Result<[u8; N]> {
    let mut bytes = [0; N];
    (file.seek_read(&mut bytes, at)? == N).then_some(bytes).ok_or(ErrorKind::UnexpectedEof.into())
}
