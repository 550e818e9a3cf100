use std::collections::BTreeMap;
use std::path::PathBuf;

use tempfile::TempDir;
use walkdir::WalkDir;

use super::*;

const fn file(path: &'static str, text: &'static str) -> File {
    File {
        path,
        plain: text.as_bytes(),
        gzip: b"",
        brotli: b"",
    }
}

/// A tiny app, laid out and hashed as every release has done it. Frozen.
const EARLIER: &[File] = &[
    file("assets/b8f3cc006c23/page.js", "old"),
    file("assets/b8f3cc006c23/snippets/a.js", "a"),
    file("index.html", "<script src=assets/b8f3cc006c23/page.js>"),
    file(
        "service-worker.js",
        r#"keep("assets/b8f3cc006c23/page.js assets/b8f3cc006c23/snippets/a.js")"#,
    ),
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
    let paths = entries.map(|it| it.path().strip_prefix(dir).unwrap().to_owned());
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
        file("assets/b8f3cc006c23/page.js.gz", "mine"),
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
fn an_export_whose_version_left_out_its_messages_is_replaced() {
    let dir = holding(&[
        file("assets/7e1c9e69ce1d/page.js", "old"),
        file(
            "index.html",
            "<script src=assets/7e1c9e69ce1d/page.js>\n\
            <noscript><p lang=\"en\">A</p><p lang=\"es\">B</p></noscript>\n\
            <p lang=\"en\">C</p>\n<p lang=\"en\">D</p>",
        ),
    ]);
    write(LATER, dir.path()).unwrap();
    assert_eq!(fs::read(dir.path().join(INDEX)).unwrap(), LATER[1].plain);
}
