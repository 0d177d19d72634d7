//! `copy-bytes COUNT` is the floor for any solution: it reads the whole input, and writes as many
//! bytes as the answer has.

use std::io::{self, Read, Write};

fn main() -> io::Result<()> {
    let count = std::env::args().nth(1).and_then(|count| count.parse().ok());
    let mut bytes = Vec::new();
    io::stdin().read_to_end(&mut bytes)?;
    io::stdout().write_all(&bytes[..count.expect("usage: copy-bytes COUNT")])
}
