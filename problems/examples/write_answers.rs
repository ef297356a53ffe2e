//! Writes the reference's answer as `NAME.out` beside each `NAME.in` that has none.
//!
//! Usage: `cargo run -p frontier-jury --example write_answers`

use std::path::Path;
use std::{fs, io};

fn main() -> io::Result<()> {
    for problem in frontier_jury::problems() {
        let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("../testdata").join(problem.name);
        for entry in fs::read_dir(folder)? {
            let input = entry?.path();
            let answer = input.with_extension("out");
            if input.extension() == Some("in".as_ref()) && !answer.exists() {
                fs::write(&answer, problem.reference(&fs::read(&input)?))?;
                println!("wrote {}", answer.canonicalize()?.display());
            }
        }
    }
    Ok(())
}
