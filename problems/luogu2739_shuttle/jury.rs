use crate::random::{Rng, Size};
use crate::rules::leapfrog::{self, ONE_JUMPS, ONE_SLIDES, ZERO_JUMPS, ZERO_SLIDES};
use crate::{Jury, Layout, Parsed, Recipe, Tokens};
use itertools::Itertools;
use rand::Rng as _;

pub struct Rules;

impl Jury for Rules {
    type Case = usize;

    const LAYOUT: Layout = Layout::Single;
    const LARGE: &[Recipe<usize>] = &[Recipe { name: "largest", cases: |_| vec![12] }];

    fn parse(tokens: &mut Tokens) -> Parsed<usize> {
        tokens.number_up_to(1..=12, 1..=15)
    }

    fn write(n: &usize) -> String {
        format!("{n}\n")
    }

    fn generate(rng: &mut Rng, size: Size) -> usize {
        rng.random_range(1..=2 + size.0 / 10)
    }

    fn shrink(&n: &usize) -> Vec<usize> {
        (1..n).collect()
    }

    fn picture(&n: &usize) -> Option<String> {
        Some(leapfrog::picture(n, n))
    }

    fn reference(&n: &usize, _number: usize) -> String {
        // These leave the gap 2 and 1 cells to the left, then 1 and 2 to the right.
        let rows = leapfrog::rows(n, n, [ONE_JUMPS, ONE_SLIDES, ZERO_SLIDES, ZERO_JUMPS]);
        let gaps = rows[1..].iter().filter_map(|row| row.find(' ')).map(|gap| gap + 1);
        gaps.chunks(20).into_iter().map(|mut line| line.join(" ") + "\n").collect()
    }
}
