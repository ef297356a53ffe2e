//! The lectures' ways to remember which states have been seen (判重).

use frontier::search::{HashedSeen, Seen};
use std::hash::Hash;

pub trait Table<State> {
    /// Marks `state`, and says whether it is new.
    fn insert(&mut self, state: State) -> bool;

    /// What it needs now, where a state takes `state_bytes`; none if that is 2⁶⁴ or more.
    fn bytes(&self, state_bytes: usize) -> Option<u64>;

    fn collisions(&self) -> Option<u64> {
        None
    }
}

/// Compares a state with every one before it.
impl<State: Eq> Table<State> for Vec<State> {
    fn insert(&mut self, state: State) -> bool {
        let new = !self.contains(&state);
        self.extend(new.then_some(state));
        new
    }

    fn bytes(&self, state_bytes: usize) -> Option<u64> {
        Some((self.len() * state_bytes) as u64)
    }
}

/// A bit for every number that a state might have.
pub struct Bits<Number> {
    /// Allocated by the first insertion, which the budget may refuse.
    bits: Vec<u8>,
    bytes: Option<u64>,
    number: Number,
}

impl<Number> Bits<Number> {
    pub fn new(numbers: Option<u128>, number: Number) -> Self {
        let bytes = numbers.and_then(|numbers| numbers.div_ceil(8).try_into().ok());
        Bits { bits: Vec::new(), bytes, number }
    }
}

impl<State, Number: Fn(State) -> usize> Table<State> for Bits<Number> {
    fn insert(&mut self, state: State) -> bool {
        if self.bits.is_empty() {
            self.bits = vec![0; self.bytes.unwrap_or(0) as usize];
        }
        let number = (self.number)(state);
        let (byte, bit) = (&mut self.bits[number / 8], 1 << (number % 8));
        std::mem::replace(byte, *byte | bit) & bit == 0
    }

    fn bytes(&self, _: usize) -> Option<u64> {
        self.bytes
    }
}

/// The core's hash set, which the solutions use.
pub struct HashSet<State> {
    pub set: HashedSeen<State>,
    pub states: usize,
}

impl<State: Eq + Hash> Table<State> for HashSet<State> {
    fn insert(&mut self, state: State) -> bool {
        let new = self.set.insert(state);
        self.states += usize::from(new);
        new
    }

    /// std's table is a power of two in size, at most 7/8 full, with one more byte for each slot.
    fn bytes(&self, state_bytes: usize) -> Option<u64> {
        let slots = (self.states * 8).div_ceil(7).next_power_of_two();
        Some((slots * (state_bytes + 1)) as u64)
    }
}

/// A prime number of buckets, each a chain of the strings whose hash falls there (拉链法).
pub struct Chains<State> {
    spell: fn(State, &mut Vec<u8>),
    hash: fn(&[u8]) -> u32,
    /// Strings are numbered from 1, and 0 ends a chain.
    heads: Vec<u32>,
    links: Vec<u32>,
    /// The strings end to end; all have one length.
    text: Vec<u8>,
    collisions: u64,
}

impl<State> Chains<State> {
    pub fn new(spell: fn(State, &mut Vec<u8>), hash: fn(&[u8]) -> u32) -> Self {
        let heads = vec![0; 1_000_003];
        Chains { spell, hash, heads, links: Vec::new(), text: Vec::new(), collisions: 0 }
    }
}

impl<State> Table<State> for Chains<State> {
    fn insert(&mut self, state: State) -> bool {
        let end = self.text.len();
        (self.spell)(state, &mut self.text);
        let (known, string) = self.text.split_at(end);
        let bucket = (self.hash)(string) as usize % self.heads.len();
        let mut link = self.heads[bucket];
        while let Some(index) = (link as usize).checked_sub(1) {
            if known[index * string.len()..].starts_with(string) {
                self.text.truncate(end);
                return false;
            }
            link = self.links[index];
        }
        self.collisions += u64::from(self.heads[bucket] != 0);
        self.links.push(self.heads[bucket]);
        self.heads[bucket] = self.links.len() as u32;
        true
    }

    fn bytes(&self, _: usize) -> Option<u64> {
        Some((size_of_val(&*self.heads) + size_of_val(&*self.links) + self.text.len()) as u64)
    }

    fn collisions(&self) -> Option<u64> {
        Some(self.collisions)
    }
}

/// Shifts each letter in by four bits, and folds what reaches the top four back in.
pub fn elf_hash(text: &[u8]) -> u32 {
    text.iter().fold(0, |hash: u32, &letter| {
        let hash = (hash << 4).wrapping_add(letter.into());
        let top = hash & 0xF000_0000;
        (hash ^ top >> 24) & !top
    })
}

/// The letters as digits in base 131, cut to 31 bits.
pub fn bkdr_hash(text: &[u8]) -> u32 {
    let digit = |hash: u32, &letter: &u8| hash.wrapping_mul(131).wrapping_add(letter.into());
    text.iter().fold(0, digit) & 0x7FFF_FFFF
}
