//! Skipping a step whose result an earlier run of this script has left in `OUT_DIR`.

use std::path::Path;
use std::{env, fs};

use anyhow::Result;

/// Runs `make`, unless it last ran to its end after this script and each of `inputs` changed.
/// `stamp` is a file for keeping that time.
pub fn unless_fresh(
    stamp: &Path,
    inputs: &[&Path],
    make: impl FnOnce() -> Result<()>,
) -> Result<()> {
    let script = env::current_exe()?;
    let mut changed = fs::metadata(script)?.modified()?;
    for input in inputs {
        changed = changed.max(fs::metadata(input)?.modified()?);
    }
    let made = fs::metadata(stamp).and_then(|metadata| metadata.modified());
    if !made.is_ok_and(|made| made > changed) {
        make()?;
        fs::write(stamp, "made")?;
    }
    Ok(())
}
