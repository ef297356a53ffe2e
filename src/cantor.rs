//! Cantor expansion (康托展开): a permutation's place in dictionary order.
//!
//! It numbers the n! permutations 0, 1, 2, ... without gaps, so a table needs n! entries rather
//! than nⁿ. Each position contributes one digit: how many later items are smaller. With k items
//! left that digit has k possible values, so the digits form a number in a falling base.

/// The rank of up to 12 different numbers among their own permutations.
///
/// ```
/// assert_eq!(frontier::cantor::rank(&[1, 2, 3]), 0);
/// assert_eq!(frontier::cantor::rank(&[3, 2, 1]), 5);
/// ```
#[inline]
pub fn rank(items: &[u8]) -> usize {
    let mut rank = 0;
    for (position, item) in items.iter().enumerate() {
        let smaller_later = items[position + 1..].iter().filter(|&later| later < item).count();
        rank = rank * (items.len() - position) + smaller_later;
    }
    rank
}

/// [`rank`] for a permutation of `0..8`, in one step per item rather than one per pair.
///
/// ```
/// assert_eq!(frontier::cantor::rank_of_eight([7, 6, 5, 4, 3, 2, 1, 0]), 40_319);
/// ```
#[inline(always)]
pub fn rank_of_eight(items: [u8; 8]) -> usize {
    // Octal digit v counts the values below v that are still to come.
    let mut smaller_later: u32 = 0o7654_3210;
    let mut rank = 0;
    for (position, &item) in items[..7].iter().enumerate() {
        rank = rank * (8 - position) + (smaller_later >> (3 * item) & 7) as usize;
        smaller_later = smaller_later.wrapping_sub(0o1111_1110 << (3 * item));
    }
    rank
}

/// Fills `items` with the permutation of `0..items.len()` that has this rank (逆康托展开).
///
/// ```
/// let mut items = [0; 3];
/// frontier::cantor::unrank(3, &mut items);
/// assert_eq!(items, [1, 2, 0]);
/// ```
#[inline]
pub fn unrank(mut rank: usize, items: &mut [u8]) {
    // From the right: each digit takes its place among the later items, and the larger make room.
    for position in (0..items.len()).rev() {
        let base = items.len() - position;
        let digit = (rank % base) as u8;
        rank /= base;
        items[position] = digit;
        for later in &mut items[position + 1..] {
            *later += u8::from(*later >= digit);
        }
    }
}
