//! Writes the reached items as one file: the solution, then the core, then the stand-ins.

use super::imports;
use super::program::{Id, Kind, Program, SOLUTION};
use super::source::{Collage, Edit};

pub fn render(program: &Program, kept: &[bool]) -> Collage {
    let mut page = Page { program, kept, collage: Collage::default() };
    page.paste_file(SOLUTION, 0);
    for &library in program.crates[1..].iter().filter(|&&library| kept[library]) {
        page.paste_module(library, &format!("mod {}", program.nodes[library].name));
    }
    page.collage.leave_empty_lines(0);
    page.collage
}

struct Page<'a> {
    program: &'a Program,
    kept: &'a [bool],
    collage: Collage,
}

impl Page<'_> {
    /// Modules are not indented: that would change string literals, and add a fifth to the size.
    fn paste_module(&mut self, module: Id, declaration: &str) {
        self.collage.leave_empty_lines(1);
        self.collage.text += declaration;
        self.paste_block(module);
        // Only the end of a module that holds others is hard to place.
        let mut children = self.program.children(module);
        if children.any(|(id, it)| matches!(it.kind, Kind::Module(_)) && self.kept[id]) {
            self.collage.text += &format!(" // mod {}", self.program.nodes[module].name);
        }
    }

    fn paste_block(&mut self, module: Id) {
        let Kind::Module(Some(file)) = self.program.nodes[module].kind else { return };
        self.collage.text += " {\n";
        self.paste_file(module, file);
        self.collage.leave_empty_lines(0);
        self.collage.text += "}";
    }

    /// A file's own items come before its submodules, unless macros make the order matter.
    fn paste_file(&mut self, module: Id, file: usize) {
        let (program, source) = (self.program, &self.program.sources[file]);
        let in_file = || program.all().filter(|(id, node)| node.file == file && node.parent != *id);
        let has_macros = program.all().any(|(id, node)| {
            matches!(node.kind, Kind::Macro)
                && self.kept[id]
                && program.crate_of(id) == program.crate_of(module)
        });
        let (mut cuts, mut in_place, mut later) = (Vec::new(), Vec::new(), Vec::new());
        for (id, node) in in_file() {
            match node.kind {
                Kind::Import(_) if node.span.is_empty() => continue,
                _ if !self.kept[id] => {}
                Kind::Module(Some(_)) if !has_macros && node.parent == module => later.push(id),
                Kind::Module(Some(_)) => {
                    in_place.push(id);
                    continue;
                }
                _ => continue,
            }
            cuts.push(Edit::cut(source.with_comments(node.span.clone())));
        }
        let is_kept =
            |offset| in_file().any(|(id, node)| node.span.start == offset && self.kept[id]);
        for (_, import) in program.imports.iter().filter(|(owner, _)| *owner == file) {
            cuts.extend(imports::trim(import, source, &is_kept));
        }

        let mut done = 0;
        for id in in_place {
            let semicolon = program.nodes[id].span.end - 1;
            self.collage.paste(file, source, done..semicolon, &cuts);
            self.paste_block(id);
            done = semicolon + 1;
        }
        self.collage.paste(file, source, done..source.text.len(), &cuts);
        for id in later {
            let written = program.nodes[id].span.clone().filter(|&offset| !source.is_cut(offset));
            let declaration = Vec::from_iter(written.map(|at| source.text.as_bytes()[at]));
            self.paste_module(id, String::from_utf8_lossy(&declaration).trim_end_matches(';'));
        }
    }
}
