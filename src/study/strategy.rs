//! The twelve strategies by name.

use super::{a_star, beam, bfs, bidirectional, depth_limited, dfs, ida_star};
use super::{iterative_broadening, iterative_deepening, random, restarts, uniform_cost};
use super::{needs_estimate, Failure, Outcome, Probe};
use crate::search::Space;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Strategy {
    Bfs,
    Bidirectional,
    Dfs,
    DepthLimited,
    IterativeDeepening,
    IterativeBroadening,
    Beam,
    Random,
    Restarts,
    UniformCost,
    AStar,
    IdaStar,
}

/// What some strategies leave to the user.
#[derive(Clone, Copy, Debug)]
pub struct Settings {
    /// For `random` and `restarts`.
    pub seed: u64,
    /// For `depth-limited`.
    pub depth: u64,
    /// For `beam`.
    pub width: usize,
}

impl Default for Settings {
    fn default() -> Self {
        Settings { seed: 1, depth: 20, width: 100 }
    }
}

/// Which open node a strategy takes next. Of equals it takes the oldest.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Order {
    Queue,
    /// The newest node's children, first move first.
    Stack,
    /// The least depth, then the least estimate.
    Layer,
    Cost,
    /// The least cost + estimate, then the least estimate.
    CostAndEstimate,
}

impl Strategy {
    pub const ALL: [Strategy; 12] = [
        Self::Bfs,
        Self::Bidirectional,
        Self::Dfs,
        Self::DepthLimited,
        Self::IterativeDeepening,
        Self::IterativeBroadening,
        Self::Beam,
        Self::Random,
        Self::Restarts,
        Self::UniformCost,
        Self::AStar,
        Self::IdaStar,
    ];

    pub fn run<S: Space>(self, space: &S, probe: &mut Probe<S>, settings: Settings) -> Outcome<S> {
        match self {
            Self::Bfs => bfs::search(space, probe),
            Self::Bidirectional => bidirectional::search(space, probe),
            Self::Dfs => dfs::search(space, probe),
            Self::DepthLimited => depth_limited::search(space, probe, settings.depth),
            Self::IterativeDeepening => iterative_deepening::search(space, probe),
            Self::IterativeBroadening => iterative_broadening::search(space, probe),
            Self::Beam => beam::search(space, probe, settings.width),
            Self::Random => random::search(space, probe, settings.seed),
            Self::Restarts => restarts::search(space, probe, settings.seed),
            Self::UniformCost => uniform_cost::search(space, probe),
            Self::AStar => a_star::search(space, probe),
            Self::IdaStar => ida_star::search(space, probe),
        }
    }

    /// Fails as [`Strategy::run`] would if the space lacks something, without searching.
    pub fn applies_to<S: Space>(self, space: &S) -> Result<(), Failure> {
        match self {
            Self::Bidirectional => bidirectional::far_end(space).map(drop),
            Self::Beam | Self::AStar | Self::IdaStar => needs_estimate(space),
            _ => Ok(()),
        }
    }

    pub fn name(self) -> &'static str {
        self.names().0
    }

    pub fn name_zh(self) -> &'static str {
        self.names().1
    }

    pub fn order(self) -> Order {
        match self {
            Self::Bfs | Self::Bidirectional => Order::Queue,
            Self::Beam => Order::Layer,
            Self::UniformCost => Order::Cost,
            Self::AStar => Order::CostAndEstimate,
            _ => Order::Stack,
        }
    }

    /// Whether it remembers every node that it took, or only the path to the latest.
    pub fn keeps_closed_list(self) -> bool {
        !matches!(
            self,
            Self::DepthLimited | Self::IterativeDeepening | Self::Random | Self::IdaStar
        )
    }

    fn names(self) -> (&'static str, &'static str) {
        match self {
            Self::Bfs => ("bfs", "广度优先搜索"),
            Self::Bidirectional => ("bidirectional", "双向广度优先搜索"),
            Self::Dfs => ("dfs", "深度优先搜索"),
            Self::DepthLimited => ("depth-limited", "有界深度优先搜索"),
            Self::IterativeDeepening => ("iterative-deepening", "迭代加深搜索"),
            Self::IterativeBroadening => ("iterative-broadening", "迭代加宽搜索"),
            Self::Beam => ("beam", "柱型搜索"),
            Self::Random => ("random", "纯随机搜索"),
            Self::Restarts => ("restarts", "重复式搜索"),
            Self::UniformCost => ("uniform-cost", "等代价搜索"),
            Self::AStar => ("a-star", "A* 算法"),
            Self::IdaStar => ("ida-star", "迭代加深 A*"),
        }
    }
}
