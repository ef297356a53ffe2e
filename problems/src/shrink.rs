//! Building blocks for [`Jury::shrink`](crate::Jury::shrink).

use std::iter::successors;

/// Numbers from `least` up to just below `number`, halving the gap each time.
pub fn smaller(number: usize, least: usize) -> impl Iterator<Item = usize> + Clone {
    let gaps = successors(Some(number.saturating_sub(least)), |gap| Some(gap / 2));
    gaps.take_while(|&gap| gap > 0).map(move |gap| number - gap)
}

/// `items` without a half, a quarter, ..., one item. A long list loses only large parts.
pub fn sublists<T: Clone>(items: &[T]) -> Vec<Vec<T>> {
    const MOST_ITEMS_COPIED: usize = 1 << 20;
    let lengths = successors(Some(items.len()), |length| Some(length / 2));
    let cuts = lengths.take_while(|&length| length > 0).flat_map(|length| {
        (0..items.len()).step_by(length).map(move |start| start..items.len().min(start + length))
    });
    cuts.take(3 + MOST_ITEMS_COPIED / items.len().max(1))
        .map(|cut| [&items[..cut.start], &items[cut.end..]].concat())
        .collect()
}
