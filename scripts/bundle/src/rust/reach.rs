//! Works out which items `main` reaches.
//!
//! Paths are resolved exactly. Without types a method call cannot be, so it keeps every method
//! that it could mean: same name, same number of arguments, on a type that is reached.

use super::mentions::Name;
use super::program::{Id, Kind, Node, Program, SOLUTION};
use std::collections::{HashMap, HashSet};

/// For each node, whether the bundle needs it. `unused` names some that it does not. Of the first
/// `whole_crates` crates, all else counts as needed.
pub fn reached(program: &Program, unused: &HashSet<Id>, whole_crates: usize) -> Vec<bool> {
    let kept = vec![false; program.nodes.len()];
    let mut reach = Reach { program, unused, kept, calls: HashMap::new() };
    reach.follow_path(SOLUTION, &["main".into()]);
    let whole = program.crates.get(whole_crates).map_or(program.nodes.len(), |&next| next);
    (0..whole).for_each(|id| reach.keep(id));
    loop {
        let open = (0..program.nodes.len()).filter(|id| !reach.kept[*id] && !unused.contains(id));
        let waiting = open.filter(|&id| reach.is_due(id));
        match waiting.collect::<Vec<_>>() {
            due if due.is_empty() => return reach.kept,
            due => due.into_iter().for_each(|id| reach.keep(id)),
        }
    }
}

/// How a member of a trait or an `impl` is named.
enum Call {
    /// `value.name(..)`, with the number of arguments if known.
    Method(Option<usize>),
    /// `Type::name`.
    On(Id),
    /// `T::name` or `Vec::name`, which only a trait can give a member of ours.
    OnForeign,
    OnUnknown,
}

struct Reach<'a> {
    program: &'a Program,
    unused: &'a HashSet<Id>,
    kept: Vec<bool>,
    /// By the member's name, each with the module that it comes from.
    calls: HashMap<String, Vec<(Id, Call)>>,
}

impl Reach<'_> {
    fn keep(&mut self, id: Id) {
        if self.kept[id] || self.unused.contains(&id) {
            return;
        }
        self.kept[id] = true;
        let (node, module) = (&self.program.nodes[id], self.program.module_of(id));
        self.keep(node.parent);
        if let Kind::Import(path) = &node.kind {
            self.follow_import(module, path);
        }
        let mut local_imports = Vec::new();
        for mention in &node.mentions {
            match &mention.of {
                Name::Method(name, arguments) => self.call(module, name, Call::Method(*arguments)),
                Name::Associated(name) => self.call(module, name, Call::OnUnknown),
                Name::Import(leaf) => {
                    self.follow_import(module, &leaf.path);
                    local_imports.push(leaf);
                }
                Name::Path(path) => {
                    self.follow_path(module, &self.without_self(id, path));
                    for leaf in &local_imports {
                        if leaf.name == "*" || leaf.name == path[0] {
                            let rest = &path[usize::from(leaf.name != "*")..];
                            self.follow_path(module, &[&leaf.path, rest].concat());
                        }
                    }
                }
            }
        }
    }

    fn without_self(&self, id: Id, path: &[String]) -> Vec<String> {
        match &self.program.nodes[self.program.nodes[id].parent].kind {
            Kind::Impl { of_type, .. } if path[0] == "Self" && !of_type.is_empty() => {
                [&of_type[0], &path[1..]].concat()
            }
            _ => path.to_vec(),
        }
    }

    fn follow_import(&mut self, module: Id, path: &[String]) {
        let found = self.program.resolve(module, path);
        found.items().chain(found.trail.iter().copied()).for_each(|id| self.keep(id));
    }

    fn follow_path(&mut self, module: Id, path: &[String]) {
        let mut found = self.program.resolve(module, path);
        let kind = |id: Id| &self.program.nodes[id].kind;
        if !found.targets.is_empty() {
            // No expression or type is a module, so this is a variable that shares its name.
            found.targets.retain(|&(id, _)| !matches!(kind(id), Kind::Module(_)));
            if found.targets.is_empty() {
                return;
            }
        } else if let [_, .., name] = path {
            self.call(module, name, Call::OnForeign);
        }
        found.trail.iter().for_each(|&id| self.keep(id));
        for (id, member) in found.targets {
            self.keep(id);
            if let Some(name) = member {
                let call =
                    if matches!(kind(id), Kind::Alias) { Call::OnUnknown } else { Call::On(id) };
                self.call(module, &name, call);
            }
        }
    }

    /// Notes a call. It may be the only sign that a trait in scope is needed.
    fn call(&mut self, module: Id, name: &str, call: Call) {
        let program = self.program;
        let traits = program.all().filter(|(_, node)| matches!(node.kind, Kind::Trait));
        for (offering, Node { name: own_name, .. }) in traits {
            if !program.children(offering).any(|(id, it)| it.name == name && self.fits(id, &call)) {
                continue;
            }
            let renamed = program.children(module).filter_map(|(_, child)| match &child.kind {
                Kind::Import(path) if path.last() == Some(own_name) => Some(&child.name),
                _ => None,
            });
            for path in renamed.chain([own_name]).map(std::slice::from_ref) {
                if program.resolve(module, path).items().any(|id| id == offering) {
                    self.follow_import(module, path);
                }
            }
        }
        self.calls.entry(name.into()).or_default().push((module, call));
    }

    fn fits(&self, member: Id, call: &Call) -> bool {
        match (call, &self.program.nodes[member].kind) {
            (Call::Method(given), Kind::Member { arguments, .. }) => {
                arguments.is_some() && (given.is_none() || given == arguments)
            }
            _ => true,
        }
    }

    /// Whether what is kept so far needs a node that no path leads to.
    fn is_due(&self, id: Id) -> bool {
        let node = &self.program.nodes[id];
        let in_kept_parent = self.kept[node.parent];
        match &node.kind {
            // There is no telling who needs what the solution's macros do.
            Kind::Fixture | Kind::Macro => {
                let is_item = node.parent == self.program.module_of(id);
                in_kept_parent || is_item && self.program.crate_of(id) == SOLUTION
            }
            // It may bring in a trait of std. If not, rustc will say so.
            Kind::Import(path) if in_kept_parent => {
                node.name == "*" || self.program.resolve(node.parent, path).targets.is_empty()
            }
            Kind::Impl { of_type, of_trait } if !of_trait.is_empty() => {
                let ours = self.items(id, of_type.iter().chain(of_trait));
                ours.iter().all(|&item| self.kept[item]) && (in_kept_parent || !ours.is_empty())
            }
            Kind::Member { private, .. } => self.is_member_due(id, *private),
            _ => false,
        }
    }

    fn is_member_due(&self, id: Id, private: bool) -> bool {
        let (program, node) = (self.program, &self.program.nodes[id]);
        let calls = self.calls.get(&node.name).into_iter().flatten();
        let mut calls = calls.filter(|(_, call)| self.fits(id, call));
        match &program.nodes[node.parent].kind {
            Kind::Impl { of_type, of_trait } if of_trait.is_empty() => {
                let owner = self.items(id, of_type.iter().take(1)).pop();
                let home = program.module_of(id);
                let can_see = |caller: Id| match private {
                    true => program.ancestry(caller).any(|module| module == home),
                    false => program.crate_of(caller) <= program.crate_of(home),
                };
                owner.is_none_or(|owner| self.kept[owner])
                    && calls.any(|&(caller, ref call)| match *call {
                        Call::On(other) if owner.is_some_and(|owner| owner != other) => false,
                        Call::OnForeign => false,
                        _ => can_see(caller),
                    })
            }
            _ if !self.kept[node.parent] => false,
            Kind::Impl { of_trait, .. } => {
                let ours = self.items(id, of_trait.iter().take(1));
                let mut declared = ours.iter().flat_map(|&it| program.children(it));
                declared.all(|(member, it)| it.name != node.name || self.kept[member])
            }
            _ => calls.next().is_some(),
        }
    }

    /// The types and traits of ours that these paths mean, as seen from a node.
    fn items<'p>(&self, from: Id, paths: impl Iterator<Item = &'p Vec<String>>) -> Vec<Id> {
        let module = self.program.module_of(from);
        let found = paths.flat_map(|path| self.program.resolve(module, path).targets);
        let is_type =
            |&item: &Id| matches!(self.program.nodes[item].kind, Kind::Type | Kind::Trait);
        found.map(|(item, _)| item).filter(is_type).collect()
    }
}
