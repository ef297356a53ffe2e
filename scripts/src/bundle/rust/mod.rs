//! A solution as one Rust file that needs no crates.
//!
//! syn finds the items that `main` reaches, and the rest is cut from the text. Then rustc has
//! the last word: it names the imports and methods that are left unused, and any code that cannot be bundled.

mod features;
mod imports;
mod mentions;
mod program;
mod reach;
mod render;
mod resolve;
mod source;
#[cfg(test)]
pub mod tests;

use self::program::{Id, Kind, Program, LIBRARIES};
use self::source::Collage;
use super::rustc::{Diagnostic, Rustc};
use anyhow::{bail, Result};
use std::collections::HashSet;

pub const MOST_BYTES: usize = 50_000;

const WHAT_THERE_IS: &str =
    "A bundle has std, the core, and the calls of bumpalo, itoa and memchr \
    that docs/submitting.md lists.";

const STAND_INS: [&str; 3] = [
    include_str!("../stand_ins/bumpalo.rs"),
    include_str!("../stand_ins/itoa.rs"),
    include_str!("../stand_ins/memchr.rs"),
];

pub struct Bundle {
    program: Program,
    kept: Vec<bool>,
    collage: Collage,
}

impl Bundle {
    /// Bundles the solution in the file `main`; `read` gives the project's files.
    pub fn new(main: &str, plain: bool, read: &dyn Fn(&str) -> Result<String>) -> Result<Self> {
        let read = |path: &str| match LIBRARIES[1..].iter().position(|&(_, file)| file == path) {
            Some(index) => Ok(STAND_INS[index].to_owned()),
            None => read(path),
        };
        let program = Program::load(main, plain, &read)?;
        let mut bundle = Bundle { program, kept: Vec::new(), collage: Collage::default() };
        let mut unused = HashSet::new();
        let mut said = bundle.cut(&unused)?;
        if let Some(error) = bundle.first_error(&said) {
            bail!("{error}\n{WHAT_THERE_IS}");
        }
        // Each cut may leave more unused. Dead code that stays may still name a dead function,
        // so if cutting functions fails, only imports are cut from then on.
        for with_functions in [true, false] {
            loop {
                let mut more = unused.clone();
                more.extend(bundle.unused_imports(&said));
                more.extend(bundle.unused_functions(&said).filter(|_| with_functions));
                if more == unused {
                    break;
                }
                let said_now = bundle.cut(&more)?;
                if said_now.iter().any(Diagnostic::is_error) {
                    bundle.render(&unused);
                    break;
                }
                (unused, said) = (more, said_now);
            }
        }
        if said.iter().any(|it| it.has_code("dead_code")) {
            bundle.program.allow_dead_code();
            bundle.render(&unused);
        }
        Ok(bundle)
    }

    fn render(&mut self, unused: &HashSet<Id>) {
        self.kept = reach::reached(&self.program, unused);
        self.collage = render::render(&self.program, &self.kept);
    }

    /// Leaves out what is `unused`, and asks rustc about the rest.
    fn cut(&mut self, unused: &HashSet<Id>) -> Result<Vec<Diagnostic>> {
        self.render(unused);
        Rustc::usual().check(self.text(), 2021)
    }

    pub fn text(&self) -> &str {
        &self.collage.text
    }

    /// The place of the first path that has one of `names` in it, and that name.
    pub fn find_use_of<'a>(&self, names: &[&'a str]) -> Option<(String, &'a str)> {
        let mut kept = self.program.nodes.iter().zip(&self.kept).filter(|(_, kept)| **kept);
        kept.find_map(|(node, _)| {
            node.paths().into_iter().find_map(|(offset, path)| {
                let path = format!("::{}::", path.join("::"));
                let name = names.iter().find(|name| path.contains(&format!("::{name}::")))?;
                Some((self.program.sources[node.file].place(offset), *name))
            })
        })
    }

    /// rustc's first error, at its place in the project's own files.
    pub fn first_error(&self, diagnostics: &[Diagnostic]) -> Option<String> {
        let error = diagnostics.iter().find(|it| it.is_error())?;
        let (file, offset) = self.collage.origin(error.places().next().map_or(0, |at| at.start));
        Some(format!("{}: {}", self.program.sources[file].place(offset), error.message))
    }

    /// What a judge with the oldest or the newest edition would refuse. Cargo uses neither.
    pub fn warnings(&self) -> Result<Vec<String>> {
        let mut warnings = Vec::new();
        for edition in [2015, 2024] {
            let error = self.first_error(&Rustc::usual().check(self.text(), edition)?);
            warnings.extend(error.map(|error| format!("{error} (only under edition {edition})")));
        }
        Ok(warnings)
    }

    fn unused_imports(&self, diagnostics: &[Diagnostic]) -> Vec<Id> {
        let warnings = diagnostics.iter().filter(|it| it.has_code("unused_imports"));
        let mut unused = Vec::new();
        for place in warnings.flat_map(Diagnostic::places) {
            let [(file, first), (_, last)] =
                [place.start, place.end - 1].map(|at| self.collage.origin(at));
            for (id, node) in self.program.nodes.iter().enumerate() {
                let is_named = node.file == file && (first..=last).contains(&node.span.start);
                unused.extend((is_named && matches!(node.kind, Kind::Import(_))).then_some(id));
            }
        }
        unused
    }

    /// Constants too. Types stay, because rustc also calls one dead that is only never built.
    fn unused_functions(&self, diagnostics: &[Diagnostic]) -> impl Iterator<Item = Id> {
        let warnings = diagnostics.iter().filter(|it| it.has_code("dead_code"));
        warnings.flat_map(Diagnostic::places).filter_map(|name| {
            let (file, offset) = self.collage.origin(name.start);
            self.program.nodes.iter().position(|node| {
                matches!(node.kind, Kind::Value | Kind::Member { .. })
                    && (node.file, node.name.as_str()) == (file, &self.text()[name.clone()])
                    && node.span.contains(&offset)
            })
        })
    }
}
