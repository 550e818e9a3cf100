//! Writing the app into a folder, which may hold other things. Nothing there is ever deleted.

use std::collections::HashSet;
use std::fs;
use std::io::{self, ErrorKind, Write};
use std::path::Path;

use super::checksums::{CHECKSUMS, checksum_line};
use super::file::{File, INDEX};

pub(super) fn write(files: &[File], dir: &Path) -> io::Result<()> {
    if files.is_empty() {
        return Err(io::Error::other("this binary was built without the app"));
    }
    let exported = earlier_checksums(dir);
    let mut changed = Vec::new();
    for file in files {
        match existing(dir, file)? {
            Some(bytes) if bytes == file.plain => {}
            None => changed.push(file),
            Some(bytes) if exported.contains(&checksum_line(file.path, &bytes)) => {
                changed.push(file)
            }
            Some(_) => {
                let what = "is not part of an export that lists its files, or has been changed";
                return Err(in_the_way(&dir.join(file.path), what));
            }
        }
    }
    // Whatever names a file comes after it, so the site works at every moment.
    changed.sort_by_key(|file| (file.is_at_root(), file.path == INDEX));
    install(&changed, dir)
}

/// The lines of every earlier export's checksums. If they cannot be read, their files are taken for
/// somebody's own, and the export is refused.
fn earlier_checksums(dir: &Path) -> HashSet<String> {
    let releases = fs::read_dir(dir.join("assets"))
        .into_iter()
        .flatten()
        .flatten();
    let lists =
        releases.filter_map(|release| fs::read_to_string(release.path().join(CHECKSUMS)).ok());
    String::from_iter(lists)
        .split_inclusive('\n')
        .map(str::to_owned)
        .collect()
}

/// What is already at a file's place. A link is never followed: it could lead anywhere.
fn existing(dir: &Path, file: &File) -> io::Result<Option<Vec<u8>>> {
    let target = dir.join(file.path);
    let mut path = dir.to_owned();
    for part in file.path.split('/') {
        path.push(part);
        let found = match path.symlink_metadata() {
            Err(error) if error.kind() == ErrorKind::NotFound => return Ok(None),
            found => found.map_err(at(&path))?,
        };
        if found.is_symlink() {
            return Err(in_the_way(&path, "is a symbolic link"));
        } else if path == target && !found.is_file() {
            return Err(in_the_way(&path, "is not a plain file"));
        } else if path != target && !found.is_dir() {
            return Err(in_the_way(&path, "is not a folder"));
        }
    }
    fs::read(&target).map(Some).map_err(at(&target))
}

/// Writes every file aside before it moves any into place, so that a full disk breaks nothing.
fn install(files: &[&File], dir: &Path) -> io::Result<()> {
    fs::create_dir_all(dir)?;
    let aside = tempfile::TempDir::with_prefix_in(".dominoes-", dir)?;
    for file in files {
        let path = aside.path().join(file.path);
        let written = make_parent(&path).and_then(|()| {
            let mut new = fs::File::create_new(&path)?;
            new.write_all(file.plain)?;
            new.sync_all()
        });
        written.map_err(at(&dir.join(file.path)))?;
    }
    for file in files {
        let (from, to) = (aside.path().join(file.path), dir.join(file.path));
        let moved = make_parent(&to).and_then(|()| fs::rename(from, &to));
        moved.map_err(at(&to))?;
    }
    Ok(())
}

fn make_parent(path: &Path) -> io::Result<()> {
    path.parent().map_or(Ok(()), fs::create_dir_all)
}

fn in_the_way(path: &Path, what: &str) -> io::Error {
    let path = path.display();
    let message = format!("{path} {what}; move it away, or choose another folder");
    io::Error::new(ErrorKind::AlreadyExists, message)
}

fn at(path: &Path) -> impl FnOnce(io::Error) -> io::Error {
    move |cause| io::Error::new(cause.kind(), format!("{}: {cause}", path.display()))
}

#[cfg(test)]
mod tests;
