//! A sum of signed terms, by its remainders.

use super::View;
use crate::solutions::poj1745_divisibility::{Partial, Sum};
use serde_json::{json, Value};

/// More than any recording reaches.
const MOST_TERMS: usize = 2000;

impl View for Sum {
    fn state_label(&self, partial: Partial) -> String {
        format!("r{}@{}", partial.remainder, partial.used)
    }

    fn move_label(&self, from: Partial, sign: char) -> String {
        match self.terms[from.used] {
            term @ 0.. => format!("{sign}{term}"),
            term => format!("{sign}({term})"),
        }
    }

    fn drawing(&self, partial: Partial) -> Vec<i64> {
        vec![partial.used as i64, partial.remainder.into()]
    }

    fn scene(&self) -> Value {
        let (count, divisor) = (self.terms.len(), self.divisor);
        let terms = &self.terms[..count.min(MOST_TERMS)];
        json!({
            "kind": "remainders", "terms": terms, "count": count, "divisor": divisor,
            "notation": "r3@2 is remainder 3 after two terms.",
        })
    }
}
