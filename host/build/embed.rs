//! Writes the table of files that `src/site/mod.rs` includes.

use std::fs;
use std::io::Read;
use std::num::NonZeroU64;
use std::path::Path;

use anyhow::Result;
use flate2::Compression;
use flate2::read::GzEncoder;

use crate::bundle::Files;

/// Past this size a file is from an unoptimised build, where time matters more than bytes.
const UNOPTIMISED_BYTES: usize = 2_000_000;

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
    let mut gzipped = Vec::new();
    if bytes.len() > UNOPTIMISED_BYTES {
        GzEncoder::new(bytes, Compression::fast()).read_to_end(&mut gzipped)?;
    } else {
        // Still gzip, and 5% smaller than zlib's best. More passes gain next to nothing.
        let options = zopfli::Options {
            iteration_count: NonZeroU64::MIN,
            ..zopfli::Options::default()
        };
        zopfli::compress(options, zopfli::Format::Gzip, bytes, &mut gzipped)?;
    }
    Ok(gzipped)
}
