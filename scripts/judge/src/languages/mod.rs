//! The table of languages: how each is recognised, built and limited.

mod c_family;
mod old_dialect;
mod others;
mod source;

pub use self::source::Findings;
pub(crate) use self::source::{Built, Source};

use crate::compile::Compiled;
use crate::error::Result;
use crate::runner::Limits;
use std::path::Path;

pub struct Language {
    pub name: &'static str,
    pub extensions: &'static [&'static str],
    /// A command whose name begins with one of these runs a program in this language.
    runners: &'static [&'static str],
    pub allowance: Option<Allowance>,
    pub(crate) build: fn(&Source) -> Result<Compiled<Built>>,
    /// A pattern for a call that opens a file. Its first group is the call's name.
    pub(crate) opens_file: &'static str,
}

/// What a slow language gets beyond the problem's limits.
pub struct Allowance {
    pub times_the_time: u32,
    pub times_the_memory: u64,
    /// For the interpreter or virtual machine itself.
    pub more_memory_mb: u64,
    /// Whose figures these are.
    pub origin: &'static str,
}

const OPENS_FILE_IN_C: &str = r"\b(freopen|fopen|[io]?fstream)\b[^>]";

pub static LANGUAGES: [Language; 6] = [
    Language {
        name: "C++",
        extensions: &["cpp", "cc", "cxx"],
        runners: &[],
        allowance: None,
        build: |source| c_family::CPP.build(source),
        opens_file: OPENS_FILE_IN_C,
    },
    Language {
        name: "C",
        extensions: &["c"],
        runners: &[],
        allowance: None,
        build: |source| c_family::C.build(source),
        opens_file: OPENS_FILE_IN_C,
    },
    Language {
        name: "Rust",
        extensions: &["rs"],
        runners: &[],
        allowance: None,
        build: others::rust,
        opens_file: r"\b(File::open|File::create|fs::read\w*|fs::write)\b",
    },
    Language {
        name: "Pascal",
        extensions: &["pas", "pp", "dpr"],
        runners: &[],
        allowance: None,
        build: others::pascal,
        opens_file: r"(?i)\b(assign(?:file)?)\s*\([^,]*,\s*(?:'[^']|\w)",
    },
    Language {
        name: "Java",
        extensions: &["java"],
        runners: &["java"],
        allowance: Some(Allowance {
            times_the_time: 3,
            times_the_memory: others::JAVA_HEAPS,
            more_memory_mb: 128,
            origin:
                "HDU gives 2 or 3 times the time and up to twice the memory; the rest is our own",
        }),
        build: others::java,
        opens_file: r#"\bnew\s+(File\w*|PrintWriter|PrintStream)\s*\(\s*""#,
    },
    Language {
        name: "Python",
        extensions: &["py"],
        runners: &["python", "pypy"],
        allowance: Some(Allowance {
            times_the_time: 3,
            times_the_memory: 2,
            more_memory_mb: 32,
            origin: "these figures are our own, and many judges give nothing",
        }),
        build: others::python,
        opens_file: r#"\b(open)\s*\(\s*r?['"][^/]"#,
    },
];

impl Language {
    pub fn of_file(file: &Path) -> Option<&'static Self> {
        let extension = file.extension()?.to_str()?.to_lowercase();
        LANGUAGES.iter().find(|language| language.extensions.contains(&extension.as_str()))
    }

    pub fn of_command(command: &Path) -> Option<&'static Self> {
        let name = command.file_name()?.to_str()?;
        let is_it = |runner: &&str| {
            let version = name.strip_prefix(runner);
            version.is_some_and(|it| it.chars().all(|part| part.is_ascii_digit() || part == '.'))
        };
        LANGUAGES.iter().find(|language| language.runners.iter().any(is_it))
    }
}

impl Allowance {
    pub fn on(&self, limits: Limits) -> Limits {
        let memory_kb = limits.memory_kb * self.times_the_memory + 1024 * self.more_memory_mb;
        Limits { time: limits.time * self.times_the_time, memory_kb }
    }
}
