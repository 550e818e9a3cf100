//! Builds the web app and embeds it, so that `cargo run` is all the set-up there is.
//!
//! Two environment variables save time while developing:
//! - `DOMINOES_APP_BUNDLE=DIR` embeds that directory, which may be empty, and builds nothing.
//! - `DOMINOES_APP_QUICK=1` builds the app unoptimised and incrementally.

mod bundle;
mod embed;
mod font;
mod languages;
mod licences;
#[path = "../src/site/message.rs"]
mod message;
#[path = "../src/site/version.rs"]
mod version;
mod wasm;

use std::env;
use std::path::PathBuf;

use anyhow::{Context, Result};

/// What the app is made from, relative to the workspace.
const APP_SOURCES: [&str; 8] = [
    "standalone/app",
    "bot",
    "client",
    "engine",
    "module",
    "standalone/protocol",
    "Cargo.lock",
    "Cargo.toml",
];

fn main() -> Result<()> {
    let server = PathBuf::from(env::var_os("CARGO_MANIFEST_DIR").context("run by cargo")?);
    let out = PathBuf::from(env::var_os("OUT_DIR").context("run by cargo")?);
    let workspace = server
        .ancestors()
        .nth(2)
        .context("the server is inside a workspace")?;

    let files = if let Some(dir) = switch("DOMINOES_APP_BUNDLE") {
        let dir = workspace.join(dir);
        println!("cargo::rerun-if-changed={}", dir.display());
        bundle::read(&dir).context("DOMINOES_APP_BUNDLE must name a directory")?
    } else if server.join("Cargo.toml.orig").exists() {
        // A published package has no workspace around it, so it carries the app ready-made.
        bundle::read(&server.join("bundle")).context("this package was made without its app")?
    } else {
        for source in APP_SOURCES {
            let source = workspace.join(source);
            println!("cargo::rerun-if-changed={}", source.display());
        }
        let quick = switch("DOMINOES_APP_QUICK").is_some();
        let (bound, libraries) = wasm::build(workspace, &out, quick)?;
        let mut made = bundle::read(&bound)?;
        let weights = std::fs::read(workspace.join("bot/src/master/weights.bin"))?;
        made.insert("optional/master.bin".into(), weights);
        made.insert("bold.ttf".into(), font::file()?);
        made.insert(
            "licences.txt".into(),
            licences::text(workspace, &libraries)?.into(),
        );
        let languages = languages::Languages::read(workspace)?;
        bundle::assemble(&workspace.join("standalone/app"), made, &languages)?
    };
    embed::write(&files, &out)
}

/// The value of an environment variable, unless it is unset or empty.
fn switch(name: &str) -> Option<std::ffi::OsString> {
    println!("cargo::rerun-if-env-changed={name}");
    env::var_os(name).filter(|value| !value.is_empty())
}
