//! `dominoes view`: what the module would send a viewer.

use std::process::ExitCode;

use dominoes_engine::{Commitment, Record, Seat};
use dominoes_module::{Dominoes, GameModule};

use super::answer_error::AnswerError;
use super::input::{Audience, Input};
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
    let viewer: Vec<&str> = args.viewer.iter().map(|seat| seat.id()).collect();
    let accept = |record: &Record| {
        let seats = record.rules.seat_count();
        match args.viewer.iter().find(|seat| seat.index() >= seats) {
            Some(seat) => Err(AnswerError::NoSuchPlayer(*seat, seats)),
            None => Ok(record.position()?),
        }
    };
    args.input
        .answer_each(Audience::Programs, accept, |record, game| {
            let mut view = Dominoes.view_for(&game, &viewer);
            if record.secret.is_none() {
                // Without a secret, the match's own commitment is to a placeholder.
                view.commitment = record.commitment.unwrap_or_else(no_commitment);
            }
            Ok(json_line(&view))
        })
}

fn no_commitment() -> Commitment {
    "0".repeat(64).parse().expect("these are 64 digits")
}
