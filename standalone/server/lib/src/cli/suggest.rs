//! `dominoes suggest`: a bot's move after each record's last.

use std::process::ExitCode;

use dominoes_bot::Level;
use dominoes_engine::RecordError;
use dominoes_engine::family::Record;
use dominoes_module::family::ModuleFamily;

use super::answer_error::AnswerError;
use super::input::{Answer, Audience, Input};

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
    args.input.answer_each(Audience::Programs, args)
}

impl<F: ModuleFamily> Answer<F> for Args {
    type Accepted = F::View;

    fn accept(&self, record: &Record<F>) -> Result<F::View, AnswerError> {
        let game = record.position()?;
        Ok(game.view(game.turn().ok_or(AnswerError::GameOver)?))
    }

    fn answer(&self, _: &Record<F>, view: F::View) -> Result<String, AnswerError> {
        let no_deal = || RecordError::bad("no deal fits what the seat on turn has seen");
        let action = F::decide(&view, self.level, self.seed).ok_or_else(no_deal)?;
        Ok(action.to_string())
    }
}
