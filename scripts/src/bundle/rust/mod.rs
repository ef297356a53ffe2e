//! A solution as one Rust file that needs no crates.
//!
//! syn finds the items that `main` reaches, and the rest is cut from the text. Then rustc has
//! the last word: it names the imports that are left unused, and any code that cannot be bundled.

mod features;
mod imports;
mod mentions;
mod program;
mod reach;
mod render;
mod resolve;
mod source;

use self::program::{Kind, Program, LIBRARIES};
use self::source::Collage;
use super::rustc::{Diagnostic, Rustc};
use anyhow::{bail, Result};
use std::collections::HashSet;

const STAND_INS: [&str; 3] = [
    include_str!("../stand_ins/bumpalo.rs"),
    include_str!("../stand_ins/itoa.rs"),
    include_str!("../stand_ins/memchr.rs"),
];

pub struct Bundle {
    program: Program,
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
        let mut bundle = Bundle { program, collage: Collage::default() };
        let mut unused = HashSet::new();
        loop {
            let kept = reach::reached(&bundle.program, &unused);
            bundle.collage = render::render(&bundle.program, &kept);
            let diagnostics = Rustc::usual().check(bundle.text())?;
            bundle.refuse_errors(&diagnostics)?;
            let known = unused.len();
            unused.extend(bundle.unused_imports(&diagnostics));
            if unused.len() == known {
                return Ok(bundle);
            }
        }
    }

    pub fn text(&self) -> &str {
        &self.collage.text
    }

    /// Fails with rustc's first error, at its place in the project's own files.
    pub fn refuse_errors(&self, diagnostics: &[Diagnostic]) -> Result<()> {
        let Some(error) = diagnostics.iter().find(|it| it.is_error()) else { return Ok(()) };
        let (file, offset) = self.collage.origin(error.places().next().map_or(0, |at| at.start));
        bail!(
            "{}: {}\nA bundle has std, the core, and the calls of bumpalo, itoa and memchr that \
             docs/submitting.md lists.",
            self.program.sources[file].place(offset),
            error.message
        )
    }

    fn unused_imports(&self, diagnostics: &[Diagnostic]) -> Vec<program::Id> {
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
}
