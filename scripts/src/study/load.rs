//! Reads an input with a solution's own parser, and picks one case of it.

use super::encodings::NoEncodings;
use super::erased::lend;
use super::views::Find;
#[allow(unused_imports, reason = "needed as soon as one problem has no view")]
use super::views::NoView;
use super::Case;
use crate::solutions::{self, with_every_solution};
use anyhow::{bail, Result};
use frontier::Input;
use std::io::Read;

pub struct Studied<T> {
    pub value: T,
    /// How many cases the input has.
    pub cases: usize,
}

/// Calls `study` with the case of this `number`, from 1. Bad input, even after that case, is an
/// error with the solution's own message.
pub fn with_case<T>(
    problem: &str,
    input: impl Read,
    number: usize,
    study: impl FnOnce(&dyn Case) -> T,
) -> Result<Studied<T>> {
    let (mut study, mut value) = (Some(study), None);
    let mut once = |case: &dyn Case| value = study.take().map(|study| study(case));
    let cases = read(problem, &mut Input::new(input), number, &mut once)?;
    match (value, cases) {
        (Some(value), _) => Ok(Studied { value, cases }),
        (None, 0) => bail!("the input has no case"),
        (None, _) => bail!("there is no case {number}: the input ends after case {cases}"),
    }
}

fn read(
    problem: &str,
    input: &mut Input,
    number: usize,
    study: &mut dyn FnMut(&dyn Case),
) -> Result<usize> {
    let (mut cases, mut lent) = (0, Ok(()));
    macro_rules! read_with {
        ($($name:ident)*) => {
            match problem {
                $(stringify!($name) => solutions::$name::read(input, |case| {
                    cases += 1;
                    if cases == number {
                        lent = lend(case, Find(case).looks(problem), Find(case).encodings(), study);
                    }
                    Ok(())
                })?,)*
                _ => bail!("{problem} has no solution in src/bin"),
            }
        };
    }
    with_every_solution!(read_with);
    input.finish()?;
    lent.map(|()| cases)
}
