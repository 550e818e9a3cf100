//! `dominoes view`: what the module would send a viewer.

use std::process::ExitCode;

use dominoes_engine::Seat;
use dominoes_module::{Dominoes, GameModule};

use super::input::{Audience, Input, json_line};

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
    let tally = args.input.answer_each(Audience::Programs, |record| {
        for seat in args
            .viewer
            .iter()
            .filter(|seat| seat.index() >= record.rules.seat_count())
        {
            eprintln!("dominoes: {seat} is not at this table, so it adds nothing to the view");
        }
        Ok(json_line(&Dominoes.view_for(&record.replay()?, &viewer)))
    })?;
    Ok(tally.exit_code())
}
