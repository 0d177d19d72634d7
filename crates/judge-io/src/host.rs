//! Where bytes come from and go to: the standard streams, or a test's buffers.

#[cfg(not(test))]
pub(crate) use streams::{fail, read, write};

#[cfg(test)]
pub(crate) use crate::tests::host::{fail, read, write};

#[cfg(not(test))]
mod streams {
    use std::io::{stderr, stdin, stdout, ErrorKind, Read, Write};
    use std::process::exit;

    /// Reads some bytes; none means the end of the input.
    pub(crate) fn read(buffer: &mut [u8]) -> usize {
        loop {
            match stdin().read(buffer) {
                Ok(count) => return count,
                Err(error) if error.kind() == ErrorKind::Interrupted => {}
                Err(error) => fail(&format!("cannot read the input: {error}")),
            }
        }
    }

    pub(crate) fn write(bytes: &[u8]) {
        match stdout().write_all(bytes).and_then(|()| stdout().flush()) {
            Ok(()) => {}
            Err(error) if error.kind() == ErrorKind::BrokenPipe => exit(0),
            Err(error) => stop(1, &format!("cannot write the answer: {error}")),
        }
    }

    /// Ends the program over something that its user has to mend.
    pub(crate) fn fail(message: &str) -> ! {
        stop(2, message)
    }

    fn stop(code: i32, message: &str) -> ! {
        let _ = writeln!(stderr(), "error: {message}");
        exit(code)
    }
}
