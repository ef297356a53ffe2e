//! The jobs that take turns.

use super::View;
use crate::solutions::aoj_alds1_3_b_queue::{Job, Node, Schedule};
use serde_json::{json, Value};

/// More than any recording reaches.
const MOST_JOBS: usize = 2000;
const LONGEST_NAME: usize = 40;

fn name(schedule: &Schedule, job: &Job) -> String {
    let name = String::from_utf8_lossy(&schedule.names[job.name.clone()]);
    let rest = name.chars().nth(LONGEST_NAME).map(|_| '…');
    name.chars().take(LONGEST_NAME).chain(rest).collect()
}

impl View for Schedule {
    /// The job's name, and the time that it still needs.
    fn state_label(&self, node: Node) -> String {
        match node.0 {
            None => "start".into(),
            Some(turn) => format!("{}({})", name(self, &self.jobs[turn.job as usize]), turn.left),
        }
    }

    fn move_label(&self, from: Node, time: u32) -> String {
        from.0.map_or("arrives".into(), |_| format!("runs {time}"))
    }

    fn drawing(&self, node: Node) -> Vec<i64> {
        node.0.map_or(Vec::new(), |turn| vec![turn.job.into(), turn.left.into()])
    }

    fn scene(&self) -> Value {
        let job = |job: &Job| json!({"name": name(self, job), "time": job.time});
        let jobs: Vec<Value> = self.jobs.iter().take(MOST_JOBS).map(job).collect();
        json!({
            "kind": "jobs", "task": "jobs",
            "quantum": self.quantum, "count": self.jobs.len(), "jobs": jobs,
        })
    }
}
