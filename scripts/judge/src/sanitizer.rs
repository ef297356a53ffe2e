//! Runs a C or C++ program under the address and undefined-behaviour sanitizers.

use crate::error::Result;
use crate::languages::Source;
use crate::runner::{self, Limits, Program};
use crate::verdict::Verdict;
use crate::{compile, pattern};
use std::fs;
use std::process::Command;

const OPTIONS: &str = "-O0 -g -w -fsanitize=address,undefined -fno-sanitize-recover=all \
    -D_GLIBCXX_ASSERTIONS";

/// The first fault on any of these inputs. Nothing if this compiler has no sanitizers.
pub fn explain(
    compiler: &Program,
    source: &Source,
    failures: &[(Verdict, &[u8])],
    limits: Limits,
) -> Result<Option<String>> {
    let binary = source.folder.join("sanitized");
    if compile::words(compiler.command().args(OPTIONS.split(' ')).arg("-o").arg(&binary))?.is_err()
    {
        return Ok(None);
    }
    let mut command = Command::new(binary);
    // A report is longer than the end of standard error that the runner keeps.
    command.env("ASAN_OPTIONS", "detect_leaks=0:handle_abort=1:log_path=report");
    command.env("UBSAN_OPTIONS", "print_stacktrace=1").current_dir(&source.folder);
    for &(verdict, input) in failures {
        let Some(fault) = fault(&Program::from(&command), source, input, limits)? else { continue };
        // Under the sanitizers a call takes far more stack, so an overflow explains only a crash.
        if verdict == Verdict::Re || !fault.ends_with("stack-overflow") {
            return Ok(Some(fault));
        }
    }
    Ok(None)
}

/// The first fault on this input, with its line in the source.
fn fault(
    program: &Program,
    source: &Source,
    input: &[u8],
    limits: Limits,
) -> Result<Option<String>> {
    let limits = Limits { time: 5 * limits.time, memory_kb: 1 << 20 };
    let mut report = runner::run(program, input, limits, 256 << 20)?.stderr;
    for entry in fs::read_dir(&source.folder)? {
        let file = entry?.path();
        if file.file_stem() == Some("report".as_ref()) {
            report += &String::from_utf8_lossy(&fs::read(&file)?);
            fs::remove_file(file)?;
        }
    }
    let first = |text: &str| Some(pattern(text).captures(&report)?[1].to_owned());
    let assertion = first(r"Assertion '(.*)' failed\.");
    let fault = first(r"runtime error: (.*)")
        .or(assertion.map(|test| format!("the library's check `{test}` failed")))
        .or_else(|| first(r"AddressSanitizer: ([\w-]+) ").filter(|kind| kind != "ABRT"));
    let name = source.path.file_name().unwrap_or_default().to_string_lossy();
    let line = first(&format!(r"(?m)(?:^|[/ ]){}:(\d+)", regex_lite::escape(&name)));
    Ok(fault.zip(line).map(|(fault, line)| format!("the sanitizer stops at line {line}: {fault}")))
}
