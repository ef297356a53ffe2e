//! `frontier bundle`: a solution as the one file that a judge takes.

mod rust;
mod rustc;

use crate::project::Project;
use crate::{names, show};
use anyhow::{Context, Result};
use frontier_jury::Problem;
use rayon::prelude::*;
use std::fs;
use std::io::{stdout, Write};
use std::path::PathBuf;

#[derive(clap::Args)]
#[command(after_help = "Examples:
  frontier bundle luogu1379 > main.rs
  frontier bundle --plain --out submit")]
pub struct Args {
    /// Names or their prefixes; all problems if none is given
    #[arg(value_name = "PROBLEM")]
    problems: Vec<String>,
    /// Take the lecture's plain search in place of a shortcut
    #[arg(long)]
    plain: bool,
    /// The folder to write to [default: standard output for one problem, else target/submit]
    #[arg(long, value_name = "DIR")]
    out: Option<PathBuf>,
}

pub fn run(args: Args) -> Result<bool> {
    let project = Project::find();
    let problems = names::find_all(&args.problems)?;
    let progress = show::progress(problems.len())?;
    let bundle = |problem: &&Problem| {
        let text = to_rust(&project, problem, args.plain);
        progress.inc(1);
        text
    };
    let texts: Vec<String> = problems.par_iter().map(bundle).collect::<Result<_>>()?;
    drop(progress);
    if let (None, [_], [text]) = (&args.out, &args.problems[..], &texts[..]) {
        stdout().write_all(text.as_bytes())?;
        return Ok(true);
    }
    let folder = args.out.unwrap_or("target/submit".into());
    fs::create_dir_all(&folder).with_context(|| format!("cannot create {}", folder.display()))?;
    for (problem, text) in problems.iter().zip(texts) {
        let path = folder.join(format!("{}.rs", problem.name));
        fs::write(&path, &text).with_context(|| format!("cannot write {}", path.display()))?;
        writeln!(stdout(), "{} ({} bytes)", path.display(), text.len())?;
    }
    Ok(true)
}

fn to_rust(project: &Project, problem: &Problem, plain: bool) -> Result<String> {
    let bundle = rust::Bundle::new(&main_file(project, problem), plain, &|path| project.text(path));
    Ok(bundle.with_context(|| format!("cannot bundle {}", problem.name))?.text().into())
}

fn main_file(project: &Project, problem: &Problem) -> String {
    let stem = format!("src/bin/{}", problem.name);
    if project.list(&stem).is_empty() {
        stem + ".rs"
    } else {
        stem + "/main.rs"
    }
}
