//! `dominoes verify`: whether a played match was dealt fairly.

use std::process::ExitCode;

use dominoes_engine::Commitment;
use dominoes_engine::family::{Family, Record};
use serde_json::json;

use super::answer_error::AnswerError;
use super::input::{Answer, Audience, Input};
use super::terminal::json_line;

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    input: Input,
    /// The commitment that you were shown before the first move: all 64 digits
    #[arg(long, value_name = "HEX")]
    commitment: Option<Commitment>,
    /// Print one line of JSON for each record
    #[arg(long)]
    json: bool,
}

pub fn run(args: &Args) -> anyhow::Result<ExitCode> {
    args.input
        .answer_each(Audience::from_json_flag(args.json), args)
}

impl<F: Family> Answer<F> for Args {
    type Accepted = Commitment;

    fn accept(&self, record: &Record<F>) -> Result<Commitment, AnswerError> {
        let shown = self.commitment;
        Ok(shown.map_or_else(|| record.verify(), |shown| record.verify_against(shown))?)
    }

    fn answer(&self, record: &Record<F>, commitment: Commitment) -> Result<String, AnswerError> {
        let compared = self.commitment.is_some();
        Ok(if self.json {
            json_line(&json!({
                "verified": true,
                "commitment": commitment,
                "compared": compared,
                "hands": record.hands.len(),
            }))
        } else {
            verdict(commitment, compared)
        })
    }
}

fn verdict(commitment: Commitment, compared: bool) -> String {
    let (against, not_shown) = if compared {
        (
            "your commitment",
            "that the moves and the contributions are those that you saw. No commitment covers them.",
        )
    } else {
        (
            "itself only",
            "that it is the match that you played. Pass the commitment that you were shown \
             before the first move as --commitment.",
        )
    };
    format!(
        "verified against {against}. It is a whole match, and its secret gives every deal and \
         the commitment {commitment}\n  Not shown: {not_shown}"
    )
}
