//! The only code that touches the operating system. A C submission swaps this one file.

use crate::Result;
use std::io::{self, Read, Write};

/// Reads some of standard input, and returns 0 at its end.
pub fn read(bytes: &mut [u8]) -> Result<usize> {
    Ok(io::stdin().read(bytes)?)
}

pub fn write(bytes: &[u8]) -> Result<()> {
    let mut stdout = io::stdout();
    stdout.write_all(bytes)?;
    Ok(stdout.flush()?)
}

pub fn report(line: &str) {
    // With standard error gone, there is nowhere left to complain.
    let _ = io::stderr().write_all(line.as_bytes());
}

pub fn exit(status: i32) -> ! {
    std::process::exit(status)
}
