//! Builds the web app and embeds it, so that `cargo run` is all the set-up there is.
//!
//! A release build makes the app as it ships, and any other makes it quickly.
//! `DOMINOES_APP_BUNDLE=DIR` embeds that directory instead, which may be empty.

mod bundle;
#[path = "../src/site/checksums.rs"]
mod checksums;
mod embed;
mod files;
mod font;
mod fresh;
mod languages;
mod licences;
#[path = "../src/site/message.rs"]
mod message;
mod prerendered;
mod wasm;

use std::env;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};

const MASTER_WEIGHTS: &str = "bot/src/master/weights.bin";

/// What the app is made from besides its Rust, relative to the workspace.
const OTHER_SOURCES: [&str; 9] = [
    "standalone/app/css",
    "standalone/app/text",
    "standalone/app/web",
    "client/locales",
    prerendered::TILE_STYLES,
    MASTER_WEIGHTS,
    "Cargo.lock",
    "Cargo.toml",
    "LICENSE",
];

fn main() -> Result<()> {
    let server = PathBuf::from(env::var_os("CARGO_MANIFEST_DIR").context("run by cargo")?);
    let out = PathBuf::from(env::var_os("OUT_DIR").context("run by cargo")?);
    let is_release = env::var("PROFILE").context("run by cargo")? == "release";
    let workspace = server
        .ancestors()
        .nth(2)
        .context("the server is inside a workspace")?;

    println!("cargo::rerun-if-env-changed=DOMINOES_APP_BUNDLE");
    let bundle_dir = env::var_os("DOMINOES_APP_BUNDLE").filter(|dir| !dir.is_empty());
    let files = if let Some(dir) = bundle_dir {
        let dir = workspace.join(dir);
        watch(&dir);
        files::read(&dir).context("DOMINOES_APP_BUNDLE must name a directory")?
    } else if server.join("Cargo.toml.orig").exists() {
        // A published package has no workspace around it, so it carries the app ready-made.
        let dir = server.join("bundle");
        watch(&dir);
        files::read(&dir).context("this package was made without its app")?
    } else {
        build_app(workspace, &out, is_release)?
    };
    embed::write(&files, &out, is_release)
}

fn build_app(workspace: &Path, out: &Path, is_release: bool) -> Result<files::Files> {
    let wasm = wasm::build(workspace, out, is_release)?;
    let others = OTHER_SOURCES.map(|source| workspace.join(source));
    wasm.sources
        .iter()
        .chain(&others)
        .for_each(|path| watch(path));

    let mut assets = files::read(&wasm.bound)?;
    let weights = std::fs::read(workspace.join(MASTER_WEIGHTS))?;
    assets.insert("optional/master.bin".into(), weights);
    assets.insert("bold.ttf".into(), font::file(out)?);
    assets.insert(
        "licences.txt".into(),
        licences::text(workspace, &wasm.packages)?.into(),
    );
    let languages = languages::Languages::read(workspace)?;
    let start_screens = prerendered::templates(workspace, &languages)?;
    let app = workspace.join("standalone/app");
    bundle::assemble(&app, assets, &languages, &start_screens)
}

fn watch(path: &Path) {
    println!("cargo::rerun-if-changed={}", path.display());
}
