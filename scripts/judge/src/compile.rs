//! Finds and runs compilers.

use crate::error::Result;
use crate::runner::{self, Program};
use std::env;
use std::path::Path;
use std::process::Command;

/// What was built, or the compiler's words.
pub type Compiled<T = Program> = Result<T, String>;

pub fn cpp_compiler() -> Command {
    chosen_by("CXX", "c++")
}

pub fn rust_compiler() -> Command {
    chosen_by("RUSTC", "rustc")
}

/// The first line of `--version`, if the compiler is there.
pub fn version(mut compiler: Command) -> Option<String> {
    let said = compiler.arg("--version").output().ok().filter(|said| said.status.success())?;
    String::from_utf8_lossy(&said.stdout).lines().next().map(String::from)
}

/// The variable holds a file's path or, as for make, a command with options.
pub(crate) fn chosen_by(variable: &str, default: &str) -> Command {
    let chosen = env::var(variable).unwrap_or_default();
    let words = shlex::split(&chosen).filter(|_| !Path::new(&chosen).is_file());
    let mut words = words.unwrap_or(vec![chosen]).into_iter();
    let mut command = Command::new(words.next().unwrap_or(default.into()));
    command.args(words);
    command
}

/// All that the compiler says, in English, whether it succeeds or fails.
pub(crate) fn words(compiler: &mut Command) -> Result<Compiled<String>> {
    let run = runner::compiler(compiler.env("LC_ALL", "C").env_remove("LANGUAGE"))?;
    let words = String::from_utf8_lossy(&run.stdout).into_owned() + &run.stderr;
    Ok(if run.succeeded() { Ok(words) } else { Err(words) })
}
