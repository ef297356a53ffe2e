//! Building Rust, Pascal, Java and Python.

use super::source::{Built, Findings, Source};
use crate::compile::{self, chosen_by, Compiled};
use crate::error::Result;
use std::process::Command;

/// Java's heap may grow to this many times the memory limit.
pub const JAVA_HEAPS: u64 = 2;

/// Checks the syntax without writing `__pycache__`, and names the interpreter behind any wrapper.
const PYTHON_CHECK: &str = "import sys; sys.tracebacklimit = 0; path = sys.argv[1]; \
    compile(open(path, 'rb').read(), path, 'exec'); sys.stdout.write(sys.executable)";

pub fn rust(source: &Source) -> Result<Compiled<Built>> {
    let mut rustc = compile::rust_compiler();
    rustc.args(["--edition=2021", "-O", "--crate-name=solution", "-o"]);
    let words = compile::words(rustc.args([&source.binary(), &source.path]))?;
    Ok(words.map(|_| (Command::new(source.binary()), Findings::default())))
}

pub fn pascal(source: &Source) -> Result<Compiled<Built>> {
    let mut fpc = chosen_by("FPC", "fpc");
    fpc.args(["-O2", "-gl", "-l-", "-v0e", "-dONLINE_JUDGE"]);
    let words = copy_compiled(source, "solution.pas", fpc)?;
    Ok(words.map(|()| (Command::new(source.binary()), Findings::default())))
}

pub fn java(source: &Source) -> Result<Compiled<Built>> {
    let mut javac = chosen_by("JAVAC", "javac");
    javac.args(["-J-XX:-UsePerfData", "-encoding", "UTF-8", "-d", "."]);
    Ok(copy_compiled(source, "Main.java", javac)?.and_then(|()| {
        if !source.folder.join("Main.class").exists() {
            return Err("a judge runs the class Main, which must be in no package".into());
        }
        let heap = format!("-Xmx{}k", JAVA_HEAPS * source.memory_limit_kb);
        let mut java = chosen_by("JAVA", "java");
        java.args(["-XX:+UseSerialGC", "-XX:-UsePerfData", "-Xss64m", &heap]);
        java.args(["-DONLINE_JUDGE=true", "-cp"]).arg(&source.folder).arg("Main");
        Ok((java, Findings::default()))
    }))
}

pub fn python(source: &Source) -> Result<Compiled<Built>> {
    // Python refuses a file that is not UTF-8, even for a comment.
    let copy = source.write("solution.py", &source.text)?;
    let mut python = chosen_by("PYTHON", "python3");
    let words = compile::words(python.args(["-W", "ignore", "-c", PYTHON_CHECK]).arg(&copy))?;
    let own_folder = std::path::absolute(source.path.with_file_name("."))?;
    let with_its_name = |words: String| {
        words.replace(&copy.display().to_string(), &source.path.display().to_string())
    };
    Ok(words.map_err(with_its_name).map(|interpreter| {
        let mut command = Command::new(interpreter.lines().next().unwrap_or_default());
        command.arg("-B").arg(&copy).env("PYTHONPATH", own_folder);
        (command, Findings::default())
    }))
}

/// Compiles a copy with this `name`. The compiler's words name the user's file.
fn copy_compiled(source: &Source, name: &str, mut compiler: Command) -> Result<Compiled<()>> {
    source.write(name, &source.text)?;
    let words = compile::words(compiler.arg(name).current_dir(&source.folder))?;
    let with_its_name = |line: &str| match line.strip_prefix(name) {
        Some(rest) => format!("{}{rest}\n", source.path.display()),
        None => format!("{line}\n"),
    };
    Ok(words.map(drop).map_err(|words| words.lines().map(with_its_name).collect()))
}
