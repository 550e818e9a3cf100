//! `dominoes replay`: the referee.

mod line;
mod line_sheet;
mod trains;

use std::process::ExitCode;

use dominoes_engine::family::{Family, Match, Record};
use serde::Serialize;

use super::answer_error::AnswerError;
use super::input::{Answer, Audience, Input};
use super::terminal::json_line;

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    input: Input,
    /// Print one line of JSON for each record
    #[arg(long)]
    json: bool,
}

/// A family's two accounts of a match. Each has the record's own `hands`, and not one that the
/// engine has dealt after them.
pub trait Refereed: Family {
    fn reply(game: &Match<Self>, hands: usize) -> impl Serialize;

    fn score_sheet(game: &Match<Self>, hands: usize) -> String;
}

pub fn run(args: &Args) -> anyhow::Result<ExitCode> {
    args.input
        .answer_each(Audience::from_json_flag(args.json), args)
}

impl<F: Refereed> Answer<F> for Args {
    type Accepted = Match<F>;

    fn accept(&self, record: &Record<F>) -> Result<Match<F>, AnswerError> {
        Ok(record.replay()?)
    }

    fn answer(&self, record: &Record<F>, game: Match<F>) -> Result<String, AnswerError> {
        let hands = record.hands.len();
        Ok(if self.json {
            json_line(&F::reply(&game, hands))
        } else {
            F::score_sheet(&game, hands)
        })
    }
}
