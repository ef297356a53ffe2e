//! A problem's test cases: the committed ones, the jury's large ones, and other people's.

use crate::cache::Cache;
use crate::error::{cannot, Error, Result};
use frontier_jury::{Problem, Standing};
use frontier_project::Project;
use itertools::Itertools;
use rayon::prelude::*;
use std::fs;
use std::path::{Path, PathBuf};

const LARGE_SEED: u64 = 1;

pub struct Case {
    pub name: String,
    pub input: Vec<u8>,
    /// Where several answers are right, a best one.
    pub expected: Vec<u8>,
    /// Whether it is tidy and within the statement's bounds, and so fit for anyone's program.
    pub is_clean: bool,
    /// Whether our solution must refuse it, after answering the cases before the fault.
    pub is_bad: bool,
    /// Where the input is kept, if it is on the disk.
    pub file: Option<PathBuf>,
}

impl Case {
    pub fn clean(name: &str, input: Vec<u8>, expected: Vec<u8>) -> Self {
        Case { name: name.into(), input, expected, is_clean: true, is_bad: false, file: None }
    }

    /// A case is bad only if both its name and the jury say so, lest broken data pass unnoticed.
    fn from_files(problem: &Problem, name: &str, input: Vec<u8>, expected: Vec<u8>) -> Self {
        let standing = problem.standing(&input);
        let is_bad = name.starts_with("bad_") && matches!(standing, Standing::Bad(_));
        Case { is_clean: standing == Standing::Clean, is_bad, ..Case::clean(name, input, expected) }
    }
}

/// The cases of `testdata/`, the sample first, and then the large ones.
pub fn all(project: &Project, problem: &Problem) -> Result<Vec<Case>> {
    let mut cases = committed(project, problem)?;
    let cache = Cache::open(project, problem);
    cases.par_extend(problem.large_cases.par_iter().map(|large| {
        let name = large.name;
        let input = cache.get(&format!("{name}.in"), || large.text(LARGE_SEED));
        let expected = cache.get(&format!("{name}.out"), || problem.reference(&input));
        let file = cache.path(&format!("{name}.in"));
        Case { is_clean: !name.starts_with("beyond_"), file, ..Case::clean(name, input, expected) }
    }));
    Ok(cases)
}

pub fn committed(project: &Project, problem: &Problem) -> Result<Vec<Case>> {
    let folder = format!("testdata/{}", problem.name);
    let files = project.list(&folder);
    let names = files.iter().filter_map(|file| file.strip_suffix(".in")).collect_vec();
    if names.is_empty() {
        return Err(Error::Failed(format!("found no case in {folder}")));
    }
    let read = |name: &str| {
        let input = project.read(&format!("{folder}/{name}.in"))?;
        let expected = project.read(&format!("{folder}/{name}.out")).map_err(|why| {
            let cure = "which `frontier answer --missing` writes";
            Error::Failed(format!("{name}.in needs its answer, {cure}: {why}"))
        })?;
        let file = project.root().map(|root| root.join(format!("{folder}/{name}.in")));
        Ok(Case { file, ..Case::from_files(problem, name, input, expected) })
    };
    names.into_iter().sorted_by_key(|name| !name.starts_with("sample")).map(read).collect()
}

/// The cases that anyone's program may be given.
pub struct ForAnyone {
    /// These decide the verdict.
    pub fair: Vec<Case>,
    /// These defeat a method that the real judge accepts.
    pub harder: Vec<Case>,
}

pub fn for_anyone(project: &Project, problem: &Problem, with_large: bool) -> Result<ForAnyone> {
    let cases = if with_large { all(project, problem) } else { committed(project, problem) }?;
    // No statement promises a file without any case, and no judge has one.
    let clean = cases.into_iter().filter(|case| case.is_clean && !case.expected.is_empty());
    let (harder, fair): (_, Vec<_>) =
        clean.partition(|case| problem.info.harder_than_judge.contains(&case.name));
    if fair.is_empty() {
        return Err(Error::Failed(format!("found no clean case for {}", problem.name)));
    }
    Ok(ForAnyone { fair, harder })
}

/// Refuses an input that would take the reference too long, or too much memory.
pub fn within_reference(problem: &Problem, input: &[u8]) -> Result<()> {
    let Some(limit) = problem.past_reference(input) else { return Ok(()) };
    Err(Error::Failed(format!("the reference answers only {limit}")))
}

/// Each `NAME.in` of `folder` with its `NAME.out` or `NAME.ans`.
pub fn foreign(project: &Project, problem: &Problem, folder: &Path) -> Result<Vec<Case>> {
    let entries = fs::read_dir(folder).map_err(cannot("read", folder))?;
    let mut paths: Vec<_> = entries.map_ok(|entry| entry.path()).try_collect()?;
    paths.retain(|path| path.extension() == Some("in".as_ref()));
    paths.sort();
    if paths.is_empty() {
        let folder = folder.display();
        return Err(Error::Failed(format!("found no case in {folder}: expected NAME.in files")));
    }
    let cache = Cache::open(project, problem);
    let read = |path: &PathBuf| {
        let input = fs::read(path).map_err(cannot("read", path))?;
        let answers = ["out", "ans"].map(|extension| path.with_extension(extension));
        let answer = answers.iter().find(|answer| answer.exists());
        let answer = answer
            .ok_or_else(|| Error::Failed(format!("{} has no .out or .ans", path.display())))?;
        let expected = if problem.several_answers {
            // The file's answer may be legal and yet not the shortest.
            within_reference(problem, &input)?;
            cache.answer(problem, &input)
        } else {
            let bytes = fs::read(answer).map_err(cannot("read", answer))?;
            bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(&bytes).to_vec()
        };
        let name = path.file_stem().unwrap_or_default().display().to_string();
        Ok(Case { file: Some(path.clone()), ..Case::from_files(problem, &name, input, expected) })
    };
    paths.par_iter().map(read).collect()
}
