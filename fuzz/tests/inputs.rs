//! Every kept input goes through its target again: the seeds, and whatever once made it fail.

use std::fs;
use std::path::Path;

fn run(folder: &str, target: fn(&[u8]) -> bool) {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR"))
        .join("inputs")
        .join(folder);
    let mut seeds = 0;
    for entry in fs::read_dir(folder).unwrap() {
        let path = entry.unwrap().path();
        let is_accepted = target(&fs::read(&path).unwrap());
        if path
            .file_name()
            .unwrap()
            .to_string_lossy()
            .starts_with("seed-")
        {
            assert!(is_accepted, "{} gives the fuzzer no way in", path.display());
            seeds += 1;
        }
    }
    assert!(seeds > 0);
}

#[test]
fn record() {
    run("record", dominoes_fuzz::record);
}

#[test]
fn link() {
    run("link", dominoes_fuzz::link);
}

#[test]
fn state() {
    run("state", dominoes_fuzz::state);
}

#[test]
fn socket() {
    run("socket", dominoes_fuzz::socket);
}
