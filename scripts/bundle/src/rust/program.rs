//! The solution, the core and the stand-ins as one tree of items, each of which can be left out.

use super::mentions::{Mention, Name};
use super::source::{Edit, Source, Span};

/// A node's place in [`Program::nodes`].
pub type Id = usize;
pub const SOLUTION: Id = 0;

pub struct Node {
    pub name: String,
    pub kind: Kind,
    /// The module, trait or `impl` that holds it; for a crate, itself.
    pub parent: Id,
    pub children: Vec<Id>,
    /// Where it is written, or for a module declared.
    pub file: usize,
    pub span: Span,
    pub mentions: Vec<Mention>,
}

impl Node {
    /// Every path that it writes, with its offset.
    pub fn paths(&self) -> Vec<(usize, Vec<String>)> {
        let mut paths = Vec::new();
        if let Kind::Import(path) = &self.kind {
            paths.push((self.span.start, path.clone()));
        }
        for mention in &self.mentions {
            match &mention.of {
                Name::Path(path) => paths.push((mention.offset, path.clone())),
                Name::Import(leaf) => paths.push((leaf.offset, leaf.path.clone())),
                Name::Method(..) | Name::Associated(_) => {}
            }
        }
        paths
    }
}

pub enum Kind {
    /// With the file of its own, if it has one.
    Module(Option<usize>),
    /// A function, constant or static.
    Value,
    /// A struct, enum or union.
    Type,
    Alias,
    Trait,
    /// With the paths in the type that it is for and in its trait, the outermost first.
    Impl {
        of_type: Vec<Vec<String>>,
        of_trait: Vec<Vec<String>>,
    },
    /// A function or constant in a trait or an `impl`, with its number of arguments after `self`.
    Member {
        arguments: Option<usize>,
        private: bool,
    },
    /// One name of a `use`, with its path.
    Import(Vec<String>),
    /// What stays as long as its parent does, such as a macro's call or an associated type.
    Fixture,
    /// A `macro_rules!`, which code can use by coming later in the text.
    Macro,
}

#[derive(Default)]
pub struct Program {
    pub sources: Vec<Source>,
    pub nodes: Vec<Node>,
    /// The solution, then the libraries.
    pub crates: Vec<Id>,
    /// The modules' `use` declarations, each with its file.
    pub imports: Vec<(usize, syn::ItemUse)>,
    /// Where the solution's opening comment ends.
    pub opening: usize,
    /// Whether the solution names any library.
    pub uses_libraries: bool,
}

impl Program {
    pub fn allow_dead_code(&mut self) {
        let allowance = "\n// A field or variant may have been used only by code that is left out.\n#![allow(dead_code)]\n";
        self.sources[0].edits.push(Edit::insert(self.opening, allowance));
    }

    /// The node itself, then all that hold it.
    pub fn ancestry(&self, id: Id) -> impl Iterator<Item = Id> + '_ {
        let parent = |&id: &Id| Some(self.nodes[id].parent).filter(|&parent| parent != id);
        std::iter::successors(Some(id), parent)
    }

    pub fn module_of(&self, id: Id) -> Id {
        let is_module = |&id: &Id| matches!(self.nodes[id].kind, Kind::Module(_));
        self.ancestry(id).find(is_module).unwrap_or(SOLUTION)
    }

    pub fn crate_of(&self, id: Id) -> Id {
        self.ancestry(id).last().unwrap_or(id)
    }

    pub fn all(&self) -> impl Iterator<Item = (Id, &Node)> {
        self.nodes.iter().enumerate()
    }

    pub fn children(&self, id: Id) -> impl Iterator<Item = (Id, &Node)> {
        self.nodes[id].children.iter().map(|&child| (child, &self.nodes[child]))
    }
}
