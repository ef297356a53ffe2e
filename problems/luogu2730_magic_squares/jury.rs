use crate::random::{Rng, Size};
use crate::rules::magic_squares::{self, Puzzle, LAYERS, ORDERED};
use crate::{Jury, Layout, Parsed, Recipe, Tokens};

pub struct Rules;

impl Jury for Rules {
    type Case = Puzzle;

    const LAYOUT: Layout = Layout::Single;
    const LARGE: &[Recipe<Puzzle>] = &[Recipe {
        name: "deepest",
        cases: |rng| vec![Puzzle::like(LAYERS.farthest(rng), ORDERED)],
    }];

    fn parse(tokens: &mut Tokens) -> Parsed<Puzzle> {
        Ok(Puzzle { start: ORDERED, goal: magic_squares::parse(tokens)? })
    }

    fn write(puzzle: &Puzzle) -> String {
        magic_squares::write(&puzzle.goal, " ") + "\n"
    }

    fn generate(rng: &mut Rng, size: Size) -> Puzzle {
        Puzzle::like(LAYERS.generate(rng, size), ORDERED)
    }

    fn shrink(puzzle: &Puzzle) -> Vec<Puzzle> {
        puzzle.simpler()
    }

    fn picture(puzzle: &Puzzle) -> Option<String> {
        Some(puzzle.picture())
    }

    fn reference(puzzle: &Puzzle, _number: usize) -> String {
        let letters = puzzle.letters();
        format!("{}\n{letters}\n", letters.len())
    }
}
