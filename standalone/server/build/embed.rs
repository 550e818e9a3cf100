//! Writes the list of files that `src/site/mod.rs` includes.

use std::path::Path;
use std::{fs, io};

use anyhow::Result;
use flate2::Compression;
use flate2::read::GzEncoder;
use sha2::{Digest, Sha256};

use crate::files::Files;
use crate::fresh::unless_fresh;

const BROTLI_WINDOW_BITS: u32 = 22;

/// Compresses each file now, so that the server never has to. Outside a release, time matters
/// more than bytes.
pub fn write(files: &Files, out: &Path, is_release: bool) -> Result<()> {
    let (gzip_level, brotli_level) = if is_release { (9, 11) } else { (1, 0) };
    let mut list = String::from("&[\n");
    for (index, (path, bytes)) in files.iter().enumerate() {
        let [plain, gzip, brotli, stamp] =
            ["plain", "gzip", "brotli", "stamp"].map(|form| out.join(format!("{index}.{form}")));
        if !fs::read(&plain).is_ok_and(|kept| kept == *bytes) {
            fs::write(&plain, bytes)?;
        }
        unless_fresh(&stamp, &[&plain], || {
            let mut reader = GzEncoder::new(&bytes[..], Compression::new(gzip_level));
            io::copy(&mut reader, &mut fs::File::create(&gzip)?)?;
            let mut reader =
                brotli::CompressorReader::new(&bytes[..], 4096, brotli_level, BROTLI_WINDOW_BITS);
            io::copy(&mut reader, &mut fs::File::create(&brotli)?)?;
            Ok(())
        })?;
        // The list names no directory, so that it still holds if the target directory moves.
        let forms = ["plain", "gzip", "brotli"].map(|form| {
            format!(r#"{form}: include_bytes!(concat!(env!("OUT_DIR"), "/{index}.{form}"))"#)
        });
        // The tag is weak, because the three forms share it.
        let etag = format!("W/\"{}\"", hex::encode(&Sha256::digest(bytes)[..12]));
        list += &format!(
            "File {{ path: {path:?}, etag: {etag:?}, {} }},\n",
            forms.join(", ")
        );
    }
    Ok(fs::write(out.join("files.rs"), list + "]")?)
}
