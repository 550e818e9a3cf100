use std::collections::BTreeMap;
use std::path::PathBuf;

use tempfile::TempDir;
use walkdir::WalkDir;

use super::*;

const fn file(path: &'static str, text: &'static str) -> File {
    File {
        path,
        etag: "",
        plain: text.as_bytes(),
        gzip: b"",
        brotli: b"",
    }
}

/// A tiny app, laid out as a release does it. Every later release must read these checksums.
const EARLIER: &[File] = &[
    file("assets/earlier/page.js", "old"),
    file(
        "assets/earlier/root-files.sha256",
        "b3ca46a51166bb0cc6b65876e84607f5abff42cdd03e1dd5b2479924be7c1bb6  index.html\n\
         6a9d3d365d6ea1f69eed6e61b7ffeeabcf3d1052c9f163068141a0b0561d0a76  service-worker.js\n",
    ),
    file("index.html", "<script src=assets/earlier/page.js>"),
    file("service-worker.js", "keep(assets/earlier/page.js)"),
];

const LATER: &[File] = &[
    file("assets/later/page.js", "new"),
    file("index.html", "<script src=assets/later/page.js>"),
    file("service-worker.js", r#"keep("assets/later/page.js")"#),
];

fn holding(files: &[File]) -> TempDir {
    let dir = tempfile::tempdir().unwrap();
    add(&dir, files);
    dir
}

fn add(dir: &TempDir, files: &[File]) {
    for file in files {
        let path = dir.path().join(file.path);
        make_parent(&path).unwrap();
        fs::write(path, file.plain).unwrap();
    }
}

fn contents(dir: &TempDir) -> BTreeMap<PathBuf, Option<Vec<u8>>> {
    let entries = WalkDir::new(dir).into_iter().map(Result::unwrap);
    let paths = entries.map(|entry| entry.path().strip_prefix(dir).unwrap().to_owned());
    paths
        .map(|path| (path.clone(), fs::read(dir.path().join(path)).ok()))
        .collect()
}

fn assert_refused(files: &[File], dir: &TempDir, cause: &str) {
    let before = contents(dir);
    let error = write(files, dir.path()).unwrap_err().to_string();
    assert!(error.contains(cause), "{error}");
    assert_eq!(contents(dir), before);
}

#[test]
fn somebodys_own_file_is_named_and_nothing_changes() {
    let cases = [
        ("index.html", "index.html is not part of an export"),
        ("service-worker.js", "service-worker.js is not part of"),
        ("assets/later/page.js", "page.js is not part of"),
        ("assets", "assets is not a folder"),
        ("index.html/notes", "index.html is not a plain file"),
    ];
    for (path, cause) in cases {
        assert_refused(LATER, &holding(&[file(path, "mine")]), cause);
    }
}

#[test]
fn an_export_that_somebody_has_edited_is_theirs() {
    for path in ["index.html", "service-worker.js"] {
        let dir = holding(EARLIER);
        let text = fs::read_to_string(dir.path().join(path)).unwrap();
        fs::write(dir.path().join(path), text + "mine").unwrap();
        assert_refused(LATER, &dir, "has been changed");
    }
}

#[cfg(unix)]
#[test]
fn a_link_is_neither_followed_nor_replaced() {
    for (link, target) in [("index.html", "missing"), ("assets", "")] {
        let (dir, elsewhere) = (holding(&[]), holding(&[]));
        std::os::unix::fs::symlink(elsewhere.path().join(target), dir.path().join(link)).unwrap();
        assert_refused(LATER, &dir, &format!("{link} is a symbolic link"));
        assert_eq!(fs::read_dir(elsewhere).unwrap().count(), 0);
    }
}

#[test]
fn an_earlier_export_is_replaced_and_nothing_is_deleted() {
    let theirs = [
        file("CNAME", "mine"),
        file("assets/logo.png", "mine"),
        file("assets/earlier/page.js.gz", "mine"),
    ];
    let (dir, expected) = (holding(EARLIER), holding(EARLIER));
    add(&dir, &theirs);
    add(&expected, &theirs);
    add(&expected, LATER);
    for _ in 0..2 {
        write(LATER, dir.path()).unwrap();
        assert_eq!(contents(&dir), contents(&expected));
    }
}

#[test]
fn a_failed_export_names_its_cause_and_leaves_the_earlier_one_whole() {
    let too_long = format!("assets/later/{}.js", "x".repeat(300)).leak();
    let unwritable = [
        file(INDEX, "new"),
        file(too_long, ""),
        file("service-worker.js", "new"),
    ];
    assert_refused(&unwritable, &holding(EARLIER), "xxx.js");
    assert_refused(&[], &holding(EARLIER), "without the app");
}

#[test]
fn an_export_that_stopped_halfway_is_replaced() {
    let checksums = LATER[1..]
        .iter()
        .map(|file| checksum_line(file.path, file.plain));
    let checksums = file(
        "assets/later/root-files.sha256",
        String::from_iter(checksums).leak(),
    );
    let dir = holding(EARLIER);
    add(&dir, &[checksums]);
    add(&dir, &LATER[2..]);
    write(
        &[file(INDEX, "new"), file("service-worker.js", "new")],
        dir.path(),
    )
    .unwrap();
    assert_eq!(fs::read(dir.path().join(INDEX)).unwrap(), b"new");
}
