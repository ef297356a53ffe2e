use crate::random::{Rng, Size};
use crate::rules::search::shortest_path;
use crate::{shrink, Jury, Layout, Parsed, Recipe, Tokens};

const LARGEST: usize = 1000;

pub struct Rules;

impl Jury for Rules {
    /// The start and the target.
    type Case = (usize, usize);

    const LAYOUT: Layout = Layout::UntilEnd;
    const LARGE: &[Recipe<Self::Case>] = &[Recipe {
        name: "many_pairs",
        cases: |rng| (0..1000).map(|_| Self::generate(rng, Size(100))).collect(),
    }];

    fn parse(tokens: &mut Tokens) -> Parsed<Self::Case> {
        Ok((tokens.number(0..=LARGEST)?, tokens.number(0..=LARGEST)?))
    }

    fn write((from, to): &Self::Case) -> String {
        format!("{from} {to}\n")
    }

    fn generate(rng: &mut Rng, size: Size) -> Self::Case {
        (size.pick(rng, 0..=LARGEST), size.pick(rng, 0..=LARGEST))
    }

    fn shrink(&(from, to): &Self::Case) -> Vec<Self::Case> {
        let starts = shrink::smaller(from, 0).map(|from| (from, to));
        starts.chain(shrink::smaller(to, 0).map(|to| (from, to))).collect()
    }

    fn reference(&(from, to): &Self::Case, _number: usize) -> String {
        let neighbours = |&number: &usize| {
            let all = [number + 1, number.saturating_sub(1), number * 2];
            all.into_iter().filter(|&next| next <= LARGEST)
        };
        let path = shortest_path(from, neighbours, |&number| number == to);
        format!("{}\n", path.expect("steps of 1 reach every number").len() - 1)
    }
}
