//! Writes the table of files that `src/site/mod.rs` includes.

use std::fs;
use std::io::Read;
use std::path::Path;

use anyhow::Result;
use flate2::Compression;
use flate2::read::GzEncoder;

use crate::bundle::Files;

/// Past this size a file is from an unoptimised build, where time matters more than bytes.
const UNOPTIMISED_BYTES: usize = 5_000_000;
const BROTLI_WINDOW_BITS: u32 = 22;

/// Compresses each file now, so that the server never has to.
pub fn write(files: &Files, out: &Path) -> Result<()> {
    let mut table = String::from("&[\n");
    for (index, (path, plain)) in files.iter().enumerate() {
        let (gzip_level, brotli_level) = if plain.len() > UNOPTIMISED_BYTES {
            (1, 1)
        } else {
            (9, 11)
        };
        let mut gzip = GzEncoder::new(&plain[..], Compression::new(gzip_level));
        let mut brotli =
            brotli::CompressorReader::new(&plain[..], 4096, brotli_level, BROTLI_WINDOW_BITS);
        let forms: [(&str, &mut dyn Read); 3] = [
            ("plain", &mut &plain[..]),
            ("gzip", &mut gzip),
            ("brotli", &mut brotli),
        ];
        table += &format!("File {{ path: {path:?}, ");
        for (field, form) in forms {
            let file = out.join(format!("{index}.{field}"));
            std::io::copy(form, &mut fs::File::create(&file)?)?;
            table += &format!("{field}: include_bytes!({file:?}), ");
        }
        table += "},\n";
    }
    Ok(fs::write(out.join("files.rs"), table + "]")?)
}
