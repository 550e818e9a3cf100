//! `dominoes suggest`: a bot's move after each record's last.

use std::process::ExitCode;

use dominoes_bot::{Level, decide};
use dominoes_engine::{RecordError, Refusal};

use super::input::{Audience, Input};

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    input: Input,
    /// Who to ask: easy, normal, hard or random
    #[arg(long)]
    level: Level,
    /// The same record, level and seed always give the same move
    #[arg(long, default_value_t = 0)]
    seed: u64,
}

pub fn run(args: &Args) -> anyhow::Result<ExitCode> {
    let tally = args.input.answer_each(Audience::Programs, |record| {
        let game = record.replay()?;
        let action = game
            .turn()
            .and_then(|seat| decide(&game.view(seat), args.level, args.seed));
        Ok(action.ok_or_else(game_over)?.to_string())
    })?;
    Ok(tally.exit_code())
}

fn game_over() -> RecordError {
    let mut error = RecordError::bad("the match is over, so no seat is on turn");
    error.code = Refusal::GameOver.code();
    error
}
