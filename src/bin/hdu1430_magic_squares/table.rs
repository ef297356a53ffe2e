//! One breadth-first search of the magic squares, kept as a table of whole answers.

use frontier::cantor;
use frontier::puzzle::magic_squares::{Board, Move, BOARDS, ORDERED};
use frontier::speedup::word::Word;

/// A row is four octal digits.
const ROWS: usize = 8 * 8 * 8 * 8;

/// Breadth-first search from `12345678` to the end. The table of answers is its seen-set.
pub fn answers_by_rank(ranks: &Ranks) -> Vec<Word> {
    let mut answers = vec![Word::NONE; BOARDS];
    answers[ranks.of(Board::from_digits(ORDERED))] = Word::EMPTY;
    // Every board joins the queue once, so a plain array is long enough.
    let (mut queue, mut tail) = (vec![Board::from_digits(ORDERED); BOARDS + 1], 1);
    for head in 0..BOARDS {
        let board = queue[head];
        let moves = answers[ranks.of(board)];
        for &step in &Move::ALL {
            let next = board.after(step);
            let answer = &mut answers[ranks.of(next)];
            // Always write, and count only what is new: whether it is new cannot be predicted.
            let new = usize::from(*answer == Word::NONE);
            *answer = [*answer, moves.with_last(step as usize)][new];
            queue[tail] = next;
            tail += new;
        }
    }
    answers
}

/// The Cantor rank in two look-ups. In dictionary order, the 24 boards with one top row stand
/// together, and the bottom row's own rank says which of them it is.
pub struct Ranks {
    first_with_top: [u16; ROWS],
    of_bottom: [u8; ROWS],
}

impl Default for Ranks {
    fn default() -> Ranks {
        let mut ranks = Ranks { first_with_top: [0; ROWS], of_bottom: [0; ROWS] };
        let mut colours = [0; 8];
        for rank in (0..BOARDS).step_by(24) {
            cantor::unrank(rank, &mut colours);
            // Every row that is the top of one board is the bottom of another.
            let row = Board::new(colours).0 as usize / ROWS;
            ranks.first_with_top[row] = rank as u16;
            ranks.of_bottom[row] = cantor::rank(&colours[..4]) as u8;
        }
        ranks
    }
}

impl Ranks {
    #[inline(always)]
    pub fn of(&self, Board(digits): Board) -> usize {
        let (top, bottom) = (digits as usize / ROWS, digits as usize % ROWS);
        usize::from(self.first_with_top[top]) + usize::from(self.of_bottom[bottom])
    }
}
