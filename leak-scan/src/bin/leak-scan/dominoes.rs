//! The commands for dominoes: its audit, its self-test and `leak-scan capture`.

use std::io::BufReader;
use std::path::Path;

use dominoes_engine::{AnyRecord, AnyStyle, MAX_JSON_BYTES};
use dominoes_leak_scan::dominoes::{Dominoes, check_capture, self_test};
use dominoes_leak_scan::{Capture, Scan, Secret};
use rayon::ThreadPoolBuilder;
use serde_json::value::RawValue;

use crate::arguments::{CaptureOptions, ScanOptions, TableOptions};
use crate::files;
use crate::output::{Status, print, print_text, with_progress_bar};
use crate::scan::{configure, publish, publish_self_test};

pub fn audit(options: &ScanOptions, tables: &TableOptions, json: bool) -> Status {
    let scan = configure(options)?;
    if options.self_test {
        return run_self_test(&scan, json);
    }
    let game = dominoes_at(tables)?;
    let report = with_progress_bar(|progress| scan.run_with_progress(&game, progress));
    let status = publish(&report, &scan, options, json)?;
    // The JSON holds the records already.
    for (number, finding) in (1..).zip(&report.findings).filter(|_| !json) {
        for (world, record) in ["real", "twin"].iter().zip(&finding.records) {
            let file = files::save(&options.out, &format!("dominoes-{number}-{world}"), record)?;
            print_text(&format!("The {world} record of leak {number}: {file}"))?;
        }
    }
    Ok(status)
}

fn dominoes_at(tables: &TableOptions) -> Result<Dominoes, String> {
    if tables.styles.is_empty() {
        return Ok(Dominoes::default());
    }
    let styles = tables.styles.iter().map(|id| id.parse());
    let styles: Vec<AnyStyle> = styles.collect::<Result<_, _>>()?;
    let house_rules = tables.house_rules.iter().map(|option| {
        let why = || format!("--option {option:?} is not ID=VALUE, such as rounds=4");
        option.split_once('=').ok_or_else(why)
    });
    let house_rules: Vec<_> = house_rules.collect::<Result<_, _>>()?;
    Dominoes::default().styles(&styles, tables.seats, &house_rules)
}

fn run_self_test(scan: &Scan, json: bool) -> Status {
    if scan.matches != Scan::AUTO {
        let why =
            "the self-test of dominoes plays as many matches as it needs: leave out --matches";
        return Err(why.into());
    }
    let pool = ThreadPoolBuilder::new().num_threads(scan.threads).build()?;
    let result = with_progress_bar(|progress| pool.install(|| self_test(scan.seed, progress)));
    publish_self_test(&result, json)
}

pub fn capture(options: &CaptureOptions, json: bool) -> Status {
    let record = read_record(&options.record)?;
    let mut capture = Capture::new(options.viewer);
    for (number, text) in (1..).zip(&options.secrets) {
        let name = format!("--secret number {number}");
        capture.secrets.push(Secret::new(name, text.trim()));
    }
    capture.host_keys.clone_from(&options.host_keys);
    let messages = BufReader::new(files::open(&options.capture)?);
    let report = match &record {
        AnyRecord::Line(record) => check_capture(record, &capture, messages),
        AnyRecord::Trains(record) => check_capture(record, &capture, messages),
    }?;
    print(&report, json)?;
    Ok(report.verdict.exit_status())
}

/// Reads a record, which may be the only item of an array.
fn read_record(path: &Path) -> Result<AnyRecord, String> {
    let text = files::read_text(path, MAX_JSON_BYTES as u64)?;
    let in_array = serde_json::from_str::<[&RawValue; 1]>(&text);
    let json = in_array.map_or(text.as_str(), |[only]| only.get());
    AnyRecord::from_json(json).map_err(|cause| files::about(path, cause))
}
