//! The quick readers of rows and of cases against the reader of single tokens.

use frontier::speedup::cases::read_cases;
use frontier::speedup::rows::{read_rows, read_small_pairs, Column};
use frontier::{Input, Result};
use frontier_jury::random::{seeded, Rng};
use rand::Rng as _;

/// Random lines with up to two stray bytes, and about as many rows as there are lines.
fn untidy(rng: &mut Rng, round: usize, line: impl Fn(&mut Rng) -> String) -> (Vec<u8>, u32) {
    let count = rng.random_range(0..if round % 100 == 0 { 19_000 } else { 30 });
    let mut text: Vec<u8> = (0..count).flat_map(|_| line(rng).into_bytes()).collect();
    for _ in 0..round % 3 {
        let odd = b"09 \n\r\t+-:/p\0\xB0\xFF";
        text.insert(rng.random_range(0..=text.len()), odd[rng.random_range(0..odd.len())]);
    }
    text.resize(text.len() + rng.random_range(0..100), b'\n');
    (text, (count + rng.random_range(0..3_u32)).saturating_sub(1))
}

/// The numbers and the place after them, or the refusal, must be those of `Input::number`.
fn assert_alike(
    (text, count): &(Vec<u8>, u32),
    columns: &[Column],
    quick: impl Fn(&mut Input, &mut Vec<u32>) -> Result<()>,
) {
    let (mut input, mut numbers) = (Input::new(&text[..]), Vec::new());
    let found = quick(&mut input, &mut numbers).map(|()| (numbers, input.error("more")));
    let mut input = Input::new(&text[..]);
    let wanted = columns.iter().cycle().take(columns.len() * *count as usize);
    let numbers: Result<Vec<_>> =
        wanted.map(|(what, range)| input.number(what, range.clone())).collect();
    assert_eq!(found, numbers.map(|numbers| (numbers, input.error("more"))));
}

#[test]
fn rows_are_read_and_refused_just_as_single_numbers_are() {
    let columns = [("a", 1..=999), ("b", 0..=99_999_999), ("c", 0..=u32::MAX)];
    let mut rng = seeded(1);
    for round in 0..3000 {
        let file = untidy(&mut rng, round, |rng| {
            let [b, c] = [6, 0].map(|least| rng.random::<u32>() >> rng.random_range(least..32));
            format!("{} {b} {c}\n", rng.random_range(1..=999))
        });
        assert_alike(&file, &columns, |input, numbers| {
            read_rows(input, file.1, columns.clone(), |row| numbers.extend(row))
        });
    }
}

fn assert_pairs_alike(file: (Vec<u8>, u32), columns: [Column; 2]) {
    assert_alike(&file, &columns, |input, numbers| {
        read_small_pairs(input, file.1, columns.clone(), |row| numbers.extend(row))
    });
}

#[test]
fn small_pairs_are_read_and_refused_just_as_single_numbers_are() {
    let mut rng = seeded(1);
    for round in 0..3000 {
        let file = untidy(&mut rng, round, |rng| {
            format!("{} {}\n", rng.random_range(1..=30), rng.random_range(0..=120))
        });
        assert_pairs_alike(file, [("a", 1..=30), ("b", 0..=120)]);
    }
    for pair in ["1 2\n", "1 23\n", "12 3\n", "98 79\n"] {
        for (at, byte) in (0..pair.len()).flat_map(|at| (0..=255).map(move |byte| (at, byte))) {
            let mut text = pair.repeat(5).into_bytes();
            text[pair.len() + at] = byte;
            assert_pairs_alike((text, 5), [("a", 0..=999), ("b", 0..=999)]);
        }
    }
}

#[test]
fn cases_and_the_lines_of_their_refusals_are_the_same_without_the_quick_way() {
    let any = |input: &mut Input| Ok([input.word::<1>("a digit")?, input.word("a digit")?]);
    let usual = |[a, space, b, end]: [u8; 4]| {
        (a > b' ' && b > b' ' && [space, end] == *b" \n").then_some([[a], [b]])
    };
    let (mut rng, mut refusals) = (seeded(1), 0);
    for round in 0..1000 {
        let (text, _) = untidy(&mut rng, round, |rng| format!("{} 7\n", rng.random_range(0..10)));
        let [quick, plain] = [true, false].map(|is_quick| {
            let (usual, mut cases) = (|line| usual(line).filter(|_| is_quick), Vec::new());
            let end = read_cases(&mut Input::new(&text[..]), usual, any, |case| {
                cases.push(case);
                Ok(())
            });
            (cases, end)
        });
        assert_eq!(quick, plain);
        refusals += usize::from(plain.1.is_err());
    }
    assert!((100..900).contains(&refusals), "{refusals}");
}
