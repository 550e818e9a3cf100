//! Compiles the page to WebAssembly and binds it, so that `cargo run` is all the set-up there is.

use std::env;
use std::path::PathBuf;
use std::process::Command;

use anyhow::{Context, Result, ensure};

const TARGET: &str = "wasm32-unknown-unknown";

fn main() -> Result<()> {
    let out = PathBuf::from(env::var("OUT_DIR")?);
    let profile = env::var("PROFILE")?;
    // Cargo keeps its own directory for this profile locked, so the page is built beside it.
    let target_dir = out
        .ancestors()
        .nth(4)
        .context("cargo's layout")?
        .join("page");

    // Without rustup the target may be there already, and the build says so if it is not.
    let _ = Command::new("rustup")
        .args(["target", "add", TARGET])
        .status();
    let built = Command::new(env::var("CARGO")?)
        .args(["build", "--package", "hub-page", "--target", TARGET])
        .args((profile == "release").then_some("--release"))
        .env("CARGO_TARGET_DIR", &target_dir)
        .env_remove("RUSTC_WORKSPACE_WRAPPER")
        .status()?;
    ensure!(built.success(), "the page did not compile");

    let wasm = target_dir.join(TARGET).join(profile).join("hub-page.wasm");
    // Cargo's `.d` file lists every source that the page was made from.
    let sources = std::fs::read_to_string(wasm.with_extension("d"))?;
    for source in sources.split_whitespace().skip(1) {
        println!("cargo::rerun-if-changed={source}");
    }
    wasm_bindgen_cli_support::Bindgen::new()
        .input_path(wasm)
        .web(true)?
        .omit_default_module_path(false)
        .remove_name_section(true)
        .generate(out.join("page"))
}
