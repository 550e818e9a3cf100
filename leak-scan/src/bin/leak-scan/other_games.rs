//! The commands for a game behind an adapter.

use dominoes_leak_scan::tape::{NotReproduced, Reproducer};
use serde::{Deserialize, Serialize};

use crate::adapters::{FrameworkGame, Target};
use crate::arguments::{AdapterScanOptions, GameCommand, ReplayOptions, Timeout};
use crate::files;
use crate::output::{Status, print, print_text, with_progress_bar};
use crate::scan::{configure, publish, publish_self_test};

/// A finding's file. It never holds a command, so that replaying somebody else's finding runs
/// nothing of theirs.
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct FindingFile {
    format: Format1,
    game: Option<FrameworkGame>,
    reproducer: Reproducer,
}

/// The version of a finding's file. Reading any other number fails with a message that names it.
#[derive(Clone, Serialize, Deserialize)]
#[serde(try_from = "u32", into = "u32")]
struct Format1;

impl From<Format1> for u32 {
    fn from(_: Format1) -> Self {
        1
    }
}

impl TryFrom<u32> for Format1 {
    type Error = String;

    fn try_from(version: u32) -> Result<Self, String> {
        match version {
            1 => Ok(Self),
            _ => Err(format!(
                "it is in format {version}, and this release reads format 1"
            )),
        }
    }
}

pub fn scan(command: &GameCommand<AdapterScanOptions>, json: bool) -> Status {
    let (
        target,
        AdapterScanOptions {
            scan: options,
            timeout,
        },
    ) = command.target_and_options();
    let scan = configure(options)?;
    let subject = target.subject(timeout.duration())?;
    if options.self_test {
        let result = with_progress_bar(|progress| scan.self_test(&subject, progress))?;
        return publish_self_test(&result, json);
    }
    let mut report = with_progress_bar(|progress| scan.run_with_progress(&subject, progress))?;

    // A file that cannot be written must not cost the report, so its error waits until the end.
    let mut write_error = None;
    for finding in &mut report.findings {
        let (Some(reproducer), Some(sight)) = (Reproducer::of(finding), &finding.sight) else {
            continue;
        };
        let contents = FindingFile {
            format: Format1,
            game: target.framework_game().cloned(),
            reproducer,
        };
        match files::save(
            &options.out,
            &format!("{}-{}", report.game, sight.path),
            &contents,
        ) {
            Ok(file) => finding.file = Some(file),
            Err(error) => write_error = write_error.or(Some(error)),
        }
    }
    let status = publish(&report, &scan, options, json)?;
    if let Target::Command(words) = &target
        && !json
        && !report.findings.is_empty()
    {
        print_text(&format!(
            "To replay a finding, add the adapter: -- {}",
            words.join(" ")
        ))?;
    }
    write_error.map_or(Ok(status), |error| Err(error.into()))
}

pub fn draft(command: &GameCommand<Timeout>) -> Status {
    let (target, timeout) = command.target_and_options();
    print_text(target.subject(timeout.duration())?.draft()?.trim_end())?;
    Ok(0)
}

pub fn replay(options: &ReplayOptions, json: bool) -> Status {
    let file: FindingFile = files::read_json(&options.file)?;
    let target = match file.game {
        _ if !options.command.is_empty() => Target::Command(options.command.clone()),
        Some(game) => Target::Framework(game),
        None => return Err("this finding is from an adapter of your own: add `-- COMMAND`".into()),
    };
    let subject = target.subject(options.timeout.duration())?;
    match subject.replay(&file.reproducer)? {
        Ok(sighting) => print(&sighting, json).map(|()| 1),
        Err(NotReproduced::Same) if json => print_text("null").map(|()| 0),
        Err(mended @ NotReproduced::Same) => print_text(&format!("mended: {mended}")).map(|()| 0),
        Err(other) => Err(format!("{other}, so scan again").into()),
    }
}
