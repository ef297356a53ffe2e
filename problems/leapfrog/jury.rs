use crate::random::{Rng, Size};
use crate::rules::leapfrog::{self, ONE_JUMPS, ONE_SLIDES, ZERO_JUMPS, ZERO_SLIDES};
use crate::{shrink, Jury, Layout, Parsed, Recipe, Tokens};
use rand::Rng as _;

pub struct Rules;

impl Jury for Rules {
    type Case = (usize, usize);

    const LAYOUT: Layout = Layout::Single;
    const LARGE: &[Recipe<Self::Case>] = &[Recipe { name: "largest", cases: |_| vec![(12, 12)] }];

    fn parse(tokens: &mut Tokens) -> Parsed<Self::Case> {
        let mut pieces = || tokens.number_up_to(1..=12, 1..=15);
        Ok((pieces()?, pieces()?))
    }

    fn write((ones, zeros): &Self::Case) -> String {
        format!("{ones} {zeros}\n")
    }

    fn generate(rng: &mut Rng, size: Size) -> Self::Case {
        let mut pieces = || rng.random_range(1..=2 + size.0 / 10);
        (pieces(), pieces())
    }

    fn shrink(&(ones, zeros): &Self::Case) -> Vec<Self::Case> {
        let fewer_ones = shrink::smaller(ones, 1).map(|ones| (ones, zeros));
        fewer_ones.chain(shrink::smaller(zeros, 1).map(|zeros| (ones, zeros))).collect()
    }

    fn picture(&(ones, zeros): &Self::Case) -> Option<String> {
        Some(leapfrog::picture(ones, zeros))
    }

    fn reference(&(ones, zeros): &Self::Case, _number: usize) -> String {
        let rows = leapfrog::rows(ones, zeros, [ONE_SLIDES, ZERO_SLIDES, ONE_JUMPS, ZERO_JUMPS]);
        rows.iter().enumerate().map(|(step, row)| format!("No.{step:2} : {row}\n")).collect()
    }
}
