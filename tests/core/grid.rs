//! The grid's reader and its border.

use frontier::{Grid, Input};

fn refusal(text: &str) -> String {
    let mut input = Input::new(text.as_bytes());
    let start = Grid::read(&mut input, 2, 3, b"#.S").and_then(|grid| grid.find_one(b'S', &input));
    start.unwrap_err().to_string()
}

#[test]
fn a_bad_grid_is_refused_with_its_cause() {
    assert_eq!(refusal("S..\n..\n"), "line 2: expected a row of length 3, found `..`");
    assert_eq!(refusal("S...\n...\n"), "line 1: expected a row of length 3, found `S...`");
    assert_eq!(refusal("S..\n.q.\n"), "line 2: expected one of `#.S`, found `q`");
    assert_eq!(refusal("S..\n"), "line 1: expected a row of the grid, found the end of the input");
    assert_eq!(refusal("...\n...\n"), "line 2: expected one `S` in the grid, found 0");
    assert_eq!(refusal("s..\n..S\n"), "line 2: expected one `S` in the grid, found 2");
    assert_eq!(refusal("SS.\n.SS\n"), "line 2: expected one `S` in the grid, found 4");
    assert!(refusal("S。\n...\n").starts_with("line 1: expected a row made of `#.S`, found `S"));
}

#[test]
fn a_row_is_taken_only_if_each_byte_is_of_the_alphabet() {
    for alphabet in [b"#.S", b"#.\xF0"] {
        for length in [1, 7, 8, 9, 16, 21] {
            for (at, byte) in (0..length).flat_map(|at| (0..=255).map(move |byte| (at, byte))) {
                let mut row: Vec<u8> = b"#.".iter().copied().cycle().take(length).collect();
                row[at] = byte;
                let grid = Grid::read(&mut Input::new(&row[..]), 1, length, alphabet);
                row.make_ascii_uppercase();
                let expected = alphabet.contains(&row[at]).then_some(row);
                assert_eq!(grid.ok().map(|grid| grid.row(0).to_vec()), expected);
            }
        }
    }
}

#[test]
fn the_border_is_two_cells_thick() {
    let grid = Grid::new(1, 1, false, true);
    let centre = grid.cell(0, 0);
    assert_eq!(grid.cells().collect::<Vec<_>>(), [centre]);
    assert!(!grid[centre]);
    assert!(grid
        .sides(centre)
        .iter()
        .flat_map(|&it| grid.sides(it))
        .all(|it| grid[it] != (it == centre)));
}

#[test]
fn every_character_of_a_row_of_any_length_is_checked() {
    for columns in 1..70 {
        for odd in 0..columns {
            let read = |character| {
                let mut row = vec![b'.'; columns];
                row[odd] = character;
                let grid = Grid::read(&mut Input::new(&row[..]), 1, columns, b"#.S");
                grid.ok().map(|grid| grid.row(0)[odd])
            };
            assert_eq!(b"Ss?\n".map(read), [Some(b'S'), Some(b'S'), None, None]);
        }
    }
}

#[test]
fn a_new_border_leaves_the_inside_alone() {
    let mut grid = Grid::new(2, 3, 1, 0);
    grid.set_border(7);
    assert_eq!(grid.values(), Grid::new(2, 3, 1, 7).values());
}
