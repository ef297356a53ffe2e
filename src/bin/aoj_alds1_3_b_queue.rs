//! Aizu ALDS1_3_B Queue (循环队列): jobs take turns of at most q; say when each one finishes.
//!
//! - State: a waiting job, and the time that it still needs.
//! - Moves: the job runs for one turn and, unless that finishes it, waits again at the tail.
//! - Goal: the last turn of the last job, which leaves the queue empty.
//! - Encoding: the job's number and its time left, eight bytes. The names never move.
//! - States: one for each turn, up to 1,000,000, but never more than n in the queue at once.
//! - Shortest: nothing is chosen. This is breadth-first search's loop on its own: layer d is the
//!   jobs that need a d-th turn, in their first order.
//! - Trap: an array of n slots that does not wrap. Its tail runs off the end while the slots
//!   before its head lie empty: false overflow (假溢出).
//!
//! A job with exactly q left finishes in this turn, and does not queue again with nothing to do.

use frontier::search::Space;
use frontier::{Bump, Input, Output, Queue, Result};
use std::fmt;

pub struct Schedule {
    pub quantum: u32,
    pub times: Vec<u32>,
    /// All the names, byte for byte as typed, one after another.
    names: Vec<u8>,
    /// Where each name starts, and where the last one ends.
    starts: Vec<usize>,
    /// The job that finishes last.
    last: u32,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Turn {
    /// From 0.
    pub job: u32,
    pub left: u32,
}

pub fn solve(input: &mut Input, out: &mut Output) -> Result<()> {
    read(input, |schedule| {
        let arena = Bump::new();
        let mut waiting = Queue::new(&arena);
        schedule.first_turns().for_each(|turn| waiting.push(turn));
        let mut clock = 0_u64;
        while let Some(Turn { job, left }) = waiting.pop() {
            if left > schedule.quantum {
                clock += u64::from(schedule.quantum);
                waiting.push(Turn { job, left: left - schedule.quantum });
            } else {
                clock += u64::from(left);
                out.text(schedule.name(job)).byte(b' ').number(clock).end_line()?;
            }
        }
        Ok(())
    })
}

impl Schedule {
    pub fn name(&self, job: u32) -> &[u8] {
        &self.names[self.starts[job as usize]..self.starts[job as usize + 1]]
    }

    fn first_turns(&self) -> impl Iterator<Item = Turn> + '_ {
        self.times.iter().zip(0..).map(|(&left, job)| Turn { job, left })
    }
}

pub fn read(input: &mut Input, mut each: impl FnMut(&Schedule) -> Result<()>) -> Result<()> {
    let count: u32 = input.number("the number of jobs", 1..=10_000_000)?;
    let quantum = input.number("the length of a turn", 1..=1_000_000_000)?;
    let mut schedule = Schedule { quantum, times: vec![], names: vec![], starts: vec![0], last: 0 };
    let (mut all_turns, mut most_turns) = (0, 0);
    for job in 0..count {
        schedule.names.extend_from_slice(input.token("a job's name")?);
        let time: u32 = input.number("a job's time", 0..=1_000_000_000)?;
        schedule.starts.push(schedule.names.len());
        schedule.times.push(time);
        let turns = time.saturating_sub(1) / quantum + 1;
        if turns >= most_turns {
            (schedule.last, most_turns) = (job, turns);
        }
        all_turns += turns;
        if all_turns > 100_000_000 {
            return Err(input.error("a time that keeps the turns within 100000000 in all"));
        }
    }
    each(&schedule)
}

/// For `frontier trace`: the same rules as a tree, whose breadth-first queue is the job queue.
impl Space for Schedule {
    type State = Node;
    /// How long the job runs.
    type Move = u32;

    fn start(&self) -> Node {
        Node(None)
    }

    fn is_goal(&self, node: Node) -> bool {
        matches!(node.0, Some(turn) if turn.job == self.last && turn.left <= self.quantum)
    }

    fn moves(&self, node: Node, mut visit: impl FnMut(u32, Node)) {
        match node.0 {
            None => self.first_turns().for_each(|turn| visit(0, Node(Some(turn)))),
            Some(Turn { job, left }) if left > self.quantum => {
                visit(self.quantum, Node(Some(Turn { job, left: left - self.quantum })));
            }
            Some(_) => {}
        }
    }
}

/// A turn, or the root whose children are all the first turns.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Node(pub Option<Turn>);

impl fmt::Debug for Node {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        match self.0 {
            None => formatter.write_str("start"),
            Some(turn) => write!(formatter, "job{}({})", turn.job + 1, turn.left),
        }
    }
}

fn main() {
    frontier::run(solve)
}
