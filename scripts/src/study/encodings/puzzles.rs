//! The encodings that the lectures give for two puzzles.

use super::tables::{Bits, Chains};
use super::{measure, Measured, Named};
use crate::solutions::nkoj1688_move_letters::{Letters, Word};
use crate::study::views::Find;
use frontier::cantor;
use frontier::puzzle::eight::{Board, Puzzle};
use frontier::search::Space;
use frontier::study::Budget;

pub type Measure<S> = fn(&S, Budget) -> Vec<Measured>;

pub trait Encoded: Space<State: 'static> {
    fn tables(&self) -> Vec<Named<Self::State>>;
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

impl Encoded for Puzzle {
    fn tables(&self) -> Vec<Named<Board>> {
        let base_nine = |board: Board| {
            board.cells().iter().fold(0, |number, &tile| number * 9 + usize::from(tile))
        };
        let rank = |board: Board| cantor::rank(&board.cells());
        vec![
            ("base-9", Box::new(Bits::new(Some(9_u128.pow(9)), base_nine))),
            ("cantor", Box::new(Bits::new(Some((1..=9).product()), rank))),
        ]
    }
}

impl Encoded for Letters {
    fn tables(&self) -> Vec<Named<Word>> {
        let spell = |word: Word, text: &mut Vec<u8>| {
            text.extend((0..word.length).rev().map(|bit| b'B' - (word.bits >> bit & 1) as u8));
        };
        let words = 1_u128.checked_shl(self.from.length);
        vec![
            ("bit-mask", Box::new(Bits::new(words, |word: Word| word.bits as usize))),
            ("elf-hash", Box::new(Chains::new(spell, elf_hash))),
            ("bkdr-hash", Box::new(Chains::new(spell, bkdr_hash))),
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
