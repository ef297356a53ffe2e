//! What `problem.toml` says.

use itertools::Itertools;
use serde::{Deserialize, Serialize};

#[derive(Debug, Deserialize, Serialize)]
#[serde(deny_unknown_fields)]
pub struct Info {
    pub title: String,
    pub title_zh: String,
    pub set: Set,
    /// The judge that has the task, and its name for it. Both are absent where none does.
    pub judge: Option<String>,
    pub id: Option<String>,
    /// The same task on other judges, such as `UVa 439`.
    #[serde(default)]
    pub also: Vec<String>,
    pub format: Format,
    pub time_limit_ms: u64,
    pub memory_limit_kb: u64,
    /// Whether both limits come from the judge's statement rather than from a guess or a default.
    pub limits_confirmed: bool,
    /// The solution's idea in a few words, for the index.
    pub idea: String,
    pub topics: Vec<String>,
    pub chapter: Chapter,
    /// From 1 to 5; it orders the problems of a chapter.
    pub difficulty: u8,
    #[serde(default)]
    pub twins: Vec<String>,
}

impl Info {
    /// As in `POJ 1077`; empty where no judge has the task.
    pub fn task(&self) -> String {
        self.judge.iter().chain(&self.id).join(" ")
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Deserialize, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Set {
    Lecture,
    Judge,
    /// Added with `frontier new`.
    User,
}

/// Who chose the input and output format.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Format {
    Judge,
    Lecture,
    /// Our own input with the lecture's output.
    OwnInput,
    Own,
}

/// The chapters of the course, in order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Deserialize, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Chapter {
    Modelling,
    Bfs,
    Queue,
    Encodings,
    Layers,
    Dfs,
    Bidirectional,
    UniformCost,
    Heuristics,
    NoSearch,
}
