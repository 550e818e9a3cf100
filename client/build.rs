//! Lists the languages: one for each directory of `locales`, English first.

use std::error::Error;
use std::fmt::Write;
use std::path::Path;
use std::{env, fs};

use fluent_syntax::ast::{Entry, PatternElement, Resource};

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed=locales");
    let mut codes = Vec::new();
    for entry in fs::read_dir("locales")? {
        let entry = entry?;
        if entry.path().is_dir() {
            codes.push(entry.file_name().to_string_lossy().into_owned());
        }
    }
    codes.sort_by_key(|code| (code != "en", code.clone()));
    let mut rows = String::new();
    for code in codes {
        let path = format!("locales/{code}/language.ftl");
        let source = fs::read_to_string(&path).map_err(|cause| format!("{path}: {cause}"))?;
        let resource = fluent_syntax::parser::parse_runtime(source.as_str())
            .map_err(|(_, errors)| format!("{path}: {}", errors[0]))?;
        let [id, name, you] = ["language-id", "language-name", "language-you"].map(|id| {
            plain_text(&resource, id).ok_or(format!("{path} needs {id} as one line of plain text"))
        });
        writeln!(rows, "{} {code:?} {:?} {:?};", id?, name?, you?)?;
    }
    let file = Path::new(&env::var("OUT_DIR")?).join("languages.rs");
    Ok(fs::write(file, format!("languages! {{ {rows} }}"))?)
}

fn plain_text<'a>(resource: &Resource<&'a str>, id: &str) -> Option<&'a str> {
    for entry in &resource.body {
        if let Entry::Message(message) = entry
            && message.id.name == id
            && let [PatternElement::TextElement { value }] = message.value.as_ref()?.elements[..]
        {
            return Some(value);
        }
    }
    None
}
