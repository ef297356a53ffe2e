//! How a problem's states and moves are named and drawn.
//!
//! To give a problem a view, implement [`View`] for the case type that its `read` passes on, in a
//! module of this folder. Twins that share the type share the view. Nothing has to be registered:
//! a type without a view is shown through `Debug`.
//!
//! A scene's `kind` names the file of `scripts/web/player/drawings/` that draws it, and that file
//! says what it expects of the scene and of each state's numbers.

mod graphs;
mod jobs;
mod knight;
mod remainders;
mod rings;
mod river;
mod rows;
mod snake;
mod tiles;
mod vessels;

use frontier::search::Space;
use serde_json::Value;

pub trait View: Space + Sized {
    /// One short line, such as `e4` or `V3`.
    fn state_label(&self, state: Self::State) -> String {
        format!("{state:?}")
    }

    fn move_label(&self, _from: Self::State, step: Self::Move) -> String {
        format!("{step:?}")
    }

    /// What a drawing needs to know about one state.
    fn drawing(&self, _state: Self::State) -> Vec<i64> {
        Vec::new()
    }

    /// What all the drawings of a case share: the kind of puzzle, the board's size, the stones.
    fn scene(&self) -> Value {
        Value::Null
    }

    /// Changes the looks for a twin whose statement has a notation of its own.
    fn adapt(_problem: &str, _looks: &mut Looks<Self>) {}
}

fn numbers<N: Into<i64>>(values: impl IntoIterator<Item = N>) -> Vec<i64> {
    values.into_iter().map(Into::into).collect()
}

/// The word for the initial, in either case, of up, down, left or right.
fn direction(initial: char) -> String {
    let is_it = |word: &&str| word.starts_with(initial.to_ascii_lowercase());
    ["up", "down", "left", "right"].into_iter().find(is_it).map_or(initial.into(), String::from)
}

/// The methods of a [`View`], or their defaults for a space that has none.
pub struct Looks<S: Space> {
    pub state_label: fn(&S, S::State) -> String,
    pub move_label: fn(&S, S::State, S::Move) -> String,
    pub drawing: fn(&S, S::State) -> Vec<i64>,
    pub scene: fn(&S) -> Value,
}

/// `Find(case).looks(..)` calls the inherent method where the case has a view, else [`NoView`]'s.
#[allow(dead_code, reason = "only the case's type matters")]
pub struct Find<'a, S>(pub &'a S);

impl<S: View> Find<'_, S> {
    pub fn looks(self, problem: &str) -> Looks<S> {
        let mut looks = Looks {
            state_label: S::state_label,
            move_label: S::move_label,
            drawing: S::drawing,
            scene: S::scene,
        };
        S::adapt(problem, &mut looks);
        looks
    }
}

#[allow(dead_code, reason = "needed as soon as one problem has no view")]
pub trait NoView<S: Space>: Sized {
    fn looks(self, _problem: &str) -> Looks<S> {
        Looks {
            state_label: |_, state| format!("{state:?}"),
            move_label: |_, _, step| format!("{step:?}").trim_matches(['"', '\'']).into(),
            drawing: |_, _| Vec::new(),
            scene: |_| Value::Null,
        }
    }
}

impl<S: Space> NoView<S> for Find<'_, S> {}
