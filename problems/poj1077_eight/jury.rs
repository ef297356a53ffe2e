use crate::random::{Rng, Size};
use crate::rules::eight::{classic, Puzzle, ORDERED};
use crate::{Accepted, Jury, Layout, Lines, Parsed, Recipe, Tokens};

pub struct Rules;

const DEEPEST: Recipe<Puzzle> = Recipe {
    name: "deepest",
    cases: |rng| vec![Puzzle::towards(ORDERED, |layers| layers.farthest(rng))],
};

impl Jury for Rules {
    type Case = Puzzle;

    const LAYOUT: Layout = Layout::Single;
    const SEVERAL_ANSWERS: bool = true;
    const LARGE: &[Recipe<Puzzle>] = &[DEEPEST];
    const WORKLOADS: &[Recipe<Puzzle>] = &[DEEPEST];

    fn parse(tokens: &mut Tokens) -> Parsed<Puzzle> {
        classic::parse(tokens)
    }

    fn write(puzzle: &Puzzle) -> String {
        classic::write(puzzle)
    }

    fn generate(rng: &mut Rng, size: Size) -> Puzzle {
        classic::generate(rng, size)
    }

    fn shrink(puzzle: &Puzzle) -> Vec<Puzzle> {
        puzzle.nearer()
    }

    fn picture(puzzle: &Puzzle) -> Option<String> {
        Some(puzzle.picture())
    }

    fn reference(puzzle: &Puzzle, _number: usize) -> String {
        classic::reference(puzzle)
    }

    fn check(
        puzzle: &Puzzle,
        expected: &mut Lines,
        actual: &mut Lines,
    ) -> Result<Accepted, String> {
        classic::check(puzzle, expected, actual)
    }
}
