//! What the scan of any game shares: reading its options, and writing its report.

use std::path::Path;
use std::thread;

use dominoes_leak_scan::{Baseline, Report, Scan, SelfTest};

use crate::arguments::ScanOptions;
use crate::output::{CliResult, Status, print, print_text};
use crate::{files, formats};

/// The scan that `options` ask for. It fails now, before any work, if a baseline is unusable.
pub fn configure(options: &ScanOptions) -> CliResult<Scan> {
    let cores = || thread::available_parallelism().map_or(1, usize::from);
    let mut scan = Scan::default();
    scan.matches = options.matches.unwrap_or(Scan::AUTO);
    scan.seed = options.seed;
    scan.threads = options.threads.map_or_else(cores, usize::from);
    if let Some(path) = &options.baseline {
        scan.baseline = files::read_json(path)?;
    }
    if let Some(path) = &options.write_baseline {
        check_is_replaceable(path)?;
    }
    Ok(scan)
}

/// A baseline may take the place of another baseline, or of an empty file.
fn check_is_replaceable(path: &Path) -> Result<(), String> {
    let has_content = path
        .metadata()
        .is_ok_and(|file| file.is_file() && file.len() > 0);
    if has_content && files::read_json::<Baseline>(path).is_err() {
        let why = "it is no baseline that this release reads, so it is not written over";
        return Err(files::about(path, why));
    }
    Ok(())
}

/// Prints the report, and writes the files that `options` ask for.
pub fn publish(report: &Report, scan: &Scan, options: &ScanOptions, json: bool) -> Status {
    print(report, json)?;
    if let Some(path) = &options.write_baseline {
        // Bringing a baseline up to date must not accept a leak that it did not accept before.
        let baseline: Baseline = match scan.baseline.is_outdated() {
            true => report.accepted.iter().cloned().collect(),
            false => report.baseline(),
        };
        files::write(path, &(serde_json::to_string_pretty(&baseline)? + "\n"))?;
        if !json {
            print_text(&files::about(
                path,
                "written. Read it, and scan again with --baseline",
            ))?;
        }
    }
    if let Some(path) = &options.junit {
        files::write(path, &formats::junit(report)?)?;
    }
    if let Some(path) = &options.markdown {
        files::write(path, &formats::markdown(report))?;
    }
    Ok(report.verdict.exit_status())
}

pub fn publish_self_test(result: &SelfTest, json: bool) -> Status {
    print(result, json)?;
    Ok(u8::from(!result.passed))
}
