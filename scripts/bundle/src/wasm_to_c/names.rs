//! The names of variables, and the headings of functions.

use super::expression::Width;
use anyhow::{bail, Result};
use wasmparser::{FuncType, ValType};

/// `a` to `z`, then `a0` to `z0` and so on: never a keyword, nor a name of ours.
pub fn short_name(number: usize) -> String {
    let letter = char::from(b'a' + (number % 26) as u8);
    (number / 26).checked_sub(1).map_or(letter.into(), |round| format!("{letter}{round}"))
}

/// The `extra` parameters follow those of the signature.
pub fn declaration(name: &str, signature: &FuncType, extra: &[ValType]) -> Result<String> {
    let result = result_of(signature)?.map_or("void".into(), |width| format!("U{width}"));
    let mut parameters = Vec::new();
    for (index, &parameter) in signature.params().iter().chain(extra).enumerate() {
        parameters.push(format!("U{} {}", Width::try_from(parameter)?, short_name(index)));
    }
    let list = if parameters.is_empty() { "void".into() } else { parameters.join(",") };
    Ok(format!("static {result} {name}({list})"))
}

pub fn result_of(signature: &FuncType) -> Result<Option<Width>> {
    match *signature.results() {
        [] => Ok(None),
        [only] => Ok(Some(only.try_into()?)),
        _ => bail!("a function with several results cannot be translated"),
    }
}
