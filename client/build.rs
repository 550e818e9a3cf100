//! Lists the languages: one for each directory of `locales`, English first.

use std::error::Error;
use std::fmt::Write;
use std::path::Path;
use std::{env, fs};

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed=locales");
    let mut codes = Vec::new();
    for entry in fs::read_dir("locales")?
        .flatten()
        .filter(|it| it.path().is_dir())
    {
        codes.push(entry.file_name().to_string_lossy().into_owned());
    }
    codes.sort_by_key(|code| (code != "en", code.clone()));
    let mut rows = String::new();
    for code in codes {
        let path = format!("locales/{code}/language.ftl");
        let about = fs::read_to_string(&path).map_err(|cause| format!("{path}: {cause}"))?;
        let [id, name, you] = ["id", "name", "you"].map(|key| {
            let mut lines = about.lines();
            let value = lines.find_map(|line| line.strip_prefix(&format!("language-{key} = ")));
            value.ok_or(format!("{path} lacks language-{key}"))
        });
        writeln!(rows, "{} {code:?} {:?} {:?};", id?, name?, you?)?;
    }
    let file = Path::new(&env::var("OUT_DIR")?).join("languages.rs");
    Ok(fs::write(file, format!("languages! {{ {rows} }}"))?)
}
