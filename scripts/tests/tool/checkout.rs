//! A copy of the repository that a test may edit.

use crate::support::{kept, repository, Said};
use std::fs::{self, File};
use std::path::PathBuf;
use std::process::{Command, Stdio};
use std::time::SystemTime;

/// The only solution of the repository that tests edit.
pub const EDITED_SOLUTION: &str = "src/bin/poj2243_knight_moves.rs";

pub struct Checkout {
    pub root: PathBuf,
    _turn: File,
}

impl Checkout {
    /// Tests that give the same `name` take turns, and so share one `target/`.
    pub fn fresh(name: &str) -> Self {
        let root = kept(name);
        fs::create_dir_all(&root).unwrap();
        let turn = File::create(root.join(".turn")).unwrap();
        turn.lock().unwrap();
        let parts = "Cargo.lock Cargo.toml Makefile docs problems scripts src testdata tests";
        Said::by(Command::new("rm").arg("-rf").args(parts.split(' ')).current_dir(&root)).exit(0);
        let mut copy = Command::new("cp");
        Said::by(copy.arg("-Rp").args(parts.split(' ')).arg(&root).current_dir(repository()))
            .exit(0);
        // Cargo goes by dates, so it would not notice that an edited file is the old one again.
        let edited = File::open(root.join(EDITED_SOLUTION)).unwrap();
        edited.set_modified(SystemTime::now()).unwrap();
        Checkout { root, _turn: turn }
    }

    pub fn command(&self, program: &str) -> Command {
        let mut command = Command::new(program);
        command.current_dir(&self.root).stdin(Stdio::null());
        command.env("CARGO_TARGET_DIR", self.root.join("target")).env_remove("CLICOLOR_FORCE");
        command
    }

    pub fn run(&self, arguments: &[&str]) -> Said {
        Said::by(self.command(env!("CARGO_BIN_EXE_frontier")).args(arguments))
    }

    pub fn read(&self, file: &str) -> String {
        fs::read_to_string(self.root.join(file)).expect(file)
    }

    pub fn write(&self, file: &str, text: &str) {
        let file = self.root.join(file);
        fs::create_dir_all(file.parent().unwrap()).unwrap();
        fs::write(file, text).unwrap();
    }

    pub fn edit(&self, file: &str, old: &str, new: &str) {
        let text = self.read(file);
        assert!(text.contains(old), "no {old:?} in {file}");
        self.write(file, &text.replacen(old, new, 1));
    }
}
