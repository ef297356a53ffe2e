use frontier::cantor::{rank, unrank};

/// The textbook step to the next permutation in dictionary order.
fn advance(items: &mut [u8]) -> bool {
    let Some(pivot) = items.windows(2).rposition(|pair| pair[0] < pair[1]) else { return false };
    let larger = items.iter().rposition(|&item| item > items[pivot]).unwrap();
    items.swap(pivot, larger);
    items[pivot + 1..].reverse();
    true
}

#[test]
fn ranks_count_all_permutations_of_up_to_nine_in_dictionary_order() {
    for length in 0..=9 {
        let mut items: Vec<u8> = (0..length).collect();
        let mut unranked = items.clone();
        for expected in 0.. {
            assert_eq!(rank(&items), expected);
            unrank(expected, &mut unranked);
            assert_eq!(unranked, items);
            if !advance(&mut items) {
                assert_eq!(expected + 1, (1..=usize::from(length)).product());
                break;
            }
        }
    }
}

#[test]
fn only_the_order_of_the_items_matters() {
    assert_eq!(rank(&[9, 1, 5]), rank(&[2, 0, 1]));
}
