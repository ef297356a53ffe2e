//! A file to build, and what building it gives.

use crate::error::{cannot, Error, Result};
use crate::runner::{self, Program};
use frontier_jury::Problem;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

pub struct Source {
    pub problem: &'static Problem,
    /// What the program may use, before any allowance for its language.
    pub memory_limit_kb: u64,
    /// The user's file, which is never changed. No compiler can take this path for an option.
    pub path: PathBuf,
    /// Its text with plain line ends. Comments in GBK lose their letters, and nothing else does.
    pub text: String,
    /// An empty folder of its own.
    pub folder: PathBuf,
}

/// The command that runs the program, and what building it has shown.
pub type Built = (Command, Findings);

#[derive(Default)]
pub struct Findings {
    /// What is not portable, a line each.
    pub remarks: Vec<String>,
    /// The compiler's warnings that matter, a line each.
    pub warnings: Vec<String>,
    /// The compiler's command without `-o`, if sanitizers can be added to it.
    pub sanitizable: Option<Program>,
}

impl Source {
    pub fn read(file: &Path, problem: &'static Problem, memory_limit_kb: u64) -> Result<Self> {
        let bytes = fs::read(file).map_err(cannot("read", file))?;
        let text = String::from_utf8_lossy(&bytes).replace("\r\n", "\n").replace('\r', "\n");
        let text = text.trim_start_matches('\u{feff}').trim_end_matches('\x1a').into();
        let folder = runner::folder()?;
        Ok(Source { problem, memory_limit_kb, path: Path::new(".").join(file), text, folder })
    }

    pub fn binary(&self) -> PathBuf {
        self.folder.join("solution")
    }

    /// Writes a file into the folder.
    pub fn write(&self, name: &str, text: &str) -> Result<PathBuf> {
        let path = self.folder.join(name);
        fs::write(&path, text).map_err(Error::NoRoom)?;
        Ok(path)
    }

    pub fn is_for(&self, judges: &[&str]) -> bool {
        self.problem.info.judge.as_deref().is_some_and(|judge| judges.contains(&judge))
    }
}
