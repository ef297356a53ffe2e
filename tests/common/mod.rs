//! Runs a solution inside the test, for checks over a whole state space.

use frontier::{Input, Output, Result};
use frontier_jury::{Spacing, Verdict};

pub type Solve = fn(&mut Input, &mut Output) -> Result<()>;

pub fn answer(solve: Solve, input: &str) -> String {
    let mut written = Vec::new();
    let mut out = Output::new(&mut written);
    solve(&mut Input::new(input.as_bytes()), &mut out).unwrap();
    out.flush().unwrap();
    drop(out);
    String::from_utf8(written).unwrap()
}

/// Holds each of `solvers` against the problem's reference on `input`.
pub fn assert_all_right(problem: &str, solvers: &[Solve], input: &str) {
    let problem = frontier_jury::problem(problem).unwrap();
    let expected = problem.reference(input.as_bytes());
    for (index, &solve) in solvers.iter().enumerate() {
        let actual = answer(solve, input);
        let verdict =
            problem.check(input.as_bytes(), expected.as_bytes(), actual.as_bytes(), Spacing::Exact);
        assert_eq!(verdict, Verdict::Right, "solver {index} on {:.2000}", input);
    }
}
