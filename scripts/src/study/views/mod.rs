//! How a problem's states and moves are named and drawn.
//!
//! To give a problem a view, implement [`View`] for the case type that its `read` passes on, in a
//! module of this folder. Twins that share the type share the view. Nothing has to be registered:
//! a type without a view is shown through `Debug`.

use frontier::search::Space;
use serde_json::Value;

pub trait View: Space {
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
}

/// The methods of a [`View`], or their defaults for a space that has none.
pub struct Looks<S: Space> {
    pub state_label: fn(&S, S::State) -> String,
    pub move_label: fn(&S, S::State, S::Move) -> String,
    pub drawing: fn(&S, S::State) -> Vec<i64>,
    pub scene: fn(&S) -> Value,
}

/// `Find(case).looks()` calls the inherent method where the case has a view, else [`NoView`]'s.
pub struct Find<'a, S>(pub &'a S);

impl<S: View> Find<'_, S> {
    pub fn looks(self) -> Looks<S> {
        Looks {
            state_label: S::state_label,
            move_label: S::move_label,
            drawing: S::drawing,
            scene: S::scene,
        }
    }
}

pub trait NoView<S: Space>: Sized {
    fn looks(self) -> Looks<S> {
        Looks {
            state_label: |_, state| format!("{state:?}"),
            move_label: |_, _, step| format!("{step:?}"),
            drawing: |_, _| Vec::new(),
            scene: |_| Value::Null,
        }
    }
}

impl<S: Space> NoView<S> for Find<'_, S> {}
