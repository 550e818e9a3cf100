//! Reads the command line, and runs the command that it names.

use std::path::PathBuf;
use std::process::ExitCode;
use std::sync::Arc;

use anyhow::Context;
use clap::{Parser, Subcommand};

use crate::Site;
use crate::cli;
use crate::rooms::{RealWorld, World};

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
    /// Ask a running server whether it is well: exit status 0 if it is, and 1 if not
    Health(cli::health::Args),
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
    /// Grade every move that was a choice, as the hard or the master bot sees it
    Review(cli::review::Args),
    /// Print a bot's move for the seat on turn after each record's last move
    Suggest(cli::suggest::Args),
    /// Play one level of bot against another on duplicate deals
    Arena(cli::arena::Args),
}

fn run_command(
    command: Command,
    site: &'static dyn Site,
    world: Arc<dyn World>,
) -> anyhow::Result<ExitCode> {
    match command {
        Command::Serve(args) => cli::serve::run(args, site, world),
        Command::Health(args) => Ok(cli::health::run(&args)),
        Command::Backup(args) => cli::database::backup(args),
        Command::Restore(args) => cli::database::restore(args),
        Command::Export { dir } => {
            site.export(&dir)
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

/// Runs the command that the process was started with. `site` is the web app.
pub fn run(site: &'static dyn Site) -> ExitCode {
    run_in(Arc::new(RealWorld), site)
}

/// As [`run`], with the server's time and randomness taken from `world`.
pub fn run_in(world: Arc<dyn World>, site: &'static dyn Site) -> ExitCode {
    let serve = || Command::Serve(cli::serve::Args::parse_from(["serve"]));
    run_command(Cli::parse().command.unwrap_or_else(serve), site, world).unwrap_or_else(|error| {
        cli::terminal::print_error(format_args!("{error:#}"));
        ExitCode::from(2)
    })
}
