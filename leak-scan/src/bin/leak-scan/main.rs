//! The `leak-scan` command.

mod adapters;
mod arguments;
#[cfg(feature = "dominoes")]
mod dominoes;
mod files;
mod formats;
mod other_games;
mod output;
mod scan;

use std::io::{self, Write};
use std::process::ExitCode;

use clap::Parser;
use dominoes_leak_scan::Verdict;

use self::arguments::{Cli, Command};
use self::output::{Status, escape_controls};

/// A scan makes and drops views by the million, and the system's allocator took a fifth of its time.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

fn main() -> ExitCode {
    ExitCode::from(run(Cli::parse()).unwrap_or_else(|cause| {
        // If standard error is closed, the exit status still reports the failure.
        let _ = writeln!(
            io::stderr(),
            "leak-scan: {}",
            escape_controls(&cause.to_string())
        );
        Verdict::Inconclusive.exit_status()
    }))
}

fn run(cli: Cli) -> Status {
    match &cli.command {
        Some(Command::Game(game)) => other_games::scan(game, cli.json),
        Some(Command::Draft(game)) => other_games::draft(game),
        Some(Command::Replay(replay)) => other_games::replay(replay, cli.json),
        #[cfg(feature = "dominoes")]
        Some(Command::Capture(capture)) => dominoes::capture(capture, cli.json),
        #[cfg(feature = "dominoes")]
        None => dominoes::audit(&cli.options, &cli.tables, cli.json),
        #[cfg(not(feature = "dominoes"))]
        Some(Command::Capture(_)) | None => Err(
            "this build leaves out dominoes, so it cannot audit dominoes or check a capture of it. \
             Name another game (see --help), or build it again with the `dominoes` feature"
                .into(),
        ),
    }
}
