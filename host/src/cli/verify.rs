//! `dominoes verify`: whether a played match was dealt fairly.

use std::process::ExitCode;

use dominoes_engine::{RecordError, VerifyError};

use super::input::{Audience, Input, json_line};

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    input: Input,
    /// Print one line of JSON for each record
    #[arg(long)]
    json: bool,
}

pub fn run(args: &Args) -> anyhow::Result<ExitCode> {
    let tally = args.input.answer_each(Audience::from_json_flag(args.json), |record| {
        let commitment = record.verify().map_err(refusal)?;
        let (fingerprint, hands) = (commitment.fingerprint(), record.hands.len());
        Ok(if args.json {
            json_line(&serde_json::json!({ "verified": true, "commitment": commitment, "hands": hands }))
        } else {
            format!("verified. The secret gives every deal, and the commitment {commitment} ({fingerprint})")
        })
    })?;
    // A file with nothing in it proves nothing.
    Ok(if tally.records == 0 {
        ExitCode::FAILURE
    } else {
        tally.exit_code()
    })
}

fn refusal(error: VerifyError) -> RecordError {
    if let VerifyError::Record(unplayable) = error {
        return unplayable;
    }
    let mut refusal = RecordError::bad(error);
    refusal.code = "NOT_VERIFIED";
    refusal
}
