//! Mounts the solution and the view of every problem that has a `problem.toml`.

use std::path::Path;
use std::process::Command;
use std::{env, fs, io};

fn main() -> io::Result<()> {
    let root = Path::new("../..").canonicalize()?;
    println!("cargo::rerun-if-changed=../../problems");
    println!("cargo::rerun-if-changed=../../src/bin");
    let mut folders = Vec::new();
    for entry in fs::read_dir(root.join("problems"))? {
        folders.push(entry?.path());
    }
    folders.retain(|folder| folder.join("problem.toml").exists());
    folders.sort();

    let (mut solutions, mut views, mut table) = (String::new(), String::new(), String::new());
    for folder in folders {
        let name = folder.file_name().unwrap_or_default().display().to_string();
        let files = [format!("src/bin/{name}.rs"), format!("src/bin/{name}/main.rs")];
        let Some(file) = files.into_iter().map(|file| root.join(file)).find(|file| file.exists())
        else {
            continue;
        };
        if is_users(&fs::read(folder.join("problem.toml"))?) && !compiles(&root, &name)? {
            println!("cargo::warning={name} does not compile, and is left out of the tool");
            continue;
        }
        solutions += &format!("#[path = {file:?}] pub mod {name};\n");
        let view = folder.join("view.rs");
        if view.exists() {
            views += &format!("#[path = {view:?}] pub mod {name};\n");
            table += &format!("{name}: problems::{name}::view,\n");
        } else {
            table += &format!("{name},\n");
        }
    }
    let out = env::var_os("OUT_DIR").unwrap_or_default();
    fs::write(Path::new(&out).join("solutions.rs"), solutions)?;
    fs::write(Path::new(&out).join("views.rs"), views)?;
    fs::write(Path::new(&out).join("table.rs"), format!("mounted! {{\n{table}}}"))
}

/// A `problem.toml` that does not parse is the jury's to report.
pub fn is_users(facts: &[u8]) -> bool {
    let facts: toml::Table = toml::from_slice(facts).unwrap_or_default();
    facts.get("set").and_then(toml::Value::as_str) == Some("user")
}

/// A solution that is still being written must not stop the tool for all the other problems.
fn compiles(root: &Path, name: &str) -> io::Result<bool> {
    let mut cargo = Command::new(env::var_os("CARGO").unwrap_or("cargo".into()));
    // The build that runs this script holds the lock of its own folder.
    let folder = Path::new(&env::var_os("OUT_DIR").unwrap_or_default()).join("check");
    cargo.args(["check", "--offline", "--bin", name, "--target-dir"]).arg(folder);
    Ok(cargo.current_dir(root).output()?.status.success())
}
