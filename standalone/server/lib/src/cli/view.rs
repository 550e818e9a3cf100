//! `dominoes view`: what the module would send a viewer.

use std::process::ExitCode;

use dominoes_engine::family::{Family, Record, TableRules};
use dominoes_engine::{Seat, SeatSet};

use super::answer_error::AnswerError;
use super::input::{Answer, Audience, Input};
use super::terminal::json_line;

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    input: Input,
    /// Whose view: p1 is seat 0, and p1,p3 is both of theirs. Without it, a spectator's
    #[arg(long, value_delimiter = ',')]
    viewer: Vec<Seat>,
}

pub fn run(args: &Args) -> anyhow::Result<ExitCode> {
    args.input.answer_each(Audience::Programs, args)
}

impl<F: Family> Answer<F> for Args {
    type Accepted = F::View;

    fn accept(&self, record: &Record<F>) -> Result<F::View, AnswerError> {
        let seats = record.rules.seat_count();
        match self.viewer.iter().find(|seat| seat.index() >= seats) {
            Some(seat) => Err(AnswerError::NoSuchPlayer(*seat, seats)),
            None => Ok(record.view(SeatSet::from_iter(self.viewer.iter().copied()))?),
        }
    }

    fn answer(&self, _: &Record<F>, view: F::View) -> Result<String, AnswerError> {
        Ok(json_line(&view))
    }
}
