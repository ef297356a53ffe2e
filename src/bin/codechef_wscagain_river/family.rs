//! A family of sets of items (集族), with one bit for each set that there could be.
//!
//! Set s is bit s % 64 of word s / 64. So the first six items choose the bit, and the other items
//! choose the word.

/// For each of the first six items, the bits of a word whose sets contain it.
const CONTAINING: [u64; 6] = [
    0xAAAA_AAAA_AAAA_AAAA,
    0xCCCC_CCCC_CCCC_CCCC,
    0xF0F0_F0F0_F0F0_F0F0,
    0xFF00_FF00_FF00_FF00,
    0xFFFF_0000_FFFF_0000,
    0xFFFF_FFFF_0000_0000,
];

pub struct Family {
    words: Vec<u64>,
    /// With fewer than six items, so many bits at the top of the only word stand for no set.
    spare_bits: u32,
}

impl Family {
    pub fn every_set(items: u32) -> Self {
        let spare_bits = 64_u32.saturating_sub(1 << items);
        Family { words: vec![u64::MAX >> spare_bits; 1 << items.saturating_sub(6)], spare_bits }
    }

    pub fn only(set: u32, items: u32) -> Self {
        let mut family = Family::every_set(items);
        family.words.fill(0);
        family.words[set as usize / 64] = 1 << (set % 64);
        family
    }

    pub fn contains(&self, set: u32) -> bool {
        self.words[set as usize / 64] >> (set % 64) & 1 == 1
    }

    pub fn size(&self) -> u32 {
        self.words.iter().map(|word| word.count_ones()).sum()
    }

    pub fn keep_only(&mut self, allowed: &Family) {
        for (word, allowed) in self.words.iter_mut().zip(&allowed.words) {
            *word &= allowed;
        }
    }

    pub fn drop_supersets_of(&mut self, set: u32) {
        let low_items = (0..6).filter(|item| set >> item & 1 == 1);
        let bits = low_items.fold(u64::MAX, |bits, item| bits & CONTAINING[item]);
        let high_items = set as usize / 64;
        for (index, word) in self.words.iter_mut().enumerate() {
            if index & high_items == high_items {
                *word &= !bits;
            }
        }
    }

    /// Adds every set that is a member less one item.
    pub fn add_sets_one_smaller(&mut self) {
        // A word takes only from itself and from later words, which are still as they were.
        for index in 0..self.words.len() {
            let before = self.words[index];
            let mut after = before;
            for (item, containing) in CONTAINING.iter().enumerate() {
                after |= (before & containing) >> (1 << item);
            }
            for item in 0..self.words.len().trailing_zeros() {
                after |= self.words[index | 1 << item];
            }
            self.words[index] = after;
        }
    }

    /// The complement of set s is `all - s`, so this reads all the bits backwards.
    pub fn complement_each(&mut self) {
        self.words.reverse();
        for word in &mut self.words {
            *word = word.reverse_bits() >> self.spare_bits;
        }
    }
}
