//! `dominoes suggest`: a bot's move after each record's last.

use std::process::ExitCode;

use dominoes_bot::{Level, decide};
use dominoes_engine::{Record, RecordError, View};

use super::answer_error::AnswerError;
use super::input::{Audience, Input};

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    input: Input,
    /// Who to ask: easy, normal, hard, master or random
    #[arg(long)]
    level: Level,
    /// The same record, level and seed always give the same move
    #[arg(long, default_value_t = 0)]
    seed: u64,
}

pub fn run(args: &Args) -> anyhow::Result<ExitCode> {
    args.input
        .answer_each(Audience::Programs, view_on_turn, |_, view| {
            let action = decide(&view, args.level, args.seed);
            Ok(action
                .ok_or_else(|| RecordError::bad("no deal fits what the seat on turn has seen"))?
                .to_string())
        })
}

fn view_on_turn(record: &Record) -> Result<View, AnswerError> {
    let game = record.position()?;
    Ok(game.view(game.turn().ok_or(AnswerError::GameOver)?))
}
