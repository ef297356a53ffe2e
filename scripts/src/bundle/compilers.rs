//! The ways in which judges compile a bundle, as far as one machine can copy them.

use super::language::Language;
use anyhow::Result;
use frontier_bundle::Rustc;
use frontier_judge::compile::Compiled;
use frontier_judge::runner::{self, Program};
use std::fs;
use std::process::Command;

/// How far a compiled bundle is tried.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Trial {
    /// It only has to compile.
    Compiles,
    /// It must be right on all of `testdata/`, and may take its time.
    IsRight,
    /// It must be right on the large cases too, within the problem's limits.
    KeepsLimits,
}

/// A compiler with its options, and what is asked of the program.
pub type Compiler = (&'static str, Trial);

const FOR_RUST: &[Compiler] = &[
    ("rustc --edition=2024 -O -Dwarnings", Trial::KeepsLimits),
    ("old-rustc --edition=2015 -O -Dwarnings --emit=metadata", Trial::Compiles),
    ("old-rustc --edition=2021 -O -Dwarnings", Trial::KeepsLimits),
    ("rustc --edition=2021 -O -Dwarnings --emit=metadata", Trial::Compiles),
    ("rustc --edition=2018 -O -Dwarnings --emit=metadata", Trial::Compiles),
    ("rustc --edition=2015 -O -Dwarnings --emit=metadata", Trial::Compiles),
];

const FOR_C: &[Compiler] = &[
    ("g++ -std=gnu++98 -O2", Trial::KeepsLimits),
    ("gcc -ansi -pedantic-errors -Wno-long-long -fsyntax-only", Trial::Compiles),
    ("gcc -std=gnu89 -m32 -O0", Trial::KeepsLimits),
    ("tcc", Trial::IsRight),
    ("gcc -fsanitize=address,undefined -fno-sanitize-recover=all", Trial::IsRight),
    ("i686-w64-mingw32-gcc", Trial::Compiles),
];

const FOR_CPP: &[Compiler] = &[
    ("g++ -std=gnu++98 -O2 -Wall -Wextra -Werror", Trial::KeepsLimits),
    ("g++ -std=c++20 -Wall -Wextra -Werror -fsyntax-only", Trial::Compiles),
    ("g++ -std=c++20 -fsanitize=address,undefined -fno-sanitize-recover=all", Trial::IsRight),
];

/// The first two of each list are the usual check: one program that is run, and one other dialect.
pub fn all(language: Language, wide: bool) -> &'static [Compiler] {
    let all = match language {
        Language::Rust => FOR_RUST,
        Language::C => FOR_C,
        Language::Cpp => FOR_CPP,
    };
    &all[..if wide { all.len() } else { 2 }]
}

/// Compiles `code` alone in an empty folder. `line` is a compiler with its options.
pub fn build(line: &str, language: Language, code: &str) -> Result<Compiled> {
    let (name, options) = line.split_once(' ').unwrap_or((line, ""));
    let mut command = match name {
        "rustc" => Rustc::usual().command(),
        "old-rustc" => Rustc::old()?.command(),
        _ => Command::new(name),
    };
    let folder = runner::folder()?;
    let file = format!("main.{}", language.extension());
    fs::write(folder.join(&file), code)?;
    command.args(options.split_whitespace()).args([&file, "-o", "main"]).current_dir(&folder);
    let run = runner::compiler(&mut command)?;
    Ok(run.succeeded().then(|| Program::new(folder.join("main"))).ok_or(run.stderr))
}

/// Fails, with the reason, if this machine cannot compile even an empty program that way.
pub fn probe(line: &str, language: Language) -> Result<()> {
    let empty = match language {
        Language::Rust => "fn main() {}\n",
        Language::C | Language::Cpp => "#include <stdio.h>\nint main(void) { return 0; }\n",
    };
    let built = build(line, language, empty)?;
    built.map(drop).map_err(|words| anyhow::anyhow!("{}", words.lines().next().unwrap_or_default()))
}
