//! The user's files.

use anyhow::{Context, Result};
use std::fs::{self, File, Permissions};
use std::io::{self, Write};
use std::os::unix::fs::PermissionsExt;
use std::path::Path;

/// Nothing where standard input is meant: for no path, or for `-`.
pub fn open(path: Option<&Path>) -> Result<Option<File>> {
    let open =
        |path| File::open(path).with_context(|| format!("cannot read {}", Path::display(path)));
    path.filter(|path| path.as_os_str() != "-").map(open).transpose()
}

/// Whether both paths lead to one file that exists.
pub fn are_same(one: &Path, other: &Path) -> bool {
    one.canonicalize().is_ok_and(|one| other.canonicalize().is_ok_and(|other| one == other))
}

pub fn save(path: &Path, bytes: impl AsRef<[u8]>) -> Result<()> {
    replace(path, bytes.as_ref()).with_context(|| format!("cannot write {}", path.display()))
}

/// The old file stays until the new one is whole, so a full disk loses nothing.
fn replace(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let old = fs::metadata(path).ok();
    if old.as_ref().is_some_and(|old| !old.is_file()) {
        return fs::write(path, bytes);
    }
    let path = path.canonicalize().or_else(|_| std::path::absolute(path))?;
    let folder = path.parent().unwrap_or(&path);
    fs::create_dir_all(folder)?;
    let mode = old.map_or(Permissions::from_mode(0o666), |old| old.permissions());
    let mut new = tempfile::Builder::new().permissions(mode).tempfile_in(folder)?;
    new.as_file_mut().write_all(bytes)?;
    Ok(new.persist(&path).map(drop)?)
}
