//! City Routes (城市路线): list every route between two cities that repeats no city, shorter first.
//!
//! - State: the city, and the set of cities on the route so far.
//! - Moves: along a road to a city outside that set, smallest first (`puzzle::routes`).
//! - Goal: the city t. Every way there is wanted, so there is no seen-set.
//! - Encoding: a set of cities is one word, a bit each; a whole route takes five bits a city.
//! - States: at most 20 for each route printed, because no dead end is entered.
//! - Shortest: a queue hands out routes by length, and those of one length in dictionary order.
//! - Trap: one seen-set for the whole search. A city is closed only to the routes that pass it.
//!
//! Shortcut: the queue carries every unfinished route through every layer. Depth-first search
//! holds just one, and meets the routes in dictionary order. Dropping each into the pile for its
//! length keeps that order within a pile, so the piles in turn are the answer, with no sorting.

use frontier::puzzle::routes::{Map, Stop};
use frontier::search::Space;
use frontier::{Bump, Input, Output, Queue, Result};

/// Five bits for each city, the latest lowest.
type Route = u128;
const MOST_CITIES: u8 = 25;
const MOST_ROUTES: usize = 1_000_000;

/// The finished routes, by their number of roads.
#[derive(Default)]
struct Piles {
    by_length: [Vec<Route>; MOST_CITIES as usize],
    count: usize,
}

/// The lecture's method. Like `depth_first`, it gives `None` if there are too many routes.
fn breadth_first(map: &Map, piles: &mut Piles) -> Option<()> {
    let arena = Bump::new();
    let mut open = Queue::new(&arena);
    open.push(Route::from(map.from));
    while let Some(route) = open.pop() {
        let visited = (0..=length(route)).fold(0, |set, back| set | 1 << city(route, back));
        let stop = Stop { city: city(route, 0), visited };
        if map.is_goal(stop) {
            piles.add(route)?;
        }
        map.moves(stop, |next, _| open.push(route << 5 | Route::from(next)));
        // With dead ends pruned, each waiting route ends as at least one of its own.
        if open.len() > MOST_ROUTES {
            return None;
        }
    }
    Some(())
}

fn depth_first(map: &Map, stop: Stop, route: Route, piles: &mut Piles) -> Option<()> {
    if map.is_goal(stop) {
        return piles.add(route);
    }
    for next in map.onward(stop) {
        depth_first(map, next, route << 5 | Route::from(next.city), piles)?;
    }
    Some(())
}

/// The number of roads. No city is 0, so the highest bit belongs to the first.
fn length(route: Route) -> usize {
    (127 - route.leading_zeros() as usize) / 5
}

/// The city that lies `back` roads before the route's end.
fn city(route: Route, back: usize) -> u8 {
    (route >> (5 * back)) as u8 & 31
}

impl Piles {
    fn add(&mut self, route: Route) -> Option<()> {
        self.by_length[length(route)].push(route);
        self.count += 1;
        (self.count <= MOST_ROUTES).then_some(())
    }
}

pub fn solve_plain(input: &mut Input, out: &mut Output) -> Result<()> {
    answer(input, out, breadth_first)
}

pub fn solve(input: &mut Input, out: &mut Output) -> Result<()> {
    answer(input, out, |map, piles| depth_first(map, map.start(), map.from.into(), piles))
}

type Search = fn(&Map, &mut Piles) -> Option<()>;

fn answer(input: &mut Input, out: &mut Output, search: Search) -> Result<()> {
    let (mut piles, mut finished) = (Piles::default(), None);
    read(input, |map| {
        finished = search(map, &mut piles);
        Ok(())
    })?;
    finished.ok_or_else(|| input.error_found("a map with at most 1000000 routes", "more"))?;
    if piles.count == 0 {
        return out.text("No solution !").end_line();
    }
    piles.by_length.iter().try_for_each(|pile| write(out, pile))
}

pub fn read(input: &mut Input, mut each: impl FnMut(&Map) -> Result<()>) -> Result<()> {
    let cities = input.number("the number of cities", 2..=MOST_CITIES)?;
    let roads: u32 = input.number("the number of roads", 0..=1_000_000_000)?;
    let from = input.number("the start city", 1..=cities)?;
    let to = input.number("the target city", 1..=cities)?;
    if to == from {
        return Err(input.error("a target city other than the start"));
    }
    let mut map = Map::new(from, to);
    for _ in 0..roads {
        let one = input.number("a road's first city", 1..=cities)?;
        map.add_road(one, input.number("a road's second city", 1..=cities)?);
    }
    each(&map)
}

/// Neighbours in a pile begin alike, so each line is the one before with a new ending.
fn write(out: &mut Output, pile: &[Route]) -> Result<()> {
    let mut line = [0; "25 -> ".len() * MOST_CITIES as usize];
    // Where in the line the city `back` roads before the end begins.
    let mut columns = [0; MOST_CITIES as usize];
    let mut before = 0;
    for &route in pile {
        let first_change = length(route ^ before);
        let mut end = columns[first_change];
        for back in (0..first_change + 1).rev() {
            columns[back] = end;
            let city = city(route, back);
            // A leading zero is written, and then written over.
            line[end] = b'0' + city / 10;
            end += usize::from(city >= 10);
            line[end] = b'0' + city % 10;
            line[end + 1..end + 5].copy_from_slice(b" -> ");
            end += 5;
        }
        out.text("Dep = ").number(length(route) as u8).text(" : ");
        out.text(&line[..end - " -> ".len()]).end_line()?;
        before = route;
    }
    Ok(())
}

fn main() {
    frontier::run(if cfg!(feature = "plain") { solve_plain } else { solve })
}
