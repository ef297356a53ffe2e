//! The project's files: those of the checkout where there is one, else the copies in the tool.

use anyhow::{Context, Result};
use include_dir::{include_dir, Dir};
use std::path::{Path, PathBuf};
use std::{env, fs};

static EMBEDDED: [(&str, Dir); 3] = [
    ("src", include_dir!("$CARGO_MANIFEST_DIR/../src")),
    ("problems", include_dir!("$CARGO_MANIFEST_DIR/../problems")),
    ("testdata", include_dir!("$CARGO_MANIFEST_DIR/../testdata")),
];

pub struct Project {
    root: Option<PathBuf>,
}

impl Project {
    /// Looks for a checkout around the current folder, then around the tool itself.
    pub fn find() -> Self {
        let is_root = |folder: &&Path| {
            ["src/cantor.rs", "problems/Cargo.toml"].iter().all(|file| folder.join(file).exists())
        };
        let mut places = [env::current_dir(), env::current_exe()].into_iter().flatten();
        Project { root: places.find_map(|place| place.ancestors().find(is_root).map(Into::into)) }
    }

    /// The files that this tool was built from.
    pub fn built_in() -> Self {
        Project { root: None }
    }

    pub fn root(&self) -> Option<&Path> {
        self.root.as_deref()
    }

    /// The checkout's root, for a `command` that cannot work without one.
    pub fn checkout(&self, command: &str) -> Result<&Path> {
        self.root.as_deref().with_context(|| {
            format!("`frontier {command}` needs a checkout: clone Frontier and run it in there")
        })
    }

    /// The code that a problem's jury is made of: the shared part, its own, and any that it names.
    pub fn jury_sources(&self, problem: &str) -> Vec<Vec<u8>> {
        let mut others = self.list("problems");
        let (mut sources, mut unread) = (Vec::new(), vec!["src".to_owned(), problem.to_owned()]);
        others.retain(|other| !unread.contains(other));
        while let Some(folder) = unread.pop() {
            for source in self.code(&format!("problems/{folder}")) {
                let text = String::from_utf8_lossy(&source);
                unread.extend(others.extract_if(.., |other| text.contains(&format!("::{other}"))));
                sources.push(source);
            }
        }
        sources
    }

    /// The files under `folder` that the compiler reads for the tool.
    pub fn code(&self, folder: &str) -> Vec<Vec<u8>> {
        let names = self.list(folder).into_iter();
        let read = |name: String| match name.ends_with(".rs") || name == "problem.toml" {
            true => self.read(&format!("{folder}/{name}")).into_iter().collect(),
            false => self.code(&format!("{folder}/{name}")),
        };
        names.filter(|name| name != "wrong" && !name.starts_with('.')).flat_map(read).collect()
    }

    /// A file such as `src/lib.rs` or `testdata/poj1077_eight/sample.in`.
    pub fn read(&self, path: &str) -> Result<Vec<u8>> {
        match &self.root {
            Some(root) => fs::read(root.join(path)).with_context(|| format!("cannot read {path}")),
            None => embedded(path)
                .and_then(|(top, rest)| Some(top.get_file(rest)?.contents().to_vec()))
                .with_context(|| format!("cannot read {path}: the project has no such file")),
        }
    }

    pub fn text(&self, path: &str) -> Result<String> {
        String::from_utf8(self.read(path)?).with_context(|| format!("{path} is not UTF-8"))
    }

    /// The sorted names in a folder such as `testdata/poj1077_eight`; none if it is missing.
    pub fn list(&self, folder: &str) -> Vec<String> {
        let paths: Vec<PathBuf> = match &self.root {
            Some(root) => {
                let entries = fs::read_dir(root.join(folder)).into_iter().flatten().flatten();
                entries.map(|entry| entry.path()).collect()
            }
            None => {
                let inside = |(top, rest): (&'static Dir, &str)| match rest {
                    "" => Some(top),
                    _ => top.get_dir(rest),
                };
                let found = embedded(folder).and_then(inside);
                found.into_iter().flat_map(Dir::entries).map(|entry| entry.path().into()).collect()
            }
        };
        let names = paths.iter().filter_map(|path| path.file_name()?.to_str().map(String::from));
        itertools::sorted(names).collect()
    }
}

fn embedded(path: &str) -> Option<(&'static Dir<'static>, &str)> {
    let (top, rest) = path.split_once('/').unwrap_or((path, ""));
    EMBEDDED.iter().find(|(name, _)| *name == top).map(|(_, folder)| (folder, rest))
}
