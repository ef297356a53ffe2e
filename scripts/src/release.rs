//! Our solutions as release binaries.

use crate::runner::Program;
use anyhow::{ensure, Context, Result};
use frontier_jury::Problem;
use serde::Deserialize;
use std::env;
use std::io::{stderr, IsTerminal};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

/// The part of cargo's JSON messages that says where a binary is.
#[derive(Deserialize)]
struct Message {
    executable: Option<PathBuf>,
}

pub fn cargo() -> Command {
    Command::new(env::var_os("CARGO").unwrap_or("cargo".into()))
}

/// One program per problem. Cargo is always asked, so none is stale or built with other features.
pub fn build(root: &Path, problems: &[&Problem]) -> Result<Vec<Program>> {
    let mut cargo = cargo();
    cargo.args(["build", "--release", "--package=frontier"]);
    cargo.args(problems.iter().map(|problem| format!("--bin={}", problem.name)));
    cargo.arg("--message-format=json-render-diagnostics");
    // One binary takes a moment; many are worth cargo's own progress bar.
    if problems.len() == 1 || !stderr().is_terminal() {
        cargo.arg("--quiet");
    }
    let built = cargo.current_dir(root).stdin(Stdio::null()).stderr(Stdio::inherit()).output();
    let built = built.context("cannot run cargo to build the solutions")?;
    ensure!(built.status.success(), "the solutions do not build");

    let messages = serde_json::Deserializer::from_slice(&built.stdout).into_iter::<Message>();
    let binaries: Vec<PathBuf> = messages.flatten().filter_map(|it| it.executable).collect();
    let find = |problem: &&Problem| {
        let binary = binaries.iter().find(|binary| binary.ends_with(problem.name));
        binary.map(Program::new).with_context(|| format!("cargo built no {}", problem.name))
    };
    problems.iter().map(find).collect()
}
