//! The encodings that the lectures give for boards of tiles and for a row of letters.

use super::tables::{Bits, Chains};
use super::{measure, Encoding, Measured};
use crate::solutions::cses1670_swap_game::{Game, Grid};
use crate::solutions::nkoj1688_move_letters::{Letters, Word};
use crate::study::views::Find;
use frontier::cantor;
use frontier::puzzle::eight::{Board, Puzzle};
use frontier::puzzle::magic_squares;
use frontier::search::Space;
use frontier::study::Budget;

pub type Measure<S> = fn(&S, Budget) -> Vec<Measured>;

pub trait Encoded: Space<State: 'static> {
    fn tables(&self) -> Vec<Encoding<Self::State>>;
}

/// As with views, the inherent method wins where it applies.
impl<S: Encoded> Find<'_, S> {
    pub fn encodings(self) -> Option<Measure<S>> {
        Some(|space, budget| measure(space, size_of::<S::State>(), space.tables(), budget))
    }
}

pub trait NoEncodings<S>: Sized {
    fn encodings(self) -> Option<Measure<S>> {
        None
    }
}

impl<S> NoEncodings<S> for Find<'_, S> {}

const DIGITS: &str = "n cells as the digits of a number in base n: a bit for each of n^n";
const CANTOR: &str = "the board's rank among all orders (康托展开): a bit for each of n!";

/// The cells, which hold 0 to N - 1, as the digits of a number in base N.
fn digits<const N: usize>(cells: [u8; N]) -> usize {
    cells.iter().fold(0, |number, &cell| number * N + usize::from(cell))
}

fn nine_cells<State: 'static>(
    digits: fn(State) -> usize,
    rank: fn(State) -> usize,
) -> Vec<Encoding<State>> {
    vec![
        Encoding::new("base-9", Bits::new(Some(9_u128.pow(9)), digits), DIGITS),
        Encoding::new("cantor", Bits::new(Some((1..=9).product()), rank), CANTOR),
    ]
}

impl Encoded for Puzzle {
    fn tables(&self) -> Vec<Encoding<Board>> {
        nine_cells(|board: Board| digits(board.cells()), |board| cantor::rank(&board.cells()))
    }
}

impl Encoded for Game {
    fn tables(&self) -> Vec<Encoding<Grid>> {
        fn cells(grid: Grid) -> [u8; 9] {
            grid.map(|number| number - 1)
        }
        nine_cells(|grid| digits(cells(grid)), |grid| cantor::rank(&cells(grid)))
    }
}

impl Encoded for magic_squares::Puzzle {
    fn tables(&self) -> Vec<Encoding<magic_squares::Board>> {
        let base_eight =
            Bits::new(Some(8_u128.pow(8)), |board: Self::State| digits(board.colours()));
        let cantor = Bits::new(Some((1..=8).product()), magic_squares::Board::rank);
        vec![Encoding::new("base-8", base_eight, DIGITS), Encoding::new("cantor", cantor, CANTOR)]
    }
}

impl Encoded for Letters {
    fn tables(&self) -> Vec<Encoding<Word>> {
        let spell = |word: Word, text: &mut Vec<u8>| {
            text.extend((0..word.length).rev().map(|bit| b'B' - (word.bits >> bit & 1) as u8));
        };
        let mask = Bits::new(1_u128.checked_shl(self.from.length), |word: Word| word.bits as usize);
        let (elf, bkdr) = (Chains::new(spell, elf_hash), Chains::new(spell, bkdr_hash));
        vec![
            Encoding::new(
                "bit-mask",
                mask,
                "n letters as n bits (状态压缩): a bit for each of 2^n",
            ),
            Encoding::new("elf-hash", elf, "strings in 1,000,003 chains (拉链法), by the ELF hash"),
            Encoding::new(
                "bkdr-hash",
                bkdr,
                "the same by BKDR; a collision is a new string in a used chain",
            ),
        ]
    }
}

/// Shifts each letter in by four bits, and folds what reaches the top four back in.
fn elf_hash(text: &[u8]) -> u32 {
    text.iter().fold(0, |hash: u32, &letter| {
        let hash = (hash << 4).wrapping_add(letter.into());
        let top = hash & 0xF000_0000;
        (hash ^ top >> 24) & !top
    })
}

/// The letters as digits in base 131, cut to 31 bits.
fn bkdr_hash(text: &[u8]) -> u32 {
    let digit = |hash: u32, &letter: &u8| hash.wrapping_mul(131).wrapping_add(letter.into());
    text.iter().fold(0, digit) & 0x7FFF_FFFF
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_hashes_give_their_known_values() {
        // As in the symbol tables of ELF files.
        assert_eq!(elf_hash(b"printf"), 0x0779_05A6);
        assert_eq!(elf_hash(b"flapenguin.me"), 0x0398_7915);
        assert_eq!(bkdr_hash(b"ABA"), 65 * 131 * 131 + 66 * 131 + 65);
    }
}
