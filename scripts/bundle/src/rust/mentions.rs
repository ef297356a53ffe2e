//! The names that a piece of code uses. It reads tokens, so it sees inside macro calls too.

use super::imports::{leaves, Leaf};
use super::source::Source;
use proc_macro2::{Delimiter, Group, Spacing, TokenStream, TokenTree};
use syn::parse::Parser;
use syn::punctuated::Punctuated;
use syn::{Expr, ItemUse, Lit, PathSegment, Token};

pub struct Mention {
    pub offset: usize,
    pub of: Name,
}

pub enum Name {
    /// As in `bfs::path`. A macro's name ends in `!`, and `a::{..}` in an empty segment.
    Path(Vec<String>),
    /// As in `.push(item)`, with the number of arguments where they can be counted.
    Method(String, Option<usize>),
    /// As in `<T>::new`: of a type that is no plain path.
    Associated(String),
    /// One name of a `use` inside a function.
    Import(Leaf),
}

/// Leaves out attributes, and whatever has been cut from `source`.
pub fn mentions(tokens: TokenStream, source: &Source) -> Vec<Mention> {
    let mut found = Vec::new();
    scan(tokens, &mut found);
    found.retain(|mention| !source.is_cut(mention.offset));
    found
}

fn scan(tokens: TokenStream, found: &mut Vec<Mention>) {
    let tokens: Vec<TokenTree> = tokens.into_iter().collect();
    for (index, token) in tokens.iter().enumerate() {
        let (before, after) = (&tokens[..index], &tokens[index + 1..]);
        let mut note = |of| found.push(Mention { offset: token.span().byte_range().start, of });
        match token {
            TokenTree::Group(_) if ends_with(before, "#") || ends_with(before, "#!") => {}
            TokenTree::Group(group) => scan(group.stream(), found),
            TokenTree::Literal(literal) => {
                // A number such as 0.5 stands for its type, unless it picks fields as in `a.0.5`.
                if matches!(Lit::new(literal.clone()), Lit::Float(_)) && !ends_with(before, ".") {
                    note(Name::Path(vec!["f64".into()]));
                }
                // A format string can name constants, as in "{LIMIT:0WIDTH$}".
                for rest in literal.to_string().split('{').skip(1) {
                    let inside = rest.split('}').next().unwrap_or_default();
                    for name in inside.split(|c: char| !c.is_alphanumeric() && c != '_') {
                        note(Name::Path(vec![name.trim_start_matches('0').into()]));
                    }
                }
            }
            TokenTree::Ident(name) if name == "use" => {
                let end = after.iter().position(|token| is(token, ';')).map_or(0, |at| at + 1);
                let import = syn::parse2(tokens[index..=index + end].iter().cloned().collect());
                let leaves = import.iter().flat_map(|import: &ItemUse| leaves(&import.tree));
                leaves.map(Name::Import).for_each(note);
            }
            TokenTree::Ident(name) => {
                classify(name.to_string(), before, after).into_iter().for_each(note)
            }
            TokenTree::Punct(_) => {}
        }
    }
}

fn classify(name: String, before: &[TokenTree], mut after: &[TokenTree]) -> Option<Name> {
    if ends_with(before, ".") && !ends_with(before, "..") {
        return match after.first()? {
            TokenTree::Group(call) if call.delimiter() == Delimiter::Parenthesis => {
                Some(Name::Method(name, count_arguments(call)))
            }
            _ => starts_with_colons(after).then_some(Name::Method(name, None)),
        };
    }
    if before.len() >= 2 && starts_with_colons(&before[before.len() - 2..]) {
        // It goes on a path, unless that starts here, as `::frontier::run` does.
        let owner = before[..before.len() - 2].last();
        if owner.is_some_and(|it| is(it, '>')) && !starts_with_colons(after) {
            return Some(Name::Associated(name));
        } else if owner.is_some_and(|it| syn::parse2::<PathSegment>(it.clone().into()).is_ok()) {
            return None;
        }
    }
    let is_declared = matches!(before.last(), Some(TokenTree::Ident(word)) if word == "fn");
    let is_field = after.first().is_some_and(|next| is(next, ':')) && !starts_with_colons(after);
    if is_declared || is_field {
        return None;
    }
    let mut path = vec![name];
    while starts_with_colons(after) {
        match after.get(2) {
            Some(TokenTree::Ident(segment)) => path.push(segment.to_string()),
            Some(generics) if is(generics, '<') => break,
            _ => path.push(String::new()),
        }
        after = after.get(3..).unwrap_or(&[]);
    }
    if let ([bang, TokenTree::Group(_), ..], Some(name)) = (after, path.last_mut())
        && is(bang, '!')
    {
        name.push('!');
    }
    Some(Name::Path(path))
}

fn count_arguments(call: &Group) -> Option<usize> {
    Some(Punctuated::<Expr, Token![,]>::parse_terminated.parse2(call.stream()).ok()?.len())
}

fn is(token: &TokenTree, character: char) -> bool {
    matches!(token, TokenTree::Punct(punct) if punct.as_char() == character)
}

fn ends_with(tokens: &[TokenTree], marks: &str) -> bool {
    tokens.len() >= marks.len()
        && tokens.iter().rev().zip(marks.chars().rev()).all(|(token, mark)| is(token, mark))
}

fn starts_with_colons(tokens: &[TokenTree]) -> bool {
    matches!(tokens, [TokenTree::Punct(first), second, ..]
        if first.as_char() == ':' && first.spacing() == Spacing::Joint && is(second, ':'))
}
