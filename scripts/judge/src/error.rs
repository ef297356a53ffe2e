//! Why nothing could be judged. None of these is ever a program's verdict.

use std::path::PathBuf;
use std::{env, fmt, io};

pub type Result<T, E = Error> = std::result::Result<T, E>;

#[derive(Debug)]
pub enum Error {
    /// The system refused something, and the message says what.
    System(io::Error),
    /// The temporary folder takes no more, so a failure there proves nothing.
    NoRoom(io::Error),
    /// Cases or a tool are missing, or something that had to work did not. The words say which.
    Failed(String),
}

impl fmt::Display for Error {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Error::System(why) => why.fmt(out),
            Error::NoRoom(why) => write!(
                out,
                "the disk of {} is full: {why}; make room, or name another folder in TMPDIR",
                env::temp_dir().display()
            ),
            Error::Failed(why) => out.write_str(why),
        }
    }
}

impl std::error::Error for Error {}

impl From<io::Error> for Error {
    fn from(why: io::Error) -> Self {
        Error::System(why)
    }
}

/// For `map_err`: says which `action` on which file the system refused.
pub fn cannot(action: &str, file: impl Into<PathBuf>) -> impl FnOnce(io::Error) -> io::Error {
    move |why| {
        io::Error::new(why.kind(), format!("cannot {action} {}: {why}", file.into().display()))
    }
}
