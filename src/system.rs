//! The only code that touches the operating system. A C submission swaps this one file.

use crate::Result;
use std::io::{self, Read, Write};

/// Reads some of standard input, and returns 0 at its end.
pub fn read(bytes: &mut [u8]) -> Result<usize> {
    Ok(io::stdin().read(bytes)?)
}

/// Goes around `io::stdout()`, which would cut each aligned block in two at its last line end.
#[cfg(unix)]
pub fn write(bytes: &[u8]) -> Result<()> {
    use std::{fs::File, mem::ManuallyDrop, os::unix::io::FromRawFd};
    // SAFETY: descriptor 1 is open while the program runs, and `ManuallyDrop` never closes it.
    let mut stdout = ManuallyDrop::new(unsafe { File::from_raw_fd(1) });
    Ok(stdout.write_all(bytes)?)
}

#[cfg(not(unix))]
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
