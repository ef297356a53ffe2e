//! `frontier site`: every problem's page, and the course around them.

use crate::bundle::offer::offer;
use crate::files::save;
use crate::show::{count, progress};
use crate::study::pages::{write_live_script, Effort};
use anyhow::{Context, Result};
use frontier_jury::course;
use frontier_site::{course_pages, Page, Player};
use rayon::prelude::*;
use std::io::{stdout, Write};
use std::path::PathBuf;

#[derive(clap::Args)]
#[command(after_help = "Example:\n  frontier site --out site")]
pub struct Args {
    /// The folder to write to
    #[arg(long, value_name = "DIR", default_value = "target/site")]
    out: PathBuf,
    #[command(flatten)]
    effort: Effort,
}

pub fn run(Args { out, effort }: Args) -> Result<bool> {
    let course = course();
    let is_live = write_live_script(&out)?;
    let progress = progress(course.len())?;
    course.par_iter().try_for_each(|&problem| {
        progress.set_message(problem.name);
        let page = Page { problem, in_site: true, offer: offer(problem).context(problem.name)? };
        let html = page.html(Player { input: None, nodes: effort.nodes, is_live });
        save(&out.join(format!("{}.html", problem.name)), html.context(problem.name)?)?;
        progress.inc(1);
        anyhow::Ok(())
    })?;
    drop(progress);

    for (file, html) in course_pages()? {
        save(&out.join(file), &html)?;
    }
    let index_file = out.join("index.html");
    writeln!(stdout(), "Wrote {}. Open {}", count(course.len(), "page"), index_file.display())?;
    Ok(true)
}
