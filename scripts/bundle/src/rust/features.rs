//! Settles what cargo would: `cfg` on features, tests and debug builds, and what is only for `cargo doc`.

use super::source::{span, Edit, Source, Span};
use syn::punctuated::Punctuated;
use syn::visit::{self, Visit};
use syn::{Attribute, Block, Expr, ExprIf, Lit, Macro, Meta, Stmt, Token};

/// Adds the edits that leave only the chosen code in `source`.
pub fn resolve(source: &mut Source, file: &syn::File, plain: bool) {
    let mut resolver = Resolver { source, plain, owners: Vec::new(), doctest: None };
    resolver.visit_file(file);
}

struct Resolver<'a> {
    source: &'a mut Source,
    plain: bool,
    /// The items and statements around the visited place: a false `cfg` cuts the innermost.
    owners: Vec<Span>,
    /// Where the open code fence of a doc comment starts, and whether it holds Rust.
    doctest: Option<(usize, bool)>,
}

impl Resolver<'_> {
    /// `None` for what only the judge's compiler knows, such as the target.
    fn holds(&self, condition: &Meta) -> Option<bool> {
        let name = condition.path().get_ident()?.to_string();
        match (name.as_str(), condition) {
            ("test" | "doc" | "debug_assertions", Meta::Path(_)) => Some(false),
            ("feature", Meta::NameValue(pair)) => Some(self.plain && text(&pair.value)? == "plain"),
            ("not" | "all" | "any", Meta::List(list)) => {
                let parts = list.parse_args_with(Punctuated::<Meta, Token![,]>::parse_terminated);
                let parts: Vec<_> = parts.ok()?.iter().map(|part| self.holds(part)).collect();
                let decisive = name != "all";
                let found = parts.contains(&Some(decisive));
                (found || !parts.contains(&None)).then_some(found == (name == "any"))
            }
            _ => None,
        }
    }

    fn value(&self, call: &Macro) -> Option<bool> {
        call.path.is_ident("cfg").then(|| self.holds(&call.parse_body().ok()?))?
    }

    fn cut(&mut self, span: Span) {
        self.source.edits.push(Edit::cut(span));
    }

    fn cut_lines(&mut self, span: Span) {
        self.cut(self.source.with_comments(span));
    }

    /// Leaves only the branch that `if cfg!(..)` takes, without its braces where that is safe.
    fn choose(&mut self, choice: &ExprIf, is_value: bool) {
        let Expr::Macro(condition) = &*choice.cond else { return };
        let whole = span(choice);
        let inside = |block: &Block| match &block.stmts[..] {
            _ if !is_value => span(block),
            [Stmt::Expr(only @ (Expr::Path(_) | Expr::Call(_) | Expr::Lit(_)), None)] => span(only),
            _ => span(block),
        };
        let taken = match (self.value(&condition.mac), &choice.else_branch) {
            (Some(true), Some(_)) => inside(&choice.then_branch),
            (Some(false), Some((_, other))) => match &**other {
                Expr::Block(other) => inside(&other.block),
                other => span(other),
            },
            (Some(false), None) if !is_value => return self.cut_lines(whole),
            _ => return,
        };
        self.source.edits.extend([whole.start..taken.start, taken.end..whole.end].map(Edit::cut));
    }

    fn cut_doctest(&mut self, line: &str, place: Span) {
        let Some(language) = line.trim().strip_prefix("```") else { return };
        match self.doctest.take() {
            None => self.doctest = Some((place.start, language != "text")),
            Some((start, true)) => {
                let before = self.source.text[..start].trim_end();
                let empty_line = before.strip_suffix("///").or(before.strip_suffix("//!"));
                let from = empty_line.unwrap_or(before).trim_end().len();
                self.cut(from..place.end);
            }
            Some((_, false)) => {}
        }
    }

    fn within(&mut self, owner: Span, visit: impl FnOnce(&mut Self)) {
        self.owners.push(owner);
        visit(self);
        self.owners.pop();
    }
}

pub fn text(literal: &Expr) -> Option<String> {
    match literal {
        Expr::Lit(syn::ExprLit { lit: Lit::Str(text), .. }) => Some(text.value()),
        _ => None,
    }
}

impl Visit<'_> for Resolver<'_> {
    fn visit_item(&mut self, item: &syn::Item) {
        self.within(span(item), |this| visit::visit_item(this, item));
    }

    fn visit_impl_item(&mut self, item: &syn::ImplItem) {
        self.within(span(item), |this| visit::visit_impl_item(this, item));
    }

    fn visit_trait_item(&mut self, item: &syn::TraitItem) {
        self.within(span(item), |this| visit::visit_trait_item(this, item));
    }

    /// Fields, variants and arms: one of a list, so it owns the comma behind it.
    fn visit_field(&mut self, field: &syn::Field) {
        self.within(with_comma(self.source, span(field)), |this| visit::visit_field(this, field));
    }

    fn visit_field_value(&mut self, field: &syn::FieldValue) {
        let owner = with_comma(self.source, span(field));
        self.within(owner, |this| visit::visit_field_value(this, field));
    }

    fn visit_variant(&mut self, variant: &syn::Variant) {
        let owner = with_comma(self.source, span(variant));
        self.within(owner, |this| visit::visit_variant(this, variant));
    }

    fn visit_arm(&mut self, arm: &syn::Arm) {
        self.within(span(arm), |this| visit::visit_arm(this, arm));
    }

    fn visit_block(&mut self, block: &Block) {
        for (statement, number) in block.stmts.iter().zip(1..) {
            self.within(span(statement), |this| match statement {
                Stmt::Expr(Expr::If(choice), None) if number < block.stmts.len() => {
                    this.choose(choice, false);
                    visit::visit_expr_if(this, choice);
                }
                _ => this.visit_stmt(statement),
            });
        }
    }

    fn visit_expr_if(&mut self, choice: &ExprIf) {
        self.choose(choice, true);
        visit::visit_expr_if(self, choice);
    }

    fn visit_macro(&mut self, call: &Macro) {
        if let Some(value) = self.value(call) {
            let with = if value { "true" } else { "false" };
            self.source.edits.push(Edit { span: span(call), with });
        }
        let arguments = call.parse_body_with(Punctuated::<Expr, Token![,]>::parse_terminated);
        arguments.iter().flatten().for_each(|argument| self.visit_expr(argument));
    }

    fn visit_attribute(&mut self, attribute: &Attribute) {
        let is_strict = attribute.path().is_ident("deny") || attribute.path().is_ident("forbid");
        match &attribute.meta {
            // These would hold the libraries to the solution's own rules, such as no `unsafe`.
            Meta::List(_) if is_strict && self.owners.is_empty() => self.cut_lines(span(attribute)),
            Meta::NameValue(doc) if doc.path.is_ident("doc") => {
                self.cut_doctest(&text(&doc.value).unwrap_or_default(), span(attribute));
            }
            Meta::List(cfg) if cfg.path.is_ident("cfg") => {
                let holds = cfg.parse_args().ok().and_then(|condition| self.holds(&condition));
                let whole = span(attribute);
                let blanks = self.source.text[whole.end..].find(|c: char| !c.is_whitespace());
                match (holds, self.owners.last()) {
                    (Some(true), _) => self.cut(whole.start..whole.end + blanks.unwrap_or(0)),
                    (Some(false), Some(owner)) => self.cut_lines(owner.clone()),
                    _ => {}
                }
            }
            _ => {}
        }
    }
}

fn with_comma(source: &Source, span: Span) -> Span {
    span.start..span.end + usize::from(source.text[span.end..].starts_with(','))
}
