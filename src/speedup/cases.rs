//! Reads very many short cases of one length, such as `e2 e4`.

use crate::{Input, Result};
use std::convert::TryInto;

/// Passes every case up to the end of the input to `each`. `usual` knows a case that is typed in the
/// usual way, as `N` bytes with the line end. `any` reads the others, and words every refusal.
#[inline(always)]
pub fn read_cases<const N: usize, Case>(
    input: &mut Input,
    usual: impl Fn([u8; N]) -> Option<Case>,
    any: impl Fn(&mut Input) -> Result<Case>,
    mut each: impl FnMut(Case) -> Result<()>,
) -> Result<()> {
    loop {
        let case = match input.tokens.ahead().get(..N).and_then(|it| usual(it.try_into().ok()?)) {
            Some(case) => {
                input.tokens.skip(N);
                case
            }
            None if input.has_more()? => any(input)?,
            None => return Ok(()),
        };
        each(case)?;
    }
}
