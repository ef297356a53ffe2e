//! The build script that mounts the solutions.

#[allow(dead_code, reason = "cargo runs the rest")]
#[path = "../../study/build.rs"]
mod build;

#[test]
fn a_users_problem_is_known_however_its_facts_are_typed() {
    for facts in ["set=\"user\"", "set = 'user' # mine", "\"set\" = \"user\""] {
        assert!(build::is_users(facts.as_bytes()), "{facts}");
    }
    for facts in ["set = 'judge' # once user", "# set = 'user'", "idea = '''\nset of users'''"] {
        assert!(!build::is_users(facts.as_bytes()), "{facts}");
    }
}
