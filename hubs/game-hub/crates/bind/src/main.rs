//! The Rust half of `scripts/build.js`: `dominoes-hub-bind COMPILED_DIR OUT_DIR`.
//!
//! wasm-bindgen runs as a library here, so that building the package installs no tool.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::{env, fs};

use anyhow::{Context, Result, anyhow, bail};
use dominoes_module::{Dominoes, GameModule, trains};
use fluent_syntax::ast::{Entry, PatternElement};
use wasm_bindgen_cli_support::Bindgen;

const SPANISH_NAMES: &str = concat!(
    include_str!("../../../../../client/locales/es/names.ftl"),
    include_str!("../../../../../client/locales/es/trains-names.ftl"),
);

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
        "schemas": { "wire": dominoes_module::schemas(), "trains-wire": trains::schemas() },
        "catalogs": { "dominoes": Dominoes.catalog(), "trains": trains::Trains.catalog() },
        "spanishStyleNames": style_names(SPANISH_NAMES)?,
    });
    Ok(fs::write(
        out.join("described.json"),
        described.to_string(),
    )?)
}

/// Each style's name in a Fluent source, by the style's id.
fn style_names(source: &str) -> Result<BTreeMap<&str, &str>> {
    let resource = fluent_syntax::parser::parse_runtime(source)
        .map_err(|(_, errors)| anyhow!("the styles' names cannot be read: {}", errors[0]))?;
    let mut names = BTreeMap::new();
    for entry in resource.body {
        if let Entry::Message(message) = entry
            && let Some(style) = message.id.name.strip_prefix("style-")
        {
            let elements = message.value.map(|pattern| pattern.elements);
            let Some(&[PatternElement::TextElement { value }]) = elements.as_deref() else {
                bail!("the name of the style {style} must be one line of plain text");
            };
            names.insert(style, value);
        }
    }
    Ok(names)
}

/// The generated JavaScript names no `.wasm` file, so that its caller can say where the bytes are.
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
