//! Finds every problem folder, so that adding one needs no line anywhere else.

use std::collections::BTreeSet;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::Path;
use std::{env, fs, io};

fn main() -> io::Result<()> {
    println!("cargo::rerun-if-changed=.");
    let here = env::current_dir()?;
    let mut names = Vec::new();
    for entry in fs::read_dir(&here)? {
        names.push(entry?.file_name().display().to_string());
    }
    names.retain(|name| here.join(name).join("problem.toml").exists());
    names.sort();

    let (mut modules, mut entries) = (String::new(), String::new());
    for name in only(&names).unwrap_or_else(|| names.iter().collect()) {
        let [jury, info] = ["jury.rs", "problem.toml"].map(|file| here.join(name).join(file));
        let digest = digest(name, &names)?;
        modules += &format!("#[path = {jury:?}] mod {name};\n");
        entries += &format!(
            "Problem::new::<{name}::Rules>({name:?}, include_str!({info:?}), {digest}),\n"
        );
    }
    if let (Some(_), Ok(name)) = (env::var_os("CARGO_FEATURE_EXPORTED"), env::var("FRONTIER_ONLY"))
    {
        modules += &format!("use {name}::Rules as Exported;\n");
    }
    let code = format!("{modules}fn discover() -> Vec<Problem> {{ vec![{entries}] }}\n");
    fs::write(Path::new(&env::var_os("OUT_DIR").unwrap_or_default()).join("problems.rs"), code)
}

/// The problems whose names begin with a word of `$FRONTIER_ONLY`, and those that their juries
/// name. Nothing if a word begins no name, because only the whole list can tell what it means.
fn only(names: &[String]) -> Option<BTreeSet<&String>> {
    env::var_os("CARGO_FEATURE_ONLY")?;
    println!("cargo::rerun-if-env-changed=FRONTIER_ONLY");
    let mut unread = Vec::new();
    for word in env::var("FRONTIER_ONLY").ok()?.to_lowercase().split_whitespace() {
        names.iter().find(|name| name.starts_with(word))?;
        unread.extend(names.iter().filter(|name| name.starts_with(word)));
    }
    Some(with_those_named(unread, names))
}

fn with_those_named<'a>(mut unread: Vec<&'a String>, names: &'a [String]) -> BTreeSet<&'a String> {
    let mut chosen = BTreeSet::new();
    while let Some(name) = unread.pop() {
        if chosen.insert(name) {
            let jury = fs::read_to_string(format!("{name}/jury.rs")).unwrap_or_default();
            unread.extend(names.iter().filter(|other| jury.contains(*other)));
        }
    }
    chosen
}

/// Of the code that a jury is made of: the shared part, its own, and any that it names.
fn digest(name: &String, names: &[String]) -> io::Result<u64> {
    let mut hasher = DefaultHasher::new();
    hash_code(Path::new("src"), &mut hasher)?;
    for folder in with_those_named(vec![name], names) {
        hash_code(Path::new(folder), &mut hasher)?;
    }
    Ok(hasher.finish())
}

fn hash_code(path: &Path, hasher: &mut DefaultHasher) -> io::Result<()> {
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    if name.starts_with('.') || name == "wrong" || name == "view.rs" {
        return Ok(());
    }
    if path.is_dir() {
        let inside = fs::read_dir(path)?.map(|entry| Ok(entry?.path()));
        for path in inside.collect::<io::Result<BTreeSet<_>>>()? {
            hash_code(&path, hasher)?;
        }
    } else if name.ends_with(".rs") || name == "problem.toml" {
        fs::read(path).ok().hash(hasher);
    }
    Ok(())
}
