//! The source files that a page shows, and where its README's links lead.

use super::highlight;
use crate::project::Project;
use anyhow::Result;
use minijinja::{HtmlEscape, Value};
use serde::Serialize;

#[derive(Serialize)]
pub struct File {
    path: String,
    anchor: String,
    html: Value,
    /// The solution and its rules are unfolded; what the README only links to is not.
    unfolded: bool,
}

pub struct Sources<'a> {
    project: &'a Project,
    problem: &'a str,
    /// Whether the other problems' pages lie beside this one.
    in_site: bool,
    pub files: Vec<File>,
}

impl<'a> Sources<'a> {
    /// The solution's files, then the shared rules that they use.
    pub fn new(project: &'a Project, problem: &'a str, in_site: bool) -> Result<Self> {
        let mut sources = Sources { project, problem, in_site, files: Vec::new() };
        let mut names = project.list(&format!("src/bin/{problem}"));
        names.retain(|name| name.ends_with(".rs"));
        names.sort_by_key(|name| name != "main.rs");
        let mut code = String::new();
        if names.is_empty() {
            code = sources.add(&format!("src/bin/{problem}.rs"), true)?;
        }
        for name in names {
            code += &sources.add(&format!("src/bin/{problem}/{name}"), true)?;
        }
        for name in project.list("src/puzzle") {
            let module = name.strip_suffix(".rs");
            if module.is_some_and(|module| code.contains(&format!("frontier::puzzle::{module}"))) {
                sources.add(&format!("src/puzzle/{name}"), true)?;
            }
        }
        Ok(sources)
    }

    /// Where a link in the README leads from the page. Code that it names joins the page.
    pub fn resolve(&mut self, link: &str) -> Option<String> {
        if link.starts_with("https://") || link.starts_with("http://") {
            return Some(link.into());
        }
        let mut parts = vec!["problems", self.problem];
        for part in link.split('#').next()?.split('/') {
            match part {
                "" | "." => {}
                ".." => _ = parts.pop()?,
                _ => parts.push(part),
            }
        }
        let path = parts.join("/");
        match parts[..] {
            ["problems", other, "README.md"] => {
                let has_page = self.in_site && frontier_jury::problem(other).is_some();
                has_page.then(|| format!("{other}.html"))
            }
            ["src", "bin", folder] if folder == self.problem => Some("#source".into()),
            _ if [".rs", ".toml", ".cpp"].iter().any(|ending| path.ends_with(ending)) => {
                self.add(&path, false).ok().map(|_| format!("#{}", anchor(&path)))
            }
            _ => None,
        }
    }

    /// Shows a file, unless it is shown already, and returns its text.
    fn add(&mut self, path: &str, unfolded: bool) -> Result<String> {
        let text = self.project.text(path)?;
        if self.files.iter().all(|file| file.path != path) {
            let html = match path.ends_with(".rs") {
                true => highlight::rust(&text),
                false => HtmlEscape(&text).to_string(),
            };
            let html = Value::from_safe_string(html);
            self.files.push(File { path: path.into(), anchor: anchor(path), html, unfolded });
        }
        Ok(text)
    }
}

fn anchor(path: &str) -> String {
    path.replace(['/', '.'], "-")
}
