//! The lines that say what is searched for, above every command's output.

use super::Case;
use crate::show::harmless;

pub fn task(problem: &str, case: &dyn Case) -> String {
    let (start, goal) = case.ends();
    let (start, goal) = (harmless(&start), goal.as_deref().map(harmless));
    let ends = match goal {
        Some(goal) if start.len() + goal.len() > 90 => format!("From {start}\n  to {goal}\n"),
        Some(goal) => format!("From {start} to {goal}\n"),
        None => format!("From {start}\n"),
    };
    ends + &remark(problem).map(|remark| format!("{remark}\n")).unwrap_or_default()
}

/// For the problems whose labels, or whose reading as a search, do not explain themselves.
fn remark(problem: &str) -> Option<&'static str> {
    Some(match problem {
        "aoj_alds1_3_b_queue" => {
            "A state is a job and the time that it still needs; the goal is the last turn of all.\n\
             The queue of bfs is thus the job queue. No other strategy simulates it."
        }
        "chinese_rings" => "A state has a 1 for each ring on the bar, ring 1 first.",
        "poj1832_chinese_rings" => "A state has a 1 for each ring on the bar, ring 1 last.",
        "city_routes" | "uva208_firetruck" => {
            "A state is a place and the set visited. A search ends at its first route; to follow all\n\
             of them, give trace --all --strategy depth-limited."
        }
        "codechef_wscagain_river" => "A state is the near bank | the far bank; * is the boatman.",
        "hdu1495_cola" | "pour_in_half" => {
            "A state is (bottle, cup, cup); in a goal, two of them hold half each."
        }
        "poj1324_holedox" => {
            "A state is the head's (row,column), then the way along the body: up, down, left, right.\n\
             In a goal the head is on (1,1)."
        }
        "poj1745_divisibility" => {
            "r3@2 is remainder 3 after 2 terms; the goal is remainder 0 after the last term."
        }
        "poj3414_pots" => "A state is (pot 1, pot 2); in a goal, either holds the wanted amount.",
        "river_crossing" => "A state is (man, dog, chicken, rice), with 0 for the left bank.",
        "yosupo_shortest_path" => "Edges have costs, and only uniform-cost looks for the cheapest path.",
        _ => return None,
    })
}
