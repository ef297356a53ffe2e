//! Someone's solution, ready to be judged, and what can be said about it.

use crate::compile::Compiled;
use crate::error::{cannot, Error, Result};
use crate::languages::{Findings, Language, Source};
use crate::runner::{Limits, Program};
use crate::verdict::Verdict;
use crate::{pattern, sanitizer};
use frontier_jury::Problem;
use itertools::Itertools;
use std::ffi::OsString;
use std::fs;
use std::path::Path;
use std::process::Command;

/// Settings of the user's shell that would make a program slower or larger than on a judge.
const NOT_INHERITED: [&str; 5] =
    ["PYTHONUNBUFFERED", "PYTHONDEVMODE", "JAVA_TOOL_OPTIONS", "_JAVA_OPTIONS", "JDK_JAVA_OPTIONS"];

pub struct Submission {
    pub program: Program,
    pub language: Option<&'static Language>,
    pub findings: Findings,
    source: Option<Source>,
}

impl Submission {
    /// Builds a source file. It will run in a scratch folder.
    pub fn compile(
        file: &Path,
        problem: &'static Problem,
        memory_kb: u64,
    ) -> Result<Compiled<Self>> {
        let is_file = fs::metadata(file).map_err(cannot("read", file))?.is_file();
        let Some(language) = Language::of_file(file).filter(|_| is_file) else {
            let (file, cure) = (file.display(), "to run a command, put -- before it");
            let why = format!("{file} is not in a language that the tool builds; {cure}");
            return Err(Error::Failed(why));
        };
        let source = Source::read(file, problem, memory_kb)?;
        let desk = source.folder.join("desk");
        fs::create_dir(&desk).map_err(cannot("make", &desk))?;
        // Its mark is no UTF-8, and a compiler would complain of every other byte.
        let is_utf_16 = source.text.starts_with('\u{fffd}') && source.text.contains('\0');
        let built = (language.build)(&source)?.map_err(|words| match is_utf_16 {
            true => format!("{} seems to be UTF-16; save it as UTF-8", file.display()),
            false => words,
        });
        Ok(built.map(|(mut command, findings)| {
            let program = as_on_a_judge(command.current_dir(desk));
            Submission { program, language: Some(language), findings, source: Some(source) }
        }))
    }

    /// Takes a command as it is. It will run in the current folder.
    pub fn command(path: &OsString, arguments: &[OsString]) -> Self {
        let program = as_on_a_judge(Command::new(path).args(arguments));
        let language = Language::of_command(path.as_ref());
        Submission { program, language, findings: Findings::default(), source: None }
    }

    /// The problem's limits, with the allowance for a slow language.
    pub fn limits(&self, problem: &Problem) -> Limits {
        let allowance = self.language.and_then(|language| language.allowance.as_ref());
        allowance.map_or(Limits::of(problem), |allowance| allowance.on(Limits::of(problem)))
    }

    /// The likely cause of these failures, each a verdict and its input, if one can be found.
    pub fn explain(&self, failures: &[(Verdict, &[u8])], limits: Limits) -> Result<Option<String>> {
        let Some(source) = self.source.as_ref().filter(|_| !failures.is_empty()) else {
            return Ok(None);
        };
        if let Some(hint) = self.opened_file(source) {
            return Ok(Some(hint));
        }
        let suspects = failures.iter().filter(|it| matches!(it.0, Verdict::Wa | Verdict::Re));
        match (&self.findings.sanitizable, &suspects.take(3).copied().collect_vec()[..]) {
            (None, _) | (_, []) => Ok(None),
            (Some(compiler), suspects) => sanitizer::explain(compiler, source, suspects, limits),
        }
    }

    fn opened_file(&self, source: &Source) -> Option<String> {
        let call = pattern(self.language?.opens_file);
        let comment = pattern(r"^\s*(//|#|\{|/?\*)|(?i:ONLINE_JUDGE)");
        // A call under `#ifndef ONLINE_JUDGE` leaves no trace in a C or C++ program.
        let binary =
            self.findings.sanitizable.as_ref().and_then(|_| fs::read(source.binary()).ok());
        let is_compiled_in = |name: &str| {
            binary.as_ref().is_none_or(|it| it.windows(name.len()).any(|it| it == name.as_bytes()))
        };
        let mut lines = source.text.lines().zip(1..).filter(|(line, _)| !comment.is_match(line));
        lines.find_map(|(line, number)| {
            let name = call.captures(line)?.get(1)?.as_str();
            is_compiled_in(name).then(|| format!(
                "line {number} opens a file with `{name}`, but a judge uses only standard input and output"
            ))
        })
    }
}

fn as_on_a_judge(command: &mut Command) -> Program {
    NOT_INHERITED.iter().for_each(|variable| _ = command.env_remove(variable));
    Program::from(&*command)
}
