//! The Rust half of `scripts/build.js`: `dominoes-hub-bind COMPILED_DIR OUT_DIR`.
//!
//! wasm-bindgen runs as a library here, so that building the package installs no tool.

use std::path::{Path, PathBuf};
use std::{env, fs};

use anyhow::{Context, Result, bail};
use dominoes_module::{Dominoes, GameModule};
use wasm_bindgen_cli_support::Bindgen;

fn main() -> Result<()> {
    let arguments: Vec<PathBuf> = env::args_os().skip(1).map(PathBuf::from).collect();
    let [compiled, out] = &arguments[..] else {
        bail!("usage: dominoes-hub-bind COMPILED_DIR OUT_DIR");
    };
    bindgen(compiled, "core")?
        .reset_state_function(true)
        .generate(out)
        .context("binding the core")?;
    bindgen(compiled, "board")?
        .generate(out)
        .context("binding the Board")?;

    let described = serde_json::json!({
        "schemas": dominoes_module::schemas(),
        "catalog": Dominoes.catalog(),
    });
    Ok(fs::write(
        out.join("described.json"),
        described.to_string(),
    )?)
}

/// The glue names no file of its own: its caller says where the bytes are.
fn bindgen(compiled: &Path, name: &str) -> Result<Bindgen> {
    let mut bindgen = Bindgen::new();
    bindgen
        .input_path(compiled.join(format!("dominoes_hub_{name}.wasm")))
        .out_name(name)
        .web(true)?
        .typescript(true)
        .omit_default_module_path(true)
        .remove_name_section(true)
        .remove_producers_section(true);
    Ok(bindgen)
}
