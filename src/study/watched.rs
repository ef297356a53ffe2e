//! Counts the core's own searches, which have no hooks, by wrapping their space and seen-sets.
//!
//! Asking for a state's moves is an expansion, and the seen-set's answer is the child's fate. To
//! stop a search, the space stops offering moves and the queue runs dry.

use super::tree::POINTER;
use super::{Event, Failure, Fate, Outcome, Probe, Side};
use crate::search::{HashedSeen, Path, Seen, Space};
use std::cell::{Cell, RefCell};

pub struct Watched<'a, 'p, S: Space> {
    space: &'a S,
    probe: RefCell<&'a mut Probe<'p, S>>,
    keeps_closed_list: bool,
    phase: Cell<Phase>,
    latest_fate: Cell<Fate>,
    open: Cell<usize>,
    seen: Cell<usize>,
}

#[derive(Clone, Copy, PartialEq)]
enum Phase {
    Searching,
    /// The search asks for moves again as it writes out the path, and those do not count.
    Found,
    Stopped(Failure),
}

impl<'a, 'p, S: Space> Watched<'a, 'p, S> {
    pub fn new(space: &'a S, probe: &'a mut Probe<'p, S>, keeps_closed_list: bool) -> Self {
        probe.begin(space.start(), None);
        Watched {
            space,
            probe: RefCell::new(probe),
            keeps_closed_list,
            phase: Cell::new(Phase::Searching),
            latest_fate: Cell::new(Fate::Opened),
            open: Cell::new(0),
            seen: Cell::new(0),
        }
    }

    pub fn seen_set(&self) -> WatchedSeen<'_, 'a, 'p, S> {
        WatchedSeen { set: HashedSeen::default(), watched: self }
    }

    /// Reports the second root of a bidirectional search.
    pub fn root_at_goal(&self, goal: S::State) {
        self.probe.borrow_mut().report(Event::Root(goal, Side::Backward));
    }

    pub fn stopped(&self) -> Option<Failure> {
        match self.phase.get() {
            Phase::Stopped(failure) => Some(failure),
            _ => None,
        }
    }

    pub fn outcome(&self, path: Option<Path<Self>>) -> Outcome<S> {
        let path = path.ok_or_else(|| self.stopped().unwrap_or(Failure::NoSolution))?;
        Ok(Path { states: path.states, moves: path.moves })
    }

    /// Whether the budget allows taking this node.
    fn take(&self, state: S::State, side: Side) -> bool {
        if self.phase.get() == Phase::Searching {
            self.open.set(self.open.get() - 1);
            if let Err(failure) = self.probe.borrow_mut().take(state, side) {
                self.phase.set(Phase::Stopped(failure));
            }
        }
        self.stopped().is_none()
    }

    fn take_to_expand(&self, state: S::State, side: Side) -> bool {
        let allowed = self.take(state, side);
        if allowed {
            self.probe.borrow_mut().count_expansion();
        }
        allowed
    }

    fn offer_child(&self, step: Option<S::Move>, state: S::State, visit: impl FnOnce()) {
        // A search may know a duplicate without asking its seen-set.
        self.latest_fate.set(Fate::Duplicate);
        visit();
        self.probe.borrow_mut().report(Event::Child(step, state, self.latest_fate.get()));
    }
}

impl<S: Space> Space for Watched<'_, '_, S> {
    type State = S::State;
    type Move = S::Move;
    const REVERSIBLE: bool = S::REVERSIBLE;

    fn start(&self) -> S::State {
        self.space.start()
    }

    fn goal(&self) -> Option<S::State> {
        self.space.goal()
    }

    fn is_goal(&self, state: S::State) -> bool {
        let found = self.space.is_goal(state) && self.take(state, Side::Forward);
        if found {
            self.phase.set(Phase::Found);
        }
        found
    }

    fn moves(&self, state: S::State, mut visit: impl FnMut(S::Move, S::State)) {
        if self.phase.get() == Phase::Found {
            self.space.moves(state, visit);
        } else if self.take_to_expand(state, Side::Forward) {
            self.space.moves(state, |step, next| {
                self.offer_child(Some(step), next, || visit(step, next));
            });
        }
    }

    fn reverse_moves(&self, state: S::State, mut visit: impl FnMut(S::State)) {
        if self.take_to_expand(state, Side::Backward) {
            self.space.reverse_moves(state, |before| {
                self.offer_child(None, before, || visit(before));
            });
        }
    }
}

pub struct WatchedSeen<'w, 'a, 'p, S: Space> {
    set: HashedSeen<S::State>,
    watched: &'w Watched<'a, 'p, S>,
}

impl<S: Space> Seen<S::State> for WatchedSeen<'_, '_, '_, S> {
    fn insert(&mut self, state: S::State) -> bool {
        let (watched, new) = (self.watched, self.set.insert(state));
        watched.latest_fate.set(if new { Fate::Opened } else { Fate::Duplicate });
        let open = watched.open.get() + usize::from(new);
        let seen = watched.seen.get() + usize::from(new);
        watched.open.set(open);
        watched.seen.set(seen);
        let (nodes, pointers) = if watched.keeps_closed_list { (seen, seen) } else { (open, 0) };
        watched.probe.borrow_mut().hold(open, seen + nodes, pointers * POINTER);
        new
    }

    /// Only the other side of a bidirectional search asks this.
    fn contains(&self, state: S::State) -> bool {
        let met = self.set.contains(state);
        if met {
            self.watched.latest_fate.set(Fate::Met);
            self.watched.phase.set(Phase::Found);
        }
        met
    }
}
