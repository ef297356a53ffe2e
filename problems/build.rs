//! Finds every problem folder, so that adding one needs no line anywhere else.

use std::path::Path;
use std::{env, fs, io};

fn main() -> io::Result<()> {
    println!("cargo::rerun-if-changed=.");
    let mut folders = Vec::new();
    for entry in fs::read_dir(env::current_dir()?)? {
        folders.push(entry?.path());
    }
    folders.retain(|folder| folder.join("problem.toml").exists());
    folders.sort();

    let (mut modules, mut entries) = (String::new(), String::new());
    for folder in &folders {
        let name = folder.file_name().unwrap_or_default().display().to_string();
        let [jury, info] = ["jury.rs", "problem.toml"].map(|file| folder.join(file));
        modules += &format!("#[path = {jury:?}] mod {name};\n");
        entries += &format!("Problem::new::<{name}::Rules>({name:?}, include_str!({info:?})),\n");
    }
    let code = format!("{modules}fn discover() -> Vec<Problem> {{ vec![{entries}] }}\n");
    fs::write(Path::new(&env::var_os("OUT_DIR").unwrap_or_default()).join("problems.rs"), code)
}
