//! Lists the files to embed.

use std::path::{Path, PathBuf};
use std::{env, fs, io};

fn main() -> io::Result<()> {
    let root = Path::new("../..").canonicalize()?;
    // The bundler's code is there to tell its bundles from those of another version.
    let folders = ["src", "problems", "testdata", "docs", "scripts/bundle/src"];
    let mut unvisited = folders.map(PathBuf::from).to_vec();
    for folder in &unvisited {
        println!("cargo::rerun-if-changed=../../{}", folder.display());
    }
    let mut entries = String::new();
    while let Some(folder) = unvisited.pop() {
        for entry in fs::read_dir(root.join(&folder))? {
            let name = entry?.file_name();
            let Some(name) = name.to_str().filter(|name| !name.starts_with('.')) else { continue };
            let (path, whole) = (folder.join(name), root.join(&folder).join(name));
            if whole.is_dir() {
                unvisited.push(path);
            } else if whole.is_file() {
                entries += &format!("({path:?}, include_bytes!({whole:?})),\n");
            }
        }
    }
    let out = PathBuf::from(env::var_os("OUT_DIR").unwrap_or_default());
    fs::write(out.join("files.rs"), format!("&[{entries}]"))
}
