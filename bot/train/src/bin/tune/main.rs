//! Tunes `normal` and rewrites its files of weights: for the families named, or else for all.
//!
//! `cargo run --release -p dominoes-train --bin tune [FAMILY]...`

mod policy;

use std::error::Error;
use std::path::Path;

use crate::policy::{FAMILIES, STEPS, tune};

fn main() -> Result<(), Box<dyn Error>> {
    let mut families: Vec<String> = std::env::args().skip(1).collect();
    if families.is_empty() {
        families = FAMILIES.map(String::from).into();
    }
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("../src/normal/weights");
    for family in families {
        let unknown = || format!("{family} is not one of {}", FAMILIES.join(", "));
        let path = folder.join(format!("{family}.in"));
        std::fs::write(&path, tune(&family, STEPS).ok_or_else(unknown)?)?;
        println!("wrote {}", path.display());
    }
    Ok(())
}
