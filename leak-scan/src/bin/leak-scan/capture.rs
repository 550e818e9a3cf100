//! `leak-scan capture`.

use std::{
    fs::File,
    io::{self, BufRead, BufReader},
    path::{Path, PathBuf},
};

use dominoes_engine::{MAX_JSON_BYTES, Record};
use dominoes_leak_scan::{Capture, CaptureReport, Secret, Viewer, dominoes::check_capture};
use serde::Deserialize;
use serde_json::value::RawValue;

use crate::files;

#[derive(clap::Args)]
pub struct Arguments {
    /// The finished match's record, alone or beside its proof
    record: PathBuf,
    /// What the viewer was sent, as JSON messages or a HAR file; `-` is standard input
    capture: PathBuf,
    /// Who was sent it: p1, or p1,p3, or spectator
    #[arg(long)]
    viewer: Viewer,
    /// Something else that this viewer must never see, such as another seat's token; may be repeated
    #[arg(long = "secret", value_name = "TEXT")]
    secrets: Vec<String>,
    /// A field that you vouch for as the host's own: it is only searched; may be repeated
    #[arg(long = "host-key", value_name = "KEY")]
    host_keys: Vec<String>,
}

impl Arguments {
    pub fn run(&self) -> Result<CaptureReport, String> {
        let record = read_record(&self.record)?;
        let mut capture = Capture::new(self.viewer);
        for (index, text) in self.secrets.iter().enumerate() {
            let name = format!("--secret number {}", index + 1);
            capture.secrets.push(Secret::new(name, text.trim()));
        }
        capture.host_keys.clone_from(&self.host_keys);
        check_capture(&record, &capture, open(&self.capture)?).map_err(|error| error.to_string())
    }
}

fn open(path: &Path) -> Result<Box<dyn BufRead>, String> {
    if path == Path::new("-") {
        return Ok(Box::new(BufReader::new(io::stdin())));
    }
    let file = File::open(path).map_err(|cause| format!("{}: {cause}", path.display()))?;
    Ok(Box::new(BufReader::new(file)))
}

/// A record alone, as a file's only one in an array, or beside its proof as a host answers.
fn read_record(path: &Path) -> Result<Record, String> {
    #[derive(Deserialize)]
    struct Revealed {
        record: Box<RawValue>,
    }

    let text = files::read_text(path, MAX_JSON_BYTES as u64)?;
    let only =
        serde_json::from_str::<[&RawValue; 1]>(&text).map_or(text.as_str(), |[only]| only.get());
    let revealed = serde_json::from_str::<Revealed>(only);
    let record = revealed.as_ref().map_or(only, |it| it.record.get());
    Record::from_json(record).map_err(|cause| files::about(path, cause))
}
