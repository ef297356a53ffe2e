//! Building C and C++: first as it is written today, then as POJ, HDU and UVa compile it.

use super::old_dialect::{without_comments, Rewrite};
use super::source::{Built, Findings, Source};
use crate::compile::{self, chosen_by, Compiled};
use crate::error::Result;
use crate::pattern;
use crate::runner::Program;
use itertools::Itertools;
use std::path::{Path, PathBuf};
use std::process::Command;

const OLD_JUDGES: &[&str] = &["POJ", "HDU", "UVa", "FZU"];
const CPP98_JUDGES: &[&str] = &["POJ"];

/// The warnings that nearly always mean a mistake.
const WARNINGS: &str = "-Wreturn-type -Wuninitialized -Wformat -Warray-bounds -Wsequence-point \
    -Woverflow -Wdiv-by-zero";

/// With these, GCC 8 to 12 lets a function without its `return` come back, as older ones did.
const SURVIVE_MISSING_RETURN: [&str; 2] =
    ["-fsanitize=unreachable", "-fsanitize-undefined-trap-on-error"];

pub struct Dialects {
    compiler: fn() -> Command,
    language: &'static str,
    modern: &'static str,
    /// In the order in which they are tried.
    old: &'static [&'static str],
}

pub const CPP: Dialects = Dialects {
    compiler: compile::cpp_compiler,
    language: "c++",
    modern: "-std=gnu++17",
    old: &["-std=gnu++98", "-std=gnu++11", "-std=gnu++17"],
};

pub const C: Dialects = Dialects {
    compiler: || chosen_by("CC", "cc"),
    language: "c",
    modern: "-std=gnu11",
    old: &["-std=gnu99 -fgnu89-inline", "-std=gnu89"],
};

/// One way to compile a source.
struct Attempt {
    standard: &'static str,
    file: PathBuf,
    words: Compiled<String>,
}

impl Dialects {
    fn command(&self, source: &Source, standard: &str, file: &Path) -> Command {
        let mut command = (self.compiler)();
        if !command.get_args().any(|option| option.as_encoded_bytes().starts_with(b"-std=")) {
            command.args(standard.split(' '));
        }
        command.args(["-O2", "-DONLINE_JUDGE", "-Wno-unused-result"]).args(WARNINGS.split(' '));
        command.arg("-iquote").arg(source.path.with_file_name("."));
        command.args(["-x", self.language]).arg(file).arg("-lm");
        command
    }

    fn attempt(&self, source: &Source, standard: &'static str, file: PathBuf) -> Result<Attempt> {
        let mut command = self.command(source, standard, &file);
        let words = compile::words(command.arg("-o").arg(source.binary()))?;
        Ok(Attempt { standard, file, words })
    }

    pub fn build(&self, source: &Source) -> Result<Compiled<Built>> {
        let mut rewrite = Rewrite::new(&source.text);
        let modern = self.attempt(source, self.modern, source.path.clone())?;
        let modern_errors = modern.words.clone().err();
        let Attempt { standard, file, words } = match modern_errors {
            None if rewrite.is_plain() => modern,
            // It compiles, but a habit such as `%I64d` would go wrong when it runs.
            None => self.old_attempt(source, &mut rewrite, &[self.modern], modern)?,
            Some(_) => self.old_attempt(source, &mut rewrite, self.old, modern)?,
        };
        let words = match words {
            Ok(words) => words,
            Err(errors) => return Ok(Err(errors)),
        };
        let mut command = self.command(source, standard, &file);
        let sanitizable = Some(Program::from(&command));
        let mut remarks = portability(&rewrite, modern_errors.as_deref());
        if self.language == CPP.language {
            if source.is_for(OLD_JUDGES) && words.contains("[-Wreturn-type]") {
                command.args(SURVIVE_MISSING_RETURN).arg("-o").arg(source.binary());
                _ = compile::words(&mut command)?;
            }
            remarks.extend(too_new(source, &file)?);
        }
        let findings = Findings { remarks, warnings: warnings_that_matter(&words), sanitizable };
        Ok(Ok((Command::new(source.binary()), findings)))
    }

    /// The first attempt that succeeds or, of all that fail, the one that comes nearest.
    fn old_attempt(
        &self,
        source: &Source,
        rewrite: &mut Rewrite,
        standards: &[&'static str],
        modern: Attempt,
    ) -> Result<Attempt> {
        let mut failures = vec![modern];
        for standard in standards {
            loop {
                let text = rewrite.text(&source.path.display().to_string());
                let attempt =
                    self.attempt(source, standard, source.write("old_dialect", &text)?)?;
                let Err(errors) = &attempt.words else { return Ok(attempt) };
                let has_learnt = rewrite.learn_from(errors);
                failures.push(attempt);
                if !has_learnt {
                    break;
                }
            }
        }
        let faults = |attempt: &Attempt| {
            let words = attempt.words.as_ref().err();
            words.map(|words| (words.contains("fatal error"), words.matches("error:").count()))
        };
        failures.retain(|attempt| attempt.words.is_err());
        Ok(failures.into_iter().min_by_key(faults).expect("one failed"))
    }
}

fn portability(rewrite: &Rewrite, modern_errors: Option<&str>) -> Vec<String> {
    let errors = modern_errors.unwrap_or("");
    let ambiguous = pattern(r"error: reference to '(\w+)' is ambiguous");
    let names = ambiguous.captures_iter(errors).filter_map(|found| found.get(1));
    let names = names.map(|name| name.as_str()).chain(rewrite.hidden.iter().copied()).unique();
    let names = names.map(|name| format!("`{name}`")).join(", ");
    let mut habits = rewrite.old_habits.clone();
    habits.extend((!names.is_empty()).then(|| format!("the library now has the name {names}")));
    habits.extend(errors.contains("error: 'gets'").then(|| "`gets` has been removed".into()));
    if habits.is_empty() && rewrite.is_plain() {
        habits.extend(modern_errors.and_then(first_error));
    }
    let old =
        format!("this is old C or C++, which a newer judge may refuse: {}", habits.join("; "));
    let windows = format!(
        "only judges that run Windows, as POJ and HDU do, take {}; write `long long` and `%lld`",
        rewrite.windows_habits.join(" and ")
    );
    let remarks = [(old, habits.len()), (windows, rewrite.windows_habits.len())];
    let comment = rewrite.open_comment.map(|line| {
        format!(
            "the comment on line {line} ends in a GBK character that GCC takes for a backslash, \
            so a judge may skip the next line; save the file as UTF-8"
        )
    });
    remarks.into_iter().filter(|remark| remark.1 > 0).map(|it| it.0).chain(comment).collect()
}

fn too_new(source: &Source, file: &Path) -> Result<Option<String>> {
    if !source.is_for(CPP98_JUDGES) {
        return Ok(None);
    }
    let cause = if without_comments(&source.text).contains("bits/stdc++.h") {
        Some("it has no <bits/stdc++.h>".into())
    } else {
        let mut command = CPP.command(source, "-std=gnu++98", file);
        let (Ok(words) | Err(words)) =
            compile::words(command.args(["-std=gnu++98", "-fsyntax-only"]))?;
        // GCC lets some newer forms pass with a warning.
        first_error(&words).or_else(|| {
            words.lines().find(|line| line.contains("only available with")).map(String::from)
        })
    };
    let judge = source.problem.info.judge.as_deref().unwrap_or_default();
    Ok(cause.map(|cause| format!("{judge} has only C++98, and would refuse this file: {cause}")))
}

fn first_error(words: &str) -> Option<String> {
    words.lines().find(|line| line.contains("error: ")).map(String::from)
}

fn warnings_that_matter(words: &str) -> Vec<String> {
    let names = WARNINGS.replace(' ', "|") + "|-Waggressive-loop-optimizations";
    let matters = pattern(&format!(r"warning: .*\[({names})(=\d?)?\]$"));
    words.lines().filter(|line| matters.is_match(line)).unique().take(5).map(String::from).collect()
}
