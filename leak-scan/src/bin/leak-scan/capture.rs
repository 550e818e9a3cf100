//! `leak-scan capture`.

use std::{
    fs::File,
    io::{self, BufRead, BufReader, Read},
    path::{Path, PathBuf},
};

use dominoes_engine::{MAX_JSON_BYTES, Record};
use dominoes_leak_scan::{Capture, CaptureReport, Secret, Viewer, dominoes::check_capture};

#[derive(clap::Args)]
pub struct Arguments {
    /// The finished match's record
    record: PathBuf,
    /// What the viewer was sent, one message to a line; `-` is standard input
    capture: PathBuf,
    /// Who was sent it: p1, or p1,p3, or spectator
    #[arg(long)]
    viewer: Viewer,
    /// Something else that this viewer must never see, such as another seat's token; may be repeated
    #[arg(long = "secret", value_name = "TEXT")]
    secrets: Vec<String>,
    /// A key whose value is the host's own, so not the rules' to predict; may be repeated
    #[arg(long = "host-key", value_name = "KEY")]
    host_keys: Vec<String>,
}

impl Arguments {
    pub fn run(&self) -> Result<CaptureReport, String> {
        let record = read_record(&self.record)?;
        let mut capture = Capture::new(self.viewer);
        for (index, text) in self.secrets.iter().enumerate() {
            let name = format!("--secret number {}", index + 1);
            capture.secrets.push(Secret::new(name, text));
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

fn read_record(path: &Path) -> Result<Record, String> {
    // One byte past the limit is enough for the engine to refuse it.
    let text = io::read_to_string(open(path)?.take(MAX_JSON_BYTES as u64 + 1));
    let text = text.map_err(|cause| format!("{}: {cause}", path.display()))?;
    Record::from_json(text.trim_start_matches('\u{feff}'))
        .map_err(|cause| format!("{}: {cause}", path.display()))
}
