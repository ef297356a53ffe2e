//! The graph problems on every small graph, and the path checker on answers that it must refuse.

#[allow(dead_code)]
#[path = "../src/bin/aoj_alds1_3_b_queue.rs"]
mod aoj_queue;
#[allow(dead_code)]
#[path = "../src/bin/city_routes.rs"]
mod city_routes;
mod common;
#[allow(dead_code)]
#[path = "../src/bin/fewest_hops/main.rs"]
mod fewest_hops;
#[allow(dead_code)]
#[path = "../src/bin/uva208_firetruck.rs"]
mod uva208;
#[allow(dead_code)]
#[path = "../src/bin/yosupo_shortest_path/main.rs"]
mod yosupo;

use frontier::puzzle::routes::{Map, Stop};
use frontier::search::{bfs, HashedSeen, Space};
use frontier::speedup::{adjacency::Piles, forks::Forks, numbers::space_and_number};
use frontier::{Bump, Input, Output};
use frontier_jury::random::{seeded, Size};
use frontier_jury::{Spacing, Verdict};
use rand::Rng as _;

/// Each set of edges between the vertices 1 to n.
fn every_graph(n: u8) -> impl Iterator<Item = Vec<(u8, u8)>> {
    let pairs: Vec<_> = (1..=n).flat_map(|b| (1..b).map(move |a| (a, b))).collect();
    (0..1 << pairs.len()).map(move |set| {
        (0..pairs.len()).filter(|bit| set >> bit & 1 == 1).map(|bit| pairs[bit]).collect()
    })
}

#[test]
fn every_graph_of_five_vertices() {
    for edges in every_graph(5) {
        let lines: String = edges.iter().map(|(a, b)| format!("{a} {b}\n")).collect();
        let input = format!("5 {} 3 2\n{lines}", edges.len());
        common::assert_all_right(
            "fewest_hops",
            &[fewest_hops::solve_plain, fewest_hops::solve],
            &input,
        );
        let both = [city_routes::solve_plain, city_routes::solve];
        common::assert_all_right("city_routes", &both, &input);
        let input = format!("3\n{lines}0 0\n");
        common::assert_all_right("uva208_firetruck", &[uva208::solve_plain, uva208::solve], &input);
    }
}

#[test]
fn pruning_keeps_every_route_and_enters_no_dead_end() {
    fn unpruned(map: &Map, city: u8, visited: u32) -> u32 {
        if city == map.to {
            return 1;
        }
        let open = map.roads[usize::from(city)] & !visited;
        let onward = (1..=6).filter(|next| open >> next & 1 == 1);
        onward.map(|next| unpruned(map, next, visited | 1 << next)).sum()
    }
    /// The leaves of the search tree.
    fn ends(map: &Map, stop: Stop) -> u32 {
        let mut below = 0;
        map.moves(stop, |_, next| below += ends(map, next));
        below.max(1)
    }
    fn routes(map: &Map, stop: Stop) -> u32 {
        let mut count = u32::from(map.is_goal(stop));
        map.moves(stop, |_, next| count += routes(map, next));
        count
    }
    for edges in every_graph(6) {
        let mut map = Map::new(1, 4);
        edges.iter().for_each(|&(a, b)| map.add_road(a, b));
        let expected = unpruned(&map, 1, 1 << 1);
        assert_eq!(routes(&map, map.start()), expected, "{edges:?}");
        assert_eq!(ends(&map, map.start()), expected.max(1), "{edges:?}");
        assert_eq!(Forks::new(&map, "", expected).unwrap().routes(), expected, "{edges:?}");
        assert!(expected == 0 || Forks::new(&map, "", expected - 1).is_none(), "{edges:?}");
    }
}

#[test]
fn a_long_path_needs_no_deep_stack() {
    let edges: String = (1..200_000).map(|a| format!("{a} {}\n", a + 1)).collect();
    let solve =
        move || common::answer(fewest_hops::solve, &format!("200000 199999 1 200000\n{edges}"));
    let answer =
        std::thread::Builder::new().stack_size(1 << 18).spawn(solve).unwrap().join().unwrap();
    let all = (1..=200_000).map(|vertex| vertex.to_string()).collect::<Vec<_>>().join(" ");
    assert!(answer == format!("199999\n{all}\n{all}\n{all}\n"));
}

#[test]
fn breadth_first_search_on_the_jobs_replays_their_queue() {
    let problem = frontier_jury::problem("aoj_alds1_3_b_queue").unwrap();
    for size in 0..50 {
        let input = problem.generate(&mut seeded(size as u64), Size(size));
        let (mut clock, mut lines) = (0, String::new());
        aoj_queue::read(&mut Input::new(input.as_bytes()), |schedule| {
            let goal = bfs::explore(schedule, HashedSeen::default(), &Bump::new(), |node, _| {
                if let Some(turn) = node.0 {
                    clock += turn.left.min(schedule.quantum);
                    if turn.left <= schedule.quantum {
                        let name = schedule.name(turn.job);
                        lines += &format!("{} {clock}\n", String::from_utf8_lossy(name));
                    }
                }
                schedule.is_goal(node)
            });
            assert!(goal.is_some());
            Ok(())
        })
        .unwrap();
        assert_eq!(lines, problem.reference(input.as_bytes()), "on {input}");
        common::assert_all_right(problem.name, &[aoj_queue::solve], &input);
    }
}

#[test]
fn cheapest_paths_agree_with_bellman_and_ford() {
    let problem = frontier_jury::problem("yosupo_shortest_path").unwrap();
    let mut rng = seeded(1);
    for round in 0..2000 {
        let input = problem.generate(&mut rng, Size(round % 50));
        common::assert_all_right(problem.name, &[yosupo::solve_plain, yosupo::solve], &input);
        let numbers: Vec<u64> = input.split_whitespace().map(|n| n.parse().unwrap()).collect();
        let mut costs = vec![u64::MAX; numbers[0] as usize];
        costs[numbers[2] as usize] = 0;
        for edge in (0..numbers[0]).flat_map(|_| numbers[4..].chunks(3)) {
            let through = costs[edge[0] as usize].saturating_add(edge[2]);
            costs[edge[1] as usize] = through.min(costs[edge[1] as usize]);
        }
        let found = common::answer(yosupo::solve, &input);
        let found = found.split_whitespace().next().unwrap().parse().unwrap_or(u64::MAX);
        assert_eq!(found, costs[numbers[3] as usize], "on {input}");
    }
}

#[test]
fn costs_stay_in_order_over_many_turns_of_the_ring_of_buckets() {
    let mut rng = seeded(1);
    let pairs = (0..3000).flat_map(|from| (1..=3).map(move |ahead| (from, from + ahead)));
    let edges: String =
        pairs.map(|(from, to)| format!("{from} {to} {}\n", rng.random::<u32>())).collect();
    let input = format!("3003 9000 0 3002\n{edges}");
    common::assert_all_right("yosupo_shortest_path", &[yosupo::solve_plain, yosupo::solve], &input);
    let answer = common::answer(yosupo::solve, &input);
    assert!(answer.split(' ').next().unwrap().parse::<u64>().unwrap() > 1 << 40);
}

#[test]
fn buckets_of_every_width_keep_the_cheapest_path() {
    let mut rng = seeded(1);
    // Around 63 and its doubles, the width changes. One edge of the dearest cost sets it.
    let borders = (0..27).flat_map(|shift| [(63_u32 << shift) - 1, 63 << shift]);
    for dearest in borders.chain([0, 1, 63 * 3 + 62, u32::MAX]) {
        for least in [0, dearest / 2, dearest] {
            for most in [least, least.max(dearest / 100), dearest] {
                let mut input = format!("60 201 0 59 0 1 {dearest}");
                for from in (0..50).cycle().take(200) {
                    let to = from + rng.random_range(0..=10);
                    input += &format!(" {from} {to} {}", rng.random_range(least..=most));
                }
                common::assert_all_right("yosupo_shortest_path", &[yosupo::solve], &input);
            }
        }
    }
}

#[test]
fn piles_keep_each_list_in_the_order_of_the_input() {
    let mut rng = seeded(1);
    // A pile is for 8,192 vertices. The largest number of edges asks for huge pages.
    for (vertices, promised) in [(1, 0), (8192, 10), (8193, 50_000), (30_000, 100_000_000)] {
        let (mut piles, mut lists) = (Piles::new(vertices, promised), vec![vec![]; vertices]);
        for edge in 0..50_000_u32 {
            let vertex = if edge == 0 { vertices - 1 } else { rng.random_range(0..vertices) };
            piles.push(vertex as u32, edge);
            lists[vertex].push(edge);
        }
        let grouped = piles.into_lists();
        assert!(lists.iter().zip(0..).all(|(list, vertex)| list == grouped.of(vertex)));
    }
}

#[test]
fn the_path_checker_names_the_first_bad_step() {
    let problem = frontier_jury::problem("yosupo_shortest_path").unwrap();
    let check = |input: &str, answer: &str| {
        let (input, answer) = (input.as_bytes(), answer.replace('/', "\n") + "\n");
        problem.check(input, problem.reference(input).as_bytes(), answer.as_bytes(), Spacing::Exact)
    };
    let graph = "4 6 0 3  0 1 0  1 2 0  2 1 0  1 3 5  2 3 5  0 3 6";
    assert_eq!(check(graph, "5 2/0 1/1 3"), Verdict::Right);
    assert_eq!(check(graph, "5 3/0 1/1 2/2 3"), Verdict::Right);
    for (input, answer, why) in [
        (graph, "5 4/0 1/1 2/2 1/1 3", "step 3 comes back to vertex 1"),
        (graph, "5 2/0 1/2 3", "step 2 leaves from 2, but the path is at 1"),
        (graph, "5 2/0 2/2 3", "step 1: no edge from 0 to 2"),
        (graph, "5 1/0 1", "the path ends at 1, not at 3"),
        (graph, "5 1/0 3", "the path costs 6, but the first line says 5"),
        (graph, "6 1/0 3", "the path costs 6, but the cheapest costs 5"),
        (graph, "5 99999999999/0 1", "the output ends too soon"),
        (graph, "5 2/0 1/1 3/3 3", "expected the end of the output"),
        (graph, "5", "expected two numbers"),
        (graph, "-1", "there is a path that costs 5"),
        ("2 1 0 1  1 0 7", "7 1/0 1", "expected \"-1\""),
    ] {
        let verdict = check(input, answer);
        assert!(matches!(&verdict, Verdict::Wrong(said) if said.contains(why)), "{verdict:?}");
    }
}

#[test]
fn forks_spell_the_routes_of_the_plain_searches() {
    let mut rng = seeded(208);
    for (cities, roads) in [(9, 40), (16, 30), (25, 40), (31, 46)].repeat(10) {
        let mut city = || rng.random_range(1..=cities);
        let lines: String = (0..roads).map(|_| format!("{} {}\n", city(), city())).collect();
        let input = format!("{}\n{lines}0 0\n", city());
        let both = [uva208::solve_plain, uva208::solve].map(|it| common::answer(it, &input));
        assert!(both[0] == both[1], "on {input}");
        if cities <= 25 {
            let input = format!("{cities} {roads} 1 {cities}\n{lines}");
            let both = [city_routes::solve_plain, city_routes::solve];
            assert!(
                common::answer(both[0], &input) == common::answer(both[1], &input),
                "on {input}"
            );
        }
    }
}

#[test]
fn dropping_dear_edges_keeps_a_cheapest_path() {
    let mut rng = seeded(1);
    for dearest in [0, 1, 9, 1000, u32::MAX].repeat(40) {
        let edge = |_| [29, 29, dearest].map(|most| format!("{} ", rng.random_range(0..=most)));
        let input = format!("30 1000 0 29 {}", (0..1000).flat_map(edge).collect::<String>());
        common::assert_all_right("yosupo_shortest_path", &[yosupo::solve], &input);
    }
}

#[test]
fn numbers_of_every_length_follow_their_space() {
    let tens = (0..20).flat_map(|power| [10_u64.pow(power) - 1, 10_u64.pow(power)]);
    let numbers = (0..11_000).chain((0..11_000_000).step_by(997)).chain(tens);
    let mut text = Vec::new();
    let mut out = Output::new(&mut text);
    numbers.clone().fold(&mut out, space_and_number).flush().unwrap();
    drop(out);
    assert!(text == numbers.map(|number| format!(" {number}")).collect::<String>().as_bytes());
}
