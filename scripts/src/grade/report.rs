//! A folder's verdicts as one student's progress, as a class's table, as CSV and as JSON.

use crate::show::{self, BAD, BOLD, GOOD};
use anstyle::Style;
use anyhow::Result;
use frontier_judge::grade::{Mark, Stray, Work};
use frontier_judge::verdict::Verdict;
use frontier_jury::{course, Problem};
use itertools::{chain, Itertools};
use serde_json::{json, Value};
use std::collections::HashMap;
use std::ffi::OsString;
use std::path::Path;

/// How a problem stands for a student, by whether the file that counts has passed.
const STATES: [(&str, Style, Option<bool>); 3] =
    [("solved", GOOD, Some(true)), ("failed", BAD, Some(false)), ("untried", Style::new(), None)];

pub struct Graded<'a> {
    pub work: &'a Work,
    pub mark: Mark,
}

pub struct Report<'a> {
    is_class: bool,
    students: Vec<Student<'a>>,
    /// Those that someone has tried, in the order of the course.
    problems: Vec<&'static Problem>,
    strays: &'a [Stray],
}

struct Student<'a> {
    name: String,
    files: Vec<&'a Graded<'a>>,
    /// The file that counts for each problem.
    best: HashMap<&'static str, &'a Graded<'a>>,
}

impl Graded<'_> {
    fn verdict(&self) -> &str {
        self.mark.verdict.as_deref().unwrap_or("?")
    }

    fn failure(&self) -> String {
        let Mark { case, message, .. } = &self.mark;
        let details = chain(case, message).map(|part| show::harmless(part)).join(": ");
        let file = show::printable(&self.work.file.display().to_string());
        format!("{BAD}{:3}{BAD:#}  {file}: {details}\n", self.verdict())
    }
}

impl<'a> Student<'a> {
    /// Of several files for one problem, one that is AC counts, or else the newest.
    fn new(name: String, files: Vec<&'a Graded<'a>>) -> Self {
        let saved = |file: &Path| file.metadata().and_then(|facts| facts.modified()).ok();
        let by_problem = files.iter().copied().into_grouping_map_by(|it| it.work.problem.name);
        let best = by_problem.max_by_key(|_, it| (it.mark.is(Verdict::Ac), saved(&it.work.file)));
        Student { name, files, best }
    }

    fn best(&self, problem: &Problem) -> Option<&'a Graded<'a>> {
        self.best.get(problem.name).copied()
    }

    fn has_solved(&self, problem: &Problem) -> bool {
        self.best(problem).is_some_and(|it| it.mark.is(Verdict::Ac))
    }

    fn solved(&self) -> usize {
        course().into_iter().filter(|problem| self.has_solved(problem)).count()
    }

    fn next(&self) -> Option<&'static Problem> {
        course().into_iter().find(|problem| !self.has_solved(problem))
    }

    fn progress(&self) -> String {
        let (course, mut text) = (course(), String::new());
        for chapter in course.chunk_by(|one, next| one.info.chapter == next.info.chapter) {
            let (english, chinese) = chapter[0].info.chapter.titles();
            let solved = chapter.iter().filter(|problem| self.has_solved(problem)).count();
            text += &format!("{BOLD}{english} {chinese}{BOLD:#}: {solved} of {}\n", chapter.len());
            for (state, style, is_solved) in STATES {
                let has_passed = |it: &Problem| self.best(it).map(|it| it.mark.is(Verdict::Ac));
                let members = chapter.iter().filter(|it| has_passed(it) == is_solved);
                let names = members.map(|it| self.named(it)).join(", ");
                if !names.is_empty() {
                    text += &format!("  {style}{state:7}{style:#}  {names}\n");
                }
            }
        }
        let next = self.next().map(|it| format!(" Next: {} {}", it.name, it.info.titles().1));
        let (solved, next) = (self.solved(), next.unwrap_or_default());
        format!("{text}\nSolved {solved} of {}.{next}\n", course.len())
    }

    /// The problem's name, with the verdict if that is a failure.
    fn named(&self, problem: &Problem) -> String {
        let failed = self.best(problem).filter(|it| !it.mark.is(Verdict::Ac));
        failed.map_or(problem.name.into(), |it| format!("{} ({})", problem.name, it.verdict()))
    }
}

impl<'a> Report<'a> {
    /// Without `students`, all the files are one student's.
    pub fn new(
        folder: &Path,
        students: Option<&[OsString]>,
        graded: &'a [Graded],
        strays: &'a [Stray],
    ) -> Self {
        let owner = |it: &Graded| it.work.student.filter(|_| students.is_some());
        let student = |index: Option<usize>, name: String| {
            Student::new(name, graded.iter().filter(|it| owner(it) == index).collect())
        };
        let class = students.unwrap_or_default().iter().enumerate();
        let class = class.map(|(index, name)| student(Some(index), name.display().to_string()));
        let loose =
            Some(student(None, folder.display().to_string())).filter(|it| !it.files.is_empty());
        let problems = graded.iter().map(|it| it.work.problem).unique_by(|it| it.name).collect();
        let (is_class, students) = (students.is_some(), class.chain(loose).collect());
        Report { is_class, students, problems, strays }
    }

    fn rows(&self, title: fn(&Problem) -> &str, name: fn(&str) -> String) -> Vec<Vec<String>> {
        let heading = chain(["student", "solved"], self.problems.iter().map(|it| title(it)));
        let row = |student: &Student| {
            let verdicts =
                self.problems.iter().map(|it| student.best(it).map_or("", Graded::verdict));
            chain([name(&student.name), student.solved().to_string()], verdicts.map(String::from))
                .collect()
        };
        chain([heading.map(String::from).collect()], self.students.iter().map(row)).collect()
    }

    pub fn text(&self) -> String {
        let files = self.students.iter().flat_map(|student| &student.files).collect_vec();
        let failures = files.iter().filter(|it| !it.mark.is(Verdict::Ac)).map(|it| it.failure());
        let kept = files.iter().filter(|it| it.mark.cached).count();
        let all = show::count(files.len(), "file");
        let count = format!("{all}, of which {kept} had been judged before\n");
        let body = match &self.students[..] {
            [student] if !self.is_class => student.progress(),
            _ => {
                let rows = self.rows(short_name, show::printable);
                show::table(&rows, &format!("<>{}", "<".repeat(self.problems.len())))
            }
        };
        format!("{count}{}{}\n{body}", failures.collect::<String>(), strays(self.strays))
    }

    /// Excel reads a file as UTF-8 only if it begins with a byte order mark.
    pub fn csv(&self) -> Result<String> {
        let mut builder = csv::WriterBuilder::new();
        let mut table =
            builder.terminator(csv::Terminator::CRLF).from_writer(Vec::from("\u{feff}"));
        for row in self.rows(|problem| problem.name, as_text) {
            table.write_record(row)?;
        }
        Ok(String::from_utf8(table.into_inner()?)?)
    }

    pub fn json(&self) -> Value {
        let file = |it: &&Graded| {
            let Mark { verdict, case, message, cached } = &it.mark;
            let (file, problem) = (it.work.file.display().to_string(), it.work.problem.name);
            json!({ "file": file, "problem": problem, "verdict": verdict, "case": case, "message": message, "cached": cached })
        };
        let student = |student: &Student| {
            let verdict =
                |it: &&Problem| Some((it.name.to_owned(), json!(student.best(it)?.mark.verdict)));
            json!({
                "name": student.name,
                "solved": student.solved(),
                "next": student.next().map(|problem| problem.name),
                "verdicts": Value::Object(self.problems.iter().filter_map(verdict).collect()),
                "files": student.files.iter().map(file).collect_vec(),
            })
        };
        let students = self.students.iter().map(student).collect_vec();
        json!({ "class": self.is_class, "students": students, "unjudged": self.strays })
    }
}

/// A line for each source file that fits no problem, and one for all the other files.
pub fn strays(strays: &[Stray]) -> String {
    let (sources, others): (Vec<_>, Vec<_>) = strays.iter().partition(|stray| stray.is_source);
    let mut lines = sources.iter().map(|it| format!("{}: {}", it.file, it.why)).collect_vec();
    if let Some(first) = others.first() {
        let names = others.iter().take(8).map(|it| &it.file).join(", ");
        let more = (others.len() > 8).then(|| format!(" and {} more", others.len() - 8));
        lines.push(format!("{names}{}: {}", more.unwrap_or_default(), first.why));
    }
    let title = if lines.is_empty() { "" } else { "\nNot judged:\n" };
    lines.iter().fold(title.into(), |text, line| text + "  " + &show::printable(line) + "\n")
}

/// `poj1324` for `poj1324_holedox`.
fn short_name(problem: &Problem) -> &str {
    let first = problem.name.split('_').next();
    first.filter(|it| it.ends_with(|last: char| last.is_ascii_digit())).unwrap_or(problem.name)
}

/// A cell that a spreadsheet takes neither for a formula nor for a number to round.
fn as_text(name: &str) -> String {
    let is_number = name.bytes().all(|byte| byte.is_ascii_digit());
    match name.trim_start().chars().next() {
        Some('=' | '+' | '-' | '@') => format!("'{name}"),
        Some(first) if is_number && (first == '0' || name.len() > 11) => format!("=\"{name}\""),
        _ => name.into(),
    }
}
