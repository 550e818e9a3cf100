//! Writes the table of files that `src/site.rs` includes.

use std::fs;
use std::io::Write;
use std::path::Path;

use anyhow::Result;
use flate2::Compression;
use flate2::write::GzEncoder;

use crate::bundle::Files;

/// Past this size a file is from an unoptimised build, where time matters more than bytes.
const UNOPTIMISED_BYTES: usize = 3_000_000;

/// Compresses each file now, so that the server never has to.
pub fn write(files: &Files, out: &Path) -> Result<()> {
    let mut table = String::from("&[\n");
    for (index, (path, bytes)) in files.iter().enumerate() {
        let plain = out.join(format!("{index}.plain"));
        let gzipped = out.join(format!("{index}.gz"));
        fs::write(&plain, bytes)?;
        fs::write(&gzipped, gzip(bytes)?)?;
        table += &format!(
            "File {{ path: {path:?}, plain: include_bytes!({plain:?}), \
             gzipped: include_bytes!({gzipped:?}) }},\n"
        );
    }
    Ok(fs::write(out.join("files.rs"), table + "]")?)
}

fn gzip(bytes: &[u8]) -> Result<Vec<u8>> {
    let level = if bytes.len() > UNOPTIMISED_BYTES {
        Compression::fast()
    } else {
        Compression::best()
    };
    let mut encoder = GzEncoder::new(Vec::new(), level);
    encoder.write_all(bytes)?;
    Ok(encoder.finish()?)
}
