//! The `leak-scan` command.

mod capture;
mod terminal;

use std::{
    fmt::Display,
    io::{self, Write},
    process::ExitCode,
    thread,
};

use clap::{Parser, Subcommand};
use dominoes_leak_scan::{
    Scan, Verdict,
    dominoes::{Dominoes, SelfTest},
};
use indicatif::{ProgressBar, ProgressStyle};
use serde::Serialize;

use self::terminal::inert;

/// A scan makes and drops views by the million: the system's allocator took a fifth of its time.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

/// Audits dominoes for leaks of hidden tiles and secrets.
#[derive(Parser)]
#[command(name = "leak-scan", version, args_conflicts_with_subcommands = true)]
#[command(after_help = "Exit status: 0 clean, 1 leak, 2 inconclusive or unusable input.")]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
    /// How many whole matches to play; 14 is each style with and without house rules
    #[arg(long, value_name = "N", default_value_t = Scan::default().matches)]
    matches: usize,
    /// The seed of every random choice
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u64,
    /// How many matches to audit at once [default: one for each core]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u8).range(1..))]
    threads: Option<u8>,
    /// Plant leaks one at a time, and say which check catches each; exit status 1 if one is missed
    #[arg(long, conflicts_with_all = ["matches", "threads"])]
    self_test: bool,
    /// Print the report as one line of JSON
    #[arg(long, global = true)]
    json: bool,
}

#[derive(Subcommand)]
enum Command {
    /// Check what one viewer was sent by any host, against the finished match's record
    Capture(capture::Arguments),
}

fn main() -> ExitCode {
    let cli = Cli::parse();
    let outcome = match &cli.command {
        Some(Command::Capture(arguments)) => arguments
            .run()
            .and_then(|report| print(&report, cli.json).map(|()| report.verdict)),
        None if cli.self_test => self_test(&cli),
        None => scan(&cli),
    };
    let verdict = outcome.unwrap_or_else(|cause| {
        // With nowhere to say why, the status still tells.
        let _ = writeln!(io::stderr(), "leak-scan: {}", inert(&cause));
        Verdict::Inconclusive
    });
    verdict.exit_status().into()
}

fn scan(cli: &Cli) -> Result<Verdict, String> {
    const TICKS_PER_MATCH: f64 = 1000.0;
    let cores = || thread::available_parallelism().map_or(1, usize::from);
    let mut scan = Scan::default();
    (scan.matches, scan.seed) = (cli.matches, cli.seed);
    scan.threads = cli.threads.map_or_else(cores, usize::from);

    let bar = progress_bar((cli.matches as f64 * TICKS_PER_MATCH) as u64);
    let advance = |matches: f64| bar.inc((matches * TICKS_PER_MATCH).round() as u64);
    let report = scan.run_with_progress(&Dominoes::default(), advance);
    bar.finish_and_clear();
    print(&report, cli.json).map(|()| report.verdict)
}

fn self_test(cli: &Cli) -> Result<Verdict, String> {
    let bar = progress_bar(SelfTest::plant_count() as u64);
    let report = SelfTest::run(cli.seed, || bar.inc(1));
    bar.finish_and_clear();
    print(&report, cli.json)?;
    Ok(if report.passed {
        Verdict::Clean
    } else {
        Verdict::Leak
    })
}

/// It draws on standard error, and only when that is a terminal.
fn progress_bar(length: u64) -> ProgressBar {
    let style = ProgressStyle::with_template("auditing {wide_bar} {percent:>3}%, {eta} left");
    let bar = ProgressBar::new(length).with_style(style.expect("the template is valid"));
    bar.tick();
    bar
}

fn print(report: &(impl Display + Serialize), json: bool) -> Result<(), String> {
    let text = match json {
        true => serde_json::to_string(report).map_err(|error| error.to_string())?,
        false => report.to_string(),
    };
    match writeln!(io::stdout(), "{}", inert(&text)) {
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => {
            Err(format!("cannot write the report: {error}"))
        }
        _ => Ok(()),
    }
}
