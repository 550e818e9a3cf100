//! The `dominoes` command.

mod cli;

use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::Context;
use clap::{Parser, Subcommand};

/// A busy server spends a fifth of its time in the system's allocator.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

/// Play dominoes in the browser, and referee match records.
#[derive(Parser)]
#[command(name = "dominoes", version)]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
}

#[derive(Subcommand)]
enum Command {
    /// Serve the app, and tables for playing with friends (the default)
    Serve(cli::serve::Args),
    /// Copy the tables to a new file, even while servers are running
    Backup(cli::database::Args),
    /// Copy a backup, or any rooms.sqlite, into an empty data directory or PostgreSQL database
    Restore(cli::database::Args),
    /// Write the app as static files, which play solo under any path of any web server
    Export {
        /// The folder to write to
        dir: PathBuf,
    },
    /// Referee records, and print a score sheet for each
    Replay(cli::replay::Args),
    /// Print what a viewer sees after each record's last move
    View(cli::view::Args),
    /// Check that each record is a whole match, dealt from the secret that it commits to
    Verify(cli::verify::Args),
    /// Grade every move that was a choice, as the hard bot sees it
    Review(cli::review::Args),
    /// Print a bot's move for the seat on turn after each record's last move
    Suggest(cli::suggest::Args),
    /// Play one level of bot against another on duplicate deals
    Arena(cli::arena::Args),
}

fn run(command: Command) -> anyhow::Result<ExitCode> {
    match command {
        Command::Serve(args) => cli::serve::run(args),
        Command::Backup(args) => cli::database::backup(args),
        Command::Restore(args) => cli::database::restore(args),
        Command::Export { dir } => {
            dominoes::site::export(&dir)
                .with_context(|| format!("cannot write {}", dir.display()))?;
            Ok(ExitCode::SUCCESS)
        }
        Command::Replay(args) => cli::replay::run(&args),
        Command::View(args) => cli::view::run(&args),
        Command::Verify(args) => cli::verify::run(&args),
        Command::Review(args) => cli::review::run(&args),
        Command::Suggest(args) => cli::suggest::run(&args),
        Command::Arena(args) => cli::arena::run(&args),
    }
}

fn main() -> ExitCode {
    let serve = || Command::Serve(cli::serve::Args::parse_from(["serve"]));
    run(Cli::parse().command.unwrap_or_else(serve)).unwrap_or_else(|error| {
        cli::terminal::complain(format_args!("{error:#}"));
        ExitCode::from(2)
    })
}
