//! Compiles the app with a nested cargo and binds it, with no tool to install.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::{env, fs};

use anyhow::{Context, Result, ensure};
use wasm_bindgen_cli_support::Bindgen;

use crate::fresh::unless_fresh;

const TARGET: &str = "wasm32-unknown-unknown";

pub struct Wasm {
    /// A directory with the app's WebAssembly and the JavaScript that loads it.
    pub bound: PathBuf,
    /// The directories of the crates in it.
    pub packages: BTreeSet<PathBuf>,
    /// The workspace's files that it was compiled from.
    pub sources: Vec<PathBuf>,
}

pub fn build(workspace: &Path, out: &Path, is_release: bool) -> Result<Wasm> {
    add_target_if_missing()?;
    let target_dir = shared_target_dir(workspace, out)?.join("web-app");
    let profile = if is_release { "wasm" } else { "wasm-quick" };
    let packages = compile(workspace, &target_dir, profile)?;
    let compiled = target_dir.join(TARGET).join(profile).join("page.wasm");
    let bound = out.join("bound");
    unless_fresh(&bound.with_extension("stamp"), &[&compiled], || {
        bind(&compiled, &bound)
    })?;

    let own = packages
        .iter()
        .filter(|package| package.starts_with(workspace));
    let mut sources = prerequisites(&fs::read_to_string(compiled.with_extension("d"))?);
    sources.extend(own.map(|package| package.join("Cargo.toml")));
    Ok(Wasm {
        bound,
        packages,
        sources,
    })
}

fn bind(compiled: &Path, bound: &Path) -> Result<()> {
    if bound.exists() {
        fs::remove_dir_all(bound)?;
    }
    Bindgen::new()
        .input_path(compiled)
        .web(true)?
        .typescript(false)
        .omit_default_module_path(false)
        .remove_name_section(true)
        .remove_producers_section(true)
        .generate(bound)
        .context("binding the app")
}

/// The paths after the target in cargo's Makefile rule, where a space in a path has a backslash.
fn prerequisites(rule: &str) -> Vec<PathBuf> {
    let rule = rule.trim_end().replace("\\ ", "\0");
    let paths = rule.split(' ').skip(1);
    paths.map(|path| path.replace('\0', " ").into()).collect()
}

/// The workspace's target directory, where the Game Hub's package shares the app's libraries. If
/// cargo is building somewhere else, as `cargo install` does, then this script's own.
fn shared_target_dir(workspace: &Path, out: &Path) -> Result<PathBuf> {
    let metadata = Command::new(env::var_os("CARGO").context("run by cargo")?)
        .current_dir(workspace)
        .args(["metadata", "--format-version=1", "--no-deps"])
        .output()?;
    let metadata: serde_json::Value =
        serde_json::from_slice(&metadata.stdout).context("reading cargo's metadata")?;
    let usual = metadata["target_directory"].as_str().map(Path::new);
    Ok(usual
        .filter(|usual| out.starts_with(usual))
        .unwrap_or(out)
        .to_owned())
}

fn add_target_if_missing() -> Result<()> {
    let libdir = Command::new(env::var_os("RUSTC").context("run by cargo")?)
        .args(["--print", "target-libdir", "--target", TARGET])
        .output()?;
    if Path::new(String::from_utf8(libdir.stdout)?.trim()).exists() {
        return Ok(());
    }
    println!("cargo::warning=adding the {TARGET} target with rustup");
    let added = Command::new("rustup")
        .args(["target", "add", TARGET])
        .status();
    ensure!(
        added.is_ok_and(|status| status.success()),
        "the web app needs Rust's {TARGET} target, and `rustup target add {TARGET}` failed"
    );
    Ok(())
}

fn compile(workspace: &Path, target_dir: &Path, profile: &str) -> Result<BTreeSet<PathBuf>> {
    let output = Command::new(env::var_os("CARGO").context("run by cargo")?)
        .current_dir(workspace)
        .args(["build", "--package", "dominoes-app", "--bins", "--locked"])
        .args(["--target", TARGET, "--profile", profile])
        .arg("--message-format=json-render-diagnostics")
        .stderr(Stdio::inherit())
        .env("CARGO_TARGET_DIR", target_dir)
        .env("CARGO_BUILD_BUILD_DIR", target_dir)
        .env("CARGO_ENCODED_RUSTFLAGS", rustflags())
        // Clippy and coverage wrap the outer build; the app is compiled as it ships.
        .env_remove("RUSTC_WORKSPACE_WRAPPER")
        .env_remove("RUSTC_WRAPPER")
        .output()
        .context("starting cargo for the web app")?;
    ensure!(output.status.success(), "the web app did not compile");
    let messages =
        serde_json::Deserializer::from_slice(&output.stdout).into_iter::<serde_json::Value>();
    let package = |message: serde_json::Value| {
        message["filenames"][0]
            .as_str()
            .filter(|file| file.contains(TARGET))?;
        Some(
            Path::new(message["manifest_path"].as_str()?)
                .parent()?
                .to_owned(),
        )
    };
    Ok(messages.flatten().filter_map(package).collect())
}

/// Keeps the builder's home directory out of the panic messages in the WebAssembly.
fn rustflags() -> String {
    env::var_os("CARGO_HOME")
        .map(|home| format!("--remap-path-prefix={}=", home.display()))
        .unwrap_or_default()
}
