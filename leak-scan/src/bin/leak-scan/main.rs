//! The `leak-scan` command.

mod capture;
mod files;
mod formats;
mod games;
mod target;
mod terminal;

use std::{
    fmt::Display,
    io::{self, Write},
    path::PathBuf,
    process::ExitCode,
    thread,
};

use clap::{Parser, Subcommand};
use dominoes_leak_scan::{
    Verdict,
    dominoes::{Dominoes, SelfTest},
};
use indicatif::{ProgressBar, ProgressStyle};
use serde::Serialize;

use self::{games::Games, terminal::inert};

/// A scan makes and drops views by the million: the system's allocator took a fifth of its time.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

/// Audits a game for leaks of what it hides. With no command, it audits dominoes.
#[derive(Parser)]
#[command(name = "leak-scan", version, args_conflicts_with_subcommands = true)]
#[command(after_help = "Exit status: 0 clean, 1 leak, 2 inconclusive or unusable input.")]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    effort: Effort,
    /// Print the report as one line of JSON
    #[arg(long, global = true)]
    json: bool,
}

#[derive(clap::Args)]
struct Effort {
    /// How many whole matches to play [default: one of each style; of another game 14; more if they are too few]
    #[arg(long, value_name = "N")]
    matches: Option<usize>,
    /// The seed of every random choice
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u64,
    /// How many matches to audit at once [default: one for each core]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u8).range(1..))]
    threads: Option<u8>,
    /// Plant leaks, and say whether each is caught; exit status 1 if one is missed
    #[arg(long)]
    self_test: bool,
    /// Where each finding's matches are saved
    #[arg(long, value_name = "DIR", default_value = "leak-scan-findings")]
    out: PathBuf,
}

impl Effort {
    fn threads(&self) -> usize {
        let cores = || thread::available_parallelism().map_or(1, usize::from);
        self.threads.map_or_else(cores, usize::from)
    }
}

#[derive(Subcommand)]
enum Command {
    #[command(flatten)]
    Game(Games<games::Options>),
    /// Print a first declaration for a game, to check against its rules
    #[command(subcommand)]
    Draft(Games<games::Patience>),
    /// Play a finding's two matches again; exit status 1 if it still shows, 0 if it is mended
    Replay(games::Replay),
    /// Check what one viewer was sent by any host of dominoes, against the match's record
    Capture(capture::Arguments),
}

/// An exit status, or why there is no answer.
type Status = Result<u8, String>;

fn main() -> ExitCode {
    let Cli {
        command,
        effort,
        json,
    } = Cli::parse();
    let status = match &command {
        Some(Command::Game(game)) => games::scan(game, json),
        Some(Command::Draft(game)) => games::draft(game),
        Some(Command::Replay(replay)) => replay.run(json),
        Some(Command::Capture(arguments)) => arguments
            .run()
            .and_then(|report| print(&report, json).map(|()| report.verdict.exit_status())),
        None if effort.self_test => self_test(&effort, json),
        None => scan(&effort, json),
    };
    ExitCode::from(status.unwrap_or_else(|cause| {
        // With nowhere to say why, the status still tells.
        let _ = writeln!(io::stderr(), "leak-scan: {}", inert(&cause));
        Verdict::Inconclusive.exit_status()
    }))
}

fn scan(effort: &Effort, json: bool) -> Status {
    const TICKS_PER_MATCH: f64 = 1000.0;
    let mut scan = Dominoes::scan_of_every_style();
    (scan.seed, scan.threads) = (effort.seed, effort.threads());
    if let Some(matches) = effort.matches {
        (scan.matches, scan.extra_batches) = (matches, 0);
    }

    let bar = progress_bar((scan.matches as f64 * TICKS_PER_MATCH) as u64);
    let advance = |matches: f64| bar.inc((matches * TICKS_PER_MATCH).round() as u64);
    let report = scan.run_with_progress(&Dominoes::default(), advance);
    bar.finish_and_clear();
    print(&report, json)?;
    for (number, finding) in (1..).zip(&report.findings).filter(|_| !json) {
        for (world, record) in ["real", "twin"].iter().zip(&finding.records) {
            let file = files::save(&effort.out, &format!("dominoes-{number}-{world}"), record)?;
            print_text(&format!("The {world} record of leak {number}: {file}"))?;
        }
    }
    Ok(report.verdict.exit_status())
}

fn self_test(effort: &Effort, json: bool) -> Status {
    if effort.matches.is_some() {
        return Err(
            "the self-test of dominoes plays as many matches as it needs: leave out --matches"
                .into(),
        );
    }
    let bar = progress_bar(SelfTest::plant_count() as u64);
    let pool = rayon::ThreadPoolBuilder::new()
        .num_threads(effort.threads())
        .build();
    let pool = pool.map_err(|cause| cause.to_string())?;
    let report = pool.install(|| SelfTest::run(effort.seed, || bar.inc(1)));
    bar.finish_and_clear();
    print(&report, json).map(|()| u8::from(!report.passed))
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
    print_text(&text)
}

fn print_text(text: &str) -> Result<(), String> {
    match writeln!(io::stdout(), "{}", inert(text)) {
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => {
            Err(format!("cannot write the report: {error}"))
        }
        _ => Ok(()),
    }
}
