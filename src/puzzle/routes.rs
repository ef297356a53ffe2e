//! Routes that repeat no city (简单路径), on a map small enough for a set of cities to be one word.

use crate::search::Space;
use std::{fmt, iter};

/// Cities are numbered from 1, and city c is bit c of a set.
pub const LAST_CITY: u8 = 31;

#[derive(Clone, Copy)]
pub struct Map {
    /// For each city, the set of its neighbours.
    pub roads: [u32; 32],
    pub from: u8,
    pub to: u8,
}

/// The end of a route so far. The order of the visited cities changes nothing about what follows.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Stop {
    pub city: u8,
    /// It includes `city`.
    pub visited: u32,
}

impl Map {
    /// With no roads yet.
    pub fn new(from: u8, to: u8) -> Map {
        Map { roads: [0; 32], from, to }
    }

    pub fn add_road(&mut self, one: u8, other: u8) {
        self.roads[usize::from(one)] |= 1 << other;
        self.roads[usize::from(other)] |= 1 << one;
    }

    /// The next stops from which the target can still be reached, smallest city first.
    ///
    /// This is the pruning (剪枝): a flood from the target through the unvisited cities. What it
    /// does not reach is a dead end, however many roads it has.
    #[inline]
    pub fn onward(&self, stop: Stop) -> impl Iterator<Item = Stop> {
        let mut choices = self.roads[usize::from(stop.city)] & !stop.visited;
        // A lone choice needs no test: if any route passes this stop, it goes that way.
        if choices & choices.wrapping_sub(1) != 0 {
            let mut flooded = 1_u32 << self.to;
            let mut open = flooded;
            while open != 0 && choices & !flooded != 0 {
                let new = self.roads[open.trailing_zeros() as usize] & !stop.visited & !flooded;
                flooded |= new;
                open = (open & (open - 1)) | new;
            }
            choices &= flooded;
        }
        members(choices).map(move |city| Stop { city, visited: stop.visited | 1 << city })
    }
}

/// The cities of a set, in ascending order.
#[inline]
fn members(mut set: u32) -> impl Iterator<Item = u8> {
    iter::from_fn(move || {
        let city = set.trailing_zeros() as u8;
        set &= set.checked_sub(1)?;
        Some(city)
    })
}

impl Space for Map {
    type State = Stop;
    /// The city to go to.
    type Move = u8;

    fn start(&self) -> Stop {
        Stop { city: self.from, visited: 1 << self.from }
    }

    fn is_goal(&self, stop: Stop) -> bool {
        stop.city == self.to
    }

    fn moves(&self, stop: Stop, mut visit: impl FnMut(u8, Stop)) {
        if !self.is_goal(stop) {
            self.onward(stop).for_each(|next| visit(next.city, next));
        }
    }
}

/// As in `4{1,2,4}`.
impl fmt::Debug for Stop {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let visited: Vec<String> = members(self.visited).map(|city| city.to_string()).collect();
        write!(formatter, "{}{{{}}}", self.city, visited.join(","))
    }
}
